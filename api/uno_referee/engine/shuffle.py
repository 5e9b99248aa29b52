"""The one shuffle. It uses no library's generator, so a seed means the same in every release."""

from collections.abc import Sequence
from hashlib import sha256
from typing import TypeVar

T = TypeVar("T")


def shuffled(cards: Sequence[T], seed: str, shuffles: int) -> list[T]:
    """Sort the cards by the SHA-256 of `seed:shuffles:index`."""
    order = sorted(range(len(cards)), key=lambda index: sha256(f"{seed}:{shuffles}:{index}".encode()).digest())
    return [cards[index] for index in order]
