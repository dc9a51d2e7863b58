"""Takes the colour out of a drawing."""

from msgspec.structs import replace

from rulebook.drawing.color import WHITE, contrast, mix
from rulebook.drawing.nodes import Drawing, Glyphs, Group, Node, Path

_PALEST, _DARKEST = "#E4E6E9", "#56616D"


def greyed(drawing: Drawing) -> Drawing:
    """What was dark stays dark enough to read. A game's own art is left as it is."""
    return Drawing(drawing.width, drawing.height, tuple(map(_greyed, drawing.nodes)))


def _greyed(node: Node) -> Node:
    if isinstance(node, Group):
        return replace(node, children=tuple(map(_greyed, node.children)))
    if isinstance(node, Path):
        return replace(node, fill=_grey(node.fill), stroke=_grey(node.stroke))
    return replace(node, color=_grey(node.color)) if isinstance(node, Glyphs) else node


def _grey(color: str | None) -> str | None:
    return color and mix(_PALEST, _DARKEST, min((contrast(color, WHITE) - 1) / 3, 1))
