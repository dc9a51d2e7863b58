"""How a long book's text runs from page to page, read back from the ink of small books."""

import re
from itertools import combinations
from random import Random

import pytest
from ink import inks
from support import write

from rulebook.cli.pipeline import Options, check
from rulebook.drawing.nodes import Glyphs
from rulebook.layout.page_design import PageInBook
from rulebook.type.shaping import text_width

SENTENCE = "Each skipper sails, trades and builds until the tide has turned. "
OTHER_PAPERS = ("letter", "a5", "100x100mm", "420x297mm")
SQUARE = "paper: 200x200mm, numbering: paragraphs"


def laid_out(folder, parts, book, edition="standard"):
    """For each page, its runs of text with their left ends and baselines."""
    write(
        folder, '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 150 90"><path d="M0 0h150v90z"/></svg>', "a.svg"
    )
    outcome = check(
        write(folder, "\n\n".join([f"---\nbook: {{{book}}}\n---\n# Tides", *parts]), "rules.md"),
        Options(editions=(edition,)),
    )
    assert outcome.problems == []
    (layout,) = outcome.layouts.values()
    paper, pages = layout.design.paper, []
    for number, page in enumerate(layout.pages, 1):
        drawn = inks([page.content.draw(0, paper.height, PageInBook(number, layout.design.destinations))])
        pages.append(
            [(ink.node, *ink.points[0]) for ink in drawn if isinstance(ink.node, Glyphs) and ink.node.text.strip()]
        )
    return pages, paper


def text_of(page):
    return " ".join(" ".join(run.text for run, _, _ in page).split())


def place_of(words, pages):
    """Its page, from 1, and its left end and baseline."""
    return next((number, x, y) for number, page in enumerate(pages, 1) for run, x, y in page if words in run.text)


def table(rows):
    return "\n".join(["| Good | Price |", "|-|-|", *(f"| row{row} | 1 |" for row in range(rows))])


def lines(count):
    return [f"Line{line} is short." for line in range(count)]


def mixed_book(seed, chapters):
    """Every kind of block, in a random order. Each has a word like `w17` that is used nowhere else."""
    chance, marks = Random(seed), []

    def mark():
        marks.append(f"w{len(marks)}")
        return marks[-1]

    def prose(most=4):
        return f"{mark()} {SENTENCE * chance.randint(1, most)}{mark()}"

    def noted():
        return f"{prose()}[^{(label := len(marks))}]\n\n[^{label}]: {prose(3)}"

    kinds = [
        *[prose] * 5,
        noted,
        lambda: f"### {mark()}\n\n{prose()}",
        lambda: "| A | B |\n|-|-|\n" + "".join(f"| {mark()} | 2 |\n" for _ in range(chance.choice([3, 9, 40]))),
        lambda: f"::: sidebar Aside\n{prose(chance.choice([2, 12]))}\n:::",
        lambda: f"> [!TIP]\n> {prose(2)}",
        lambda: f'![A sail](a.svg "See {mark()}")',
        lambda: f"{mark()}\n: {prose(1)}",
        lambda: f"- {prose(1)}\n- {prose(1)}",
    ]
    parts = []
    for chapter in range(chapters):
        parts += [f"## Voyage {chapter}", *(chance.choice(kinds)() for _ in range(chance.choice([1, 3, 9])))]
    return parts, marks


def assert_sound(pages, paper, marks):
    printed = re.findall(r"\bw\d+", " ".join(map(text_of, pages)))
    assert sorted(printed) == sorted(marks)
    for number, page in enumerate(pages, 1):
        spans = [(y, x, x + text_width(run.text.strip(), run.font, run.size), run.text) for run, x, y in page]
        assert all(y > 14 and left > 14 and right < paper.width - 14 for y, left, right, _ in spans)
        for one, other in combinations(spans, 2):
            assert abs(one[0] - other[0]) > 7 or min(one[2], other[2]) - max(one[1], other[1]) < 2, number


