A Draw One costs one:
  check: {rulebook: flip, position: {top: R4, players: 3}, move: red-draw-one}
  ruling: legal color-match matching
  cites: [draw-one]
  after: {pending_draw: 1, turn: 1, side: light}
A paid Draw One ends the turn on a playable card:
  check: {rulebook: flip, position: {top: red-draw-one, pending_draw: 1, hands: [[B1], 3]}, move: {type: draw, drew: [R5]}}
  ruling: legal penalty-draw draw-one
  after: {turn: 1, drawn: null}
A Draw Five costs five:
  check: {rulebook: flip, position: {top: teal-4, players: 3}, move: teal-draw-five}
  ruling: legal color-match matching
  cites: [draw-five]
  after: {pending_draw: 5, side: dark}
Draw Fives do not stack:
  check: {rulebook: flip, position: {top: teal-draw-five, pending_draw: 5}, move: pink-draw-five}
  ruling: illegal stacking-not-allowed stacking
Skip Everyone plays again:
  check: {rulebook: flip, position: {top: pink-2, players: 4, turn: 2}, move: pink-skip-everyone}
  ruling: legal color-match matching
  cites: [skip-everyone]
  after: {turn: 2}
  then: {effects: [{type: skip, player: 3}, {type: skip, player: 0}, {type: skip, player: 1}, {type: turn, player: 2}]}
A dark card is not played on the light side:
  check: {rulebook: flip, position: {top: R4}, move: teal-4}
  ruling: illegal wrong-side matching
A dark color is not named on the light side:
  check: {rulebook: flip, position: {top: R4, players: 2}, move: {type: play, card: W, color: teal}}
  error: invalid-request
  at: move.color
A pair plays its side that is up:
  check: {rulebook: flip, position: {top: R4/teal-2, side: dark, hands: [[B1/pink-2, G5/teal-9, Y1/pink-1], 3]}, move: pink-2}
  ruling: legal number-match matching
  after: {top: blue-1/pink-2, color: pink, hands.0: [green-5/teal-9, yellow-1/pink-1]}
A Flip uncovers the back of the bottom discard:
  check: {rulebook: flip, position: {top: R4/teal-2, discards: [B1/pink-7, B4/teal-1], hands: [[red-flip/orange-3, G5/teal-9, Y1/pink-1], 3]}, move: red-flip}
  ruling: legal color-match matching
  cites: [flip]
  effects: {flip: {side: dark, cards: [blue-1/pink-7]}}
  after: {top: blue-1/pink-7, color: pink, turn: 1, discards: [red-flip/orange-3, red-4/teal-2, blue-4/teal-1]}
A Flip turns the draw pile over:
  check: {rulebook: flip, position: {top: R4/teal-2, discards: [], hands: [50, 59], draw_pile: [B1/pink-7, B2/pink-8]}, move: red-flip}
  ruling: legal color-match matching
  after: {top: red-4/teal-2, color: teal, draw_pile: [blue-2/pink-8, blue-1/pink-7]}
A dark Flip comes back to the light:
  check: {rulebook: flip, position: {top: teal-2, discards: [B1/pink-7], hands: [3, 3]}, move: teal-flip}
  ruling: legal color-match matching
  after: {side: light, color: blue}
Without backs, all is unseen after a Flip:
  check: {rulebook: flip, position: {top: R4, hands: [[red-flip, G5, Y1], 3]}, move: red-flip}
  ruling: legal color-match matching
  after: {top: "?", side: dark, color: null, turn: 1, hands: [2, 3], pending_draw: 0}
  then: {effects.0: {type: flip, side: dark}}
An uncovered Draw Five does nothing:
  check: {rulebook: flip, position: {top: R4, discards: [B1/pink-draw-five], hands: [3, 3, 3]}, move: red-flip}
  ruling: legal color-match matching
  after: {pending_draw: 0, turn: 1}
An uncovered Reverse does nothing:
  check: {rulebook: flip, position: {top: R4, discards: [B1/pink-reverse], hands: [3, 3, 3]}, move: red-flip}
  ruling: legal color-match matching
  after: {direction: clockwise, turn: 1}
An uncovered Flip does not flip back:
  check: {rulebook: flip, position: {top: R4, discards: [B1/pink-flip], hands: [3, 3, 3]}, move: red-flip}
  ruling: legal color-match matching
  after: {side: dark}
