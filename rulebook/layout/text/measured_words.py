"""Styled text as measured words."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rulebook.document.blocks import Footnote, Icon, Spot
from rulebook.drawing.nodes import Drawing
from rulebook.type.break_places import break_places
from rulebook.type.fonts import FontName
from rulebook.type.shaping import SOFT_HYPHEN, text_width

_THIN_SPACES = ("\u2009", "\u202f")  # between dice
_SPACES = " \u2009\n"
_STAND_IN = "0"  # for a piece or a page number, which clings to its neighbours as a digit does
ICON = "\u25a0"  # stands in for one
_SPOT = "\u2060"  # a word joiner
_BEFORE_ICON = re.compile(r"[\w%×½] $")  # its quantity, which may be spelt out


class Finish(NamedTuple):
    """What sets a run apart, besides its font and colour."""

    size: float
    rise: float = 0
    tracking: float = 0
    is_struck: bool = False
    patch: tuple[str | None, str | None] | None = None  # the fill and the edge of what is behind it


class Run(NamedTuple):
    width: float
    text: str
    font: FontName
    color: str
    link: str = ""
    finish: Finish | None = None
    piece: Drawing | None = None  # drawn in place of the text, which stays hidden behind it
    page_of: str = ""
    inline: Icon | Footnote | Spot | None = None  # if it stands for one of these

    @property
    def spelling(self) -> str:
        """Its text, as the rules of line breaking see it."""
        if self.inline:
            return ICON if self.piece else _SPOT if isinstance(self.inline, Spot) else _STAND_IN
        return _STAND_IN if self.piece or self.page_of else self.text

    def width_of(self, text: str, size: float) -> float:
        if not self.finish:
            return text_width(text, self.font, size)
        size, _, tracking, _, _ = self.finish
        return text_width(text, self.font, size, tracking) + tracking * size

    def with_text(self, text: str, size: float) -> Run:
        width = size * 0.07 if text in _THIN_SPACES else self.width_of(text.rstrip(SOFT_HYPHEN), size)
        return Run(width, text, self.font, self.color, self.link, self.finish)


class Word:
    """What stands between two places at which a line may end."""

    __slots__ = ("ends_line", "runs", "space", "space_after", "width")

    def __init__(self, runs: list[Run], space: Run | None = None, ends_line: bool = False) -> None:
        self.runs, self.space, self.ends_line = runs, space, ends_line
        self.width: float = sum([run.width for run in runs])
        self.space_after = space.width if space else 0

    @property
    def spelling(self) -> str:
        return "".join([run.spelling for run in self.runs])


def words_of(runs: Sequence[Run], size: float, language: str) -> list[Word]:
    """Every line will end in a space, unless it ends inside a word."""
    words: list[Word] = []
    spaces: dict[Run, Run] = {}  # in the style of each run
    for stretch in _between_breaks(runs, language):
        space, ends_line = None, False
        while stretch and stretch[-1][1][-1] in _SPACES:
            run, text = stretch.pop()
            if text[-1] != " ":
                space, ends_line = run.with_text(text[-1], size), ends_line or text[-1] == "\n"
            elif not (space := spaces.get(run)):
                space = spaces[run] = run.with_text(" ", size)
            if text[:-1]:
                stretch.append((run, text[:-1]))
        if stretch:
            parts = [
                run if run.piece or run.page_of or run.inline else run.with_text(text, size) for run, text in stretch
            ]
            words.append(Word(parts, space, ends_line))
        elif words:
            words[-1] = Word(words[-1].runs, words[-1].space or space, words[-1].ends_line or ends_line)
    if words and not words[-1].space:
        last = words[-1].runs[-1]
        words[-1] = Word(words[-1].runs, Run(0, " ", last.font, last.color))
    return words


def _clings(run: Run, before: str) -> bool:
    """Whether it stays with the word before it, across a space."""
    if isinstance(run.inline, Icon):
        return bool(_BEFORE_ICON.search(before))
    is_in_list = before == f"{_STAND_IN}, "  # of pages
    return before.endswith(" ") and not (is_in_list or isinstance(run.inline, Spot))


def _between_breaks(runs: Sequence[Run], language: str) -> Iterator[list[tuple[Run, str]]]:
    """For each stretch between two places at which a line may end: the runs in it, each with its share of the text."""
    whole = ""
    for run in runs:
        if (run.page_of or run.inline) and _clings(run, whole[-3:]):
            whole = whole[:-1] + "\u00a0"
        whole += run.spelling
    places = iter(break_places(whole, language))
    stretch, place, offset = [], next(places, 0), 0
    for run in runs:
        text, start = run.spelling, 0
        while start < len(text):
            end = place - offset
            stretch.append((run, text[start:end]))
            if end <= len(text):
                yield stretch
                stretch, place = [], next(places, place)
            start = end
        offset += len(text)
