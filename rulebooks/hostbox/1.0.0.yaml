id: hostbox
version: 1.0.0
title: HostBox
description: >-
  How HostBox's own game plays: up to eight players, a number card to start, and a Wild Draw Four at any time.
extends: official@1.0.0
source: hostbox
rules:
  max-players: 8
  first-card: number-only
  wild-draw-restriction: none
  # Its page confirms these.
  stacking: none
  draw: one
  uno-penalty: 2
  two-player-reverse: skip
  uno-window:
    value: own-next-turn
    note: Mattel's printed sheets close the catch as soon as the next player begins. For that rule, use the mattel-2008 rulebook.
  target-score: {value: 500, note: HostBox suggests 200 or 300 for a short game.}
  # Its page is silent on these.
  voluntary-draw:
    source: guide
    note: >-
      HostBox's page is silent on this, so it is inherited from the official rules. Mattel's printed sheets let you
      play a card that you drew by choice; for that rule, use the mattel-2008 rulebook.
  last-card:
    source: guide
    note: HostBox's page is silent on this, so it is inherited from the official rules.
  last-card-draw:
    source: mattel-2008
    note: HostBox's page is silent on this, so it is inherited from the official rules.
