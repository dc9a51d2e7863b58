"""Icons, footnote calls, spots and styles in a line of text."""

import pytest
from ink import inks
from msgspec.structs import replace

from rulebook.core.positions import Position, SourceFile, Text
from rulebook.document.blocks import Footnote, Icon, Paragraph, Span, Spot, Style
from rulebook.drawing.nodes import Glyphs, Path
from rulebook.layout.boxes import Landmark
from rulebook.layout.editions import Edition
from rulebook.layout.page_design import Destinations, PageInBook, TypeStyle, design_for
from rulebook.layout.text.display import spaced_capitals
from rulebook.layout.text.setting import Copy, NoteCall
from rulebook.source.files import art_named
from rulebook.source.theme import bundled_theme

HERE = Position(SourceFile("rules.md"))
DESIGN = design_for(bundled_theme("harbour"), Edition().page, Destinations())
BODY = TypeStyle(12, 16, DESIGN.colors.ink)


@pytest.fixture
def wood(tmp_path):
    (tmp_path / "wood.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="4"/></svg>'
    )
    return Icon(HERE, art_named(Text("wood.svg", HERE), tmp_path), "wood")


def copy(*parts):
    return Copy(tuple(Span(part) if isinstance(part, str) else part for part in parts), BODY, DESIGN)


def lines(box):
    return ["".join(run.text for run in line.runs).strip() for line in box.lines]


def drawn(box, kind):
    return [ink.node for ink in inks([box.draw(0, 0, PageInBook(1, Destinations()))]) if isinstance(ink.node, kind)]


def test_an_icon_keeps_its_number_and_its_punctuation(wood):
    text = copy("Pay ", Span("12", Style(bold=True)), " ", wood, ", or (3 ", wood, ") and 4", wood, wood, ".")
    for width in range(45, 160, 3):
        box = text.set(width, HERE)
        assert " ".join(lines(box)) == "Pay 12 wood, or (3 wood) and 4 wood wood."
        assert all(any(whole in line for line in lines(box)) for whole in ("12 wood,", "(3 wood)"))
        assert box.height == len(box.lines) * BODY.leading


def test_an_icon_is_a_little_larger_than_the_type(wood):
    assert copy(wood).set(99, HERE).lines[0].runs[0].piece.height == pytest.approx(1.24 * BODY.size)


def test_capitals_with_an_icon_are_read_as_written(wood):
    box = spaced_capitals((Span("Cost in "), replace(wood, name="Wood")), BODY, DESIGN, 200, HERE)
    assert "".join(glyphs.text for glyphs in drawn(box, Glyphs)).strip() == "Cost in Wood"


def test_each_part_of_a_cut_paragraph_knows_its_own_marks():
    note = Footnote(HERE, "1", (Paragraph(HERE, (Span("Why."),)),))
    box = copy(Spot(HERE, "start"), *"a\nb\nc", note, *"\nd", replace(note, blocks=()), Spot(HERE, "end")).set(99, HERE)
    marks = [
        [
            each.name if isinstance(each, Landmark) else each.note
            for each in part.descendants()
            if isinstance(each, (Landmark, NoteCall))
        ]
        for part in box.cut(2 * BODY.leading)
    ]
    assert marks == [["start"], [note, "end"]]


def test_a_spot_takes_no_room():
    spot = Spot(HERE, "here")
    assert copy(spot, " one ", spot, " two ", spot).widest == pytest.approx(copy("one two").widest)


def test_raised_and_struck_words():
    box = copy("x", Span("2", Style(rise=1)), Span("3", Style(rise=-1)), Span("old", Style(struck=True))).set(99, HERE)
    plain, raised, lowered, struck, *_ = drawn(box, Glyphs)
    assert lowered.y < plain.y < raised.y
    assert 8 <= raised.size < plain.size
    (stroke,) = drawn(box, Path)
    assert (stroke.x, struck.y < stroke.y < struck.y + 6) == (struck.x, True)


@pytest.mark.parametrize(
    "word",
    [
        Span("https://example.org/games/harbour_rules.pdf?edition=" + "a1" * 30),
        Span("distributeTheRemaining" * 3, Style(code=True)),
    ],
)
def test_an_address_or_code_is_divided_with_no_hyphen(word):
    box = copy(word).set(80, HERE)
    assert all(line.length <= 80.01 for line in box.lines)
    assert "".join(lines(box)) == word.text
