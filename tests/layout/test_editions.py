import re
from functools import cache

import pypdfium2
import pytest
from page_fill import filled_shares
from PIL import Image
from support import (
    HEAD,
    ONE_MOVE,
    ONE_OF_EACH_KIND,
    PIG,
    ROOT,
    SEEDS,
    chapter,
    for_each,
    opened,
    page_texts,
    run,
    write,
)

from rulebook.cli.pipeline import Options, check

FLAGSHIP = ROOT / "seeds" / "roll-and-clear"
WITH_PAGE_REFERENCES = ROOT / "tests" / "released" / "format-1" / "games" / "run-for-it"
THOROUGH = pytest.mark.thorough
QUICK = (FLAGSHIP.name, "pig")
every_seed = for_each(SEEDS, QUICK)
every_kind = for_each([*ONE_OF_EACH_KIND, ROOT / "seeds" / "saltmarsh-harbour"], QUICK)


@cache
def built(seed, edition):
    outcome = check(seed, Options(editions=(edition,), extras=edition == "standard", draw=True))
    assert [problem.message for problem in outcome.problems if problem.severity != "note"] == []
    return outcome.files


def rendered(data, number, scale=0.5):
    with pypdfium2.PdfDocument(data) as document:
        return document[number].render(scale).to_pil().convert("L")


def booklet_pages(data):
    """The halves of each side, in the order of a folded booklet."""
    with pypdfium2.PdfDocument(data) as document:
        width, height = document[0].get_size()
        halves = [(left, 0, left + width / 2, height) for left in (0, width / 2)]
        sides = [[page.get_textpage().get_text_bounded(*half) for half in halves] for page in document]
    going_in = [side[1 - place % 2] for place, side in enumerate(sides)]
    return [" ".join(text.split()) for text in going_in + [side[place % 2] for place, side in enumerate(sides)][::-1]]


def pages_in(game, edition):
    data = built(game, edition)[f"rulebook-{edition}.pdf"]
    return booklet_pages(data) if edition == "booklet" else page_texts(data)


@every_kind
@pytest.mark.parametrize("edition", ["large-print", "booklet", "press"])
def test_pages_are_numbered_in_order_and_fold_in_fours(seed, edition):
    pages = pages_in(seed, edition)
    assert all(page.endswith(f" {number}") for number, page in enumerate(pages[1:], 2))
    assert edition == "large-print" or len(pages) % 4 == 0


@every_seed
@pytest.mark.parametrize("edition", ["large-print", "booklet"])
def test_no_page_is_mostly_empty(seed, edition):
    data = built(seed, edition)[f"rulebook-{edition}.pdf"]
    assert min(filled_shares(data, across=2 if edition == "booklet" else 1)) > 0.5


def test_a_booklet_does_not_take_another_sheet_for_one_page():
    pages = pages_in(FLAGSHIP, "booklet")
    assert len(pages) == 16
    assert pages[-2].startswith("Quick reference")


@pytest.mark.parametrize(
    "edition", ["booklet", pytest.param("large-print", marks=THOROUGH), pytest.param("press", marks=THOROUGH)]
)
def test_page_references_are_right_in_each_edition(edition):
    pages = pages_in(WITH_PAGE_REFERENCES, edition)
    sheet = " ".join(page_texts(built(WITH_PAGE_REFERENCES, edition)[f"quick-reference-{edition}.pdf"]))
    entries = re.findall(r"([A-Za-z][a-z ,]+[a-z])\. ?p\. ?(\d+)", sheet)
    assert len(entries) > 4
    assert all(ending in pages[int(page) - 1] for ending, page in entries)
    assert "Bust risk" in pages[int(re.search(r"Page (\d+) shows which pays", " ".join(pages))[1]) - 1]


def test_a4_reflows_and_keeps_the_promise():
    outcome = check(FLAGSHIP, Options(paper="a4"))
    assert [len(layout.pages) for layout in outcome.layouts.values()] == [9, 1]


@every_kind
def test_low_ink_has_the_same_pages_and_no_solid_ground(seed):
    standard, light = built(seed, "standard")["rulebook.pdf"], built(seed, "low-ink")["rulebook-low-ink.pdf"]
    # In place of a cover's scene, low ink has the game's pieces, which may have words on them.
    assert page_texts(light)[1:] == page_texts(standard)[1:]
    assert page_texts(light)[0][-40:] == page_texts(standard)[0][-40:]
    savings = []
    for number in range(len(page_texts(light))):
        shades = [rendered(data, number).histogram() for data in (standard, light)]
        white = [sum(counts[252:]) / sum(counts) for counts in shades]
        assert white[1] >= max(white[0], 0.6)  # a page of plain text has no ink to save
        savings.append(white[1] - white[0])
    assert max(savings) > 0.2


