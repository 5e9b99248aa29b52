Swap Hands names a color and swaps:
  check: {rulebook: &swap mattel-2015, position: {top: R4, hands: [3, 5, 7]}, move: {type: play, card: wild-swap-hands, color: blue, target: 2}}
  ruling: legal wild wild-swap-hands
  after: {hands: [7, 5, 2], color: blue, turn: 1}
  silent: [seven-zero]
Swap Hands needs both a color and a target:
  check: {rulebook: *swap, position: {top: R4, hands: [3, 5, 7]}, move: wild-swap-hands}
  ruling: legal wild wild-swap-hands
  then: {needs: [color, target]}
Swap Hands is not played on oneself:
  check: {rulebook: *swap, position: {top: R4, hands: [3, 5, 7]}, move: {type: play, card: wild-swap-hands, color: blue, target: 0}}
  ruling: illegal bad-target wild-swap-hands
A last Swap Hands just wins:
  check: {rulebook: *swap, position: {top: R4, hands: [1, 5, 7]}, move: wild-swap-hands}
  ruling: legal wild wild-swap-hands
  then: {needs: [], position.winner: 0}
A customizable wild is a plain wild, with no restriction:
  check: {rulebook: *swap, position: {top: R4, hands: [[wild-customizable, R1, R2], 5]}, move: {type: play, card: wild-customizable, color: green}}
  ruling: legal wild wild-customizable
  after: {color: green, turn: 1, pending_draw: 0}
A first Swap Hands acts as a Wild:
  deal: {rulebook: *swap, players: 3, first_card: wild-swap-hands}
  ruling: legal dealt first-card
  effects: {swap-hands: false}
  after: {color: unnamed, turn: 0}
The new wilds count 40:
  score_hand: {rulebook: *swap, cards: [wild-swap-hands, wild-customizable, W]}
  cites: [card-points]
  then: {points: 130}
There is one Swap Hands:
  check: {rulebook: *swap, position: {top: wild-swap-hands, color: red, hand: [wild-swap-hands]}, move: draw}
  error: impossible-position
  at: position
Shuffle Hands deals the pool out from the next seat:
  check: {rulebook: &shuffle house-shuffle-hands, position: {top: R4, hands: [2, 9, 1], turn: 0}, move: &pool {type: play, card: wild-shuffle-hands, color: blue}}
  ruling: legal wild wild-shuffle-hands
  effects: {shuffle-hands: {player: 1}}
  sizes: [3, 4, 4]
Shuffle Hands follows the direction, past a seat that is out:
  check: {rulebook: *shuffle, position: {top: R4, hands: [3, 3, 2, 0], out: [3], direction: counterclockwise}, move: *pool}
  ruling: legal wild wild-shuffle-hands
  sizes: [2, 2, 3, 0]
Whoever is dealt one card is catchable:
  check: {rulebook: *shuffle, position: {top: R4, hands: [3, 1, 1], uno_called: [1, 2]}, move: *pool}
  ruling: legal wild wild-shuffle-hands
  after: {catchable: [0, 2], uno_called: []}
One hand of unknown size makes every size unknown:
  check: {rulebook: *shuffle, position: {top: R4, hands: [3, null, 4]}, move: *pool}
  ruling: legal wild wild-shuffle-hands
  sizes: [null, null, null]
A last Shuffle Hands just wins:
  check: {rulebook: *shuffle, position: {top: R4, hands: [1, 5, 2]}, move: *pool}
  ruling: legal wild wild-shuffle-hands
  after: {winner: 0, hands: [[], 5, 2]}
That box has no Swap Hands:
  check: {rulebook: *shuffle, position: {top: R4}, move: wild-swap-hands}
  error: unknown-card
  at: move
With a seed the referee shuffles the hands:
  check: {rulebook: *shuffle, position: {top: R4, hands: [[wild-shuffle-hands, R1, R2], [B1, B2], [G1, G2]], seed: s, shuffles: 3}, move: *pool}
  ruling: legal wild wild-shuffle-hands
  after: {hands: [[red-2, blue-1], [red-1, green-2], [green-1, blue-2]], shuffles: 4}
Without a seed the shuffled hands are unseen:
  check: {rulebook: *shuffle, position: {top: R4, hands: [[wild-shuffle-hands, R1, R2], [B1, B2]]}, move: *pool}
  ruling: legal wild wild-shuffle-hands
  after: {hands: [2, 2]}
