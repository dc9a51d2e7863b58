"""Lays cards out so that they overlap, in a fan or a line, and each can still be told."""

from collections.abc import Collection, Iterable, Sequence
from itertools import accumulate, pairwise
from math import ceil, cos, degrees, sin
from typing import ClassVar

from msgspec.structs import replace

from rulebook.drawing.color import WHITE
from rulebook.drawing.combining import column
from rulebook.drawing.geometry import IDENTITY, Transform, combined, rotation, shift, transformed, transformed_area
from rulebook.drawing.nodes import Drawing, Glyphs, Group, Node
from rulebook.drawing.shapes import line
from rulebook.pieces.cards.card import Card
from rulebook.pieces.marks import DEPARTED, Mark, Marking
from rulebook.pieces.piece import Piece
from rulebook.source.theme import Theme

# To a card's width of 1.
_GAP, _LIFT, _EDGE_OF_A_BACK, _CORNER_OF_ART = 0.1, 0.36, 0.13, 0.5
_MOST_SIDE_BY_SIDE = 4

Laid = tuple[Card, Marking]


class CoveredCard(Piece):
    """One of which only the index shows."""

    card: Card
    showing: float  # of its width

    rounding: ClassVar[float] = Card.rounding

    def draw(self, size: float, theme: Theme, /) -> Drawing:
        drawing = self.card.draw_covered(size, theme)
        return replace(drawing, nodes=_without_words_past(self.showing, drawing.nodes, IDENTITY))


def _without_words_past(edge: float, nodes: Iterable[Node], outer: Transform) -> tuple[Node, ...]:
    """Words that are covered would still be found, copied and read aloud."""
    return tuple(
        replace(node, children=_without_words_past(edge, node.children, combined(node.transform, outer)))
        if isinstance(node, Group)
        else node
        for node in nodes
        if not (isinstance(node, Glyphs) and transformed((node.x, node.y), outer)[0] > edge)
    )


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
    may_overlap = is_fan or all(card.suit or card.face_down for card, _ in cards)
    is_crowded = (may_overlap and len(cards) > _MOST_SIDE_BY_SIDE) or len(cards) * width * (1 + _GAP * 1.8) > room
    is_crowded |= is_fan and all(card.face_down for card, _ in cards)
    steps = [_step(one, other, width, theme, is_crowded, is_fan) for one, other in pairwise(cards)]
    is_curved = is_fan and all(step < width for step in steps[:1] + steps[-1:])
    span = sum(steps)
    radius = width * 1.9 + span * 0.6 if all(card.face_down for card, _ in cards) else width * 4 + span * 2.6
    placed = []
    for place, (x, (card, marking)) in enumerate(zip(accumulate([0, *steps]), cards, strict=True)):
        is_covered = place < len(steps) and steps[place] < width * 0.7
        piece = CoveredCard(card, steps[place]) if is_covered and type(card) is Card and not card.face_down else card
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
    if card.face_down and following.face_down and is_crowded:
        return width * _EDGE_OF_A_BACK
    if card.suit and card.rank and (is_fan or is_crowded):
        return card.index_width(width, theme) * (1 if len(card.rank) > 1 else 0.92) + (
            width * 0.15 if its_marking.mark else 0  # for its ring or glow
        )
    if card == following and not (marking.mark or card.face_down) and (is_crowded or not is_fan):
        return card.index_width(width, theme) if type(card) is Card else width * _CORNER_OF_ART
    if is_crowded and type(card) is Card:
        return max(card.index_width(width, theme), width * _CORNER_OF_ART if card.art else 0)
    return width * (1 + _GAP * (2.2 if marking.mark or its_marking.mark else 1))


def _marked(piece: Piece, marking: Marking, width: float, theme: Theme, turn: int) -> Drawing:
    drawing = piece.draw_marked(width, theme, marking, turn)
    if Mark.ILLEGAL not in marking:
        return drawing
    x, y, reach = width / 2, drawing.height * 0.44, width * 0.27
    strokes = (
        line([(x - reach, y - up), (x + reach, y + up)], color, width * weight)
        for color, weight in ((WHITE, 0.19), (theme.colors.warning, 0.085))
        for up in (reach, -reach)
    )
    is_lettered = isinstance(piece, Card) and not (
        piece.suit or piece.art or piece.front
    )  # a cross would hide what it is
    return drawing if is_lettered else Drawing(width, drawing.height, (*drawing.nodes, *strokes))
