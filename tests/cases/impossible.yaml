Two of the only green 0:
  check: {position: {top: G0, hand: [G0, G1]}, move: G1}
  error: impossible-position Green 0
  at: position
Two decks have two green 0s:
  check: {house_rules: {decks: 2}, position: {top: G0, hand: [G0, G1]}, move: G0}
  ruling: legal color-match matching
Five Wilds:
  check: {position: {top: G1, hands: [[W, W], [W, W]], draw_pile: [W]}, move: draw}
  error: impossible-position Wild
  at: position
Three of a card, one among the discards:
  check: {position: {top: G1, hands: [[B4], [B4]], discards: [B4]}, move: draw}
  error: impossible-position Blue 4
  at: position
More cards than the deck:
  check: {position: {top: G1, hands: [54, 54]}, move: draw}
  error: impossible-position 108
  at: position
Nine at a HostBox table:
  check: {rulebook: hostbox, position: {top: G1, players: 9}, move: draw}
  error: impossible-position 8
  at: position.players
A color against a colored card:
  check: {position: {top: G1, color: red}, move: draw}
  error: impossible-position
  at: position.color
A colored card does not wait for a color:
  check: {position: {top: G1, color: unnamed}, move: draw}
  error: impossible-position
  at: position.color
A penalty on a number:
  check: {position: {top: G1, pending_draw: 2}, move: draw}
  error: impossible-position
  at: position.pending_draw
A penalty on a plain Wild:
  check: {position: {top: W, color: red, pending_draw: 4}, move: draw}
  error: impossible-position
  at: position.pending_draw
A penalty on a Skip without deflect:
  check: {position: {top: GS, pending_draw: 2}, move: draw}
  error: impossible-position
  at: position.pending_draw
A penalty smaller than its card:
  check: {position: {top: W4, color: red, pending_draw: 2}, move: draw}
  error: impossible-position
  at: position.pending_draw
A penalty and a drawn card:
  check: {position: {top: G+2, pending_draw: 2, drawn: G1}, move: pass}
  error: impossible-position
  at: position.pending_draw
A drawn card that is not in the hand:
  check: {position: {top: G1, hand: [R2, R3], drawn: G5}, move: pass}
  error: impossible-position
  at: position.drawn
Two empty hands:
  check: {position: {top: G1, hands: [[], 0, 3], turn: 2}, move: draw}
  error: impossible-position
  at: position.hands
A winner with cards:
  check: {position: {top: G1, hands: [2, 3], winner: 0}, move: draw}
  error: impossible-position
  at: position.winner
A seat that is out with cards:
  check: {position: {top: G1, hands: [2, 3, 4], out: [1]}, move: draw}
  error: impossible-position
  at: position.out
A seat that is out on turn:
  check: {position: {top: G1, hands: [2, 0, 4], out: [1], turn: 1}, move: draw}
  error: impossible-position
  at: position.turn
Everyone is out:
  check: {position: {top: G1, hands: [0, 0], out: [0, 1]}, move: draw}
  error: impossible-position
  at: position.out
Catchable on three cards:
  check: {position: {top: G1, hands: [2, 3], catchable: [1]}, move: draw}
  error: impossible-position
  at: position.catchable
Catchable after a call:
  check: {position: {top: G1, hands: [2, 1], catchable: [1], uno_called: [1]}, move: draw}
  error: impossible-position
  at: position.catchable
Partners at a table of five:
  check: {house_rules: {partners: true}, position: {top: G1, players: 5}, move: draw}
  error: impossible-position
  at: position.players
An unseen top card in a one-sided deck:
  check: {position: {top: "?"}, move: G1}
  error: impossible-position
  at: position.top
The hands disagree with the players:
  check: {position: {top: G1, players: 3, hands: [2, 3]}, move: draw}
  error: impossible-position
  at: position.hands
A seat beyond the table:
  check: {position: {top: G1, players: 3, turn: 3}, move: draw}
  error: invalid-request
  at: position.turn
A card from another deck:
  check: {position: {top: G1}, move: wild-draw-six}
  error: unknown-card
  at: move
A drawn card while the color is unnamed:
  check: {position: {top: W, color: unnamed, drawn: G1}, move: pass}
  error: impossible-position unnamed
  at: position.drawn
A drawn card after the win:
  check: {position: {top: G1, hands: [0, 3], turn: 1, drawn: G2}, move: pass}
  error: impossible-position won
  at: position.drawn
A penalty that no draw cards add up to:
  check: {rulebook: house-stacking, position: {top: G+2, pending_draw: 3}, move: draw}
  error: impossible-position adds up to 3
  at: position.pending_draw
A penalty after the win, where none is drawn:
  check: {house_rules: {last-card-draw: false}, position: {top: G+2, pending_draw: 2, hands: [0, 3], turn: 1}, move: draw}
  error: impossible-position gone out
  at: position.pending_draw
The winner owes the final penalty:
  check: {position: {top: G+2, pending_draw: 2, hands: [0, 3], turn: 0}, move: draw}
  error: impossible-position owes
  at: position.turn
A leaver who is not out:
  check: {position: {top: G1, hands: [2, 3, 4], left: [1]}, move: draw}
  error: impossible-position left
  at: position.left
More cards set aside than discarded:
  check: {position: {top: G1, hands: [2, 3], discards: [R1], set_aside: 2}, move: draw}
  error: impossible-position set aside
  at: position.set_aside
A light color on the dark side:
  check: {rulebook: flip, position: {top: wild-draw-color, color: red}, move: draw}
  error: impossible-position dark
  at: position.color
A light previous color on the dark side:
  check: {rulebook: flip, position: {top: wild-draw-color, color: teal, previous_color: red}, move: draw}
  error: impossible-position dark
  at: position.previous_color
A pending color that is not in force:
  check: {rulebook: flip, position: {top: wild-draw-color, color: teal, pending_color: pink}, move: draw}
  error: impossible-position pending color
  at: position.pending_color
A pending color on a Draw Five:
  check: {rulebook: flip, position: {top: teal-draw-five, pending_color: teal}, move: draw}
  error: impossible-position Teal Draw Five
  at: position.pending_color
A plain Wild that makes its namer draw:
  check: {position: {top: W, color: unnamed, after_naming: draw}, move: draw}
  error: impossible-position
  at: position.after_naming
Three of one back:
  check: {rulebook: flip, position: {top: R1/teal-1, hand: [R2/teal-1, R3/teal-1]}, move: draw}
  error: impossible-position Teal 1
  at: position
Three of one light face, seen from the dark side:
  check: {rulebook: flip, position: {top: R1/teal-1, side: dark, hand: [R1/teal-2, R1/teal-3]}, move: draw}
  error: impossible-position Red 1
  at: position
Three of one face in a two-sided deck:
  check: {rulebook: flip, position: {top: R1/teal-1, hand: [R1, R1/teal-3]}, move: draw}
  error: impossible-position Red 1
  at: position
