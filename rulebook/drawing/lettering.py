"""Text in a drawing."""

from rulebook.drawing.nodes import Drawing, Glyphs, Group, Node
from rulebook.type.fonts import CAP_HEIGHT, FontName
from rulebook.type.shaping import shaped, text_width

LABEL_SIZE = 9.5


def text_at(x: float, y: float, text: str, font: FontName, size: float, color: str | None) -> Node:
    """From a point on the baseline."""
    nodes: list[Glyphs] = []
    for used, glyphs in shaped(text, font):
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