@pytest.mark.parametrize(
    "paper", ["200x200mm", *(pytest.param(each, marks=pytest.mark.thorough) for each in OTHER_PAPERS)]
)
def test_nothing_is_lost_doubled_or_overprinted(paper, tmp_path):
    parts, marks = mixed_book(paper, 7)
    assert_sound(*laid_out(tmp_path, parts, f"paper: {paper}, numbering: paragraphs"), marks)


def test_short_chapters_run_on_unless_the_book_asks(tmp_path):
    parts = [f"## Voyage {number}\n\n{SENTENCE}" for number in range(3)]
    assert len(laid_out(tmp_path, parts, "paper: letter")[0]) == 1
    assert len(laid_out(tmp_path, parts, "paper: letter, new_page: true")[0]) == 3


@pytest.mark.parametrize(("book", "count"), [("paper: a4", 2), ("paper: a5", 1), (SQUARE, 1), ("paper: 420x297mm", 3)])
def test_columns_suit_the_paper(book, count, tmp_path):
    pages, _ = laid_out(tmp_path, ["## One", *lines(20)], book)
    assert len({round(x) for run, x, _ in pages[0] if "Line" in run.text}) == count


@pytest.mark.parametrize(("length", "lefts"), [(3, 2), (24, 1)])
def test_short_chapters_follow_each_other_down_the_columns(length, lefts, tmp_path):
    parts = [part for number in range(4) for part in (f"## Voyage {number}", *lines(length))]
    pages, _ = laid_out(tmp_path, parts, "paper: letter, bound: false")
    assert len({round(x) for page in pages for run, x, _ in page if "Voyage" in run.text and run.size > 15}) == lefts


def test_the_first_chapter_is_as_far_below_the_title_as_text_would_be(tmp_path):
    text, head = (place_of("Ebb", laid_out(tmp_path, [first, "Sail."], "paper: a4")[0]) for first in ("Ebb", "## Ebb"))
    assert head[2] < text[2] - 10


def test_a_spare_page_is_in_no_chapter(tmp_path):
    pages, _ = laid_out(tmp_path, ["## Ebb", SENTENCE], "paper: a4", "booklet")
    assert ["Ebb" in text_of(page) for page in pages] == [True, False, False, False]


def test_the_running_head_names_the_chapter_at_the_top(tmp_path):
    pages, _ = laid_out(tmp_path, ["## Ebb", ":: new-page", *lines(5), "## Flood", SENTENCE * 20], "paper: a5")
    heads = [run.text for run, _, y in pages[1] if y > place_of("Line0", pages)[2]]
    assert "Flood" in text_of(pages[1])
    assert heads == ["TIDES", "Ebb"]


@pytest.mark.parametrize(("rows", "fewest"), [(5, 5), (12, 3)])
def test_a_table_leaves_no_row_or_two_on_a_page(rows, fewest, tmp_path):
    parts = [part for count in range(2, 12) for part in (":: new-page", *lines(count), table(rows))]
    pages, _ = laid_out(tmp_path, ["## One", *parts], "paper: 120x120mm")
    holding = [text for text in map(text_of, pages) if "row" in text]
    assert min(text.count("row") for text in holding) == fewest
    assert all("good" in text.lower() for text in holding)


@pytest.mark.parametrize("lead", ["**Cargo**", "Cargo is:"])
def test_a_line_that_leads_on_stays_with_what_follows(lead, tmp_path):
    parts = [part for count in range(8, 14) for part in (":: new-page", *lines(count), lead, f"Salt. {SENTENCE * 6}")]
    pages, _ = laid_out(tmp_path, ["## One", *parts], "paper: 120x120mm")
    assert all(("Cargo" in text) == ("Salt" in text) for text in map(text_of, pages))


