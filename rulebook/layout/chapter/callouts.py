"""A long book's tips, notes and warnings, each on its own tint; and an example told in words, in any book."""

from math import inf

from msgspec.structs import replace

from rulebook.document.blocks import Block, Callout, Items, Paragraph, Picture, Span
from rulebook.drawing.combining import fit
from rulebook.drawing.meaning import Tag
from rulebook.drawing.nodes import Drawing
from rulebook.layout.boxes import Abreast, Box, Column, Drawn, Framed, Whole, ground
from rulebook.layout.chapter.aside_signs import sign_for
from rulebook.layout.chapter.rule_pictures import BlockSetter
from rulebook.layout.figures.pictures import described, sized
from rulebook.layout.page_design import PageDesign
from rulebook.layout.text.display import smallest_type, spaced_capitals
from rulebook.layout.text.headings import title_box

_MOST_KEPT_WHOLE = 0.3  # of a page
_NARROWEST_TEXT, _LONGEST_LINE = 9, 37  # in ems
_PICTURE_HEIGHT = 8  # in ems, unless the text beside it is taller
_MOST_SHRINKING = 0.65  # of a picture, to stand beside the text
_GAP = 12


def tinted_box(block: Callout, width: float, design: PageDesign, set_blocks: BlockSetter) -> Box:
    """Where room is short, the text runs on under the sign."""
    inner, colors = design.inside_aside(small_type=not block.has_rule), design.colors
    size, is_warning = inner.body.size, block.kind == "warning"
    padding = size * 0.8 if width > size * _NARROWEST_TEXT else 0
    room = min(width - 2 * padding, size * (_LONGEST_LINE + 3))
    sign = Drawn(sign_for(block, size * (2.6 if block.portrait else 1.45), design.theme))
    beside = room - sign.width - size * 0.6
    color = colors.warning if is_warning else colors.primary

    def titled(measure: float) -> list[Box]:
        return [title_box(block.title, size * 1.12, color, measure, inner, block.position, 5)] if block.title else []

    if beside >= size * (14 if block.title else _NARROWEST_TEXT):
        text = Column([*titled(beside), *set_blocks(block.blocks, beside, inner).boxes], beside)
        drop = max((sign.height - text.height) / 2, size * 0.1)
        content: Box = Abreast([sign, Framed(text, (drop, 0, 0, 0))], size * 0.6)
    else:
        heads = (
            [Abreast([sign, *titled(beside)], size * 0.5, align=0.5)] if beside > size * 6 else [sign, *titled(room)]
        )
        lead = [head.but(after=3, keep_with_next=bool(block.blocks), is_prose=True) for head in heads]
        content = Column([*lead, *set_blocks(block.blocks, room, inner).boxes], room)
    tint = ground(colors.warning_panel if is_warning else colors.tip, design.theme.corner, design.theme)
    panel = Whole(content, (size * 0.7, width - padding - content.width, size * 0.7, padding), tint, is_frame=True)
    return panel.but(most_kept_whole=design.paper.text_height * _MOST_KEPT_WHOLE, tag=Tag("Div"))


def example_box(block: Callout, width: float, design: PageDesign, set_blocks: BlockSetter) -> Box:
    """Its one picture stands beside the text, if both then have room."""
    inner = design.inside_aside(small_type=False)
    size, content = inner.body.size, tuple(map(_in_italics, block.blocks))
    style = replace(inner.body, size=max(size * 0.88, smallest_type(design)), color=design.colors.accent)

    def told(blocks: tuple[Block, ...], room: float) -> Box:
        label = spaced_capitals(block.title, style, design, room, block.position)
        lead = label.but(after=1, keep_with_next=bool(blocks), is_prose=True)
        return Column([lead, *set_blocks(blocks, room, inner).boxes], room)

    pictures = [each for each in content if isinstance(each, Picture)]
    others = tuple(each for each in content if not isinstance(each, Picture))
    is_only_text = bool(others) and all(isinstance(each, (Paragraph, Items)) for each in others)
    art = None
    if len(pictures) == 1 and is_only_text and not pictures[0].caption:
        art = _small_picture(pictures[0], width, told(others, width / 2).height, inner)
    if art:
        room = min(width - art.width - _GAP, size * _LONGEST_LINE)
        body: Box = Abreast([told(others, room), Drawn(art, alt=described(pictures[0]))], _GAP)
    else:
        body = told(content, width)
    whole = Whole(body, (0, 0, 0, 0))
    return whole.but(most_kept_whole=design.paper.text_height * _MOST_KEPT_WHOLE, tag=Tag("Div"))


def _small_picture(picture: Picture, width: float, text_height: float, design: PageDesign) -> Drawing | None:
    """At a size to stand beside the text. None if one of them would be too narrow."""
    art, size = sized(picture, width if picture.share else inf, design), design.body.size
    room = width - _GAP - size * _NARROWEST_TEXT
    if picture.share:
        return art if art.width <= room else None
    wished = fit(art, art.width, max(text_height, size * _PICTURE_HEIGHT))
    beside = min(wished.width, width * 0.6, room)
    return fit(art, beside, wished.height) if beside >= wished.width * _MOST_SHRINKING else None


def _in_italics(block: Block) -> Block:
    """What was in italics is set upright."""
    if isinstance(block, Items):
        return replace(block, items=tuple(tuple(map(_in_italics, item)) for item in block.items))
    if not isinstance(block, Paragraph):
        return block
    text = (
        replace(part, style=replace(part.style, italic=not part.style.italic)) if isinstance(part, Span) else part
        for part in block.text
    )
    return replace(block, text=tuple(text))
