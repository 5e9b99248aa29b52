id: mattel-2015
version: 1.0.0
title: Mattel 2015, 112 cards
description: The 112-card box, with a Wild Swap Hands and three customizable wilds.
extends: mattel-2008@1.0.0
deck: swap-hands
source: mattel-2015
rules:
  deck: {source: mattel-2015}
  card-points: {source: mattel-2015}
  wild-swap-hands: {note: That it simply wins as a last card is this project's reading.}
  wild-customizable: {source: mattel-2015}
