"""The blocks of a long book, set as boxes and read back from their ink."""

from itertools import combinations, repeat
from math import dist
from random import Random

import pytest
from ink import inks
from msgspec.structs import replace

from rulebook.core.memory import remembering
from rulebook.core.positions import Position, SourceFile, Text
from rulebook.core.problems import GameError
from rulebook.document import blocks
from rulebook.document.blocks import Items, Paragraph, Span
from rulebook.document.figure_blocks import Figure, Setup, SetupStep
from rulebook.drawing.nodes import Glyphs
from rulebook.layout.boxes import Drawn
from rulebook.layout.chapter.block_boxes import column_of
from rulebook.layout.chapter.wide_blocks import wants_whole_page
from rulebook.layout.editions import Edition
from rulebook.layout.figures.score_tracks import ScoreTrack
from rulebook.layout.figures.setup_discs import disc_places
from rulebook.layout.page_design import Destinations, PageInBook, design_for
from rulebook.layout.pages.fitting import flowed
from rulebook.pieces.dice.die import Die
from rulebook.source.files import art_named
from rulebook.source.theme import bundled_theme

HERE = Position(SourceFile("rules.md"))
LONG = replace(design_for(bundled_theme("harbour"), Edition().page, Destinations()), is_long_book=True).for_column(200)


def said(text, number=""):
    return Paragraph(HERE, (Span(text),), number)


def table(*rows):
    return blocks.Table(HERE, tuple(tuple((Span(cell),) for cell in row) for row in rows), ("left",) * len(rows[0]))


def code(*lines):
    return blocks.Verbatim(HERE, tuple((Span(line),) for line in lines))


def lettering(box):
    drawn = inks([box.draw(0, 0, PageInBook(1, Destinations()))])
    return [ink for ink in drawn if isinstance(ink.node, Glyphs) and ink.node.text.strip()]


def words(box):
    return " ".join(ink.node.text for ink in lettering(box)).split()


def places(box):
    return {ink.node.text.strip(): ink.points[0] for ink in lettering(box)}


def pages(block, width, room):
    return flowed(column_of((block,), width, LONG), repeat(room), "It", HERE)


def is_within(box, width):
    return all(ink.box[0] >= -0.01 and ink.box[2] <= width + 6 for ink in lettering(box))  # a last space may hang


@pytest.fixture(autouse=True, scope="module")
def fonts_read_once():
    with remembering():
        yield


@pytest.fixture
def picture(tmp_path):
    def made(size='viewBox="0 0 40 20"'):
        (tmp_path / "a.svg").write_text(f'<svg xmlns="http://www.w3.org/2000/svg" {size}><path d="M0 0H9V9Z"/></svg>')
        return blocks.Picture(HERE, art_named(Text("a.svg", HERE), tmp_path), "A board", None)

    return made


@pytest.mark.parametrize(
    ("counting", "first", "expected"),
    [("1", 9, "9. 10."), ("a", 26, "z. aa."), ("A", 1, "A. B."), ("i", 8, "viii. ix."), ("I", 49, "XLIX. L.")],
)
def test_a_list_counts_in_its_own_way_even_when_its_items_are_empty(counting, first, expected):
    assert words(column_of((Items(HERE, ((), ()), first, counting),), 200, LONG)) == expected.split()


def test_a_task_is_read_as_its_box():
    tasks = Items(HERE, ((said("done"),), (said("open"),), (said("plain"),)), None, ticks=(True, False, None))
    assert words(column_of((tasks,), 200, LONG)) == ["☑", "done", "☐", "open", "plain"]


