"""The pieces in the box, on the page."""

from collections.abc import Sequence

from msgspec.structs import replace

from rulebook.document.blocks import Inlines, Showcase
from rulebook.drawing.nodes import Drawing
from rulebook.layout.boxes import Abreast, Box, Column, Drawn, Framed, Whole
from rulebook.layout.page_design import PageDesign
from rulebook.layout.scene_sizes import USUAL_SCALE, drawing_within, fitting_scale
from rulebook.layout.text.setting import Copy

_WIDEST_GAP, _FURTHEST_LABEL = 36, 80


def showcase_box(block: Showcase, width: float, design: PageDesign) -> Box:
    """Each set of cards gets a row; smaller things share one, with their labels beside them."""
    style = replace(design.caption, bold=True)
    rows: list[Box] = []
    small: list[tuple[Drawing, Inlines, str]] = []
    for scene, name, description in block.items:
        is_row = scene is not None and scene.has_cards
        share = 1 if is_row else 0.6
        largest = USUAL_SCALE if scene and scene.has_a_board else 2 if is_row else design.sized(0.85, 1)
        scale = fitting_scale([(scene, width * share)], design, design.zoom * largest)
        drawing = drawing_within(scene, design, scale, width * share, block.position)
        if is_row:
            rows.append(Drawn(drawing, width, alt=description).but(after=11))
        small.append((Drawing(0, 0), name, "") if is_row or not scene else (drawing, name, description))
    align = 0.5 if rows else 0  # under a row of cards, which is centred
    lines: list[list[Abreast]] = [[]]
    for drawing, name, description in small:
        words, indent = Copy(name, style, design), drawing.width + 9 if drawing.width else 0
        text = words.set(min(words.widest, width - indent), block.position)
        item = Abreast([Drawn(drawing, indent, align=0, alt=description), text], 0, align=0.5)
        if sum(box.width + 24 for box in lines[-1]) + item.width > width:
            lines.append([])
        lines[-1].append(item)
    if not rows and all(len(line) == 1 for line in lines):
        lines = [[item] for item in _with_labels_in_line([line[0] for line in lines], width)]
    content = Column([*rows, *(_spread(line, width, align) for line in lines)], width)
    most_kept_whole = design.paper.text_height * 0.4 if design.paper.is_narrow else 0
    return Whole(content, (2, 0, 2, 0), slack=10).but(most_kept_whole=most_kept_whole)


def _with_labels_in_line(items: list[Abreast], width: float) -> list[Abreast]:
    """For a stack of pictures, each with its label. One that would stray far from its picture stays put."""
    indent = max(item.boxes[0].width for item in items)
    return [
        Abreast([item.boxes[0].but(width=indent), item.boxes[1]], 0, align=0.5)
        if item.boxes[0].width > max(indent - _FURTHEST_LABEL, 0) and indent + item.boxes[1].width <= width
        else item
        for item in items
    ]


def _spread(items: Sequence[Box], width: float, align: float) -> Box:
    spare = width - sum(item.width for item in items)
    gap = min(spare / max(len(items) - 1, 1), _WIDEST_GAP)
    line = Abreast(items or [Box(0, 0)], gap, align=0.5)
    return Framed(line, (0, 0, 0, (width - line.width) * align)).but(after=8)
