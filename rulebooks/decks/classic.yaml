deck: classic
title: The classic 108-card deck
text: >-
  The deck has 108 cards. Red, yellow, green and blue each have one 0, two each of 1 to 9, two Skips, two Reverses
  and two Draw Twos. There are also four Wilds and four Wild Draw Fours.
colors: [red, yellow, green, blue]
numbers: {0: 1, 1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}  # number: copies in each color
actions:  # copies in each color
  skip: {copies: 2, points: 20, effects: [skip], aliases: [s, block]}
  reverse: {copies: 2, points: 20, effects: [reverse], aliases: [r, rev]}
  draw-two: {copies: 2, points: 20, draw: 2}
wilds:
  wild: {copies: 4, points: 50, aliases: [w, wild card, color chooser, color change]}
  wild-draw-four: {copies: 4, points: 50, draw: 4, effects: [restricted]}
