deck: swap-hands
title: The 112-card deck with Swap Hands
text: >-
  The deck has 112 cards. Red, yellow, green and blue each have one 0, two each of 1 to 9, two Skips, two Reverses
  and two Draw Twos. There are also four Wilds, four Wild Draw Fours, one Wild Swap Hands and three Wild
  Customizable cards.
extends: classic
wilds:
  wild-swap-hands: {copies: 1, points: 40, effects: [swap-hands], aliases: [swap, wild swap]}
  wild-customizable:
    copies: 3
    points: 40
    aliases: [blank, wild blank, custom, wild custom, customisable, wild customisable]
    text: >-
      A Wild Customizable card goes on any card, and its player names the color. Any rule written on it is for the
      table to apply; the referee treats it as a plain Wild.
