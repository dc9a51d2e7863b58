"""What a picture says has happened, worked out from small games."""

from itertools import pairwise
from math import dist

import pytest
from ink import paths, pdf_pixels, texts
from msgspec.structs import replace
from support import HEAD, checked, errors, found

from rulebook.document.blocks import Panels
from rulebook.drawing.anchors import ARROW, BAR, OBSTACLE, REFUSED, anchors
from rulebook.drawing.color import WHITE
from rulebook.drawing.combining import pad
from rulebook.drawing.meaning import Named
from rulebook.drawing.nodes import Drawing
from rulebook.drawing.routes import route_between
from rulebook.locale.phrases import Phrases
from rulebook.pieces.arrangements import Row, Seats, Stack
from rulebook.pieces.cards.card import Card
from rulebook.pieces.cards.pile import Pile
from rulebook.pieces.cards.row import Cards
from rulebook.pieces.close_ups import close_up
from rulebook.pieces.counters.kind import Counter
from rulebook.pieces.dice.die import Die
from rulebook.pieces.dice.kind import Dice
from rulebook.pieces.grids.grid import Grid
from rulebook.pieces.mark_key import key_to
from rulebook.pieces.marks import NO_MARK, UNMARKED, Mark, Marking
from rulebook.pieces.scene import SMALLEST_SCALE, scene_drawing
from rulebook.pieces.sheets.sheet import Sheet
from rulebook.pieces.tiles.kind import TileBox
from rulebook.pieces.tiles.tile import Tile
from rulebook.source.theme import bundled_theme
from rulebook.type.fonts import SMALLEST_TYPE
from rulebook.type.shaping import text_width

THEME = bundled_theme("fete")
WORDS = Phrases({f"mark_{mark.name.lower()}": mark.name.lower() for mark in Mark})
DICE = """\
state:
  player: {score: 0}
  turn: {rolled: [], kept: []}
rules:
  roll: {at: turn, move: roll, do: rolled = roll(4 - len(kept)), next: rolled}
  bust: {at: rolled, when: all(face % 2 for face in rolled), panel: join, say: Bust., next: end turn}
  keep:
    at: rolled
    move: keep
    panel: join
    choose: {some: subsets(rolled)}
    require: [some, {that: not any(face % 2 for face in some), else: Odd.}]
    do: |
      kept += some
      rolled = without(rolled, some)
    next: turn
  bank: {at: turn, move: bank, require: kept, do: score += 100 * sum(kept), next: end game}
view:
  roll: {dice: rolled}
  score: {counter: thousands(score)}
  kept: {dice: kept, slots: 4}
"""


def panels(game, steps, given="{}"):
    book = 'book: {chapters: {a: {text: ":: example one"}}}'
    outcome = checked(f"{HEAD}{game}\n{book}\nexamples: {{one: {{given: {given}, steps: {steps}}}}}\n")
    assert errors(outcome) == []
    return found(outcome, Panels)[0].panels


def one_move(state, do, view):
    game = f"state: {{game: {state}}}\nrules: {{go: {{at: turn, move: go, do: '{do}', next: end game}}}}\nview: {view}"
    return panels(game, "[go]")[0]


def marks(scene):
    """Each piece, with the names of its marks."""
    return [
        " ".join([piece.text, *(mark.name.lower() for mark in marking.mark)])
        for piece, marking in scene.marked_pieces()
    ]


def arrows(drawing):
    """The corners of each one's shaft."""
    groups = [node for node in drawing.nodes if isinstance(node.meaning, Named) and node.meaning.name == ARROW]
    return [paths(Drawing(0, 0, (group,)))[0].points for group in groups]


def lies_in(point, area):
    return area[0] < point[0] < area[0] + area[2] and area[1] < point[1] < area[1] + area[3]


def along(points):
    for (x, y), (far_x, far_y) in pairwise(points):
        yield from ((x + (far_x - x) * step / 40, y + (far_y - y) * step / 40) for step in range(41))


@pytest.fixture(scope="module")
def turn():
    steps = "[roll: [2, 2, 3, 6], keep: [2, 6], roll: [2, 5], refused: {keep: [2, 5]}, keep: [2], bank]"
    return panels(DICE, steps)


def test_a_kept_die_is_drawn_once_and_leaves_a_ghost(turn):
    assert marks(turn[0].scene) == ["2", "2 moved", "3", "6 moved", "2 new", "6 new"]
    assert "moved: 2 and 6" in turn[0].description
    assert len(arrows(scene_drawing(turn[0].scene, THEME, 1))) == 2


