"""How statements are laid out on the page."""

import re
from decimal import Decimal

import pytest
from ncsr_pages import BREAK, amounts, figures, html, lines, notes, operations, p, read, sheet, table, text

TITLE = "Statement of Assets and Liabilities"
OAK, ELM, ASH = "Larch Oak Fund", "Larch Elm Fund", "Larch Ash Fund"


def test_signs_and_footnote_marks_in_cells_of_their_own():
    filing = read(
        html(
            p(OAK, TITLE)
            + table("""
                ASSETS|||
                Investments, at value<sup>(a)</sup>|$|90,000|(1)
                Cash|$|500<sup>2</sup>|
                T<div style="display:inline">OTAL ASSETS</div>||90,500|†
                LIABILITIES<br>Due to custodian||500|
                Total liabilities|–|500|
                Net assets|$|90,000|
                Net assets consist of:|||
                Paid-in capital||95,000|
                Accumulated loss|$ (|5,000|)
                Maximum sales charge||5.75|%
            """)
        )
    )
    assert amounts(filing) == {
        "Investments, at value": 90_000,
        "Cash": 500,
        "TOTAL ASSETS": 90_500,
        "Due to custodian": 500,
        "Total liabilities": 500,
        "Net assets": 90_000,
        "Paid-in capital": 95_000,
        "Accumulated loss": -5000,
    }
    assert not notes(filing)


def test_columns_continue_over_pages_and_leave_blanks():
    def header(*names):
        return "|" + "|".join(name.replace(" ", "<br>", 1) for name in names)

    classes = (
        "Class A:\nShares outstanding|4,800|\nNet asset value per share|$10.00|\nClass I:\nShares outstanding||5,800"
    )
    filing = read(
        html(
            p(TITLE, "June 30, 2024") + table(header(OAK, ELM), sheet(50_000, 60_000)) + table("12|Larch Funds"),
            p(f"{TITLE} (continued)") + table(header(ASH), sheet(70_000)),
            p(f"{TITLE} (continued)") + table(header(OAK, ELM), classes),
            p("Statements of Operations") + table(header(OAK, ELM, ASH), operations(5000, 6000, 1000)),
        )
    )
    assert figures(filing) == {OAK: 50_000, ELM: 60_000, ASH: 70_000}
    assert figures(filing, "net_investment_income") == {OAK: 3800, ELM: 4800, ASH: -200}
    assert [(line.subject, line.section, line.amount) for line in lines(filing) if line.unit == "shares"] == [
        (OAK, "Class A", 4800),
        (ELM, "Class I", 5800),
    ]


def test_headings_over_several_rows_and_spans():
    head = (
        '<tr><td rowspan="3">June 30, 2024</td><td colspan="4">Bond Funds</td></tr>'
        '<tr><td colspan="2">Larch Short-</td><td colspan="2"></td></tr>'
        '<tr><td colspan="2">Term Fund (a)</td><td colspan="2">Larch Elm Fund*</td></tr>'
    )
    body = table(sheet(50_000, 60_000).replace("|", "|$|")).replace("<table>", f"<table>{head}")
    assert figures(read(html(p(TITLE) + body))) == {"Larch Short-Term Fund": 50_000, ELM: 60_000}


def test_headings_in_a_table_of_their_own():
    page = p(TITLE) + table(f"|{OAK}|{ELM}") + "".join(map(table, sheet(50_000, 60_000).split("\n")))
    assert figures(read(html(page))) == {OAK: 50_000, ELM: 60_000}


def facing(rows):
    return "\n".join(line.partition("|")[2] for line in rows.split("\n"))


@pytest.mark.parametrize("right", [{ASH: 70_000}, {ASH: 70_000, "Larch Yew Fund": 80_000}])
def test_a_facing_page_takes_the_labels_and_the_unit_of_the_left_one(right):
    filing = read(
        html(
            p(TITLE) + table(f"(Amounts in thousands)|{OAK}|{ELM}", sheet(50_000, 60_000)) + p("14"),
            p("June 30, 2024") + table("|".join(right), facing(sheet(*right.values()))) + p("15"),
        )
    )
    assert figures(filing) == {name: total * 1000 for name, total in {OAK: 50_000, ELM: 60_000, **right}.items()}


