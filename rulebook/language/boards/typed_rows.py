"""Finds what is typed for each space in rows of characters, among the lines and coordinates drawn round them."""

import re
from collections.abc import Iterator
from contextlib import suppress

from rulebook.core.positions import Position, Text
from rulebook.core.problems import GameError
from rulebook.source import nodes
from rulebook.source.boards.board_keys import INVISIBLE, PIECE, STACK
from rulebook.source.boards.model import BoardModel, SpaceList, SpaceName
from rulebook.source.boards.reading import DECORATION
from rulebook.source.node_values import as_items

Row = list[Text]
_SIGN = rf"[^\s{re.escape(DECORATION)}{INVISIBLE}]"
_HASH_HINT = "YAML takes ` #` for the start of a comment, so put the rows under `|`, or in quotes"


def rows_typed(model: BoardModel, node: nodes.Node) -> list[tuple[SpaceName, Text]]:
    """A dash is a drawn line, unless the rows fit only if it is an empty space."""
    try:
        return _read(model, node, _SIGN if model.holds == PIECE else f"-?{_SIGN}+")
    except GameError:
        with suppress(GameError):
            return _read(model, node, f"-|{_SIGN}" if model.holds == PIECE else f"-?{_SIGN}+|-")
        raise


def _read(model: BoardModel, node: nodes.Node, sign: str) -> list[tuple[SpaceName, Text]]:
    rows, wanted = [row for item in as_items(node) for row in _rows_in(item, re.compile(sign))], model.typed_rows
    if isinstance(node, nodes.Sequence) and not node.items:
        return []
    letters = "".join(sorted({space.column for space in model.spaces}))
    for end in (0, -1):
        if len(rows) > len(wanted) and _joined(rows[end]).lower() == letters:
            del rows[end]
    if len(rows) != len(wanted):
        message = f"The board has {len(wanted)} row{'s' * (len(wanted) > 1)}, but this position has {len(rows)}."
        hint = f"write `|`, and under it a line for each row; or name the spaces, as in `{{{wanted[0][0]}: …}}`"
        raise GameError(message, node.position, _HASH_HINT if _may_be_a_comment(model, node.position) else hint)
    sized = (_sized(row, spaces, model) for row, spaces in zip(rows, wanted, strict=True))
    return [pair for spaces, row in zip(wanted, sized, strict=True) for pair in zip(spaces, row, strict=True)]


def _rows_in(node: nodes.Node, sign: re.Pattern[str]) -> Iterator[Row]:
    if isinstance(node, nodes.Sequence) and all(isinstance(item, nodes.Scalar) for item in node.items):
        if row := [found for item in node.items for part in _rows_in(item, sign) for found in part]:
            yield row
        return
    if not isinstance(node, nodes.Scalar):
        raise GameError("A row of a position is a line of characters.", node.position, "write it as `X . O`")
    text = node.text
    for line in re.finditer(".+", text.value if node.value is not None else ""):
        if row := [text.part(*found.span()) for found in sign.finditer(text.value, *line.span())]:
            yield row


def _may_be_a_comment(model: BoardModel, position: Position) -> bool:
    return any(sign.value == "#" for sign, _ in model.keys.pieces) and " #" in position.source_line


def _joined(row: Row) -> str:
    return "".join(sign.value for sign in row)


def _sized(row: Row, spaces: SpaceList, model: BoardModel) -> Row:
    """The row without its number, which may stand at either end or both."""
    first, numbers = row[0], {model.named[space].row for space in spaces}
    number = str(numbers.pop() or "") if len(numbers) == 1 else ""
    width = len(number) if model.holds == PIECE else 1
    has_digits = model.holds != PIECE or any(sign.value.isdigit() for sign, _ in model.keys.pieces)
    if number and (len(row) > len(spaces) or not has_digits):
        if _joined(row[:width]) == number:
            row = row[width:]
        elif not has_digits and len(row) > len(spaces) and (typed := re.match("[0-9]+", _joined(row))):
            other = "bottom" if model.keys.first_row == "top" else "top"
            hint = f"renumber the rows, or give the board `first_row: {other}`"
            raise GameError(f"This is the board's row {number}, but it is numbered {typed[0]}.", first.position, hint)
        if (len(row) > len(spaces) or not has_digits) and _joined(row[-width:]) == number:
            row = row[:-width]
    if model.holds == STACK and len(row) == 1 and len(row[0].value) == len(spaces):  # no stack is higher than one
        return [row[0].part(place, place + 1) for place in range(len(spaces))]
    if len(row) != len(spaces):
        message = f"The row from {spaces[0]} to {spaces[-1]} has {len(spaces)} spaces, but {len(row)} are typed here."
        at = row[len(spaces)] if len(row) > len(spaces) else first
        hint = "type each space once, with . for an empty one"
        hint += " and blanks between them" if model.holds != PIECE else ""
        hint += ", and nothing for one that is cut out" if model.keys.without else ""
        raise GameError(message, at.position, _HASH_HINT if _may_be_a_comment(model, at.position) else hint)
    return row
