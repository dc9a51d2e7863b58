"""What is drawn around any piece: a highlight, or the outline of a place that it has left."""

from rulebook.drawing.color import mix
from rulebook.drawing.geometry import Area
from rulebook.drawing.nodes import Drawing, Group, Path
from rulebook.drawing.shapes import box_outline, rectangle
from rulebook.source.theme import Theme


def highlight(areas: list[Area], spread: float, theme: Theme, radius: float = 0) -> Group:
    """A band to go behind the areas. Its dark edge keeps it visible without colour."""
    edge = mix(theme.colors.highlight, theme.colors.ink, 0.4)
    bands = (
        rectangle((x - grow, y - grow, width + 2 * grow, height + 2 * grow), radius + grow * 1.7, color)
        for grow, color in ((spread + 0.7, edge), (spread, theme.colors.highlight))
        for x, y, width, height in areas
    )
    return Group(tuple(bands))


def highlighted(piece: Drawing, theme: Theme, radius: float = 0) -> Drawing:
    band = highlight([(0, 0, piece.width, piece.height)], 2.2, theme, radius)
    return Drawing(piece.width, piece.height, (band, *piece.nodes))


def empty_place(area: Area, radius: float, theme: Theme) -> Path:
    x, y, width, height = area
    return Path(box_outline(width, height, radius), x, y, stroke=theme.colors.quiet, weight=0.7, dashes=(2.4, 2))
