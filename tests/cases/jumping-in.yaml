Officially an identical card waits its turn:
  check: {position: &table {top: B8, hands: [4, 4, 4, 4], turn: 0}, move: {type: play, card: B8, player: 2}}
  ruling: illegal jump-in-not-allowed jump-in
Play goes on from the seat that jumps in:
  check: {rulebook: house-jump-in, position: *table, move: {type: play, card: B8, player: 2}}
  ruling: legal jumped-in jump-in
  after: {turn: 3, hands: [4, 4, 3, 4]}
The number alone is not identical:
  check: {rulebook: house-jump-in, position: *table, move: {type: play, card: G8, player: 2}}
  ruling: illegal not-identical jump-in
The color alone is not identical:
  check: {rulebook: house-jump-in, position: *table, move: {type: play, card: B9, player: 2}}
  ruling: illegal not-identical jump-in
On turn an identical card is a plain match:
  check: {rulebook: house-jump-in, position: *table, move: B8}
  ruling: legal color-match matching
A jumper holds the card:
  check: {rulebook: house-jump-in, position: {top: B8, hands: [4, 4, [B1]], turn: 0}, move: {type: play, card: B8, player: 2}}
  ruling: illegal card-not-held matching
A Wild jumps in on a Wild:
  check: {rulebook: house-jump-in, position: {top: W, color: red, players: 4, turn: 0}, move: {type: play, card: W, color: blue, player: 3}}
  ruling: legal jumped-in jump-in
  after: {turn: 0, color: blue}
A Wild Draw Four is not identical to a Wild:
  check: {rulebook: house-jump-in, position: {top: W, color: red, players: 4, turn: 0}, move: {type: play, card: W4, player: 3}}
  ruling: illegal not-identical jump-in
A jump-in waits for the color:
  check: {rulebook: house-jump-in, position: {top: W, color: unnamed, players: 4, turn: 0}, move: {type: play, card: W, player: 3}}
  ruling: illegal color-unnamed wild
  cites: [jump-in]
A jumped-in Skip skips the jumper's neighbor:
  check: {rulebook: house-jump-in, position: {top: BS, players: 5, turn: 0}, move: {type: play, card: BS, player: 2}}
  ruling: legal jumped-in jump-in
  after: {turn: 4}
A jumped-in Draw Two replaces the penalty:
  check: {rulebook: house-jump-in, position: &owing {top: B+2, pending_draw: 2, hands: [4, 4, 4, 4], turn: 0}, move: {type: play, card: B+2, player: 2}}
  ruling: legal jumped-in jump-in
  after: {turn: 3, pending_draw: 2, hands: [4, 4, 3, 4]}
A jumped-in Draw Two adds where it stacks:
  check: {rulebook: house-jump-in, house_rules: {stacking: draw-two}, position: *owing, move: {type: play, card: B+2, player: 2}}
  ruling: legal jumped-in jump-in
  after: {turn: 3, pending_draw: 4}
A jumped-in four replaces where only twos stack:
  check: {rulebook: house-jump-in, house_rules: {stacking: draw-two}, position: {top: W4, color: red, pending_draw: 4, hands: [4, 4, [W4, B1, B2]], turn: 1}, move: {type: play, card: W4, color: blue, player: 2}}
  ruling: legal jumped-in jump-in
  after: {turn: 0, pending_draw: 4, bluff: false}
A jumped-in four can be a bluff:
  check: {rulebook: house-jump-in, position: {top: W4, color: red, pending_draw: 4, hands: [4, 4, [W4, R1, B2]], turn: 1}, move: {type: play, card: W4, color: blue, player: 2}}
  ruling: challengeable bluff wild-draw-restriction
  after: {turn: 0, bluff: true, previous_color: red}
The seat on turn answers a penalty by jumping in:
  check: {rulebook: house-jump-in, position: *owing, move: B+2}
  ruling: legal jumped-in jump-in
  after: {turn: 1, pending_draw: 2}
The seat on turn cannot jump in with another color:
  check: {rulebook: house-jump-in, position: *owing, move: G+2}
  ruling: illegal stacking-not-allowed stacking
The seat on turn cannot jump in after a draw:
  check: {rulebook: house-jump-in, position: {top: B8, hand: [B8, B1], drawn: B1}, move: B8}
  ruling: illegal only-drawn-card drawn-card
A jump-in ends the turn that it interrupts:
  check: {rulebook: house-jump-in, position: {top: B8, hands: [[R1, B1], 4, 4], turn: 0, drawn: B1}, move: {type: play, card: B8, player: 2}}
  ruling: legal jumped-in jump-in
  after: {turn: 0, drawn: null, drew_by_choice: null}
A jump-in on a deflecting Skip deflects again:
  check: {rulebook: house-party, position: {top: BS, pending_draw: 4, players: 5, turn: 0}, move: {type: play, card: BS, player: 2}}
  ruling: legal jumped-in jump-in
  after: {turn: 3, pending_draw: 4}
A jump-in on a deflecting Reverse turns the total around:
  check: {rulebook: house-party, position: {top: BR, pending_draw: 2, players: 5, turn: 0}, move: {type: play, card: BR, player: 2}}
  ruling: legal jumped-in jump-in
  after: {turn: 1, pending_draw: 2, direction: counterclockwise}
A jump-in can win:
  check: {rulebook: house-jump-in, position: {top: B8, hands: [[R1], [W], [B8]], turn: 0}, move: {type: play, card: B8, player: 2}}
  ruling: legal jumped-in jump-in
  then: {position.winner: 2, score.awarded: [0, 0, 51]}
A jump-in closes the window on the last play:
  check: {rulebook: house-jump-in, position: {top: B8, hands: [4, 4, 4, 1], turn: 0, catchable: [3]}, move: {type: play, card: B8, player: 2}}
  ruling: legal jumped-in jump-in
  after: {catchable: []}
