"""The paper's protocol: for each seed, learn from four fifths of a data set, and label the rest through the graph."""

import hashlib
import re
import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean, pstdev

from langchain_core.embeddings import Embeddings

from ....graphs.sentiment import build
from ....nodes.sentiment.examples import FITTED
from ....nodes.sentiment.learning.fitted import TUNED, Fitted
from ....nodes.sentiment.learning.scores import scores_of
from ....nodes.sentiment.learning.teaching import counted, distinct
from ....nodes.sentiment.learning.training import WHOLE, Method, Training
from ....nodes.sentiment.panel import Panel, Panels
from ....nodes.services import Services
from ....retrievers.embedders import SentenceEmbeddings, name_of
from ....retrievers.examples import Encoder
from ....schemas.errors import FinswarmError
from ....schemas.sentiment import BUILT_IN, LINK, Example, Scores, Sentiment
from .ablations import REFITTED, Call, parts_alone

PARTS = 5


@dataclass(frozen=True)
class Result:
    """Means over the seeds."""

    method: str
    accuracy: float
    deviation: float
    macro_f1: float
    calibration_error: float
    accuracies: list[float]


@dataclass(frozen=True)
class Evaluation:
    texts: int
    results: list[Result]
    changed_by_learning: float
    """The percentage of texts on which adaptive learning changed an agent's label."""
    notes: list[str]


def split(examples: Sequence[Example], seed: int) -> tuple[list[Example], list[Example]]:
    """To learn from, and to test on. A text's letters and digits choose its side, so its repeats share that side."""
    sides: tuple[list[Example], list[Example]] = ([], [])
    for example in examples:
        letters = re.sub(r"[\W_]+", "", LINK.sub("", example.text).lower())
        lot = int.from_bytes(hashlib.blake2b(f"{seed}:{letters}".encode(), digest_size=8).digest())
        sides[lot % PARTS == 0].append(example)
    return sides


class Experiment:
    def __init__(self, services: Services, say: Callable[[str], None], *, ablate: bool, tune: str | None) -> None:
        self._services, self._say, self._ablate, self._tune = services, say, ablate, tune
        self._local = Services(services.settings.model_copy(update={"model": None}), _Remembered(services.embeddings))
        self._panels = Panels(self._local)
        self._changes: list[bool] = []

    def run(self, examples: Sequence[Example], seeds: int) -> Evaluation:
        examples, notes = distinct(examples)
        splits = [split(examples, seed) for seed in range(seeds)]
        for known, unseen in splits:
            counted(known, tuning=self._tune is not None)
            if not unseen:
                raise FinswarmError("There are too few examples to keep a fifth for testing. Add more.")
        scores: dict[str, list[Scores]] = defaultdict(list)
        for seed, (known, unseen) in enumerate(splits, 1):
            self._say(f"Seed {seed} of {seeds}")
            with tempfile.TemporaryDirectory() as folder:
                for method, calls in self._calls(known, unseen, self._encoder(known, Path(folder))):
                    scores[method].append(_scores(unseen, calls))
        self._say("Labelling with the built-in examples")
        unlearned = _labelled(self._local, self._panels.open(BUILT_IN), examples)
        scores["built-in examples, nothing learned"].append(_scores(examples, list(map(_call, unlearned))))
        results = [_mean(method, found) for method, found in scores.items()]
        return Evaluation(len(examples), results, round(100 * fmean(self._changes), 2), notes)

    def _encoder(self, known: Sequence[Example], folder: Path) -> Encoder:
        if self._tune is None:
            return self._panels.encoder
        from ....nodes.sentiment.learning.tuning import tune_encoder

        tune_encoder(self._tune, known, folder, self._say)
        return Encoder(SentenceEmbeddings(str(folder)), TUNED)

    def _calls(self, known: list[Example], unseen: list[Example], encoder: Encoder) -> Iterator[tuple[str, list[Call]]]:
        training = Training(known, encoder, Fitted.load(FITTED))

        def panel_of(method: Method) -> Panel:
            fitted, _ = training.fit(method)
            return Panel(fitted, method.retriever.of(known, encoder, fitted.vectors), method.most_tries)

        results = _labelled(self._local, whole := panel_of(WHOLE), unseen)
        views = [(result.generator, result.discriminator) for result in results]
        self._changes += [any(view and view.label != view.practice.label_before for view in pair) for pair in views]
        yield "whole graph", list(map(_call, results))
        if model := self._services.model:
            yield f"whole graph, with {model.name}", list(map(_call, _labelled(self._services, whole, unseen)))
        if self._ablate:
            for name, method in REFITTED.items():
                yield name, list(map(_call, _labelled(self._local, panel_of(method), unseen)))
            alone = list(map(parts_alone, results))
            yield from ((name, [calls[name] for calls in alone]) for name in alone[0])


class _OnePanel(Panels):
    panel: Panel

    def open(self, name: str) -> Panel:
        return self.panel


class _Remembered(Embeddings):
    """Each text is embedded once for all seeds and ablations."""

    def __init__(self, embeddings: Embeddings) -> None:
        self.name = name_of(embeddings)
        self._embeddings = embeddings
        self._vectors: dict[str, list[float]] = {}

    def embed_documents(self, texts: list[str]) -> list[list[float]]:
        if new := [text for text in texts if text not in self._vectors]:
            self._vectors.update(zip(new, self._embeddings.embed_documents(new), strict=True))
        return [self._vectors[text] for text in texts]

    def embed_query(self, text: str) -> list[float]:
        return self.embed_documents([text])[0]


def _labelled(services: Services, panel: Panel, examples: Sequence[Example]) -> list[Sentiment]:
    panels = _OnePanel(services)
    panels.panel = panel
    return build(services, panels=panels).invoke({"texts": [example.text for example in examples]})["sentiments"]


def _call(result: Sentiment) -> Call:
    assert result.label and result.confidence is not None, "texts with no words were left out"
    return result.label, result.confidence


def _scores(examples: Sequence[Example], calls: Sequence[Call]) -> Scores:
    return scores_of([e.label for e in examples], [call[0] for call in calls], [call[1] for call in calls])


def _mean(method: str, scores: Sequence[Scores]) -> Result:
    accuracies = [one.accuracy for one in scores]
    f1, error = fmean(one.macro_f1 for one in scores), fmean(one.calibration_error for one in scores)
    return Result(
        method, round(fmean(accuracies), 2), round(pstdev(accuracies), 2), round(f1, 2), round(error, 2), accuracies
    )
