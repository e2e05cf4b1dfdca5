"""What a person does on the page, and reads from it."""

from playwright.sync_api import expect

BY_COUNTRY = "What is the country-level AUM of Larkspur Capital?"
MARKUP = '<img src="x" onerror="document.title = 1"><b>bold</b>'


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def visit(page, view):
    page.get_by_role("navigation", name="Views").get_by_role("link", name=view).click()
    expect(page.get_by_role("heading", level=1)).to_have_text(view)


def ask(page, question):
    """Gives the new turn, once its run has ended or paused."""
    turns = page.get_by_role("article")
    expect(page.get_by_label("Send")).to_be_enabled()
    count = turns.count()
    page.get_by_label("Question").fill(question)
    page.keyboard.press("Enter")
    expect(turns).to_have_count(count + 1)
    expect(page.get_by_label("Send")).to_be_enabled()
    return turns.nth(count)


def column(table, number):
    return table.locator(f"tbody td:nth-child({number})")


def downloaded(link):
    with link.page.expect_download() as download:
        link.click()
    return download.value.path().read_bytes()


def text_file(name, text):
    return {"name": name, "mimeType": "text/plain", "buffer": text.encode()}


def drop(page, name, text):
    files = page.evaluate_handle(
        "([name, text]) => { const held = new DataTransfer(); held.items.add(new File([text], name)); return held; }",
        [name, text],
    )
    page.locator(".drop-zone").dispatch_event("drop", {"dataTransfer": files})
