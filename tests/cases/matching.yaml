The color in force matches:
  check: {position: {top: G3, hands: [[G8, Y1, B2], 4, 5]}, move: G8}
  ruling: legal color-match matching
  effects: {turn: {player: 1}}
  after: {top: green-8, color: green, turn: 1, hands: [[yellow-1, blue-2], 4, 5]}
The number matches and changes the color:
  check: {position: {top: G3, hands: [4, 4, 4], turn: 2}, move: Y3}
  ruling: legal number-match matching
  after: {color: yellow, turn: 0, hands: [4, 4, 3]}
The symbol matches:
  check: {position: {top: GS}, move: YS}
  ruling: legal symbol-match matching
  after: null
Neither color nor number:
  check: {position: {top: G3, players: 3}, move: Y4}
  ruling: illegal no-match matching
  then: {allowed: false, effects: [], position: null}
A 2 is no Draw Two:
  check: {position: {top: G+2, pending_draw: 0}, move: Y2}
  ruling: illegal no-match matching
A Draw Two is no 2:
  check: {position: {top: G2}, move: Y+2}
  ruling: illegal no-match matching
A Skip is no Reverse:
  check: {position: {top: GR}, move: YS}
  ruling: illegal no-match matching
A Wild may name the current color:
  check: {position: {top: G3, hands: [[W, G1, G2], 3]}, move: {type: play, card: W, color: green}}
  ruling: legal wild wild
  effects: {color: {color: green}}
  after: {top: wild, color: green, turn: 1}
A Wild without a color needs one:
  check: {position: {top: G3, hands: [3, 3]}, move: W}
  ruling: legal wild wild
  then: {needs: [color], position: null, allowed: true}
A color word on a wild names the color:
  check: {position: {top: yellow wild, hands: [3, 3]}, move: blue wild}
  ruling: legal wild wild
  after: {color: blue}
An initial on a wild names nothing:
  check: {position: {top: G3, hands: [3, 3]}, move: r-wild}
  ruling: legal wild wild
  then: {needs: [color]}
The named color is followed:
  check: {position: {top: W, color: blue}, move: B9}
  ruling: legal color-match matching
Another color does not go on a Wild:
  check: {position: {top: W, color: blue}, move: G9}
  ruling: illegal no-match matching
  cites: [wild]
A card missing from a known hand:
  check: {position: {top: G3, hand: [G4, G5]}, move: G6}
  ruling: illegal card-not-held matching
An unseen card is taken to be the one played:
  check: {position: {top: G3, hands: [[Y1, "?", "?"], 3]}, move: G6}
  ruling: legal color-match matching
  after: {hands.0: [yellow-1, "?"]}
One of a pair leaves the hand:
  check: {position: {top: G3, hands: [[G6, G6, Y1], 3]}, move: G6}
  ruling: legal color-match matching
  after: {hands.0: [green-6, yellow-1]}
Nobody plays out of turn:
  check: {position: {top: G3, players: 3, turn: 0}, move: {type: play, card: G6, player: 2}}
  ruling: illegal not-your-turn turn-order
Nobody draws out of turn:
  check: {position: {top: G3, players: 3, turn: 0}, move: {type: draw, player: 1}}
  ruling: illegal not-your-turn turn-order
Without a turn, the mover is on turn:
  check: {position: {top: G3, players: [Ada, Ben, Cy]}, move: {type: play, card: G6, player: Ben}}
  ruling: legal color-match matching
  after: {turn: 2}
Counterclockwise wraps past seat 0:
  check: {position: {top: G3, players: 4, direction: counterclockwise}, move: G6}
  ruling: legal color-match matching
  after: {turn: 3}
A Skip passes over one seat:
  check: {position: {top: G3, players: 4, turn: 1, direction: counterclockwise}, move: GS}
  ruling: legal color-match matching
  cites: [skip]
  effects: {skip: {player: 0}, turn: {player: 3}}
A Skip between two plays again:
  check: {position: {top: G3, players: 2}, move: GS}
  ruling: legal color-match matching
  after: {turn: 0}
A Skip at an unknown table skips an unknown seat:
  check: {position: {top: G3}, move: GS}
  ruling: legal color-match matching
  effects: {skip: {player: null}}
A Reverse turns play around:
  check: {position: {top: G3, players: 3, turn: 1}, move: GR}
  ruling: legal color-match matching
  cites: [reverse]
  effects: {reverse: {direction: counterclockwise}, skip: false, turn: {player: 0}}
A second Reverse turns it back:
  check: {position: {top: YR, players: 3, turn: 1, direction: counterclockwise}, move: GR}
  ruling: legal symbol-match matching
  after: {direction: clockwise, turn: 2}
