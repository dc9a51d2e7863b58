"""The lines that part one thing from the next."""

from rulebook.drawing.color import WHITE, mix
from rulebook.drawing.geometry import Point
from rulebook.drawing.nodes import Drawing, Outline, Path
from rulebook.layout.boxes import Box, Drawn
from rulebook.layout.decoration.edges import ripple
from rulebook.source.theme import Theme


def dotted_line(start: Point, end: Point, theme: Theme) -> Path:
    color = mix(theme.colors.quiet, WHITE, 0.4)
    return Path(Outline((("M", start), ("L", end))), 0, 0, None, color, 1.1, has_round_ends=True, dashes=(0.01, 3.6))


def partition(x: float, top: float, bottom: float, theme: Theme) -> Path:
    """Between columns."""
    return dotted_line((x, top), (x, bottom), theme)


def divider(width: float, theme: Theme) -> Box:
    if theme.edge == "ripple":
        return Drawn(ripple(width, theme))
    return Drawn(Drawing(width, 1, (dotted_line((0.55, 0.5), (width - 0.55, 0.5), theme),)))
