"""A linear classifier over TF-IDF vectors, small enough to train at every start."""

import math
import random
from collections import Counter
from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

Features = Mapping[str, float]
Floats = NDArray[np.float32]

EPOCHS = 3
SOFTNESS = 0.15  # 1 / 2C: how far an example may stay inside the margin.


class SupportVectorMachine:
    """One machine a class, each scoring about +1 for its own questions and -1 for the rest."""

    def __init__(self, examples: Sequence[Features], labels: Sequence[int]) -> None:
        counts = Counter(name for features in examples for name in features)
        self._rows = {name: row for row, name in enumerate(counts)}
        # Features never seen share a last row of zero weights. They still lengthen the vector, so a question that
        # is mostly about something else scores low everywhere.
        self._rarity = np.array([1 + math.log(len(examples) / (1 + n)) for n in (*counts.values(), 1)], np.float32)
        self._weights = np.zeros((len(counts) + 1, max(labels) + 1), np.float32)
        self._train([self._vector(features) for features in examples], labels)

    def scores(self, features: Features) -> Floats:
        rows, values = self._vector(features)
        scores: Floats = (values[:, None] * self._weights[rows]).sum(axis=0) - 1
        return scores

    def _vector(self, features: Features) -> tuple[NDArray[np.intp], Floats]:
        unseen = len(self._rows)
        rows = np.array([self._rows.get(name, unseen) for name in features], np.intp)
        values = np.array(list(features.values()), np.float32) * self._rarity[rows]
        values /= math.sqrt(values.dot(values)) or 1.0
        return rows, values

    def _train(self, vectors: list[tuple[NDArray[np.intp], Floats]], labels: Sequence[int]) -> None:
        """Dual coordinate descent on the squared hinge loss, for all classes at once.

        A closed-form solution needs a matrix of examples by examples. This needs only the weights, and no product
        is large enough to wake BLAS threads. The intercept is fixed at -1, so that no evidence means no topic.
        """
        weights = self._weights
        signs = np.full((len(labels), weights.shape[1]), -1, np.float32)
        signs[np.arange(len(labels)), labels] = 1
        targets = signs + 1
        duals = np.zeros_like(signs)
        order = list(range(len(labels)))
        shuffler = random.Random(0)  # Seeded: every start must give the same answers.
        for _ in range(EPOCHS):
            shuffler.shuffle(order)
            for example in order:
                rows, values = vectors[example]
                block, dual, sign = weights.take(rows, axis=0), duals[example], signs[example]
                wanted = (dual + targets[example] - values.dot(block)) / (1 + SOFTNESS)
                wanted *= wanted * sign > 0
                block += values[:, None] * (wanted - dual)
                weights[rows] = block
                duals[example] = wanted
