"""Lays cards out so that they overlap, in a fan or a line, and each can still be told."""

from collections.abc import Collection, Sequence
from itertools import accumulate, pairwise
from math import ceil, cos, degrees, sin

from rulebook.drawing.color import WHITE, mix
from rulebook.drawing.combining import column
from rulebook.drawing.geometry import Transform, combined, rotation, shift, transformed_area
from rulebook.drawing.lettering import centred_text
from rulebook.drawing.nodes import Drawing, Group
from rulebook.drawing.shapes import line, rectangle
from rulebook.pieces.cards.card import HEIGHT, Card
from rulebook.pieces.cards.suit_signs import suit_color, suit_sign
from rulebook.pieces.marks import DEPARTED, Mark, Marking
from rulebook.pieces.piece import Piece
from rulebook.source.theme import Theme
from rulebook.type.fonts import SMALLEST_TYPE
from rulebook.type.shaping import text_width

# To a card's width of 1.
_GAP, _LIFT, _EDGE_OF_A_BACK, _EDGE_OF_A_COPY, _CORNER_OF_ART = 0.1, 0.36, 0.13, 0.2, 0.56
_MOST_SIDE_BY_SIDE = 4

Laid = tuple[Card, Marking]


class CoveredCard(Piece):
    """A playing card of which only the index shows."""

    rank: str
    suit: str

    def draw(self, size: float, theme: Theme, /) -> Drawing:
        height, type_size = size * HEIGHT, _index_size(size)
        x, color = _index_width(self.rank, size, theme) / 2, suit_color(self.suit, theme)
        nodes = (
            rectangle((0, 0, size, height), size * Card.rounding, WHITE, mix(WHITE, theme.colors.ink, 0.55), 0.55),
            centred_text(x, height - type_size * 0.72, self.rank, theme.fonts.bold, type_size, color),
            suit_sign(self.suit, x, height - type_size * 1.66, type_size * 0.8, theme),
        )
        return Drawing(size, height, nodes)


def spread(
    cards: Sequence[Laid], width: float, theme: Theme, room: float, lifted: Collection[int] = (), is_fan: bool = False
) -> Drawing:
    """In as few even rows as the room allows. `lifted` has the places of the cards that stand out."""
    for count in range(1, len(cards) + 1):
        ends = [ceil(len(cards) * place / count) for place in range(count + 1)]
        rows = [
            _one_row(cards[start:end], width, theme, room, {place - start for place in lifted}, is_fan)
            for start, end in pairwise(ends)
        ]
        if all(row.width <= room for row in rows) or count == len(cards):
            return column(rows, 4)
    return Drawing(0, 0)


def _one_row(
    cards: Sequence[Laid], width: float, theme: Theme, room: float, lifted: Collection[int], is_fan: bool
) -> Drawing:
    is_crowded = len(cards) > _MOST_SIDE_BY_SIDE or len(cards) * width * (1 + _GAP) > room
    steps = [_step(one, other, width, theme, is_crowded, is_fan) for one, other in pairwise(cards)]
    is_curved = is_fan and all(step < width for step in steps[:1] + steps[-1:])
    span = sum(steps)
    radius = width * 1.9 + span * 0.6 if all(card.face_down for card, _ in cards) else width * 4 + span * 2.6
    placed = []
    for place, (x, (card, marking)) in enumerate(zip(accumulate([0, *steps]), cards, strict=True)):
        is_covered = place < len(steps) and steps[place] < width * 0.7
        piece = CoveredCard(card.rank, card.suit) if is_covered and card.suit and card.rank else card
        drawing = _marked(piece, marking, width, theme, place)
        # The steps are measured where the indices are, so that the cards close up at their feet.
        angle = (x - span / 2) / (radius + drawing.height * 0.6) if is_curved else 0
        foot = rotation(-degrees(angle), radius * sin(angle), radius * cos(angle)) if is_curved else shift(x, 0)
        placed.append((drawing, combined(shift(-width / 2, width * _LIFT if place in lifted else 0), foot)))
    return gathered(placed)


def gathered(placed: Sequence[tuple[Drawing, Transform]]) -> Drawing:
    """One drawing, just large enough for all of them."""
    areas = [transformed_area((0, 0, drawing.width, drawing.height), transform) for drawing, transform in placed]
    left, bottom = min(x for x, _, _, _ in areas), min(y for _, y, _, _ in areas)
    right, top = max(x + width for x, _, width, _ in areas), max(y + height for _, y, _, height in areas)
    groups = tuple(Group(drawing.nodes, combined(transform, shift(-left, -bottom))) for drawing, transform in placed)
    return Drawing(right - left, top - bottom, groups)


def _step(one: Laid, other: Laid, width: float, theme: Theme, is_crowded: bool, is_fan: bool) -> float:
    """From a card's left edge to that of the next."""
    (card, marking), (following, its_marking) = one, other
    if DEPARTED in marking or DEPARTED in its_marking:
        return width * (1 + _GAP * 1.4)
    if Mark.ILLEGAL in marking:  # its cross must show
        return width * 0.92
    if card.face_down and following.face_down and (is_fan or is_crowded):
        return width * _EDGE_OF_A_BACK
    if card.suit and card.rank and (is_fan or is_crowded):
        return _index_width(card.rank, width, theme) + (width * 0.08 if its_marking.mark else 0)
    if card == following and not marking.mark and (is_crowded or not is_fan):
        return width * (_CORNER_OF_ART if card.is_round else _EDGE_OF_A_COPY * 1.3)
    if is_crowded and card.art and not card.is_round:
        return width * _CORNER_OF_ART
    return width * (1 + _GAP * (1.8 if marking.mark or its_marking.mark else 1))


def _marked(piece: Piece, marking: Marking, width: float, theme: Theme, turn: int) -> Drawing:
    drawing = piece.draw_marked(width, theme, marking, turn)
    if Mark.ILLEGAL not in marking:
        return drawing
    x, y, reach = width / 2, drawing.height * 0.44, width * 0.24
    strokes = (
        line([(x - reach, y - up), (x + reach, y + up)], color, width * weight)
        for color, weight in ((WHITE, 0.15), (theme.colors.warning, 0.085))
        for up in (reach, -reach)
    )
    is_lettered = isinstance(piece, Card) and not (piece.suit or piece.art)  # a cross would hide what it is
    return drawing if is_lettered else Drawing(width, drawing.height, (*drawing.nodes, *strokes))


def _index_size(width: float) -> float:
    return max(width * 0.25, SMALLEST_TYPE)


def _index_width(rank: str, width: float, theme: Theme) -> float:
    size = _index_size(width)
    return max(text_width(rank, theme.fonts.bold, size), size * 0.8) + size * 0.3
