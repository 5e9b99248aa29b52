Two of the only green 0:
  check: {position: {top: G0, hand: [G0, G1]}, move: G1}
  error: impossible-position Green 0
Two decks have two green 0s:
  check: {house_rules: {decks: 2}, position: {top: G0, hand: [G0, G1]}, move: G0}
  ruling: legal color-match matching
Five Wilds:
  check: {position: {top: G1, hands: [[W, W], [W, W]], draw_pile: [W]}, move: draw}
  error: impossible-position Wild
Three of a card, one among the discards:
  check: {position: {top: G1, hands: [[B4], [B4]], discards: [B4]}, move: draw}
  error: impossible-position Blue 4
More cards than the deck:
  check: {position: {top: G1, hands: [54, 54]}, move: draw}
  error: impossible-position 108
Nine at a HostBox table:
  check: {rulebook: hostbox, position: {top: G1, players: 9}, move: draw}
  error: impossible-position 8
A color against a colored card:
  check: {position: {top: G1, color: red}, move: draw}
  error: impossible-position
A colored card does not wait for a color:
  check: {position: {top: G1, color: unnamed}, move: draw}
  error: impossible-position
A penalty on a number:
  check: {position: {top: G1, pending_draw: 2}, move: draw}
  error: impossible-position
A penalty on a plain Wild:
  check: {position: {top: W, color: red, pending_draw: 4}, move: draw}
  error: impossible-position
A penalty on a Skip without deflect:
  check: {position: {top: GS, pending_draw: 2}, move: draw}
  error: impossible-position
A penalty smaller than its card:
  check: {position: {top: W4, color: red, pending_draw: 2}, move: draw}
  error: impossible-position
A penalty and a drawn card:
  check: {position: {top: G+2, pending_draw: 2, drawn: G1}, move: pass}
  error: impossible-position
A drawn card that is not in the hand:
  check: {position: {top: G1, hand: [R2, R3], drawn: G5}, move: pass}
  error: impossible-position
Two empty hands:
  check: {position: {top: G1, hands: [[], 0, 3], turn: 2}, move: draw}
  error: impossible-position
A winner with cards:
  check: {position: {top: G1, hands: [2, 3], winner: 0}, move: draw}
  error: impossible-position
A seat that is out with cards:
  check: {position: {top: G1, hands: [2, 3, 4], out: [1]}, move: draw}
  error: impossible-position
A seat that is out on turn:
  check: {position: {top: G1, hands: [2, 0, 4], out: [1], turn: 1}, move: draw}
  error: impossible-position
Everyone is out:
  check: {position: {top: G1, hands: [0, 0], out: [0, 1]}, move: draw}
  error: impossible-position
Catchable on three cards:
  check: {position: {top: G1, hands: [2, 3], catchable: [1]}, move: draw}
  error: impossible-position
Catchable after a call:
  check: {position: {top: G1, hands: [2, 1], catchable: [1], uno_called: [1]}, move: draw}
  error: impossible-position
Partners at a table of five:
  check: {house_rules: {partners: true}, position: {top: G1, players: 5}, move: draw}
  error: impossible-position
An unseen top card in a one-sided deck:
  check: {position: {top: "?"}, move: G1}
  error: impossible-position
The hands disagree with the players:
  check: {position: {top: G1, players: 3, hands: [2, 3]}, move: draw}
  error: impossible-position
A seat beyond the table:
  check: {position: {top: G1, players: 3, turn: 3}, move: draw}
  error: invalid-request
A card from another deck:
  check: {position: {top: G1}, move: wild-draw-six}
  error: unknown-card
