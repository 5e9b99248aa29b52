id: house-seven-zero
version: 1.0.0
title: Seven-zero
description: Mattel's 2008 rules with its Seven-O option, where sevens and zeros move hands.
extends: mattel-2008@1.0.0
rules:
  seven-zero:
    value: true
    source: mattel-2008
    note: The sheet prints this as an option. That a last 7 or 0 simply wins is this project's reading.
