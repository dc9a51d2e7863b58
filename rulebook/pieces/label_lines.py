"""Breaks the short texts of a picture into lines."""

from itertools import pairwise

from rulebook.type.break_places import break_places
from rulebook.type.fonts import FontName
from rulebook.type.shaping import text_width


def lines_of(text: str, font: FontName, size: float, room: float) -> list[str]:
    """A label, broken to fit as nearly as it can."""
    if text_width(text, font, size) <= room:
        return [text]
    lines: list[str] = []
    for start, end in pairwise([0, *break_places(text, "")]):
        word = text[start:end]
        fits = lines and text_width((lines[-1] + word).rstrip(), font, size) <= room
        lines.append(lines.pop() + word if fits else word)
    return [line.rstrip() for line in lines]
