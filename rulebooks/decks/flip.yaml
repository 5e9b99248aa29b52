deck: flip
title: The two-sided UNO Flip deck
text: >-
  The deck has 112 two-sided cards and no zeros, and play starts on the light side. Its red, yellow, green and blue
  each have two each of 1 to 9, Draw One, Skip, Reverse and Flip, beside four Wilds and four Wild Draw Twos. The dark
  side's pink, teal, orange and purple each have two each of 1 to 9, Draw Five, Skip Everyone, Reverse and Flip,
  beside four Wilds and four Wild Draw Colors.
colors: [red, yellow, green, blue]
numbers: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}
actions:
  draw-one: {copies: 2, points: 10, draw: 1}
  skip: {copies: 2, points: 20, effects: [skip], aliases: [s, block]}
  reverse: &reverse {copies: 2, points: 20, effects: [reverse], aliases: [r, rev]}
  flip: &flip {copies: 2, points: 20, effects: [flip], aliases: [f]}
wilds:
  wild: &wild {copies: 4, points: 40, aliases: [w, wild card, color chooser, color change]}
  wild-draw-two: {copies: 4, points: 50, draw: 2, effects: [restricted]}
dark:
  colors: [pink, teal, orange, purple]
  numbers: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}
  actions:
    draw-five: {copies: 2, points: 20, draw: 5}
    skip-everyone: {copies: 2, points: 30, effects: [skip-everyone], aliases: [se, skip all]}
    reverse: *reverse
    flip: *flip
  wilds:
    wild: *wild
    wild-draw-color: {copies: 4, points: 60, effects: [draw-until-color, restricted], aliases: [wdc]}
