"""A table's text at one size of type, and the widths of its columns."""

from bisect import bisect
from collections.abc import Sequence
from functools import cached_property

from msgspec.structs import replace

from rulebook.document.blocks import Inlines, Span, Table, plain_text
from rulebook.layout.page_design import PageDesign, TypeStyle
from rulebook.layout.text.display import in_capitals, smallest_type
from rulebook.layout.text.setting import Copy

_ALIGNS = {"left": 0.0, "center": 0.5, "right": 1.0}
_CAPITALS, _TRACKING = 0.86, 0.06  # in ems, for a long book's headers
_LONGEST_IN_CAPITALS = 30
_STEPS = 10_000  # to a unit, in the search for widths
_SENTENCE = 4  # words
_LEAST_PROSE = 100  # a narrower column of sentences is hard to read
_CRAMPED_PROSE = 7  # in ems: smaller type is better than a narrower one


class TableText:
    """An empty header is left out."""

    def __init__(self, table: Table, size: float, design: PageDesign) -> None:
        self.table, self.size, self._design = table, size, design
        self.has_header = len(table.rows) == 1 or not all(map(_is_blank, table.rows[0]))
        self.has_capitals = design.is_long_book and all(map(_suits_capitals, table.rows[0]))
        self.side: float = 0 if design.is_long_book else 8 if size >= 10 * design.type_scale else 3
        self.gap: float = size if design.is_long_book else 8 if self.side == 8 else 6
        self.aligns = [column_align(table, column) for column in range(len(table.aligns))]
        self.cells = [
            [self._copy(row, column) for column in range(len(line))]
            for row, line in enumerate(table.rows)
            if row or self.has_header
        ]
        self._columns = list(zip(*self.cells, strict=True))
        self.least = [max(words.narrowest for words in column) for column in self._columns]
        self.most = [max(words.widest for words in column) for column in self._columns]

    def _copy(self, row: int, column: int) -> Copy:
        table, design, size = self.table, self._design, self.size
        text, last = (
            table.rows[row][column],
            {"row": row == len(table.rows) - 1, "column": column == len(self.aligns) - 1},
        )
        color = design.colors.primary if row == 0 else design.colors.ink
        style = TypeStyle(
            size, size * 1.3, color, bold=row == 0 or last.get(table.total, False), align=self.aligns[column]
        )
        if row or not self.has_capitals:
            return Copy(text, style, design)
        small = replace(style, size=max(size * _CAPITALS, min(smallest_type(design), size)))
        return Copy(in_capitals(text, design.theme), small, design, _TRACKING)

    @cached_property
    def _lengths(self) -> list[float]:
        return [sum(words.widest for words in column) for column in self._columns]

    @cached_property
    def least_divided(self) -> list[float]:
        return [max(words.narrowest_hyphenated for words in column) for column in self._columns]

    @cached_property
    def comfortable(self) -> list[float]:
        return self.with_prose_at(_CRAMPED_PROSE)

    def with_prose_at(self, ems: float) -> list[float]:
        """Each column's width, if its text wraps at so many ems."""
        return [max(low, min(high, self.size * ems)) for low, high in zip(self.least, self.most, strict=True)]

    @property
    def comfortable_width(self) -> float:
        return self.spanned(self.comfortable)

    def spanned(self, widths: Sequence[float]) -> float:
        return sum(widths) + 2 * self.side + self.gap * (len(widths) - 1)

    def widths(self, columns: Sequence[int], width: float) -> list[float]:
        """For some of its columns, which fit. Words are divided only if they must be."""
        least, most = ([each[column] for column in columns] for each in (self.least, self.most))
        room = width - self.spanned([0] * len(columns))
        if sum(least) > room:
            least, most = [self.least_divided[column] for column in columns], least
        if sum(most) <= room:
            return [each + (room - sum(most)) / len(most) for each in most]
        if self._design.is_long_book:
            return _shared_by_need([self._lengths[column] for column in columns], least, most, room)
        # Short columns stay on one line, if that leaves the long ones enough.
        wished = [
            high if high <= room / len(most) else max(low, min(high, _LEAST_PROSE))
            for low, high in zip(least, most, strict=True)
        ]
        if (self._design.stature or self._design.paper.is_narrow) and sum(wished) <= room:
            least = wished
        share = (room - sum(least)) / (sum(most) - sum(least))
        return [low + (high - low) * share for low, high in zip(least, most, strict=True)]

    def parts(self, width: float) -> list[list[int]]:
        """The columns of the fewest, most even tables that fit. Each starts with the first column."""

        def divided(room: float) -> list[list[int]]:
            found = [[0]]
            for column in range(1, len(self.least)):
                wanted = self.spanned([self.comfortable[each] for each in (*found[-1], column)])
                if wanted > room and len(found[-1]) > 1:
                    found.append([0])
                found[-1].append(column)
            return found

        fewest = len(divided(width))
        return next(found for step in range(10, 21) if len(found := divided(width * step / 20)) == fewest)


def _shared_by_need(lengths: list[float], least: list[float], most: list[float], room: float) -> list[float]:
    """Within their bounds, in proportion to the root of each column's length of text, which takes the fewest lines."""

    def at(scale: float) -> list[float]:
        return [
            max(low, min(scale * length**0.5, high)) for length, low, high in zip(lengths, least, most, strict=True)
        ]

    scales = range(_STEPS * int(room + 1))
    return at(max(bisect(scales, room, key=lambda step: sum(at(step / _STEPS))) - 1, 0) / _STEPS)


def _is_blank(cell: Inlines) -> bool:
    return all(isinstance(part, Span) and not part.text.strip() for part in cell)


def _suits_capitals(cell: Inlines) -> bool:
    is_code = any(isinstance(part, Span) and part.style.code for part in cell)
    return len(plain_text(cell)) <= _LONGEST_IN_CAPITALS and not is_code


def column_align(table: Table, column: int) -> float:
    """Where the author has not said, sentences are flush left and figures are centred."""
    if (given := table.aligns[column]) in _ALIGNS:
        return _ALIGNS[given]
    return 0 if any(_words_in(line[column]) >= _SENTENCE for line in table.rows[1:]) else 0.5


def _words_in(cell: Inlines) -> int:
    return sum(word[0].isalpha() for word in plain_text(cell).split())
