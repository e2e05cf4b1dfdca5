"""Small fictional EDGAR files for the tests of the XML readers."""

from finswarm.sources.read import read_file

DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n'
BANK_LEI = "TEST00BANK0000000001"


def tags(**children):
    """Elements from keywords. A list repeats its element, and `None` leaves it out."""
    return "".join(
        f"<{name}>{item}</{name}>\n"
        for name, value in children.items()
        for item in (value if isinstance(value, list) else [value])
        if item is not None
    )


def form(form_type, body, header="", before=""):
    filer = tags(filer=tags(credentials=tags(cik="42")))
    head = tags(headerData=tags(submissionType=form_type, filerInfo=filer + header))
    content = before + head + tags(formData=body)
    return f'{DECLARATION}<edgarSubmission xmlns="http://www.sec.gov/edgar/test">\n{content}</edgarSubmission>\n'


def submission(form_type, *documents, filed="20240214", accepted=None, extra=""):
    """A further document is a pair of its type and its text."""
    typed = [(form_type, documents[0]), *documents[1:]]
    body = "".join(
        f"<DOCUMENT>\n<TYPE>{kind}\n<TEXT>\n<XML>\n{text}</XML>\n</TEXT>\n</DOCUMENT>\n" for kind, text in typed
    )
    return (
        f"<SEC-DOCUMENT>x.txt\n<SEC-HEADER>x.sgml\n<ACCEPTANCE-DATETIME>{accepted or filed + '101500'}\n"
        f"ACCESSION NUMBER:\t\t0000000042-24-000001\nCONFORMED SUBMISSION TYPE:\t{form_type}\n"
        f"PUBLIC DOCUMENT COUNT:\t\t{len(typed)}\nFILED AS OF DATE:\t\t{filed}\n\nFILER:\n\n\tCOMPANY DATA:\t\n"
        "\t\tCOMPANY CONFORMED NAME:\t\t\tQUILLON TRUST\n\t\tCENTRAL INDEX KEY:\t\t\t0000000042\n"
        f"{extra}</SEC-HEADER>\n{body}</SEC-DOCUMENT>\n"
    )


SERIES = (
    "<SERIES>\n<SERIES-ID>S000000007\n<SERIES-NAME>Quillon Cash Fund\n<CLASS-CONTRACT>\n"
    "<CLASS-CONTRACT-ID>C000000008\n<CLASS-CONTRACT-NAME>Class A\n<CLASS-CONTRACT-TICKER-SYMBOL>QCAXX\n"
    "</CLASS-CONTRACT>\n</SERIES>\n"
)


def position(number, value, shares, title="COM", kind="SH", put_call=None, votes=0):
    return tags(
        infoTable=tags(
            nameOfIssuer=f"Issuer {number}",
            titleOfClass=title,
            cusip=f"{number + 1:06d}104",
            value=value,
            shrsOrPrnAmt=tags(sshPrnamt=shares, sshPrnamtType=kind),
            putCall=put_call,
            votingAuthority=tags(Sole=votes),
        )
    )


def table(*rows):
    return f'{DECLARATION}<informationTable xmlns="urn:table">\n{"".join(rows)}</informationTable>\n'


def cover_13f(entries, total, form_type="13F-HR", period="12-31-2023", signed="02-14-2024", **more):
    page = tags(reportCalendarOrQuarter=period, filingManager=tags(name="Quillon Trust")) + more.get("page", "")
    summary = tags(tableEntryTotal=entries, tableValueTotal=total) + more.get("summary", "")
    body = tags(coverPage=page, signatureBlock=tags(signatureDate=signed), summaryPage=summary)
    return form(form_type, body, before=tags(schemaVersion=more.get("schema")))


def nport(*rows, series_id="S000000007", series_name="Quillon Café Fund", net_assets="900.25"):
    general = tags(regName="Quillon Trust", regFileNumber="811-00077", regLei="TEST00TRUST000000001")
    general += tags(seriesName=series_name, seriesId=series_id, repPdEnd="2024-12-31", repPdDate="2024-03-31")
    figures = tags(totAssets=1000, totLiabs="99.75", netAssets=net_assets) + '<mon1Flow sales="12" redemption="N/A"/>'
    return form("NPORT-P", tags(genInfo=general, fundInfo=figures, invstOrSecs=tags(invstOrSec=list(rows))))


def read(folder, content, name="file"):
    """The one filing in a file with this content."""
    path = folder / name
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    (filing,) = read_file(path)
    return filing