def test_a_facing_page_with_other_rows_gives_no_figure():
    left = p(TITLE) + table(f"|{OAK}|{ELM}", sheet(50_000, 60_000))
    filing = read(html(left, table(f"{ASH}|Larch Yew Fund", "9,000|9,000", facing(sheet(70_000, 80_000)))))
    assert figures(filing) == {OAK: 50_000, ELM: 60_000}
    assert [subject for subject, _ in notes(filing)] == [ASH, "Larch Yew Fund"]


@pytest.mark.parametrize("head", ["|2023|2024", "|June 30, 2023|June 30, 2024"])
def test_of_two_periods_the_later_is_read(head):
    assert figures(read(html(p(OAK, "Balance Sheets") + table(head, sheet(40_000, 50_000))))) == {OAK: 50_000}


def test_inner_and_outer_columns_with_unlabelled_totals_and_a_table_of_classes():
    page = table("""
        Statement of assets and liabilities at June 30, 2024||(dollars in thousands)
        Assets:||
        Investment securities, at value:||
        Unaffiliated issuers|$80,000|
        Affiliated issuers|10,000|$90,000
        Cash||100
        Receivables for:||
        Sales of investments|600|
        Dividends|300|900
        ||91,000
        Liabilities:||
        Payables for:||
        Purchases of investments|700|
        Other|300|1,000
        Net assets at June 30, 2024||$90,000
    """) + table("|Net assets|Shares outstanding|Net asset value per share", "Class A|$90,000|4,500|$20.00")
    filing = read(html(page + table(f"{OAK}|9")))
    assert {line.item: line.amount for line in lines(filing, OAK) if line.item} == {
        "total_assets": 91_000_000,
        "total_liabilities": 1_000_000,
        "net_assets": 90_000_000,
    }
    assert amounts(filing)["Affiliated issuers"] == 10_000_000
    assert [(line.unit, line.amount) for line in lines(filing)[-3:]] == [
        ("dollars", 90_000_000),
        ("shares", 4_500_000),
        ("per_share", 20),
    ]


def test_an_unlabelled_line_that_adds_up_only_a_part_is_no_total():
    rows = "Assets\nInvestments|9,000\nDividends|600\nInterest|400\n|1,000\nLiabilities\nFees|50\nNet assets|9,950"
    filing = read(html(p(OAK, TITLE) + table(rows)))
    assert (figures(filing), figures(filing, "net_assets")) == ({}, {OAK: 9950})


def test_tables_inside_a_table_that_arranges_the_page():
    titles = f"<tr><td>{TITLE}</td><td>Statement of Operations</td></tr>"
    page = f"<table>{titles}<tr><td>{table(sheet(50_000))}</td><td>{table(operations(5000))}</td></tr></table>"
    filing = read(html(p(OAK) + page))
    assert (figures(filing), figures(filing, "total_income")) == ({OAK: 50_000}, {OAK: 5000})


def test_labels_and_figures_stacked_in_one_row():
    rows = "Assets\nInvestments<br>Cash<br>Total assets|9,000<br>1,000<br>10,000\nLiabilities\nFees|5\nNet assets|9,995"
    assert figures(read(html(p(OAK, TITLE) + table(rows)))) == {OAK: 10_000}


def test_paragraphs_with_dot_leaders():
    assert figures(read(html(p(OAK, TITLE, sheet(50_000).replace("|", " ........ $"))))) == {OAK: 50_000}


def placed(rows, left=40, top=100, columns=(300, 400), by_word=True):
    """Each word in a box of its own, with the figures set against the right edge of their columns."""
    boxes = []
    for line, cells in enumerate(row.split("|") for row in rows.split("\n")):
        for index, cell in enumerate(cells):
            x = left + (columns[index - 1] - 4.2 * len(cell) if index else 0)
            for word in cell.split() if by_word else [cell]:
                style = f"position:absolute;top:{top + 12 * line + index / 2}pt;left:{x:.1f}pt"
                boxes.append(f'<div style="{style}"><span style="font-size:8pt">{word}</span></div>')
                x += 4.2 * len(word) + 2
    return boxes


def canvas(boxes):
    return f'<div style="position:relative;height:792pt">{"".join(reversed(boxes))}</div>'


