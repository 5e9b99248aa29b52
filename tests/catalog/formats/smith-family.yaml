# Every field of the first rulebook file format. Later releases must read this file as it is.
id: smith-family
version: 1.10.0
title: Sunday at the Smiths'
description: What we have always played.
extends: official@1.0.0
source: The lid of the box
rules:
  stacking: same-type
  jump-in: true
  round-limit: null
  target-score: {value: 300, note: Short enough to finish before dinner.}
  uno-penalty: {value: 4, source: mattel-2001}
  matching: {source: A library book, authority: published}
