"""Each kind of piece, from the view to its scene and onto the page."""

import pytest
from support import HEAD, checked, errors, found, page_texts, pdf_bytes

from rulebook.document.blocks import Panel, plain_text
from rulebook.document.cover_blocks import Cover
from rulebook.pieces.cards.card import Card
from rulebook.pieces.cards.pile import Pile
from rulebook.pieces.cards.row import Cards
from rulebook.pieces.counters.kind import Counter
from rulebook.pieces.dice.die import Die
from rulebook.pieces.dice.kind import Dice
from rulebook.pieces.grids.grid import Grid
from rulebook.pieces.marks import Mark
from rulebook.pieces.sheets.sheet import Sheet

GAME = (
    HEAD
    + """\
state:
  game: {pile: [2♣], up: [1, 2, 3]}
  player: {hand: [7♠, 10♥], coins: 2, place: 0, sheet: {low: 1}, layout: [[1, 2]]}
  turn: {rolled: []}
rules:
  go:
    at: turn
    move: go
    highlight: "{'part': 2}"
    do: |
      rolled = roll(2, ["star", 3])
      hand += ["Q♦"]
      pile += ["A♠"]
      up = without(up, [2])
      coins += 1
      place += 9
      sheet["high"] = 5
    next: end game
examples:
  one: {steps: [{go: [3, star]}]}
"""
)


def drawn(part, components="{}"):
    outcome = checked(f"{GAME}components: {components}\nview: {{part: {part}}}\n")
    assert pdf_bytes(outcome)
    (panel,) = found(outcome, Panel)
    (scene,) = panel.scene.scenes
    return scene, panel.description


def test_dice_have_their_components_look():
    scene, _ = drawn(
        "{dice: rolled}", '{fate: {kind: dice, faces: [star, 3], color: "#222", looks: {star: {symbol: ★}}}}'
    )
    assert scene.pieces == (Die(3, color="#222222"), Die("star", color="#222222", symbol="★"))


def test_each_die_in_a_row_finds_its_own_component():
    components = '{a: {kind: dice, faces: [star], color: "#111"}, b: {kind: dice, faces: [3, star], color: "#222"}}'
    scene, _ = drawn("{dice: \"rolled + [['b', 'star']]\"}", components)
    assert [(die.face, die.color) for die in scene.pieces] == [(3, "#222222"), ("star", "#111111"), ("star", "#222222")]


def test_a_hand_is_playing_cards_and_a_face_down_one_tells_nothing():
    scene, _ = drawn("{cards: hand}")
    assert [(card.rank, card.suit) for card in scene.pieces] == [("7", "♠"), ("10", "♥"), ("Q", "♦")]
    scene, description = drawn("{cards: hand, face_down: true}")
    assert (scene.pieces, description) == ((Card("", face_down=True),) * 3, "3 face down; new: 1.")


def test_a_pile_shows_its_new_top():
    scene, description = drawn("{pile: pile}")
    (pile,) = scene.scenes
    assert (pile.top.face, pile.marking.mark, pile.covered.face) == ("A♠", Mark.NEW, "2♣")
    assert description == "A pile of 2 with A♠ on top; new: A♠."


def test_tiles_that_have_gone_lie_flat_and_those_that_are_going_are_marked():
    scene, description = drawn("{tiles: up}", "{box: {kind: tiles, faces: 4}}")
    assert [tile.face_down for tile in scene.pieces] == [False, False, False, True]
    assert description == "Tiles 1, 2 and 3, 1 face down; gone: 2."


def test_tokens_are_counted():
    assert drawn("{tokens: coins, label: Coins}")[1] == "Coins: 3 tokens; new: 1."


def test_a_track_has_every_player_and_keeps_them_within_its_ends():
    _, description = drawn("{track: place, spaces: 3}")
    assert description == "Maya on 3 and Theo on the start; new: Maya on 3; moved: Maya on the start; marked: 2."


def test_a_sheet_has_its_empty_rows_and_marks_the_new_entry():
    scene, _ = drawn("{sheet: sheet, rows: \"['low', 'middle', 'high']\", total: 6}")
    assert scene.rows == (("Low", "1"), ("Middle", ""), ("High", "5"), ("Total", "6"))
    assert [Mark.NEW in marking for marking in scene.markings] == [False, False, True, False]


def test_some_cells_of_a_grid_are_face_down():
    scene, _ = drawn('{grid: layout, face_down: "[[1, 2]]"}')
    assert isinstance(scene, Grid)
    assert [card.face for card in scene.rows[0]] == [1, ""]


@pytest.mark.parametrize(
    ("extra", "message"),
    [
        ("view: {a: {sheet: coins}}", "3 cannot be drawn"),
        ("view: {a: {sheet: sheet, rows: \"['low']\"}}", "cannot be drawn"),
        ("view: {a: {track: hand, spaces: 5}}", "cannot be drawn"),
        ("view: {a: {track: place}}", "`spaces` is missing"),
        ("view: {a: {tiles: up, out_of: 1}}", "cannot be drawn"),
        ("view: {a: {tokens: 1000}}", "1000 cannot be drawn"),
        ("view: {a: {counter: coins, face_down: true}}", "`face_down` works only with"),
        ("components: {a: {kind: cards, faces: '0'}}", "`faces` gives 0"),
        ("components: {a: {kind: dice, looks: {7: {symbol: x}}}}", "7 is not a face"),
        ("subtitle: \"{{ die(1, 'red') }}\"", "There are no dice called `red`"),
        ("book: {cover: {dice: 3}}", "The cover cannot show 3"),
    ],
)
def test_what_cannot_be_drawn_is_an_error(extra, message):
    assert any(message in error for error in errors(checked(f"{GAME}{extra}\n")))


def test_a_faces_name_is_set_like_any_title():
    scene, _ = drawn("{cards: up}", """{deck: {kind: cards, faces: {1: {name: "'Ace' {{ die(1) }}"}}}}""")
    assert scene.pieces[0].name == "‘Ace’ 1"


def test_a_card_in_text_can_be_read_back():
    text = "book: {chapters: {a: {text: \"Play {{ card([10, 'hearts']) }} on {{ [7, '♠'] }}.\"}}}\n"
    (page,) = page_texts(pdf_bytes(checked(GAME + text)))
    assert "Play10♥on7♠." in page.replace(" ", "")


def test_with_no_view_or_book_the_pieces_and_facts_are_guessed():
    outcome = checked(GAME + "settings: {hand_size: 7, name: long}\n")
    (cover,) = found(outcome, Cover)
    facts = [tuple(map(plain_text, badge)) for badge in cover.badges.badges]
    assert facts == [("2–3", "players"), ("2", "dice in a roll"), ("7", "hand size")]
    assert [kind for kind in (Dice, Cards, Pile, Sheet, Counter) if not found(outcome, kind)] == []
