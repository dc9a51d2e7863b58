"""A drawing of known size, and ways to put several together."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import lru_cache

from rulebook.core.records import Record
from rulebook.drawing.color import WHITE, contrast
from rulebook.figures.canvas import Area, Canvas, rounded
from rulebook.figures.fonts import CAP_HEIGHT, draw_text, text_width
from rulebook.source.theme import Theme
from rulebook.type.fonts import FontName

LABEL_SIZE = 9.5


class Figure(Record):
    width: float
    height: float
    paint: Callable[[Canvas, float, float], None]  # from its bottom left corner


def blank(width: float = 0, height: float = 0) -> Figure:
    return Figure(width, height, lambda *_: None)


def label(text: str, color: str, font: FontName, size: float = LABEL_SIZE) -> Figure:
    def paint(canvas: Canvas, x: float, y: float) -> None:
        draw_text(canvas, x, y + size * (1 - CAP_HEIGHT) / 2, text, font, size, color)

    return Figure(text_width(text, font, size), size, paint)


def padded(figure: Figure, width: float = 0, height: float = 0) -> Figure:
    """At least this large, with the figure at the top left."""
    height = max(height, figure.height)
    return Figure(
        max(width, figure.width), height, lambda canvas, x, y: figure.paint(canvas, x, y + height - figure.height)
    )


def beside(figures: Sequence[Figure], gap: float, align: float = 0.5) -> Figure:
    """`align` runs from 0, level at the bottom, to 1, level at the top."""
    height = max((figure.height for figure in figures), default=0)

    def paint(canvas: Canvas, x: float, y: float) -> None:
        for figure in figures:
            figure.paint(canvas, x, y + (height - figure.height) * align)
            x += figure.width + gap

    return Figure(sum(figure.width for figure in figures) + gap * max(len(figures) - 1, 0), height, paint)


def above(figures: Sequence[Figure], gap: float, align: float = 0.5) -> Figure:
    """`align` runs from 0, flush left, to 1, flush right."""
    width = max((figure.width for figure in figures), default=0)

    def paint(canvas: Canvas, x: float, y: float) -> None:
        y += height
        for figure in figures:
            figure.paint(canvas, x + (width - figure.width) * align, y - figure.height)
            y -= figure.height + gap

    height = sum(figure.height for figure in figures) + gap * max(len(figures) - 1, 0)
    return Figure(width, height, paint)


def wrapped(figures: Sequence[Figure], gap: float, room: float, align: float = 0.5) -> Figure:
    """Side by side, on as many lines as the room makes necessary."""
    lines: list[list[Figure]] = [[]]
    used = 0.0
    for figure in figures:
        if lines[-1] and used + figure.width > room + 0.005:
            lines.append([])
            used = 0
        lines[-1].append(figure)
        used += figure.width + gap
    return above([beside(line, gap, align) for line in lines], gap, align=0)


@lru_cache(maxsize=1024)
def mix(color: str, other: str, share: float) -> str:
    """A solid tint. Transparency would need flattening for print."""
    channels = zip(bytes.fromhex(color[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(own + (added - own) * share) for own, added in channels).hex()


@lru_cache(maxsize=256)
def ink_on(color: str, theme: Theme) -> str:
    """The theme's ink or white, whichever reads better on a colour."""
    return max(theme.colors.ink, WHITE, key=lambda ink: contrast(ink, color))


def ground(canvas: Canvas, box: Area, radius: float, color: str, theme: Theme) -> None:
    """A solid background; or, to save ink, its outline."""
    if theme.low_ink:
        rounded(canvas, box, radius, None, mix(WHITE, theme.colors.ink, 0.45), 0.6)
    else:
        rounded(canvas, box, radius, color)
