"""Sheets to cut up: cards or player aids, with marks to cut by."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import product, repeat

from msgspec.structs import replace

from rulebook.core.problems import GameError
from rulebook.document.assembly import Documents
from rulebook.document.blocks import Document
from rulebook.drawing.color import BLACK, WHITE
from rulebook.drawing.geometry import Point, rotation
from rulebook.drawing.meaning import Reading
from rulebook.drawing.nodes import Drawing, Group, Node
from rulebook.drawing.shapes import line, rectangle
from rulebook.layout.boxes import Abreast, Box, Column, Drawn, Framed
from rulebook.layout.editions import Paper
from rulebook.layout.page_design import PageDesign, PageInBook, TypeStyle
from rulebook.layout.pages.fitting import Page, flowed_blocks
from rulebook.layout.text.display import fitted_text
from rulebook.layout.text.setting import set_text

Size = tuple[float, float]
_AID = (252, 360)  # 3.5 by 5 inches
_AID_MARGIN, _AID_TYPES = 13, (0.8, 0.85, 0.9, 0.95, 1.0)
_UNPRINTABLE = 18  # at each edge of the paper, on a home printer
_MARK_WEIGHT, _CROSS, _LONGEST_TICK = 0.4, 4.5, 18


class _SheetToCut(Box):
    """Pieces edge to edge in the middle of the paper, so that a back lands behind its front."""

    def __init__(self, pieces: Sequence[Box], size: Size, paper: Paper, mirrored: bool, is_turned: bool) -> None:
        """`size` is that of a piece as it lies."""
        super().__init__(paper.width, paper.height)
        self.pieces, self.size, self.mirrored, self.is_turned = pieces, size, mirrored, is_turned
        self.across, self.down = _fit(size, paper)

    def nodes(self, x: float, top: float, page: PageInBook) -> Iterator[Node]:
        """It fills the paper, so it has only one place."""
        width, height = self.size
        left, top = (self.width - self.across * width) / 2, (self.height + self.down * height) / 2
        corners: dict[Point, None] = {}
        for place, piece in enumerate(self.pieces):
            row, column = divmod(place, self.across)
            column = self.across - 1 - column if self.mirrored else column
            x, end, y, foot = (
                left + column * width,
                left + (column + 1) * width,
                top - row * height,
                top - (row + 1) * height,
            )
            corners |= dict.fromkeys(product((x, end), (y, foot)))
            if not self.is_turned:
                yield piece.draw(x, y, page)
            else:  # a back turns the other way, so that its top is behind its front's
                yield Group(
                    (piece.draw(0, 0, page),), rotation(-90, end, y) if self.mirrored else rotation(90, x, foot)
                )
        if not self.mirrored:
            yield Group(tuple(self._cut_marks(list(corners))), meaning=Reading.DECORATION)

    def _cut_marks(self, corners: list[Point]) -> Iterator[Node]:
        """A cross at every corner, whose arms are longer where they lead away from the pieces."""
        (left, bottom), (right, top) = (map(pick, zip(*corners, strict=True)) for pick in (min, max))
        arms = []
        for x, y in corners:
            reach = [
                _LONGEST_TICK if is_outer else _CROSS for is_outer in (x == left, x == right, y == bottom, y == top)
            ]
            arms += [((x - reach[0], y), (x + reach[1], y)), ((x, y - reach[2]), (x, y + reach[3]))]
        for color, weight in ((WHITE, _MARK_WEIGHT * 3), (BLACK, _MARK_WEIGHT)):  # white, to show on a dark border
            yield from (line([self._printable(end, weight) for end in arm], color, weight) for arm in arms)

    def _printable(self, point: Point, weight: float) -> Point:
        (x, y), least = point, _UNPRINTABLE + weight / 2
        return min(max(x, least), self.width - least), min(max(y, least), self.height - least)


def _fit(size: Size, paper: Paper) -> tuple[int, int]:
    width, height = size
    return int((paper.width - 2 * _UNPRINTABLE) // width), int((paper.height - 2 * _UNPRINTABLE) // height)


def sheets_to_cut(
    pieces: Sequence[Box], size: Size, paper: Paper, are_backs: bool = False, sideways: bool = False
) -> list[Page]:
    """The pieces lie the other way if only that fits."""
    is_turned = all(_fit((size[1], size[0]), paper)) if sideways else not all(_fit(size, paper))
    size = (size[1], size[0]) if is_turned else size
    across, down = _fit(size, paper)
    batches = (pieces[start : start + across * down] for start in range(0, len(pieces), across * down))
    sheets = (_SheetToCut(batch, size, paper, are_backs, is_turned) for batch in batches)
    return [Page(sheet, has_margins=False, has_footer=False) for sheet in sheets]


def aid_pages(documents: Documents, design: PageDesign) -> list[Page]:
    """A set for each player, and more to fill the last sheet."""
    sheet, (width, height) = documents.quick_reference, _AID
    inner = width - 2 * _AID_MARGIN
    head_room = _aid_head(documents, sheet, 1, 1, design).height

    def parts_at(scale: float) -> list[Box]:
        rooms, sized = repeat(height - head_room - 2 * _AID_MARGIN), replace(design, type_scale=scale)
        return flowed_blocks(documents.extras.aid, inner, sized, rooms, "A player aid", sheet.position, insist=True)

    parts = parts_at(_AID_TYPES[0])
    for scale in _AID_TYPES[1:]:  # the largest type that takes no more cards
        with suppress(GameError):
            parts = larger if len(larger := parts_at(scale)) <= len(parts) else parts

    def outline(*_: float) -> Iterator[Node]:
        yield rectangle((5, 5, width - 10, height - 10), design.theme.corner, None, design.colors.primary, 0.8)

    cards: list[Box] = []
    for number, part in enumerate(parts, 1):
        content = Column([_aid_head(documents, sheet, number, len(parts), design), part], inner)
        cards.append(
            Framed(content, (_AID_MARGIN, _AID_MARGIN, height - _AID_MARGIN - content.height, _AID_MARGIN), outline)
        )
    across, down = _fit(_AID, design.paper)
    room = -(-len(cards) * documents.extras.players // (across * down)) * across * down
    return sheets_to_cut(cards * (room // len(cards)), _AID, design.paper)


def _aid_head(documents: Documents, sheet: Document, number: int, count: int, design: PageDesign) -> Box:
    inner, position, colors = _AID[0] - 2 * _AID_MARGIN, sheet.title_position, design.colors
    title = fitted_text(documents.cover.title, design.display(15, colors.primary), 15, design, inner - 50, position)
    numbering = documents.words("aid_number", number=number, count=count) if count > 1 else ()
    count_text = set_text(numbering, TypeStyle(8.5, 12, colors.quiet, bold=True, align=1), design, 50, position)
    rule = Drawing(inner, 1.2, (rectangle((0, 0, inner, 1.2), 0, colors.highlight),))
    return Column([Abreast([title, count_text], 0, align=0.5), Framed(Drawn(rule), (3, 0, 6, 0))], inner)
