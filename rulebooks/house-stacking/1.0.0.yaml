id: house-stacking
version: 1.0.0
title: Stacking Draw Twos
description: The official rules with the commonest house rule, a Draw Two on a Draw Two.
extends: official@1.0.0
rules:
  stacking: draw-two
