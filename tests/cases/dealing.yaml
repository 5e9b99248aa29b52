The seat after the dealer leads on a number:
  deal: {players: 5, first_card: G6}
  ruling: legal dealt first-card
  cites: [hand-size]
  after: {turn: 0, direction: clockwise, color: green, hands: [7, 7, 7, 7, 7], pending_draw: 0, catchable: []}
A named dealer moves the lead:
  deal: {players: [Ada, Ben, Cy], dealer: Ada, first_card: G6}
  ruling: legal dealt first-card
  after: {turn: 1, players: [Ada, Ben, Cy]}
A first Skip skips the leader:
  deal: {players: 4, dealer: 2, first_card: YS}
  ruling: legal dealt first-card
  effects: {skip: {player: 3}}
  after: {turn: 0}
A first Skip between two gives the dealer the lead:
  deal: {players: 2, first_card: YS}
  ruling: legal dealt first-card
  after: {turn: 1}
A first Draw Two is pending on the leader:
  deal: {players: 3, first_card: G+2}
  ruling: legal dealt first-card
  effects: {owe: {player: 0, count: 2}}
  after: {turn: 0, pending_draw: 2, hands: [7, 7, 7]}
The dealer leads on a first Reverse:
  deal: {players: 5, dealer: 2, first_card: BR}
  ruling: legal dealt first-card
  cites: [first-reverse]
  after: {turn: 2, direction: counterclockwise}
  effects: {reverse: {direction: counterclockwise}}
In 2001 the dealer's right leads on a first Reverse:
  deal: {rulebook: mattel-2001, players: 5, dealer: 0, first_card: BR}
  ruling: legal dealt first-card
  cites: [first-reverse]
  after: {turn: 4, direction: counterclockwise}
A first Reverse skips nobody between two:
  deal: {players: 2, first_card: BR}
  ruling: legal dealt first-card
  effects: {skip: false}
  after: {turn: 1}
The dealer's right is the opponent between two:
  deal: {rulebook: mattel-2001, players: 2, first_card: BR}
  ruling: legal dealt first-card
  after: {turn: 0}
A first Wild waits for the leader's color:
  deal: {players: 3, dealer: 0, first_card: W}
  ruling: legal dealt first-card
  effects: {name-color: {player: 1}}
  after: {turn: 1, color: unnamed, direction: clockwise}
A Wild Draw Four cannot start:
  deal: {players: 3, first_card: W4}
  ruling: illegal cannot-start first-card
  after: null
HostBox does not start on an action:
  deal: {rulebook: hostbox, players: 3, first_card: GS}
  ruling: illegal cannot-start first-card
HostBox does not start on a Wild:
  deal: {rulebook: hostbox, players: 3, first_card: W}
  ruling: illegal cannot-start first-card
HostBox starts on a zero:
  deal: {rulebook: hostbox, players: 8, first_card: G0}
  ruling: legal dealt first-card
A first 7 swaps nothing:
  deal: {rulebook: house-seven-zero, players: 3, first_card: Y7}
  ruling: legal dealt first-card
  effects: {swap-hands: false}
  then: {needs: [], position.turn: 0}
A first 0 passes nothing:
  deal: {rulebook: house-seven-zero, players: 3, first_card: Y0}
  ruling: legal dealt first-card
  effects: {pass-hands: false}
A smaller hand is dealt:
  deal: {house_rules: {hand-size: 4}, players: 2, first_card: Y3}
  ruling: legal dealt first-card
  cites: [hand-size]
  sizes: [4, 4]
A seeded deal fills every hand:
  deal: {players: 3, seed: kitchen}
  ruling: legal dealt first-card
  sizes: [7, 7, 7]
Two decks seat twelve:
  deal: {rulebook: house-big-table, players: 12, first_card: Y3}
  ruling: legal dealt first-card
  cites: [decks, max-players]
