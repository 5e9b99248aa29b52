The referee draws the next card of the pile:
  check: {position: {top: Y8, hands: [[R1], 3], draw_pile: [G2, B3]}, move: draw}
  ruling: legal draw draw
  after: {hands.0: [red-1, green-2], draw_pile: [blue-3], turn: 1}
A penalty comes off the pile in order:
  check: {position: {top: Y+2, pending_draw: 2, hands: [[R1], 3], draw_pile: [G2, B3, B4]}, move: draw}
  ruling: legal penalty-draw draw-two
  after: {hands.0: [red-1, green-2, blue-3], draw_pile: [blue-4]}
The card drawn agrees with the pile:
  check: {position: {top: Y8, hands: [[R1], 3], draw_pile: [G2, B3]}, move: {type: draw, drew: [G2]}}
  ruling: legal draw draw
  after: {draw_pile: [blue-3]}
The card drawn contradicts the pile:
  check: {position: {top: Y8, hands: [[R1], 3], draw_pile: [G2, B3]}, move: {type: draw, drew: [B3]}}
  error: invalid-request
  at: move.drew.0
Past a partly known pile the cards are unseen:
  check: {position: {top: Y+2, pending_draw: 2, hands: [[R1], 3], draw_pile: [G2], discards: [B1, B2]}, move: draw}
  ruling: legal penalty-draw draw-two
  effects: {reshuffle: false}
  after: {hands.0: [red-1, green-2, "?"]}
A play covers the top card:
  check: {position: {top: Y8, hands: [3, 3], discards: [R8]}, move: Y1}
  ruling: legal color-match matching
  after: {discards: [red-8, yellow-8]}
An empty pile is made again from the discards:
  check: {position: {top: Y8, hands: [[R1], 105], draw_pile: [], discards: [G2], seed: s}, move: draw}
  ruling: legal draw draw
  cites: [empty-draw-pile]
  effects: {reshuffle: {}}
  after: {top: yellow-8, hands.0: [red-1, green-2], discards: [], draw_pile: [], shuffles: 1}
A penalty runs through a reshuffle:
  check: {position: {top: Y+2, pending_draw: 2, hands: [[R1], 103], draw_pile: [B3], discards: [G2, G2], seed: s, shuffles: 4}, move: draw}
  ruling: legal penalty-draw draw-two
  after: {hands.0: [red-1, blue-3, green-2], draw_pile: [green-2], shuffles: 5}
A pile that just suffices is not reshuffled:
  check: {position: {top: Y+2, pending_draw: 2, hands: [[R1], 103], draw_pile: [B3, B4], discards: [G2], seed: s}, move: draw}
  ruling: legal penalty-draw draw-two
  effects: {reshuffle: false, run-out: false}
  after: {draw_pile: [], discards: [green-2]}
A short penalty lapses:
  check: {position: {top: W4, color: red, pending_draw: 4, hands: [[R1], 104], draw_pile: [B3], discards: [G2], seed: s}, move: draw}
  ruling: legal penalty-draw wild-draw-four
  cites: [empty-draw-pile]
  effects: {draw: {count: 2}, run-out: {player: 0}}
  after: {pending_draw: 0, turn: 1}
A draw that finds nothing ends the turn:
  check: {house_rules: {draw: until-playable}, position: {top: Y8, hands: [[R1], 106], draw_pile: [], discards: []}, move: draw}
  ruling: legal draw draw
  cites: [empty-draw-pile]
  after: {turn: 1, drawn: null, hands: [[red-1], 106]}
  effects: {run-out: {player: 0}}
Counted hands that hold the deck leave nothing to draw:
  check: {position: {top: Y8, hands: [50, 57]}, move: draw}
  ruling: legal draw draw
  after: {turn: 1, hands: [50, 57]}
A short draw is taken when the hands hold the rest:
  check: {position: {top: Y+2, pending_draw: 2, hands: [50, 56]}, move: {type: draw, drew: [G2]}}
  ruling: legal penalty-draw draw-two
  sizes: [51, 56]
A short draw is refused when one more card is left:
  check: {position: {top: Y+2, pending_draw: 2, hands: [50, 55]}, move: {type: draw, drew: [G2]}}
  error: invalid-request
  at: move.drew
Two decks do not run short where one does:
  check: {house_rules: {decks: 2}, position: {top: Y+2, pending_draw: 2, hands: [50, 57]}, move: draw}
  ruling: legal penalty-draw draw-two
  sizes: [52, 57]
A catch draws what there is:
  check: {position: {top: Y8, hands: [105, 1], catchable: [1]}, move: {type: catch, target: 1}}
  ruling: legal caught uno-penalty
  sizes: [105, 2]
Without a seed, the caller's shuffle stands:
  check: {position: {top: Y8, hands: [[R1], 103], draw_pile: [], discards: [G2, G3, G4]}, move: {type: draw, drew: [G3]}}
  ruling: legal draw draw
  effects: {reshuffle: {}}
  after: {hands.0: [red-1, green-3], draw_pile: ["?", "?"], discards: []}
Without a seed or a pile, the shuffled cards are unseen:
  check: {position: {top: Y8, hands: [[R1], 103], discards: [G2, G3, G4]}, move: draw}
  ruling: legal draw draw
  after: {hands.0: [red-1, "?"], draw_pile: null, discards: []}
A reshuffle is defined by the seed and the count of shuffles:
  check: {position: {top: R4, hands: [[B1], 102], draw_pile: [], discards: [G1, G2, G3, G4], seed: s, shuffles: 3}, move: draw}
  ruling: legal draw draw
  after: {hands.0: [blue-1, green-1], draw_pile: [green-2, green-4, green-3], shuffles: 4}
With a seed the referee shuffles, though no pile is listed:
  check: {position: {top: R4, hands: [[B1], 102], discards: [G1, G2, G3, G4], seed: s, shuffles: 3}, move: draw}
  ruling: legal draw draw
  after: {hands.0: [blue-1, green-1]}
