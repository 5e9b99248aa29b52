# A deck file in the first format. Later releases must read it as it is.
deck: orchard
title: The orchard deck
colors: [plum, lime, cherry]
numbers: {1: 2, 2: 2, 3: 2, 4: 2}
actions:
  draw-three: {copies: 2, points: 30, draw: 3}
  nap: {copies: 1, points: 15, effects: [skip], name: Long Nap, aliases: [zzz]}
wilds:
  rainbow: {copies: 3, points: 45, text: A Rainbow goes on anything.}
