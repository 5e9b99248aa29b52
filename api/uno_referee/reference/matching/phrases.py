"""Splitting text into words, and finding known phrases among them."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Self

Phrase = tuple[str, ...]

_APOSTROPHES = re.compile("['`\u2018\u2019\u02bc\u0300-\u036f]")  # With the accents that NFKD splits off.
_TRAILING_PLUS = re.compile(r"(?<![\w+])([24])\+(?!\s*\d| (?:player|people))")
_PLUS = re.compile(r"\+(?=\s?(?:\d|two|four|card))")
_GLUED_NUMBER = re.compile(r"(?<=[a-z]{3})(?<!some)(?<!sum)(?<!any)(?<!every)(?<!esp)(?=\d\d?s?\b)")
_WORD = re.compile(r"[^\W_]+")
_SUFFIX = re.compile(r"(?<=\w{3})(?:ing|ed|(?<![su])s)$")
_ENDING = re.compile(r"(?<=\w{3})e$|(?<=\w([bdgmnpt]))\1$")


def split(text: str) -> list[str]:
    """Lower-case words, without accents or punctuation. "+2", "2+" and "plus2" all become "plus", "2"."""
    text = _APOSTROPHES.sub("", unicodedata.normalize("NFKD", text).casefold())
    text = _PLUS.sub(" plus ", _TRAILING_PLUS.sub(r"+\1", text))
    return _WORD.findall(_GLUED_NUMBER.sub(" ", text))


@lru_cache(maxsize=4096)
def stem(word: str) -> str:
    """The part that the inflections of a word share. It need not be a word itself."""
    if word == "skipped":  # Being skipped is what several cards do; it does not name the Skip.
        return word
    return _ENDING.sub("", _SUFFIX.sub("", word))


class PhraseTable:
    """Phrases, each with the labels that it was listed under."""

    def __init__(self, entries: Iterable[tuple[Phrase, str]]) -> None:
        self._labels: dict[Phrase, list[str]] = {}
        self._prefixes: set[Phrase] = set()
        for phrase, label in entries:
            self._labels.setdefault(phrase, []).append(label)
            self._prefixes.update(phrase[:end] for end in range(1, len(phrase) + 1))

    @classmethod
    def of(cls, groups: Mapping[str, Iterable[Phrase]]) -> Self:
        return cls((phrase, label) for label, phrases in groups.items() for phrase in phrases)

    def longest_at(self, words: Sequence[str], start: int) -> tuple[int, str | None]:
        """Where the longest phrase from `start` ends, and its label; without one, the end of that word and None."""
        end, label = start + 1, None
        for stop, found in self._starting_at(words, start):
            end, label = stop, found[0]
        return end, label

    def _starting_at(self, words: Sequence[str], start: int) -> Iterator[tuple[int, list[str]]]:
        phrase: Phrase = ()
        for end in range(start, len(words)):
            phrase += (words[end],)
            if phrase not in self._prefixes:
                return
            if phrase in self._labels:
                yield end + 1, self._labels[phrase]

    def labels(self, words: Sequence[str]) -> set[str]:
        """The labels of every phrase in `words`, overlapping ones too."""
        starts = [start for start, word in enumerate(words) if (word,) in self._prefixes]
        return {label for start in starts for _, found in self._starting_at(words, start) for label in found}

    def segments(self, words: Sequence[str]) -> Iterator[tuple[int, str | None]]:
        """Cut `words` into the longest phrases: where each starts, and its label, or None for a word in no phrase."""
        start = 0
        while start < len(words):
            end, label = self.longest_at(words, start) if (words[start],) in self._prefixes else (start + 1, None)
            yield start, label
            start = end
