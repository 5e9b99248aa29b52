"""Round and match scores."""

from tests.model.cards import points

KNOCKOUT = 250


def score_round(rules, hands, out=(), knocked_out=None):
    """Return `winner`, `points` and `awarded` for the hands as they lie at the end.

    `out` does not say who left and who was knocked out. Unless `knocked_out` does, under `mercy` they all were.
    """
    if knocked_out is None:
        knocked_out = out if rules["mercy"] else ()
    seats = [seat for seat in range(len(hands)) if seat not in out]
    # The last seat at the table wins with cards in hand.
    (winner,) = seats if len(seats) == 1 else [seat for seat in seats if not hands[seat]]
    held = [KNOCKOUT if seat in knocked_out else sum(map(points, hand)) for seat, hand in enumerate(hands)]
    return award(rules, len(hands), winner, held)


def score_match(rules, players, rounds):
    """Return `totals`, `round_wins`, `over` and `winners`. A round is `{hands, out?}` or `{winner, points}`."""
    if rules["scoring"] == "round-wins" and not rules["round-limit"]:
        raise ValueError("round-wins needs a round limit")
    totals, wins, over = [0] * players, [0] * players, False
    for number, played in enumerate(rounds, 1):
        if over:
            raise ValueError(f"round {number} comes after the end of the match")
        if "hands" in played:
            score = score_round(rules, played["hands"], played.get("out", ()))
        else:
            score = award(rules, players, played["winner"], played["points"])
        totals = [total + gain for total, gain in zip(totals, score["awarded"], strict=True)]
        for seat in side(rules, score["winner"]):
            wins[seat] += 1
        reached = rules["scoring"] != "round-wins" and max(totals) >= rules["target-score"]
        over = reached or number == rules["round-limit"]

    standing = wins if rules["scoring"] == "round-wins" else totals
    best = min(standing) if rules["scoring"] == "lowest-total" else max(standing)
    winners = [seat for seat in range(players) if over and standing[seat] == best]
    return {"totals": totals, "round_wins": wins, "over": over, "winners": winners}


def award(rules, players, winner, held):
    """Share out `held`, the points left in hands: a list per seat, or the losers' sum."""
    if rules["partners"] and players != 4:
        raise ValueError("partners needs four players")
    winning = side(rules, winner)
    per_seat = isinstance(held, list)
    total = sum(held[seat] for seat in range(players) if seat not in winning) if per_seat else held
    if rules["scoring"] != "lowest-total":
        awarded = [total if seat in winning else 0 for seat in range(players)]
    elif per_seat:
        awarded = [0 if seat in winning else sum(held[s] for s in side(rules, seat)) for seat in range(players)]
    else:
        raise ValueError("lowest-total needs the points per seat")
    return {"winner": winner, "points": total, "awarded": awarded}


def side(rules, seat):
    return (seat, (seat + 2) % 4) if rules["partners"] else (seat,)
