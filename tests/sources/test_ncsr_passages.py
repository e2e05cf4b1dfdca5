import textwrap

from ncsr_pages import figures, html, lines, operations, p, read, sheet, table, text

from finswarm.schemas.rows import FILER, Passage
from finswarm.sources.prose import LONGEST, passages_of

OHIO, IOWA = "Larch Ohio Fund", "Larch Iowa Fund"
STATEMENT = p("Statements of Assets and Liabilities", "June 30, 2024") + table(f"|{OHIO}|{IOWA}", sheet(90_000, 70_000))


def about(word):
    return f"The year was shaped by {word}, which moved prices more than anything else did."


def passages(filing):
    return [passage for passage in filing.rows[Passage] if "duly caused" not in passage.text]


def subjects(filing):
    return {passage.text.split()[5].strip(","): passage.subject for passage in passages(filing)}


def test_prose_is_kept_with_its_heading_and_page_and_tables_are_not():
    page = p("Market review", about("floods")) + table("Five years ended in June of this year|1,204|3.5%")
    [passage] = passages(read(html(page, STATEMENT), OHIO, IOWA))

    assert (passage.heading, passage.page, passage.text) == ("Market review", 2, about("floods"))


def test_a_passage_is_its_funds_or_else_the_registrants():
    pages = [
        p(OHIO, about("steel")),
        p(about("glass")),
        p(about("corn"), "Iowa Fund | 7"),
        STATEMENT,
        p("Notes to Financial Statements", about("rules"), "Fees", f"{about('fees')} The {OHIO} paid them."),
    ]

    found = subjects(read(html(*pages), OHIO, IOWA))

    assert found == {"steel": "S1", "glass": "S1", "corn": "S2", "rules": FILER, "fees": "S1"}


def test_a_fund_with_no_statement_keeps_its_own_commentary():
    filing = read(
        html(p(OHIO, about("steel")), p("Larch Utah Fund", about("salt")), STATEMENT), OHIO, IOWA, "Larch Utah Fund"
    )

    assert subjects(filing) == {"steel": "S1", "salt": "S3"}


def test_a_paragraph_is_whole_across_pages_and_wrapped_lines():
    whole = " ".join(about(word) for word in ("rain", "hail", "snow"))
    first, second = whole.split("hail, ")
    broken = html(p(f"{first}hail,", "3"), p("Table of Contents", second), STATEMENT)

    assert [passage.text for passage in passages(read(broken, OHIO, IOWA))] == [whole]
    assert [passage.text for passage in passages(read(text(textwrap.fill(whole, 70)), OHIO))] == [whole]


def test_long_prose_is_cut_between_sentences():
    whole = " ".join(f"Mr. Lee of Acme Inc. Holdings saw U.S. Treasury yields at {n}.5% again." for n in range(60))
    pieces = list(passages_of(whole))

    assert " ".join(pieces) == whole
    assert all(piece.endswith("again.") and len(piece) <= LONGEST for piece in pieces)


def test_notes_right_after_a_statement_do_not_take_its_last_line():
    last = "\n".join(operations(9000).split("\n")[:7])
    page = p(OHIO, "Statement of Operations") + table(last) + p("Notes to Financial Statements", "Valuation")

    assert figures(read(html(page), OHIO), "net_investment_income") == {"S1": 7800}


def test_a_count_in_a_label_is_a_line_where_it_gives_the_price():
    def counts(label):
        page = p(OHIO, "Statement of Assets and Liabilities") + table(sheet(90_000), f"{label}|$11.00")
        return [line.amount for line in lines(read(html(page), OHIO)) if line.unit == "shares"]

    assert counts("Net asset value per share, on 8,000 shares outstanding of 50,000 shares authorized") == [8000]
    assert counts("Net asset value per share, with 50,000 shares authorized") == []
