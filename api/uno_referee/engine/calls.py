"""Calling UNO, and catching a player who did not."""

from uno_referee.engine import piles
from uno_referee.engine.errors import Contradiction
from uno_referee.engine.facts import Facts
from uno_referee.engine.moves import Move
from uno_referee.engine.position import NOBODY
from uno_referee.engine.rulings import Decision, Effect, Reason, refuse
from uno_referee.engine.table import Table


def call_uno(facts: Facts, seat: int, move: Move) -> Decision:
    if not (facts.holds_exactly(seat, 1) or (seat == facts.position.turn and facts.holds_exactly(seat, 2))):
        return refuse(Reason.UNO_TOO_EARLY, "uno-call")
    return Decision("legal", Reason.UNO_CALLED, ("uno-call",), lambda table: _make_safe(table, seat))


def catch(facts: Facts, seat: int, move: Move) -> Decision:
    position = facts.position
    target = position.after(seat) if move.target is None and position.two_players else move.target
    if target is None:
        raise Contradiction("A catch needs a `target`: the seat that did not call UNO.", "target")
    if target == seat:
        return refuse(Reason.BAD_TARGET, "uno-call")
    if target in position.out:
        return refuse(Reason.BAD_TARGET, "leaving", "uno-call")
    hand = position.hands[target]
    if (hand is not None and len(hand) != 1) or (position.drawn and target == position.turn):
        return refuse(Reason.NOT_ON_ONE_CARD, "uno-call", "uno-window")
    if target in position.uno_called:
        return refuse(Reason.UNO_WAS_CALLED, "uno-call", "uno-window")
    if position.catchable is None or target in position.maybe_catchable:
        catchable = facts.ask("catchable")
    else:
        catchable = target in position.catchable
    if not catchable:
        return refuse(Reason.NOT_CATCHABLE, "uno-window", "uno-call")

    def apply(table: Table) -> None:
        table.forget_call(target)
        piles.take(table, target, facts.rules.uno_penalty, move.drew)

    return Decision("legal", Reason.CAUGHT, ("uno-penalty", "uno-call", "uno-window"), apply)


def after_play(table: Table, player: int, move: Move, changed: list[int]) -> None:
    """Settle who is safe and who can be caught, among the seats whose hands a play has changed."""
    called_before = player in table.now.uno_called
    for seat in changed:
        table.forget_call(seat)
        hand = table.now.hands[seat]
        if hand is not None and len(hand) != 1:
            continue
        if seat == player and (move.uno or called_before):
            # With the size unknown, an earlier call covers this play but is not carried to the next.
            if hand or move.uno:
                _make_safe(table, seat)
        elif hand is None:
            table.change(maybe_catchable=table.now.maybe_catchable | {seat})
        else:
            table.change(catchable=(table.now.catchable or NOBODY) | {seat})
            table.note(Effect("catchable", seat), "uno-call")


def _make_safe(table: Table, seat: int) -> None:
    table.forget_call(seat)
    table.change(uno_called=table.now.uno_called | {seat})
    table.note(Effect("uno", seat), "uno-call")
