"""Boards of every form, the words for their rules, and typed positions."""

import json

import pytest
from support import checked, errors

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
    return errors(checked(GAME.format(board=board, do=json.dumps(do), expect=expect, given=given)))


@pytest.mark.parametrize(
    ("board", "given", "expression", "value"),
    [
        ("grid: 3", "[]", "[neighbours(board, a1), neighbours(board, [a1, b1])]", "[[b1, a2], [c1, a2, b2]]"),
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
        ("grid: 2", "{c1: X}", "pass", "no space `c1`"),
        ("grid: 2", "[]", "board['c1'] = player", 'no space "c1"'),
        ("grid: 2", "[]", "move board[a1] to board[a2]", "nothing on a1"),
        ("grid: 2", "[]", "answer = path(board, a1, 1)", 'has no "forward"'),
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
