"""Maps a typed question to an FAQ topic, or declines. What it knows is in `rulebooks/faq`."""

from uno_referee.reference.matching.matcher import Match, Matcher
from uno_referee.reference.matching.order import Pair

__all__ = ["Match", "Matcher", "Pair"]
