"""A cell of a grid that has no piece."""

from rulebook.drawing.nodes import Drawing
from rulebook.pieces.cards.card import Card
from rulebook.pieces.mark_drawings import empty_place
from rulebook.source.theme import Theme


class EmptyCell(Card):
    tallness: float = 1  # to a width of 1, like the pieces round it

    def draw(self, width: float, theme: Theme, /, named: bool = True) -> Drawing:
        height = width * self.tallness
        return Drawing(width, height, (empty_place((0, 0, width, height), width * self.rounding, theme),))
