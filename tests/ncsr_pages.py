"""Builds fictional shareholder reports. In a table's rows, `|` divides the cells."""

from finswarm.schemas.envelope import Envelope, Series
from finswarm.schemas.rows import Fund, Note, StatementLine
from finswarm.sources import ncsr

BREAK = '<div style="page-break-after: always"></div>'
SIGNATURE = "The registrant has duly caused this report to be signed.\nBy: /s/ Treasurer\nDate: August 29, 2024"


def cover(registrant="Larch Funds Trust", form="N-CSR", period="June 30, 2024"):
    return (
        f"FORM {form}\nCERTIFIED SHAREHOLDER REPORT OF REGISTERED MANAGEMENT INVESTMENT COMPANIES\n"
        f"Investment Company Act file number 811-04321\n{registrant}\n"
        f"(Exact name of registrant as specified in charter)\nDate of fiscal year end: June 30\n"
        f"Date of reporting period: {period}\nItem 1. Reports to Stockholders."
    )


def p(*lines):
    return "".join(f"<p>{line}</p>" for text in lines for line in text.split("\n"))


def table(*rows):
    lines = (line.strip() for text in rows for line in text.strip().split("\n"))
    cells = ("".join(f"<td>{cell or '&nbsp;'}</td>" for cell in line.split("|")) for line in lines)
    return "<table>" + "".join(f"<tr>{row}</tr>" for row in cells) + "</table>"


def html(*pages, **front):
    return f"<html><body>{BREAK.join([p(cover(**front)), *pages, p(SIGNATURE)])}</body></html>"


def text(*pages, **front):
    return "\n<PAGE>\n".join([cover(**front), *pages, SIGNATURE])


def row(label, amounts):
    return "|".join([label, *(f"{amount:,}" if amount >= 0 else f"({-amount:,})" for amount in amounts)])


def sheet(*assets):
    """The rows of a balance sheet that balances, with a column for each figure of total assets."""
    return "\n".join(
        [
            "Assets:",
            row("Investments, at value", [total - 1500 for total in assets]),
            row("Cash", [1500 for _ in assets]),
            row("Total assets", assets),
            "Liabilities:",
            row("Accrued expenses", [2000 for _ in assets]),
            row("Total liabilities", [2000 for _ in assets]),
            row("Net assets", [total - 2000 for total in assets]),
        ]
    )


def operations(*incomes):
    return "\n".join(
        [
            "Investment income:",
            row("Dividends", incomes),
            row("Total investment income", incomes),
            "Expenses:",
            row("Advisory fees", [1200 for _ in incomes]),
            row("Total expenses", [1200 for _ in incomes]),
            row("Net investment income (loss)", [income - 1200 for income in incomes]),
            row("Net realized loss on investments", [-3000 for _ in incomes]),
            row("Net increase (decrease) in net assets resulting from operations", [i - 4200 for i in incomes]),
        ]
    )


def read(document, *series):
    """With names, as the main document of a submission for series S1, S2 and so on."""
    listed = tuple(Series(f"S{number}", name) for number, name in enumerate(series, 1))
    return ncsr.read([document], Envelope(form_type="N-CSR", series=listed) if series else Envelope())


def figures(filing, item="total_assets"):
    return {line.subject: line.amount for line in filing.rows[StatementLine] if line.item == item}


def lines(filing, subject=None):
    return [line for line in filing.rows[StatementLine] if subject in (None, line.subject)]


def amounts(filing, subject=None):
    return {line.label: line.amount for line in lines(filing, subject)}


def funds(filing):
    return [fund.subject for fund in filing.rows[Fund]]


def notes(filing):
    return [(note.subject, note.text) for note in filing.rows[Note]]