def test_a_chapter_does_not_end_with_a_line_or_two_on_a_new_page(tmp_path):
    parts = [part for count in range(14, 24) for part in (":: new-page", f"## Voyage {count}", *lines(count))]
    pages, _ = laid_out(tmp_path, parts, "paper: 148x148mm")
    counts = [text_of(page).count("Line") for page in pages[1:]]
    assert len(counts) > 10
    assert min(counts) >= 3


@pytest.mark.parametrize("number", [2, 3])
def test_a_sidebar_is_narrow_and_on_the_outside(number, tmp_path):
    before = [part for _ in range(number - 1) for part in ("Blank.", ":: new-page")]
    pages, paper = laid_out(tmp_path, [*before, "## One", "::: sidebar Aside\nMind it.\n:::", *lines(6)], SQUARE)
    (page, aside, _), (_, text, _) = place_of("Mind it", pages), place_of("Line0", pages)
    assert page == number
    assert aside < text < paper.width * 0.45 if number == 2 else text < paper.width * 0.65 < aside


@pytest.mark.parametrize(("width", "is_beside"), [("", True), (' "40%"', False)])
def test_a_small_figure_stands_beside_its_paragraph(width, is_beside, tmp_path):
    figure = f"::: figure Rigging\n![A sail](a.svg{width})\n:::"
    pages, paper = laid_out(tmp_path, ["## One", SENTENCE * 2, figure, *lines(3)], SQUARE)
    (_, x, y), (_, _, following) = place_of("Rigging", pages), place_of("Line0", pages)
    assert (x > paper.width / 2) == is_beside
    assert is_beside or y > following


def test_a_footnote_is_on_the_page_that_calls_it(tmp_path):
    parts = [f"{SENTENCE * 2} call{note}.[^{note}]\n\n[^{note}]: note{note}. {SENTENCE}" for note in range(12)]
    pages, _ = laid_out(tmp_path, ["## One", *parts], "paper: 120x120mm")
    for note in range(12):
        call, foot = place_of(f"call{note}.", pages), place_of(f"note{note}.", pages)
        assert call[0] == foot[0] and call[2] > foot[2]


@pytest.mark.parametrize("caller", [0, 11])
def test_a_footnote_is_under_the_column_that_calls_it(caller, tmp_path):
    parts = lines(12)
    parts[caller] += "[^a]\n\n[^a]: Aside."
    pages, paper = laid_out(tmp_path, ["## One", *parts], "paper: a4")
    assert [place_of(words, pages)[1] > paper.width * 0.4 for words in (f"Line{caller}", "Aside")] == [caller > 0] * 2


def test_a_short_book_does_not_end_with_a_few_lines_on_a_page(tmp_path):
    counts = [
        [text_of(page).count("Line") for page in laid_out(tmp_path, ["## One", *lines(count)], "paper: a5")[0]]
        for count in (19, 21, 23)
    ]
    assert counts[0] == [19]
    assert len(counts[-1]) == 2
    assert min(each[-1] for each in counts) >= 7


def test_text_fills_the_page_before_a_sidebar_that_has_no_room(tmp_path):
    sidebar = f"::: sidebar\nMind it. {SENTENCE * 7}\n:::"
    pages, _ = laid_out(tmp_path, ["## One", *lines(6), sidebar, *["Later."] * 30], "paper: letter", "large-print")
    assert (place_of("Later", pages)[0], place_of("Mind it", pages)[0]) == (1, 2)


@pytest.mark.parametrize(
    ("first", "book", "is_tagline"),
    [
        ("*Ebb and flood, for two*", "", True),
        ("*Ebb* and flood, for two", "", False),
        ("*Ebb and flood, [for two](#one)*", "", False),
        ("*Ebb and flood, for two*", "cover: {tagline: Sail}", False),
    ],
)
def test_a_line_in_italics_under_the_title_is_the_tagline(first, book, is_tagline, tmp_path):
    pages, _ = laid_out(tmp_path, [first, "## One", SENTENCE], book)
    (run,) = (run for page in pages for run, _, _ in page if "Ebb" in run.text)
    assert ("Bold" in str(run.font)) == is_tagline
