"""Sizes of paper, as they are written."""

import re

from rulebook.core.problems import GameError
from rulebook.source.node_values import as_word
from rulebook.source.nodes import Node
from rulebook.source.value_kinds import plain, printed

_NAMED = {
    "letter": "8.5x11in",
    "half-letter": "5.5x8.5in",
    "legal": "8.5x14in",
    "tabloid": "11x17in",
    "a3": "297x420mm",
    "a4": "210x297mm",
    "a5": "148x210mm",
    "a6": "105x148mm",
    "b5": "176x250mm",
}
_POINTS = {"mm": 72 / 25.4, "cm": 72 / 2.54, "in": 72}
_NUMBER, _UNIT = r"(\d+(?:[.,]\d+)?)", r'(mm|cm|in(?:ch(?:es)?)?|")'
_MEASURES = rf"{_NUMBER}{_UNIT}?[x×]{_NUMBER}{_UNIT}"
_NAME_AND_TURN = r"(?:us-?)?(.*?)-?(landscape|portrait)?"
_SHORTEST, _WIDEST, _LONGEST = 95, 305, 432  # mm: a little under 100 mm, and enough for A3, tabloid and 12 in square


class PaperError(ValueError):
    def __init__(self, message: str, hint: str) -> None:
        super().__init__(message)
        self.hint = hint


def paper_size(written: str) -> tuple[float, float]:
    """Width and height, in points."""
    parts = re.fullmatch(_NAME_AND_TURN, "".join(written.lower().split()))
    name, turn = parts.groups() if parts else ("", None)
    measures = re.fullmatch(_MEASURES, _NAMED.get(name.replace("halfletter", "half-letter"), name))
    if not measures:
        hint = f"write {', '.join(_NAMED)}, or a width and height in mm, cm or in, such as 140x140mm"
        raise PaperError(f"`{written}` is not a size of paper.", hint)
    across, first_unit, down, unit = measures.groups()
    width, height = _points(across, first_unit or unit), _points(down, unit)
    short, long = sorted((width, height))
    if round(short / _POINTS["mm"]) < _SHORTEST:
        raise PaperError(f"The paper `{written}` is too small for a book.", f"make each side {_SHORTEST} mm or more")
    if round(short / _POINTS["mm"]) > _WIDEST or round(long / _POINTS["mm"]) > _LONGEST:
        raise PaperError(f"The paper `{written}` is too large.", f"keep it within {_WIDEST}x{_LONGEST}mm")
    return (long, short) if turn == "landscape" else (short, long) if turn else (width, height)


def _points(number: str, unit: str) -> float:
    return round(float(number.replace(",", ".")) * _POINTS.get(unit, _POINTS["in"]), 2)


def _as_paper(node: Node) -> str:
    written = as_word(node).value
    try:
        paper_size(written)
    except PaperError as error:
        raise GameError(str(error), node.position, error.hint) from None
    return written


PAPER = printed(plain(_as_paper, {"type": "string", "examples": [*_NAMED, "a5-landscape", "140x140mm", "5x8in"]}))
