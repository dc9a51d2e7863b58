"""What each piece looks like, read from its drawing."""

import pytest
from ink import paths, texts

from rulebook.drawing.color import WHITE, mix
from rulebook.pieces.cards.card import Card
from rulebook.pieces.cards.pile import Pile
from rulebook.pieces.cards.row import Cards
from rulebook.pieces.cards.suit_signs import suit_color
from rulebook.pieces.dice.die import Die
from rulebook.pieces.dice.kind import Dice
from rulebook.pieces.grids.grid import Grid
from rulebook.pieces.marks import UNMARKED, Mark, Marking
from rulebook.pieces.scene import scene_drawing
from rulebook.pieces.sheets.sheet import Sheet
from rulebook.pieces.tiles.kind import TileBox
from rulebook.pieces.tiles.tile import Tile
from rulebook.pieces.tracks.track import Pawn, Track
from rulebook.source.theme import bundled_theme

THEME = bundled_theme("fete")
COLORS = THEME.colors
NEW, EARLIER = Marking(Mark.NEW), Marking(Mark.EARLIER)
NINE = tuple(tuple(Card(3 * row + column + 1) for column in range(3)) for row in range(3))


def drawn(scene, scale=1):
    return scene_drawing(scene, THEME, scale)


def texts_inside(bands, drawing):
    return {text for text, ink in texts(drawing).items() if any(band.holds(ink) for band in bands)}