def test_a_new_roll_loses_no_dice_and_kept_ones_are_from_earlier(turn):
    assert marks(turn[1].scene) == ["2", "5", "2 earlier", "6 earlier"]
    assert "from earlier: 2 and 6" in turn[1].description


def test_a_tray_adjoins_the_part_that_its_dice_go_to(turn):
    assert [type(scene) for scene in turn[0].scene.scenes] == [Row, Dice, Dice]


def test_only_the_die_that_offends_is_crossed(turn):
    assert marks(turn[2].scene)[:2] == ["2", "5 illegal"]
    assert "not allowed: 5" in turn[2].description


def test_a_counter_shows_its_change(turn):
    assert Counter("1,000", change="+1,000") in turn[-1].scene.scenes[1].scenes
    assert "+1,000" in texts(scene_drawing(turn[-1].scene, THEME, SMALLEST_SCALE))


def test_kept_dice_fall_in_a_bust_and_not_when_they_are_banked(turn):
    _, bust = panels(DICE, "[roll: [2, 2, 3, 5], keep: [2, 2], roll: [1, 5]]")
    assert marks(bust.scene) == ["1", "5", "2 gone", "2 gone"]
    assert "gone" not in " ".join(marks(turn[-1].scene))


def test_a_die_is_drawn_once_even_if_the_rules_leave_it_in_the_roll():
    game = DICE.replace("      rolled = without(rolled, some)\n", "")
    kept, shown, banked = panels(game, "[roll: [2, 2, 3, 6], keep: [2, 6], show: Look., bank]")
    assert marks(kept.scene) == ["2 moved", "2", "3", "6 moved", "2 new", "6 new"]
    assert marks(shown.scene) == marks(banked.scene) == ["2", "3", "2 earlier", "6 earlier"]


def test_dice_that_are_picked_up_to_roll_again_are_not_gone():
    hot = "  hot: {at: turn, when: len(kept) == 4, panel: join, say: Hot., do: 'kept = []'}\n"
    _, panel = panels(
        DICE.replace("rules:\n", "rules:\n" + hot), "[roll: [2, 2, 3, 5], keep: [2, 2], roll: [4, 6], keep: [4, 6]]"
    )
    assert [text.split()[1] for text in marks(panel.scene)] == ["moved", "moved", "earlier", "earlier", "new", "new"]


def test_a_banked_counter_is_left_out_and_one_that_is_set_shows_no_change():
    game = "state: {game: {score: 3, last: 1}, turn: {pot: 7}}\n"
    game += "rules: {go: {at: turn, move: go, do: score += pot; last = 5, next: end game}}\n"
    (panel,) = panels(game + "view: {a: {counter: pot}, b: {counter: score}, c: {counter: last}}", "[go]")
    assert panel.description == "10 (+7). 5."


def test_a_full_lane_is_complete():
    (panel,) = panels(DICE, "[roll: [2, 2, 4, 6], keep: [2, 2, 4, 6]]")
    assert marks(close_up(panel.scene)) == [f"{face} new complete" for face in (2, 2, 4, 6)]


@pytest.mark.parametrize(
    ("do", "expected"),
    [
        ('row += ["A"]', ["A", "B", "C", "A new"]),
        ('row = ["C"] + row', ["C new", "A", "B", "C"]),
        ('row = ["A", "B", "B", "C"]', ["A", "B", "B new", "C"]),
        ('row = ["C", "A", "B"]', ["C", "A", "B"]),
        ('row = ["A", "C"]', ["A", "B gone", "C"]),
        ('row = ["A", "D", "C"]', ["A", "D new", "C"]),
    ],
)
def test_the_copy_that_changed_is_the_one_that_is_marked(do, expected):
    assert marks(one_move("{row: [A, B, C]}", do, "{row: {cards: row}}").scene) == expected


def test_a_card_that_goes_to_a_part_that_is_not_drawn_has_moved_and_is_not_gone():
    view = """{row: {cards: row}, heap: {pile: "without(['A', 'B'], row)", on_request: true}}"""
    assert marks(one_move("{row: [A, B]}", 'row = ["A"]', view).scene) == ["A", "B moved"]


def test_a_face_down_card_keeps_its_secret_as_it_leaves():
    panel = one_move("{row: [A, B]}", 'row = ["A"]', "{row: {cards: row, face_down: true}}")
    assert (texts(scene_drawing(panel.scene, THEME, 1)), panel.description) == ({}, "2 face down; gone: 1.")


