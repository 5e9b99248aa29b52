id: house-party
version: 1.0.0
title: Party
description: Everything stacks, and the other well-known house rules are all switched on.
extends: official@1.0.0
rules:
  stacking: any
  deflect: true
  seven-zero: true
  jump-in: true
  draw: until-playable
  multiple-cards: same-number
  wild-draw-restriction: none