A Reverse between two plays again:
  check: {position: {top: G3, players: 2}, move: GR}
  ruling: legal color-match matching
  cites: [two-player-reverse]
  after: {turn: 0, direction: counterclockwise}
A Reverse between two may have no effect:
  check: {house_rules: {two-player-reverse: no-effect}, position: {top: G3, players: 2}, move: GR}
  ruling: legal color-match matching
  cites: [two-player-reverse]
  after: {turn: 1}
A Draw Two is pending on the next seat:
  check: {position: {top: G3, hands: [4, 4, 4]}, move: G+2}
  ruling: legal color-match matching
  cites: [draw-two]
  effects: {owe: {player: 1, count: 2}}
  after: {turn: 1, pending_draw: 2, hands: [3, 4, 4]}
A Draw Two on a paid one is a plain match and costs two:
  check: {position: {top: Y+2, pending_draw: 0, players: 3}, move: G+2}
  ruling: legal symbol-match matching
  after: {pending_draw: 2}
A pair is not played together:
  check: {position: {top: G3}, move: {type: play, card: G6, also: [Y6]}}
  ruling: illegal one-card-only multiple-cards
Three of a number go down with the last on top:
  check: {house_rules: &sets {multiple-cards: same-number}, position: {top: G3, hands: [6, 3]}, move: {type: play, card: G6, also: [Y6, B6]}}
  ruling: legal color-match multiple-cards
  cites: [matching]
  after: {top: blue-6, color: blue, hands: [3, 3], turn: 1}
The first of a set must match:
  check: {house_rules: *sets, position: {top: G3}, move: {type: play, card: Y6, also: [G6]}}
  ruling: illegal no-match matching
A set has one number:
  check: {house_rules: *sets, position: {top: G3}, move: {type: play, card: G6, also: [Y6, G7]}}
  ruling: illegal not-same-number multiple-cards
Skips are no set:
  check: {house_rules: *sets, position: {top: G3}, move: {type: play, card: GS, also: [YS]}}
  ruling: illegal not-same-number multiple-cards
Every card of a set is held:
  check: {house_rules: *sets, position: {top: G3, hand: [G6, Y6, B1]}, move: {type: play, card: G6, also: [Y6, Y6]}}
  ruling: illegal card-not-held matching
A set is no bigger than a counted hand:
  check: {house_rules: *sets, position: {top: G3, hands: [2, 3]}, move: {type: play, card: G6, also: [Y6, B6]}}
  ruling: illegal card-not-held matching
No set after a draw:
  check: {house_rules: *sets, position: {top: G3, hand: [Y6, G6], drawn: G6}, move: {type: play, card: G6, also: [Y6]}}
  ruling: illegal multiple-not-now multiple-cards
No set out of turn:
  check: {rulebook: house-party, position: {top: G6, players: 3, turn: 0}, move: {type: play, card: G6, also: [Y6], player: 2}}
  ruling: illegal multiple-not-now multiple-cards
No set against a penalty:
  check: {house_rules: *sets, position: {top: G+2, pending_draw: 2}, move: {type: play, card: G6, also: [Y6]}}
  ruling: illegal multiple-not-now multiple-cards
A set can go out:
  check: {house_rules: *sets, position: {top: G3, hands: [[G6, Y6], [B9]]}, move: {type: play, card: G6, also: [Y6]}}
  ruling: legal color-match multiple-cards
  then: {position.winner: 0, score.points: 9}
A set that leaves one card needs a call:
  check: {house_rules: *sets, position: {top: G3, hands: [3, 4]}, move: {type: play, card: G6, also: [Y6]}}
  ruling: legal color-match multiple-cards
  after: {catchable: [0]}
A set is discarded in order:
  check: {house_rules: *sets, position: {top: G3, hands: [5, 4], discards: [R1]}, move: {type: play, card: G6, also: [Y6, B6]}}
  ruling: legal color-match multiple-cards
  after: {discards: [red-1, green-3, green-6, yellow-6]}
The missing card of several is named:
  check: {rulebook: house-party, position: {top: R5, hand: [R1, B2, B3]}, move: {card: R1, also: [R1]}}
  ruling: illegal card-not-held matching
  then:
    explanation: The player does not hold another Red 1. The player must play a red card, a 5 or a wild, or draw.
Waiting for a color is no matter of jumping in where that is off:
  check: {position: {top: wild, color: unnamed, players: 3, turn: 0}, move: {player: 1, card: R1}}
  ruling: illegal color-unnamed wild
  silent: [jump-in]