def test_a_piece_moves_within_a_grid_and_a_pawn_along_a_track():
    grid = one_move('{board: [[X, ".", O]]}', 'board = [[".", "X", "O"]]', "{board: {grid: board}}")
    assert marks(grid.scene) == ["X moved", "X new", "O"]
    track = one_move("{at: {Hare: 1}}", 'at["Hare"] = 3', "{race: {track: at, spaces: 4}}")
    assert marks(track.scene)[:2] == ["H moved", "H new"]
    assert len(arrows(scene_drawing(track.scene, THEME, 1))) == 1


CHOICE = """\
state: {game: {hand: [3, 7], rolled: [3], tired: false}}
rules:
  play:
    at: turn
    move: play
    shows: [dice, hand]
    choose: {one: hand}
    require: [not tired, one > 5]
    next: end game
  rest: {at: turn, move: rest, next: end game}
view: {dice: {dice: rolled}, hand: {cards: hand, on_request: true}}
"""


@pytest.mark.parametrize(("given", "card"), [("{}", "3 illegal"), ("{tired: true}", "3")])
def test_a_refusal_uses_its_rules_parts_and_blames_the_choice_only_if_that_is_at_fault(given, card):
    (panel,) = panels(CHOICE, "[refused: {play: 3}]", given)
    assert marks(panel.scene) == ["3", card, "7"]


def test_true_does_not_take_the_look_of_1():
    game = "components: {deck: {kind: cards, faces: {1: {name: Ace}, true: {name: Joker}}}}\n"
    panel = one_move("{row: [1]}", "row = [true, 1]", "{row: {cards: row}}\n" + game)
    assert [(card.name, marking.mark) for card, marking in panel.scene.marked_pieces()] == [
        ("Joker", Mark.NEW),
        ("Ace", NO_MARK),
    ]


@pytest.mark.parametrize("scale", [SMALLEST_SCALE, 1, 1.4])
@pytest.mark.parametrize("tray_is_first", [False, True])
def test_an_arrow_reaches_every_cell_and_crosses_no_face(scale, tray_is_first):
    cells = [(row, column) for row in (1, 2, 3) for column in (1, 2, 3)]
    grid = Grid(((Card(5),) * 3,) * 3, dice=tuple((at, Die(5), Marking(Mark.NEW, n)) for n, at in enumerate(cells, 1)))
    tray = Dice((Die(5),) * 9, "Roll", tuple(Marking(Mark.MOVED, n) for n in range(1, 10)), is_tray=True)
    drawing = scene_drawing(Stack((tray, grid) if tray_is_first else (grid, tray)), THEME, scale)
    faces = [(x, y, right - x, top - y) for x, y, right, top in (ink.box for ink in paths(drawing, fill=WHITE))]
    faces += anchors(drawing)[OBSTACLE]
    assert len(arrows(drawing)) == 9
    assert [
        point for shaft in arrows(drawing) for point in along(shaft) for face in faces if lies_in(point, face)
    ] == []


def test_there_is_no_route_through_a_wall():
    start, end = (0, 0, 10, 10), (0, 60, 10, 10)
    assert route_between(start, end, [start, end])
    assert route_between(start, end, [start, end, (-100, 30, 200, 10)]) is None


@pytest.mark.parametrize("theme", [THEME, replace(THEME, low_ink=True)], ids=["colour", "low-ink"])
def test_marks_differ_in_greyscale(theme):
    of_boards = Mark.SOWN | Mark.FLIPPED | Mark.LEGAL | Mark.LINE
    rows = [Dice((Die(4),), markings=(Marking(mark),)) for mark in (NO_MARK, *~of_boards)]
    drawings = [scene_drawing(row, theme, 1) for row in rows]
    centred = [pad(each, *((40 - each.height) / 2, (40 - each.width) / 2) * 2) for each in drawings]
    greys = [(pdf_pixels(replace(each, width=40, height=40), 2) @ [0.3, 0.59, 0.11]) for each in centred]
    assert min((abs(one - other) > 40).sum() for at, one in enumerate(greys) for other in greys[:at]) > 300


def test_the_cross_is_clear_of_the_pips():
    drawing = Die(6).draw_marked(16, THEME, Marking(Mark.ILLEGAL))
    (badge,), pips = paths(drawing, fill=THEME.colors.warning), paths(drawing, fill=THEME.colors.ink)
    assert len(pips) == 6
    assert all(pip.box[3] < badge.box[1] for pip in pips)


