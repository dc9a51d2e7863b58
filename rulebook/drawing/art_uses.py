"""Finds how large each picture is printed and how much of it shows, and so which pixels it needs."""

from collections.abc import Iterable, Iterator
from math import ceil, floor, hypot, sqrt

from rulebook.core.records import Record
from rulebook.drawing.artwork import Artwork, SvgSource
from rulebook.drawing.extents import Extent, InkRuler, around, moved, overlap
from rulebook.drawing.geometry import IDENTITY, Transform, combined
from rulebook.drawing.nodes import Drawing, Group, Image, Node
from rulebook.drawing.raster import WHOLE, Part, Size

_LEAST_DPI, _MOST_DPI = 300, 1200
_FEWEST_PIXELS = 500_000  # so that a small picture has finer pixels
_MOST_RENDERED = 36_000_000
_WORTH_REDUCING = 1.5  # times the resolution that is needed
_ALWAYS_REDUCED = 10_000_000


class ArtUse(Record):
    scale: float  # the largest, against its natural size
    shown: Part


def art_uses(sides: Iterable[Drawing]) -> dict[Artwork, ArtUse]:
    uses: dict[Artwork, ArtUse] = {}
    for side in sides:
        for artwork, found in _placings(side.nodes, IDENTITY, (0, 0, side.width, side.height)):
            known = uses.get(artwork, found)
            uses[artwork] = ArtUse(max(known.scale, found.scale), around(known.shown, found.shown))
    return uses


def pixels_needed(artwork: Artwork, use: ArtUse) -> tuple[Size, Part]:
    """How many, and of which part."""
    inches = (artwork.width * use.scale / 72, artwork.height * use.scale / 72)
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
    left, top, right, bottom = use.shown
    left, top, right, bottom = floor(left * width), floor(top * height), ceil(right * width), ceil(bottom * height)
    size = max(ceil((right - left) * share), 1), max(ceil((bottom - top) * share), 1)
    return size, (left / width, top / height, right / width, bottom / height)


def _placings(nodes: Iterable[Node], transform: Transform, window: Extent) -> Iterator[tuple[Artwork, ArtUse]]:
    for node in nodes:
        if isinstance(node, Group):
            inner = combined(node.transform, transform)
            clip = moved(InkRuler().of_outline(node.clip), inner) if node.clip else window
            yield from _placings(node.children, inner, overlap(window, clip))
        elif isinstance(node, Image):
            scale = max(hypot(*transform[:2]), hypot(*transform[2:4]))
            yield node.artwork, ArtUse(scale, _shown(node.artwork, transform, window))


def _shown(artwork: Artwork, transform: Transform, window: Extent) -> Part:
    """All of it, unless it stands upright and is partly hidden."""
    whole = x, y, end, peak = moved((0, 0, artwork.width, artwork.height), transform)
    left, bottom, right, top = overlap(window, whole)
    if transform[1:3] != (0, 0) or min(transform[0], transform[3], right - left, top - bottom) <= 0:
        return WHOLE
    return (left - x) / (end - x), (peak - top) / (peak - y), (right - x) / (end - x), (peak - bottom) / (peak - y)
