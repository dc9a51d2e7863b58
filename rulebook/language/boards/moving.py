"""Moves what is on one space of a board to another."""

from rulebook.language.boards.position import NOTHING, need_board, need_space, with_contents
from rulebook.language.cards import moved
from rulebook.language.values import BoardPosition, Fault, Value, written
from rulebook.source.boards.board_keys import AMOUNT, PIECE, STACK


def moved_on_board(board: Value, start: Value, end: Value, what: Value = None) -> BoardPosition:
    """`move board[start] to board[end]`, or with `what from` before it. A piece replaces what is there.

    0 is off the board, so what is named may come from there, and anything may go there.
    """
    position, taken = need_board("move", board), what
    holds = position.model.holds
    if what is None or start != 0:
        held = position[need_space(position, start)]
        if what is None and holds == PIECE and not held:
            raise Fault(f"There is nothing on {start} to move.", "choose it from `spaces(board, player)`")
        taken, left = (held, NOTHING[holds]) if what is None else _split(held, what, holds, start)
        position = with_contents(position, start, left)
    elif holds == STACK and not isinstance(what, tuple):
        taken = (what,)
    if end == 0:
        return position
    there = position[need_space(position, end)]
    return with_contents(position, end, taken if holds == PIECE else there + taken)


def _split(held: Value, what: Value, holds: str, space: Value) -> tuple[Value, Value]:
    if holds == STACK:
        return moved(what, held)
    if holds == PIECE and what == held:
        return held, 0
    if holds == AMOUNT and type(what) is int and 0 <= what <= held:
        return what, held - what
    raise Fault(
        f"{written(what)} cannot be moved from {space}, which has {written(held)}.", "check first what is there"
    )
