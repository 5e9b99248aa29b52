Officially a Draw Two is not passed on:
  check: {position: &two {top: G+2, pending_draw: 2, hands: [4, 4, 4, 4], turn: 1}, move: Y+2}
  ruling: illegal stacking-not-allowed stacking
  cites: [draw-two]
Officially a Wild Draw Four is not passed on:
  check: {position: &four {top: W4, color: green, pending_draw: 4, hands: [4, [W4, G+2, Y+2, BS], 4, 4], turn: 1}, move: W4}
  ruling: illegal stacking-not-allowed stacking
A matching number card does not answer a penalty:
  check: {rulebook: house-party, position: *two, move: G5}
  ruling: illegal penalty-pending draw-two
A Wild does not answer a penalty:
  check: {position: {top: W4, color: green, pending_draw: 4}, move: W}
  ruling: illegal penalty-pending wild-draw-four
Draw-two stacks a Draw Two of any color:
  check: {rulebook: house-stacking, position: *two, move: Y+2}
  ruling: legal stacked stacking
  effects: {owe: {player: 2, count: 4}}
  after: {turn: 2, pending_draw: 4, color: yellow, hands: [4, 3, 4, 4]}
  silent: [deflect]
Draw-two does not stack four on four:
  check: {rulebook: house-stacking, position: *four, move: W4}
  ruling: illegal stacking-not-allowed stacking
Draw-two does not stack four on two:
  check: {rulebook: house-stacking, position: *two, move: W4}
  ruling: illegal stacking-not-allowed stacking
Draw-two does not stack two on four:
  check: {rulebook: house-stacking, position: *four, move: G+2}
  ruling: illegal stacking-not-allowed stacking
Same-type stacks two on two:
  check: {rulebook: house-progressive, position: {top: G+2, pending_draw: 6, players: 3}, move: B+2}
  ruling: legal stacked stacking
  after: {pending_draw: 8}
Same-type stacks a fair four on four:
  check: {rulebook: house-progressive, position: {top: W4, color: red, pending_draw: 4, hands: [[W4, B1, B2], 3], bluff: true}, move: blue wild draw four}
  ruling: legal stacked stacking
  after: {pending_draw: 8, previous_color: red, bluff: false, color: blue}
A stacked four can be a bluff:
  check: {rulebook: house-progressive, position: *four, move: blue wild draw four}
  ruling: challengeable bluff wild-draw-restriction
  cites: [stacking]
  after: {pending_draw: 8, bluff: true}
A stacked bluff can be refused:
  check: {house_rules: {stacking: same-type, wild-draw-restriction: refuse}, position: *four, move: W4}
  ruling: illegal holds-color wild-draw-restriction
Same-type does not stack four on two:
  check: {rulebook: house-progressive, position: *two, move: W4}
  ruling: illegal stacking-not-allowed stacking
Same-type does not stack two on four:
  check: {rulebook: house-progressive, position: *four, move: G+2}
  ruling: illegal stacking-not-allowed stacking
Equal-or-higher stacks four on two:
  check: {house_rules: &higher {stacking: equal-or-higher}, position: {top: G+2, pending_draw: 6, hands: [[W4, B1, B2], 3]}, move: blue wild draw four}
  ruling: legal stacked stacking
  after: {pending_draw: 10}
Equal-or-higher looks at the card, not the total:
  check: {house_rules: *higher, position: {top: G+2, pending_draw: 6}, move: B+2}
  ruling: legal stacked stacking
Equal-or-higher does not stack two on four:
  check: {house_rules: *higher, position: *four, move: G+2}
  ruling: illegal stacking-not-allowed stacking
Any stacks two on four in the named color:
  check: {house_rules: &any {stacking: any}, position: *four, move: G+2}
  ruling: legal stacked stacking
  after: {pending_draw: 6, bluff: null, previous_color: null}
Any does not stack two on four in another color:
  check: {house_rules: *any, position: *four, move: Y+2}
  ruling: illegal stack-needs-color stacking
Any stacks two on two in any color:
  check: {house_rules: *any, position: *two, move: Y+2}
  ruling: legal stacked stacking
