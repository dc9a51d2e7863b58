"""Boards of every form, the words for their rules, and typed positions."""

import json

import pytest
from support import compiled, example_problems

from rulebook.analysis.approval import readings
from rulebook.analysis.fingerprints import playtest_key
from rulebook.analysis.play.referee import Referee
from rulebook.core.problems import Problems
from rulebook.engine.program import Program

GRID = "grid: 4 x 3, diagonals: true"
POINTS = "lines: [a1 b1 c1, a1 a2 a3, c1 b2 a3]"
GAME = """\
format: 1
title: T
players: {{min: 2, max: 2}}
components:
  board: {{kind: board, {board}}}
state: {{game: {{answer: 0}}}}
rules:
  act: {{at: turn, move: act, do: {do}, next: end game}}
examples:
  one: {{given: {{board: {given}}}, steps: [act, expect: {expect}]}}
"""


def played(board, do, expect="{answer: 0}", given="[]"):
    text = GAME.format(board=board, do=json.dumps(do), expect=expect, given=given)
    return [f"{problem.message} {problem.hint}" for problem in example_problems(text)]


@pytest.mark.parametrize(
    ("board", "given", "expression", "value"),
    [
        ("grid: 3", "[]", "[neighbours(board, a1), neighbours(board, [a1, b1])]", "[[b1, a2], [c1, a2, b2]]"),
        ("grid: 2", "[]", "[board.dark, board.light]", "[[b1, a2], [a1, b2]]"),
        ("lines: [[a1, b1], b1 b2]", "{b2: \"{{ 'Q' }}\"}", "board[neighbours(board, b1)]", "[0, Q]"),
        (GRID, "[]", "neighbours(board, a1)", "[b1, a2, b2]"),
        ("grid: 3, first_row: bottom", "[]", "[board.top, step(board, a1, up_right, 2)]", "[[a3, b3, c3], c3]"),
        ("grid: 3, without: b2", "[]", "[ray(board, a2, right), distance(board, a2, c2)]", "[[], 4]"),
        (GRID, "[]", "[ray(board, a3, up_right), step(board, a1, left)]", "[[b2, c1], 0]"),
        (
            GRID,
            "[]",
            "[between(board, a1, d1), row(board, 2), column(board, b3)]",
            "[[b1, c1], [a2, b2, c2, d2], [b1, b2, b3]]",
        ),
        ("grid: 7 x 6, diagonals: true", "[]", "[len(lines(board, 4)), len(lines(board, 4, d4))]", "[69, 13]"),
        (
            GRID,
            "[X..O, .XO., ..X.]",
            "[in_a_row(board, player, 3), in_a_row(board, players[1], 3)]",
            "[[a1, b2, c3], []]",
        ),
        (GRID, "[.OOX, OO.., ..X.]", "flanked(board, a1, player)", "[b1, c1, b2]"),
        ("grid: 3", "[XX., ..X, .OX]", "[groups(board, player), count(board, player)]", "[[[a1, b1], [c2, c3]], 4]"),
        (GRID, "[.OOX, OO.., ..X.]", "flanking(board, player)", "[a1]"),
        ("grid: 3", "[]", "[ray(board, a1), ray(board, b2, [up, 'down_left'])]", "[[b1, c1, a2, a3], [b1, a3]]"),
        (
            "grid: 2",
            "[.X, .O]",
            "[empty(board, [0, b1, a2]), space_of(board, player), space_of(board, 'king')]",
            "[[a2], b1, 0]",
        ),
        ("hexes: 3 x 3", "[]", "neighbours(board, b2)", "[b1, c1, a2, c2, a3, b3]"),
        ("hexes: 3", "[]", "[len(board), len(board.edge), len(board.corners)]", "[19, 12, 6]"),
        ("hexes: 3 x 3", "[X.X, .X., X..]", "chain(board, player, board.top, board.bottom)", "[c1, b2, a3]"),
        ("hexes: 3 x 3", "[X.., .X., ..X]", "chain(board, player, board.top, board.bottom)", "[]"),
        ("grid: 2, regions: {home: {each: [top, a2 to b2]}}", "[]", "board.home[players[1]]", "[a2, b2]"),
        (POINTS, "[X-X-X, . ., O]", "[neighbours(board, a3), in_a_row(board, player, 3)]", "[[a2, b2], [a1, b1, c1]]"),
        (
            "track: 6, links: {2: 5}",
            "[]",
            "[step(board, 0, 2), step(board, 5, 2), link(board, 2), link(board, 3)]",
            "[2, 0, 5, 0]",
        ),
        ("track: 6, loop: true", "[]", "[path(board, 5, 3), step(board, 1, -1)]", "[[6, 1, 2], 6]"),
        ("track: 4, winding: 2", "[XO ., . X]", "[spaces(board, player), board[4]]", "[[2, 4], [Maya, Theo]]"),
        (
            "pits: 2",
            "[1 2, 3 4, 5 6]",
            "[board[board.pits[player]], board[A], step(board, a1, across)]",
            "[[5, 6], 4, b2]",
        ),
        ("pits: 2", "[]", "path(board, b1, 3, board.stores[players[1]])", "[b2, a1, a2]"),
        (
            "grid: 2, pieces: {K: {player: 1, kind: king}}",
            "{a2: K}",
            "[spaces(board, 'king'), board[a2]]",
            "[[a2], [Maya, king]]",
        ),
    ],
)
def test_words(board, given, expression, value):
    assert played(board, f"answer = {expression}", f"{{answer: {value}}}", given) == []