One deck seats ten:
  deal: {players: 10, first_card: Y3}
  ruling: legal dealt first-card
  cites: [decks, max-players, deck]
Eleven are too many:
  deal: {players: 11, first_card: Y3}
  error: impossible-position 10
  at: players
A deal that uses up the deck leaves nothing to start with:
  deal: {house_rules: {hand-size: 12}, players: 9, seed: kitchen}
  error: impossible-position
  at: players
A counted deal cannot use up the deck either:
  deal: {house_rules: {hand-size: 12}, players: 9, first_card: Y3}
  error: impossible-position
  at: players
Partners are not dealt to three:
  deal: {house_rules: {partners: true}, players: 3, first_card: Y3}
  error: impossible-position
  at: players
The dealer sits at the table:
  deal: {players: 3, dealer: 3, first_card: Y3}
  error: invalid-request
  at: dealer
The leader names the color and keeps the turn:
  check: {position: {top: W, color: unnamed, hands: [7, 7, 7], turn: 1}, move: {type: name-color, color: yellow}}
  ruling: legal color-named wild
  effects: {color: {color: yellow}}
  after: {turn: 1, color: yellow}
  cites: [first-card]
Naming needs a color:
  check: {position: {top: W, color: unnamed, hands: [7, 7]}, move: {type: name-color}}
  ruling: legal color-named wild
  then: {needs: [color], position: null}
Only the leader names the color:
  check: {position: {top: W, color: unnamed, hands: [7, 7], turn: 0}, move: {type: name-color, color: red, player: 1}}
  ruling: illegal not-your-turn turn-order
No card goes on an unnamed Wild:
  check: {position: {top: W, color: unnamed}, move: G2}
  ruling: illegal color-unnamed wild
  silent: [jump-in]
Nobody draws on an unnamed Wild:
  check: {position: {top: W, color: unnamed}, move: draw}
  ruling: illegal color-unnamed wild
A named color is not named again:
  check: {position: {top: W, color: blue}, move: {type: name-color, color: red}}
  ruling: illegal no-color-to-name wild
A dark card does not start:
  deal: {rulebook: flip, players: 3, first_card: teal-3}
  ruling: illegal cannot-start first-card
Two decks deal more than one holds:
  deal: {house_rules: {hand-size: 11, max-players: 20, decks: 2}, players: 19, first_card: Y3}
  ruling: legal dealt first-card
One seed gives one deal in every release:
  deal: {house_rules: &pairs {hand-size: 2}, players: 3, dealer: 0, seed: kitchen}
  ruling: legal dealt first-card
  after: {top: green-8, draw_pile.0: blue-2, shuffles: 1, hands: [[blue-8, green-skip], [red-7, blue-skip], [yellow-reverse, yellow-skip]]}
A Wild Draw Four turned up is shuffled back in:
  deal: {house_rules: *pairs, players: 3, seed: s29}
  ruling: legal dealt first-card
  after: {top: yellow-8, draw_pile.0: green-0, discards: [], shuffles: 2, seed: s29}
Under number-only it stays under the next card:
  deal: {rulebook: hostbox, house_rules: *pairs, players: 3, seed: s29}
  ruling: legal dealt first-card
  after: {top: red-1, draw_pile.0: red-8, discards: [wild-draw-four], shuffles: 1}
A deal can leave no number to start with:
  deal: {house_rules: {max-players: 15, first-card: number-only}, players: 15, seed: s112}
  error: impossible-position no card that can start
Cards are dealt from the dealer's left, wherever the dealer sits:
  deal: {house_rules: *pairs, players: 3, dealer: 1, seed: kitchen}
  ruling: legal dealt first-card
  after: {hands.2: [red-7, blue-skip], turn: 2}
A Skip Everyone turned up first leaves the lead with the dealer:
  deal: {rulebook: no-mercy, house_rules: {first-card: action-applies}, players: 4, first_card: red-skip-everyone}
  ruling: legal dealt first-card
  after: {turn: 3}
