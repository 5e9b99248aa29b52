A seat on turn leaves, and the next is on turn:
  check: {position: {top: R9, hands: [3, 4, 5]}, move: leave}
  ruling: legal left leaving
  effects: {leave: {player: 0}, name-color: false}
  after: {out: [0], turn: 1, winner: null}
  sizes: [0, 4, 5]
A seat off turn leaves, and the turn goes on:
  check: {position: {top: R9, hands: [[B1, R2], 4, 5], turn: 0, drawn: R2}, move: {type: leave, player: 1}}
  ruling: legal left leaving
  after: {out: [1], turn: 0, drawn: red-2}
A leaver's drawn card goes with them:
  check: {position: {top: R9, hands: [[B1, R2], 4, 5], drawn: R2}, move: leave}
  ruling: legal left leaving
  after: {turn: 1, drawn: null}
A leaver's penalty lapses:
  check: {position: {top: R+2, pending_draw: 2, hands: [3, 4, 5]}, move: leave}
  ruling: legal left leaving
  after: {turn: 1, pending_draw: 0}
Another seat's penalty stays:
  check: {position: {top: R+2, pending_draw: 2, hands: [3, 4, 5], turn: 0}, move: {type: leave, player: 2}}
  ruling: legal left leaving
  after: {turn: 0, pending_draw: 2}
The next seat names the color for a leaver:
  check: {position: {top: W, color: unnamed, hands: [3, 4, 5]}, move: leave}
  ruling: legal left leaving
  after: {turn: 1, color: unnamed}
  effects: {name-color: {player: 1}}
A leaver is no longer catchable:
  check: {position: {top: R9, hands: [3, 4, 1], turn: 0, catchable: [2]}, move: {type: leave, player: 2}}
  ruling: legal left leaving
  after: {catchable: []}
A seat that is out is not caught:
  check: {position: &gap {top: R9, hands: [3, 0, 5, 4], out: [1], turn: 0}, move: {type: catch, target: 1}}
  ruling: illegal bad-target leaving
A seat that is out does not move:
  check: {position: *gap, move: {type: leave, player: 1}}
  ruling: illegal player-out leaving
A seat that is out is passed over:
  check: {position: *gap, move: R1}
  ruling: legal color-match matching
  after: {turn: 2}
A Skip is not spent on a seat that is out:
  check: {position: *gap, move: RS}
  ruling: legal color-match matching
  effects: {skip: {player: 2}, turn: {player: 3}}
Two seats left use the two-player Reverse:
  check: {position: {top: R9, hands: [3, 0, 5], out: [1]}, move: RR}
  ruling: legal color-match matching
  after: {turn: 0}
The last seat left wins, and the leaver's cards score nothing:
  check: {position: {top: R9, hands: [[W], [B1]]}, move: leave}
  ruling: legal left leaving
  effects: {win: {player: 1}}
  then: {position.winner: 1, position.round_over: true, score.awarded: [0, 0]}
  after: {turn: 1, color: red}
The last seat left owes nothing:
  check: {position: {top: R+2, pending_draw: 2, hands: [3, 4], turn: 0}, move: {type: leave, player: 1}}
  ruling: legal left leaving
  after: {winner: 0, round_over: true, pending_draw: 0}
A bluffer who left is not challenged:
  replay: {position: {top: R9, hands: [[W4, R1, R2], 4, 5]}, moves: [blue wild draw four, {type: leave, player: 0}, challenge]}
  ruling: illegal nothing-to-challenge leaving
  after: {pending_draw: 4, turn: 1}
The challenge reaches past a seat that is out:
  check: {position: {top: W4, color: red, pending_draw: 4, bluff: true, hands: [3, 0, 5, 4], out: [1], turn: 2}, move: challenge}
  ruling: legal challenge-upheld challenge
  sizes: [7, 0, 5, 4]
A leaver's cards come back with the next reshuffle:
  replay: {position: {top: R9, hands: [[B1], [G2], 105], draw_pile: [], discards: [], seed: s, turn: 0}, moves: [{type: leave, player: 1}, draw]}
  ruling: legal draw draw
  after: {hands.0: [blue-1, green-2], turn: 2, set_aside: null}
