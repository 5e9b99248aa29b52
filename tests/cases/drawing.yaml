An unplayable card ends the turn:
  check: {position: {top: B4, hands: [[R1, G2], 3, 3]}, move: {type: draw, drew: [Y9]}}
  ruling: legal draw draw
  effects: {draw: {player: 0, count: 1, cards: [yellow-9]}}
  after: {turn: 1, drawn: null, hands.0: [red-1, green-2, yellow-9]}
  silent: [voluntary-draw]
A playable card keeps the turn:
  check: {position: {top: B4, hands: [[R1, G2], 3, 3]}, move: {type: draw, drew: [Y4]}}
  ruling: legal draw draw
  cites: [drawn-card]
  after: {turn: 0, drawn: yellow-4, drew_by_choice: false}
  effects: {turn: {player: 0}}
An unseen card keeps the turn:
  check: {position: {top: B4, hands: [[R1, G2], 3]}, move: draw}
  ruling: legal draw draw
  after: {turn: 0, drawn: "?", drew_by_choice: false, hands.0: [red-1, green-2, "?"]}
  then: {effects.0: {type: draw, player: 0, count: 1}}
An unseen hand keeps the turn on a playable card:
  check: {position: {top: B4, hands: [4, 3]}, move: {type: draw, drew: [B9]}}
  ruling: legal draw draw
  after: {turn: 0, drawn: blue-9, drew_by_choice: null}
  cites: [voluntary-draw]
An unplayable card ends the turn whatever the hand:
  check: {position: {top: B4, hands: [4, 3]}, move: {type: draw, drew: [Y9]}}
  ruling: legal draw draw
  after: {turn: 1}
A draw by choice ends the turn:
  check: {position: {top: B4, hands: [[B1, G2], 3]}, move: {type: draw, drew: [B9]}}
  ruling: legal draw-by-choice voluntary-draw
  after: {turn: 1, drawn: null}
  silent: [drawn-card]
A draw by choice ends the turn on an unseen card too:
  check: {position: {top: B4, hands: [[W, "?"], 3]}, move: draw}
  ruling: legal draw-by-choice voluntary-draw
  after: {turn: 1}
Mattel lets a draw by choice be played:
  check: {rulebook: mattel-2008, position: {top: B4, hands: [[B1, G2], 3]}, move: {type: draw, drew: [B9]}}
  ruling: legal draw-by-choice voluntary-draw
  after: {turn: 0, drawn: blue-9, drew_by_choice: true}
  cites: [drawn-card]
A draw by choice may be forbidden:
  check: {house_rules: &forced {voluntary-draw: forbidden}, position: {top: B4, hand: [G4, G2]}, move: draw}
  ruling: illegal must-play voluntary-draw
With nothing to play the draw is not forbidden:
  check: {house_rules: *forced, position: {top: B4, hand: [G5, G2]}, move: draw}
  ruling: legal draw draw
  cites: [voluntary-draw]
A fair Wild Draw Four must be played:
  check: {house_rules: *forced, position: {top: B4, hand: [W4, G2]}, move: draw}
  ruling: illegal must-play voluntary-draw
A forbidden last card is not playable:
  check: {house_rules: {voluntary-draw: forbidden, last-card: no-wilds}, position: {top: B4, hand: [W]}, move: draw}
  ruling: legal draw draw
A draw beside a forbidden last card is not by choice:
  check: {rulebook: house-casual, position: {top: B4, hands: [[BS], 3]}, move: {type: draw, drew: [B9]}}
  ruling: legal draw draw
  after: {turn: 0, drew_by_choice: false}
The card drawn beside a forbidden last card may be played:
  check: {rulebook: house-casual, position: {top: B4, hand: [BS, B9], drawn: B9}, move: B9}
  ruling: legal color-match drawn-card
A penalty may be drawn although a stack is held:
  check: {house_rules: {voluntary-draw: forbidden, stacking: draw-two}, position: {top: B+2, pending_draw: 2, hand: [G+2, B1]}, move: draw}
  ruling: legal penalty-draw draw-two
The drawn card is played:
  check: {position: {top: B4, hands: [[R1, G2, B9], 3], drawn: B9}, move: B9}
  ruling: legal color-match drawn-card
  cites: [matching]
  after: {turn: 1, drawn: null, drew_by_choice: null}
The drawn card is kept:
  check: {position: {top: B4, hands: [[R1, B9], 3], drawn: B9}, move: pass}
  ruling: legal pass drawn-card
  after: {turn: 1, drawn: null}
No other card follows a draw:
  check: {rulebook: mattel-2008, position: {top: B4, hand: [B1, B9], drawn: B9}, move: B1}
  ruling: illegal only-drawn-card drawn-card
