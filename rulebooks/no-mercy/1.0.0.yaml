id: no-mercy
version: 1.0.0
title: UNO Show 'Em No Mercy
description: The 168-card game of stacked penalties, where 25 cards knock you out.
extends: mattel-2008@1.0.0
deck: no-mercy
source: mattel-no-mercy
rules:
  deck:
    note: >-
      The sheet gives no count for each card. The counts used here are unconfirmed, so no position is refused over
      them.
  max-players: 6
  first-card: number-only
  draw: until-playable
  drawn-card: must-play
  voluntary-draw: {value: may-play, source: reading}
  wild-draw-restriction: none
  stacking: equal-or-higher
  seven-zero: {value: true, note: That a last 7 or 0 simply wins is this project's reading.}
  two-player-reverse: skip
  uno-window: next-player
  last-card-draw: {value: false, source: reading}
  mercy: 25
  target-score: 1000
  skip: {source: mattel-no-mercy}
  reverse: {source: mattel-no-mercy}
  draw-two: {source: mattel-no-mercy}
  wild-color-roulette: {note: That the named color stays in force is this project's reading.}
