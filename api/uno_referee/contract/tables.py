"""Moved: import these from their own modules."""

from uno_referee.contract.fields import Fields
from uno_referee.contract.moves import build_move
from uno_referee.contract.positions import build_position, seat_players
from uno_referee.contract.seating import Seating

__all__ = ["Fields", "Seating", "build_move", "build_position", "seat_players"]
