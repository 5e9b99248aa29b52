"""What the classifier sees of a question."""

from itertools import combinations, pairwise

from uno_referee.reference.matching.order import played_on
from uno_referee.reference.matching.phrases import PhraseTable, stem
from uno_referee.reference.matching.sources import Groups, Vocabulary

# How much each kind of feature counts, before rarity is weighed in. Chosen by cross-validation.
WORD = 1.0
BIGRAM = 0.6
PREFIX = 0.5
CONCEPT = 1.5
CONCEPT_PAIR = 0.6
ORDER = 2.0


class Featuriser:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._concepts = _stemmed({**vocabulary.concepts, **{card: [(card,)] for card in vocabulary.cards}})
        self._off_topic = _stemmed(vocabulary.off_topic)

    def is_off_topic(self, words: list[str]) -> bool:
        return bool(self._off_topic.labels([stem(word) for word in words]))

    def features(self, words: list[str]) -> dict[str, float]:
        stems = [stem(word) for word in words]
        content = [stem(word) for word in words if word not in self._vocabulary.filler]
        concepts = sorted(self._concepts.labels(stems))

        found = dict.fromkeys(content, WORD)
        found.update({f"{first} {second}": BIGRAM for first, second in pairwise(content)})
        found.update({f"{word[:5]}*": PREFIX for word in content if len(word) > 4})
        found.update({f"#{concept}": CONCEPT for concept in concepts})
        found.update({f"#{first}&{second}": CONCEPT_PAIR for first, second in combinations(concepts, 2)})
        if pair := played_on(words, self._vocabulary):
            found[f"{pair.played}>{pair.top}"] = ORDER
            found[f"{pair.played}>"] = found[f">{pair.top}"] = ORDER / 2
        return found


def _stemmed(groups: Groups) -> PhraseTable:
    return PhraseTable((tuple(map(stem, phrase)), label) for label, phrases in groups.items() for phrase in phrases)
