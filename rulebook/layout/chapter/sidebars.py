"""A sidebar: notes on a tinted ground, perhaps under a picture."""

from collections.abc import Iterator
from math import ceil

from msgspec.structs import replace

from rulebook.document.blocks import Block, Blocks, Divider, Heading, Inlines, Picture, Sidebar
from rulebook.drawing.art_files import art_drawing
from rulebook.drawing.combining import fit
from rulebook.drawing.meaning import Tag
from rulebook.drawing.nodes import Drawing, Group, Outline, Path
from rulebook.drawing.shapes import box_outline, clipped
from rulebook.layout.boxes import Abreast, Box, Column, Drawn, Framed, ground
from rulebook.layout.chapter.rule_pictures import BlockSetter
from rulebook.layout.decoration.dividers import divider
from rulebook.layout.figures.pictures import described
from rulebook.layout.page_design import PageDesign
from rulebook.layout.text.headings import title_box
from rulebook.source.theme import Theme

_WIDE = 280  # from here on, the picture stands beside a short text
_NARROW = 200  # a wider one stands in the text, where a tall picture would leave a hole before it
_WAVE, _SWELL = 15, 2
_MOST_KEPT_WHOLE = 0.4  # of a page


class _SidebarPanel(Framed):
    most_kept_whole = 0.0

    def extended(self, extra: float) -> Box:
        return self.but(height=self.height + extra)

    def cut(self, room: float) -> tuple[Box, Box] | None:
        parts = self.content.cut(room) if self.content.height > self.most_kept_whole else None
        if not parts:
            return None
        head, tail = (self.but(content=part, height=part.height) for part in parts)
        return head, tail


def sidebar_box(block: Sidebar, width: float, design: PageDesign, set_blocks: BlockSetter) -> Box:
    inner, padding = replace(design.inside_aside(small_type=True), hang=0), 8 if width < 150 else 11

    def text(content: Blocks, room: float) -> Box:
        boxes = _sections(block, content, room - 2 * padding, inner, set_blocks)
        return Framed(Column(list(boxes), room - 2 * padding).but(give=0), (padding,) * 4)

    most_kept_whole = design.paper.text_height * _MOST_KEPT_WHOLE
    match block.blocks:
        case (Picture(share=None, caption=()) as picture, *rest):
            art = fit(art_drawing(picture.art), width * 0.28, design.paper.text_height * 0.25)
            beside = Framed(Drawn(art, alt=described(picture)), (padding, 0, padding, padding))
            if width >= _WIDE and (words := text(tuple(rest), width - beside.width)).height <= most_kept_whole:
                content: Box = Abreast([beside, words], 0)
            else:
                head = _head(picture, width, design).but(keep_with_next=True)
                content = Column([head, text(tuple(rest), width)], width)
        case _:
            content = text(block.blocks, width)
    panel = _SidebarPanel(content, (0, 0, 0, 0), ground(design.colors.panel, design.theme.corner, design.theme))
    return panel.but(tag=Tag("Sect"), give=0, most_kept_whole=most_kept_whole)


def _sections(
    block: Sidebar, content: Blocks, width: float, design: PageDesign, set_blocks: BlockSetter
) -> Iterator[Box]:
    sections: list[tuple[Inlines, Block, list[Block]]] = [(block.title, block, [])]
    for each in content:
        if isinstance(each, (Heading, Divider)):
            sections.append((each.text if isinstance(each, Heading) else (), each, []))
        else:
            sections[-1][2].append(each)
    is_parted = False
    for title, start, blocks in sections:
        if is_parted and (title or blocks):
            yield divider(width, design.theme).but(before=7, after=7, is_divider=True)
        if title:
            size = design.body.size * (1.25 if start is block and not blocks else 1.12)
            yield title_box(title, size, design.colors.primary, width, design, start.position, rank=5).but(after=4)
        yield from set_blocks(tuple(blocks), width, design).boxes
        is_parted = bool(blocks)


def _head(picture: Picture, width: float, design: PageDesign) -> Box:
    """From edge to edge, unless that would make it too tall."""
    art, theme = art_drawing(picture.art), design.theme
    tallest = min(width * 1.2, design.paper.text_height * (0.4 if width < _NARROW else 0.25))
    if theme.low_ink or art.height * width / art.width > tallest:
        inside = Drawn(fit(art, width - 16, tallest), width, alt=described(picture))
        return Framed(inside, (8, 0, 0, 0))
    art, corner = fit(art, width, tallest), theme.corner
    rounded = clipped([art.at(0, corner)], (0, -corner, width, art.height + corner), corner)
    shore = Group((_shore(width, theme),), clip=box_outline(width, art.height, 0))
    return Drawn(Drawing(width, art.height, (rounded, *[shore] * (theme.edge == "ripple"))), alt=described(picture))


def _shore(width: float, theme: Theme) -> Path:
    """The ground laps over the foot of the picture."""
    step = width / ceil(width / _WAVE)
    waves = (
        ("C", (x + step * 0.4, _SWELL * 4, x + step * 0.6, -_SWELL * 2, x + step, _SWELL))
        for x in (step * place for place in range(ceil(width / _WAVE)))
    )
    outline = Outline((("M", (0, -1)), ("L", (0, _SWELL)), *waves, ("L", (width, -1)), ("Z", ())))
    return Path(outline, fill=theme.colors.panel)
