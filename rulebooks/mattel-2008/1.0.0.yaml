id: mattel-2008
version: 1.0.0
title: Mattel 2008
description: The rules on Mattel's 2008 instruction sheet, without the options that it prints.
extends: official@1.0.0
source: mattel-2008
rules:
  voluntary-draw: may-play
  uno-window: next-player
  two-player-reverse:
    value: skip
    source: reading
    note: This sheet prints no rule for two players. The 2001 and 2023 sheets both make the Reverse a Skip.
  stacking: {value: none, note: The sheet prints Progressive UNO as an option; see the house-progressive rulebook.}
  seven-zero: {value: false, note: The sheet prints Seven-O as an option; see the house-seven-zero rulebook.}
  jump-in: {value: false, note: The sheet prints Jump-In as an option; see the house-jump-in rulebook.}
  challenge: {note: That the card and its color stand is this project's reading.}
  empty-draw-pile: {note: Forgiving the cards that cannot be found is this project's reading.}
  uno-call: {note: Exactly when a call counts is this project's reading.}
  last-card-draw: {value: true, note: That the last card cannot be answered or challenged is this project's reading.}
  # The sheet prints these as the official rules have them.
  deck: {source: mattel-2008}
  decks: {source: mattel-2008}
  max-players: {source: mattel-2008}
  hand-size: {source: mattel-2008}
  first-card: {source: mattel-2008}
  first-reverse: {source: mattel-2008}
  turn-order: {source: mattel-2008}
  matching: {source: mattel-2008}
  draw: {source: mattel-2008}
  drawn-card: {source: mattel-2008}
  multiple-cards: {source: mattel-2008}
  skip: {source: mattel-2008}
  reverse: {source: mattel-2008}
  draw-two: {source: mattel-2008}
  wild: {source: mattel-2008}
  wild-draw-four: {source: mattel-2008}
  wild-draw-restriction: {source: mattel-2008}
  deflect: {source: mattel-2008}
  uno-penalty: {source: mattel-2008}
  going-out: {source: mattel-2008}
  last-card: {source: mattel-2008}
  card-points: {source: mattel-2008}
  scoring: {source: mattel-2008}
  target-score: {source: mattel-2008}