@for_each([FLAGSHIP, ROOT / "seeds" / "run-for-it", ROOT / "seeds" / "yacht"], QUICK)
def test_large_print_is_large(seed):
    with opened(built(seed, "large-print")["rulebook-large-print.pdf"]) as pdf:
        assert (pdf.pages[0].width, pdf.pages[0].height) == (612, 792)
        chars = [char for page in pdf.pages[:8] for char in page.chars if char["matrix"][1] == 0]
    assert min(char["size"] for char in chars) >= 12
    assert {round(char["size"]) for char in chars if "Regular" in char["fontname"] and 60 < char["y0"] < 700} >= {18}
    text = [char for char in chars if char["tag"] != "Figure"]
    assert sum(char["size"] > 17.9 for char in text) > 0.8 * len(text)


def test_press_has_bleed_boxes_process_colour_and_useful_spare_pages():
    data = built(FLAGSHIP, "press")["rulebook-press.pdf"]
    pages = page_texts(data)
    assert [page.split(" ")[0] for page in pages[8:]] == ["Quick", "Score", "Score", "Notes"]
    cover = rendered(data, 0, 1)
    assert all(cover.getpixel(corner) < 130 for corner in ((0, 0), (629, 400), (0, 809), (629, 809)))
    with opened(data) as pdf:
        page = pdf.pages[3]
        assert [page.page_obj.attrs[box] for box in ("TrimBox", "BleedBox")] == [[9, 9, 621, 801], [0, 0, 630, 810]]
        body = {char["non_stroking_color"] for char in page.chars if "Regular" in char["fontname"] and char["size"] > 9}
        assert (0, 0, 0, 1) in body and {color[:3] for color in body} == {(0, 0, 0)}
        assert not any(
            re.search(rb" (rg|RG)\b", stream.get_data())
            for page in pdf.pages
            for stream in map(resolved, page.page_obj.contents)
        )


def resolved(stream):
    return stream.resolve() if hasattr(stream, "resolve") else stream


GRADIENT = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><linearGradient id="g"><stop stop-color="red"/>
<stop offset="1" stop-color="blue"/></linearGradient><rect width="9" height="9" fill="url(#g)"/></svg>"""


@pytest.mark.parametrize(("pixels", "warned"), [(300, True), (1100, False)])
def test_press_converts_pictures_and_warns_of_coarse_ones(pixels, warned, tmp_path):
    Image.new("RGBA", (pixels, 50), (200, 30, 30, 200)).save(tmp_path / "a.png")
    write(tmp_path, GRADIENT, "b.svg")
    game = write(tmp_path, HEAD + ONE_MOVE + chapter('![Red](a.png "50%")\n\n![Shaded](b.svg)'))
    outcome = check(game, Options(editions=["press"], crop_marks=True, draw=True))
    assert any("82 dpi" in problem.message for problem in outcome.problems) == warned
    assert sum("dpi" in problem.message for problem in outcome.problems) == warned
    data = outcome.files["rulebook-press.pdf"]
    assert (b"DeviceRGB" in data, b"DeviceCMYK" in data, b"/SMask" in data) == (False, True, True)
    with opened(data) as pdf:
        assert pdf.pages[0].page_obj.attrs["TrimBox"] == [30, 30, 642, 822]
        assert sum(line["x0"] < 21 and line["y0"] == line["y1"] for line in pdf.pages[1].lines) == 2


def test_the_deck_is_whole_at_poker_size_with_backs_behind_the_fronts(tmp_path):
    deck = "components:\n  deck: {kind: cards, count: 5, faces: {1: {name: Ant}, 2: {name: Bee}}}\n"
    data = check(write(tmp_path, HEAD + ONE_MOVE + deck), Options(extras=True, draw=True)).files["cards.pdf"]

    def centres(page, texts):
        words = [word for word in page.extract_words() if word["text"] in texts]
        return sorted((round((word["x0"] + word["x1"]) / 2), (word["top"] - 18) // 252) for word in words)

    with opened(data) as pdf:
        fronts, backs = (
            [centres(page, texts) for page in pdf.pages[side::2]]
            for side, texts in enumerate((("Ant", "Bee"), ("Test",)))
        )
    assert fronts == [[(x, row) for x in (126, 306, 486) for row in range(3)], [(126, 0)]]
    assert backs == [sorted((612 - x, row) for x, row in sheet) for sheet in fronts]
    assert " ".join(page_texts(data)).count("Bee") == 5


def test_the_score_sheet_and_aids_follow_the_game():
    (sheet,) = page_texts(built(FLAGSHIP, "standard")["score-sheet.pdf"])
    assert "Name" in sheet and "Round 5" in sheet and "Round 6" not in sheet
    aids = " ".join(page_texts(built(FLAGSHIP, "standard")["player-aids.pdf"]))
    assert aids.count("lowest total wins") >= 6


def test_an_extra_with_no_use_is_skipped_with_a_word(tmp_path):
    result = run(
        "build", write(tmp_path, PIG + "score_sheet: {rows: '[\"Ones\"]'}"), "--extras", "--out", tmp_path / "out"
    )
    assert "Skipped cards.pdf" in result.stderr
    assert not (tmp_path / "out" / "cards.pdf").exists()
    assert "Ones" in page_texts((tmp_path / "out" / "score-sheet.pdf").read_bytes())[0]