Mercy knocks out a hand that reaches the limit:
  check: {house_rules: &mercy {mercy: 10}, position: {top: R+2, pending_draw: 2, hands: [8, 4, 5]}, move: draw}
  ruling: legal penalty-draw draw-two
  cites: [mercy]
  effects: {knock-out: {player: 0, count: 10}}
  after: {out: [0], turn: 1}
Mercy spares a hand one short:
  check: {house_rules: *mercy, position: {top: R+2, pending_draw: 2, hands: [7, 4, 5]}, move: draw}
  ruling: legal penalty-draw draw-two
  after: {out: [], hands: [9, 4, 5]}
Without mercy no hand is too big:
  check: {position: {top: R+2, pending_draw: 2, hands: [30, 4, 5]}, move: draw}
  ruling: legal penalty-draw draw-two
  after: {out: [], hands: [32, 4, 5]}
  silent: [mercy]
Mercy comes before a playable drawn card:
  check: {house_rules: *mercy, position: {top: R9, hands: [9, 4, 5]}, move: {type: draw, drew: [R1]}}
  ruling: legal draw draw
  after: {out: [0], turn: 1, drawn: null}
Mercy knocks out a guilty bluffer:
  check: {house_rules: *mercy, position: {top: W4, color: red, pending_draw: 4, bluff: true, hands: [3, 4, 6]}, move: challenge}
  ruling: legal challenge-upheld challenge
  after: {out: [2], turn: 0}
Mercy knocks out a wrong challenger, and only one turn passes:
  check: {house_rules: *mercy, position: {top: W4, color: red, pending_draw: 4, bluff: false, hands: [4, 4, 6]}, move: challenge}
  ruling: legal challenge-failed challenge
  after: {out: [0], turn: 1}
A catch can knock out the seat on turn:
  check: {house_rules: {mercy: 3, hand-size: 2}, position: {top: R9, hands: [1, 2, 2], turn: 0, catchable: [0]}, move: {type: catch, player: 2, target: 0}}
  ruling: legal caught uno-penalty
  after: {out: [0], turn: 1}
A final draw can knock out, and the winner stays the winner:
  check: {house_rules: *mercy, position: {top: R+2, pending_draw: 2, hands: [[], 8, [B4]], turn: 1}, move: draw}
  ruling: legal penalty-draw last-card-draw
  then: {position.winner: 0, position.out: [1], score.points: 254}
Under mercy a seat that left still scores nothing:
  replay: {house_rules: *mercy, position: {top: R9, hands: [[R1], [W], [B4]], turn: 0}, moves: [{type: leave, player: 1}, R1]}
  ruling: legal color-match matching
  then: {score.points: 4}
A bystander's leaving does not stop the challenge:
  replay: {position: {top: R9, hands: [[W4, R1, R2], 4, 5]}, moves: [blue wild draw four, {type: leave, player: 2}, challenge]}
  ruling: legal challenge-upheld challenge
  sizes: [6, 4, 0]
A paid penalty forgets who played it:
  replay: {position: {top: R9, hands: [[W4, R1, R2], 4, 5]}, moves: [blue wild draw four, {type: leave, player: 0}, draw]}
  ruling: legal penalty-draw wild-draw-four
  after: {played_by: null, turn: 2}
Nothing is remembered of a leaver's paid card:
  check: {position: {top: W4, color: red, pending_draw: 0, hands: [3, 4, 5], turn: 1}, move: {type: leave, player: 0}}
  ruling: legal left leaving
  after: {played_by: null}
A leaver's cards are set aside under the discards:
  check: {position: {top: R9, hands: [[B1, B2], 4, 5], discards: [R1]}, move: leave}
  ruling: legal left leaving
  after: {discards: [blue-1, blue-2, red-1], set_aside: 2}
The last seat left names no color:
  check: {position: {top: W, color: unnamed, hands: [3, 1], catchable: [1]}, move: leave}
  ruling: legal left leaving
  after: {winner: 1, round_over: true, color: null, catchable: []}
The last seat left has no card to play:
  check: {position: {top: R9, hands: [3, 4], turn: 0, drawn: R1, drew_by_choice: false}, move: {type: leave, player: 1}}
  ruling: legal left leaving
  after: {winner: 0, drawn: null, drew_by_choice: null}
The last seat left has won with cards in hand:
  check: {position: {top: R9, hands: [3, 0], out: [1], winner: 0}, move: R1}
  ruling: illegal round-over going-out
