"""The size at which a token, a tile or a board's space is printed."""

import re

from rulebook.core.problems import GameError
from rulebook.source.node_values import as_word
from rulebook.source.nodes import Node

MM = 72 / 25.4
_POINTS = {"mm": MM, "cm": 10 * MM, "in": 72, '"': 72}
_LEAST, _MOST = 10, 120  # mm


def as_piece_size(node: Node) -> float:
    written = as_word(node).value
    measure = re.fullmatch(r'([0-9]{0,6}\.?[0-9]{1,6})(mm|cm|in|")', "".join(written.lower().replace(",", ".").split()))
    if not measure:
        raise GameError(f"`{written}` is not a width.", node.position, "write one measure, such as 25mm or 1in")
    size = float(measure[1]) * _POINTS[measure[2]]
    if not _LEAST <= round(size / MM) <= _MOST:
        message = f"A width of `{written}` is too {'small' if size < _LEAST * MM else 'large'}."
        raise GameError(message, node.position, f"keep it between {_LEAST}mm and {_MOST}mm")
    return size
