"""Turns a question as it was typed into standard words."""

from collections import Counter
from collections.abc import Iterable

from rapidfuzz import process
from rapidfuzz.distance import OSA

from uno_referee.reference.matching.phrases import PhraseTable, split, stem
from uno_referee.reference.matching.sources import Groups, Vocabulary

# A question of pure noise would otherwise cost a dictionary search for every word.
MAX_CORRECTIONS = 12
LONGEST_WORD = 24


class Speller:
    """Corrects a word to the commonest known one within an edit, or within two for a long word."""

    def __init__(self, counts: Counter[str]) -> None:
        self._counts = counts
        self._stems = {stem(word) for word in counts}
        self._by_length: dict[int, list[str]] = {}
        for word in sorted(counts):
            if word.isalpha():
                self._by_length.setdefault(len(word), []).append(word)

    def fix(self, words: Iterable[str]) -> list[str]:
        fixed: list[str] = []
        budget = MAX_CORRECTIONS
        for word in words:
            if word in self._counts or not word.isalpha() or len(word) < 3 or stem(word) in self._stems or not budget:
                fixed.append(word)
            else:
                budget -= 1
                fixed += self._nearest(word) or self._unglued(word) or [word]
        return fixed

    def _nearest(self, word: str) -> list[str]:
        edits = 2 if len(word) >= 8 else 1
        ranked = [
            (distance, -self._counts[known], known)
            for length in range(len(word) - edits, len(word) + edits + 1)
            for known, distance, _ in process.extract(
                word, self._by_length.get(length, []), scorer=OSA.distance, score_cutoff=edits, limit=None
            )
            if _could_be_typo(word, known)
        ]
        return [min(ranked)[2]] if ranked else []

    def _unglued(self, word: str) -> list[str]:
        """Two common words typed without the space."""
        for cut in range(2, len(word) - 1):
            if min(self._counts[word[:cut]], self._counts[word[cut:]]) >= 10:
                return [word[:cut], word[cut:]]
        return []


def _could_be_typo(word: str, known: str) -> bool:
    if sorted(word) == sorted(known):
        return True
    # Most short words are one letter from another, and people seldom miss the first letter.
    if len(word) == 3:
        return len(known) == 4 and word[0] == known[0]
    return word[0] == known[0] or len(word) >= 6


class Normaliser:
    def __init__(self, vocabulary: Vocabulary, examples: Iterable[list[str]]) -> None:
        counts = Counter(word for words in examples for word in words)
        counts.update(vocabulary.all_words())
        self._speller = Speller(counts)
        self._spellings = _table(vocabulary.spellings)
        self._cards = _table(vocabulary.cards)
        self._subjects = vocabulary.grammar["subjects"]
        self._drawing_verbs = vocabulary.grammar["drawing-verbs"]

    def words(self, question: str) -> list[str]:
        return self.standardise(self._speller.fix(word[:LONGEST_WORD] for word in split(question)))

    def standardise(self, words: list[str]) -> list[str]:
        """Give correctly typed words their one spelling, and cards their ids."""
        words = [part for at, label in self._spellings.segments(words) for part in (label or words[at]).split()]
        segments = list(self._cards.segments(words))
        ends = [*(start for start, _ in segments[1:]), len(words)]
        result: list[str] = []
        for (start, card), end in zip(segments, ends, strict=False):
            if card is None or self._is_verb(words, start):
                result += words[start:end]
            else:
                result.append(card)
        return result

    def _is_verb(self, words: list[str], at: int) -> bool:
        """In "do I have to draw 2" nobody has named a card."""
        return at > 0 and words[at] in self._drawing_verbs and words[at - 1] in self._subjects


def _table(groups: Groups) -> PhraseTable:
    return PhraseTable((phrase, label) for label, phrases in groups.items() for phrase in phrases)
