"""Pages to write on: a score sheet, and ruled lines."""

from math import ceil, fsum

from rulebook.core.positions import Position
from rulebook.core.problems import GameError
from rulebook.document.blocks import ScoreSheet, Span
from rulebook.drawing.color import WHITE, mix
from rulebook.drawing.combining import column, row
from rulebook.drawing.lettering import label
from rulebook.drawing.nodes import Drawing, Node
from rulebook.drawing.shapes import line, rectangle
from rulebook.layout.boxes import Box, Column, Drawn
from rulebook.layout.page_design import PageDesign, TypeStyle
from rulebook.layout.text.setting import Copy

_PITCH, _TALLEST_ROW, _BETWEEN_SHEETS = 25, 34, 20
_INDENT, _AIR, _LINE_GAP = 9, 7, 1.5  # beside a name; above and below it together; between its lines
_MORE_AIR = 6  # if the page has room
_NAME_SIZE, _HINT_SIZE = 10, 8.5
_MODEST_SHARE = 0.28
_NAME_SHARES = (0.4, 0.5, 0.6)  # of the width; names that wrap take the least that will do, to leave room for scores


def ruled_lines(width: float, design: PageDesign) -> Box:
    count = int((design.paper.text_height - design.head_room) // _PITCH)
    color = mix(WHITE, design.colors.ink, 0.35)
    lines = (line([(0, place * _PITCH), (width, place * _PITCH)], color, 0.5) for place in range(count))
    return Drawn(Drawing(width, count * _PITCH, tuple(lines)))


def score_sheet_box(sheet: ScoreSheet, width: float, design: PageDesign) -> Box:
    return _ScoreSheetPlan(sheet, width, design).box()


class _ScoreSheetPlan:
    def __init__(self, sheet: ScoreSheet, width: float, design: PageDesign) -> None:
        self.sheet, self.width, self.design = sheet, width, design
        self.room = design.paper.text_height - design.head_room
        blanks = [("", "")] * (int(self.room // _PITCH) - 2)
        self.rows = [(sheet.corner, ""), *(sheet.rows or blanks), (sheet.total, "")]
        self.tallest = _TALLEST_ROW * (1.3 if sheet.fills_page else design.zoom)

    def box(self) -> Box:
        copies, each = self._copies(len(self.rows) * _PITCH)
        pitch = min(each / len(self.rows), self.tallest)
        names = [_unbroken_name(name, hint, pitch >= _PITCH, self.design) for name, hint in self.rows]
        if (first := _first_column(names)) <= self.width * _NAME_SHARES[-1]:
            names = self._narrowed(names, pitch) if first > self.width * _MODEST_SHARE else names
            first = _first_column(names)
            return self._drawn([self._table(names, [pitch] * len(names), first)] * copies)
        names = self._wrapped_names(pitch >= _PITCH)
        first = _first_column(names)
        if _least_height(names) > self.room:
            return self._over_pages(names, first)
        copies, each = self._copies(sum(max(name.height + _AIR, _PITCH) for name in names))
        return self._drawn([self._table(names, self._heights(names, each), first)] * copies)

    def _narrowed(self, names: list[Drawing], pitch: float) -> list[Drawing]:
        """Long hints wrap, if the rows are tall enough for that as they are."""
        measure = self.width * _MODEST_SHARE - 2 * _INDENT
        texts = [_name_and_hint(name, hint, self.design) for name, hint in self.rows]
        if any(text.narrowest > measure for pair in texts for text in pair):
            return names
        wrapped = self._within(measure, names, texts)
        return wrapped if all(name.height + _AIR <= pitch for name in wrapped) else names

    def _within(self, measure: float, unbroken: list[Drawing], texts: list[tuple[Copy, Copy]]) -> list[Drawing]:
        return [
            whole if whole.width <= measure else _wrapped_name(pair, measure, self.sheet.position)
            for whole, pair in zip(unbroken, texts, strict=True)
        ]

    def _copies(self, height: float) -> tuple[int, float]:
        """As many games' sheets as the page has room for, and the room that each has."""
        room = self.room + _BETWEEN_SHEETS
        copies = max(int(room // (height + _BETWEEN_SHEETS)), 1) if self.sheet.fills_page else 1
        return copies, room / copies - _BETWEEN_SHEETS

    def _wrapped_names(self, roomy: bool) -> list[Drawing]:
        texts = [_name_and_hint(name, hint, self.design) for name, hint in self.rows]
        longest_word = max(text.narrowest for pair in texts for text in pair)
        measures = [self.width * share - 2 * _INDENT for share in _NAME_SHARES]
        unbroken = [_unbroken_name(name, hint, roomy, self.design) for name, hint in self.rows]
        for measure in [measure for measure in measures if measure >= longest_word] or measures[-1:]:
            names = self._within(measure, unbroken, texts)
            if _least_height(names) <= self.room:
                break
        return names

    def _heights(self, names: list[Drawing], room: float) -> list[float]:
        """Rows are alike, but for those whose names need more."""
        air = _AIR + min((room - _least_height(names)) / len(names), _MORE_AIR)
        needs = sorted(name.height + air for name in names)
        pitch = min((room - sum(needs[alike:])) / alike for alike in range(1, len(needs) + 1))
        return [max(name.height + air, min(pitch, self.tallest)) for name in names]

    def _over_pages(self, names: list[Drawing], first: float) -> Box:
        """In the fewest even parts, each under its own header."""
        header, *rows = names
        for count in range(2, len(rows) + 1):
            each = ceil(len(rows) / count)
            parts = [[header, *rows[start : start + each]] for start in range(0, len(rows), each)]
            if max(map(_least_height, parts)) <= self.room:
                tables = [self._table(part, self._heights(part, self.room), first, part is parts[-1]) for part in parts]
                return Column([self._drawn([table]).but(after=_BETWEEN_SHEETS) for table in tables], self.width)
        raise GameError("A row of the score sheet is taller than a page.", self.sheet.position, "shorten its words")

    def _drawn(self, tables: list[Drawing]) -> Box:
        return Drawn(column(tables, _BETWEEN_SHEETS), alt=self.sheet.description)

    def _table(self, names: list[Drawing], heights: list[float], first: float, has_total: bool = True) -> Drawing:
        colors, width, players, height = self.design.colors, self.width, self.sheet.players, fsum(heights)
        faint, nodes = mix(WHITE, colors.ink, 0.4), list[Node]()
        if not self.design.theme.low_ink:
            nodes.append(rectangle((0, height - heights[0], width, heights[0]), 0, colors.panel))
            if has_total:
                nodes.append(rectangle((0, 0, width, heights[-1]), 0, colors.panel))
        for player in range(players):
            left = first + (width - first) * player / players
            nodes.append(line([(left, 0), (left, height)], faint, 0.5))
        for place in reversed(range(len(names))):
            bottom = fsum(heights[place + 1 :])
            nodes.append(names[place].at(_INDENT, bottom + (heights[place] - names[place].height) / 2))
            strong = place == 0 or (has_total and place == len(names) - 2)
            nodes.append(
                line([(0, bottom), (width, bottom)], colors.primary if strong else faint, 1.1 if strong else 0.5)
            )
        return Drawing(width, height, (*nodes, rectangle((0, 0, width, height), 0, None, colors.primary, 1.1)))


def _first_column(names: list[Drawing]) -> float:
    return max(name.width for name in names) + 2 * _INDENT


def _least_height(names: list[Drawing]) -> float:
    return sum(name.height + _AIR for name in names)


def _unbroken_name(name: str, hint: str, roomy: bool, design: PageDesign) -> Drawing:
    title = label(name, design.colors.ink, design.theme.fonts.bold, _NAME_SIZE)
    if not hint:
        return title
    parts = [title, label(hint, design.colors.quiet, design.theme.fonts.regular, _HINT_SIZE)]
    return column(parts, _LINE_GAP, align=0) if roomy else row(parts, 6, align=0.2)


def _name_and_hint(name: str, hint: str, design: PageDesign) -> tuple[Copy, Copy]:
    return (
        Copy((Span(name),), TypeStyle(_NAME_SIZE, _NAME_SIZE + _LINE_GAP, design.colors.ink, bold=True), design),
        Copy((Span(hint),), TypeStyle(_HINT_SIZE, _HINT_SIZE + _LINE_GAP, design.colors.quiet), design),
    )


def _wrapped_name(texts: tuple[Copy, Copy], measure: float, position: Position) -> Drawing:
    lines = [
        label(run.text.rstrip(), run.color, run.font, box.style.size)
        for box in (text.set(measure, position) for text in texts)
        for text_line in box.lines
        for run in text_line.runs
    ]
    return column(lines, _LINE_GAP, align=0)
