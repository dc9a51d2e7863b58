"""Diagrams of boards: their marks, their drawings, their descriptions and their captions."""

import json
from functools import cache

import pytest
from ink import inks, paths, pdf_pixels, texts
from msgspec.structs import replace
from support import ROOT, checked, compiled, errors, found, opened, pdf_bytes

from rulebook.analysis.verify import replay_examples
from rulebook.cli.pipeline import Options, check
from rulebook.core.problems import GameError, Problems
from rulebook.document.blocks import plain_text
from rulebook.document.context import Context
from rulebook.document.cover_blocks import Cover
from rulebook.document.panels import Strip
from rulebook.drawing.color import WHITE, contrast
from rulebook.drawing.extents import InkRuler
from rulebook.drawing.nodes import Drawing, Glyphs
from rulebook.locale.phrases import Phrases
from rulebook.pieces.boards.board_piece import BoardPiece
from rulebook.pieces.close_ups import close_up
from rulebook.pieces.mark_key import key_to
from rulebook.pieces.marks import NO_MARK, Mark, Marking
from rulebook.pieces.scene import SMALLEST_SCALE, alt_text, scene_drawing
from rulebook.source.theme import bundled_theme
from rulebook.source.vocabulary import ENGLISH_WORDS
from rulebook.type.fonts import SMALLEST_TYPE

THEME, WORDS = bundled_theme("fete"), Phrases(ENGLISH_WORDS)
DISCS = "pieces: {X: {player: 1, name: black disc}, O: {player: 2, name: white disc}}"
MEN = "pieces: {x: {player: 1, kind: man}, K: {player: 1, kind: king}, o: {player: 2, kind: man, name: white man}}"
GAME = """\
format: 1
title: T
players: {{min: 2, max: 2}}
components:
  board: {{kind: board, {board}}}
rules:
  act: {{at: turn, move: {move}, choose: {choose}, do: {do}, next: acted}}
  {rules}
  pass: {{at: acted, next: end turn}}
examples:
  one: {{steps: {steps}, {keys}}}
{more}
"""
PLACE = "board[flanked(board, at, player)] = player\nboard[at] = player"
SOW = "pits = path(board, at, board[at])\nboard[at] = 0\nfor pit in pits:\n  board[pit] += 1"
LAPS = "  laps: {kind: board, track: 9, start: {1: X}}"
TWO = "{start: 'spaces(board, player)', end: 'empty(board, neighbours(board, start))'}"


def game(board, steps, do="board[at] = player", move="place", choose="{at: empty(board)}", rules="", keys="", more=""):
    return GAME.format_map(locals() | {"do": json.dumps(do)})


def panels_of(text, problems=None):
    program, problems = compiled(text), Problems() if problems is None else problems
    context = Context(replay_examples(program, program.game.examples, problems), problems)
    assert [problem.message for problem in problems if problem.severity == "error"] == []
    return Strip(context.findings.replays["one"], context, context.view()).panels()


def told(*arguments, **keys):
    """The description and the caption of the last panel."""
    panel = panels_of(game(*arguments, **keys))[-1]
    return alt_text(panel.scene, WORDS), plain_text(panel.caption)


def test_a_placed_disc_and_its_flips():
    board = f"grid: 4, diagonals: true, {DISCS}, start: [.OX., .O.., ..X., ...O]"
    assert told(board, "[place: a1]", PLACE) == (
        "A board of 16 squares. Black disc on a1, b1, c1, b2 and c3. White disc on d4. New: a1; flipped: b1 and b2.",
        "Maya places a black disc on a1, and flips b1 and b2.",
    )


