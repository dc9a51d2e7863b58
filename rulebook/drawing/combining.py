"""Ways to make one drawing of several."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil, hypot

from msgspec.structs import replace

from rulebook.drawing.geometry import scaling
from rulebook.drawing.nodes import Drawing, Glyphs, Group, Node
from rulebook.type.fonts import CAP_HEIGHT


def row(drawings: Sequence[Drawing], gap: float, align: float = 0.5) -> Drawing:
    """Left to right. `align` runs from 0, level at the bottom, to 1, level at the top."""
    height = max((drawing.height for drawing in drawings), default=0)
    placed, x = [], 0.0
    for drawing in drawings:
        placed.append(drawing.at(x, (height - drawing.height) * align))
        x += drawing.width + gap
    return Drawing(_extent([drawing.width for drawing in drawings], gap), height, tuple(placed))


def column(drawings: Sequence[Drawing], gap: float, align: float = 0.5) -> Drawing:
    """Top to bottom. `align` runs from 0, flush left, to 1, flush right."""
    width = max((drawing.width for drawing in drawings), default=0)
    top = height = _extent([drawing.height for drawing in drawings], gap)
    placed = []
    for drawing in drawings:
        placed.append(drawing.at((width - drawing.width) * align, top - drawing.height))
        top -= drawing.height + gap
    return Drawing(width, height, tuple(placed))


def wrapped(drawings: Sequence[Drawing], gap: float, room: float, align: float = 0.5) -> Drawing:
    """A row, broken into as many lines as the room makes necessary."""
    lines: list[list[Drawing]] = [[]]
    used = 0.0
    for drawing in drawings:
        if lines[-1] and used + drawing.width > room + 0.005:
            lines.append([])
            used = 0
        lines[-1].append(drawing)
        used += drawing.width + gap
    return column([row(line, gap, align) for line in lines], gap, align=0)


def evenly_wrapped(drawings: Sequence[Drawing], gap: float, room: float) -> Drawing:
    """For pieces of one size: in centred lines that differ by one piece at most."""
    pitch = max((drawing.width for drawing in drawings), default=0) + gap
    if _extent([drawing.width for drawing in drawings], gap) <= room + 0.005:
        return row(drawings, gap)
    count = ceil(len(drawings) / max((room + gap) // pitch, 1))
    ends = [ceil(len(drawings) * line / count) for line in range(count + 1)]
    return column([row(drawings[start:end], gap) for start, end in pairwise(ends)], gap)


def overlay(*drawings: Drawing) -> Drawing:
    """Centred on one another, with the last on top."""
    width, height = max(drawing.width for drawing in drawings), max(drawing.height for drawing in drawings)
    placed = (drawing.at((width - drawing.width) / 2, (height - drawing.height) / 2) for drawing in drawings)
    return Drawing(width, height, tuple(placed))


def pad(drawing: Drawing, top: float = 0, right: float = 0, bottom: float = 0, left: float = 0) -> Drawing:
    return Drawing(left + drawing.width + right, bottom + drawing.height + top, (drawing.at(left, bottom),))


def fit(drawing: Drawing, width: float, height: float) -> Drawing:
    """As large as fits, in its own proportions."""
    scale = min(width / drawing.width, height / drawing.height)
    return Drawing(drawing.width * scale, drawing.height * scale, (Group(drawing.nodes, scaling(scale)),))


def shrunk(drawing: Drawing, scale: float, smallest_type: float) -> Drawing:
    """Its text shrinks no further than a size, and keeps its middle."""
    nodes = tuple(_legible(node, smallest_type / scale) for node in drawing.nodes)
    return Drawing(drawing.width * scale, drawing.height * scale, (Group(nodes, scaling(scale)),))


def _legible(node: Node, size: float) -> Node:
    if isinstance(node, Group):
        own_scale = hypot(*node.transform[:2]) or 1
        return replace(node, children=tuple(_legible(child, size / own_scale) for child in node.children))
    if not isinstance(node, Glyphs) or node.size >= size:
        return node
    growth, ems = size - node.size, sum(glyph.advance for glyph in node.glyphs) / 1000
    return replace(node, size=size, x=node.x - growth * ems / 2, y=node.y - growth * CAP_HEIGHT / 2)


def _extent(sizes: list[float], gap: float) -> float:
    return sum(sizes) + gap * max(len(sizes) - 1, 0)
