"""The web edition in Chromium, opened from a file. See docs/architecture.md for what these tests need."""

import shutil
from pathlib import Path

import pytest
from web_page import GAME, built_once

pytestmark = pytest.mark.thorough
AXE = Path(__file__).parent / "node_modules" / "axe-core" / "axe.min.js"
QUIET = ("gpu", "quic", "background-networking", "component-update", "sync")
PHONE, DESKTOP = 360, 1200


@pytest.fixture(scope="module")
def browser():
    driver = pytest.importorskip("playwright.sync_api")
    if not (chromium := shutil.which("chromium") or shutil.which("google-chrome")):
        pytest.skip("Chromium is not installed")
    with driver.sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=[f"--disable-{each}" for each in QUIET])


@pytest.fixture
def open_page(browser, tmp_path):
    """Afterwards, the page must have fetched nothing, raised no alert, and broken no rule of its own policy."""
    path, events, pages = tmp_path / "rulebook.html", [], []
    path.write_text(built_once(GAME), encoding="utf-8")

    def opened(width, **options):
        page = browser.new_page(viewport={"width": width, "height": 700}, offline=True, **options)
        page.on("request", lambda request: request.url.startswith((path.as_uri(), "data:")) or events.append(request))
        for kind in ("console", "pageerror", "dialog"):
            page.on(kind, lambda event: events.append(event))
        page.goto(path.as_uri())
        pages.append(page)
        return page

    yield opened
    for page in pages:
        page.context.close()
    assert events == []


def showing(page):
    return [panel.is_visible() for panel in page.locator(".several .panel").all()]


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


@pytest.mark.parametrize("width", [PHONE, DESKTOP])
def test_it_fits_the_screen_and_the_checker_finds_nothing(open_page, width):
    if not AXE.exists():
        pytest.skip("axe-core is not installed")
    page = open_page(width)
    page.evaluate(AXE.read_text(encoding="utf-8"))
    faults = "axe.run({preload: false}).then(all => all.violations.map(each => [each.id, each.nodes[0].html]))"
    assert page.evaluate(faults) == []
    assert page.evaluate(
        "[...document.querySelectorAll('body, section')].every(each => each.scrollWidth <= innerWidth)"
    )
    statuses = page.evaluate("[...document.fonts].map(font => font.status)")
    assert "loaded" in statuses and "error" not in statuses
    page.click("#find")
    page.keyboard.type("pot")
    assert page.evaluate(faults) == []


def test_the_keyboard_steps_searches_and_reaches_the_reference(open_page):
    page = open_page(PHONE)
    assert showing(page) == [True, False, False]
    page.focus(".next")
    press(page, "Enter", "ArrowRight", "ArrowRight")
    assert (showing(page), page.inner_text(".count")) == ([False, False, True], "3 of 3")
    press(page, "Tab", "Enter")
    assert showing(page) == [True] * 3
    press(page, "Space")

    def search(words):
        page.focus("#find")
        press(page, "Enter")
        page.keyboard.type(words)
        return page.inner_text("dialog [role=status]")

    assert search("zebra") == "Nothing found."
    press(page, "Escape")
    assert search("CAFE coin") == "Found: 1"
    press(page, "Enter", "Enter")
    assert page.evaluate("document.activeElement.textContent").startswith("Pay 2")
    search(page.text_content(".several .panel p"))
    press(page, "Enter", "Enter")
    assert showing(page) == [True, False, False]
    page.focus("#find")
    press(page, "Tab", "Enter")
    assert 0 < page.locator("#chapter-reference").bounding_box()["y"] < 700


def test_without_scripts_all_is_there_and_no_button_is_dead(open_page):
    page = open_page(PHONE, java_script_enabled=False)
    assert showing(page) == [True] * 3
    assert page.locator("button:visible").count() == 0
    assert page.locator("#contents").is_visible()