An uncovered wild is named by the flipper:
  check: {rulebook: flip, position: &wild {top: R4, discards: [B1/wild-draw-color], hands: [3, 3, 3]}, move: red-flip}
  ruling: legal color-match matching
  effects: {name-color: {player: 0}}
  after: {color: unnamed, turn: 0, after_naming: end-turn}
  silent: [first-card]
Naming it ends the turn, and nobody draws:
  replay: {rulebook: flip, position: *wild, moves: [red-flip, {type: name-color, color: teal}, teal-3]}
  ruling: legal color-match matching
  after: {turn: 2}
  sizes: [2, 2, 3]
When the flipper leaves, the next seat names the color and plays:
  replay: {rulebook: flip, position: *wild, moves: [red-flip, leave, {type: name-color, color: teal}]}
  ruling: legal color-named wild-draw-color
  after: {turn: 1}
A last Flip is scored on the side that it shows:
  check: {rulebook: flip, position: {top: R4/teal-2, discards: [], hands: [[red-flip/pink-1], [B1/wild-draw-color]]}, move: red-flip}
  ruling: legal color-match matching
  then: {position.winner: 0, score.points: 60}
A last Flip that uncovers a wild needs no color:
  check: {rulebook: flip, position: {top: R4/wild, discards: [], hands: [[red-flip/pink-1], [B1/teal-9]]}, move: red-flip}
  ruling: legal color-match matching
  effects: {name-color: false}
  then: {position.round_over: true, position.color: null, score.points: 9}
A first Flip flips at once:
  deal: {rulebook: flip, players: 3, first_card: red-flip/teal-6}
  ruling: legal dealt first-card
  after: {side: dark, color: teal, turn: 0}
After a first Flip onto a wild, the leader names it and plays:
  deal: {rulebook: flip, players: 3, first_card: red-flip/wild}
  ruling: legal dealt first-card
  after: {side: dark, color: unnamed, turn: 0}
A Wild Draw Two cannot start:
  deal: {rulebook: flip, players: 3, first_card: wild-draw-two}
  ruling: illegal cannot-start first-card
A card may match an unseen top:
  check: {rulebook: flip, position: {top: "?", side: dark}, move: teal-3}
  ruling: depends unknown-fact matching
  branches: {legal color-match: {matches_top: true}, illegal no-match: {matches_top: false}}
A Wild goes on an unseen top:
  check: {rulebook: flip, position: {top: "?", side: dark, players: 2}, move: pink wild}
  ruling: legal wild wild
A jump-in may be identical to an unseen top:
  check: {rulebook: flip, house_rules: {jump-in: true}, position: {top: "?", side: dark, players: 3, turn: 0}, move: {type: play, card: teal-3, player: 2}}
  ruling: depends unknown-fact jump-in
  branches: {legal jumped-in: {same_as_top: true}}
An unseen top may be a wild to name:
  check: {rulebook: flip, position: {top: "?", side: dark, players: 3, turn: 1}, move: {type: name-color, color: pink, player: 0}}
  ruling: depends unknown-fact matching
  branches: {legal color-named: {top_is_wild: true}}
A Wild Draw Two carries the restriction:
  check: {rulebook: flip, position: {top: R4, hand: [wild-draw-two, R1]}, move: wild-draw-two}
  ruling: challengeable bluff wild-draw-restriction
  cites: [wild-draw-two]
The back of a card is no bar:
  check: {rulebook: flip, position: {top: R4/teal-1, side: dark, hand: [B1/wild-draw-color, R1/pink-1]}, move: wild-draw-color}
  ruling: legal holds-no-color wild-draw-restriction
A wrong challenge of a Wild Draw Two costs four:
  check: {rulebook: flip, position: {top: wild-draw-two, color: red, pending_draw: 2, bluff: false, hands: [3, 3]}, move: challenge}
  ruling: legal challenge-failed challenge
  sizes: [7, 3]
A Wild Draw Color makes the next seat owe its color:
  check: {rulebook: flip, position: {top: teal-1, hands: [[wild-draw-color, pink-1, pink-2], 3]}, move: {type: play, card: wild-draw-color, color: orange}}
  ruling: legal holds-no-color wild-draw-restriction
  effects: {owe: {player: 1, color: orange}}
  after: {pending_color: orange, turn: 1}