@pytest.mark.parametrize("kinds", ["l", "q", "d", "lq", "lqd"])
def test_deep_nesting_never_runs_out_of_width(kinds):
    content = (said("harbourmaster"),)
    for kind in kinds * (30 // len(kinds)):
        nested = {
            "l": Items(HERE, (content,), 1),
            "q": blocks.Quotation(HERE, content),
            "d": blocks.Definitions(HERE, (((Span("term"),), content),)),
        }
        content = (said("level"), nested[kind])
    box = column_of(content, 200, LONG)
    assert words(box)[-1] == "harbourmaster"
    assert is_within(box, 200)


def test_a_number_hangs_and_what_follows_lines_up_with_the_text():
    found = places(column_of((said("Sail", "4.1"), table([""], ["Fish"]), said("Trade", "4.2")), 200, LONG))
    assert [found[text][0] for text in ("4.1", "Sail", "Fish", "Trade")] == [0, 28, 28, 28]
    assert found["4.1"][1] == pytest.approx(found["Sail"][1])
    assert places(column_of((said("Sail", "12.10.14"),), 200, LONG))["Sail"][0] > 40


def test_code_keeps_its_columns_past_tabs_accents_and_other_fonts():
    ends = [ink.box[2] for ink in lettering(column_of((code("┌───┐", "a\tb", "♞♞ e\u0301c"),), 200, LONG))]
    assert ends[0] == pytest.approx(ends[1]) == pytest.approx(ends[-1])


def test_code_shrinks_to_8_pt_and_then_wraps_and_breaks_across_pages():
    assert {ink.node.size for ink in lettering(column_of((code("x" * 36),), 200, LONG))} == {186 / 36 / 0.6}
    parts = pages(code(*["y" * 90] * 30), 200, 300)
    assert len(parts) == 4
    assert "".join(word for part in parts for word in words(part)) == "y" * 2700
    assert all(is_within(part, 200) and {ink.node.size for ink in lettering(part)} == {8} for part in parts)


def test_a_table_repeats_its_header_and_divides_a_row_taller_than_a_page():
    parts = [words(part) for part in pages(table(["Name", "Text"], ["one", "sea " * 300], ["two", "end"]), 200, 200)]
    assert len(parts) > 2
    assert all(part[:2] == ["Name", "Text"] for part in parts)
    assert [word for part in parts for word in part[2:]] == ["one", *["sea"] * 300, "two", "end"]


def test_a_table_of_many_rows_loses_none_and_fills_its_pages():
    parts = pages(table(["No"], *[[str(number)] for number in range(200)]), 200, 300)
    assert [word for part in parts for word in words(part)[1:]] == [str(number) for number in range(200)]
    assert {words(part)[0] for part in parts} == {"No"}
    assert all(280 < part.height <= 300 for part in parts[:-1])


def test_one_long_cell_does_not_widen_its_column_at_the_cost_of_a_column_of_sentences():
    rows = [["Ships", "sea " * 12]] * 8
    box = column_of((table(["", ""], ["ship " * 12, "sea"], *rows),), 240, LONG)
    first, second = box.boxes[0].boxes[0].content.boxes
    assert first.width + second.width == pytest.approx(230, abs=0.1)
    assert second.width > 1.5 * first.width


def test_a_term_stands_beside_its_meaning_where_there_is_room_and_else_leads_into_it():
    terms = blocks.Definitions(HERE, (((Span("Quay"),), (said("Jetty"), said("Pier"))),) * 3)
    wide, narrow = (places(column_of((terms,), width, LONG)) for width in (400, 200))
    assert all(each["Quay"][1] == each["Jetty"][1] for each in (wide, narrow))
    assert (wide["Pier"][0], narrow["Pier"][0]) == (wide["Jetty"][0], narrow["Quay"][0])


def test_an_empty_header_is_left_out():
    rows = [["Players", "4"], ["Time", "45"]]
    roles = [box.tag.role for box in column_of((table(["", " "], *rows),), 200, LONG).descendants() if box.tag]
    assert roles == ["Table", *["TR", "TD", "TD"] * 2]


def test_a_wide_table_asks_for_the_page_then_steps_down_and_is_then_divided():
    wide = table(["Ship", *"abcdefgh"], ["Tern", *[f"1000{column}" for column in range(8)]])
    assert [wants_whole_page(wide, width, LONG) for width in (400, 300)] == [False, True]
    smaller, divided = (column_of((wide,), width, LONG) for width in (280, 200))
    assert (words(smaller).count("Tern"), {ink.node.size for ink in lettering(smaller)}) == (1, {8})
    assert [word for word in words(divided) if len(word) > 1] == [
        *["Ship", "Tern", "10000", "10001", "10002", "10003"],
        *["Ship", "Tern", "10004", "10005", "10006", "10007"],
    ]
    assert is_within(smaller, 280)
    assert is_within(divided, 200)


def test_only_a_manuscript_keeps_a_row_of_dice_as_a_table():
    rows = (((Span("At"),), *((Die(face),) for face in (1, 2, 3))), ((Span("5"),),) * 4)
    tables = (blocks.Table(Position(SourceFile(name)), rows, ("left",) * 4) for name in ("rules.md", "game.yaml"))
    assert [isinstance(column_of((each,), 400, LONG).boxes[0], ScoreTrack) for each in tables] == [False, True]


@pytest.mark.parametrize(
    ("size", "height"),
    [('viewBox="0 0 24 24"', 84), ('viewBox="0 0 4000 1000"', 100), ('viewBox="0 0 10 990"', 694 / 2)],
)
def test_a_picture_with_no_size_is_given_one(picture, size, height):
    assert column_of((picture(size),), 400, LONG).height == pytest.approx(height)


def test_a_caption_never_leaves_its_figure(picture):
    box = column_of((said("before"), Figure(HERE, (picture(),) * 9, (Span("Ships"),), label="Figure 3")), 200, LONG)
    assert words(box) == ["before", "Figure", "3", "Ships"]
    assert words(box.cut(box.height - 1)[1]) == ["Figure", "3", "Ships"]
    assert sum(isinstance(each, Drawn) for each in box.cut(box.height - 1)[1].descendants()) == 9
    long = Figure(HERE, (said("sea " * 200),), (Span("Waves"),))
    last = column_of((long,), 200, LONG)
    assert words(last.cut(last.height - 1)[1])[-2:] == ["sea", "Waves"]


def test_an_example_has_its_picture_beside_it_only_where_there_is_room(picture):
    example = blocks.Callout(HERE, "example", (Span("Example"),), (said("Theo sails."), picture()))
    wide, narrow = (column_of((example,), width, LONG) for width in (300, 140))
    assert wide.height == 42
    assert narrow.height > 42 + 2 * LONG.body.leading
    assert [ink.node.font for ink in lettering(wide)] == ["Lato-Bold", "Lato-Italic"]


def test_a_setup_letters_its_picture_and_its_list_alike(picture):
    points = [((0.05, 0.5),), (), ((0.5, 0.5), (0.95, 0.1)), ()]
    steps = tuple(SetupStep(HERE, (said(f"step{number}"),), each) for number, each in enumerate(points))
    wide, narrow = (column_of((Setup(HERE, picture(), steps),), width, LONG) for width in (400, 200))
    assert " ".join(words(wide)) == " ".join(words(narrow)) == "A C C A step0 B step1 C step2 D step3"
    assert places(wide)["step0"][1] == places(wide)["step2"][1]
    assert places(narrow)["step0"][0] == places(narrow)["step2"][0]
    outside, on_the_spot, *_ = lettering(wide)
    assert (outside.centre[0], on_the_spot.centre[0]) == pytest.approx((7.8, 200))


@pytest.mark.parametrize("spread", [0, 20, 100])
@pytest.mark.parametrize("start", [0, 100])
def test_discs_never_overlap(start, spread):
    chance = Random(spread)
    points = [(start + chance.uniform(0, spread), chance.uniform(0, spread)) for _ in range(12)]
    found = disc_places(points, (200, 100), 7, 12)
    assert min(dist(*pair) for pair in combinations(found, 2)) >= 14
    assert all(-12 <= x <= 212 and -21 <= y <= 121 for x, y in found)


def test_more_discs_than_a_picture_can_hold_are_an_error(picture):
    setup = Setup(HERE, replace(picture(), share=0.2), (SetupStep(HERE, (), ((0.5, 0.5),) * 60),))
    with pytest.raises(GameError, match="no room for 60 lettered discs"):
        column_of((setup,), 200, LONG)
