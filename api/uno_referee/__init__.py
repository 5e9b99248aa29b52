"""A rules referee for UNO. These names are the whole public Python interface."""

from uno_referee.catalog.documents import FileError
from uno_referee.contract.answers import Position, Ruling
from uno_referee.engine.errors import BadInput
from uno_referee.referee import Referee

__all__ = ["BadInput", "FileError", "Position", "Referee", "Ruling"]
