"""The words that work on sets of bits agree with the same things worked out space by space."""

import random
from itertools import pairwise

import pytest
from support import HEAD, ONE_MOVE, compiled

from rulebook.language.boards import patterns, ways
from rulebook.language.boards.position import with_contents
from rulebook.language.limits import meter
from rulebook.language.names import PLAYERS

SHAPES = [
    "grid: 5 x 4, diagonals: true, without: b2",
    "hexes: 3",
    "track: 9, loop: true, holds: piece",
    "lines: [a1 b1 c1 d1, a1 a2 a3, d1 c2 b2 a3, b1 b2 b3]",
]


def joined_to(board, space):
    found = [space]
    for each in found:
        found += (
            other for other in ways.neighbours(board, each) if board[other] == board[space] and other not in found
        )
    return tuple(other for other in board if other in found)


@pytest.mark.parametrize("shape", SHAPES)
def test_while_pieces_come_and_go(shape):
    names = compiled(f"{HEAD}{ONE_MOVE}components:\n  board: {{kind: board, {shape}}}").names
    state, luck = names.first_state(["Maya", "Theo"]), random.Random(1)
    board, (player, other) = state[names.slots["board"]], state[PLAYERS]
    spaces, flanks, chains = list(board), 0, 0
    for _ in range(150):
        meter.restart()
        board = with_contents(board, luck.choice(spaces), luck.choice([0, player, player, other]))
        empty = tuple(space for space in spaces if not board[space])
        assert patterns.empty(board) == empty
        flanking = tuple(space for space in empty if patterns.flanked(board, space, player))
        assert patterns.flanking(board, player) == flanking
        first, last = spaces[0], luck.choice(spaces)
        assert patterns.group(board, first) == joined_to(board, first)
        chain = patterns.chain(board, player, first, last)
        assert bool(chain) == (board[first] is player and last in joined_to(board, first))
        if chain:
            assert (chain[0], chain[-1], {board[space] for space in chain}) == (first, last, {player})
            assert all(after in ways.neighbours(board, space) for space, after in pairwise(chain))
        flanks, chains = flanks + len(flanking), chains + bool(chain)
    assert flanks
    assert chains