A stack is drawn whole:
  check: {rulebook: house-stacking, position: {top: G+2, pending_draw: 6, hands: [2, 2]}, move: draw}
  ruling: legal penalty-draw draw-two
  sizes: [8, 2]
  cites: [stacking]
Officially a Skip does not deflect:
  check: {position: *two, move: GS}
  ruling: illegal deflect-not-allowed deflect
A Skip moves the total to the next seat:
  check: {house_rules: &deflect {deflect: true}, position: *two, move: GS}
  ruling: legal deflected deflect
  effects: {skip: false, owe: {player: 2, count: 2}}
  after: {turn: 2, pending_draw: 2, top: green-skip}
  silent: [stacking]
A Reverse sends the total back:
  check: {house_rules: *deflect, position: *two, move: GR}
  ruling: legal deflected deflect
  after: {turn: 0, pending_draw: 2, direction: counterclockwise}
A deflection matches the top card:
  check: {house_rules: *deflect, position: *two, move: YS}
  ruling: illegal deflect-needs-match deflect
A Wild Draw Four is not deflected:
  check: {house_rules: *deflect, position: {top: W4, color: green, pending_draw: 4}, move: GS}
  ruling: illegal deflect-not-allowed deflect
A deflection is deflected by its symbol:
  check: {house_rules: *deflect, position: &deflected {top: GS, pending_draw: 2, hands: [4, 4, 4]}, move: YS}
  ruling: legal deflected deflect
  after: {turn: 1, pending_draw: 2}
A Reverse of another color does not match a deflecting Skip:
  check: {house_rules: *deflect, position: *deflected, move: YR}
  ruling: illegal deflect-needs-match deflect
A deflection is stacked on as a Draw Two:
  check: {rulebook: house-stacking, house_rules: *deflect, position: *deflected, move: B+2}
  ruling: legal stacked stacking
  after: {pending_draw: 4}
Without stacking a deflection is not stacked on:
  check: {house_rules: *deflect, position: *deflected, move: G+2}
  ruling: illegal stacking-not-allowed stacking
A four goes on a deflection where it goes on a two:
  check: {rulebook: house-party, position: *deflected, move: red wild draw four}
  ruling: legal stacked stacking
  after: {pending_draw: 6}
Same-type puts no four on a deflection:
  check: {rulebook: house-progressive, house_rules: *deflect, position: *deflected, move: W4}
  ruling: illegal stacking-not-allowed stacking
A deflection is drawn:
  check: {house_rules: *deflect, position: *deflected, move: draw}
  ruling: legal penalty-draw draw-two
  after: {hands: [6, 4, 4], turn: 1, pending_draw: 0}
Between two a Reverse reaches the opponent:
  check: {house_rules: *deflect, position: &duel {top: G+2, pending_draw: 2, hands: [4, 4]}, move: GR}
  ruling: legal deflected deflect
  after: {turn: 1, pending_draw: 2}
Between two a Skip reaches the opponent:
  check: {house_rules: *deflect, position: *duel, move: GS}
  ruling: legal deflected deflect
  after: {turn: 1, pending_draw: 2}
A two on a four is deflected with the whole total:
  check: {rulebook: house-party, position: {top: G+2, pending_draw: 6, players: 3}, move: GR}
  ruling: legal deflected deflect
  after: {turn: 2, pending_draw: 6}
A last card deflects, and the total still moves:
  check: {house_rules: *deflect, position: {top: G+2, pending_draw: 2, hands: [[GR], 4, 4]}, move: GR}
  ruling: legal deflected deflect
  after: {winner: 0, round_over: false, turn: 2, pending_draw: 2}
A forbidden last card does not stack:
  check: {rulebook: house-casual, position: {top: G+2, pending_draw: 2, hand: [Y+2]}, move: Y+2}
  ruling: illegal last-card-not-allowed last-card
A stacked Draw Two buries the bluff under it:
  check: {house_rules: *any, position: {top: W4, color: green, pending_draw: 4, hands: [3, 3, 0], out: [2], played_by: 2, previous_color: red, bluff: true}, move: G+2}
  ruling: legal stacked stacking
  after: {bluff: null, previous_color: null, played_by: null}