@pytest.mark.parametrize(
    ("board", "given", "do", "after"),
    [
        ("grid: 2", "[O., ..]", "board[[a1, b2]] = player", "[X., .X]"),
        ("grid: 2", "[XO, ..]", "move board[a1] to board[b1]", "{b1: Maya}"),
        ("track: 3", "[XO X .]", "move player from board[1] to board[2]", "[O XX .]"),
        ("track: 3", "[O . .]", "move player from board[0] to board[1]", "{1: OX}"),
        ("track: 3", "[OX . .]", "move player from board[1] to board[0]", "{1: Theo}"),
        ("pits: 1", "[0, 0 1, 4]", "move 3 from board[a1] to board[A]", "{a1: 1, A: 4}"),
    ],
)
def test_changes(board, given, do, after):
    assert played(f"{board}, start: {given}", do, f"{{board: {after}}}", given) == []


@pytest.mark.parametrize(
    ("board", "given", "do", "complaint"),
    [
        ("grid: 2", "[X.]", "pass", "has 2 rows, but this position has 1"),
        ("grid: 2", "[X.., ..]", "pass", "has 2 spaces, but 3 are typed"),
        ("grid: 2", "[Xq, ..]", "pass", "`q` is not a piece"),
        ("grid: 2", "[XY, ..]", "pass", "owns `Y` is not in this game"),
        ("grid: 2, start: [X]", "[]", "pass", "position has 1"),
        ("grid: 2", "{a1: Mya}", "pass", "No player is called `Mya`"),
        ("grid: 2", "{c1: X}", "pass", "no space `c1`"),
        ("grid: 2", "[]", "board['c1'] = player", 'no space "c1"'),
        ("grid: 2", "[]", "move board[a1] to board[a2]", "nothing on a1"),
        ("grid: 2", "[]", "answer = path(board, a1, 1)", 'has no "forward"'),
        ("grid: 2", "[2 X., 1 ..]", "pass", "`first_row: bottom`"),
        ("grid: 2", "[]", "board = []", "A board cannot be set to []"),
        ("grid: 2", "[]", "board[a1] = [board]", "cannot hold a board"),
        ("track: 2", "[]", "board[1] = [player] * 301", "limit of 300"),
        ("grid: 2", "[]", "answer = board.a1", "write `board[a1]`"),
        ("grid: 2", "[]", "answer = board[A1]", "`a1`"),
        ("grid: 2", "[]", "answer = board.top[player]", "no part for player 1"),
        ("grid: 2", "{a1: Q}", "pass", "`Q` is not a piece"),
        ("grid: 2", "[]", "move a1 to b2", "write `move board[a] to board[b]`"),
        ("grid: 2", "[]", "move player to board[a1]", "`board[b] = player`"),
        ("grid: 2", "[]", "board[a1] = empty", "an empty space holds 0"),
        ("grid: 2", "[]", "board[c9] = 0", "run from a1 to b2"),
        ("grid: 2", "[]", "answer = corners", "write `board.corners`"),
        ("grid: 2", "[]", "answer = step(board, a1, north)", "directions are up, right"),
        ("lines: [a1, b1]", "[]", "pass", "only one point"),
        ("grid: 30", "[]", "pass", "from 1 to 26"),
        ("grid: 2, track: 3", "[]", "pass", "needs one shape"),
        ("lines: [port a1]", "[]", "pass", "where `port` lies"),
    ],
)
def test_faults(board, given, do, complaint):
    assert complaint in played(board, do, given=given)[0]