The draw stops when the color shows:
  check: {rulebook: flip, position: &hunt {top: wild-draw-color, color: orange, pending_color: orange, hands: [2, 3, 3]}, move: {type: draw, drew: [teal-1, W, orange-2]}}
  ruling: legal penalty-draw wild-draw-color
  sizes: [5, 3, 3]
  after: {turn: 1, pending_color: null}
  effects: {draw: {player: 0, count: 3, color: orange}}
The draw does not stop before the color:
  check: {rulebook: flip, position: *hunt, move: {type: draw, drew: [teal-1, W]}}
  error: invalid-request
  at: move.drew
The draw does not run past the color:
  check: {rulebook: flip, position: *hunt, move: {type: draw, drew: [orange-1, orange-2]}}
  error: invalid-request
  at: move.drew
An unseen draw leaves the hand's size unknown:
  check: {rulebook: flip, position: *hunt, move: draw}
  ruling: legal penalty-draw wild-draw-color
  sizes: [null, 3, 3]
  effects: {draw: {player: 0, count: null, color: orange}}
The referee draws from the pile to the color:
  check: {rulebook: flip, position: {<<: *hunt, draw_pile: [pink-1, orange-2, teal-3]}, move: draw}
  ruling: legal penalty-draw wild-draw-color
  after: {draw_pile: [teal-3]}
Nothing is played while a color is owed:
  check: {rulebook: flip, position: *hunt, move: orange-3}
  ruling: illegal penalty-pending wild-draw-color
A Wild Draw Color may have been paid:
  check: {rulebook: flip, position: {top: wild-draw-color, color: orange}, move: orange-3}
  ruling: depends unknown-fact wild-draw-color
  asks: [pending_color]
A guilty player draws to the color:
  check: {rulebook: flip, position: *hunt, move: {type: challenge, guilty: true, drew: [pink-1, orange-2]}}
  ruling: legal challenge-upheld challenge
  sizes: [2, 3, 5]
  after: {turn: 0, pending_color: null}
A wrong challenger draws to the color and two more:
  check: {rulebook: flip, position: {<<: *hunt, bluff: false, draw_pile: [pink-1, orange-2, teal-3, orange-4, teal-5]}, move: challenge}
  ruling: legal challenge-failed challenge
  sizes: [6, 3, 3]
  after: {turn: 1, draw_pile: [teal-5]}
A wrong challenger does not stop at the color:
  check: {rulebook: flip, position: *hunt, move: {type: challenge, guilty: false, drew: [pink-1, orange-2]}}
  error: invalid-request
  at: move.drew
A last Wild Draw Color needs its color, for the final draw:
  check: {rulebook: flip, position: {top: teal-1, hands: [1, 3]}, move: {type: play, card: wild-draw-color, color: pink}}
  ruling: legal holds-no-color wild-draw-restriction
  after: {winner: 0, round_over: false, pending_color: pink}
A leaver owes no color:
  check: {rulebook: flip, position: *hunt, move: leave}
  ruling: legal left leaving
  after: {pending_color: null, turn: 1}
The light side's points:
  score_hand: {rulebook: flip, cards: [R9, red-draw-one, RS, RR, red-flip, W, wild-draw-two]}
  cites: [card-points]
  then: {points: 169}
The dark side's points:
  score_hand: {rulebook: flip, cards: [teal-9, teal-draw-five, teal-skip-everyone, teal-reverse, teal-flip, W, wild-draw-color]}
  cites: [card-points]
  then: {points: 199}
Flip has no zeros:
  check: {rulebook: flip, position: {top: R0}, move: draw}
  error: unknown-card
  at: position.top
A hand shows the side that is up:
  check: {rulebook: flip, position: {top: R4, hand: [teal-3, R1]}, move: R1}
  error: impossible-position
  at: position
Unseen cards drawn to a color are counted:
  check: {rulebook: flip, position: *hunt, move: {type: draw, drew: ["?", "?", "?"]}}
  ruling: legal penalty-draw wild-draw-color
  sizes: [5, 3, 3]
Unseen cards drawn for a wrong challenge are counted:
  check: {rulebook: flip, position: *hunt, move: {type: challenge, guilty: false, drew: ["?", "?", "?", "?"]}}
  ruling: legal challenge-failed challenge
  sizes: [6, 3, 3]
