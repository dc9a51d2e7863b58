"""Reads a position as it is typed, in rows of characters or space by space, and writes one in the same way."""

import re
from collections.abc import Callable, Mapping, Sequence

from rulebook.core.positions import Text
from rulebook.core.problems import GameError, closest
from rulebook.language.boards.position import NOTHING, empty_position, with_contents
from rulebook.language.boards.typed_rows import rows_typed
from rulebook.language.literals import literal
from rulebook.language.values import BoardPosition, Fault, Player, Value
from rulebook.source import nodes
from rulebook.source.boards.board_keys import AMOUNT, INVISIBLE, STACK
from rulebook.source.boards.model import BoardModel, SpaceName
from rulebook.source.boards.reading import EMPTY_SIGNS, spaces_listed
from rulebook.source.node_values import as_pairs

_USUAL_SIGNS = "XOYZ"  # by seat, for a board that names no pieces


def signs_of(model: BoardModel, players: Sequence[Player]) -> dict[str, Value]:
    """The piece that each character stands for. It is None if its player is not in this game."""
    seats = dict(enumerate(players, 1))
    if not model.keys.pieces:
        return {sign: seats.get(seat) for seat, sign in enumerate(_USUAL_SIGNS, 1)}
    signs: dict[str, Value] = {}
    for sign, piece in model.keys.pieces:
        kind = literal(piece.kind) if piece.kind else None
        owner = seats.get(piece.player or 0)
        signs[sign.value] = kind if not piece.player else owner if kind is None or owner is None else (owner, kind)
    return signs


def opening_position(model: BoardModel, players: Sequence[Player]) -> BoardPosition:
    """The pieces of players who are not in this game stay in the box."""
    if model.keys.start is None:
        return empty_position(model)
    return typed_position(model, model.keys.start, players, literal, is_opening=True)


def typed_position(
    model: BoardModel,
    node: nodes.Node,
    players: Sequence[Player],
    value_of: Callable[[nodes.Node], Value],
    is_opening: bool = False,
) -> BoardPosition:
    reader = SignReader(model, players, is_opening)
    if not isinstance(node, nodes.Mapping):
        typed = {space: reader.content(sign) for space, sign in rows_typed(model, node)}
        return BoardPosition.of(model, empty_position(model) | typed)
    position, regions = empty_position(model), {region.name: region for region in model.regions}
    for names, item in as_pairs(node):
        spaces = spaces_listed([names], model.spaces, regions)
        try:
            position = with_contents(position, spaces, reader.in_one_space(item, value_of))
        except Fault as fault:
            raise GameError(fault.message, item.position, fault.hint) from None
    return position


class SignReader:
    def __init__(self, model: BoardModel, players: Sequence[Player], is_opening: bool = False) -> None:
        self._holds, self._is_opening = model.holds, is_opening
        self._declared = signs = signs_of(model, players)
        self._signs = {sign.swapcase(): piece for sign, piece in signs.items()} | signs
        self._names = {player.name for player in players}

    def in_one_space(self, node: nodes.Node, value_of: Callable[[nodes.Node], Value]) -> Value:
        """Characters as in a row, or else an ordinary value."""
        if isinstance(node, nodes.Scalar) and self._is_typed(node.text.value.strip(INVISIBLE)):
            return self.content(node.text)
        if self._holds == STACK and isinstance(node, nodes.Sequence):
            return tuple(piece for item in node.items for piece in self._in_a_stack(item, value_of))
        value = self._spelt(node, value_of(node))
        return (value,) if self._holds == STACK and value and not isinstance(value, tuple) else value

    def _in_a_stack(self, item: nodes.Node, value_of: Callable[[nodes.Node], Value]) -> Value:
        is_sign = isinstance(item, nodes.Scalar) and item.text.value in self._declared.keys() - self._names
        return (
            self.content(item.text)
            if is_sign and isinstance(item, nodes.Scalar)
            else [self._spelt(item, value_of(item))]
        )

    def _spelt(self, node: nodes.Node, value: Value) -> Value:
        """Any word can be a kind of piece, so a slip in a player's name would pass for one."""
        if type(value) is str and value not in self._declared.values() and (meant := closest(value, self._names)):
            hint = f"did you mean `{meant}`? If it is a kind of piece, add it to the board's `pieces`"
            raise GameError(f"No player is called `{value}`.", node.position, hint)
        return value

    def _is_typed(self, word: str) -> bool:
        """A lone character is, and so are a piece's character and capitals after it: a slip there must be reported."""
        if not word or word in self._names or (self._holds == AMOUNT and word not in tuple(EMPTY_SIGNS)):
            return False
        if len(word) == 1:
            return word in self._declared or not word.isdigit()
        if self._holds != STACK and word.isdigit():
            return False
        return word[0] in self._declared and all(
            sign in self._declared or sign.isupper() or sign in f" {INVISIBLE}" for sign in word
        )

    def content(self, typed: Text) -> Value:
        if typed.value in (*EMPTY_SIGNS, "-"):
            return NOTHING[self._holds]
        if self._holds == AMOUNT:
            if not re.fullmatch("-?[0-9]{1,9}", typed.value):
                raise GameError(f"`{typed.value}` is not a number.", typed.position, "type how many the space holds")
            return int(typed.value)
        signs = [typed.part(*found.span()) for found in re.finditer(rf"[^\s{INVISIBLE}]", typed.value)]
        pieces = [self._piece(sign) for sign in signs]
        if len(pieces) > 1 and self._holds != STACK:
            raise GameError("A space of this board holds one piece.", signs[1].position, "or give it `holds: stack`")
        present = tuple(piece for piece in pieces if piece is not None)
        return present if self._holds == STACK else next(iter(present), 0)

    def _piece(self, sign: Text) -> Value:
        if sign.value not in self._signs:
            hint = f"use {', '.join(self._declared)}, or . for an empty space; others go under the board's `pieces`"
            hint += ", and numbers need `holds: count`" if sign.value in "123456789" else ""
            raise GameError(f"`{sign.value}` is not a piece of this board.", sign.position, hint)
        if self._signs[sign.value] is None and not self._is_opening:
            raise GameError(
                f"The player who owns `{sign.value}` is not in this game.", sign.position, "add to `players`"
            )
        return self._signs[sign.value]


def as_typed(position: BoardPosition, players: Sequence[Player]) -> str | None:
    """Its rows, laid out as the board is, if it can be typed so."""
    if (cells := typed_cells(position, players)) is None:
        return None
    return "\n".join(laid_out(position.model, cells, max(map(len, cells.values())) + 1))


def typed_cells(position: BoardPosition, players: Sequence[Player]) -> dict[SpaceName, str] | None:
    """None if the board has no real rows, or has a piece that no character stands for."""
    model = position.model
    signs = {piece: sign for sign, piece in reversed(signs_of(model, players).items())}

    def typed(content: Value) -> str:
        if model.holds == AMOUNT:
            return str(content)
        return "".join(signs[piece] for piece in (content if model.holds == STACK else [content])) if content else "."

    if model.form == "track" or any(space.at for _, space in model.keys.spaces):
        return None
    try:
        return {space: typed(content) for space, content in position.items()}
    except KeyError:
        return None


def laid_out(model: BoardModel, cells: Mapping[SpaceName, str], width: int) -> list[str]:
    left, rows = min(space.x for space in model.spaces), []
    for spaces in model.typed_rows:
        row = ""
        for space in spaces:
            row = f"{row.ljust(int((model.named[space].x - left) * width))}{cells[space]} "
        rows.append(row.rstrip())
    return rows