@pytest.mark.parametrize(
    ("board", "move", "steps", "choose", "do", "marks", "caption"),
    [
        (
            f"grid: 3, {MEN}, start: [x.., .o., ...]",
            "jump",
            "[jump: c3]",
            "{at: empty(board)}",
            "board[a1] = 0\nboard[b2] = 0\nboard[at] = [player, 'king']",
            "New: c3; moved: from a1 to c3; gone: b2.",
            "Maya jumps a piece from a1 to c3, captures the white man on b2, and makes a king on c3.",
        ),
        (
            "grid: 2, start: [XO, X.]",
            "move",
            "[move: b1]",
            "{at: spaces(board)}",
            "move board[a1] to board[at]",
            "New: b1; moved: from a1 to b1; gone: b1.",
            "Maya moves a piece from a1 to b1, and captures Theo’s piece on b1.",
        ),
        (
            "track: 9, links: {3: 8}, start: {1: X}",
            "advance",
            "[advance: 2]",
            "{by: [2]}",
            "move board[1] to board[link(board, step(board, 1, by))]",
            "New: 8; moved: from 1 to 3 and from 3 to 8.",
            "Maya advances from 1 to 3, and climbs the ladder from 3 to 8.",
        ),
        (
            "pits: 2, start: [0 4, 0 0, 2 0]",
            "sow",
            "[sow: a1]",
            "{at: board.pits}",
            f"{SOW}\nmove board[b1] to board[A]",
            "Moved: from b1 to A; sown: from a1 to a2 and from a2 to A.",
            "Maya sows 2 seeds from a1, ending in her store, and moves 4 seeds from b1 to her store.",
        ),
    ],
)
def test_marks_and_captions(board, move, steps, choose, do, marks, caption):
    description, said = told(board, steps, do, move, choose)
    assert (description[-len(marks) :], said) == (marks, caption)


@pytest.mark.parametrize(
    ("board", "test", "line"),
    [
        ("grid: 3, start: [.XX, O.., XXX]", "in_a_row(board, player, 3)", "a1, b1 and c1"),  # and not the old one
        ("hexes: 3 x 3, start: [..., X.., X.X]", "chain(board, player, board.top, board.bottom)", "a1, a2 and a3"),
    ],
)
def test_the_line_that_a_rule_finds_joins_the_panel_of_its_move(board, test, line):
    rules = "win: {text: Win., at: acted, when: has_won, do: 'winners = [player]', next: end game}"
    more = f"terms: {{has_won: 'any(each for each in {test})'}}"  # a term with a loop remembers its result
    (panel,) = panels_of(game(board, "[place: a1]", rules=rules, more=more))
    assert alt_text(panel.scene, WORDS).endswith(f"New: a1; line made: {line}.")
    assert [entry.word for entry in key_to([panel.scene], WORDS).scenes] == ["new", "line made"]


@pytest.mark.parametrize(
    ("steps", "marks"),
    [
        ("[show: {legal: true}]", "Legal: b1, a2, c2 and b3."),
        ("[show: {legal: true, highlight: a1}]", "Legal: b1 and a2; marked: a1."),
        ("[refused: {slide: {start: a1, end: c1}}]", "Not allowed: c1 and from a1 to c1."),
        ("[refused: {slide: {start: b2, end: c2}}]", "Not allowed: b2."),
    ],
)
def test_legal_and_refused_spaces(steps, marks):
    description, _ = told("grid: 3, start: [X.., ..., ..X]", steps, "move board[start] to board[end]", "slide", TWO)
    assert description.endswith(f"c3. {marks}")


@pytest.mark.parametrize(
    ("choose", "tried", "ending"),
    [
        ("{square: empty(board)}", "b1", "Maya cannot place a black disc on b1: that space is taken."),
        ("{square: 'flanking(board, player)'}", "b2", "on b2: it would flank nothing."),
        (TWO, "{start: b1, end: c1}", ": she has nothing on b1."),
        (TWO, "{start: a1, end: c1}", ": c1 is not next to a1."),
        (TWO, "{start: a1, end: b1}", ": b1 is taken."),
        ("{at: 'ray(board, a1)'}", "b3", ": b3 is not in line with a1."),
        ("{square: 'without(board.top, neighbours(board, c3))'}", "a2", "disc on a2."),  # being far from c3 is no fault
    ],
)
def test_a_refusal_with_no_else_says_what_is_wrong_with_the_space(choose, tried, ending):
    board = f"grid: 3, {DISCS}, start: [XO., ..., ...]"
    assert told(board, f"[refused: {{place: {tried}}}]", "pass", choose=choose)[1].endswith(ending)


def test_a_refusal_tells_nothing_of_a_secret_board():
    board, more = "grid: 2, each: true, start: [X., ..]", "secret: {board: owner}"
    assert "taken" not in told(board, "[refused: {place: a1}]", more=more)[1]


def test_a_line_keeps_its_band_when_a_capture_joins_its_panel():
    rules = """\
mill: {text: A mill., at: acted, when: 'in_a_row(board, player, 3)', next: milled}
  take: {at: milled, move: take, choose: {at: spaces(board)}, do: 'board[at] = 0', panel: join, next: end turn}"""
    description, _ = told("grid: 3, start: [.XX, ..., O..]", "[place: a1, take: a3]", rules=rules)
    assert description.endswith("New: a1; gone: a3; line made: a1, b1 and c1.")


