Officially a 7 is only a number:
  check: {position: {top: R3, hands: [4, 2, 6]}, move: R7}
  ruling: legal color-match matching
  effects: {swap-hands: false}
  sizes: [3, 2, 6]
  silent: [seven-zero]
Officially a 7 with a target swaps nothing, and says why:
  check: {position: {top: R3, hands: [4, 2, 6]}, move: {type: play, card: R7, target: 2}}
  ruling: legal color-match matching
  cites: [seven-zero]
  sizes: [3, 2, 6]
A 7 swaps with the target:
  check: {rulebook: &book house-seven-zero, position: {top: R3, hands: [[R7, B1, B2], 4, [G1, G2, G3]]}, move: {type: play, card: R7, target: 2}}
  ruling: legal color-match matching
  cites: [seven-zero]
  effects: {swap-hands: {player: 0, target: 2}}
  after: {hands: [[green-1, green-2, green-3], 4, [blue-1, blue-2]], turn: 1}
A 7 needs a target:
  check: {rulebook: *book, position: {top: R3, hands: [4, 2, 6]}, move: R7}
  ruling: legal color-match matching
  then: {needs: [target], position: null}
Between two the target is implied:
  check: {rulebook: *book, position: {top: R3, hands: [4, 6]}, move: R7}
  ruling: legal color-match matching
  sizes: [6, 3]
With two left the target is implied:
  check: {rulebook: *book, position: {top: R3, hands: [4, 0, 6], out: [1]}, move: R7}
  ruling: legal color-match matching
  sizes: [6, 0, 3]
Nobody swaps with themselves:
  check: {rulebook: *book, position: {top: R3, hands: [4, 2, 6]}, move: {type: play, card: R7, target: 0}}
  ruling: illegal bad-target seven-zero
Nobody swaps with a seat that is out:
  check: {rulebook: *book, position: {top: R3, hands: [4, 0, 6, 2], out: [1]}, move: {type: play, card: R7, target: 1}}
  ruling: illegal bad-target seven-zero
A 0 passes hands clockwise:
  check: {rulebook: *book, position: {top: R3, hands: [4, 5, 6]}, move: R0}
  ruling: legal color-match matching
  effects: {pass-hands: {direction: clockwise}}
  sizes: [6, 3, 5]
  cites: [seven-zero]
A 0 passes hands counterclockwise:
  check: {rulebook: *book, position: {top: R3, hands: [4, 5, 6], direction: counterclockwise}, move: R0}
  ruling: legal color-match matching
  sizes: [5, 6, 3]
A 0 passes over a seat that is out:
  check: {rulebook: *book, position: {top: R3, hands: [4, 0, 5, 6], out: [1]}, move: R0}
  ruling: legal color-match matching
  sizes: [6, 0, 3, 5]
A last 7 just wins:
  check: {rulebook: *book, position: {top: R3, hands: [[R7], 2, 6]}, move: R7}
  ruling: legal color-match matching
  then: {needs: [], position.winner: 0, position.hands: [[], 2, 6]}
A last 0 just wins:
  check: {rulebook: *book, position: {top: R3, hands: [[R0], 2, 6]}, move: R0}
  ruling: legal color-match matching
  effects: {pass-hands: false, go-out: {player: 0}}
Whoever is handed one card is catchable, though the giver called:
  check: {rulebook: *book, position: {top: R3, hands: [2, 4, 6]}, move: {type: play, card: R7, target: 1, uno: true}}
  ruling: legal color-match matching
  after: {hands: [4, 1, 6], catchable: [1], uno_called: []}
Swapping for one card without a call is catchable:
  check: {rulebook: *book, position: {top: R3, hands: [5, 1, 6], uno_called: [1]}, move: {type: play, card: R7, target: 1}}
  ruling: legal color-match matching
  after: {hands: [1, 4, 6], catchable: [0], uno_called: []}
Swapping for one card with a call is safe:
  check: {rulebook: *book, position: {top: R3, hands: [5, 1, 6], uno_called: [1]}, move: {type: play, card: R7, target: 1, uno: true}}
  ruling: legal color-match matching
  after: {catchable: [], uno_called: [0]}
A call just before the 7 covers a one-for-one swap:
  check: {rulebook: *book, position: {top: R3, hands: [2, 1, 6], uno_called: [0, 1]}, move: {type: play, card: R7, target: 1}}
  ruling: legal color-match matching
  after: {catchable: [1], uno_called: [0]}
A 7 leaves a bystander's call alone:
  check: {rulebook: *book, position: {top: R3, hands: [4, 5, 1], uno_called: [2]}, move: {type: play, card: R7, target: 1}}
  ruling: legal color-match matching
  after: {catchable: [], uno_called: [2]}
A 0 moves a called hand to a seat that has not called:
  check: {rulebook: *book, position: {top: R3, hands: [4, 1, 5], uno_called: [1]}, move: R0}
  ruling: legal color-match matching
  after: {hands: [5, 3, 1], catchable: [2], uno_called: []}
A swap ends the catch on a hand that grew:
  check: {house_rules: {seven-zero: true}, position: {top: R3, hands: [4, 5, 1], catchable: [2]}, move: {type: play, card: R7, target: 2}}
  ruling: legal color-match matching
  after: {catchable: [0]}
Two 0s pass hands once:
  check: {rulebook: house-party, position: {top: R3, hands: [4, 5, 6]}, move: {type: play, card: R0, also: [B0]}}
  ruling: legal color-match multiple-cards
  sizes: [6, 2, 5]
Two 7s swap once:
  check: {rulebook: house-party, position: {top: R3, hands: [4, 5]}, move: {type: play, card: R7, also: [B7]}}
  ruling: legal color-match multiple-cards
  sizes: [5, 2]
A jumped-in 7 swaps the jumper's hand:
  check: {rulebook: house-party, position: {top: R7, hands: [3, 5, 7], turn: 0}, move: {type: play, card: R7, player: 2, target: 1}}
  ruling: legal jumped-in jump-in
  after: {hands: [3, 6, 5], turn: 0}
