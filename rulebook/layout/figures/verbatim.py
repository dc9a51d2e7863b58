"""Code and diagrams made of characters, with every column in line."""

import unicodedata
from collections.abc import Iterator
from itertools import groupby

from rulebook.document.blocks import Inline, Inlines, Span, Verbatim
from rulebook.drawing.color import WHITE, mix
from rulebook.drawing.lettering import text_at
from rulebook.drawing.meaning import Reading, Tag
from rulebook.drawing.nodes import Group, Node
from rulebook.drawing.shapes import arrow_along
from rulebook.layout.boxes import Box, Framed, ground
from rulebook.layout.figures.many_rows import stacked
from rulebook.layout.page_design import PageDesign, PageInBook, TypeStyle
from rulebook.layout.text.display import smallest_type
from rulebook.layout.text.setting import Copy
from rulebook.type.fonts import CAP_HEIGHT, MONOSPACED
from rulebook.type.shaping import text_width
from rulebook.type.typeface import typeface

_PITCH, _LEADING = 0.6, 1.28  # in ems: the strokes of box drawing meet from line to line
_PADDING, _TAB = 7, 4
_TURN = 2  # columns, for the arrow that starts the rest of a wrapped line
_MOST_KEPT_WHOLE = 0.45  # of a page

_Cell = str | Inline  # a character with its accents, or a piece; "" is a further column of the cell before


def columns_width(block: Verbatim, size: float) -> float:
    """What it needs if no line is to wrap."""
    return max((len(_cells(line)) for line in block.lines), default=0) * size * _PITCH + 2 * _PADDING


def verbatim_box(block: Verbatim, width: float, design: PageDesign) -> Box:
    lines, room = [_cells(line) for line in block.lines], width - 2 * _PADDING
    longest = max([1, *map(len, lines)])
    size = max(min(design.body.size * 0.9, room / longest / _PITCH), smallest_type(design))
    across = max(int(room / size / _PITCH + 0.001), 2 * _TURN + 1)
    rows: list[Box] = [
        _CodeLine(cells, place > 0, size, design).but(position=block.position)
        for line in lines
        for place, cells in enumerate(_wrapped(line, across))
    ]
    is_short = len(rows) * size * _LEADING < design.paper.text_height * _MOST_KEPT_WHOLE
    for place, row in enumerate(rows[:-1]):
        row.keep_with_next = is_short or place in (0, len(rows) - 2)
    code = stacked(rows, room).but(tag=Tag("Code"))
    backdrop = ground(mix(design.colors.quiet, WHITE, 0.93), min(design.theme.corner, 4), design.theme)
    return Framed(code, (_PADDING - 1, _PADDING) * 2, backdrop, is_frame=True).but(tag=Tag("P"))


def _cells(line: Inlines) -> list[_Cell]:
    cells: list[_Cell] = []
    for part in line:
        if not isinstance(part, Span):
            cells += (part, "", "")
            continue
        for character in part.text:
            if character == "\t":
                cells += " " * (_TAB - len(cells) % _TAB)
            elif unicodedata.category(character) in ("Mn", "Cf") and cells and isinstance(cells[-1], str):
                cells[-1] += character
            else:
                cells += (character, "") if unicodedata.east_asian_width(character) in "WF" else (character,)
    while cells and cells[-1] == " ":
        cells.pop()
    return cells


def _wrapped(cells: list[_Cell], across: int) -> Iterator[list[_Cell]]:
    """After a space, if there is one in the second half of the line."""
    start, room = 0, across
    while len(cells) - start > room:
        ends = [end for end in range(start + room, start + room // 2, -1) if cells[end] != ""]
        end = next((end for end in ends if cells[end - 1] == " "), ends[0] if ends else start + room)
        yield cells[start:end]
        start, room = end, across - _TURN
    yield cells[start:]


class _CodeLine(Box):
    def __init__(self, cells: list[_Cell], is_turned: bool, size: float, design: PageDesign) -> None:
        super().__init__((len(cells) + _TURN * is_turned) * size * _PITCH, size * _LEADING)
        self._cells, self._is_turned, self._size, self._design = cells, is_turned, size, design

    def nodes(self, x: float, top: float, page: PageInBook) -> Iterator[Node]:
        size, colors = self._size, self._design.colors
        pitch, baseline = size * _PITCH, top - (self.height + size * CAP_HEIGHT) / 2
        if self._is_turned:
            bend = [
                (x + size * across, baseline + size * up) for across, up in ((0.15, 0.75), (0.15, 0.25), (0.8, 0.25))
            ]
            yield Group((arrow_along(bend, colors.accent, size * 0.08),), meaning=Reading.DECORATION)
            x += _TURN * pitch
        # The last space keeps a screen reader from running one line into the next.
        for is_regular, group in groupby([*self._cells, " "], _is_regular):
            cells = list(group)
            if is_regular:
                text = text_at(x, baseline, "".join(map(str, cells)), MONOSPACED, size, colors.ink)
                yield Group((text,), meaning=Reading.CONTENT)
            else:
                yield from (self._odd(cell, x + place * pitch, top, page) for place, cell in enumerate(cells) if cell)
            x += len(cells) * pitch

    def _odd(self, cell: _Cell, x: float, top: float, page: PageInBook) -> Node:
        """From another font, or a piece. It cannot push what follows it out of line."""
        size, ink = self._size, self._design.colors.ink
        if isinstance(cell, str):
            x += min((size * _PITCH - text_width(cell, MONOSPACED, size)) / 2, size * _PITCH / 2)
            text = text_at(x, top - (self.height + size * CAP_HEIGHT) / 2, cell, MONOSPACED, size, ink)
            return Group((text,), meaning=Reading.CONTENT)
        assert self.position
        piece = Copy((cell,), TypeStyle(size, self.height, ink), self._design)
        return piece.set(piece.widest, self.position).but(tag=None).draw(x, top, page)


def _is_regular(cell: _Cell) -> bool:
    return isinstance(cell, str) and len(cell) == 1 and typeface(MONOSPACED).has(cell)
