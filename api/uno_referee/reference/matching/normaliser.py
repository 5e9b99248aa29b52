"""Turns a question as it was typed into standard words."""

from collections import Counter
from collections.abc import Collection, Iterable

from uno_referee.reference.matching.phrases import PhraseTable, split
from uno_referee.reference.matching.sources import Vocabulary
from uno_referee.reference.matching.speller import Speller

LONGEST_WORD = 24
# More than fit in 1,000 characters, unless they are ligatures that unfold into several words each.
MAX_WORDS = 500


class Normaliser:
    def __init__(self, vocabulary: Vocabulary, examples: Iterable[list[str]]) -> None:
        counts = Counter(word for words in examples for word in words)
        counts.update(vocabulary.all_words())
        self._speller = Speller(counts)
        self._spellings = PhraseTable.of(vocabulary.spellings)
        self._cards = PhraseTable.of(vocabulary.cards)
        self._subjects = vocabulary.grammar["subjects"]
        self._drawing_verbs = vocabulary.grammar["drawing-verbs"]

    def spell(self, question: str, keep: Collection[str] = ()) -> list[str]:
        """The question's words, with typos fixed in all but those to `keep`."""
        return self.respell(self._speller.fix((word[:LONGEST_WORD] for word in split(question)[:MAX_WORDS]), keep))

    def respell(self, words: list[str]) -> list[str]:
        """Give correctly typed words their one spelling."""
        return [part for at, label in self._spellings.segments(words) for part in (label or words[at]).split()]

    def name_cards(self, words: list[str]) -> list[str]:
        """Give cards their ids."""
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
