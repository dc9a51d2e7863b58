"""Reads a position as it is typed, in rows of characters or space by space, and writes one in the same way."""

import re
from collections.abc import Callable, Iterator, Sequence

from rulebook.core.positions import Text
from rulebook.core.problems import GameError
from rulebook.language.boards.position import NOTHING, changed_at, empty_position, with_contents
from rulebook.language.literals import literal
from rulebook.language.values import BoardPosition, Fault, Player, Value
from rulebook.source import nodes
from rulebook.source.boards.board_keys import AMOUNT, PIECE, STACK
from rulebook.source.boards.model import BoardModel, SpaceList
from rulebook.source.boards.reading import DECORATION, EMPTY_SIGNS, spaces_listed
from rulebook.source.node_values import as_items, as_pairs

_USUAL_SIGNS = "XOYZ"  # by seat, for a board that names no pieces
_ONE_SIGN = re.compile(rf"[^\s{re.escape(DECORATION)}]")
_WORD = re.compile(rf"-?[^\s{re.escape(DECORATION)}]+")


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
    position, reader = empty_position(model), _SignReader(model, signs_of(model, players), is_opening)
    if isinstance(node, nodes.Mapping):
        for names, item in as_pairs(node):
            spaces = spaces_listed([names], model.spaces, {region.name: region for region in model.regions})
            content = (
                reader.content(item.text) if reader.knows(item) and isinstance(item, nodes.Scalar) else value_of(item)
            )
            try:
                is_bare = model.holds == STACK and not isinstance(content, tuple)
                position = with_contents(position, spaces, (content,) if is_bare else content)
            except Fault as fault:
                raise GameError(fault.message, item.position, fault.hint) from None
        return position
    rows = [row for item in as_items(node) for row in _rows_in(item, model)]
    if not rows:
        return position
    if len(rows) != len(model.typed_rows):
        message = f"The board has {len(model.typed_rows)} rows, but this position has {len(rows)}."
        hint = "write `|`, and under it a line for each row, with . for an empty space"
        raise GameError(message, node.position, hint)
    for row, spaces in zip(rows, model.typed_rows, strict=True):
        position = changed_at(position, zip(spaces, map(reader.content, _sized(row, spaces)), strict=True))
    return position


def _rows_in(node: nodes.Node, model: BoardModel) -> Iterator[list[Text]]:
    if not isinstance(node, nodes.Scalar):
        raise GameError("A row of a position is a line of characters.", node.position, "write it as `X . O`")
    text, pattern = node.text, _ONE_SIGN if model.holds == PIECE else _WORD
    for line in re.finditer(".+", text.value if node.value is not None else ""):
        if row := [text.part(*sign.span()) for sign in pattern.finditer(text.value, *line.span())]:
            yield row


def _sized(row: list[Text], spaces: SpaceList) -> list[Text]:
    if len(row) != len(spaces):
        message = f"The row from {spaces[0]} to {spaces[-1]} has {len(spaces)} spaces, but {len(row)} are typed here."
        at = row[len(spaces)] if len(row) > len(spaces) else row[0]
        raise GameError(message, at.position, "type only the spaces, with . for an empty one")
    return row


class _SignReader:
    def __init__(self, model: BoardModel, signs: dict[str, Value], is_opening: bool) -> None:
        self._holds, self._signs, self._is_opening = model.holds, signs, is_opening

    def knows(self, node: nodes.Node) -> bool:
        return isinstance(node, nodes.Scalar) and node.text.value in (*self._signs, *EMPTY_SIGNS)

    def content(self, typed: Text) -> Value:
        if typed.value in tuple(EMPTY_SIGNS):
            return NOTHING[self._holds]
        if self._holds == AMOUNT:
            if not re.fullmatch("-?[0-9]{1,9}", typed.value):
                raise GameError(f"`{typed.value}` is not a number.", typed.position, "type how many the space holds")
            return int(typed.value)
        pieces = [self._piece(typed.part(place, place + 1)) for place in range(len(typed.value))]
        present = tuple(piece for piece in pieces if piece is not None)
        return present if self._holds == STACK else next(iter(present), 0)

    def _piece(self, sign: Text) -> Value:
        if sign.value not in self._signs:
            hint = f"use {', '.join(self._signs)}, or . for an empty space; others go under the board's `pieces`"
            raise GameError(f"`{sign.value}` is not a piece of this board.", sign.position, hint)
        if self._signs[sign.value] is None and not self._is_opening:
            raise GameError(
                f"The player who owns `{sign.value}` is not in this game.", sign.position, "add to `players`"
            )
        return self._signs[sign.value]


def as_typed(position: BoardPosition, players: Sequence[Player]) -> list[str] | None:
    """Its rows, or None if it has a piece that no character stands for."""
    model = position.model
    signs = {piece: sign for sign, piece in reversed(signs_of(model, players).items())}

    def typed(content: Value) -> str:
        if model.holds == AMOUNT:
            return str(content)
        return "".join(signs[piece] for piece in (content if model.holds == STACK else [content])) if content else "."

    try:
        return [" ".join(typed(position[space]) for space in row) for row in model.typed_rows]
    except KeyError:
        return None