def test_a_wrong_position_names_the_space():
    (error,) = played("grid: 2, start: [.., .O]", "board[a1] = player", "{board: [X., O.]}", "'{{ board }}'")
    assert "`board[a2]` is claimed to be Theo, but it is 0" in error


@pytest.mark.parametrize(
    "typed",
    [
        "  a b c\n1 X . .\n2 . . O",
        "  A B C\n1 x - - 1\n2 - - o 2\n  A B C",
        "+---+---+---+\n| X | . | . |\n+---+---+---+\n| . | . | O |",
        "X--\n--O",
        [["X", ".", "."], [".", ".", "O"]],
        {"A1": "X", "c2": "Theo"},
    ],
)
def test_a_position_is_read_as_people_paste_it(typed):
    assert played("grid: 3 x 2", "pass", "{board: {a1: Maya, c2: Theo}}", json.dumps(typed)) == []


def test_row_numbers_may_have_two_digits():
    rows = json.dumps([f"{number} {'X' if number == 10 else '.'} {number}" for number in range(1, 11)])
    assert played("grid: 1 x 10", "pass", "{board: {a10: Maya}}", rows) == []


PLACING = """\
format: 1
title: T
components: {board: {kind: board, grid: 2}}
rules:
  place: {at: turn, move: place, choose: {cell: empty(board)}, do: "board[cell] = player", next: end turn}
"""


def test_one_space_is_typed_too_and_a_move_may_have_a_capital():
    steps = '[refused: {place: A1}, place: B1, expect: {"board[b1]": X, "board[a1]": Theo, "board[a2]": .}]'
    assert example_problems(f'{PLACING}examples:\n  one: {{given: {{"board[a1]": O}}, steps: {steps}}}') == []
    (false,) = example_problems(f"{PLACING}examples:\n  one: {{steps: [refused: {{place: A1}}]}}")
    assert "place" in false.message


@pytest.mark.parametrize(
    ("more", "line", "advice"),
    [
        ("state:\n  game: {board: []}", 7, "under the board's `start`"),
        (
            "examples:\n  one:\n    given:\n      board: |\n          a b\n        1 . .\n        2 . .",
            11,
            "write `|2`",
        ),
    ],
)
def test_a_likely_slip_is_explained_at_its_line(more, line, advice):
    (problem,) = example_problems(PLACING + more)
    assert (problem.position.line, advice in problem.hint) == (line, True)


def test_a_games_own_names_win_over_the_words_for_boards():
    own = """\
settings: {a1: 7, left: 2}
state: {game: {path: [1], empty: true}}
terms:
  row(n): n * 2
  group: 5
  step(n, more): n + more
examples:
  one:
    steps:
      - expect: {"[a1, left, path, empty, row(3), group, step(1, 2)]": [7, 2, [1], true, 6, 5, 3]}
      - expect: {"[column for column in empty(board, ['a1'])]": [a1]}
"""
    assert example_problems(PLACING + own) == []


