A call with the play counts:
  check: {position: {top: Y2, hands: [2, 4]}, move: {type: play, card: Y5, uno: true}}
  ruling: legal color-match matching
  effects: {uno: {player: 0}, catchable: false}
  after: {uno_called: [0], catchable: []}
  cites: [uno-call]
A silent play leaves the player catchable:
  check: {position: {top: Y2, hands: [2, 4]}, move: Y5}
  ruling: legal color-match matching
  cites: [uno-call]
  effects: {catchable: {player: 0}}
  after: {uno_called: [], catchable: [0]}
A premature call on a play is ignored:
  check: {position: {top: Y2, hands: [3, 4]}, move: {type: play, card: Y5, uno: true}}
  ruling: legal color-match matching
  after: {uno_called: [], catchable: []}
A call just before the play counts:
  check: {position: {top: Y2, hands: [2, 4]}, move: uno}
  ruling: legal uno-called uno-call
  after: {uno_called: [0], turn: 0}
The early call covers the play:
  check: {position: {top: Y2, hands: [2, 4], uno_called: [0]}, move: Y5}
  ruling: legal color-match matching
  after: {uno_called: [0], catchable: []}
A late call beats the catch:
  check: {position: {top: Y2, hands: [4, 1, 3], turn: 2, catchable: [1]}, move: {type: uno, player: 1}}
  ruling: legal uno-called uno-call
  after: {uno_called: [1], catchable: [], turn: 2}
Three cards are too many to call:
  check: {position: {top: Y2, hands: [3, 4]}, move: uno}
  ruling: illegal uno-too-early uno-call
Two cards off turn are too early:
  check: {position: {top: Y2, hands: [3, 2], turn: 0}, move: {type: uno, player: 1}}
  ruling: illegal uno-too-early uno-call
A call lapses on a draw:
  check: {position: {top: Y2, hands: [[B1], 4], uno_called: [0]}, move: {type: draw, drew: [B3]}}
  ruling: legal draw draw
  after: {uno_called: []}
A call lapses on a penalty:
  check: {position: {top: Y+2, pending_draw: 2, hands: [1, 1], uno_called: [0, 1]}, move: draw}
  ruling: legal penalty-draw draw-two
  after: {uno_called: [1]}
A catch costs two and leaves the turn alone:
  check: {position: &missed {top: Y2, hands: [1, 4, 4], turn: 1, catchable: [0]}, move: {type: catch, player: 2, target: 0}}
  ruling: legal caught uno-penalty
  cites: [uno-call, uno-window]
  effects: {draw: {player: 0, count: 2}}
  after: {hands: [3, 4, 4], turn: 1, catchable: []}
In 2001 a catch costs four:
  check: {rulebook: mattel-2001, position: *missed, move: {type: catch, target: 0}}
  ruling: legal caught uno-penalty
  sizes: [5, 4, 4]
A free catch still closes the matter:
  check: {house_rules: {uno-penalty: 0}, position: *missed, move: {type: catch, target: 0}}
  ruling: legal caught uno-penalty
  after: {hands: [1, 4, 4], catchable: []}
A catch leaves a penalty pending:
  check: {position: {top: Y+2, pending_draw: 2, hands: [[B1], 4], turn: 1, catchable: [0]}, move: {type: catch, target: 0, drew: [R1, R2]}}
  ruling: legal caught uno-penalty
  after: {pending_draw: 2, turn: 1, hands.0: [blue-1, red-1, red-2]}
A catch leaves a drawn card in play:
  check: {position: {top: Y2, hands: [1, [B1, Y9]], turn: 1, drawn: Y9, catchable: [0]}, move: {type: catch, target: 0}}
  ruling: legal caught uno-penalty
  after: {drawn: yellow-9, turn: 1}
A catch does not make a fair wild a bluff:
  check: {position: {top: W4, color: red, pending_draw: 4, previous_color: yellow, hands: [[B1], 4], turn: 1, catchable: [0]}, move: {type: catch, target: 0, drew: [Y1, Y2]}}
  ruling: legal caught uno-penalty
  after: {bluff: false}
A catch draws exactly the penalty:
  check: {position: *missed, move: {type: catch, target: 0, drew: [R1]}}
  error: invalid-request
  at: move.drew
Nobody catches themselves:
  check: {position: *missed, move: {type: catch, player: 0, target: 0}}
  ruling: illegal bad-target uno-call
A hand of several cards is not caught:
  check: {position: *missed, move: {type: catch, target: 2}}
  ruling: illegal not-on-one-card uno-call
A player who called is not caught:
  check: {position: {top: Y2, hands: [4, 1], uno_called: [1]}, move: {type: catch, target: 1}}
  ruling: illegal uno-was-called uno-call
A late catch is refused:
  check: {position: {top: Y2, hands: [4, 1], catchable: []}, move: {type: catch, target: 1}}
  ruling: illegal not-catchable uno-window
  cites: [uno-call]
