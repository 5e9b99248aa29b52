id: mattel-2001
version: 1.0.0
title: Mattel 2001
description: The rules on Mattel's 2001 instruction sheet, where a missed call costs four cards.
extends: mattel-2008@1.0.0
source: mattel-2001
rules:
  uno-penalty: 4
  first-reverse: dealers-right
  two-player-reverse: skip
  voluntary-draw: may-play
  uno-window: next-player
  partners: {value: false, note: The sheet prints a partners game for four; set partners to true to play it.}
  first-card:
    value: action-applies
    note: The sheet contradicts itself about a Wild as the first card. Keeping the Wild is this project's reading.
