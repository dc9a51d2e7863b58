"""How far a drawing's ink reaches."""

from collections.abc import Iterable
from functools import cache
from math import inf

from rulebook.drawing.geometry import Transform, transformed_area
from rulebook.drawing.nodes import Glyphs, Group, Node, Outline, Path
from rulebook.type.fonts import FontName
from rulebook.type.typeface import Glyph, typeface

Extent = tuple[float, float, float, float]  # left, bottom, right and top
NOWHERE: Extent = (inf, inf, -inf, -inf)
EVERYWHERE: Extent = (-inf, -inf, inf, inf)


class InkRuler:
    """Measures the drawings of one file, which share their outlines and fonts."""

    def __init__(self) -> None:
        self.of_outline = cache(_outline_extent)
        self._glyph, self._run = cache(_glyph_extent), cache(self._run_extent)

    def of_nodes(self, nodes: Iterable[Node]) -> Extent:
        left, bottom, right, top = NOWHERE
        for node in nodes:
            if isinstance(node, Path):
                a, b, c, d = self.of_outline(node.outline)
                x, y, rim = node.x, node.y, node.weight / 2 if node.stroke else 0
                a, b, c, d = a + x - rim, b + y - rim, c + x + rim, d + y + rim
            elif isinstance(node, Group):
                inner = self.of_nodes(node.children)
                a, b, c, d = moved(overlap(inner, self.of_outline(node.clip)) if node.clip else inner, node.transform)
            elif isinstance(node, Glyphs):
                a, b, c, d = self._of_glyphs(node) if node.color else NOWHERE
            else:
                a, b, c, d = 0, 0, node.artwork.width, node.artwork.height
            # Four calls of `min` and `max` would take most of the time.
            left, bottom = a if a < left else left, b if b < bottom else bottom
            right, top = c if c > right else right, d if d > top else top
        return left, bottom, right, top

    def _of_glyphs(self, node: Glyphs) -> Extent:
        left, bottom, right, top = self._run(node.font, node.glyphs)
        unit = node.size / 1000
        return node.x + left * unit, node.y + bottom * unit, node.x + right * unit, node.y + top * unit

    def _run_extent(self, font: FontName, glyphs: tuple[Glyph, ...]) -> Extent:
        if not glyphs:
            return NOWHERE
        lefts, bottoms, rights, tops = zip(*[self._glyph(font, glyph) for glyph in glyphs], strict=True)
        return lefts[0], min(bottoms), sum([glyph.advance for glyph in glyphs[:-1]]) + rights[-1], max(tops)


def moved(extent: Extent, transform: Transform) -> Extent:
    left, bottom, right, top = extent
    if left > right:
        return NOWHERE
    a, b, c, d, x, y = transform
    if a > 0 and d > 0 and not (b or c):  # nearly always
        return left * a + x, bottom * d + y, right * a + x, top * d + y
    x, y, width, height = transformed_area((left, bottom, right - left, top - bottom), transform)
    return x, y, x + width, y + height


def overlap(first: Extent, second: Extent) -> Extent:
    left, bottom = max(first[0], second[0]), max(first[1], second[1])
    right, top = min(first[2], second[2]), min(first[3], second[3])
    return (left, bottom, right, top) if left <= right and bottom <= top else NOWHERE


def around(first: Extent, second: Extent) -> Extent:
    return min(first[0], second[0]), min(first[1], second[1]), max(first[2], second[2]), max(first[3], second[3])


def _outline_extent(outline: Outline) -> Extent:
    """A curve never leaves its control points."""
    numbers = [number for _, points in outline.segments for number in points]
    xs, ys = numbers[::2], numbers[1::2]
    return (min(xs), min(ys), max(xs), max(ys)) if numbers else NOWHERE


def _glyph_extent(font: FontName, glyph: Glyph) -> Extent:
    left, bottom, right, top = typeface(font).bounds(glyph.id)
    return min(left, 0), bottom + glyph.y_offset, max(right, glyph.advance), top + glyph.y_offset
