"""Tips, warnings and boxes: open asides, led by a portrait or a sign."""

from msgspec.structs import replace

from rulebook.document.blocks import Callout, Columns
from rulebook.drawing.nodes import Drawing
from rulebook.drawing.shapes import rectangle
from rulebook.layout.boxes import Abreast, Box, Column, Drawn, Framed, Whole
from rulebook.layout.chapter.aside_signs import sign_for
from rulebook.layout.chapter.rule_pictures import BlockSetter
from rulebook.layout.page_design import PageDesign
from rulebook.layout.text.headings import title_box

_ROOMY = 220  # in a narrower place, the sign is no taller than the heading
_FRAME_ROOM = 18  # by how much a rule may outgrow small type, where every point counts


def aside_box(block: Callout, width: float, design: PageDesign, set_blocks: BlockSetter) -> Box:
    if block.kind == "example" or (design.is_long_book and block.kind != "box"):
        from rulebook.layout.chapter.callouts import example_box, tinted_box

        return (example_box if block.kind == "example" else tinted_box)(block, width, design, set_blocks)

    def laid_out(small_type: bool) -> Box:
        inner = design.inside_aside(small_type)
        if block.kind == "box":
            return _under_a_line(block, width, inner, set_blocks)
        return _with_sign(block, width, inner, set_blocks)

    content = laid_out(small_type=not block.has_rule)
    if block.has_rule and not design.stature and content.height > (small := laid_out(True)).height + _FRAME_ROOM:
        content = small
    space = design.sized(10, 14)
    aside = Whole(content, (0, 0, 0, 0)).but(most_kept_whole=design.paper.text_height * 0.45)
    return aside.but(before=space, after=space)


def with_matching_asides(block: Columns) -> Columns:
    """Asides beside one that holds a rule take its size of type."""
    if not any(isinstance(item, Callout) and item.has_rule for column in block.columns for item in column):
        return block
    columns = (
        tuple(replace(item, has_rule=True) if isinstance(item, Callout) else item for item in column)
        for column in block.columns
    )
    return replace(block, columns=tuple(columns))


def _titled(block: Callout, width: float, design: PageDesign, size: float, rank: int) -> list[Box]:
    if not block.title:
        return []
    color = design.colors.warning if block.kind == "warning" else design.colors.primary
    return [title_box(block.title, size, color, width, design, block.position, rank)]


def _under_a_line(block: Callout, width: float, design: PageDesign, set_blocks: BlockSetter) -> Box:
    title = _titled(block, width, design, design.sized(13.5, 17), rank=2)
    rule = Drawn(Drawing(width, 1.4, (rectangle((0, 0, width, 1.4), 0, design.colors.primary),)))
    lead = [*title, rule.but(after=6, keep_with_next=bool(block.blocks), is_prose=True)]
    return Column([*lead, *set_blocks(block.blocks, width, design).boxes], width)


def _with_sign(block: Callout, width: float, design: PageDesign, set_blocks: BlockSetter) -> Box:
    is_roomy = width >= _ROOMY
    size = design.sized(15, (46 if block.portrait else 30) if is_roomy else 20)
    gap = design.sized(5, 10 if is_roomy else 6)
    inner = width - size - gap
    title = _titled(block, inner, design, design.sized(11.5, 14), rank=3)
    text = Column([*title, *set_blocks(block.blocks, inner, design).boxes], inner)
    sign = sign_for(block, size, design.theme)
    return Abreast([Drawn(sign), Framed(text, (max(size - text.height, 0) / 2, 0, 0, 0))], gap)