The rest of the hand shows that the draw was by choice:
  check: {position: {top: B4, hand: [G4, B9], drawn: B9}, move: B9}
  ruling: illegal drew-by-choice voluntary-draw
A twin of the drawn card shows it too:
  check: {position: {top: B4, hand: [B9, B9], drawn: B9}, move: B9}
  ruling: illegal drew-by-choice voluntary-draw
Mattel plays the card drawn by choice:
  check: {rulebook: mattel-2008, position: {top: B4, drawn: B9, drew_by_choice: true}, move: B9}
  ruling: legal color-match drawn-card
  cites: [voluntary-draw]
A drawn card must still match:
  check: {position: {top: B4, hand: [R1, G9], drawn: G9}, move: G9}
  ruling: illegal no-match matching
One draw is all:
  check: {position: {top: B4, hand: [R1, G9], drawn: G9}, move: draw}
  ruling: illegal already-drew draw
An unplayable drawn card is passed on:
  check: {position: {top: B4, hands: [[R1, G9], 2], drawn: G9}, move: pass}
  ruling: legal pass drawn-card
  after: {turn: 1}
Nobody passes without drawing:
  check: {position: {top: B4, hand: [R1]}, move: pass}
  ruling: illegal must-draw-first draw
Under keep a playable card ends the turn:
  check: {house_rules: &keep {drawn-card: keep}, position: {top: B4, hands: [[R1], 3]}, move: {type: draw, drew: [B9]}}
  ruling: legal draw draw
  cites: [drawn-card]
  after: {turn: 1}
Under keep an unseen card ends the turn:
  check: {house_rules: *keep, position: {top: B4, hands: [3, 3]}, move: draw}
  ruling: legal draw draw
  after: {turn: 1, hands: [4, 3]}
Under keep the drawn card is not played:
  check: {house_rules: *keep, position: {top: B4, hand: [R1, B9], drawn: B9}, move: B9}
  ruling: illegal drawn-card-kept drawn-card
Under must-play there is no pass:
  check: {house_rules: &must {drawn-card: must-play}, position: {top: B4, hand: [R1, B9], drawn: B9}, move: pass}
  ruling: illegal must-play-drawn drawn-card
Under must-play an unplayable card is passed on:
  check: {house_rules: *must, position: {top: B4, hand: [R1, G9], drawn: G9}, move: pass}
  ruling: legal pass drawn-card
Under must-play a draw by choice still ends the turn:
  check: {house_rules: *must, position: {top: B4, hand: [B1, B9], drawn: B9}, move: pass}
  ruling: legal pass drawn-card
Nobody is made to bluff:
  check: {rulebook: mattel-2008, house_rules: *must, position: {top: B4, hand: [B1, W4], drawn: W4}, move: pass}
  ruling: legal pass drawn-card
A fair drawn Wild Draw Four must be played:
  check: {rulebook: mattel-2008, house_rules: *must, position: {top: B4, hand: [G4, W4], drawn: W4}, move: pass}
  ruling: illegal must-play-drawn drawn-card
Without the restriction it is no bluff, and must be played:
  check: {rulebook: mattel-2008, house_rules: {drawn-card: must-play, wild-draw-restriction: none}, position: {top: B4, hand: [B1, W4], drawn: W4}, move: pass}
  ruling: illegal must-play-drawn drawn-card
A drawn Wild Draw Four can be a bluff:
  check: {rulebook: mattel-2008, position: {top: B4, hand: [B1, W4], drawn: W4}, move: W4}
  ruling: challengeable bluff wild-draw-restriction
A drawn bluff keeps the turn:
  check: {rulebook: mattel-2008, position: {top: B4, hands: [[B1], 3]}, move: {type: draw, drew: [W4]}}
  ruling: legal draw-by-choice voluntary-draw
  after: {turn: 0, drawn: wild-draw-four}
A drawn Wild Draw Four that is refused ends the turn:
  check: {rulebook: mattel-2008, house_rules: {wild-draw-restriction: refuse}, position: {top: B4, hands: [[B1], 3]}, move: {type: draw, drew: [W4]}}
  ruling: legal draw-by-choice voluntary-draw
  after: {turn: 1}
A forced draw shows that the color is not held:
  check: {position: {top: B4, hands: [4, 3], drawn: W4, drew_by_choice: false}, move: W4}
  ruling: legal holds-no-color wild-draw-restriction
Until playable, a miss keeps the turn:
  check: {house_rules: &until {draw: until-playable}, position: {top: B4, hands: [[R1], 3]}, move: {type: draw, drew: [G9]}}
  ruling: legal draw draw
  after: {turn: 0}
  silent: [drawn-card]
