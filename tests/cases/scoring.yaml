Numbers count at face value, actions 20 and wilds 50:
  score_hand: {cards: [R0, G9, BS, YR, R+2, W, W4]}
  cites: [card-points]
  then: {points: 169, cards.1: {card: green-9, points: 9}}
An empty hand is worth nothing:
  score_hand: {cards: []}
  cites: [card-points]
  then: {points: 0}
An unseen card has no value:
  score_hand: {cards: [R1, "?"]}
  error: invalid-request
  at: cards.1
The winner collects every other hand:
  score_round: {hands: &three [[R5, W], [], [BS]]}
  cites: [scoring, card-points]
  then: {winner: 1, points: 75, awarded: [0, 75, 0], hands.0.points: 55}
Under lowest-total everyone scores their own:
  score_round: {house_rules: &lowest {scoring: lowest-total}, hands: *three}
  cites: [scoring]
  then: {winner: 1, points: 75, awarded: [55, 0, 20]}
Under round-wins points are still counted:
  score_round: {rulebook: house-quick, hands: *three}
  cites: [scoring]
  then: {awarded: [0, 75, 0]}
A final draw card is cited:
  score_round: {hands: *three, last_card: G+2}
  cites: [last-card-draw]
  then: {points: 75}
Partners share the opponents' cards:
  score_round: {house_rules: &pairs {partners: true}, hands: &four [[R5], [W], [BS], []]}
  cites: [partners]
  then: {winner: 3, points: 25, awarded: [0, 25, 0, 25], hands.1.points: 0}
Without partners the seat opposite counts:
  score_round: {hands: *four}
  cites: [scoring]
  then: {awarded: [0, 0, 0, 75]}
  silent: [partners]
Losing partners each take both hands under lowest-total:
  score_round: {house_rules: {partners: true, scoring: lowest-total}, hands: *four}
  cites: [partners, scoring]
  then: {awarded: [25, 0, 25, 0]}
Partners are four:
  score_round: {house_rules: *pairs, hands: *three}
  error: impossible-position
  at: hands
A seat that left scores nothing:
  score_round: {hands: [[], [], [BS]], out: [0]}
  cites: [leaving]
  then: {winner: 1, points: 20}
The last seat left wins with cards in hand:
  score_round: {hands: [[], [R5]], out: [0]}
  cites: [leaving]
  then: {winner: 1, points: 0}
A round has a winner:
  score_round: {hands: [[R1], [R2]]}
  error: impossible-position None
  at: hands
A round has one winner:
  score_round: {hands: [[], [], [R2]]}
  error: impossible-position More than one
  at: hands
Scored hands fit in the deck:
  score_round: {hands: [[], [R0], [R0]]}
  error: impossible-position
  at: hands
One short of the target is not over:
  score_match: {players: 2, rounds: [{winner: 0, points: 300}, {winner: 1, points: 40}, {winner: 0, points: 199}]}
  cites: [scoring, target-score]
  then: {totals: [499, 40], round_wins: [2, 1], over: false, winners: [], points_to_go: 1, running_totals.1: [300, 40]}
  silent: [round-limit]
The target itself wins:
  score_match: {players: [Ada, Ben], rounds: [{winner: Ben, points: 450}, {hands: [[W], []]}]}
  cites: [target-score]
  then: {totals: [0, 500], over: true, winners: [1]}
A shorter target:
  score_match: {house_rules: {target-score: 200}, players: 3, rounds: [{winner: 2, points: [150, 60, 0]}]}
  cites: [target-score]
  then: {totals: [0, 0, 210], winners: [2]}
No round follows the end:
  score_match: {players: 2, rounds: [{winner: 0, points: 500}, {winner: 1, points: 1}]}
  error: invalid-request no round 2
  at: rounds.1
A match without rounds has not begun:
  score_match: {players: 2, rounds: []}
  cites: [scoring]
  then: {totals: [0, 0], over: false, winners: [], leaders: []}
At the round limit the highest total wins:
  score_match: {house_rules: &limit {round-limit: 3}, players: 2, rounds: [{winner: 0, points: 5}, {winner: 0, points: 5}, {winner: 1, points: 11}]}
  cites: [round-limit]
  then: {over: true, winners: [1], rounds_to_go: 0}
The target ends a match before its limit:
  score_match: {house_rules: *limit, players: 2, rounds: [{winner: 0, points: 510}]}
  cites: [target-score]
  then: {over: true, winners: [0]}
A tie at the limit is shared:
  score_match: {house_rules: {round-limit: 2}, players: 3, rounds: [{winner: 0, points: 30}, {winner: 2, points: 30}]}
  cites: [round-limit]
  then: {winners: [0, 2]}
When anyone reaches the target the lowest wins:
  score_match: {house_rules: *lowest, players: 3, rounds: [{winner: 0, points: [0, 499, 10]}, {winner: 2, points: [20, 1, 0]}]}
  cites: [scoring, target-score]
  then: {totals: [20, 500, 10], winners: [2]}
At the limit the lowest wins:
  score_match: {house_rules: {scoring: lowest-total, round-limit: 1}, players: 3, rounds: [{hands: [[R0], [], [R9]]}]}
  cites: [round-limit]
  then: {winners: [0, 1]}
Lowest-total needs points per seat:
  score_match: {house_rules: *lowest, players: 3, rounds: [{winner: 0, points: 40}]}
  error: invalid-request
  at: rounds.0.points
A round's winner holds no points:
  score_match: {players: 2, rounds: [{winner: 0, points: [5, 40]}]}
  error: invalid-request
  at: rounds.0.points.0
Under round-wins the target ends nothing:
  score_match: {rulebook: house-quick, players: 2, rounds: [{winner: 0, points: 900}]}
  cites: [scoring, round-limit]
  then: {over: false, rounds_to_go: 4, points_to_go: null}
Under round-wins an unbeatable lead plays on:
  score_match: {rulebook: house-quick, players: 2, rounds: [&first {winner: 0, points: 1}, *first, *first, *first]}
  cites: [round-limit]
  then: {over: false, leaders: [0]}
Under round-wins points decide nothing:
  score_match: {rulebook: house-quick, players: 3, rounds: [*first, *first, {winner: 1, points: 9}, {winner: 1, points: 9}, {winner: 2, points: 600}]}
  cites: [scoring]
  then: {winners: [0, 1], totals: [2, 18, 600]}
Partners win the match together:
  score_match: {house_rules: *pairs, players: 4, rounds: [{winner: 0, points: 300}, {winner: 2, points: [99, 150, 0, 50]}]}
  cites: [partners]
  then: {totals: [500, 0, 500, 0], winners: [0, 2]}
Partners pool their rounds won:
  score_match: {house_rules: {partners: true, scoring: round-wins, round-limit: 3}, players: 4, rounds: [*first, {winner: 2, points: 1}, {winner: 1, points: 90}]}
  cites: [partners]
  then: {winners: [0, 2]}
Round-wins needs a limit:
  score_match: {house_rules: {scoring: round-wins}, players: 2, rounds: []}
  error: invalid-request round-limit
  at: house_rules.scoring
