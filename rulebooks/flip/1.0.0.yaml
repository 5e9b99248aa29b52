id: flip
version: 1.0.0
title: UNO Flip
description: The two-sided deck, with a mild light side and a harsh dark side.
extends: mattel-2008@1.0.0
deck: flip
source: mattel-flip
rules:
  deck:
    note: Mattel publishes no pairing of the two sides. The one in a seeded deal is this project's own.
  card-points: {note: Hands are scored on the side that is up when the round ends.}
  max-players: 10
  voluntary-draw: may-play
  uno-window: next-player
  skip: {source: mattel-flip}
  reverse: {source: mattel-flip}
  wild: {source: mattel-flip}
  wild-draw-restriction: challenge
  challenge: {note: That the card and its color stand is this project's reading.}
  flip:
    note: >-
      This project reads the sheet so: an action card uncovered by a Flip does nothing, an uncovered wild is named by
      the player who flipped, and a Flip turned up as the first card flips at once.
