"""Finds how large each picture is printed and how much of it shows, and so which pixels it needs."""

from collections.abc import Iterable, Iterator
from math import ceil, floor, hypot, sqrt

from rulebook.core.records import Record
from rulebook.drawing.artwork import Artwork, SvgSource
from rulebook.drawing.geometry import IDENTITY, Area, Transform, combined, transformed_area
from rulebook.drawing.nodes import Drawing, Glyphs, Group, Node, Path
from rulebook.drawing.raster import WHOLE, Part, Size

_LEAST_DPI, _MOST_DPI = 300, 1200
_FEWEST_PIXELS = 500_000  # so that a small picture has finer pixels
_MOST_RENDERED = 36_000_000
_WORTH_REDUCING = 1.5  # times the resolution that is needed
_ALWAYS_REDUCED = 10_000_000


class ArtExtent(Record):
    scale: float  # the largest, against its natural size
    shown: Part


def art_extents(sides: Iterable[Drawing]) -> dict[Artwork, ArtExtent]:
    extents: dict[Artwork, ArtExtent] = {}
    for side in sides:
        for artwork, found in _placings(side.nodes, IDENTITY, (0, 0, side.width, side.height)):
            known = extents.get(artwork, found)
            (left, top), (right, bottom) = (
                map(min, known.shown[:2], found.shown[:2]),
                map(max, known.shown[2:], found.shown[2:]),
            )
            extents[artwork] = ArtExtent(max(known.scale, found.scale), (left, top, right, bottom))
    return extents


def pixels_needed(artwork: Artwork, extent: ArtExtent) -> tuple[Size, Part]:
    """How many, and of which part."""
    inches = (artwork.width * extent.scale / 72, artwork.height * extent.scale / 72)
    area = max(inches[0] * inches[1], 1e-9)
    dpi = min(max(sqrt(_FEWEST_PIXELS / area), _LEAST_DPI), _MOST_DPI)
    if isinstance(artwork.content, SvgSource):
        dpi = min(dpi, sqrt(_MOST_RENDERED / area))
        width, height = (max(ceil(side * dpi), 1) for side in inches)
        return (width, height), WHOLE
    width, height = artwork.content.size
    share = min(inches[0] * dpi / width, 1)
    if share * _WORTH_REDUCING > 1 and width * height < _ALWAYS_REDUCED:
        return (width, height), WHOLE
    left, top, right, bottom = extent.shown
    left, top, right, bottom = floor(left * width), floor(top * height), ceil(right * width), ceil(bottom * height)
    size = max(ceil((right - left) * share), 1), max(ceil((bottom - top) * share), 1)
    return size, (left / width, top / height, right / width, bottom / height)


def _placings(nodes: Iterable[Node], transform: Transform, window: Area) -> Iterator[tuple[Artwork, ArtExtent]]:
    for node in nodes:
        if isinstance(node, Group):
            inner = combined(node.transform, transform)
            yield from _placings(node.children, inner, _clipped(window, node, inner) if node.clip else window)
        elif not isinstance(node, (Path, Glyphs)):
            scale = max(hypot(*transform[:2]), hypot(*transform[2:4]))
            yield node.artwork, ArtExtent(scale, _shown(node.artwork, transform, window))


def _clipped(window: Area, group: Group, transform: Transform) -> Area:
    values = [value for _, values in group.clip.segments for value in values] if group.clip else []
    xs, ys = values[::2] or [0], values[1::2] or [0]
    return _overlap(window, transformed_area((min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)), transform))


def _shown(artwork: Artwork, transform: Transform, window: Area) -> Part:
    """All of it, unless it stands upright and is partly hidden."""
    whole = x, y, width, height = transformed_area((0, 0, artwork.width, artwork.height), transform)
    left, bottom, across, up = _overlap(window, whole)
    if transform[1:3] != (0, 0) or min(transform[0], transform[3], across, up) <= 0:
        return WHOLE
    left, bottom = (left - x) / width, (bottom - y) / height
    return max(left, 0), max(1 - bottom - up / height, 0), min(left + across / width, 1), min(1 - bottom, 1)


def _overlap(first: Area, second: Area) -> Area:
    left, bottom = max(first[0], second[0]), max(first[1], second[1])
    right, top = min(first[0] + first[2], second[0] + second[2]), min(first[1] + first[3], second[1] + second[3])
    return left, bottom, right - left, top - bottom
