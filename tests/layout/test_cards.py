"""Cards at their real size, in the reference and in pictures."""

import tempfile
from functools import cache
from pathlib import Path

import pytest
from ink import inks, paths, texts
from PIL import Image
from support import HEAD, chapter, errors, opened, page_texts, pdf_bytes, write

from rulebook.cli.pipeline import Options, check
from rulebook.document.card_blocks import CardReference
from rulebook.drawing.color import BLACK, LEAST_CONTRAST, WHITE, contrast
from rulebook.drawing.meaning import Tag
from rulebook.drawing.nodes import Glyphs, Group
from rulebook.layout.pages.imposition import printout_of
from rulebook.pieces.cards.card import Card
from rulebook.pieces.cards.card_colors import card_colors
from rulebook.pieces.cards.sides import Front
from rulebook.pieces.marks import Mark, Marking
from rulebook.source.theme import bundled_theme

THEME = bundled_theme("harbour")
CAST = """name,value,count,role,text,art
Fox,7,1,Seller,"Pay {{ price }} to **lie**.
Once.",scene.png
Owl,6,2,Seer,Peek.,
"""
WORDS = "Every other player draws a card and then discards one. "


@cache
def built(sheet=CAST, keys="", more="", editions=("standard",), paper=None):
    deck = f"from: cards.csv, {keys}" if sheet else keys
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        write(folder, sheet, "cards.csv")
        Image.new("RGB", (900, 900), "#1B4490").save(folder / "scene.png")
        game = f"{HEAD}settings: {{price: 3}}\ncomponents:\n  cast: {{kind: cards, {deck}}}\n"
        options = Options(extras=True, editions=editions, paper=paper, draw="press" in editions)
        outcome = check(write(folder, game + (more or chapter("Play."))), options)
        files = [name for name in outcome.layouts if name.startswith(("cards", "rulebook"))] if outcome.ok else []
        return outcome, {name: printout_of(outcome.layouts[name]).sides for name in files}


def fronts(*arguments, **keys):
    outcome, sides = built(*arguments, **keys)
    assert errors(outcome) == []
    return sides["cards.pdf"][0]


def words(side):
    return [ink for ink in inks(side.nodes) if isinstance(ink.node, Glyphs) and ink.node.color]


def descriptions(nodes):
    for group in (node for node in nodes if isinstance(node, Group)):
        yield from [group.meaning.alt] if isinstance(group.meaning, Tag) and group.meaning.alt else []
        yield from descriptions(group.children)


def test_a_row_becomes_a_card_for_each_copy():
    side = fronts()
    fox, owl = "Fox. Seller. Value 7. Pay 3 to lie. Once.", "Owl. Seer. Value 6. Peek."
    assert list(descriptions(side.nodes)) == [fox, owl, owl]
    printed = {ink.node.text.strip(): ink for ink in words(side)}
    assert (printed["lie"].node.font, printed["lie"].node.size) == ("Lato-Bold", 10.5)
    assert printed["Once."].box[1] < printed["lie"].box[1] - 10


def test_a_card_takes_its_colour_from_its_art():
    assert paths(fronts(), fill="#1b4490")


@pytest.mark.parametrize(
    ("size", "width", "height", "repeats"),
    [("poker", 180, 252, 7), ("mini", 126, 180, 2), ("tarot-landscape", 342, 198, 9), ("30x30mm", 85.04, 85.04, 0)],
)
def test_words_stay_on_the_card_at_8_pt_or_more(size, width, height, repeats):
    side = fronts(f"name,value,text\nGrand Vizier,10,{WORDS * repeats}Go.\n", f"size: {size}")
    marks = paths(side, stroke=BLACK)
    (left, right), (bottom, top) = (
        sorted({round(mark.box[axis]) for mark in marks if mark.box[axis] == mark.box[axis + 2]}) for axis in (0, 1)
    )
    assert (right - left, top - bottom) == pytest.approx((width, height), abs=1)
    assert "".join(ink.node.text for ink in words(side)).count("discards") == repeats
    for ink in words(side):
        assert ink.node.size >= 8
        assert left + 9 < ink.box[0] < ink.box[2] < right - 9 and bottom + 9 < ink.box[1] < top - 9


