id: official
version: 1.0.0
title: Official rules
description: >-
  The official rules as Dealtron's guide and HostBox's rules page state them, and Mattel's 2008 sheet where both are
  silent.
deck: classic
rules:
  deck: {source: guide}
  decks: {value: 1, source: guide}
  max-players: {value: 10, source: guide}
  hand-size: {value: 7, source: guide}
  first-card: {value: action-applies, source: guide}
  first-reverse: {value: dealer, source: mattel-2008}
  turn-order: {source: guide}
  matching: {source: guide}
  draw: {value: one, source: guide}
  voluntary-draw:
    value: ends-turn
    source: guide
    note: Mattel's printed sheets let you play a card that you drew by choice. For that rule, use the mattel-2008 rulebook.
  drawn-card: {value: may-play, source: guide}
  multiple-cards: {value: none, source: guide}
  empty-draw-pile:
    source: guide
    note: The sources stop at the reshuffle. Forgiving the cards that cannot be found is this project's reading.
  skip: {source: guide}
  reverse: {source: guide}
  draw-two: {source: guide}
  wild: {source: guide}
  wild-draw-four: {source: guide}
  two-player-reverse: {value: skip, source: hostbox}
  wild-draw-restriction: {value: challenge, source: guide}
  challenge:
    source: hostbox
    note: >-
      Dealtron's guide lets "another player" challenge; HostBox and Mattel allow only the one who must draw. That the
      card and its color stand is this project's reading.
  stacking: {value: none, source: guide}
  deflect: {value: false, source: guide}
  seven-zero: {value: false, source: guide}
  jump-in: {value: false, source: guide}
  partners: {value: false, source: guide}
  mercy: {value: null, source: reading}
  uno-call:
    source: guide
    note: Exactly when a call counts is this project's reading.
  uno-window:
    value: own-next-turn
    source: guide
    note: Mattel's printed sheets close the catch as soon as the next player begins. For that rule, use the mattel-2008 rulebook.
  uno-penalty: {value: 2, source: guide}
  going-out: {source: guide}
  last-card: {value: any, source: guide}
  last-card-draw:
    value: true
    source: mattel-2008
    note: That the last card cannot be answered or challenged is this project's reading.
  leaving: {source: reading}
  card-points: {source: guide}
  scoring: {value: winner-collects, source: guide}
  target-score: {value: 500, source: guide}
  round-limit: {value: null, source: guide}
