"""Text on the page."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby
from math import inf

from rulebook.core.positions import Position
from rulebook.core.problems import GameError
from rulebook.document.blocks import Footnote, Inlines, PageNumber, Spot
from rulebook.drawing.lettering import text_at
from rulebook.drawing.meaning import Hyperlink, Reading, Spoken, Tag
from rulebook.drawing.nodes import Group, Node
from rulebook.drawing.shapes import rectangle
from rulebook.layout.boxes import Box, Landmark
from rulebook.layout.page_design import Destinations, PageDesign, PageInBook, TypeStyle
from rulebook.layout.text.icons import hidden_name
from rulebook.layout.text.measured_words import Finish, Run
from rulebook.layout.text.measuring import Line, measured
from rulebook.type.fonts import CAP_HEIGHT


class Copy:
    """Text in a style, before it is given a width."""

    def __init__(self, inlines: Inlines, style: TypeStyle, design: PageDesign, tracking: float = 0) -> None:
        self._style = style
        numbers = [design.destinations.page(inline.target) for inline in inlines if isinstance(inline, PageNumber)]
        self._text = measured(inlines, style, design.theme, tuple(numbers), tracking, design.is_long_book)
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
        box = TextBox(
            self._text.lines(min(width, max(measure, self.narrowest))), width, self._style, self._text.has_marks
        )
        box.position, box.tag = position, Tag("P") if box.lines else None
        return box

    def hanging(self, width: float, indent: float, position: Position) -> TextBox:
        """With every line but the first indented."""
        box = self.set(width, position, width if self.widest <= width else width - indent)
        return box.but(indents=(0, min(indent, width - max(line.length for line in box.lines))))


def set_text(inlines: Inlines, style: TypeStyle, design: PageDesign, width: float, position: Position) -> TextBox:
    return Copy(inlines, style, design).set(width, position)


def as_heading(text: TextBox, rank: int) -> TextBox:
    return text.but(tag=Tag("H", rank=rank)) if text.lines else text


class NoteCall(Box):
    """Among a page's boxes, it says that the page must print a footnote."""

    def __init__(self, note: Footnote) -> None:
        super().__init__(0, 0)
        self.note = note


class TextBox(Box):
    indents = (0.0, 0.0)  # of its first line, and of the others

    def __init__(self, lines: list[Line], width: float, style: TypeStyle, has_marks: bool = False) -> None:
        super().__init__(width, len(lines) * style.leading)
        self.lines, self.style = lines, style
        self._marks = [(place, box) for place, line in enumerate(lines) for box in _marks_in(line)] if has_marks else []

    def children(self) -> Sequence[Box]:
        return [box for _, box in self._marks] if self._marks else ()

    def cut(self, room: float) -> tuple[Box, Box] | None:
        count = min(int(room // self.style.leading), len(self.lines) - 2)  # at least two lines on each side
        if count < 2 or self.keep_with_next:
            return None
        if count > 2 and self.lines[count - 1].is_hyphenated:  # a word should not run over the page
            count -= 1
        parts = (self.lines[:count], self.lines[count:])
        head, tail = (TextBox(lines, self.width, self.style, bool(self._marks)) for lines in parts)
        return head.like(self).but(indents=self.indents), tail.like(self).but(indents=(self.indents[1],) * 2)

    def nodes(self, x: float, top: float, page: PageInBook) -> Iterator[Node]:
        pages = page.destinations
        for place, mark in self._marks:
            yield from mark.nodes(x, top - place * self.style.leading, page)
        for link, group in groupby(self._placed(x, top, pages), key=lambda placed: _destination(placed[0], pages)):
            if link:
                yield from (self._link(link, *placed) for placed in group)
            else:
                yield Group(tuple([self._run(*placed) for placed in group]), meaning=Reading.CONTENT)

    def _placed(self, left: float, top: float, pages: Destinations) -> Iterator[tuple[Run, float, float]]:
        style = self.style
        baseline = top - (style.leading + style.size * CAP_HEIGHT) / 2
        for place, line in enumerate(self.lines):
            x = left + self.indents[place > 0] + (self.width - line.length) * style.align
            for run in line.runs:
                if self._marks and isinstance(run.inline, Spot):
                    continue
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
            if run.finish:
                return _finished(run, run.finish, x, baseline)
            return text_at(x, baseline, run.text, run.font, size, run.color)
        piece = run.piece.at(x + 0.8, baseline + size * 0.36 - run.piece.height / 2)
        if run.inline:
            return Group((piece, hidden_name(run, x, baseline, size)), meaning=Spoken(run.text))
        return Group((piece, text_at(x + size * 0.3, baseline, run.text, run.font, size, None)))


def _marks_in(line: Line) -> Iterator[Box]:
    for mark in line.marks:
        if isinstance(mark, Spot):
            yield from [Landmark(mark.name)] if mark.name else []
        elif mark.blocks:  # a note that is called again is not printed again
            yield NoteCall(mark)


def _finished(run: Run, finish: Finish, x: float, baseline: float) -> Group:
    size, baseline = finish.size, baseline + finish.rise
    nodes = [text_at(x, baseline, run.text, run.font, size, run.color, finish.tracking)]
    if finish.patch:  # it reaches into the spaces beside it, so code takes no more room than other text
        area = (x - size * 0.1, baseline - size * 0.25, run.width + size * 0.2, size * 1.12)
        nodes.insert(0, rectangle(area, size * 0.18, *finish.patch, 0.4))
    if finish.is_struck:
        nodes.append(rectangle((x, baseline + size * 0.25, run.width, size * 0.065), 0, run.color))
    return Group(tuple(nodes))


def _destination(run: Run, pages: Destinations) -> str:
    if not run.link.startswith("#"):
        return run.link
    anchor = pages.anchor(run.link[1:])
    return f"#{anchor}" if anchor else ""