def test_a_move_that_names_no_space_is_legal_where_it_lands():
    do, choose = "board[empty(board, column(board, at))[-1]] = player", """{at: "['a', 'b']"}"""
    assert told("grid: 2, start: [.., O.]", "[show: {legal: true}]", do, "drop", choose)[0].endswith("a1 and b2.")


def test_numbered_moves_share_a_diagram():
    (panel,) = panels_of(game("grid: 3", "[place: b2, place: a1, place: c3]", keys="numbered: true"))
    assert alt_text(panel.scene, WORDS).endswith("Move 1: b2; move 2: a1; move 3: c3.")
    assert "(2) Theo places a piece on a1." in plain_text(panel.caption)
    assert sorted(lettering(panel.scene)) == sorted("abc123" + "123")
    assert [(step.number, plain_text(step.text)[-3:]) for step in panel.steps] == [(1, "b2."), (2, "a1."), (3, "c3.")]


def lettering(scene):
    return [ink.node.text for ink in inks(scene_drawing(scene, THEME, 1).nodes) if isinstance(ink.node, Glyphs)]


@pytest.mark.parametrize("board", ["grid: 8", "hexes: 8 x 8"])
def test_a_crop_keeps_true_coordinates(board):
    problems = Problems()
    panels = panels_of(game(board, "[place: d5, place: h8]", keys="crop: c4 to e6"), problems)
    assert lettering(panels[0].scene) == list("cde456")
    assert "shown from c4 to e6" in alt_text(panels[0].scene, WORDS)
    assert [(each.severity, each.message) for each in problems] == [("note", "This crop leaves out the move on h8.")]
    with pytest.raises(GameError, match="no space `j9`"):
        panels_of(game(board, "[show: {crop: j9}]"))


def test_a_secret_board_is_neither_drawn_nor_told():
    text = game("grid: 2, each: true", "[hide: b2]", move="hide", keys="viewer: Theo", more="secret: {board: owner}")
    (panel,) = panels_of(text)
    assert "b2" not in alt_text(panel.scene, WORDS) + plain_text(panel.caption)
    assert "b2" in alt_text(panels_of(text.replace("viewer: Theo", ""))[0].scene, WORDS)


@cache
def opening(board):
    return panels_of(game(board, "[show: true]", do="pass"))[0].scene


FORMS = [
    "grid: 8, start: {d4: X, e4: O}, regions: {keep: {spaces: corners, label: Keeps}}",
    "grid: 19, first_row: bottom",
    "grid: 9, points: true, start: {e5: X}",
    "grid: 2, holds: stack, start: [XOXOX X, . .]",
    "hexes: 4",
    "hexes: 11 x 11, regions: {near: {each: [top, left]}}",
    "lines: [a1 d1 g1, a1 a4 a7], start: {a4: O}",
    "lines: [port hill], spaces: {port: {at: [10, 10]}, hill: {at: [80, 60]}}",
    "track: 30, winding: 6, links: {2: 15, 27: 4}, start: {9: X}",
    "track: 13, loop: true",
    "track: [Start, Old Mill, Castle]",
    "pits: 6, start: {a1: 30, B: 3}",
]


@pytest.mark.parametrize("board", FORMS)
@pytest.mark.parametrize("room", [160, 330])
def test_every_form_keeps_to_its_room_with_legible_type(board, room):
    drawing = scene_drawing(opening(board), THEME, SMALLEST_SCALE, room)
    left, bottom, right, top = InkRuler().of_nodes(drawing.nodes)
    assert drawing.width <= room
    assert max(-left, -bottom, right - drawing.width, top - drawing.height) < room * 0.07  # a curve's handles count
    assert all(ink.node.size >= SMALLEST_TYPE for ink in texts(drawing).values())
    assert scene_drawing(close_up(opening(board)), THEME, SMALLEST_SCALE).height <= 110


def test_squares_are_large_enough_three_to_a_row():
    drawing = scene_drawing(opening("grid: 8"), THEME, SMALLEST_SCALE)
    assert drawing.width <= 160
    assert texts(drawing)["1"].node.y - texts(drawing)["2"].node.y >= 17.5


