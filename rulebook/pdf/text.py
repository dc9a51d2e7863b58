"""Text on the page."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby
from math import inf
from urllib.parse import quote

from rulebook.core.positions import Position
from rulebook.core.problems import GameError
from rulebook.document.blocks import Inlines, PageNumber
from rulebook.figures.canvas import Canvas
from rulebook.figures.fonts import CAP_HEIGHT, draw_text
from rulebook.pdf.boxes import Box
from rulebook.pdf.lines import Line, Run, measured
from rulebook.pdf.look import Destinations, Look, TypeStyle
from rulebook.pdf.tagging import Place, Tag, Tagger


class Copy:
    """Text in a style, before it is given a width."""

    def __init__(self, inlines: Inlines, style: TypeStyle, look: Look) -> None:
        self._style = style
        numbers = [look.destinations.page(inline.target) for inline in inlines if isinstance(inline, PageNumber)]
        self._text = measured(inlines, style, look.theme, tuple(numbers))
        self.narrowest = self._text.narrowest

    @property
    def widest(self) -> float:
        return self._text.widest

    def set(self, width: float, position: Position, measure: float = inf) -> TextBox:
        if self.narrowest > width + 0.01:
            message = f"`{self._text.widest_word[:40]}` is {self.narrowest - width:.0f} pt too wide for its place."
            raise GameError(message, position, "break it with a space or a hyphen, or give it a wider column")
        box = TextBox(self._text.lines(max(min(width, measure), self.narrowest)), width, self._style)
        box.position, box.tag = position, Tag("P") if box.lines else None
        return box


def set_text(inlines: Inlines, style: TypeStyle, look: Look, width: float, position: Position) -> TextBox:
    return Copy(inlines, style, look).set(width, position)


def set_heading(inlines: Inlines, style: TypeStyle, look: Look, width: float, position: Position, rank: int) -> TextBox:
    return as_heading(set_text(inlines, style, look, width, position), rank)


def as_heading(text: TextBox, rank: int) -> TextBox:
    return text.but(tag=Tag("H", rank=rank)) if text.lines else text


class TextBox(Box):
    has_content = True

    def __init__(self, lines: list[Line], width: float, style: TypeStyle) -> None:
        super().__init__(width, len(lines) * style.leading)
        self.lines, self.style = lines, style

    def cut(self, room: float) -> tuple[Box, Box] | None:
        count = min(int(room // self.style.leading), len(self.lines) - 2)  # at least two lines on each side
        if count < 2 or self.keep_with_next:
            return None
        head, tail = (TextBox(lines, self.width, self.style) for lines in (self.lines[:count], self.lines[count:]))
        return head.like(self), tail.like(self)

    def draw(self, tagger: Tagger, x: float, top: float) -> None:
        place, pages = tagger.place_of(self), tagger.destinations
        runs = self._placed(x, top, pages)
        for link, group in groupby(runs, key=lambda placed: _destination(placed[0], pages) if place else ""):
            if link and place:
                for placed in group:
                    self._draw_link(tagger, place, link, *placed)
                continue
            with tagger.content(place):
                for placed in group:
                    self._draw_run(tagger.canvas, *placed)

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

    def _draw_link(self, tagger: Tagger, place: Place, link: str, run: Run, x: float, baseline: float) -> None:
        area = (x, baseline - self.style.size * 0.25, x + run.width, baseline + self.style.size * 0.85)
        with tagger.link(place, run.text.strip() or link):
            self._draw_run(tagger.canvas, run, x, baseline)
            if link.startswith("#"):
                tagger.canvas.linkRect("", link[1:], area, relative=1)
            else:
                tagger.canvas.linkURL(quote(link, safe="%/:=&?~#+!$,;'@()*[]"), area, relative=1)

    def _draw_run(self, canvas: Canvas, run: Run, x: float, baseline: float) -> None:
        size = self.style.size
        if run.piece:
            run.piece.paint(canvas, x + 0.8, baseline + size * 0.36 - run.piece.height / 2)
            draw_text(canvas, x + size * 0.3, baseline, run.text, run.font, size, None)
        else:
            draw_text(canvas, x, baseline, run.text, run.font, size, run.color)


def _destination(run: Run, pages: Destinations) -> str:
    if not run.link.startswith("#"):
        return run.link
    anchor = pages.anchor(run.link[1:])
    return f"#{anchor}" if anchor else ""
