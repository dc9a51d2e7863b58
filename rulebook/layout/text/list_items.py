"""Lists, with bullets or the theme's numbered markers."""

from collections.abc import Callable

from rulebook.document.blocks import Blocks, Items
from rulebook.drawing.color import WHITE
from rulebook.drawing.meaning import Tag
from rulebook.drawing.nodes import Drawing
from rulebook.drawing.shapes import disc
from rulebook.layout.boxes import Abreast, Box, Column, Drawn
from rulebook.layout.decoration.step_marks import number_tag
from rulebook.layout.page_design import PageDesign


def list_box(
    block: Items,
    width: float,
    design: PageDesign,
    depth: int,
    set_blocks: Callable[[Blocks, float, PageDesign, int], Column],
) -> Box:
    body, first = design.body, block.first_number
    tags = (
        [number_tag(first + place, design.theme, body.size * 1.5) for place in range(len(block.items))]
        if first is not None
        else []
    )
    indent = max(tag.width for tag in tags) + body.size * 0.6 if tags else body.size * 1.15

    def marker(place: int) -> Box:
        middle = body.leading / 2
        if tags:
            number = tags[place].at(0, middle - tags[place].height / 2)
            return Drawn(Drawing(indent, body.leading, (number,))).but(tag=Tag("Lbl"))
        bullet = [disc(body.size * 0.32, middle - 0.6, body.size * 0.19, design.colors.accent)]
        if depth % 2:
            bullet.append(disc(body.size * 0.32, middle - 0.6, body.size * 0.1, WHITE))
        return Drawn(Drawing(indent, body.leading, tuple(bullet)))

    items = [
        Abreast([marker(place), set_blocks(content, width - indent, design, depth + 1).but(tag=Tag("LBody"))], 0)
        for place, content in enumerate(block.items)
    ]
    spaced = [item.but(after=body.size * (0.58 if tags else 0.3), tag=Tag("LI")) for item in items]
    return Column(spaced, width).but(
        after=body.size * (0.3 if depth else 0.7), tag=Tag("L", numbering="Decimal" if tags else "Disc")
    )
