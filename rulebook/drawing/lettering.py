"""Text in a drawing."""

from collections.abc import Iterator
from itertools import cycle

from rulebook.drawing.geometry import Area
from rulebook.drawing.nodes import Drawing, Glyphs, Group, Node, Outline
from rulebook.type.fonts import CAP_HEIGHT, FontName
from rulebook.type.shaping import text_width, tracked
from rulebook.type.typeface import Typeface, typeface

LABEL_SIZE = 9.5


def text_at(x: float, y: float, text: str, font: FontName, size: float, color: str | None, tracking: float = 0) -> Node:
    """From a point on the baseline. `tracking` is added between letters, in ems."""
    nodes: list[Glyphs] = []
    for used, glyphs in tracked(text, font, tracking):
        if nodes:
            x += sum(glyph.advance for glyph in nodes[-1].glyphs) * size / 1000
        nodes.append(Glyphs(glyphs, used, size, x, y, color))
    return nodes[0] if len(nodes) == 1 else Group(tuple(nodes))


def centred_text(x: float, y: float, text: str, font: FontName, size: float, color: str) -> Node:
    """With the middle of its capitals on the point."""
    return text_at(x - text_width(text, font, size) / 2, y - size * CAP_HEIGHT / 2, text, font, size, color)


def label(text: str, color: str, font: FontName, size: float = LABEL_SIZE) -> Drawing:
    return Drawing(
        text_width(text, font, size), size, (text_at(0, size * (1 - CAP_HEIGHT) / 2, text, font, size, color),)
    )


def text_outline(text: str, font: FontName, size: float, tracking: float = 0) -> Outline:
    """The shape of `text_at(0, 0, …)`, for an edge or a shadow behind it. It is not text, so it is not read twice."""
    return Outline(
        tuple(
            (verb, tuple([(number + start) * size / 1000 for number, start in zip(numbers, cycle((x, y)))]))
            for face, glyph_id, x, y in _placed(text, font, tracking)
            for verb, numbers in face.outline(glyph_id)
        )
    )


def ink_area(text: str, font: FontName, size: float, tracking: float = 0) -> Area:
    """What `text_at(0, 0, …)` covers, with accents, descenders and overhangs."""
    boxes = [
        (x + left, y + bottom, x + right, y + top)
        for face, glyph_id, x, y in _placed(text, font, tracking)
        for left, bottom, right, top in [face.bounds(glyph_id)]
        if right > left
    ]
    lefts, bottoms, rights, tops = zip(*(boxes or [(0, 0, 0, 0)]), strict=True)
    left, bottom, right, top = (edge * size / 1000 for edge in (min(lefts), min(bottoms), max(rights), max(tops)))
    return left, bottom, right - left, top - bottom


def _placed(text: str, font: FontName, tracking: float) -> Iterator[tuple[Typeface, int, float, float]]:
    """Each glyph and its origin, in thousandths of the size."""
    x = 0.0
    for used, glyphs in tracked(text, font, tracking):
        face = typeface(used)
        for glyph in glyphs:
            yield face, glyph.id, x + glyph.x_offset, glyph.y_offset
            x += glyph.advance
