A Wild Draw Four without the color is fair:
  check: {position: {top: Y6, hands: [[W4, R1, G2], 3, 3]}, move: {type: play, card: W4, color: red}}
  ruling: legal holds-no-color wild-draw-restriction
  cites: [wild-draw-four]
  after: {turn: 1, pending_draw: 4, color: red, previous_color: yellow, bluff: false}
A matching number or another wild is no bar:
  check: {position: {top: Y6, hand: [W4, R6, W, W4]}, move: W4}
  ruling: legal holds-no-color wild-draw-restriction
Holding the color makes it a bluff, which stands:
  check: {position: {top: Y6, hands: [[W4, YS, G2], 3, 3]}, move: {type: play, card: W4, color: green}}
  ruling: challengeable bluff wild-draw-restriction
  then: {allowed: true, position.bluff: true, position.pending_draw: 4}
One seen card of the color settles a partly seen hand:
  check: {position: {top: Y6, hand: [W4, Y1, "?"]}, move: W4}
  ruling: challengeable bluff wild-draw-restriction
The only unseen card is the wild itself:
  check: {position: {top: Y6, hand: [R1, "?"]}, move: W4}
  ruling: legal holds-no-color wild-draw-restriction
On a wild the named color counts:
  check: {position: {top: W, color: green, hand: [W4, G1]}, move: W4}
  ruling: challengeable bluff wild-draw-restriction
Refuse stops a bluff:
  check: {house_rules: &refuse {wild-draw-restriction: refuse}, position: {top: Y6, hand: [W4, Y1]}, move: W4}
  ruling: illegal holds-color wild-draw-restriction
Refuse lets a fair one through:
  check: {house_rules: *refuse, position: {top: Y6, hand: [W4, R6]}, move: W4}
  ruling: legal holds-no-color wild-draw-restriction
HostBox does not look at the hand:
  check: {rulebook: hostbox, position: {top: Y6, hand: [W4, Y1]}, move: W4}
  ruling: legal wild wild-draw-restriction
HostBox has no challenge:
  check: {rulebook: hostbox, position: {top: W4, color: red, pending_draw: 4}, move: challenge}
  ruling: illegal no-challenges wild-draw-restriction
Refuse has no challenge:
  check: {house_rules: *refuse, position: {top: W4, color: red, pending_draw: 4}, move: challenge}
  ruling: illegal no-challenges wild-draw-restriction
The guilty draw, and the challenger plays on:
  check: {position: {top: W4, color: red, pending_draw: 4, turn: 1, hands: [[Y1, G2], 3, 3], previous_color: yellow}, move: challenge}
  ruling: legal challenge-upheld challenge
  effects: {challenge: {player: 1, target: 0, guilty: true}, draw: {player: 0, count: 4}}
  sizes: [6, 3, 3]
  after: {turn: 1, pending_draw: 0, top: wild-draw-four, color: red, bluff: null}
A wrong challenger draws six and loses the turn:
  check: {position: {top: W4, color: red, pending_draw: 4, turn: 1, hands: [[R1, G2], 3, 3], previous_color: yellow}, move: challenge}
  ruling: legal challenge-failed challenge
  effects: {challenge: {guilty: false}, draw: {player: 1, count: 6}}
  sizes: [2, 9, 3]
  after: {turn: 2, pending_draw: 0, color: red, previous_color: null}
Counterclockwise, the offender sits one seat up:
  check: {position: {top: W4, color: red, pending_draw: 4, direction: counterclockwise, hands: [3, 3, 3], bluff: true}, move: challenge}
  ruling: legal challenge-upheld challenge
  sizes: [3, 7, 3]
Guilt is fixed at the play, whatever the hand holds now:
  check: {position: {top: W4, color: red, pending_draw: 4, turn: 1, hands: [[G2, Y1, Y2], 3], previous_color: yellow, bluff: false}, move: challenge}
  ruling: legal challenge-failed challenge
The move may say who was guilty:
  check: {position: {top: W4, color: red, pending_draw: 4, turn: 1, hands: [[G2, "?"], 3]}, move: {type: challenge, guilty: true, drew: [R1, R2, R3, R4]}}
  ruling: legal challenge-upheld challenge
  after: {hands.0: [green-2, "?", red-1, red-2, red-3, red-4]}
The move may say that the play was fair:
  check: {position: {top: W4, color: red, pending_draw: 4}, move: {type: challenge, guilty: false}}
  ruling: legal challenge-failed challenge
Guilty contradicts the stated bluff:
  check: {position: {top: W4, color: red, pending_draw: 4, players: 3, bluff: false}, move: {type: challenge, guilty: true}}
  error: invalid-request was fair
  at: move.guilty
Innocent contradicts the hand:
  check: {position: {top: W4, color: red, pending_draw: 4, turn: 1, hands: [[Y1], 3], previous_color: yellow}, move: {type: challenge, guilty: false}}
  error: invalid-request was a bluff
  at: move.guilty
A wrong challenger does not draw only four:
  check: {position: {top: W4, color: red, pending_draw: 4, hands: [3, 3], bluff: false}, move: {type: challenge, drew: [R1, R2, R3, R4]}}
  error: invalid-request
  at: move.drew
A bystander may not challenge:
  check: {position: {top: W4, color: red, pending_draw: 4, players: 4, turn: 1}, move: {type: challenge, player: 3}}
  ruling: illegal not-your-challenge challenge
After the draw it is too late:
  check: {position: {top: W4, color: red, pending_draw: 0}, move: challenge}
  ruling: illegal nothing-to-challenge challenge
A Draw Two is not challenged:
  check: {position: {top: R+2, pending_draw: 2}, move: challenge}
  ruling: illegal nothing-to-challenge challenge
A plain Wild is not challenged:
  check: {position: {top: W, color: red}, move: challenge}
  ruling: illegal nothing-to-challenge challenge
A challenge takes no lone hand:
  check: {position: {top: W4, color: red, pending_draw: 4, hand: [R1]}, move: challenge}
  error: invalid-request hand
  at: position.hand
A guilty stacker takes the whole total:
  check: {rulebook: house-progressive, position: {top: W4, color: red, pending_draw: 8, turn: 2, hands: [3, 3, 3], bluff: true}, move: challenge}
  ruling: legal challenge-upheld challenge
  sizes: [3, 11, 3]
A wrong challenger of a stack takes it and two more:
  check: {rulebook: house-progressive, position: {top: W4, color: red, pending_draw: 8, turn: 2, hands: [3, 3, 3], bluff: false}, move: challenge}
  ruling: legal challenge-failed challenge
  sizes: [3, 3, 13]
A guilty player's call lapses:
  check: {position: {top: W4, color: red, pending_draw: 4, turn: 1, hands: [1, 3], uno_called: [0], bluff: true}, move: challenge}
  ruling: legal challenge-upheld challenge
  after: {uno_called: []}