@pytest.mark.parametrize(
    ("face", "pattern"),
    [
        (1, "... .o. ..."),
        (2, "o.. ... ..o"),
        (3, "o.. .o. ..o"),
        (4, "o.o ... o.o"),
        (5, "o.o .o. o.o"),
        (6, "o.o o.o o.o"),
    ],
)
def test_a_die_has_its_pips(face, pattern):
    pips = [pip.centre for pip in paths(Die(face).draw(30, THEME), fill=COLORS.ink)]
    cells = {(2 - int(y // 10), int(x // 10)) for x, y in pips}
    assert len(pips) == face
    assert " ".join("".join("o" if (row, at) in cells else "." for at in range(3)) for row in range(3)) == pattern


@pytest.mark.parametrize(("die", "text"), [(Die(8), "8"), (Die(4, pips=False), "4"), (Die(1, symbol="X"), "X")])
def test_a_die_without_pips_shows_its_face_as_text(die, text):
    drawing = die.draw(30, THEME)
    assert (list(texts(drawing)), paths(drawing, fill=COLORS.ink)) == ([text], [])


def test_a_new_die_is_gold_and_an_earlier_one_is_dark():
    drawing = drawn(Dice((Die(7), Die(8), Die(9)), markings=(UNMARKED, NEW, EARLIER)))
    assert [texts_inside(paths(drawing, fill=color), drawing) for color in (COLORS.highlight, COLORS.primary)] == [
        {"8"},
        {"9"},
    ]


def test_a_lane_names_the_places_that_are_still_empty():
    words = texts(drawn(Dice((Die(7),), slots=("A", "B", "C"))))
    assert sorted(words, key=lambda text: words[text].centre) == ["7", "B", "C"]


@pytest.mark.parametrize("rank", range(2, 11))
def test_a_playing_card_has_its_pips_and_one_in_each_index(rank):
    drawing = Card(f"{rank}♦", rank=str(rank), suit="♦").draw(70, THEME)
    signs = paths(drawing, fill=suit_color("♦", THEME))
    assert len({sign.centre for sign in signs}) == rank + 2


def test_hearts_and_diamonds_are_red():
    colors = {suit: texts(Card("", rank="7", suit=suit).draw(35, THEME))["7"].node.color for suit in "♠♣♥♦"}
    assert colors["♠"] == colors["♣"] == COLORS.ink != colors["♥"] == colors["♦"]


@pytest.mark.parametrize("place", range(3))
def test_the_mark_is_on_the_marked_card(place):
    drawing = drawn(
        Cards((Card("A"), Card("B"), Card("C")), markings=tuple(NEW if at == place else UNMARKED for at in range(3)))
    )
    assert texts_inside(paths(drawing, fill=COLORS.highlight), drawing) == {"ABC"[place]}


def test_what_is_face_down_shows_no_face():
    assert list(texts(drawn(TileBox((Tile(1), Tile(2, face_down=True), Tile(3)))))) == ["1", "3"]
    assert texts(drawn(Pile(Card(5, face_down=True), 9))) == {}


def test_a_grid_reads_from_the_top_left():
    numbers = texts(drawn(Grid(NINE)))
    assert "".join(sorted(numbers, key=lambda text: (-round(numbers[text].centre[1]), numbers[text].centre[0]))) == (
        "123456789"
    )


def test_a_band_runs_along_the_marked_line():
    drawing = drawn(Grid(NINE, markings=tuple(((row, 3), Marking(Mark.COMPLETE)) for row in (1, 2, 3))))
    assert texts_inside(paths(drawing, fill=COLORS.highlight), drawing) == {"3", "6", "9"}


def test_a_die_lies_at_the_bottom_right_of_a_card_that_is_five_by_seven():
    drawing = drawn(Grid(NINE, dice=(((2, 1), Die(4), EARLIER),)))
    (die,) = paths(drawing, fill=COLORS.primary)
    (card,) = (ink for ink in paths(drawing, fill=WHITE) if ink.node.stroke and ink.holds(die))
    pips = [ink for ink in paths(drawing, fill=WHITE, stroke=None) if die.holds(ink)]
    left, bottom, right, top = card.box
    assert (texts_inside([card], drawing), len(pips)) == ({"4"}, 4)
    assert (right - left) / (top - bottom) == pytest.approx(5 / 7)
    assert die.centre[0] > card.centre[0]
    assert die.box[3] < card.centre[1]


@pytest.mark.parametrize(
    ("gone", "directions"),
    [
        ([(2, 1), (2, 2), (2, 3)], ["up"] * 3),
        ([(1, 1), (2, 1), (3, 1)], ["left"] * 3),
        ([(3, 1), (3, 2), (3, 3)], []),
        ([(1, 3), (2, 3), (3, 3)], []),
    ],
)
def test_arrows_point_the_way_that_the_cards_slide(gone, directions):
    drawing = drawn(Grid(NINE, gone=frozenset(gone)))
    found = []
    for shaft, head in zip(paths(drawing, stroke=COLORS.primary), paths(drawing, fill=COLORS.primary), strict=True):
        (x, y), (tip_x, tip_y) = shaft.centre, head.points[0]
        found.append("up" if tip_y > y + 1 else "left" if tip_x < x - 1 else "wrong")
    assert found == directions
    assert len(texts(drawing)) == 9


def test_a_pawn_stands_on_its_space():
    drawing = drawn(
        Track(("1", "2", "3"), ((Pawn("Maya", 0), 2, UNMARKED), (Pawn("Theo", 1), 0, UNMARKED)), (UNMARKED,) * 3)
    )
    spaces = paths(drawing, fill=WHITE)
    assert [sorted(texts_inside([space], drawing) - {"M", "T"}) for space in spaces] == [["1"], ["2"], ["3"]]
    pawns = [paths(drawing, fill=color)[0] for color in (COLORS.accent, COLORS.primary)]
    assert [[space.holds(pawn) for space in spaces].index(True) for pawn in pawns] == [2, 0]


def test_a_sheet_marks_the_row_that_was_written_in():
    drawing = drawn(Sheet((("Low", "1"), ("Middle", ""), ("High", "5")), (UNMARKED, UNMARKED, NEW)))
    assert texts_inside(paths(drawing, fill=mix(COLORS.highlight, WHITE, 0.3)), drawing) == {"High", "5"}
