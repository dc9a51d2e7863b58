"""A game's key numbers: rosettes on its cover, and tiles in a chapter."""

from collections.abc import Iterator

from rulebook.document.blocks import Inlines
from rulebook.document.cover_blocks import Badges
from rulebook.drawing.color import WHITE
from rulebook.drawing.nodes import Node, Path
from rulebook.drawing.shapes import disc, polygon
from rulebook.layout.boxes import Abreast, Box, Column, Framed, ground
from rulebook.layout.decoration.step_marks import scalloped, slanted
from rulebook.layout.page_design import PageDesign, TypeStyle
from rulebook.layout.text.display import fitted_text, smallest_type
from rulebook.layout.text.setting import Copy, set_text


def rosettes(block: Badges, room: float, design: PageDesign, largest: float) -> Box | None:
    """In one row, no wider than it needs. None if there are none, or if their words would not fit in them."""
    gap = largest * 0.22
    across = min(largest, (room + gap) / max(len(block.badges), 1) - gap)
    made = [_rosette(value, label, block, design, across) for value, label in block.badges]
    whole = [box for box in made if box]
    return Abreast(whole, gap) if whole and len(whole) == len(made) else None


def _rosette(value: Inlines, label: Inlines, block: Badges, design: PageDesign, across: float) -> Box | None:
    colors, inner, least = design.colors, across * 0.72, smallest_type(design)
    size = max(across * 0.128, least)
    name = Copy(label, TypeStyle(size, size * 1.08, colors.ink, bold=True, align=0.5), design)
    figure = design.display(across * 0.4, colors.accent, 0.5)
    if name.narrowest > inner or Copy(value, figure, design).widest * least * 1.2 > inner * figure.size:
        return None
    number = fitted_text(value, figure, least, design, inner, block.position)
    words = Column([number, name.set(inner, block.position)], inner)
    if words.height > across * 0.74:
        return None

    def backdrop(*_: float) -> Iterator[Node]:
        fill, rim = (None, colors.primary) if design.theme.low_ink else (colors.highlight, None)
        yield Path(scalloped(across, across, 20), 0, 0, fill, rim, 0.8)
        yield disc(across / 2, across / 2, across * 0.43, WHITE if design.theme.low_ink else colors.panel)

    spare, side = across - words.height, (across - inner) / 2
    return Framed(words, (spare * 0.42, side, spare * 0.58, side), backdrop)


def badges_box(block: Badges, width: float, design: PageDesign) -> Box:
    if not block.badges:
        return Box(width, 0)
    theme, colors, gap = design.theme, design.colors, 11
    inner = (width + gap) / len(block.badges) - gap - 14

    def leaning(box_width: float, height: float) -> Iterator[Node]:
        fill, rim = (WHITE, colors.primary) if theme.low_ink else (colors.panel, None)
        yield polygon(slanted(-3, 0, box_width + 6, height), fill, rim, 0.6)

    def words(value: Inlines, name: Inlines) -> Box:
        number = fitted_text(value, design.display(25.5, colors.accent, 0.5), 16, design, inner, block.position)
        label = TypeStyle(10.75, 13.5, colors.ink, bold=True, align=0.5)
        return Column([number, set_text(name, label, design, inner, block.position)], inner)

    backdrop = leaning if theme.slanted else ground(colors.panel, theme.corner * 1.2, theme)
    columns = [words(*badge) for badge in block.badges]
    height = max(column.height for column in columns)
    return Abreast([Framed(column, (6 + height - column.height, 7, 6.75, 7), backdrop) for column in columns], gap)
