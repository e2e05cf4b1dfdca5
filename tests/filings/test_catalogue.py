from collections import Counter

import pytest

from finswarm.nodes.filings.planning.composer import candidates
from finswarm.nodes.filings.planning.coverage import check
from finswarm.nodes.filings.tagging.tagger import read
from finswarm.nodes.services import Services
from finswarm.schemas.board import Grounding
from finswarm.schemas.plan import InSegment, Plan, Step
from finswarm.warehouse.catalogue import load_catalogue, phrases
from finswarm.warehouse.catalogue.lexicon import REFUSAL, load_lexicon
from finswarm.warehouse.catalogue.validity import fault_in
from finswarm.warehouse.compiler import Compiler

CATALOGUE = load_catalogue()
VOCABULARY = CATALOGUE.vocabulary


@pytest.fixture(scope="module")
def reading_of(desk):
    services = Services(desk.settings)
    return lambda question: read(question, services.lexicon, services.directory())[0]


@pytest.mark.parametrize("example", [e for e in CATALOGUE.examples if not e.fault], ids=lambda e: e.question)
def test_the_planner_composes_each_good_example(reading_of, example):
    best = candidates(reading_of(example.question), CATALOGUE.datasets, CATALOGUE)[0]

    assert best.plan == example.plan
    assert best.coverage.is_complete


@pytest.mark.parametrize("example", [e for e in CATALOGUE.examples if e.fault], ids=lambda e: e.fault)
def test_the_check_rejects_each_bad_example(reading_of, example):
    assert fault_in(example.plan, CATALOGUE) is None
    assert not check(reading_of(example.question), example.plan, CATALOGUE).is_complete


@pytest.mark.parametrize("dataset", CATALOGUE.datasets.values(), ids=lambda d: d.id)
def test_all_of_a_datasets_sql_runs(desk, dataset):
    step = Step(
        dataset=dataset.id,
        forms=tuple(dataset.forms),
        measures=tuple(dataset.measures),
        group_by=tuple(name for name, dimension in dataset.dimensions.items() if dimension.key),
        filters=tuple(InSegment(segments=(name,)) for name in dataset.segments),
    )
    query = Compiler(CATALOGUE, Plan(steps=(step,)), {"result": Grounding()}).result()

    assert set(dataset.measures) <= set(desk.sql(query.shown).column_names)


@pytest.mark.parametrize("dataset", CATALOGUE.datasets.values(), ids=lambda d: d.id)
def test_a_dataset_uses_only_terms_that_have_words(dataset):
    worded = {
        *VOCABULARY.terms,
        *VOCABULARY.operators,
        *VOCABULARY.cues,
        *(REFUSAL + key for key in VOCABULARY.refusals),
        *(term for key in VOCABULARY.compounds for term in key.split()),
    }
    used = {term for entry in dataset.entries for term in (*entry.terms, *entry.implies)} | set(dataset.implies)
    used |= {term for measure in dataset.measures.values() for term in measure.vague_terms}

    assert used <= worded


def test_every_pattern_is_well_formed():
    assert [phrase for phrase in load_lexicon().meanings if set(phrase) & set("()[]|")] == []


def test_no_phrase_has_two_meanings():
    sections = (VOCABULARY.terms, VOCABULARY.operators, VOCABULARY.cues, VOCABULARY.compounds)
    counts = Counter(phrase for section in sections for words in section.values() for phrase in set(phrases(words)))

    assert [phrase for phrase, count in counts.items() if count > 1] == []


@pytest.mark.parametrize(
    "step",
    [
        {"dataset": "trades", "measures": ["value"]},
        {"dataset": "positions", "measures": ["value); DROP VIEW x; --"]},
        {"dataset": "positions", "measures": ["value"], "group_by": ["country"]},
        {"dataset": "positions", "measures": ["value"], "filters": [{"kind": "segment", "segments": ["swaps"]}]},
        {"dataset": "positions"},
    ],
)
def test_a_plan_of_things_that_the_catalogue_lacks_is_invalid(step):
    assert fault_in(Plan(steps=[{"forms": ["13F"]} | step]), CATALOGUE)
