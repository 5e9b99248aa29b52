The last card wins and the round is scored:
  check: {position: {top: G1, hands: [[G9], [R5, BS], [W]]}, move: G9}
  ruling: legal color-match matching
  cites: [going-out]
  effects: {go-out: {player: 0}, turn: false}
  then: {position.round_over: true, score.winner: 0, score.awarded: [75, 0, 0]}
  silent: [last-card]
Counted hands are not scored:
  check: {position: {top: G1, hands: [[G9], 3]}, move: G9}
  ruling: legal color-match matching
  then: {position.round_over: true, score: null}
A hand of unknown size does not go out:
  check: {position: {top: G1, players: 2}, move: G9}
  ruling: legal color-match matching
  after: {winner: null, hands: [null, null]}
A winning Wild needs no color:
  check: {position: {top: G1, hands: [[W], 3]}, move: W}
  ruling: legal wild wild
  cites: [last-card]
  then: {needs: [], position.round_over: true}
No-wilds forbids a last Wild:
  check: {house_rules: &tame {last-card: no-wilds}, position: {top: G1, hand: [W]}, move: W}
  ruling: illegal last-card-not-allowed last-card
No-wilds forbids a last Wild Draw Four:
  check: {house_rules: *tame, position: {top: G1, hands: [1, 3]}, move: W4}
  ruling: illegal last-card-not-allowed last-card
No-wilds allows a last Skip:
  check: {house_rules: *tame, position: {top: G1, hands: [[GS], 3]}, move: GS}
  ruling: legal color-match matching
  after: {winner: 0}
Number-only forbids a last Reverse:
  check: {rulebook: house-casual, position: {top: G1, hand: [GR]}, move: GR}
  ruling: illegal last-card-not-allowed last-card
Number-only allows a Reverse before the last card:
  check: {rulebook: house-casual, position: {top: G1, hand: [GR, W]}, move: GR}
  ruling: legal color-match matching
Number-only allows a last number:
  check: {rulebook: house-casual, position: {top: G1, hands: [[G0], 2]}, move: G0}
  ruling: legal color-match matching
  after: {winner: 0}
  cites: [last-card]
A final Draw Two is still owed:
  check: {position: {top: G1, hands: [[G+2], [R5], [R6]]}, move: G+2}
  ruling: legal color-match matching
  cites: [last-card-draw]
  then: {position.winner: 0, position.round_over: false, position.pending_draw: 2, position.turn: 1, score: null}
The final draw ends the round and is scored:
  check: {position: &final {top: G+2, pending_draw: 2, hands: [[], [Y+2], [R6]], turn: 1}, move: {type: draw, drew: [W, B1]}}
  ruling: legal penalty-draw last-card-draw
  then: {position.round_over: true, score.points: 77}
A final Draw Two is not stacked on:
  check: {rulebook: house-stacking, position: *final, move: Y+2}
  ruling: illegal round-over going-out
  cites: [last-card-draw]
A final Wild Draw Four is not challenged:
  check: {position: {top: W4, color: red, pending_draw: 4, hands: [0, 3], turn: 1}, move: challenge}
  ruling: illegal round-over going-out
Only the next seat draws the final penalty:
  check: {position: *final, move: {type: draw, player: 2}}
  ruling: illegal round-over going-out
A final stack is owed whole:
  check: {rulebook: house-stacking, position: {top: G+2, pending_draw: 4, hands: [[Y+2], 3, 3]}, move: Y+2}
  ruling: legal stacked stacking
  after: {winner: 0, pending_draw: 6, turn: 1}
Without the final draw the whole stack is cancelled:
  check: {rulebook: house-stacking, house_rules: {last-card-draw: false}, position: {top: G+2, pending_draw: 4, hands: [[Y+2], [R3]]}, move: Y+2}
  ruling: legal stacked stacking
  cites: [last-card-draw]
  then: {position.round_over: true, position.pending_draw: 0, score.points: 3}
  after: {turn: 1}
Nobody plays after the win:
  check: {position: &won {top: G1, hands: [0, 1, 3], turn: 1}, move: G2}
  ruling: illegal round-over going-out
  silent: [last-card-draw]
Nobody draws after the win:
  check: {position: *won, move: draw}
  ruling: illegal round-over going-out
Nobody is caught after the win:
  check: {position: *won, move: {type: catch, player: 2, target: 1}}
  ruling: illegal round-over going-out
Nobody leaves after the win:
  check: {position: *won, move: leave}
  ruling: illegal round-over going-out
The winner's call ends with the round:
  check: {position: {top: R5, hands: [[R1], 3], uno_called: [0]}, move: R1}
  ruling: legal color-match matching
  after: {uno_called: [], winner: 0}
