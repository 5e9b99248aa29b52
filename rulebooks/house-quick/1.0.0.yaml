id: house-quick
version: 1.0.0
title: Quick match
description: Five rounds, and whoever wins the most takes the match.
extends: official@1.0.0
rules:
  scoring: round-wins
  round-limit: {value: 5, note: Ten rounds is the other usual limit.}
