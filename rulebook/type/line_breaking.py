"""Breaks measured words into lines."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol


class Breakable(Protocol):
    """What stands between two places at which a line may end."""

    width: float
    space_after: float
    ends_line: bool


class LineSpan(NamedTuple):
    start: int
    end: int
    length: float


def break_lines(words: Sequence[Breakable], measure: float) -> list[LineSpan]:
    """With as many words on each line as fit."""
    lines = []
    start, used, gap = 0, 0.0, 0.0
    for place, word in enumerate(words):
        if place > start and (words[place - 1].ends_line or used + gap + word.width > measure + 0.01):
            lines.append(LineSpan(start, place, used))
            start, used, gap = place, 0, 0
        used += gap + word.width
        gap = word.space_after
    return [*lines, LineSpan(start, len(words), used)] if words else []


def break_evenly(words: Sequence[Breakable], measure: float, shortest: float) -> list[LineSpan]:
    """Narrows the lines until the last is at least the share `shortest` of the others, but never adds a line."""
    lines, narrower = break_lines(words, measure), measure
    while len(lines) > 1 and lines[-1].length < shortest * narrower and narrower > measure * (0.9 - shortest / 2):
        narrower -= measure * 0.025
        evener = break_lines(words, narrower)
        if len(evener) > len(lines) or narrower < max(word.width for word in words):
            break
        if evener[-1].length > lines[-1].length:
            lines = evener
    return lines
