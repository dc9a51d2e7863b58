"""Each player's own sheet: what is read from the state, and how it is drawn."""

from functools import cache

import pytest
from ink import paths, texts
from msgspec.structs import replace
from support import ROOT, checked, errors, found

from rulebook.document.blocks import Panel, plain_text
from rulebook.document.turn_blocks import Brief
from rulebook.layout.editions import Edition
from rulebook.layout.page_design import Destinations, PageDesign
from rulebook.layout.turn.briefs import BriefSetter
from rulebook.pieces.marks import Mark
from rulebook.pieces.scene import scene_drawing
from rulebook.pieces.sheets.pen import BLUE
from rulebook.pieces.sheets.player_sheet import PlayerSheet
from rulebook.source.theme import bundled_theme

THEME = bundled_theme("harbour")
GAME = """
format: 1
title: Jot
players: {min: 2, max: 2}
state: {player: {held: %s}}
components: {map: {kind: board, grid: 2 x 2, each: true}}
secret: {%s}
rules: {stop: {text: Stop., at: turn, move: stop, do: "winners = [player]", next: end game}}
score_sheet: {sections: {one: {%s}}}
view: {sheets: {score_sheet: player, each_player: true}}
examples: {one: {steps: [stop]}}
book: {chapters: {one: {title: One, text: ":: rule stop\\n\\n:: example one"}}}
"""


@cache
def sample(name):
    return checked((ROOT / "tests" / "games" / "sheets" / f"{name}.yaml").read_text(encoding="utf-8"))


def panels(name):
    """Those of its example, in the chapter that tells it whole."""
    return [panel for panel in found(sample(name), Panel) if panel.caption]


def sheet_in(panel):
    return next(scene for scene in panel.scene.scenes if isinstance(scene, PlayerSheet))


def filled(section):
    return {cell.name: cell.entry or cell.pen for cell in section.cells if cell.pen}


def marked(sheet, mark):
    return [(each.label, cell.name) for each in sheet.sections for cell in each.cells if mark in cell.mark]


def test_rows_are_crossed_circled_shaded_and_written_in():
    sheet = sheet_in(panels("two-roads")[1])
    assert [filled(section) for section in sheet.sections] == [
        {"2": "cross", "4": "cross", "7": "cross"},
        {"11": "circle", "9": "circle"},
        {"1": "10"},
        {"1": "shade"},
    ]
    assert (sheet.owner, sheet.sections[0].total) == ("Maya", "3")
    assert marked(sheet, Mark.NEW) == [("Up", "7")]
    assert marked(sheet, Mark.NOTED) == []
    assert "Up: 11 boxes; crossed: 2, 4 and 7; a bonus of 5; total: 3; new: 7." in panels("two-roads")[1].description


def test_a_close_up_keeps_the_boxes_near_the_mark():
    (section,) = sheet_in(panels("two-roads")[1]).close_up().sections
    assert [cell.label for cell in section.cells] == ["4", "5", "6", "7", "8", "9", "10"]


def test_boards_keep_their_shapes_and_are_told_as_writing():
    _, refusal, move = panels("islands")
    assert marked(sheet_in(refusal), Mark.ILLEGAL) == [("Map", "c2")]
    sheet = sheet_in(move)
    assert [(each.shape, len(each.cells), len(each.joins)) for each in sheet.sections] == [
        ("hexagon", 19, 0),
        ("round", 12, 11),
        ("round", 4, 5),
    ]
    assert marked(sheet, Mark.NEW) == [("Map", "d2"), ("Route", "4")]
    assert [(bonus.text, bonus.mark) for bonus in sheet.sections[1].bonuses if bonus.is_earned] == [("3", Mark.NEW)]
    assert plain_text(move.caption).startswith("Maya writes 2 in d2, and crosses 4.")


@pytest.mark.parametrize("scale", [0.7, 1.3])
def test_the_pen_is_blue_and_no_type_is_too_small(scale):
    drawing = scene_drawing(sheet_in(panels("two-roads")[1]), THEME, scale)
    assert len(paths(drawing, stroke=BLUE)) == 3 + 2 + 2 + 1 + 2  # crosses, loops, a 10, shading, and two totals
    assert min(text.node.size for text in texts(drawing).values()) >= 8


@pytest.mark.parametrize(
    ("held", "secret", "section", "own", "other"),
    [
        ("{b: 0}", "", """boxes: held, labels: '["a", "b"]'""", {"b": "0"}, {"b": "0"}),
        ("[false, true]", "", "boxes: held, count: 2", {"2": "cross"}, {"2": "cross"}),
        ("[5]", "held: owner", "boxes: held, labels: [5, 5]", {"5": "cross"}, {"5": "?"}),
        ("[5, 6]", "held: owner", "boxes: 1, labels: held", {"5": "cross"}, {"?": "cross"}),
    ],
)
def test_what_each_player_is_seen_to_have(held, secret, section, own, other):
    sheets = found(checked(GAME % (held, secret, section)), PlayerSheet)
    assert [filled(sheet.sections[0]) for sheet in sheets[:2]] == [own, other]


@pytest.mark.parametrize(
    ("held", "section", "message"),
    [
        ("0", "label: Hi", "The section `one` is empty."),
        ("0", "total: 1, bonus: 2", "`bonus` goes with `boxes`."),
        ("0", "boxes: held", "Nothing says how many boxes the section `one` has."),
        ("3", "boxes: held, count: 2", "3 cannot be drawn."),
        ("[1, 1]", "boxes: held, labels: [1, 2]", "no box is left for 1."),
        ("0", "boxes: map, labels: [1, 2]", "[1, 2] cannot be drawn."),
        ("0", "boxes: map, bonus: [1, 2, 3]", "[1, 2, 3] cannot be drawn."),
    ],
)
def test_faults_are_reported(held, section, message):
    assert errors(checked(GAME % (held, "", section)))[0].endswith(message)


def test_a_sheet_keeps_to_its_step_on_the_quick_reference():
    panel, setter = panels("two-roads")[1], BriefSetter(PageDesign(THEME, Edition().page, Destinations()), 1)
    brief = Brief(panel.position, (), (), (), replace(panel, scene=sheet_in(panel).close_up()))
    assert setter.picture(brief, 50, 200).drawing.width == pytest.approx(50)
    assert setter.picture(replace(brief, needs_picture=False), 50, 200) is None
