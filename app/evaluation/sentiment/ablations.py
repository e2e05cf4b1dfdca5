"""The sentiment graph with one of its parts taken away."""

from collections import Counter

import numpy as np

from ....nodes.sentiment.learning.training import Method
from ....retrievers.examples import ExampleRetriever
from ....schemas.sentiment import Label, Sentiment, View

Call = tuple[Label, float]
"""A label and its confidence."""


class RandomExamples(ExampleRetriever):
    def nearest(self, vectors: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        random = np.random.default_rng(len(vectors))
        positions = random.integers(len(self.examples), size=(len(vectors), self.count))
        examples = self.index.reconstruct_batch(positions.ravel()).reshape(*positions.shape, -1)
        return np.einsum("td,ted->te", vectors, examples), positions


class NoExamples(ExampleRetriever):
    def nearest(self, vectors: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        return np.empty((len(vectors), 0)), np.empty((len(vectors), 0), int)


REFITTED = {
    "no adaptive learning": Method(most_tries=0),
    "random examples": Method(RandomExamples),
    "agents alone": Method(NoExamples),
}
"""The arbitrator is fitted again for each, so that none is judged by weights that expect the missing part."""


def parts_alone(result: Sentiment) -> dict[str, Call]:
    """What each part of the whole graph would have said by itself."""
    label, votes = Counter[Label](example.label for example in result.examples).most_common(1)[0]
    views = {"generator alone": result.generator, "discriminator alone": result.discriminator}
    calls = {name: _call(view) for name, view in views.items() if view}
    calls["retrieval alone"] = label, votes / len(result.examples)
    return calls


def _call(view: View) -> Call:
    return view.label, view.probabilities[view.label] if view.probabilities else 1
