import re
from pathlib import Path

from playwright.sync_api import expect

from .actions import BY_COUNTRY, ask, button, visit

FILES = Path(__file__).parents[2] / "app" / "server" / "ui"
OVERFLOWING = """() => [document.documentElement, ...document.querySelectorAll("main, .page, .bar, .rail, aside")]
    .filter((part) => part.scrollWidth > part.clientWidth).map((part) => part.className || part.tagName)"""


def test_every_view_fits_a_narrow_window_and_the_graph_takes_its_place(page):
    page.set_viewport_size({"width": 375, "height": 700})
    expect(ask(page, BY_COUNTRY).get_by_role("table")).to_be_visible()
    for view in ("Reports", "Sentiment", "Data", "Ask"):
        visit(page, view)
        page.wait_for_function(f"() => !({OVERFLOWING})().length")
    expect(page.get_by_role("complementary")).to_have_count(0)
    button(page, "Graph").click()
    expect(page.get_by_role("listbox", name="Steps")).to_be_visible()
    expect(page.get_by_role("main")).to_be_hidden()
    assert page.evaluate(OVERFLOWING) == []


def test_the_theme_follows_the_system_until_one_is_chosen(page):
    light, dark = "rgb(246, 247, 249)", "rgb(15, 19, 25)"
    page.emulate_media(color_scheme="dark")
    expect(page.locator("body")).to_have_css("background-color", dark)
    button(page, "Light theme").click()
    page.reload()
    expect(button(page, "Dark theme")).to_be_visible()
    expect(page.locator("body")).to_have_css("background-color", light)


def test_the_keyboard_alone_sets_a_breakpoint_asks_and_reads_the_steps(page):
    def tab_to(target, key="Tab"):
        expect(target).to_be_visible()
        for _ in range(40):
            if target.evaluate("element => element === document.activeElement"):
                return
            page.keyboard.press(key)
        raise AssertionError(f"{key} does not reach {target}")

    expect(page.get_by_label("Question")).to_be_focused()
    tab_to(page.get_by_role("switch", name="screen"))
    page.keyboard.press("Space")
    tab_to(page.get_by_label("Question"), "Shift+Tab")
    page.keyboard.type("Larkspur RAUM\n")
    expect(page.get_by_role("main")).to_contain_text("Paused before screen")
    tab_to(page.get_by_role("option", name="receive"))
    page.keyboard.press("ArrowUp")
    expect(page.get_by_role("region", name="State after input")).to_contain_text('question "Larkspur RAUM"')
    page.keyboard.press("F8")
    expect(page.locator(".headline")).to_have_text("$4,184,600,000")


def test_no_script_of_ours_writes_markup_and_the_page_is_small():
    files = [path for path in FILES.rglob("*") if path.is_file()]
    ours = [path for path in files if path.suffix == ".js" and path.parent.name != "vendor"]
    writes_markup = re.compile(r"(inner|outer|Adjacent)HTML|srcdoc|document\.write", re.IGNORECASE)
    assert ours
    assert [path.name for path in ours if writes_markup.search(path.read_text(encoding="utf-8"))] == []
    assert sum(path.stat().st_size for path in files) < 1_500_000