def test_what_is_gone_is_still_readable():
    grid = Grid(((Card(7),), (Card(8),)), markings=(((1, 1), Marking(Mark.GONE)),), gone=frozenset({(1, 1)}))
    seven = texts(scene_drawing(grid, THEME, SMALLEST_SCALE))["7"]
    assert dist(*seven.points) == pytest.approx(text_width("7", THEME.fonts.numerals, SMALLEST_TYPE))


def test_the_key_names_only_the_marks_that_are_used_and_wraps(turn):
    key = key_to([turn[0].scene, turn[2].scene], WORDS)
    assert [entry.word for entry in key.scenes] == ["new", "earlier", "moved", "illegal"]
    wide, narrow = scene_drawing(key, THEME, 1), scene_drawing(key, THEME, 1, 100)
    assert narrow.width <= 100 < wide.width
    assert key_to([Dice((Die(1),))], WORDS) is None


def test_a_close_up_keeps_only_the_move():
    grid = Grid(((Card(1), Card(2)), (Card(3), Card(4))), "Mine", (((2, 1), Die(3), Marking(Mark.NEW, 1)),))
    tray = Dice((Die(6), Die(3)), "Roll", (UNMARKED, Marking(Mark.MOVED, 1)), is_tray=True)
    small = close_up(Stack((grid, tray)))
    drawing = scene_drawing(small, THEME, 1)
    assert (marks(small), set(texts(drawing))) == (["3 moved", "3 new", "3"], {"3"})
    assert drawing.width <= 170
    assert drawing.height <= 60


@pytest.mark.parametrize("scale", [SMALLEST_SCALE, 1])
@pytest.mark.parametrize("other", [Card("Pomegranate"), Card(2)])
def test_cards_in_one_picture_have_one_size_and_keep_their_names(scale, other):
    scene = Stack((Cards((Card("Sentry", "Sentry", symbol="1"),)), Cards((other,))))
    drawing = scene_drawing(scene, THEME, scale)
    assert len({round(ink.box[2] - ink.box[0], 2) for ink in paths(drawing, fill=WHITE)}) == 1
    assert "Sentry" in texts(drawing)


LONG = "Everything that the player on the left has gathered"


@pytest.mark.parametrize("scale", [SMALLEST_SCALE, 1])
@pytest.mark.parametrize(
    "scene",
    [
        Grid(((Card(2),),), LONG),
        Cards((Card(2),), LONG),
        Dice((Die(2),), LONG, is_tray=True),
        Counter("12", LONG, "+3"),
        Sheet(((LONG, "4"),), (UNMARKED,)),
    ],
    ids=lambda scene: type(scene).__name__,
)
def test_a_long_label_wraps(scene, scale):
    drawing = scene_drawing(Stack((scene,)), THEME, scale, 130)
    assert drawing.width <= 130
    assert LONG in " ".join(texts(drawing))


def test_the_smallest_picture_takes_no_room_for_what_has_left():
    hand, left = (Card(1), Card(2)), Marking(Mark.MOVED, can_be_spared=True)
    scene = Cards((*hand, Card(3)), markings=(UNMARKED, UNMARKED, left))
    bare = scene_drawing(Cards(hand), THEME, SMALLEST_SCALE)
    drawings = [scene_drawing(scene, THEME, SMALLEST_SCALE, room) for room in (bare.width, 200)]
    assert [(list(texts(each)), each.height) for each in drawings] == [
        (["1", "2"], bare.height),
        (["1", "2", "3"], bare.height),
    ]


def is_upright(shaft):
    return len({round(x, 2) for x, _ in shaft}) == 1


@pytest.mark.parametrize("scale", [SMALLEST_SCALE, 1])
def test_a_tray_lines_up_with_its_targets(turn, scale):
    dice = (((1, 1), Die(1), Marking(Mark.NEW, 1)), ((1, 4), Die(4), Marking(Mark.NEW, 2)))
    ghosts = (Marking(Mark.MOVED, 1), Marking(Mark.MOVED, 2), UNMARKED, UNMARKED)
    under_a_grid = Stack((Grid(((Card(1),) * 4,), dice=dice), Dice((Die(1),) * 4, "", ghosts, is_tray=True)))
    for scene in (under_a_grid, turn[0].scene):
        assert list(map(is_upright, arrows(scene_drawing(scene, THEME, scale)))) == [True, True]


