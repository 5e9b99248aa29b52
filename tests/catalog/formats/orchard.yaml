id: orchard
version: 1.0.0
title: Orchard
extends: official@1.0.0
deck: orchard
rules:
  hand-size: 4
  max-players: 4
  stacking: same-type
