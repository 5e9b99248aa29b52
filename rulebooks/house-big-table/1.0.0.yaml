id: house-big-table
version: 1.0.0
title: Big table
description: Two decks, for up to twelve players.
extends: official@1.0.0
rules:
  decks: 2
  max-players: 12
