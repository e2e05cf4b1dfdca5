import asyncio
from pathlib import Path

import numpy as np
import pytest
import yaml
from langgraph.checkpoint.memory import InMemorySaver

from finswarm.checkpoints.serializer import StateSerializer
from finswarm.graphs.sentiment import build
from finswarm.nodes.sentiment.examples import FITTED, built_in_examples
from finswarm.nodes.sentiment.learning.evidence import Evidence
from finswarm.nodes.sentiment.learning.fitted import Fitted, fingerprint_of
from finswarm.nodes.sentiment.learning.learner import Learner, Lesson, label_of
from finswarm.nodes.sentiment.panel import Panels
from finswarm.schemas.errors import FinswarmError
from finswarm.schemas.sentiment import Example

KINDS = yaml.safe_load(Path(__file__).with_name("direction.yaml").read_text("utf-8"))
CASES = [case for cases in KINDS.values() for case in cases.items()]
FILLER = "The company is based in Turku and makes pumps for paper mills. "


@pytest.mark.parametrize(("text", "label"), CASES)
def test_direction_is_understood_out_of_the_box(judge, text, label):
    found = judge(text)

    assert found.label == label
    assert all(word in text for word in found.words)
    assert found.words or label == "neutral"


def test_the_shipped_weights_are_those_of_the_shipped_examples(sentence_model):
    """If not, run `python -m finswarm.nodes.sentiment.examples`."""
    examples = built_in_examples()

    assert Fitted.load(FITTED).fingerprint == fingerprint_of(examples, sentence_model.name)
    assert not {e.key for e in examples} & {Example(text=text, label=label).key for text, label in CASES}


def test_a_result_has_both_views_and_three_examples_for_each(judge):
    found = judge("Warranty claims, bad debts and costs all fell.")

    assert (found.generator.label, found.discriminator.label, found.label) == ("negative", "positive", "positive")
    assert not found.discriminator.accepts
    assert "costs all fell" in found.discriminator.reason and "costs all fell" in found.words
    assert [example.agent for example in found.examples] == ["generator"] * 3 + ["discriminator"] * 3
    assert sorted(found.examples, key=lambda example: -example.similarity) == list(found.examples)
    assert 0 < found.score < found.confidence <= 1


def test_the_retriever_is_a_langchain_retriever(services):
    example = built_in_examples()[7]

    documents = Panels(services).open("built-in").retriever.invoke(example.text)

    assert (len(documents), documents[0].page_content, documents[0].metadata["label"]) == (6, *dict(example).values())


def evidence(*features):
    return Evidence(np.array(features), np.ones(len(features), np.float32), np.zeros(len(features), int))


def test_adaptive_learning_corrects_a_mistake_for_like_texts_only_and_leaves_no_trace():
    learner = Learner(np.zeros((4, 3), np.float32), np.array([0, 1.0, 0]))
    lessons = [Lesson("positive", "neutral", lambda: evidence(0, 1)), Lesson("neutral", "neutral", lambda: evidence(2))]

    like, unlike = (learner.attempt(text, lessons, 4) for text in (evidence(0, 1), evidence(3)))

    assert (like.practice.label_before, label_of(like.probabilities)) == ("neutral", "positive")
    assert (like.practice.mistakes, like.practice.tries, like.practice.unlearned) == (1, 2, 0)
    assert label_of(unlike.probabilities) == label_of(learner.attempt(evidence(0, 1), [], 4).probabilities) == "neutral"


def test_adaptive_learning_stops_at_its_bound_and_says_so():
    contradictory = [Lesson(label, "negative", lambda: evidence(0)) for label in ("positive", "negative")]

    practice = Learner(np.zeros((1, 3), np.float32), np.zeros(3)).attempt(evidence(0), contradictory, 4).practice

    assert (practice.tries, practice.unlearned) == (4, 1)


def test_a_batch_gives_just_what_single_calls_give(graph, judge):
    texts = [text for text, _ in CASES]

    assert graph.invoke({"texts": texts[::-1]})["sentiments"][::-1] == list(map(judge, texts))


@pytest.mark.parametrize("text", ["", " \n", "?!", "https://example.com/a", "12.5"])
def test_a_text_with_nothing_to_judge_never_gets_a_label(graph, judge, text):
    with pytest.raises(FinswarmError, match=r"empty|no words"):
        judge(text)
    found = graph.invoke({"texts": ["Sales rose.", text, "Sales fell."]})["sentiments"]

    assert [(one.label, bool(one.error)) for one in found] == [("positive", False), (None, True), ("negative", False)]


@pytest.mark.parametrize(
    ("given", "told"),
    [
        ({"target": "Acme"}, "either `text` or `texts`"),
        ({"text": "Up", "texts": ["Up"]}, "either"),
        ({"texts": "Sales rose."}, "`texts` is not valid"),
        ({"text": 7}, "not valid"),
        ({"text": "Up", "examples": "../../etc"}, "cannot name a set"),
        ({"text": "Up", "examples": "mine"}, "No set of examples is named 'mine'"),
        ({"text": "Up", "target": " "}, "target is empty"),
        ({"text": "Up", "ask_below": 0.5}, "--model"),
    ],
)
def test_bad_input_names_its_cause(graph, given, told):
    with pytest.raises(FinswarmError, match=told):
        graph.invoke(given)


def test_the_end_of_a_long_text_counts(judge):
    found = judge(FILLER * 60 + "Sales collapsed. The loss widened sharply. Costs fell.")

    assert (found.label, len(found.sentences)) == ("negative", 63)
    assert "1 positive, 2 negative, 60 neutral" in found.explanation
    assert found.generator and any("not calibrated" in caveat for caveat in found.caveats)


@pytest.mark.parametrize("news", ["", "Sales rose sharply. Profit fell sharply."])
def test_a_long_text_with_no_lead_is_neutral(judge, news):
    assert judge(FILLER * 10 + news).label == "neutral"


def test_each_company_gets_its_own_label(judge):
    text = "Acme's profit soared while Birch plunged on weak orders. Cedar reports on Friday."

    assert [judge(text, target=name).label for name in ("Acme", "Birch", "Cedar")] == [
        "positive",
        "negative",
        "neutral",
    ]


def test_a_text_unlike_any_example_says_so(judge):
    assert any("trust the label less" in caveat for caveat in judge("公司利润大幅下降").caveats)
    assert judge("Profit fell sharply.").caveats == ()


def test_half_a_character_is_no_crash(judge):
    assert judge("Profit \udcff fell sharply.").label == "negative"


def test_a_thread_inherits_nothing_and_can_be_stepped_through(services, caplog):
    graph, config = build(services, InMemorySaver(serde=StateSerializer())), {"configurable": {"thread_id": "1"}}
    graph.invoke({"text": "Acme rose while Birch fell.", "target": "Birch"}, config)

    graph.invoke({"texts": ["Profit rose sharply."]}, config, interrupt_before=["arbitrate"])
    [item] = graph.get_state(config).values["items"]
    second = graph.invoke(None, config)

    assert (item.generator.label, item.ruling) == ("positive", None)
    assert (second["sentiment"], [(s.label, s.target) for s in second["sentiments"]]) == (None, [("positive", None)])
    assert caplog.text == ""


def test_it_runs_asynchronously(graph):
    assert asyncio.run(graph.ainvoke({"text": "Costs fell sharply."}))["sentiment"].label == "positive"


def test_with_no_sentence_model_it_works_and_says_so():
    found = build().invoke({"text": "The net loss narrowed."})["sentiment"]

    assert found.label == "positive"
    assert "no sentence model" in found.caveats[0]