A late catch is refused under Mattel's window:
  check: {rulebook: mattel-2008, position: {top: Y2, hands: [4, 1], catchable: []}, move: {type: catch, target: 1}}
  ruling: illegal not-catchable uno-window
Officially the window outlasts the next play:
  check: {position: *missed, move: Y5}
  ruling: legal color-match matching
  after: {catchable: [0]}
  silent: [uno-window]
Under Mattel the next play closes it:
  check: {rulebook: mattel-2008, position: *missed, move: Y5}
  ruling: legal color-match matching
  after: {catchable: []}
  cites: [uno-window]
Under Mattel a penalty draw closes it:
  check: {rulebook: mattel-2008, position: {top: Y+2, pending_draw: 2, hands: [1, 4, 4], turn: 1, catchable: [0]}, move: draw}
  ruling: legal penalty-draw draw-two
  after: {catchable: []}
Under Mattel a challenge closes it:
  check: {rulebook: mattel-2008, position: {top: W4, color: red, pending_draw: 4, bluff: false, hands: [1, 4, 4], turn: 1, catchable: [0]}, move: challenge}
  ruling: legal challenge-failed challenge
  after: {catchable: []}
Under Mattel a call does not close it:
  check: {rulebook: mattel-2008, position: {top: Y2, hands: [1, 2], turn: 1, catchable: [0]}, move: uno}
  ruling: legal uno-called uno-call
  after: {catchable: [0]}
Being skipped closes nothing:
  check: {position: {top: Y2, hands: [4, 1, 4], catchable: [1]}, move: YS}
  ruling: legal color-match matching
  after: {catchable: [1], turn: 2}
The offender's own challenge closes it:
  check: {position: {top: W4, color: red, pending_draw: 4, bluff: true, hands: [1, 4], catchable: [0]}, move: challenge}
  ruling: legal challenge-upheld challenge
  after: {catchable: [], hands: [1, 8]}
Two seats can be catchable at once:
  check: {position: {top: Y2, hands: [1, 2, 4], turn: 1, catchable: [0]}, move: Y5}
  ruling: legal color-match matching
  after: {catchable: [0, 1]}
A player who is never caught wins:
  check: {position: {top: Y2, hands: [1, 4], catchable: [0]}, move: Y5}
  ruling: legal color-match matching
  after: {winner: 0, round_over: true, catchable: []}
Between two the target of a catch is implied:
  check: {position: {top: Y2, hands: [4, 1], catchable: [1]}, move: {type: catch}}
  ruling: legal caught uno-penalty
  sizes: [4, 3]
Among three a catch needs its target:
  check: {position: *missed, move: {type: catch}}
  error: invalid-request target
  at: move.target
A seat that has just drawn is not on one card:
  check: {position: {top: Y2, players: 2, turn: 1, drawn: Y5}, move: {type: catch, player: 0, target: 1}}
  ruling: illegal not-on-one-card uno-call
A catchable seat holds one card, so it may call:
  check: {position: {top: Y2, players: 3, turn: 0, catchable: [1]}, move: {type: uno, player: 1}}
  ruling: legal uno-called uno-call
A call on a hand of unknown size covers one play:
  check: {position: {top: Y2, players: 2, uno_called: [0]}, move: Y5}
  ruling: legal color-match matching
  after: {uno_called: [], maybe_catchable: null}
The offender's own play closes the window on a hand of unknown size:
  check: {position: {top: Y2, players: 2, catchable: [0]}, move: Y5}
  ruling: legal color-match matching
  cites: [uno-window]
The offender's own draw closes the window:
  check: {position: {top: Y2, hands: [1, 106], catchable: [0]}, move: draw}
  ruling: legal draw draw
  after: {catchable: [], hands: [1, 106]}
The offender's own penalty draw closes the window:
  check: {position: {top: Y+2, pending_draw: 2, hands: [1, 106], catchable: [0]}, move: draw}
  ruling: legal penalty-draw draw-two
  after: {catchable: [], hands: [1, 106]}
The win ends every open catch:
  check: {position: {top: Y2, hands: [1, 1, null], catchable: [1], maybe_catchable: [2]}, move: Y5}
  ruling: legal color-match matching
  after: {catchable: [], maybe_catchable: null}
Under Mattel the next play closes a window that may be open:
  check: {rulebook: mattel-2008, position: {top: Y2, hands: [4, null], maybe_catchable: [1]}, move: Y5}
  ruling: legal color-match matching
  after: {maybe_catchable: null}
A call closes a window that may be open:
  check: {position: {top: Y2, hands: [4, 1], turn: 0, maybe_catchable: [1]}, move: {type: uno, player: 1}}
  ruling: legal uno-called uno-call
  after: {maybe_catchable: null, uno_called: [1]}
