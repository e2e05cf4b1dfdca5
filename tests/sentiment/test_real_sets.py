"""The published data sets, where they are to be had. `finswarm eval sentiment` gives the full figures."""

from statistics import fmean

import pytest

from finswarm.sources.labelled import read_labelled

BEARISH_FIRST = {"0": "negative", "1": "positive", "2": "neutral"}


@pytest.mark.parametrize(
    ("file", "rows", "step", "least"),
    [
        ("hard_cases.jsonl", 60, 1, 0.80),
        ("phrasebank/Sentences_AllAgree.txt", 2264, 6, 0.86),
        ("phrasebank/Sentences_50Agree.txt", 4846, 12, 0.73),
        ("twitter/sent_valid.csv", 2388, 4, 0.70),
    ],
)
def test_accuracy_out_of_the_box(shared, graph, file, rows, step, least):
    examples = read_labelled(shared / "data" / "sentiment" / file, BEARISH_FIRST)

    found = graph.invoke({"texts": [example.text for example in examples[::step]]})["sentiments"]

    assert len(examples) == rows
    assert fmean(one.label == example.label for one, example in zip(found, examples[::step], strict=True)) >= least
