deck: no-mercy
title: The 168-card No Mercy deck
text: >-
  The deck has 168 cards. Red, yellow, green and blue each have the numbers 0 to 9, Skip, Reverse, Draw Two, Draw
  Four, Discard All and Skip Everyone. The wilds are Reverse Draw Four, Draw Six, Draw Ten and Color Roulette; there
  is no plain Wild.
counts-confirmed: false  # so no position is refused for holding too many of one card
colors: [red, yellow, green, blue]
numbers: {0: 2, 1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2}
actions:
  skip: {copies: 3, points: 20, effects: [skip], aliases: [s, block]}
  reverse: {copies: 3, points: 20, effects: [reverse], aliases: [r, rev]}
  draw-two: {copies: 3, points: 20, draw: 2}
  draw-four: {copies: 2, points: 20, draw: 4}
  discard-all: {copies: 3, points: 20, effects: [discard-color], aliases: [da, discard]}
  skip-everyone: {copies: 2, points: 20, effects: [skip-everyone], aliases: [se, skip all]}
wilds:
  wild-reverse-draw-four: {copies: 8, points: 50, draw: 4, effects: [reverse], aliases: [wr4, wild rev +4]}
  wild-draw-six: {copies: 4, points: 50, draw: 6}
  wild-draw-ten: {copies: 4, points: 50, draw: 10}
  wild-color-roulette:
    copies: 8
    points: 50
    effects: [next-names-color, draw-until-color]
    aliases: [roulette, wild roulette]