Until playable, a miss is followed by a draw:
  check: {house_rules: *until, position: {top: B4, hands: [[R1, G9], 3], drawn: G9}, move: {type: draw, drew: [B2]}}
  ruling: legal draw draw
  after: {turn: 0, drawn: blue-2, drew_by_choice: false}
Until playable, a miss is not passed on:
  check: {house_rules: *until, position: {top: B4, hand: [R1, G9], drawn: G9}, move: pass}
  ruling: illegal must-draw-again draw
Until playable, a hit stops the drawing:
  check: {house_rules: *until, position: {top: B4, hand: [R1, B9], drawn: B9}, move: draw}
  ruling: illegal already-drew draw
Until playable, a hit may be kept:
  check: {house_rules: *until, position: {top: B4, hand: [R1, B9], drawn: B9}, move: pass}
  ruling: legal pass drawn-card
Until playable, a miss by choice ends the turn:
  check: {rulebook: mattel-2008, house_rules: *until, position: {top: B4, hands: [[B1], 3]}, move: {type: draw, drew: [G9]}}
  ruling: legal draw-by-choice voluntary-draw
  after: {turn: 1}
Until playable, an unseen hand keeps the turn on a miss:
  check: {house_rules: *until, position: {top: B4, hands: [3, 3]}, move: {type: draw, drew: [G9]}}
  ruling: legal draw draw
  after: {turn: 0, drawn: green-9, drew_by_choice: null}
Until playable and keep, a hit ends the turn:
  check: {house_rules: {draw: until-playable, drawn-card: keep}, position: {top: B4, hands: [[R1], 3]}, move: {type: draw, drew: [B9]}}
  ruling: legal draw draw
  after: {turn: 1}
A penalty is drawn whole and ends the turn:
  check: {position: {top: B+2, pending_draw: 2, hands: [[R1], 3, 3]}, move: {type: draw, drew: [B1, B2]}}
  ruling: legal penalty-draw draw-two
  effects: {draw: {player: 0, count: 2}}
  after: {turn: 1, pending_draw: 0, drawn: null, hands.0: [red-1, blue-1, blue-2]}
  silent: [stacking]
A Wild Draw Four is paid and its color stays:
  check: {position: {top: W4, color: red, pending_draw: 4, hands: [2, 3, 3], bluff: true}, move: draw}
  ruling: legal penalty-draw wild-draw-four
  after: {turn: 1, color: red, hands: [6, 3, 3], bluff: null}
A penalty is not passed:
  check: {position: {top: B+2, pending_draw: 2}, move: pass}
  ruling: illegal penalty-pending draw-two
A turn's draw is one card:
  check: {position: {top: B4, hands: [3, 3]}, move: {type: draw, drew: [R1, R2]}}
  error: invalid-request takes 1 card,
  at: move.drew
A penalty is not drawn short:
  check: {position: {top: B+2, pending_draw: 2, hands: [3, 3]}, move: {type: draw, drew: [R1]}}
  error: invalid-request takes 2 cards
  at: move.drew
A penalty is not drawn long:
  check: {position: {top: B+2, pending_draw: 2, hands: [3, 3]}, move: {type: draw, drew: [R1, R2, R3]}}
  error: invalid-request
  at: move.drew
The only red 0 cannot be drawn from under itself:
  check: {position: {top: R0, hands: [3, 3]}, move: {type: draw, drew: [R0]}}
  error: invalid-request Red 0
  at: move.drew
With two cards neither is a last card:
  check: {house_rules: {voluntary-draw: forbidden, last-card: no-wilds}, position: {top: B4, hand: [W, G1]}, move: draw}
  ruling: illegal must-play voluntary-draw
Only a restricted wild is excused from must-play:
  check: {rulebook: mattel-2008, house_rules: *must, position: {top: B4, hand: [B1, W], drawn: W}, move: pass}
  ruling: illegal must-play-drawn drawn-card
A winning jump-in leaves no card drawn:
  check: {rulebook: house-jump-in, position: {top: B+2, hands: [[R1, B1], 4, 1], turn: 0, drawn: B1, drew_by_choice: false}, move: {type: play, card: B+2, player: 2}}
  ruling: legal jumped-in jump-in
  after: {drawn: null, drew_by_choice: null, pending_draw: 2, turn: 0}
The next seat does not inherit a draw by choice:
  check: {position: {top: B4, hands: [3, 3], drawn: B9, drew_by_choice: true}, move: pass}
  ruling: legal pass drawn-card
  after: {turn: 1, drew_by_choice: null}
Only a player with nothing to play is told to draw again:
  check: {rulebook: house-party, position: {top: R5, hands: [3, 3, 3]}, move: draw}
  ruling: legal draw draw
  then:
    explanation: >-
      Player 1 may draw a card. Player 1 may play the card drawn if it matches and they had nothing else to play;
      otherwise they pass, or draw again if they still have nothing to play.
