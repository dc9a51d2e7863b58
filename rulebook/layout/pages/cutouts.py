"""Sheets to cut up: the deck with its backs, and player aids."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import repeat

from msgspec.structs import replace

from rulebook.core.problems import GameError
from rulebook.document.assembly import Documents
from rulebook.document.blocks import Document
from rulebook.drawing.color import BLACK
from rulebook.drawing.nodes import Drawing, Node
from rulebook.drawing.shapes import clipped, line, rectangle
from rulebook.layout.boxes import Abreast, Box, Column, Drawn, Framed
from rulebook.layout.cover.scenery import designed_ground
from rulebook.layout.cover.title_lettering import bright, title_box
from rulebook.layout.decoration.edges import edge
from rulebook.layout.editions import Paper
from rulebook.layout.page_design import PageDesign, PageInBook, TypeStyle
from rulebook.layout.pages.fitting import Page, flowed_blocks
from rulebook.layout.text.display import fitted_text
from rulebook.layout.text.setting import set_text
from rulebook.pieces.cards.card import Card
from rulebook.source.cover import Lettering

_POKER, _AID = (180, 252), (252, 360)  # 2.5 by 3.5 inches, and 3.5 by 5
_MOST_CARDS = 1000
_AID_MARGIN, _AID_TYPES = 13, (0.8, 0.85, 0.9, 0.95, 1.0)


class _SheetToCut(Box):
    """Pieces edge to edge in the middle of the paper, so that a back lands behind its front."""

    def __init__(self, pieces: Sequence[Box], size: tuple[int, int], paper: Paper, mirrored: bool = False) -> None:
        super().__init__(paper.width, paper.height)
        self.pieces, self.size, self.mirrored = pieces, size, mirrored
        self.across, self.down = _fit(size, paper)

    def nodes(self, x: float, top: float, page: PageInBook) -> Iterator[Node]:
        """It fills the paper, so it has only one place."""
        width, height = self.size
        left, top = (self.width - self.across * width) / 2, (self.height - self.down * height) / 2
        for place, piece in enumerate(self.pieces):
            row, column = divmod(place, self.across)
            x = left + (self.across - 1 - column if self.mirrored else column) * width
            yield piece.draw(x, self.height - top - row * height, page)
        if self.mirrored:
            return
        for x in (left + column * width for column in range(self.across + 1)):
            for ends in ((0, top - 2), (self.height - top + 2, self.height)):
                yield line([(x, end) for end in ends], BLACK, 0.4)
        for y in (top + row * height for row in range(self.down + 1)):
            for ends in ((0, left - 2), (self.width - left + 2, self.width)):
                yield line([(end, y) for end in ends], BLACK, 0.4)


def _fit(size: tuple[int, int], paper: Paper) -> tuple[int, int]:
    return int((paper.width - 36) // size[0]), int((paper.height - 36) // size[1])


def _batches(pieces: list[Box], size: tuple[int, int], paper: Paper) -> list[list[Box]]:
    across, down = _fit(size, paper)
    return [pieces[start : start + across * down] for start in range(0, len(pieces), across * down)]


def card_pages(documents: Documents, design: PageDesign) -> list[Page]:
    """Each sheet of fronts is followed by its backs, for printing on both sides and turning on the long edge."""
    deck, position = documents.extras.deck, documents.cover.position
    if (count := sum(copies for _, copies in deck)) > _MOST_CARDS:
        raise GameError(
            f"The deck has {count:,} cards; the limit for printing is {_MOST_CARDS:,}.", position, "print fewer"
        )
    fronts = [front for card, copies in deck for front in [_front(card, design)] * copies]
    back = _back(documents, design)
    return [
        Page(sheet, has_margins=False, has_footer=False)
        for batch in _batches(fronts, _POKER, design.paper)
        for sheet in (
            _SheetToCut(batch, _POKER, design.paper),
            _SheetToCut([back] * len(batch), _POKER, design.paper, mirrored=True),
        )
    ]


def _front(card: Card, design: PageDesign) -> Box:
    return Drawn(card.draw_to_cut_out(*_POKER, design.theme))


def _back(documents: Documents, design: PageDesign) -> Box:
    """Its white border hides the small shift between the two sides that every home printer has."""
    cover, (width, height), border = documents.cover, _POKER, 10
    inner = width - 4 * border
    theme = design.theme
    title = title_box(replace(cover, lettering=Lettering()), design, (inner, 90), 36, align=0.5)
    style = design.display(14, bright(theme), 0.5)
    subtitle = fitted_text(cover.subtitle, style, 11, design, inner, cover.position)
    words = Column([title.but(after=6), subtitle], inner)

    def backdrop(*_: float) -> Iterator[Node]:
        area = (border, border, width - 2 * border, height - 2 * border)
        yield clipped(designed_ground(theme, area[2:], (area[2] / 2, area[3] / 2), inner * 0.52), area, 10)
        for y in (border + 14, height - border - 20):
            yield edge(area[2], theme, 6).at(border, y)
        if design.theme.low_ink:
            yield rectangle(area, 10, None, design.colors.ink)

    return Framed(words, ((height - words.height) / 2, 2 * border) * 2, backdrop)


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
    batches = _batches(cards * (room // len(cards)), _AID, design.paper)
    return [Page(_SheetToCut(batch, _AID, design.paper), has_margins=False, has_footer=False) for batch in batches]


def _aid_head(documents: Documents, sheet: Document, number: int, count: int, design: PageDesign) -> Box:
    inner, position, colors = _AID[0] - 2 * _AID_MARGIN, sheet.title_position, design.colors
    title = fitted_text(documents.cover.title, design.display(15, colors.primary), 15, design, inner - 50, position)
    numbering = documents.words("aid_number", number=number, count=count) if count > 1 else ()
    count_text = set_text(numbering, TypeStyle(8.5, 12, colors.quiet, bold=True, align=1), design, 50, position)
    rule = Drawing(inner, 1.2, (rectangle((0, 0, inner, 1.2), 0, colors.highlight),))
    return Column([Abreast([title, count_text], 0, align=0.5), Framed(Drawn(rule), (3, 0, 6, 0))], inner)
