"""Text in which the words and pieces between two spots are struck out or underlined.

The marks are lines, so that they survive a grey printer. A screen reader reads the text whole, and then the marks.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import count

from rulebook.core.records import Record
from rulebook.document.blocks import Spot
from rulebook.drawing.color import WHITE, mix
from rulebook.drawing.meaning import Reading, Tag
from rulebook.drawing.nodes import Group, Node
from rulebook.drawing.shapes import rectangle
from rulebook.layout.boxes import Box
from rulebook.layout.page_design import PageInBook
from rulebook.layout.text.setting import TextBox
from rulebook.source.theme import Theme
from rulebook.type.fonts import CAP_HEIGHT


class _Stretch(Record):
    left: float
    width: float
    is_struck: bool


def marked_text(text: TextBox, theme: Theme, struck: int | None, description: str = "") -> Box:
    """The first `struck` marks strike out, and the rest underline. With None, all of them strike out."""
    lines: list[list[_Stretch]] = []
    numbers, current = count(), None  # of the mark that is open
    for line in text.lines:
        x, spans = 0.0, dict[int, tuple[float, float]]()
        for run in line.runs:
            if isinstance(run.inline, Spot):
                current = next(numbers) if current is None else None
            elif current is not None and (run.piece or run.text.strip()):
                space = "" if run.piece or run is line.runs[-1] else run.text[len(run.text.rstrip()) :]
                end = min(x + run.width - run.width_of(space, text.style.size), line.length)
                spans[current] = (spans.get(current, (x, x))[0], end)
            x += run.width
        is_struck = {number: struck is None or number < struck for number in spans}
        lines.append([_Stretch(left, right - left, is_struck[number]) for number, (left, right) in spans.items()])
    return _Marked(text, lines, theme, Tag("Figure", description) if description else None)


class _Marked(Box):
    def __init__(self, text: Box, lines: list[list[_Stretch]], theme: Theme, marks_tag: Tag | None) -> None:
        assert isinstance(text, TextBox)
        super().__init__(text.width, text.height)
        self._text, self._lines, self._theme, self._marks_tag = text, lines, theme, marks_tag
        self.is_prose = True

    def children(self) -> Sequence[Box]:
        return (self._text,)

    def cut(self, room: float) -> tuple[Box, Box] | None:
        if not (parts := self._text.cut(room)):
            return None
        first = round(parts[0].height / self._text.style.leading)
        head, tail = (
            _Marked(part, lines, self._theme, self._marks_tag).like(self)
            for part, lines in zip(parts, (self._lines[:first], self._lines[first:]), strict=True)
        )
        return head, tail

    def nodes(self, x: float, top: float, page: PageInBook) -> Iterator[Node]:
        style, colors = self._text.style, self._theme.colors
        size, under, over = style.size, list[Node](), list[Node]()
        for place, stretches in enumerate(self._lines):
            baseline = top - (style.leading + size * CAP_HEIGHT) / 2 - place * style.leading
            for stretch in stretches:
                left, width = x + stretch.left - size * 0.04, stretch.width + size * 0.08
                tint = mix(WHITE, colors.warning, 0.12) if stretch.is_struck else mix(WHITE, colors.highlight, 0.42)
                under.append(rectangle((left, baseline - size * 0.27, width, size * 1.2), 0, tint))
                if stretch.is_struck:
                    over.append(rectangle((left, baseline + size * 0.26, width, size * 0.06), 0, colors.warning))
                else:
                    over.append(rectangle((left, baseline - size * 0.3, width, size * 0.09), 0, colors.ink))
        yield Group(tuple(under), meaning=Reading.DECORATION)
        yield self._text.draw(x, top, page)
        if over and self._marks_tag:
            yield Group((Group(tuple(over), meaning=Reading.CONTENT),), meaning=self._marks_tag)
        else:
            yield Group(tuple(over), meaning=Reading.DECORATION)
