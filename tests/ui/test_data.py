from html import escape

from playwright.sync_api import expect

from finswarm.app.demo import FILINGS

from .actions import MARKUP, ask, button, column, text_file, visit

WATCH_PROGRESS = """() => {
    window.progress = new Set();
    new MutationObserver(() => progress.add(document.querySelector(".progress")?.textContent))
        .observe(document.body, { childList: true, characterData: true, subtree: true });
}"""


def test_added_filings_are_counted_answered_from_and_stay_text(page):
    filing = (FILINGS / "13f" / "tidewater_advisors_2024q2.txt").read_text(encoding="utf-8")
    changes = {"Tidewater Quill Advisors": "Harrowgate", "99102": "99177", "90102": "90177", "00102": "00177"}
    for old, new in (changes | {"ALDERWICK SOFTWARE INC": escape(MARKUP), "99A001101": "99Z001101"}).items():
        filing = filing.replace(old, new)
    visit(page, "Data")
    count = column(page.get_by_role("table", name="Forms"), 2).first
    before = int(count.inner_text())

    page.evaluate(WATCH_PROGRESS)
    files = [text_file("new.txt", filing), text_file("notes.txt", "Lunch"), text_file("cut.txt", filing[:2500])]
    page.get_by_label("Drop filings").set_input_files(files)
    expect(page.get_by_role("main").get_by_role("status")).to_contain_text("0 unchanged, 1 skipped, 1 failed")
    expect(column(page.get_by_role("table", name="not added"), 1)).to_have_text(["cut.txt", "notes.txt"])
    expect(count).to_have_text(str(before + 1))
    assert "Read 3 of 3" in page.evaluate("[...progress]")

    visit(page, "Ask")
    row = ask(page, "Harrowgate positions").get_by_role("row").filter(has_text=MARKUP)
    button(row, "28,140,000").click()
    expect(page.get_by_role("dialog").get_by_role("cell", name=MARKUP)).to_be_visible()
    expect(page.locator("b, img[src=x]")).to_have_count(0)


def test_an_empty_store_leads_to_adding_filings(page):
    page.route("**/desk/status", lambda route: route.fulfill(json={"forms": [], "rows": 0, "bytes": 0}))
    page.reload()
    page.get_by_role("link", name="Add filings").click()
    expect(page.get_by_role("main")).to_contain_text("The store is empty. Download filings")