def test_every_card_that_is_too_full_is_named_at_its_cell():
    outcome, _ = built(f"name,text\nAnt,{WORDS * 20}\nBee,Go.\nCow,{'W' * 9}{' ' + WORDS * 20}\n")
    assert [(problem.position.line, problem.position.column) for problem in outcome.problems] == [(2, 5), (4, 5)]
    assert [message.split("`")[1] for message in errors(outcome)] == ["Ant", "Cow"]


def test_a_long_name_wraps():
    side = fronts("", f'faces: {{1: {{name: "{WORDS * 2}"}}}}')
    assert "".join(ink.node.text for ink in words(side)).count(WORDS.strip()) == 2
    assert min(ink.node.size for ink in words(side)) >= 8
    assert all(36 < ink.box[0] < ink.box[2] < 216 for ink in words(side))


def test_a_face_is_never_read_as_markup():
    side = fronts("", """faces: "['*Big* {' + '{ price }}']", layout: {}""")
    assert list(descriptions(side.nodes)) == ["*Big* {{ price }}"]


def test_a_face_that_yaml_respells_gets_a_note():
    outcome, _ = built("", 'faces: [2, +2, 00, "+3", +4, [-1, 07]], looks: {4: {symbol: "+4"}}')
    assert [(problem.severity, problem.message.split("`")[1]) for problem in outcome.problems] == [
        ("note", typed) for typed in ("+2", "00", "07")
    ]


@pytest.mark.parametrize(
    ("sheet", "keys", "message", "place"),
    [
        ("name,text\nAnt,Pay {{ players }}\n", "", "`players` is not a setting", "cards.csv:2:12"),
        ("name,color\nAnt,#12\n", "", "`#12` is not a colour", "cards.csv:2:5"),
        ("name,value\nAnt,Exceedingly powerful\n", "", "too wide for the corner of the card `Ant`", "cards.csv:2:5"),
        ("name,power\nAnt,1\n", "layout: {value: powr}", "no column `powr`", "game.yaml:6:"),
        ("name\nAnt\n", "size: 9x9mm", "too small", "game.yaml:6:"),
        ("name\nAnt\n", "size: pokre", "not a size of card", "game.yaml:6:"),
    ],
)
def test_a_fault_is_shown_where_it_is(sheet, keys, message, place):
    (problem,) = built(sheet, keys)[0].problems
    assert message in problem.message and place in str(problem.position)


def test_a_layout_places_columns_and_the_rest_are_noted():
    sheet = "name,Attack Power,wit,suit\nAnt,4,2,Cups\n"
    assert [problem.message for problem in built(sheet)[0].problems] == [
        "These columns are not printed on the cards: `attack_power`, `wit`."
    ]
    keys = 'layout: {value: Attack Power, foot: "Wit {{ card.wit }}"}, suits: {cups: {color: "#123456"}}'
    assert list(descriptions(fronts(sheet, keys).nodes)) == ["Ant. Cups. Value 4. Wit 2."]
    assert paths(fronts(sheet, keys), fill="#123456") and not built(sheet, keys)[0].problems


def test_rows_with_a_rank_and_a_suit_are_playing_cards():
    outcome, sides = built("name,suit,rank,weight\nFive of hearts,hearts,5,1\n")
    assert not outcome.problems
    assert len(paths(sides["cards.pdf"][0], fill="#C4262E")) == 5 + 2


@pytest.mark.parametrize(
    ("size", "paper"), [("poker", "letter"), ("poker", "letter-landscape"), ("mini", "a4"), ("240x100mm", "letter")]
)
def test_backs_lie_behind_fronts_and_marks_can_be_printed(size, paper):
    front, back = built("name,count,color\nAnt,5,#123456\n", f'size: {size}, back: "#654321"', paper=paper)[1][
        "cards.pdf"
    ][:2]
    faces = [ink.centre for ink in paths(front, stroke="#123456", weight=0.9)]
    backs = [(back.width - ink.centre[0], ink.centre[1]) for ink in paths(back, stroke="#654321")]
    assert faces and backs == [pytest.approx(centre) for centre in faces]
    for left, bottom, right, top in (mark.box for mark in paths(front, stroke=BLACK)):
        assert min(left, bottom, front.width - right, front.height - top) > 18