def test_hexes_are_large_enough_and_a_morris_board_goes_three_to_a_row():
    hexes = texts(scene_drawing(opening("hexes: 11 x 11"), THEME, SMALLEST_SCALE))
    assert hexes["c"].centre[0] - hexes["a"].centre[0] == pytest.approx(2 * 22, abs=0.5)
    assert scene_drawing(opening("lines: [a1 d1 g1, a1 a4 a7]"), THEME, SMALLEST_SCALE).width <= 160


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_three_boards_share_a_row_and_a_wide_one_has_its_caption_beside_it(paper):
    def places(board, steps, word):
        end = "end: {at: acted, when: 'count(board, player) > 2', do: 'winners = [player]', next: end game}"
        book = "book: {chapters: {a: {text: ':: example one'}}}"
        with opened(pdf_bytes(checked(game(board, steps, rules=end, more=book), paper=paper))) as pdf:
            return [(each["x0"], round(each["top"])) for page in pdf.pages for each in page.search(word)]

    (_, top), *others = places("grid: 8", "[place: a1, place: b1, place: c1]", "places")
    assert [level for _, level in others] == [top, top]
    assert places("hexes: 11 x 11", "[place: a1]", "Maya")[0][0] > 400


def test_pieces_in_hand_are_counted_in_plain_english():
    more, do = "state: {player: {in_hand: 9}}", "in_hand -= 1"
    text = game("grid: 2", "[place: a1]", do, more=more).replace("act: {", "act: {text: Place a man in hand., ")
    assert "now has 8 in hand" in plain_text(panels_of(text)[0].caption)


def test_low_ink_leaves_the_board_white():
    for board in ("grid: 8", "hexes: 4", "pits: 2", "lines: [a1 c1]"):
        drawing = scene_drawing(opening(board), replace(THEME, low_ink=True), 1)
        assert {ink.node.fill for ink in paths(drawing) if ink.box[2] - ink.box[0] > 12} <= {None, WHITE}


@pytest.mark.parametrize("color", ["#262338", "#F7F2E4", "#C5302A", "#F6CB3C"])
def test_marks_differ_in_greyscale(color):
    marks = (NO_MARK, *~(Mark.EARLIER | Mark.COMPLETE))
    drawings = [BoardPiece(color=color).draw_marked(16, THEME, Marking(mark)) for mark in marks]
    greys = [pdf_pixels(Drawing(40, 24, (each.at(4, 4),)), 2) @ [0.3, 0.59, 0.11] for each in drawings]
    assert min((abs(one - other) > 40).sum() for at, one in enumerate(greys) for other in greys[:at]) > 60


def test_sides_differ_in_greyscale():
    def seats(pieces):
        return opening(f"grid: 2, {pieces}").scenes[0].look.seats

    black, white = seats(DISCS)
    red, green = seats("pieces: {X: {player: 1, name: red disc}, O: {player: 2, name: green disc}}")
    assert (contrast(black.color, white.color) > 7, black.emblem) == (True, "")
    assert (red.emblem, green.emblem) == ("triangle", "square")


def test_a_hex_edge_takes_the_colour_of_its_seat():
    scene = opening("hexes: 3 x 3, regions: {near: {each: [top, left]}}")
    for seat in scene.scenes[0].look.seats:
        assert len(paths(scene_drawing(scene, THEME, 1), fill=seat.color)) == 1


