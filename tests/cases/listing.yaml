Each distinct playable card is listed once:
  moves: {position: {top: R4, hand: [R1, R1, B4, G7, W, W4]}}
  offers: [red-1, blue-4, wild, wild-draw-four, draw]
A wild is listed with what it needs:
  moves: {position: {top: R4, hand: [W, G7, G8]}}
  offers: [wild, draw]
  then: {moves.0.needs: [color], moves.0.verdict: legal}
Two cards may call:
  moves: {position: {top: R4, hands: [[R1, G7], 3]}}
  offers: [red-1, draw, uno]
Unseen cards are not listed:
  moves: {position: {top: R4, hands: [5, 3]}}
  offers: [draw]
Facing a Wild Draw Four:
  moves: {position: {top: W4, color: red, pending_draw: 4, hands: [[R1, W4, W], 3]}}
  offers: [draw, challenge]
Facing a Draw Two at a party:
  moves: {rulebook: house-party, position: {top: R+2, pending_draw: 2, hands: [[R1, RS, BR, G+2, W4, W], 3]}}
  offers: [red-skip, green-draw-two, wild-draw-four, draw]
After a draw:
  moves: {position: {top: R4, hands: [[B1, G2, R9], 3], drawn: R9}}
  offers: [red-9, pass]
On an unnamed Wild:
  moves: {position: {top: W, color: unnamed, hands: [[B1, G2, R9], 3]}}
  offers: [name-color]
A seat off turn may jump in or catch:
  moves: {rulebook: house-jump-in, player: 1, position: {top: R4, hands: [3, [R4, R5, W], 1], turn: 0, catchable: [2]}}
  offers: [red-4, catch]
Every seat's moves:
  moves: {all_players: true, position: {top: R4, hands: [[R1, B1, B2], [R4, R5, W], 1], turn: 0, catchable: [2]}}
  offers: [red-1, draw, catch, catch, uno]
Only the final draw is left:
  moves: {all_players: true, position: {top: R+2, pending_draw: 2, hands: [0, [G+2, R1]], turn: 1}}
  offers: [draw]
Nothing is left after the round:
  moves: {all_players: true, position: {top: R4, hands: [0, [R1]], turn: 1}}
  offers: []
A drawn card is listed from a hand of unknown size:
  moves: {rulebook: mattel-2008, position: {top: R4, players: 2, drawn: R9, catchable: []}}
  offers: [red-9, pass, uno]
Another seat has no share in the drawn card or the pass:
  moves: {rulebook: house-jump-in, player: 1, position: {top: R4, players: 2, turn: 0, drawn: R4, catchable: []}}
  offers: [uno]
Another seat has no challenge:
  moves: {player: 2, position: {top: W4, color: red, pending_draw: 4, hands: [3, 3, 3], turn: 0}}
  offers: []
Another seat names no color:
  moves: {player: 2, position: {top: W, color: unnamed, hands: [3, 3, 3], turn: 0}}
  offers: []