def test_a_refused_die_is_barred_from_the_lane_that_it_was_meant_for(turn):
    found = anchors(scene_drawing(turn[2].scene, THEME, 1))
    ((left, *_),) = found[BAR]
    assert left == pytest.approx(found[REFUSED][0][0])


@pytest.mark.parametrize(
    ("words", "steps", "expected"),
    [
        ("{}", "[roll: [2, 2, 3, 5], keep: [2, 2], roll: [1, 5]]", {"Bust!"}),
        ("{bust: Ouch!}", "[roll: [2, 2, 3, 5], keep: [2, 2], roll: [1, 5]]", {"Ouch!"}),
        ("{and: et}", "[roll: [2, 2, 3, 5], keep: [2, 2], roll: [1, 5]]", set()),
        ("{}", "[roll: [1, 1, 3, 5]]", set()),
    ],
)
def test_a_bust_that_loses_something_has_a_burst_in_the_games_language(words, steps, expected):
    scene = panels(f"{DICE}words: {words}", steps)[-1].scene
    assert {text for text in texts(scene_drawing(scene, THEME, 1)) if "!" in text} == expected


def test_a_die_that_is_no_longer_kept_is_drawn_once():
    game = """\
state: {turn: {hand: [], kept: []}}
rules:
  roll: {at: turn, move: roll, do: hand = kept + roll(3 - len(kept)), next: turn}
  keep: {at: turn, move: keep, choose: {some: subsets(hand)}, do: kept = some, next: turn}
  stop: {at: turn, move: stop, next: end game}
view: {hand: {dice: hand}, kept: {dice: kept}}"""
    *_, rolled, changed = panels(game, "[roll: [1, 4, 4], keep: [4, 4], roll: [5], keep: [4, 5]]")
    assert marks(rolled.scene) == ["5", "4 earlier", "4 earlier"]
    assert marks(changed.scene) == ["4", "5 moved", "4 earlier", "5 new"]


def test_a_card_that_passes_through_a_row_is_drawn_once():
    game = """\
state: {game: {mine: [A], yours: [B, C]}}
rules:
  take: {at: turn, move: take, say: Take., do: 'mine += ["B"]; yours = ["C"]', next: took}
  drop: {at: took, say: Drop., panel: join, do: 'mine = ["A"]', next: end game}
view: {mine: {cards: mine}, yours: {cards: yours}}"""
    assert marks(panels(game, "[take]")[0].scene) == ["A", "B gone", "C"]


def test_without_a_view_drafted_dice_stay_dice_and_amounts_are_not_marked():
    game = """\
state: {game: {pool: [], pits: [4, 4]}, player: {row: []}}
rules:
  fill: {at: turn, move: fill, do: pool = roll(2), next: turn}
  take:
    at: turn
    move: take
    choose: {one: pool}
    do: pool = without(pool, [one]); row += [one]; pits = [0, pits[1] + 4]
    next: end game"""
    assert marks(panels(game, "[fill: [2, 5], take: 5]")[-1].scene) == ["2", "5 moved", "5 new", "0", "8"]


def test_a_close_up_bars_a_refused_die_from_its_cell():
    crossed = Marking(Mark.ILLEGAL)
    grid = Grid(((Card(5), Card(2)),), markings=(((1, 2), crossed),))
    small = close_up(Stack((grid, Dice((Die(3), Die(6)), "", (UNMARKED, crossed), is_tray=True))))
    assert (marks(small), small.way) == (["6 illegal", "2"], Mark.ILLEGAL)


def test_a_close_up_keeps_what_it_would_mislead_without():
    seats = Seats((Counter("14", "Maya"), Counter("11", "Theo")))
    box = TileBox(tuple(map(Tile, range(1, 10))))
    for scene, expected in ((seats, "Maya 14 Theo 11"), (Pile(None, 0, "Stock"), "Stock"), (box, "1 2 3 4 5 6 7 8 9")):
        assert " ".join(texts(scene_drawing(close_up(Stack((scene,))), THEME, 1))) == expected


def test_a_tag_is_clear_of_its_number():
    words = texts(scene_drawing(Counter("8", "Pot", "+500"), THEME, SMALLEST_SCALE))
    assert words["+500"].box[2] < words["8"].box[0]


def test_a_lone_token_stands_beside_a_pile():
    panel = one_move("{heap: [A], coins: 0}", "coins = 1", "{heap: {pile: heap}, coins: {tokens: coins}}")
    assert [len(row.scenes) for row in panel.scene.scenes] == [2]
