"""The table of contents."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from rulebook.core.positions import Position
from rulebook.document.blocks import plain_text
from rulebook.document.lookup_blocks import ContentsEntry, TableOfContents
from rulebook.drawing.color import WHITE, mix
from rulebook.drawing.lettering import text_at
from rulebook.drawing.meaning import Hyperlink, Reading, Tag
from rulebook.drawing.nodes import Group, Node
from rulebook.drawing.shapes import line
from rulebook.layout.boxes import Box, Column
from rulebook.layout.lookup.shared_columns import SharedColumns, column_width, kept_together
from rulebook.layout.page_design import PageDesign, PageInBook, TypeStyle
from rulebook.layout.text.setting import set_text
from rulebook.type.fonts import CAP_HEIGHT, FontName
from rulebook.type.shaping import text_width

_GUTTER = 2.4  # in ems, as is the next
_NARROWEST_COLUMN = 15
_DOT_PITCH = 4.2  # in points
_MOST_IN_ONE_COLUMN = 9  # entries


def contents_box(block: TableOfContents, width: float, design: PageDesign) -> Box:
    entries, em = block.entries, design.body.size
    has_room = column_width(width, 2, em * _GUTTER) >= em * _NARROWEST_COLUMN
    count = 2 if has_room and len(entries) > _MOST_IN_ONE_COLUMN else 1
    width = column_width(width, count, em * _GUTTER)
    major = replace(design.display(em * 1.12, design.colors.primary), leading=em * 1.45)
    styles = {True: major, False: replace(design.body, leading=em * 1.36)}
    hangs = {is_major: _hang(entries, is_major, style, design) for is_major, style in styles.items()}
    has_minors = not all(entry.is_major for entry in entries)
    chapters: list[list[Box]] = []
    for entry in entries:
        indent = 0 if entry.is_major else hangs[True] or em
        hang = hangs[entry.is_major] if entry.number or entry.is_major else 0
        row = _Row(entry, indent, hang, width, styles[entry.is_major], design, block.position)
        before = em * (0.62 if has_minors else 0.42) if entry.is_major else 0
        chapters += [[]] if entry.is_major else []
        chapters[-1].append(row.but(before=before, after=em * 0.08, tag=Tag("TOCI"), is_prose=True))
    column = Column([row for rows in chapters for row in kept_together(rows)], width).but(tag=Tag("TOC"), give=0)
    return SharedColumns(column, count, em * _GUTTER) if count > 1 else column


def _font(style: TypeStyle, design: PageDesign) -> FontName:
    return style.font or design.theme.fonts.regular


def _hang(entries: Sequence[ContentsEntry], is_major: bool, style: TypeStyle, design: PageDesign) -> float:
    """The room for the numbers of one level."""
    numbers = [entry.number for entry in entries if entry.is_major == is_major and entry.number]
    return max(
        (text_width(number, _font(style, design), style.size) + style.size * 0.7 for number in numbers), default=0
    )


class _Row(Box):
    """All one link. Its page is looked up only when it is drawn, so it is true without another layout."""

    def __init__(
        self,
        entry: ContentsEntry,
        indent: float,
        hang: float,
        width: float,
        style: TypeStyle,
        design: PageDesign,
        position: Position,
    ) -> None:
        self._entry, self._indent, self._hang, self._colors = entry, indent, hang, design.colors
        self._font = _font(style, design)
        self._title = set_text(entry.title, style, design, width - indent - hang - style.size * 2.2, position)
        super().__init__(width, self._title.height)

    def nodes(self, x: float, top: float, page: PageInBook) -> Iterator[Node]:
        entry, style, font = self._entry, self._title.style, self._font
        first = top - (style.leading + style.size * CAP_HEIGHT) / 2
        last, left = first - self.height + style.leading, x + self._indent + self._hang
        number = page.destinations.page(entry.anchor)
        number_left = x + self.width - text_width(number, font, style.size)
        parts = (
            text_at(
                x + self._indent, first, entry.number and f"{entry.number} ", font, style.size, self._colors.accent
            ),
            *self._title.nodes(left, top, page),
            text_at(number_left, last, f"{number} ", font, style.size, style.color),
        )
        area = (x, top - self.height, self.width, self.height)
        link = Hyperlink(f"#{entry.anchor}", plain_text(entry.title), area)
        content = Group(parts, meaning=link if page.destinations.anchor(entry.anchor) else Reading.CONTENT)
        yield Group((content,), meaning=Tag("Reference"))
        yield self._leader(left + self._title.lines[-1].length, number_left, x + self.width, last)

    def _leader(self, start: float, end: float, right: float, baseline: float) -> Node:
        """Dots are counted from the right edge, so that those of all rows line up."""
        first, last = int((right - end) / _DOT_PITCH) + 2, int((right - start) / _DOT_PITCH) - 1
        ends = [(right - first * _DOT_PITCH, baseline + 0.5), (right - (last + 0.1) * _DOT_PITCH, baseline + 0.5)]
        dots = replace(line(ends, mix(WHITE, self._colors.quiet, 0.7), 0.95), dashes=(0.01, _DOT_PITCH - 0.01))
        return Group((dots,) if last > first else (), meaning=Reading.DECORATION)
