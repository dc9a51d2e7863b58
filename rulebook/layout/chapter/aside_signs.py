"""The sign or the portrait that leads a tip, a note or a warning."""

from collections.abc import Iterator

from rulebook.document.blocks import Callout
from rulebook.drawing.art_files import art_drawing
from rulebook.drawing.color import WHITE
from rulebook.drawing.combining import fit
from rulebook.drawing.nodes import Drawing, Node, Path
from rulebook.drawing.shapes import clipped, disc, line, polygon
from rulebook.layout.decoration.step_marks import scalloped, slanted
from rulebook.source.theme import Theme

_SMALLEST_PORTRAIT = 22


def sign_for(block: Callout, size: float, theme: Theme) -> Drawing:
    if block.portrait and size >= _SMALLEST_PORTRAIT:
        return _portrait(block, size, theme)
    return {"warning": _warning_sign, "note": _note_sign}.get(block.kind, _tip_sign)(size, theme)


def _note_sign(size: float, theme: Theme) -> Drawing:
    """An i, for information."""
    middle, color = size / 2, theme.colors.primary
    ground = disc(middle, middle, middle - 0.5, WHITE if theme.low_ink else color, color)
    stem = line([(middle, size * 0.27), (middle, size * 0.52)], theme.on_primary, size * 0.13)
    return Drawing(size, size, (ground, stem, disc(middle, size * 0.72, size * 0.08, theme.on_primary)))


def _portrait(block: Callout, size: float, theme: Theme) -> Drawing:
    assert block.portrait and block.portrait.art
    middle = size / 2
    art = fit(art_drawing(block.portrait.art), size * 0.94, size * 0.94)
    ground = WHITE if theme.low_ink else block.portrait.color or theme.colors.tip
    foot = 0 if art.height > size * 0.7 else (size - art.height) / 2
    nodes: list[Node] = [
        disc(middle, middle, middle, ground, theme.colors.quiet if theme.low_ink else None, 0.6),
        clipped([art.at((size - art.width) / 2, foot)], (0, 0, size, size), middle),
    ]
    if block.kind == "warning":
        nodes.append(_warning_sign(size * 0.4, theme).at(size * 0.66, 0))
    return Drawing(size, size, tuple(nodes))


def _warning_sign(size: float, theme: Theme) -> Drawing:
    color = theme.colors.warning
    fill, ink = (WHITE, color) if theme.low_ink else (color, WHITE)
    corners = [(size * 0.06, size * 0.12), (size * 0.94, size * 0.12), (size / 2, size * 0.92)]
    stroke = line([(size / 2, size * 0.42), (size / 2, size * 0.65)], ink, size * 0.11)
    return Drawing(
        size, size, (polygon(corners, fill, color, size * 0.1), stroke, disc(size / 2, size * 0.24, size * 0.065, ink))
    )


def _tip_sign(size: float, theme: Theme) -> Drawing:
    """A lit bulb, on the theme's own shape."""
    fill, rim = (WHITE, theme.colors.primary) if theme.low_ink else (theme.colors.primary, None)
    if theme.slanted:
        ground = polygon(slanted(-1, 0, size + 2, size), fill, rim)
    else:
        ground = Path(scalloped(size, size, 12), 0, 0, fill, rim)
    return Drawing(size, size, (ground, *_bulb(size, rim or theme.colors.highlight, theme.on_primary)))


def _bulb(size: float, glass: str, cap: str) -> Iterator[Node]:
    def at(x: float, y: float) -> tuple[float, float]:
        return size * (0.5 + x), size * y

    yield disc(*at(0, 0.59), size * 0.19, glass)
    yield polygon([at(-0.15, 0.48), at(0.15, 0.48), at(0.08, 0.36), at(-0.08, 0.36)], glass)
    yield line([at(-0.06, 0.3), at(0.06, 0.3)], cap, size * 0.05)
    yield line([at(-0.03, 0.23), at(0.03, 0.23)], cap, size * 0.05)
