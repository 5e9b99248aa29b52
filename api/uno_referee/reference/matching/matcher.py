"""Decides whether the classifier is sure enough to answer."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from uno_referee.reference.matching.classifier import Classifier
from uno_referee.reference.matching.features import Featuriser
from uno_referee.reference.matching.normaliser import Normaliser
from uno_referee.reference.matching.order import Pair, played_on
from uno_referee.reference.matching.phrases import split
from uno_referee.reference.matching.sources import Vocabulary, read_phrasings, read_vocabulary

OUT_OF_SCOPE = "out-of-scope"
SUGGESTIONS = 3

# A wrong answer is worse than none: the best topic must score this much, and lead the next by this much.
MIN_SCORE = -0.45
MIN_LEAD = 0.12


@dataclass(frozen=True, slots=True)
class Match:
    """`topic` is None when unsure or off topic. `suggestions` are the likeliest other topics, and none if off topic."""

    topic: str | None
    suggestions: tuple[str, ...]
    off_topic: bool


class Matcher:
    """Never changes once built, so threads and forked workers can share one."""

    def __init__(self, phrasings: Mapping[str, Sequence[str]], vocabulary: Vocabulary) -> None:
        self._classes = tuple(phrasings)
        self._vocabulary = vocabulary
        examples = [split(text) for texts in phrasings.values() for text in texts]
        self._normaliser = Normaliser(vocabulary, examples)
        self._featuriser = Featuriser(vocabulary)
        self._classifier = Classifier(
            [self._featuriser.features(self._normaliser.standardise(words)) for words in examples],
            [label for label, texts in enumerate(phrasings.values()) for _ in texts],
        )

    @classmethod
    def from_folder(cls, path: Path) -> Self:
        """Build the index from the `phrasings.yaml` and `vocabulary.yaml` in `path`."""
        return cls(read_phrasings(path), read_vocabulary(path))

    @property
    def topics(self) -> tuple[str, ...]:
        return tuple(name for name in self._classes if name != OUT_OF_SCOPE)

    def words(self, question: str) -> list[str]:
        """Lower-case words with typos fixed, numbers as digits and card slang as card ids.

        "Blu +2 on a yelow seven?" gives `blue draw-two on a yellow 7`.
        """
        return self._normaliser.words(question)

    def played_on(self, question: str) -> Pair | None:
        """Which action or wild card the question plays on which. A guess: number cards and colors are not read."""
        return played_on(self.words(question), self._vocabulary)

    def match(self, question: str) -> Match:
        words = self.words(question)
        if self._featuriser.is_off_topic(words):
            return Match(None, (), off_topic=True)

        scores = dict(zip(self._classes, self._classifier.scores(self._featuriser.features(words)), strict=True))
        elsewhere = scores.pop(OUT_OF_SCOPE)
        ranked = sorted(scores, key=lambda topic: -scores[topic])
        best, runner_up = scores[ranked[0]], scores[ranked[1]]
        if elsewhere > max(best + MIN_LEAD, 0):
            return Match(None, (), off_topic=True)
        if best < MIN_SCORE or best - max(runner_up, elsewhere) < MIN_LEAD:
            return Match(None, tuple(ranked[:SUGGESTIONS]), off_topic=False)
        return Match(ranked[0], tuple(ranked[1 : SUGGESTIONS + 1]), off_topic=False)
