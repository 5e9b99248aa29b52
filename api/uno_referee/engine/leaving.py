"""Seats that go out of a round without winning it: by leaving, or under the mercy rule."""

from uno_referee.engine.facts import Facts
from uno_referee.engine.moves import Move
from uno_referee.engine.position import NOBODY, UNNAMED
from uno_referee.engine.rulings import Decision, Effect, Reason
from uno_referee.engine.table import Table


def leave(facts: Facts, seat: int, move: Move) -> Decision:
    def apply(table: Table) -> None:
        table.note(Effect("leave", seat))
        if facts.rules.mercy is not None:
            table.change(left=table.now.left | {seat})
        _put_out(table, seat)

    return Decision("legal", Reason.LEFT, ("leaving",), apply)


def apply_mercy(table: Table, seat: int, at_least: int | None, counted: bool) -> None:
    """Knock out a seat that has just drawn, if it holds too many. A hand of unknown size is taken to be smaller."""
    mercy = table.rules.mercy
    if mercy is None:
        return
    if at_least is not None and at_least >= mercy:
        table.note(Effect("knock-out", seat, at_least if counted else None), "mercy")
        _put_out(table, seat)
    elif not counted:
        table.undetermined = True  # a long enough draw would have knocked the seat out


def _put_out(table: Table, seat: int) -> None:
    before = table.now
    hand = before.hands[seat] or ()
    table.forget_call(seat)
    table.set_hand(seat, ())
    table.change(out=before.out | {seat})
    if before.discards is not None:
        table.change(discards=hand + before.discards, set_aside=before.set_aside + len(hand))

    seats = table.now.seats
    if len(seats) == 1:
        table.clear_penalty()
        table.change(turn=seats[0], drawn=None, drew_by_choice=None, after_naming="play")
        table.change(color=None if before.color == UNNAMED else before.color)
        if before.winner is None:
            table.change(winner=seats[0], catchable=NOBODY, maybe_catchable=NOBODY)
            table.note(Effect("win", seats[0]))
    elif seat == before.turn:
        table.clear_penalty()
        table.change(after_naming="play")
        table.give_turn(before.after(seat))
        if before.color == UNNAMED:
            table.note(Effect("name-color", table.now.turn))
    elif before.top.action.restricted and before.may_owe and seat == before.last_player:
        table.change(played_by=seat)
