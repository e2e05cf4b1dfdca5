"""The rules by which the page writes, draws and traces figures, called in the browser."""

import pytest

DAYS = ["2024-06-30", "2023-12-31", "2024-03-31"]


@pytest.fixture(scope="module")
def call(profile):
    page = profile.new_page()
    page.goto("")

    def call(module, function, *arguments):
        return page.evaluate(f"async (given) => ({function})(await import('./{module}.js'), ...given)", list(arguments))

    yield call
    page.close()


@pytest.mark.parametrize(
    ("values", "texts"),
    [
        ([29.360967, 70.9, None], ["29.360967", "70.900000", ""]),
        ([4184600000.25, -3], ["4,184,600,000.25", "-3.00"]),
        ([2024, 15], ["2024", "15"]),
        ([1e-7, "0012", False], ["0.0000001", "0012", "false"]),
        ([1e-30, 0.1], ["1e-30", "0.1"]),
    ],
)
def test_a_cell_keeps_every_digit(call, values, texts):
    assert call("parts/format", "(it, values) => values.map(it.cellWriter(values))", values) == texts


@pytest.mark.parametrize(
    ("columns", "rows", "figures"),
    [
        (["fund", "value"], [["A", 1]], []),
        (["ask", "fund", "value"], [[1, "A", 1], [2, "B", 2]], []),
        (["label", "amount"], [["Total assets", 9], ["Per share", 2]], []),
        (["fund", "value"], [["A", 1], ["B", "yes"]], []),
        (["page", "passage"], [[1, "A"], [2, "B"]], []),
        (["fund", "later_value", "percent"], [["A", 1, 5], ["B", 2, None]], ["percent", "later_value"]),
    ],
)
def test_only_figures_of_one_measure_are_drawn(call, columns, rows, figures):
    assert call("ask/chart-plan", "(it, ...given) => it.chartable(...given)", columns, rows) == figures


def plan(call, columns, rows, total=None):
    return call(
        "ask/chart-plan", "(it, ...given) => it.chartPlan(...given)", columns, rows, total or len(rows), "value"
    )


def test_a_bar_is_named_so_that_it_passes_for_no_other(call):
    columns = ["issuer", "title", "put_call", "value"]
    assert plan(call, columns, [["A", "COM", None, 2], ["B", "COM", "Put", 1]])["labels"] == ["A", "B · Put"]
    assert plan(call, columns, [["A", "CL A", None, 2], ["A", "CL B", None, 1]])["labels"] == ["CL A", "CL B"]
    assert plan(call, columns, [["A", "COM", "Put", 2], ["B", "COM", "Put", 1]])["labels"] == ["A · Put", "B · Put"]
    assert plan(call, columns, [["A", "COM", None, 2], ["A", "COM", None, 1]]) is None
    assert plan(call, ["fund", "name", "value"], [["F", "A", 2], ["G", "B", 1]])["labels"] == ["F · A", "G · B"]


def test_a_line_is_in_order_breaks_at_a_gap_and_is_only_of_a_whole_result(call):
    rows = [[day, value] for value, day in enumerate(DAYS)]
    [line] = plan(call, ["period", "value"], rows)["series"]
    assert [point["y"] for point in line["points"]] == [1, 2, 0]
    [broken] = plan(call, ["period", "value"], [*rows, ["2024-12-31", 3]])["series"]
    assert [point["y"] for point in broken["points"]] == [1, 2, 0, None, 3]
    assert plan(call, ["period", "value"], rows, total=9)["kind"] == "bars"


def test_filed_rows_are_a_figures_own_only_if_they_add_up_to_it(call):
    rows = [["ACME INC", "1", 0.1], ["Acme, Inc.", "1", 0.2], ["BIRCH", "2", 5]]
    sheet = {"name": "result", "columns": ["issuer", "cusip", "counted_value"], "rows": rows, "total_rows": 3}

    def narrowed(sheet, figure):
        given = (sheet, ["issuer", "cusip", "value"], ["ACME INC", "1", figure], "value")
        return call("ask/narrowing", "(it, ...given) => it.narrowed(...given)?.rows", *given)

    assert narrowed(sheet, 0.3) == rows[:2]
    assert narrowed(sheet, 0.31) is None
    assert narrowed(sheet | {"total_rows": 4}, 0.3) is None

    keys = [["A", "x"], ["A", "x"], ["A", "y"], ["B", "z"]]
    sheet = {"name": "result", "columns": ["party", "counted_fund_count"], "rows": keys, "total_rows": 4}
    given = (sheet, ["provider", "fund_count"], ["A", 2], "fund_count")
    assert call("ask/narrowing", "(it, ...given) => it.narrowed(...given).rows", *given) == keys[:3]


def test_a_claim_on_the_same_sentence_is_reworded_and_not_replaced(call):
    kept, old, new = ({"text": text, "sentence": at} for text, at in [("Kept", 1), ("Old", 2), ("New", 2)])
    gone, added = ({"text": text, "sentence": None} for text in ("Gone", "Added"))
    drafts = ({"risks": [gone, kept, old]}, {"risks": [new, kept, added]})
    changes = call("reports/draft-changes", "(it, ...drafts) => it.draftChanges(...drafts)", *drafts)
    assert [(change.get("before"), change.get("after")) for change in changes] == [
        (old, new),
        (None, added),
        (gone, None),
    ]
