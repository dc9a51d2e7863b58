"""A whole new kind of piece, defined here and nowhere else."""

import json

import jsonschema
import pytest
import yaml
from ink import paths
from support import HEAD, checked, errors, found, opened, pdf_bytes, run

from rulebook.document.blocks import Panel
from rulebook.drawing.anchors import ARROW, anchors
from rulebook.drawing.nodes import Drawing
from rulebook.drawing.shapes import rectangle
from rulebook.layout.pages.imposition import printout_of
from rulebook.output.svg import to_svg
from rulebook.pieces import kinds
from rulebook.pieces.part_kind import PartKind, RowKind
from rulebook.pieces.piece import Piece
from rulebook.pieces.rows import PieceRow
from rulebook.pieces.scene import Scene, scene_drawing, sentence_about
from rulebook.source.keys import Key
from rulebook.source.theme import bundled_theme
from rulebook.source.value_kinds import FLAG
from rulebook.source.view import PartKeys

CEDAR = "#804020"


class Sticks(Scene):
    count: int
    is_upright: bool
    label: str

    def describe(self, words):
        return [sentence_about(self.label, f"{self.count} sticks", [], words)]

    def draw(self, style, room):
        size = (3, 20) if self.is_upright else (20, 3)
        stick = Drawing(*size, (rectangle((0, 0, *size), 0, CEDAR),))
        return style.labelled_row(self.label, [stick] * self.count, room)


class SticksKind(PartKind):
    keys = PartKeys("sticks", "Draws this many sticks.", (Key(FLAG, "Stands them on end.", "upright"),))

    def scene(self, snapshot):
        return Sticks(self.count(self.value, snapshot.state), self.source.flag("upright"), snapshot.label)


class Bead(Piece):
    letter: str

    @property
    def text(self):
        return self.letter

    def draw(self, size, theme):
        return Drawing(size, size, (rectangle((0, 0, size, size), size / 2, CEDAR),))


class BeadsKind(RowKind):
    keys = PartKeys("beads", "Draws these beads.")

    def row(self, pieces, markings, snapshot):
        return PieceRow(tuple(map(Bead, pieces)), snapshot.label, markings)


GAME = f"""{HEAD}
state: {{game: {{heap: 5}}}}
rules:
  take: {{at: turn, move: take, do: heap -= 2, next: end game}}
view:
  heap: {{sticks: heap, upright: true, label: Heap}}
examples:
  one: {{steps: [take]}}
"""


@pytest.fixture
def listed(monkeypatch):
    monkeypatch.setattr(kinds, "KINDS", [*kinds.KINDS, SticksKind, BeadsKind])


def test_it_is_unknown_until_it_is_listed():
    assert any("sticks" in error for error in errors(checked(GAME)))
    assert not jsonschema.Draft7Validator(json.loads(run("schema").stdout)).is_valid(yaml.safe_load(GAME))


def test_it_is_in_the_schema(listed):
    schema = run("schema").stdout
    jsonschema.validate(yaml.safe_load(GAME), json.loads(schema))
    assert "Draws this many sticks." in schema
    assert "Stands them on end." in schema


def test_its_keys_are_checked(listed):
    assert errors(checked(GAME.replace("sticks: heap", "counter: heap"))) == ["`upright` works only with `sticks`."]


def test_it_is_drawn_with_alt_text_by_both_writers(listed):
    outcome = checked(GAME)
    assert [panel.description for panel in found(outcome, Panel)] == ["Heap: 3 sticks."]
    page = printout_of(outcome.layouts["rulebook.pdf"]).sides[0]
    sticks = [ink.box for ink in paths(page, fill=CEDAR)]
    assert [top - bottom > right - left for left, bottom, right, top in sticks] == [True] * 3
    assert 'aria-label="Heap: 3 sticks."' in to_svg(page)
    with opened(pdf_bytes(outcome)) as pdf:
        assert "'alt_text': 'Heap: 3 sticks.'" in str(pdf.structure_tree)


def test_a_row_of_new_pieces_is_marked_with_no_code_of_its_own(listed):
    game = GAME.replace("heap: 5", "heap: [a, b], held: []").replace("heap -= 2", """'heap = ["a"]; held = ["b"]'""")
    game = game.replace("{sticks: heap, upright: true, label: Heap}", "{beads: heap}\n  held: {beads: held}")
    panel = found(checked(game), Panel)[0]
    assert panel.description == "A and b; moved: b. B; new: b."
    assert len(anchors(scene_drawing(panel.scene, bundled_theme("fete"), 1))[ARROW]) == 1
