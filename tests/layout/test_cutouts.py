"""Boards, pieces and players' sheets at playing size."""

import re
from functools import cache

import pytest
from ink import inks
from support import ROOT, checked, errors, page_texts, pdf_bytes

from rulebook.drawing.extents import InkRuler
from rulebook.drawing.nodes import Drawing, Path
from rulebook.layout.cutouts.tiling import tiled
from rulebook.layout.pages.imposition import printout_of
from rulebook.source.piece_size import MM

GAME = """
format: 1
title: Field
players: {min: 2, max: 2}
components: {%s}
rules: {stop: {text: Stop., at: turn, move: stop, do: "winners = [player]", next: end game}}
book: {chapters: {one: {title: One, text: ":: rule stop"}}}
"""
LARGE = "field: {kind: board, grid: 6 x 6, size: 50mm}, coins: {kind: tokens, count: 3, size: 1in}"


@cache
def extras(components, **options):
    return checked(GAME % components, extras=True, **options)


def widths(side):
    """Of each shape on a side of paper, in its own units."""
    ruler, shapes = InkRuler(), (ink.node for ink in inks(side.nodes) if isinstance(ink.node, Path))
    return [right - left for left, _, right, _ in (ruler.of_outline(shape.outline) for shape in shapes)]


def test_a_large_board_is_tiled_at_its_size_after_a_plan():
    plan, *tiles = page_texts(pdf_bytes(extras(LARGE), "boards.pdf"))
    assert "takes 4 sheets" in plan
    assert [f"sheet {number} of 4" in text for number, text in enumerate(tiles, 1)] == [True] * 4
    assert [text.count("Glue sheet") for text in tiles] == [2, 1, 1, 0]
    assert " a b c " in tiles[0] and " f" not in tiles[0]  # what is on other sheets is not hidden on this one
    assert pytest.approx(50 * MM) in widths(printout_of(extras(LARGE).layouts["boards.pdf"]).sides[1])


@pytest.mark.parametrize("name", ["boards.pdf", "pieces.pdf"])
@pytest.mark.parametrize("options", [{}, {"paper": "a4", "editions": ("low-ink",)}], ids=["letter", "a4"])
def test_everything_is_within_what_a_home_printer_prints(name, options):
    printout = printout_of(extras(LARGE, **options).layouts[name])
    assert printout.is_tagged and printout.is_true_size
    for side in printout.sides:
        left, bottom, right, top = InkRuler().of_nodes(side.nodes)
        assert min(left, bottom, side.width - right, side.height - top) > 35


def test_tokens_are_printed_at_their_size():
    assert widths(printout_of(extras(LARGE).layouts["pieces.pdf"]).sides[-1]).count(72) == 3 * 2  # top and edge


@pytest.mark.parametrize(
    ("board", "sheets", "headings"),
    [
        ("grid: 3 x 3", 1, ["Seat 1 × 5", "Seat 2 × 5"]),
        ("grid: 2 x 2, start: {a1: X, b2: X}, pieces: {X: {player: 1, name: fox}}", 1, ["Fox × 2"]),
        ("track: 4, each: true, pieces: {X: {player: 1, name: cart, count: 3}}", 2, ["Cart × 3"]),
        ("pits: 2, start: {pits: 3}", 1, ["Counters × 12"]),
    ],
)
def test_how_many_are_printed(board, sheets, headings):
    outcome = extras(f"field: {{kind: board, {board}}}")
    assert len(outcome.layouts["boards.pdf"].pages) == sheets
    assert page_texts(pdf_bytes(outcome, "pieces.pdf")) == [" ".join(headings)]


def test_a_wide_drawing_is_turned_to_save_paper():
    tiling = tiled(Drawing(650, 400), (500, 700))
    assert (tiling.count, tiling.area(0)) == (1, (0, 0, 400, 650))


@pytest.mark.parametrize(
    ("components", "message"),
    [
        ("coins: {kind: tokens, size: poker}", "`poker` is not a width."),
        ("coins: {kind: tokens, size: 2mm}", "A width of `2mm` is too small."),
        ("die: {kind: dice, size: 16mm}", "Only cards, tiles, tokens and boards have a `size`."),
    ],
)
def test_a_faulty_size(components, message):
    assert errors(extras(components)) == [message]


def test_a_players_sheet_is_printed_blank_and_holds_its_boards():
    outcome = checked((ROOT / "tests" / "games" / "sheets" / "islands.yaml").read_text(encoding="utf-8"), extras=True)
    (page,) = page_texts(pdf_bytes(outcome, "score-sheet.pdf"))
    assert page.count("Ship’s log Name") == page.count("Forest") > 1
    assert "Maya" not in page
    assert not {"boards.pdf", "pieces.pdf"} & {*outcome.layouts, *outcome.skipped}


def test_a_board_whose_size_cannot_be_read_has_only_that_error():
    assert errors(extras("field: {kind: board, grid: '{{ side }}'}")) == ["No setting `side` holds a number."]


def test_pieces_that_are_nobodys_are_printed_as_they_open():
    pieces = "pieces: {X: {player: 1, name: fox}, R: {kind: rock}}"
    outcome = extras(f"field: {{kind: board, grid: 3, start: {{b2: R}}, {pieces}}}")
    assert re.findall(r"\w+ × \d+", page_texts(pdf_bytes(outcome, "pieces.pdf"))[0]) == ["Fox × 9", "Rock × 1"]
