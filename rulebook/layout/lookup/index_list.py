"""The index."""

from collections.abc import Iterator
from itertools import groupby
from operator import attrgetter

from msgspec.structs import replace

from rulebook.core.positions import Position
from rulebook.document.blocks import Inline, PageNumber, Span, Style
from rulebook.document.lookup_blocks import Index, IndexEntry
from rulebook.drawing.color import WHITE, mix
from rulebook.drawing.meaning import Tag
from rulebook.drawing.shapes import line
from rulebook.layout.boxes import Box, Column, Framed
from rulebook.layout.lookup.shared_columns import SharedColumns, column_width, kept_together
from rulebook.layout.page_design import PageDesign, TypeStyle
from rulebook.layout.text.setting import Copy, set_text

_GUTTER = 1.6  # in ems, as is the next
_NARROWEST_COLUMN = 10.5
_MOST_COLUMNS = 3
_FEWEST_IN_COLUMN = 3  # entries


def index_box(block: Index, width: float, design: PageDesign) -> Box:
    style = replace(design.body, size=design.small_size, leading=design.small_size * 1.3)
    gutter = style.size * _GUTTER
    fitting = int((width + gutter) // (style.size * _NARROWEST_COLUMN + gutter))
    count = max(min(fitting, _MOST_COLUMNS, len(block.entries) // _FEWEST_IN_COLUMN), 1)
    width = column_width(width, count, gutter)
    boxes: list[Box] = []
    for letter, entries in groupby(block.entries, attrgetter("letter")):
        head = [_letter(letter, width, style, design, block.position)] if letter else []
        boxes += kept_together([*head, *(_entry(entry, width, style, design, block.position) for entry in entries)])
    column = Column(boxes, width).but(tag=Tag("Index"), give=0)
    return SharedColumns(column, count, gutter) if count > 1 else column


def _letter(letter: str, width: float, style: TypeStyle, design: PageDesign, position: Position) -> Box:
    """With a rule from it to the column's edge."""
    text = set_text((Span(letter),), design.display(style.size * 1.25, design.colors.accent), design, width, position)
    start, color = text.lines[0].length + style.size * 0.5, mix(WHITE, design.colors.quiet, 0.35)
    ruled = Framed(text, (0, 0, 0, 0), lambda _, height: [line([(start, height / 2), (width, height / 2)], color, 0.5)])
    return ruled.but(before=style.size * 0.75, after=style.size * 0.1, is_prose=True)


def _entry(entry: IndexEntry, width: float, style: TypeStyle, design: PageDesign, position: Position) -> Box:
    text = (*entry.text, *_pages(entry, design, position))
    return Copy(text, style, design).hanging(width, style.size, position).but(is_prose=True)


def _pages(entry: IndexEntry, design: PageDesign, position: Position) -> Iterator[Inline]:
    for first, last, is_defining in entry.ranges(design.destinations.pages):
        yield Span(", ")
        yield PageNumber(position, first, Style(bold=is_defining))
        if last != first:
            yield from (Span("–"), PageNumber(position, last))