def test_sideways_every_cut_is_half_an_inch_from_the_edge():
    side = fronts("name,count\nAnt,9\n", paper="letter-landscape")
    boxes = [mark.box for mark in paths(side, stroke=BLACK)]
    across, down = ({round(box[axis]) for box in boxes if box[axis] == box[axis + 2]} for axis in (0, 1))
    assert (across, down) == ({54, 306, 558}, {36, 216, 396, 576, 756})


def test_a_print_shop_gets_single_cards_with_bleed():
    outcome, sides = built("name,count\nAnt,2\n", 'back: "#654321", layout: {border: "#111111"}', editions=("press",))
    data = outcome.files["cards-press.pdf"]
    assert b"PDF/X-4" in data and b"DeviceRGB" not in data
    assert ["Ant" in text for text in page_texts(data)] == [True, False, True, False]
    with opened(data) as pdf:
        boxes = pdf.pages[0].page_obj.attrs
        assert (boxes["TrimBox"], boxes["BleedBox"]) == ([9, 9, 189, 261], [0, 0, 198, 270])
    for side, color in zip(sides["cards-press.pdf"], ("#111111", "#654321"), strict=False):
        assert paths(side, fill=color)[0].box == (0, 0, 198, 270)


def test_low_ink_fills_nothing_large():
    sides = built("name,value,text\nAnt,1,Go.\n", editions=("low-ink",))[1]["cards.pdf"]
    filled = [ink.box for side in sides for ink in paths(side) if ink.node.fill and ink.node.fill.upper() != WHITE]
    assert max(min(right - left, top - bottom) for left, bottom, right, top in filled) < 45  # the star on the back


def test_the_reference_has_each_card_once_with_its_copies():
    outcome, _ = built("name,cost,count,text\nAnt,2,3,Go *now*.\nBee,,1,Stop.\n", more=chapter(":: cards cast"))
    assert "Ant Cost 2 3 copies Go now." in (text := " ".join(page_texts(pdf_bytes(outcome))))
    assert "Bee 1 copy Stop." in text
    assert errors(built(more=chapter(":: cards kast"))[0]) == ["There are no cards called `kast`."]


def test_a_book_with_no_chapters_has_the_reference():
    document = built("name,text\nAnt,Go.\n", more="book: {}")[0].layouts["rulebook.pdf"].document
    assert sum(isinstance(block, CardReference) for block in document.blocks) == 1


@pytest.mark.parametrize("color", ["#FFFFFF", "#FFDD00", "#808080", "#E0561B", "#000000"])
def test_words_can_be_read_on_any_colour(color):
    colors = card_colors(Front(color=color), THEME)
    assert min(contrast(colors.band, colors.on_band), contrast(colors.deep, colors.cream)) >= LEAST_CONTRAST


@pytest.mark.parametrize(
    ("card", "index"),
    [
        (Card("Fox", front=Front("Fox", "12")), "12"),
        (Card("Fox", front=Front("Fox")), "Fox"),
        (Card("10♠", rank="10", suit="♠"), "10"),
        (Card(3, "Aunt"), "3"),
    ],
)
def test_a_covered_card_is_known_by_its_left_side(card, index):
    shown = [ink for ink in words(card.draw_covered(42, THEME)) if ink.box[2] <= card.index_width(42, THEME)]
    assert [ink.node.text for ink in shown] == [index]


@pytest.mark.parametrize("marking", [Marking(), Marking(Mark.MOVED)])
@pytest.mark.parametrize("name", ["Raccoon", "Keeper of the Seal", "Incomprehensibilities" * 2])
def test_a_small_card_keeps_its_name_inside_it(name, marking):
    card = Card(name, front=Front(name))
    drawing = card.draw_marked(card.narrowest(THEME, with_name=True), THEME, marking)
    assert any(len(text) > 3 and name.startswith(text.rstrip("…")) for text in texts(drawing))
    for left, bottom, right, top in (ink.box for ink in words(drawing)):
        assert 0 < left <= right < drawing.width and 0 < bottom <= top < drawing.height
