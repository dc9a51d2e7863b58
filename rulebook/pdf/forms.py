"""Pages to write on: a score sheet, and ruled lines."""

from math import ceil, fsum

from rulebook.core.positions import Position
from rulebook.core.problems import GameError
from rulebook.document.blocks import ScoreSheet, Span
from rulebook.drawing.color import WHITE
from rulebook.figures.canvas import Canvas, polygon, rounded
from rulebook.figures.figure import Figure, above, beside, label, mix
from rulebook.pdf.boxes import Box, Column, Drawn
from rulebook.pdf.look import Look, TypeStyle
from rulebook.pdf.text import Copy

_PITCH, _TALLEST_ROW, _BETWEEN_SHEETS = 25, 34, 20
_INDENT, _AIR, _LINE_GAP = 9, 7, 1.5  # beside a name; above and below it together; between its lines
_MORE_AIR = 6  # if the page has room
_NAME_SIZE, _HINT_SIZE = 10, 8.5
_NAME_SHARES = (0.4, 0.5, 0.6)  # of the width; names that wrap take the least that will do, to leave room for scores


def ruled_lines(width: float, look: Look) -> Box:
    count = int((look.paper.text_height - look.head_room) // _PITCH)

    def paint(canvas: Canvas, x: float, y: float) -> None:
        for line in range(count):
            ends = [(x, y + line * _PITCH), (x + width, y + line * _PITCH)]
            polygon(canvas, ends, None, mix(WHITE, look.colors.ink, 0.35), 0.5)

    return Drawn(Figure(width, count * _PITCH, paint))


def score_sheet_box(sheet: ScoreSheet, width: float, look: Look) -> Box:
    return _Sheet(sheet, width, look).box()


class _Sheet:
    def __init__(self, sheet: ScoreSheet, width: float, look: Look) -> None:
        self.sheet, self.width, self.look = sheet, width, look
        self.room = look.paper.text_height - look.head_room
        blanks = [("", "")] * (int(self.room // _PITCH) - 2)
        self.rows = [(sheet.corner, ""), *(sheet.rows or blanks), (sheet.total, "")]
        self.tallest = _TALLEST_ROW * (1.3 if sheet.fills_page else look.zoom)

    def box(self) -> Box:
        copies, each = self._copies(len(self.rows) * _PITCH)
        pitch = min(each / len(self.rows), self.tallest)
        names = [_unbroken_name(name, hint, pitch >= _PITCH, self.look) for name, hint in self.rows]
        if (first := _first_column(names)) <= self.width * _NAME_SHARES[-1]:
            return self._drawn([self._table(names, [pitch] * len(names), first)] * copies)
        names = self._wrapped_names(pitch >= _PITCH)
        first = _first_column(names)
        if _least_height(names) > self.room:
            return self._over_pages(names, first)
        copies, each = self._copies(sum(max(name.height + _AIR, _PITCH) for name in names))
        return self._drawn([self._table(names, self._heights(names, each), first)] * copies)

    def _copies(self, height: float) -> tuple[int, float]:
        """As many games' sheets as the page has room for, and the room that each has."""
        room = self.room + _BETWEEN_SHEETS
        copies = max(int(room // (height + _BETWEEN_SHEETS)), 1) if self.sheet.fills_page else 1
        return copies, room / copies - _BETWEEN_SHEETS

    def _wrapped_names(self, roomy: bool) -> list[Figure]:
        texts = [_name_and_hint(name, hint, self.look) for name, hint in self.rows]
        longest_word = max(text.narrowest for pair in texts for text in pair)
        measures = [self.width * share - 2 * _INDENT for share in _NAME_SHARES]
        unbroken = [_unbroken_name(name, hint, roomy, self.look) for name, hint in self.rows]
        for measure in [measure for measure in measures if measure >= longest_word] or measures[-1:]:
            names = [
                whole if whole.width <= measure else _wrapped_name(pair, measure, self.sheet.position)
                for whole, pair in zip(unbroken, texts, strict=True)
            ]
            if _least_height(names) <= self.room:
                break
        return names

    def _heights(self, names: list[Figure], room: float) -> list[float]:
        """Rows are alike, but for those whose names need more."""
        air = _AIR + min((room - _least_height(names)) / len(names), _MORE_AIR)
        needs = sorted(name.height + air for name in names)
        pitch = min((room - sum(needs[alike:])) / alike for alike in range(1, len(needs) + 1))
        return [max(name.height + air, min(pitch, self.tallest)) for name in names]

    def _over_pages(self, names: list[Figure], first: float) -> Box:
        """In the fewest even parts, each under its own header."""
        header, *rows = names
        for count in range(2, len(rows) + 1):
            each = ceil(len(rows) / count)
            parts = [[header, *rows[start : start + each]] for start in range(0, len(rows), each)]
            if max(map(_least_height, parts)) <= self.room:
                tables = [self._table(part, self._heights(part, self.room), first, part is parts[-1]) for part in parts]
                return Column([self._drawn([table]).but(after=_BETWEEN_SHEETS) for table in tables], self.width)
        raise GameError("A row of the score sheet is taller than a page.", self.sheet.position, "shorten its words")

    def _drawn(self, tables: list[Figure]) -> Box:
        return Drawn(above(tables, _BETWEEN_SHEETS), alt=self.sheet.description)

    def _table(self, names: list[Figure], heights: list[float], first: float, has_total: bool = True) -> Figure:
        colors, width, players, height = self.look.colors, self.width, self.sheet.players, fsum(heights)
        bands = [(0, heights[-1])] * has_total + [(height - heights[0], heights[0])]
        faint = mix(WHITE, colors.ink, 0.4)

        def paint(canvas: Canvas, x: float, y: float) -> None:
            for bottom, band in () if self.look.theme.low_ink else bands:
                rounded(canvas, (x, y + bottom, width, band), 0, colors.panel)
            for column in range(players):
                left = x + first + (width - first) * column / players
                polygon(canvas, [(left, y), (left, y + height)], None, faint, 0.5)
            for row in reversed(range(len(names))):
                bottom = y + fsum(heights[row + 1 :])
                names[row].paint(canvas, x + _INDENT, bottom + (heights[row] - names[row].height) / 2)
                strong = row == 0 or (has_total and row == len(names) - 2)
                ends = [(x, bottom), (x + width, bottom)]
                polygon(canvas, ends, None, colors.primary if strong else faint, 1.1 if strong else 0.5)
            rounded(canvas, (x, y, width, height), 0, None, colors.primary, 1.1)

        return Figure(width, height, paint)


def _first_column(names: list[Figure]) -> float:
    return max(name.width for name in names) + 2 * _INDENT


def _least_height(names: list[Figure]) -> float:
    return sum(name.height + _AIR for name in names)


def _unbroken_name(name: str, hint: str, roomy: bool, look: Look) -> Figure:
    title = label(name, look.colors.ink, look.theme.fonts.bold, _NAME_SIZE)
    if not hint:
        return title
    parts = [title, label(hint, look.colors.quiet, look.theme.fonts.regular, _HINT_SIZE)]
    return above(parts, _LINE_GAP, align=0) if roomy else beside(parts, 6, align=0.2)


def _name_and_hint(name: str, hint: str, look: Look) -> tuple[Copy, Copy]:
    return (
        Copy((Span(name),), TypeStyle(_NAME_SIZE, _NAME_SIZE + _LINE_GAP, look.colors.ink, bold=True), look),
        Copy((Span(hint),), TypeStyle(_HINT_SIZE, _HINT_SIZE + _LINE_GAP, look.colors.quiet), look),
    )


def _wrapped_name(texts: tuple[Copy, Copy], measure: float, position: Position) -> Figure:
    lines = [
        label(run.text.rstrip(), run.color, run.font, box.style.size)
        for box in (text.set(measure, position) for text in texts)
        for line in box.lines
        for run in line.runs
    ]
    return above(lines, _LINE_GAP, align=0)