def test_spaces_lie_in_percent_of_the_art_and_the_cover_shows_it(tmp_path):
    (tmp_path / "map.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 100"/>')
    board = "art: map.svg, lines: [port hill], spaces: {port: {at: [25, 50]}, hill: {at: [75, 20]}}"
    end = "end: {at: acted, do: 'winners = [player]', next: end game}"
    (tmp_path / "game.yaml").write_text(game(board, "[place: hill]", rules=end))
    (cover,) = found(check(tmp_path, Options()), Cover)
    drawing = cover.board.at_pitch(20, THEME)
    (piece,) = paths(drawing, fill=cover.board.look.seats[0].color)
    assert drawing.width / drawing.height == pytest.approx(2, rel=0.03)
    assert (piece.centre[0] / drawing.width, piece.centre[1] / drawing.height) == pytest.approx((0.75, 0.8), abs=0.02)


@pytest.mark.thorough
@pytest.mark.parametrize("path", sorted(ROOT.glob("tests/games/boards/*.yaml")), ids=lambda path: path.stem)
def test_games_with_no_view_get_a_book(path):
    outcome = check(path, Options())
    assert pdf_bytes(outcome)
    assert found(outcome, Cover)[0].board


GRIDS = """\
format: 1
title: T
players: {min: 2, max: 2}
rules: {go: {at: turn, move: go, next: end game}}
components:
  discs: {kind: tokens, faces: {red: {color: "#D8342C", name: red disc}, lime: {color: "#2E8B4F"}}}
  blue: {kind: tiles, color: "#2563B0", faces: 12}
view: {part: %s}
examples: {one: {steps: [show: {highlight: '%s'}]}}
"""


@pytest.mark.parametrize(
    ("part", "description", "colors"),
    [
        ("""{grid: '[["", "red"], [0, "."]]'}""", "The cells hold nothing, red disc; nothing, nothing.", ["#D8342C"]),
        ("""{grid: '[[["blue", 2], [3, "blue"]]]'}""", "The cells hold 2, 3.", ["#2563B0"] * 2),
        ("""{track: '{"lime": 1, "red": 3}', spaces: 4}""", "red disc on 3.", ["#2E8B4F", "#D8342C"] * 2),
    ],
)
def test_pieces_in_a_grid_or_on_a_track_look_as_their_component_says(part, description, colors):
    (panel,) = panels_of(GRIDS % (part, "[]"))
    fills = [str(ink.node.fill).upper() for ink in paths(scene_drawing(panel.scene, THEME, 1))]
    assert alt_text(panel.scene, WORDS).endswith(description)
    assert [fill for fill in fills if fill in (*colors, THEME.colors.highlight)] == colors


def test_a_highlight_off_the_grid_gets_a_note_and_a_crop_needs_a_board():
    text, problems = GRIDS % ("{grid: '[[1, 2]]'}", "[[1, 1], [9, 9]]"), Problems()
    panels_of(text, problems)
    assert [(each.severity, each.position.line, "[9, 9]" in each.message) for each in problems] == [("note", 9, True)]
    assert errors(checked(text.replace("highlight", "crop"))) == [
        "Only a board can be cropped, and this game has none."
    ]


def test_a_name_that_art_hides_takes_no_width(tmp_path):
    (tmp_path / "disc.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>')
    text = GRIDS.replace("lime: {", "a_very_long_name: {art: disc.svg, ") % (
        """{grid: '[["a_very_long_name"] * 7]'}""",
        "[]",
    )
    (tmp_path / "game.yaml").write_text(text + "book: {chapters: {a: {text: ':: example one one across=2'}}}")
    assert errors(check(tmp_path, Options())) == []


@pytest.mark.parametrize(
    ("board", "do", "caption"),
    [
        (
            f"grid: 2, {DISCS}, start: [.X, X.]",
            "board[at] = player\nboard[b1] = 0",
            "places a black disc on a1, and removes the black disc on b1",
        ),
        (
            f"grid: 2, {DISCS}, start: [.X, O.]",
            "board[b1] = players[1]\nboard[a2] = player",
            "flips b1 and a2",
        ),
        (
            f"grid: 2, {MEN}, start: [.o, o.]",
            "board[[b1, a2]] = 0",
            "captures the white men on b1 and a2",
        ),
        (
            f"grid: 2, holds: stack, {DISCS}, start: [. XX, OO .]",
            "move board[b1] to board[at]\nboard[a2] = []",
            "moves 2\u00a0black discs from b1 to a1, and captures 2\u00a0white discs on a2",
        ),
        (
            f"grid: 4 x 1, {DISCS}, start: [.X.X]",
            "move board[d1] to board[a1]\nmove board[b1] to board[c1]",
            "moves a black disc from d1 to a1, and moves a black disc from b1 to c1",
        ),
    ],
)
def test_a_caption_tells_only_what_happened(board, do, caption):
    assert f" {caption}.".replace("\u00a0", " ") in told(board, "[place: a1]", do)[1].replace("\u00a0", " ")


def test_a_second_board_is_named():
    text = game("grid: 2", "[place: a1]", "board[at] = player\nmove laps[1] to laps[2]")
    (panel,) = panels_of(text.replace("rules:", f"{LAPS}\nrules:"))
    assert plain_text(panel.caption) == "Maya places a piece on a1, and moves from 1 to 2 on the laps track."


def test_with_no_view_only_a_counter_that_changes_goes_under_the_board():
    do, more = "board[at] = player\nscore += at == b2", "state: {player: {score: 0}}"
    panels = panels_of(game("grid: 2", "[place: a1, place: b2]", do, more=more))
    assert ["score" in alt_text(panel.scene, WORDS) for panel in panels] == [False, True]


def test_a_roll_that_leaves_the_board_alone_is_pictured_by_its_die():
    text = game("track: 4", "[roll: [3]]", "face = roll(1)[0]", "roll", "{}", more="state: {turn: {face: 0}}")
    (panel,) = panels_of(text)
    assert (panel.scene.has_a_board, close_up(panel.scene).has_a_board) == (True, False)
