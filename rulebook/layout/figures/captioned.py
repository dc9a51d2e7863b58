"""Figures: pictures, a table or an example's panels, with a caption that never leaves them."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from math import ceil

from msgspec.structs import replace

from rulebook.document.blocks import Picture, Span, Style, Table
from rulebook.document.figure_blocks import Figure
from rulebook.drawing.combining import fit
from rulebook.drawing.meaning import Tag
from rulebook.layout.boxes import Abreast, Box, Column, Drawn, Framed, Landmark
from rulebook.layout.chapter.rule_pictures import BlockSetter
from rulebook.layout.figures.pictures import described, sized
from rulebook.layout.page_design import PageDesign
from rulebook.layout.text.setting import Copy

_GAP, _ABOVE_CAPTION = 12, 6
_NARROWEST, _NARROWEST_CAPTIONED = 44, 80  # of a picture's place in a row
_LONGEST_LINE = 40  # in ems


class _CaptionedBelow(Column):
    """Where it has to be divided, the last part takes the caption along."""

    def __init__(self, content: Box, caption: Box, width: float) -> None:
        super().__init__([content.but(after=_ABOVE_CAPTION, keep_with_next=True, is_prose=True), caption], width)
        self._content, self._caption = content, caption

    def cut(self, room: float) -> tuple[Box, Box] | None:
        if parts := self._content.cut(min(room, self._content.height - 1)):
            return parts[0], _CaptionedBelow(parts[1], self._caption, self.width)
        return None


def figure_box(figure: Figure, width: float, design: PageDesign, set_blocks: BlockSetter) -> Box:
    """A table's caption goes above it, where it is read first even if the table runs over pages."""
    label = (Span(f"{figure.label}\u00a0 ", Style(bold=True, italic=True)),) if figure.label else ()
    words = Copy((*label, *figure.caption), replace(design.caption, italic=True), design)  # the label is upright
    is_table = any(isinstance(block, Table) for block in figure.blocks)
    is_centred = not is_table and all(isinstance(block, Picture) and block.is_centred for block in figure.blocks)
    caption = _set_caption(words, figure, width, design, is_centred)
    page = design.paper.text_height
    tallest = max(page * 0.9 - caption.height - _ABOVE_CAPTION, page * 0.3)
    content = Column(list(_parts(figure, width, tallest, design, set_blocks)), width)
    if not caption.height:
        body: Box = content
    elif is_table:
        body = Column([caption.but(keep_with_next=True, after=3, is_prose=True), content], width)
    elif caption.height > page * 0.5:  # so long a caption runs on, as other text does
        body = Column([content.but(keep_with_next=True, after=_ABOVE_CAPTION), caption], width)
    else:
        body = _CaptionedBelow(content, caption, width)
    marks = [Landmark(f"figure:{figure.id}")] if figure.id else []
    return Column([*marks, body], width).but(tag=Tag("Div"), before=12, after=12)


def _set_caption(words: Copy, block: Figure, width: float, design: PageDesign, is_centred: bool) -> Box:
    """Its lines are flush left. Under a centred picture, they are centred as a block."""
    measure = min(width, words.widest, max(design.caption.size * _LONGEST_LINE, words.narrowest))
    text = words.set(measure, block.position)
    left = (width - measure) / 2 if is_centred else 0
    return Framed(text, (0, width - measure - left, 0, left)).but(tag=Tag("Caption") if text.height else None)


def _parts(figure: Figure, width: float, tallest: float, design: PageDesign, set_blocks: BlockSetter) -> Iterator[Box]:
    for is_picture, group in groupby(figure.blocks, lambda block: isinstance(block, Picture)):
        blocks = tuple(group)
        if not is_picture:
            yield from set_blocks(blocks, width, design).boxes
            continue
        pictures = [block for block in blocks if isinstance(block, Picture)]
        least = max(_caption_room(pictures, design), _NARROWEST)
        across = ceil(len(pictures) / ceil(len(pictures) / max((width + _GAP) // (least + _GAP), 1)))
        rows = [
            _row(pictures[start : start + across], across, width, tallest, design).but(after=_GAP)
            for start in range(0, len(pictures), across)
        ]
        is_short = sum(row.height + _GAP for row in rows) < tallest
        yield from (row.but(keep_with_next=is_short and row is not rows[-1]) for row in rows)


def _caption_room(pictures: Sequence[Picture], design: PageDesign) -> float:
    captions = [Copy(picture.caption, design.caption, design) for picture in pictures]
    return max(max(min(words.widest + 0.01, _NARROWEST_CAPTIONED), words.narrowest) for words in captions)


def _row(pictures: Sequence[Picture], across: int, width: float, tallest: float, design: PageDesign) -> Box:
    """Pictures of no given width are made equally tall. Each has its own caption beneath it."""
    arts = [sized(picture, width, design, is_alone=across == 1) for picture in pictures]
    common = min(max(art.height for art in arts), tallest * (0.7 if any(each.caption for each in pictures) else 1))
    arts = [
        fit(art, art.width if picture.share else common * art.width / art.height, common)
        for picture, art in zip(pictures, arts, strict=True)
    ]
    room = (width - _GAP * (across - 1)) * len(pictures) / across
    # A thin picture's place is wider than it is, to give its caption room.
    least = min(_caption_room(pictures, design), room / len(arts))
    widths = sorted(art.width for art in arts)
    scale = min(1, *((room - least * thin) / sum(widths[thin:]) for thin in range(len(arts))))
    height = max(art.height for art in arts) * scale
    cells: list[Box] = []
    for picture, art in zip(pictures, arts, strict=True):
        place = max(art.width * scale, least)
        drawn = Drawn(fit(art, art.width * scale, height), place, alt=described(picture))
        cell: Box = Framed(drawn, (height - drawn.height, 0, 0, 0))
        if picture.caption:
            words = Copy(picture.caption, replace(design.caption, color=design.colors.quiet, align=0.5), design)
            caption = Framed(words.set(place, picture.position), (0, 0, 0, 0)).but(tag=Tag("Caption"))
            cell = _CaptionedBelow(cell, caption, place).but(tag=Tag("Div"), give=0)
        cells.append(cell)
    line = Abreast(cells, _GAP)
    left = (width - line.width) / 2 if pictures[0].is_centred else 0
    return Framed(line, (0, width - line.width - left, 0, left)).but(position=pictures[0].position)