A card is drawn with the side up that is up:
  check: {rulebook: flip, position: {top: R4, hands: [3, 3]}, move: {type: draw, drew: [teal-1]}}
  error: invalid-request light
  at: move.drew.0
The pile's card keeps its back:
  check: {rulebook: flip, position: &piled {top: R4, hands: [[B1], 3], draw_pile: [G1/teal-2]}, move: {type: draw, drew: [G1]}}
  ruling: legal draw draw
  after: {hands.0: [blue-1, green-1/teal-2]}
The pile's card has no other back:
  check: {rulebook: flip, position: *piled, move: {type: draw, drew: [G1/teal-3]}}
  error: invalid-request teal-2
  at: move.drew.0
A pair that is not held is not played for its twin:
  check: {rulebook: flip, position: {top: R4, hand: [R1/teal-2, B1]}, move: R1/teal-3}
  ruling: illegal card-not-held matching
A leaver's cards are not uncovered by a Flip:
  replay: {rulebook: flip, position: {top: R4/teal-2, discards: [], hands: [3, [B1/pink-7], 3], turn: 0}, moves: [{type: leave, player: 1}, red-flip]}
  ruling: legal color-match matching
  after: {top: red-4/teal-2, discards: [blue-1/pink-7, "?"]}
On an unseen top, a card of the stated color must be played:
  check: {rulebook: flip, house_rules: {voluntary-draw: forbidden}, position: {top: "?", side: dark, color: teal, hand: [teal-1]}, move: draw}
  ruling: illegal must-play voluntary-draw
On an unseen top, another card may be playable:
  check: {rulebook: flip, house_rules: {voluntary-draw: forbidden}, position: {top: "?", side: dark, color: teal, hand: [pink-1]}, move: draw}
  ruling: depends unknown-fact voluntary-draw
On an unseen top, the stated color matches:
  check: {rulebook: flip, position: {top: "?", side: dark, color: teal}, move: teal-3}
  ruling: legal color-match matching
An unseen top is not challenged:
  check: {rulebook: flip, position: {top: "?", side: dark}, move: challenge}
  ruling: illegal nothing-to-challenge challenge
A named wild is not named again as if uncovered:
  check: {rulebook: flip, position: {top: "?", side: dark, color: teal}, move: {type: name-color, color: pink}}
  ruling: illegal no-color-to-name matching
A drawn pair shows the back that the pile lacked:
  check: {rulebook: flip, position: {top: R4, hands: [[B1], 3], draw_pile: [G1]}, move: {type: draw, drew: [G1/teal-2]}}
  ruling: legal draw draw
  after: {hands.0: [blue-1, green-1/teal-2]}
An unseen drawn pair is played on the side that is up:
  check: {rulebook: flip, position: {top: teal-4, hands: [3, 3], drawn: "?"}, move: G1/teal-2}
  ruling: legal color-match drawn-card
  after: {color: teal, top: green-1/teal-2}
An unseen draw to a color ends a call:
  check: {rulebook: flip, position: {<<: *hunt, hands: [1, 3, 3], uno_called: [0]}, move: draw}
  ruling: legal penalty-draw wild-draw-color
  after: {uno_called: []}
Skip Everyone at an unknown table names no seats:
  check: {rulebook: flip, position: {top: pink-2}, move: pink-skip-everyone}
  ruling: legal color-match matching
  effects: {skip: false}
A round is scored on the side of its last card:
  score_round: {rulebook: flip, hands: [[], [wild/wild-draw-color]], last_card: teal-draw-five}
  cites: [card-points]
  then: {points: 60}
A round that ends on a Flip is scored on the other side:
  score_round: {rulebook: flip, hands: [[], [red-5/teal-draw-five]], last_card: red-flip}
  cites: [card-points]
  then: {points: 20}
A Flip leaves unknown hands unknown:
  check: {rulebook: flip, position: {top: R5, players: 3}, move: red-flip}
  ruling: legal color-match matching
  after: {side: dark, hands: [null, null, null]}
A two-sided card is refused with both faces from one side:
  check: {rulebook: flip, position: {top: red-5/blue-3}, move: R1}
  error: unknown-card light side first
A two-sided wild keeps the color named on it:
  check: {rulebook: flip, position: {top: red wild/teal-3}, move: R1}
  ruling: legal color-match matching
