import pytest
from msgspec.structs import replace

from rulebook.core.positions import Position
from rulebook.document.blocks import Span, Table
from rulebook.layout.boxes import Box, Column
from rulebook.layout.editions import Edition
from rulebook.layout.examples.levels import lifts
from rulebook.layout.figures.score_tracks import ScoreTrack
from rulebook.layout.figures.text_tables import table_box
from rulebook.layout.page_design import Destinations, design_for
from rulebook.layout.pages.fitting import flowed
from rulebook.layout.text.setting import TextBox
from rulebook.pieces.arrangements import Stack
from rulebook.pieces.dice.die import Die
from rulebook.pieces.dice.kind import Dice
from rulebook.pieces.marks import Marking
from rulebook.pieces.scene import scene_drawing
from rulebook.source.theme import bundled_theme

HERE = Position("game.yaml", 1, 1)
DESIGN = design_for(bundled_theme("sprint"), Edition().page, Destinations())
SENTENCE = "Add up all of the dice that show the number which you have chosen"


def table(*rows, align="auto"):
    cells = tuple(tuple((Span(cell) if isinstance(cell, str) else cell,) for cell in row) for row in rows)
    return Table(HERE, cells, ("left", *[align] * (len(rows[0]) - 1)))


def texts(box):
    return [each for each in box.descendants() if isinstance(each, TextBox)]


@pytest.mark.parametrize(("align", "expected"), [("auto", [0, 0, 0.5]), ("center", [0, 0.5, 0.5])])
def test_sentences_are_flush_left_unless_the_author_aligned_them(align, expected):
    box = table_box(table(("Box", "How", "Points"), ("Ones", SENTENCE, "1 + 2 + 3 + 4"), align=align), 500, DESIGN)
    assert [text.style.align for text in texts(box)[3:]] == expected


def test_a_long_column_wraps_before_a_short_one():
    box = table_box(table(("Box", "How"), ("Ones to Sixes", SENTENCE)), 300, DESIGN)
    assert [len(text.lines) for text in texts(box)[2:]] == [1, 2]


def test_a_track_sets_figures_beside_its_pieces_then_beneath_them_and_then_gives_way_to_a_table():
    points = table(("At", *map(Die, range(1, 7))), ("Win", *["5", "10", "15", "20", "25", "30"]))
    wide, narrow, cramped = (table_box(points, width, DESIGN) for width in (528, 300, 180))
    assert [isinstance(box, ScoreTrack) for box in (wide, narrow, cramped)] == [True, True, False]
    assert wide.height < narrow.height
    assert not isinstance(table_box(points, 528, replace(DESIGN, stature=0)), ScoreTrack)


def test_a_lane_under_a_tray_is_level_with_one_over_other_dice():
    loose = Dice((Die(2),), "", (Marking(),))
    lane = replace(loose, slots=("", "", ""))
    scenes = [Stack((loose, lane)), Stack((lane, loose))]
    pictures = [scene_drawing(scene, DESIGN.theme, 1) for scene in scenes]
    under, over = lifts(scenes, pictures, 1, DESIGN)
    assert over == 0
    assert under + scene_drawing(lane, DESIGN.theme, 1).height == pytest.approx(pictures[1].height)


def test_each_page_may_have_a_room_of_its_own():
    pages = flowed(Column([Box(10, 10)] * 9, 10), [40, 20, 40], "It", HERE)
    assert [page.height for page in pages] == [40, 20, 30]
