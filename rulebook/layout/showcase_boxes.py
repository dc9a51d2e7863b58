"""The pieces in the box, on the page."""

from msgspec.structs import replace

from rulebook.document.blocks import Inlines, Showcase
from rulebook.drawing.nodes import Drawing
from rulebook.layout.boxes import Abreast, Box, Column, Drawn, Framed
from rulebook.layout.page_design import PageDesign
from rulebook.layout.scene_sizes import drawing_within, fitting_scale
from rulebook.layout.text_boxes import Copy

_WIDEST_GAP = 36


def showcase_box(block: Showcase, width: float, design: PageDesign) -> Box:
    """Each set of cards gets a row; smaller things share one, with their labels beside them."""
    style = replace(design.caption, bold=True)
    rows: list[Box] = []
    small: list[tuple[Drawing, Inlines, str]] = []
    for scene, name, description in block.items:
        is_row = scene is not None and scene.has_cards
        share = 1 if is_row else 0.6
        scale = fitting_scale([(scene, width * share)], design, design.zoom * (2 if is_row else design.sized(0.85, 1)))
        drawing = drawing_within(scene, design, scale, width * share, block.position)
        if is_row:
            rows.append(Drawn(drawing, width, alt=description).but(after=11))
        small.append((Drawing(0, 0), name, "") if is_row or not scene else (drawing, name, description))
    align = 0.5 if rows else 0  # under a row of cards, which is centred
    line: list[Box] = []
    for drawing, name, description in small:
        words, indent = Copy(name, style, design), drawing.width + 9 if drawing.width else 0
        text = words.set(min(words.widest, width - indent), block.position)
        item = Abreast([Drawn(drawing, indent, align=0, alt=description), text], 0, align=0.5)
        if sum(box.width + 24 for box in line) + item.width > width:
            rows.append(_spread(line, width, align))
            line = []
        line.append(item)
    content = Column([*rows, _spread(line, width, align)], width)
    return Framed(content, (2, 0, 2, 0), slack=10)


def _spread(items: list[Box], width: float, align: float) -> Box:
    spare = width - sum(item.width for item in items)
    gap = min(spare / max(len(items) - 1, 1), _WIDEST_GAP)
    line = Abreast(items or [Box(0, 0)], gap, align=0.5)
    return Framed(line, (0, 0, 0, (width - line.width) * align)).but(after=8)
