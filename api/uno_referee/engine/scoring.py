"""What a round is worth, and who wins the match."""

from collections.abc import Sequence
from typing import NamedTuple

from uno_referee.engine.cards import UNSEEN
from uno_referee.engine.errors import BadInput, Impossible
from uno_referee.engine.position import NOBODY, Cards, Position
from uno_referee.engine.rules import Rules

KNOCK_OUT_POINTS = 250


class RoundScore(NamedTuple):
    winner: int
    points: int  # what the losers held
    awarded: tuple[int, ...]
    hands: tuple[Cards, ...] = ()
    held: tuple[int, ...] = ()  # what each seat's hand counts for
    knocked_out: frozenset[int] = NOBODY


class Standings(NamedTuple):
    totals: tuple[int, ...]
    round_wins: tuple[int, ...]
    running: tuple[tuple[int, ...], ...]  # the totals after each round
    leaders: tuple[int, ...]
    over: bool


def points_in(cards: Cards) -> int:
    return sum(card.points for card in cards)


def side_of(rules: Rules, seat: int) -> tuple[int, ...]:
    """The seat, with its partner if it has one."""
    return (seat % 2, seat % 2 + 2) if rules.partners else (seat,)


def score_position(rules: Rules, position: Position) -> RoundScore | None:
    """The score of a finished round, if every hand is known."""
    hands = [hand for hand in position.hands if hand is not None and UNSEEN not in hand]
    if not position.round_over or len(hands) < len(position.hands):
        return None
    return score_hands(rules, hands, position.out, position.left)


def score_hands(rules: Rules, hands: Sequence[Cards], out: frozenset[int], left: frozenset[int]) -> RoundScore:
    seats = [seat for seat in range(len(hands)) if seat not in out]
    winners = seats if len(seats) == 1 else [seat for seat in seats if not hands[seat]]
    if len(winners) != 1:
        found = "More than one is" if winners else "None is"
        raise Impossible(f"A round ends with exactly one empty hand, the winner's. {found} empty here.", "hands")
    knocked_out = NOBODY if rules.mercy is None else out - left
    held = [
        KNOCK_OUT_POINTS * (seat in knocked_out) if seat in out else points_in(hand) for seat, hand in enumerate(hands)
    ]
    return score_points(rules, winners[0], held)._replace(hands=tuple(hands), knocked_out=knocked_out)


def score_points(rules: Rules, winner: int, held: Sequence[int]) -> RoundScore:
    """Score a round from the points left in each hand."""
    winning = side_of(rules, winner)
    counted = tuple(0 if seat in winning else points for seat, points in enumerate(held))
    if rules.scoring != "lowest-total":
        return score_sum(rules, winner, sum(counted), len(held))._replace(held=counted)
    awarded = tuple(sum(counted[mate] for mate in side_of(rules, seat)) for seat in range(len(held)))
    return RoundScore(winner, sum(counted), awarded, held=counted)


def score_sum(rules: Rules, winner: int, points: int, players: int) -> RoundScore:
    """Score a round from the points left in all the losers' hands together."""
    if rules.scoring == "lowest-total":
        raise BadInput("Under lowest-total everyone scores their own hand: give one number per seat.", "points")
    winning = side_of(rules, winner)
    return RoundScore(winner, points, tuple(points * (seat in winning) for seat in range(players)))


def standings(rules: Rules, players: int, rounds: Sequence[RoundScore]) -> Standings:
    totals = wins = (0,) * players
    running: list[tuple[int, ...]] = []
    over = False
    for index, score in enumerate(rounds):
        if over:
            raise RoundAfterEnd(f"The match ended with round {index}, so there is no round {index + 1}.", index)
        winning = side_of(rules, score.winner)
        totals = tuple(total + points for total, points in zip(totals, score.awarded, strict=True))
        wins = tuple(count + (seat in winning) for seat, count in enumerate(wins))
        running.append(totals)
        reached = rules.scoring != "round-wins" and max(totals) >= rules.target_score
        over = reached or index + 1 == rules.round_limit
    measure = wins if rules.scoring == "round-wins" else totals
    best = min(measure) if rules.scoring == "lowest-total" else max(measure)
    leaders = tuple(seat for seat in range(players) if measure[seat] == best) if rounds else ()
    return Standings(totals, wins, tuple(running), leaders, over)


class RoundAfterEnd(BadInput):
    """A round that follows the end of its match."""