@pytest.mark.parametrize("by_word", [True, False])
def test_placed_text_is_read_by_its_coordinates(by_word):
    rows = f"{TITLE}\n($000s)\n|Larch Oak|Larch Elm\n|Fund|Fund\n{sheet(50_000, 60_000)}"
    filing = read(html(canvas(placed(rows, by_word=by_word))))
    assert figures(filing) == {OAK: 50_000_000, ELM: 60_000_000}
    assert amounts(filing, ELM)["Investments, at value"] == 58_500_000


def test_placed_statements_side_by_side():
    left = placed(f"{OAK}\n{TITLE}\n{sheet(50_000)}", columns=(200,))
    right = placed(f"Statement of Operations\n{operations(5000)}", left=260, top=112, columns=(330,))
    filing = read(html(canvas(left + right)))
    assert (figures(filing), figures(filing, "total_expenses")) == ({OAK: 50_000}, {OAK: 1200})
    assert not notes(filing)


FIXED_WIDTH = """
                      STATEMENTS OF ASSETS AND LIABILITIES
                                 JUNE 30, 2024
<TABLE>
<CAPTION>
                                            INTERNATIONAL INTERMEDIATE       INDEX
                                                   EQUITY         BOND         500
                                                     FUND         FUND        FUND
                                            ------------- ------------  ----------
<S>                                         <C>           <C>           <C>
ASSETS:
  Investments, at value (cost $80,000,
    $55,000 and $9,000) ...................   $    90,000  $    60,000  $    9,500
  Foreign currency ........................         1,000           --          --
  Receivable from adviser .................                                    500
                                            ------------- ------------  ----------
      Total assets ........................        91,000       60,000      10,000
LIABILITIES:
  Accrued expenses ........................         1,000          250          20
                                            ------------- ------------  ----------
NET ASSETS ................................   $    90,000  $    59,750  $    9,980
                                            ============= ============  ==========
Net asset value per share .................   $     12.50  $      9.75  $    10.00
</TABLE>
                        See notes to financial statements.
                                       17
"""


@pytest.mark.parametrize(
    "document",
    [
        text(FIXED_WIDTH),
        text(FIXED_WIDTH).replace("\n", "\r\n"),
        html(f"<pre>{FIXED_WIDTH.replace('<', '&lt;')}</pre>"),
    ],
    ids=["text", "crlf", "pre"],
)
def test_fixed_width_columns(document):
    filing = read(document, "Larch International Equity Fund", "Larch Intermediate Bond Fund", "Larch Index 500 Fund")
    assert figures(filing) == {"S1": 91_000, "S2": 60_000, "S3": 10_000}
    assert amounts(filing, "S3") == {
        "Investments, at value (cost $80,000, $55,000 and $9,000)": 9500,
        "Foreign currency": 0,
        "Receivable from adviser": 500,
        "Total assets": 10_000,
        "Accrued expenses": 20,
        "NET ASSETS": 9980,
        "Net asset value per share": Decimal("10.00"),
    }
    assert not notes(filing)


def test_a_statement_of_net_assets_leaves_out_its_holdings():
    head = "|Shares|Value (000)"
    filing = read(
        html(
            p(OAK, "Statement of Net Assets") + table(head, "Alder Mills|1,000|$40,000", "Birch Rail|2,000|9,000"),
            table("""
                Cedar Power|3,000|1,000
                Total Investments (Cost $45,000)||50,000
                Other assets||2,000
                Total Assets||52,000
                Total Liabilities||(1,000)
                Net Assets (100%)||$51,000
            """),
        )
    )
    assert amounts(filing, OAK) == {
        "Total Investments (Cost $45,000)": 50_000_000,
        "Other assets": 2_000_000,
        "Total Assets": 52_000_000,
        "Total Liabilities": 1_000_000,
        "Net Assets (100%)": 51_000_000,
    }


def test_contents_and_tables_in_the_notes_are_not_statements():
    contents = table(f"{TITLE}|4", "Statement of Operations|5", "Notes to Financial Statements|6")
    levels = table("|Level 1|Level 2", "Assets:", "Stocks|7,000|1,000", "Total assets|7,000|1,000")
    filing = read(
        html(contents, p(OAK, TITLE) + table(sheet(50_000)), p("Notes to Financial Statements", TITLE) + levels)
    )
    assert (figures(filing), notes(filing)) == ({OAK: 50_000}, [])


