"""A theme's edge: the strip along a tinted band."""

from rulebook.drawing.nodes import Drawing
from rulebook.drawing.shapes import rectangle
from rulebook.source.theme import Theme


def edge(width: float, theme: Theme) -> Drawing:
    return Drawing(width, 2, (rectangle((0, 0, width, 2), 0, theme.colors.accent),))
