from playwright.sync_api import expect

from .actions import MARKUP, button, column, downloaded, drop, visit


def test_a_text_shows_both_agents_and_their_examples(page, desk):
    text = "Sales grew 12%, but the company cut its full-year guidance"
    found = desk.sentiment(text)
    visit(page, "Sentiment")
    page.get_by_role("button", name=text).click()
    verdict = page.get_by_role("region", name="Verdict")
    expect(verdict.get_by_role("heading")).to_have_text("Negative")
    expect(verdict).to_contain_text(f"Confidence{found.confidence:.0%}")
    expect(verdict.locator("mark")).to_have_text(sorted(found.words, key=text.index))
    for role in ("generator", "discriminator"):
        agent = page.get_by_role("region", name=role)
        expect(agent).to_contain_text(getattr(found, role).reason)
        expect(agent.locator("li p")).to_have_text([one.text for one in found.examples if one.agent == role])

    page.get_by_label("Text", exact=True).fill("The net loss narrowed")
    page.keyboard.press("Enter")
    expect(verdict.get_by_role("heading")).to_have_text("Positive")
    page.get_by_role("navigation", name="Recent").get_by_role("link", name=text).click()
    expect(verdict.get_by_role("heading")).to_have_text("Negative")


def test_a_file_gives_a_label_a_row_and_its_text_stays_text(page):
    marked_up = f"Profit fell sharply {MARKUP}"
    visit(page, "Sentiment")
    page.get_by_role("tab", name="A file").click()
    drop(page, "news.tsv", f"id\theadline\n1\tThe net loss narrowed\n2\t\n3\t{marked_up}\n")
    button(page, "Label").click()
    table = page.get_by_role("table", name="Labels")
    expect(column(table, 2)).to_have_text(["Positive", "No label", "Negative"])

    button(table, "Score").click()
    expect(column(table, 2)).to_have_text(["Positive", "Negative", "No label"])
    button(table, marked_up).click()
    expect(page.locator("blockquote")).to_have_text(marked_up)
    expect(page.locator("b, img[src=x]")).to_have_count(0)
    assert b"The net loss narrowed,positive" in downloaded(page.get_by_role("link", name="CSV"))
