"""Text on the page."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby
from math import inf

from rulebook.core.positions import Position
from rulebook.core.problems import GameError
from rulebook.document.blocks import Inlines, PageNumber
from rulebook.drawing.lettering import text_at
from rulebook.drawing.meaning import Hyperlink, Reading, Tag
from rulebook.drawing.nodes import Group, Node
from rulebook.layout.boxes import Box
from rulebook.layout.page_design import Destinations, PageDesign, PageInBook, TypeStyle
from rulebook.layout.text.measured_words import Run
from rulebook.layout.text.measuring import Line, measured
from rulebook.type.fonts import CAP_HEIGHT


class Copy:
    """Text in a style, before it is given a width."""

    def __init__(self, inlines: Inlines, style: TypeStyle, design: PageDesign) -> None:
        self._style = style
        numbers = [design.destinations.page(inline.target) for inline in inlines if isinstance(inline, PageNumber)]
        self._text = measured(inlines, style, design.theme, tuple(numbers))
        self.narrowest = self._text.narrowest

    @property
    def widest(self) -> float:
        return self._text.widest

    @property
    def narrowest_hyphenated(self) -> float:
        """Slow to find. It is for text that does not fit with its words whole."""
        return self._text.least_divisible[0]

    def set(self, width: float, position: Position, measure: float = inf) -> TextBox:
        if self.narrowest > width + 0.01 and self.narrowest_hyphenated > width + 0.01:
            needed, word = self._text.least_divisible
            message = f"`{word[:40]}` is {needed - width:.0f} pt too wide for its place."
            raise GameError(message, position, "break it with a space or a hyphen, or give it a wider column")
        box = TextBox(self._text.lines(min(width, max(measure, self.narrowest))), width, self._style)
        box.position, box.tag = position, Tag("P") if box.lines else None
        return box


def set_text(inlines: Inlines, style: TypeStyle, design: PageDesign, width: float, position: Position) -> TextBox:
    return Copy(inlines, style, design).set(width, position)


def as_heading(text: TextBox, rank: int) -> TextBox:
    return text.but(tag=Tag("H", rank=rank)) if text.lines else text


class TextBox(Box):
    def __init__(self, lines: list[Line], width: float, style: TypeStyle) -> None:
        super().__init__(width, len(lines) * style.leading)
        self.lines, self.style = lines, style

    def cut(self, room: float) -> tuple[Box, Box] | None:
        count = min(int(room // self.style.leading), len(self.lines) - 2)  # at least two lines on each side
        if count < 2 or self.keep_with_next:
            return None
        if count > 2 and self.lines[count - 1].is_hyphenated:  # a word should not run over the page
            count -= 1
        head, tail = (TextBox(lines, self.width, self.style) for lines in (self.lines[:count], self.lines[count:]))
        return head.like(self), tail.like(self)

    def nodes(self, x: float, top: float, page: PageInBook) -> Iterator[Node]:
        pages = page.destinations
        for link, group in groupby(self._placed(x, top, pages), key=lambda placed: _destination(placed[0], pages)):
            if link:
                yield from (self._link(link, *placed) for placed in group)
            else:
                yield Group(tuple([self._run(*placed) for placed in group]), meaning=Reading.CONTENT)

    def _placed(self, left: float, top: float, pages: Destinations) -> Iterator[tuple[Run, float, float]]:
        style = self.style
        baseline = top - (style.leading + style.size * CAP_HEIGHT) / 2
        for line in self.lines:
            x = left + (self.width - line.length) * style.align
            for run in line.runs:
                # Page numbers are looked up again, now that they are final.
                yield run._replace(text=pages.page(run.page_of)) if run.page_of else run, x, baseline
                x += run.width
            baseline -= style.leading

    def _link(self, target: str, run: Run, x: float, baseline: float) -> Group:
        area = (x, baseline - self.style.size * 0.25, run.width, self.style.size * 1.1)
        return Group((self._run(run, x, baseline),), meaning=Hyperlink(target, run.text.strip() or target, area))

    def _run(self, run: Run, x: float, baseline: float) -> Node:
        size = self.style.size
        if not run.piece:
            return text_at(x, baseline, run.text, run.font, size, run.color)
        piece = run.piece.at(x + 0.8, baseline + size * 0.36 - run.piece.height / 2)
        return Group((piece, text_at(x + size * 0.3, baseline, run.text, run.font, size, None)))


def _destination(run: Run, pages: Destinations) -> str:
    if not run.link.startswith("#"):
        return run.link
    anchor = pages.anchor(run.link[1:])
    return f"#{anchor}" if anchor else ""