WALLS = "grid: 2, pieces: {X: {player: 1}, '#': {kind: wall}}"


@pytest.mark.parametrize(
    ("board", "typed", "same"),
    [
        ("grid: 2", '"╔══╗\\n║X.║\\n║.O║\\n╚══╝"', "[X., .O]"),
        ("grid: 2", '["1: X, .", "2: ., O"]', "[X., .O]"),
        ("grid: 2, pieces: {⚫\ufe0f: {player: 1}}", "[⚫\ufe0f., .⚫]", "{a1: Maya, b2: ⚫\ufe0f}"),
        ("track: 3", "X.O", "{1: Maya, 3: Theo}"),
        ("track: 3", "{1: X O, 2: [O, X, Maya]}", "XO OXX ."),
    ],
)
def test_two_ways_to_type_a_position_agree(board, typed, same):
    assert played(board, "pass", f"{{board: {same}}}", typed) == []


@pytest.mark.parametrize(
    ("board", "given", "complaint"),
    [
        (WALLS, "\n    # X\n    ", "this position has 0"),
        (WALLS, "[X #\n    , ..]", "start of a comment"),
        ("grid: 2", "[0X, ..]", "`0` is not a piece"),
        ("grid: 2", "[.4, ..]", "`holds: count`"),
        ("grid: 2", "{a1: XO}", "holds one piece"),
        ("grid: 2", "{a1: '?'}", "`?` is not a piece"),
        ("track: 3", "{1: XQ}", "`Q` is not a piece"),
        ("track: 8, loop: true", "{7 to 2: X}", "runs backwards"),
        ("grid: 3, without: b2", "[..., ..., ...]", "nothing for one that is cut out"),
        ("grid: '{{ size }}'", "[]", "No setting `size`"),
        ("track: '{{ 2 + 2 }}'", "[]", "only a setting"),
        ("track: -2", "[]", "from 1 to 1,000"),
        ("pits: many", "[]", "not a number of pits"),
    ],
)
def test_a_slip_is_not_read_as_something_else(board, given, complaint):
    (error,) = played(board, "pass", given=given)
    assert complaint in error


def test_a_narrow_board_has_corners_only_at_its_ends():
    assert played("grid: 1 x 3", "answer = board.corners", "{answer: [a1, a3]}") == []


def test_a_piece_on_two_lines_is_flanked_once():
    board, do = "lines: [a1 b1 c1, a1 b1 c2]", "answer = flanked(board, a1, player)"
    assert played(board, do, "{answer: [b1]}", "{b1: O, c1 c2: X}") == []


def test_long_lines_count_as_work():
    assert "limit of" in played("track: 1000", "answer = [lines(board, n, 1) for n in numbers(990, 999)]")[0]


def test_a_term_may_have_the_name_of_a_region():
    more = "terms: {top: 'board.top[0]'}\nexamples: {one: {steps: [expect: {top: a1}]}}"
    assert example_problems(PLACING + more) == []


@pytest.mark.parametrize(
    ("shape", "spaces"),
    [("grid: '{{ n }} x 2'", 6), ("hexes: '{{n}}'", 19), ("track: '{{ n }}'", 3), ("pits: '{{ n }}'", 8)],
)
def test_a_size_follows_a_setting_and_keeps_its_approval(shape, spaces):
    usual = compiled(PLACING.replace("grid: 2", shape) + "settings: {n: 2}")
    changed = Program(usual.game, Problems(), {"n": 3})
    assert len(usual.names.boards["board"].spaces) < len(changed.names.boards["board"].spaces) == spaces
    assert playtest_key(usual, Referee(usual)) != playtest_key(changed, Referee(changed))
    assert readings(usual) == readings(changed)
