"""The moves open to a seat: every candidate that the judge does not refuse."""

from collections.abc import Iterator

from uno_referee.engine.cards import UNSEEN
from uno_referee.engine.judge import judge
from uno_referee.engine.moves import Move
from uno_referee.engine.position import Position
from uno_referee.engine.rules import Rules
from uno_referee.engine.rulings import Ruling


def open_moves(rules: Rules, position: Position, seat: int) -> Iterator[tuple[Move, Ruling]]:
    for move in _candidates(position, seat):
        ruling = judge(rules, position, move)
        if ruling.verdict != "illegal":
            yield move, ruling


def _candidates(position: Position, seat: int) -> Iterator[Move]:
    drawn = (position.drawn,) if position.drawn and seat == position.turn else ()
    for card in dict.fromkeys(position.hands[seat] or drawn):
        if card is not UNSEEN:
            yield Move("play", seat, card)
    yield Move("name-color", seat)
    yield Move("draw", seat)
    yield Move("pass", seat)
    yield Move("challenge", seat)
    for target in position.seats:
        if position.known_seats is None or target in position.known_seats:
            yield Move("catch", seat, target=target)
    yield Move("uno", seat)
