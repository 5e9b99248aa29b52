"""Decides whether the classifier is sure enough to answer."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain
from pathlib import Path
from typing import Self

from uno_referee.data import RULEBOOKS
from uno_referee.reference.matching.classifier import OUT_OF_SCOPE, Classifier
from uno_referee.reference.matching.features import Featuriser
from uno_referee.reference.matching.normaliser import Normaliser
from uno_referee.reference.matching.order import Pair, played_on
from uno_referee.reference.matching.phrases import split
from uno_referee.reference.matching.sources import Vocabulary, read_phrasings, read_vocabulary

SUGGESTIONS = 3

# A wrong answer is worse than none: the best topic must score this much, and lead the next by this much.
MIN_SCORE = 0.0
MIN_LEAD = 0.25
# Off topic gets no suggestions, so it needs a clearer lead still, and no topic that is likely in its own right.
OFF_TOPIC_LEAD = 0.5
LIKELY_SCORE = 1.2


@dataclass(frozen=True, slots=True)
class Match:
    """`topic` is None when unsure or off topic. `suggestions` are the likeliest other topics, and none if off topic."""

    topic: str | None
    suggestions: tuple[str, ...]
    off_topic: bool


class Matcher:
    """Never changes once built, so threads and forked workers can share one."""

    def __init__(self, phrasings: Mapping[str, Sequence[str]], vocabulary: Vocabulary) -> None:
        self.topics = tuple(name for name in phrasings if name != OUT_OF_SCOPE)
        self._vocabulary = vocabulary
        examples = {name: [split(text) for text in texts] for name, texts in phrasings.items()}
        self._normaliser = Normaliser(vocabulary, chain.from_iterable(examples.values()))
        self._featuriser = Featuriser(vocabulary)
        readings = {
            name: [self._featuriser.read(self._normaliser.standardise(words)) for words in group]
            for name, group in examples.items()
        }
        self._classifier = Classifier(readings, vocabulary)

    @classmethod
    def from_folder(cls, path: Path) -> Self:
        """Build the index from the `phrasings.yaml` and `vocabulary.yaml` in `path`."""
        return cls(read_phrasings(path), read_vocabulary(path))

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

        reading = self._featuriser.read(words)
        scores = self._classifier.scores(reading)
        elsewhere = scores.pop(OUT_OF_SCOPE)
        ranked = sorted(scores, key=lambda topic: -scores[topic])
        best, runner_up = scores[ranked[0]], scores[ranked[1]]
        if elsewhere - best > OFF_TOPIC_LEAD and best < LIKELY_SCORE and self._classifier.strangeness(reading):
            return Match(None, (), off_topic=True)
        if best < MIN_SCORE or best - max(runner_up, elsewhere) < MIN_LEAD:
            return Match(None, tuple(ranked[:SUGGESTIONS]), off_topic=False)
        return Match(ranked[0], tuple(ranked[1 : SUGGESTIONS + 1]), off_topic=False)


@cache
def shipped_matcher() -> Matcher:
    return Matcher.from_folder(RULEBOOKS / "faq")
