"""Every field has a description, and every description can be asked for."""

from collections import Counter
from typing import get_args

import pytest
from lxml import etree

from finswarm.retrievers.field_words import load_field_words
from finswarm.retrievers.fields import browse
from finswarm.schemas.fields import Kind, Subject, Timing, Use
from finswarm.schemas.plan import Plan
from finswarm.schemas.words import tokens
from finswarm.sources.adv import questions
from finswarm.warehouse.catalogue import load_catalogue
from finswarm.warehouse.catalogue.fields import SHEETS, describe, field_at, load_fields, read_sheet
from finswarm.warehouse.catalogue.validity import fault_in

FIELDS = list(load_fields().values())
XS = "{http://www.w3.org/2001/XMLSchema}"
HOLDINGS = ("invstOrSec", "scheduleOfPortfolioSecuritiesInfo")
# The parts of each form whose names the readers leave out of a field's path.
PARTS = {
    "coverPage", "summaryPage", "genInfo", "fundInfo", "generalInfo", "seriesLevelInfo", "registrantInfo",
    "managementInvestmentQuestionSeriesInfo", "managementInvestmentQuestion", "closedEndManagementInvestment",
    "exchangeSeriesInfo", "exchangeTradedFund", "unitInvestmentTrust", "attachmentsTab",
}  # fmt: skip


def paths_in(folder):
    """The path of each scalar that a form's schema allows outside its holdings."""
    files = sorted(folder.glob("*.xsd"), key=lambda file: "Filer" in file.name)
    named = {(node.tag, node.get("name")): node for file in files for node in etree.parse(file).getroot()}

    def lookup(tag, name):
        return named.get((XS + tag, (name or "").rpartition(":")[2]))

    def walk(node, path):
        for child in () if node is None else node.iterchildren(XS + "*"):
            tag = child.tag.removeprefix(XS)
            if tag == "attribute":
                yield (*path, f"@{child.get('name')}")
            elif tag != "element":
                yield from walk(lookup("complexType", child.get("base")), path)
                yield from walk(lookup(tag, child.get("ref")) if child.get("ref") else child, path)
            elif child.get("name") not in HOLDINGS:
                inner = child.find(XS + "complexType")
                inner = lookup("complexType", child.get("type")) if inner is None else inner
                yield from [(*path, child.get("name"))] if inner is None else walk(inner, (*path, child.get("name")))

    root = lookup("element", "edgarSubmission")
    found = walk(lookup("complexType", root.get("type")) if root.get("type") else root, ())
    return {"/".join(name for name in path[1:] if name not in PARTS) for path in found if path[0] == "formData"}


@pytest.mark.parametrize(
    ("folder", "form"), [("13f", "13F"), ("nport", "N-PORT"), ("ncen", "N-CEN"), ("nmfp2", "N-MFP"), ("nmfp3", "N-MFP")]
)
def test_every_field_of_the_secs_schemas_is_described(shared, folder, form):
    paths = paths_in(shared / "data" / "sec_reference" / "xsd" / folder)

    assert len(paths) > 35
    assert sorted(path for path in paths if not field_at(form, path)) == []


def test_every_answer_of_a_printed_adv_is_described():
    columns = [*questions.IDENTITY, *questions.ADDRESS, *questions.BUSINESS, *questions.PRIVATE_FUNDS, *questions.FUND]

    assert [column for column in columns if not field_at("ADV", column)] == []


def test_every_field_of_the_demo_is_described(desk):
    stored = desk.sql("SELECT DISTINCT form, field FROM facts").to_pylist()

    assert len(stored) > 100
    assert [row for row in stored if not field_at(row["form"], row["field"])] == []


def test_a_new_field_is_described_by_its_path():
    assert describe("N-PORT", "climateInfo/@carbonScope1") == "climate info: carbon scope 1"
    assert describe("ADV", "5D3g") == "AUM of pension and profit sharing plans"
    assert describe("N-CEN", "isNonDiversifiedCompany") == "whether it is non-diversified"


def test_the_entries_are_well_formed():
    assert {field.kind for field in FIELDS} <= set(get_args(Kind))
    assert {field.subject for field in FIELDS} <= set(get_args(Subject))
    assert {field.timing for field in FIELDS} <= set(get_args(Timing))
    assert [field.id for field in FIELDS if "{" in field.label or "." in field.column] == []


def test_no_entry_hides_another():
    counts = Counter(field.id for name in SHEETS for field in read_sheet(name))

    assert [name for name, count in counts.items() if count > 1] == []


def test_each_label_finds_its_own_field():
    words = load_field_words()

    def finds(field):
        keys = [token.key for token in tokens(field.label)]
        return any(m.field == field for m in words.matches(words.said(keys, range(len(keys))) | {("~count",): set()}))

    assert [field.id for field in FIELDS if not finds(field)] == []


def test_the_sql_of_each_sort_of_field_runs(desk):
    def sort(field):
        record = field.record and (field.record.is_keyed, field.record.noun == "class", field.names_records)
        return field.kind, field.subject, field.timing, bool(field.day), field.joints[:1], bool(field.equals), record

    for field in {sort(field): field for field in FIELDS}.values():
        dataset = load_catalogue().datasets[Use(field.id, ("each",)).term]
        sql = f"SELECT {dataset.measures[field.column].sql} AS figure FROM {dataset.source}"
        assert desk.sql(sql).num_rows == 1


@pytest.mark.parametrize("name", ["fact:adv.none", "fact:adv.crd/'; --", "fact:adv.crd+fact:ncen.lei", "fact:"])
def test_a_plan_over_fields_that_do_not_exist_or_go_together_is_invalid(name):
    plan = Plan(steps=[{"dataset": name, "forms": ["ADV"], "measures": ["crd"]}])

    assert fault_in(plan, load_catalogue())


def test_fields_can_be_browsed_by_words():
    assert "net income from securities lending" in browse("securities lending")["description"].to_pylist()
    assert browse("zebra").num_rows == 0
    assert browse().num_rows == len(FIELDS)