def test_unclosed_tags_and_reports_pasted_one_after_another():
    first = "<font>" * 3000 + p(OAK, TITLE) + table(sheet(50_000)).replace("</td>", "").replace("</tr>", "")
    second = f"</body></html><html><head><title/></head><body>{BREAK}" + p(ELM, TITLE) + table(sheet(60_000))
    assert figures(read(html(first + second))) == {OAK: 50_000, ELM: 60_000}


def test_a_column_of_costs_is_not_read_as_values():
    rows = """
        |Cost|Value
        Assets ($):||
        Investments in securities|70,000|90,000
        Cash||1,000
        ||91,000
        Liabilities ($):||
        Due to the adviser||600
        Other||400
        ||1,000
        Net Assets ($)||90,000
    """
    classes = table("|Class A|Class I", "Net Assets ($)|30,000|60,000", "Net Asset Value Per Share ($)|10.00|12.00")
    filing = read(html(p(OAK, TITLE) + table(rows) + classes))
    assert (figures(filing), figures(filing, "net_assets"), notes(filing)) == ({OAK: 91_000}, {OAK: 90_000}, [])
    assert amounts(filing)["Investments in securities"] == 90_000
    assert [(line.section, line.amount) for line in lines(filing)[-2:]] == [("Class I", 60_000), ("Class I", 12)]


def test_a_facing_page_with_fewer_classes_gives_the_lines_that_balance():
    left = p(TITLE) + table(f"|{OAK}|{ELM}", sheet(50_000, 60_000), "Class A|1,000|1,000", "Class I|47,000|57,000")
    filing = read(html(left, table(f"{ASH}|Larch Yew Fund", facing(sheet(70_000, 80_000)), "68,000|78,000")))
    assert figures(filing)[ASH] == 70_000
    assert lines(filing, ASH)[-1].label == "Net assets"


def test_figures_on_the_row_below_their_labels():
    page = FIXED_WIDTH.replace("$9,000) ...................", "$9,000)\n" + " " * 43)
    assert list(figures(read(text(page))).values()) == [91_000, 60_000, 10_000]


def test_a_page_number_under_a_column_is_no_figure():
    page = FIXED_WIDTH.replace(" " * 39 + "17", " " * 80 + "17")
    assert 17 not in [line.amount for line in lines(read(text(page)))]


@pytest.mark.parametrize("font", ["font-size:128pt", ""])
def test_a_placed_page_may_be_drawn_many_times_too_large(font):
    page = canvas(placed(f"{TITLE}\n|Larch Oak|Larch Elm\n|Fund|Fund\n{sheet(50_000, 60_000)}", columns=(400, 500)))
    page = re.sub(r"(top|left):([\d.]+)", lambda at: f"{at[1]}:{float(at[2]) * 16}", page)
    assert figures(read(html(page.replace("font-size:8pt", font)))) == {OAK: 50_000, ELM: 60_000}


def test_unseen_padding_is_no_part_of_a_figure():
    page = p(OAK, TITLE) + table(sheet(500_000).replace("500,000", '<span style="visibility: hidden">0,</span>500,000'))
    assert figures(read(html(page.replace("498,000</td>", '498,000</td><td style="visibility:hidden">9</td>')))) == {
        OAK: 500_000
    }


def test_a_title_broken_over_three_rows():
    assert figures(read(html(p(OAK, "Statement of\nAssets and\nLiabilities") + table(sheet(50_000))))) == {OAK: 50_000}


@pytest.mark.parametrize(
    "label", ["Total — Representing net assets applicable to shares", "NET ASSETS (100%) based on 480 shares"]
)
def test_other_wordings_of_net_assets(label):
    filing = read(html(p(OAK, TITLE) + table(sheet(50_000).replace("Net assets", label))))
    assert figures(filing, "net_assets") == {OAK: 48_000}


@pytest.mark.parametrize(
    "ending",
    [
        "Total expenses|1,500\nInvestment income (loss)—net|(500)",
        "Total expenses|1,500\nInvestment loss—net|500",
        "Total expenses|(1,500)\nNet investment (loss)|(500)",
    ],
)
def test_other_wordings_and_signs_of_operations(ending):
    start = "Income:\nDividends|1,000\nTotal income|1,000\nExpenses:\nFees|1,500"
    filing = read(html(p(OAK, "Statement of Operations") + table(start, ending)))
    assert (figures(filing, "total_expenses"), figures(filing, "net_investment_income")) == ({OAK: 1500}, {OAK: -500})
