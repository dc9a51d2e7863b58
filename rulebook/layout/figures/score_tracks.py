"""A score track: a table of one row of figures under one row of pieces, set as a band to be read at a glance."""

from collections.abc import Iterator

from msgspec.structs import replace

from rulebook.document.blocks import Table, plain_text
from rulebook.drawing.color import WHITE
from rulebook.drawing.meaning import Tag
from rulebook.drawing.nodes import Drawing, Group, Node
from rulebook.drawing.shapes import rectangle
from rulebook.layout.boxes import Abreast, Box, Column, Drawn, Framed, Whole
from rulebook.layout.decoration.edges import edge
from rulebook.layout.page_design import PageDesign, TypeStyle
from rulebook.layout.text.headings import as_written, title_words
from rulebook.layout.text.setting import Copy
from rulebook.pieces.cards.card import Card
from rulebook.pieces.dice.die import Die
from rulebook.source.files import is_markdown

_AIR, _BESIDE = 6, 5  # at each side of a cell; between a piece and its figure
_SHRINKINGS = (1, 0.88)
_MOST_FOR_NAMES = 0.3  # of the width
_RAIL, _LINE = 2.6, 1.2


class ScoreTrack(Whole):
    """It can stand in for the edge of a band beneath it."""


def is_track(table: Table) -> bool:
    head, *others = table.rows
    has_pieces = len(head) > 3 and all(len(cell) == 1 and isinstance(cell[0], (Die, Card)) for cell in head[1:])
    has_figures = len(others) == 1 and all(len(plain_text(cell)) <= 4 for cell in others[0][1:])
    if not (has_pieces and has_figures) or table.total:
        return False
    return "auto" in table.aligns or not is_markdown(table.position.file.original)  # a manuscript's stays a table


def track_box(table: Table, width: float, design: PageDesign) -> Box | None:
    """Each figure stands beside its piece, or else beneath it. None for any other table, or if room is short."""
    if not design.stature or design.inset or not is_track(table):
        return None
    track = _TrackSetter(table, width, design)
    ways = ((is_beside, share) for is_beside in (True, False) for share in _SHRINKINGS)
    return next((box for way in ways if (box := track.set(*way))), None)


class _TrackSetter:
    def __init__(self, table: Table, width: float, design: PageDesign) -> None:
        self._table, self._design = table, replace(design, type_scale=1)
        self._ink = design.colors.accent if design.theme.low_ink else WHITE
        self._bleeds = width == design.paper.text_width
        self._inset = 0 if self._bleeds else 9
        self._width = width - self._inset

    def set(self, is_beside: bool, share: float) -> Box | None:
        design, (heads, figures) = self._design, self._table.rows
        size = design.sized(16, 22) * share
        name_size = max(design.sized(11, 12.5) * share, design.body.size if design.paper.scale > 1 else 10)
        names = [title_words(text, name_size, self._ink, design) for text in (heads[0], figures[0])]
        first = min(max(name.widest for name in names), self._width * _MOST_FOR_NAMES)
        pieces = [Copy(cell, TypeStyle(size, size * 1.3, self._ink, align=0.5), design) for cell in heads[1:]]
        values = [Copy(cell, design.display(size * 0.95, self._ink, 0.5), design) for cell in figures[1:]]
        piece_width, value_width = (max(each.widest for each in row) for row in (pieces, values))
        start = first + 2 * _AIR if first else 0
        pitch = (self._width - start) / len(pieces)
        needed = piece_width + _BESIDE + value_width + 2 * _AIR if is_beside else max(piece_width, value_width) + _AIR
        if needed > pitch or any(name.narrowest > first for name in names):
            return None
        position = self._table.position
        top, bottom = (
            as_written(name.set(first, position).but(tag=None), text, design).but(tag=Tag("TH"))
            for name, text in zip(names, (heads[0], figures[0]), strict=True)
        )
        if is_beside:  # it is read out as a table of two columns
            spare = (pitch - piece_width - _BESIDE - value_width) / 2
            cells = [self._names(top, bottom, start).but(tag=Tag("TR"))]
            for piece, value in zip(pieces, values, strict=True):
                pair = [piece.set(piece_width, position), value.set(value_width, position)]
                cell = Abreast([box.but(tag=Tag("TD")) for box in pair], _BESIDE, align=0.5)
                cells.append(Framed(cell, (0, spare, 0, spare)).but(tag=Tag("TR")))
            content: Box = Abreast(cells, 0, align=0.5)
        else:
            rows = (
                [name.but(width=start), *(each.set(pitch, position).but(tag=Tag(role)) for each in row)]
                for name, row, role in ((top, pieces, "TH"), (bottom, values, "TD"))
            )
            content = Column([Abreast(row, 0, align=0.5).but(tag=Tag("TR")) for row in rows], self._width)
        lines = [self._inset + start + pitch * place for place in range(0 if start else 1, len(pieces))]
        air = _RAIL + _LINE + (design.sized(3, 7) if is_beside else 4)
        return ScoreTrack(
            content.but(tag=Tag("Table"), give=0),
            (air, 0, air, self._inset),
            lambda width, height: self._ground(width, height, lines),
            slack=12,
        )

    def _names(self, top: Box, bottom: Box, width: float) -> Box:
        """A line parts them, unless the first ends in a comma, and so runs on into the second."""
        first = plain_text(self._table.rows[0][0])
        if first.endswith(",") or not (top.height and bottom.height):
            return Column([top, bottom], width)
        line = Drawn(Drawing(top.width, _LINE / 2, (rectangle((0, 0, top.width, _LINE / 2), 0, self._ink),)))
        return Column([top, line.but(before=1, after=1), bottom], width)

    def _ground(self, width: float, height: float, lines: list[float]) -> Iterator[Node]:
        """Like a running track: a rail along each side, and a line before each place."""
        paper, theme = self._design.paper, self._design.theme
        out = paper.side + paper.bleed if self._bleeds else 0
        weight = _LINE / 2 if theme.low_ink else _LINE
        if not theme.low_ink:
            yield rectangle((-out, 0, width + 2 * out, height), 0, theme.colors.accent)
        for y in (_RAIL, height - _RAIL - weight):
            yield rectangle((-out, y, width + 2 * out, weight), 0, self._ink)
        for x in lines:
            yield rectangle((x - weight / 2, _RAIL, weight, height - 2 * _RAIL), 0, self._ink)
        if out and theme.edge == "chequers" and not theme.low_ink:  # a finishing line
            length = height - 2 * (_RAIL + weight)
            flag = edge(length, theme, length / 4)
            yield Group(flag.nodes, (0, 1, -1, 0, width + flag.height + 2, _RAIL + weight))
