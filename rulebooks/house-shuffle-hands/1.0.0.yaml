id: house-shuffle-hands
version: 1.0.0
title: Shuffle Hands, 112 cards
description: The 112-card box that holds a Wild Shuffle Hands in place of Swap Hands.
extends: mattel-2015@1.0.0
deck: shuffle-hands
rules:
  wild-shuffle-hands:
    note: This project has this card's rule only second-hand, not from a printed sheet.
