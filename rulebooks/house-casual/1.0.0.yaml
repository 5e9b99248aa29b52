id: house-casual
version: 1.0.0
title: Casual
description: Draw Twos stack, nobody challenges, and a round starts and ends on a number.
extends: official@1.0.0
rules:
  stacking: draw-two
  wild-draw-restriction: none
  first-card: number-only
  last-card: number-only
