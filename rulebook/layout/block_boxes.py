"""Blocks to boxes."""

from collections.abc import Iterator

from msgspec.structs import replace

from rulebook.core.problems import GameError
from rulebook.document import blocks
from rulebook.document.blocks import Block, Blocks, plain_text
from rulebook.document.cover_blocks import Badges, Cover
from rulebook.document.links import anchor_name
from rulebook.document.turn_blocks import TurnDiagram
from rulebook.drawing.art_files import art_drawing
from rulebook.drawing.color import WHITE, mix
from rulebook.drawing.combining import fit
from rulebook.drawing.meaning import Tag
from rulebook.drawing.nodes import Drawing, Node
from rulebook.drawing.shapes import disc, rectangle
from rulebook.layout.boxes import Abreast, Box, Column, Drawn, Mark, Whole
from rulebook.layout.chart_boxes import chart_box
from rulebook.layout.covers import badges_box, cover_box
from rulebook.layout.heads_and_footers import chapter_head
from rulebook.layout.page_design import PageDesign
from rulebook.layout.panel_boxes import panels_box, showcase_box
from rulebook.layout.step_marks import number_tag
from rulebook.layout.table_boxes import table_box
from rulebook.layout.text_boxes import Copy, set_heading
from rulebook.layout.turn_boxes import turn_box
from rulebook.layout.write_in_pages import ruled_lines, score_sheet_box

HEADING = "heading:"  # starts the name of a mark that only a bookmark leads to
_LONGEST_LINE = 37  # in ems: about 75 characters
_GUTTER, _BOX_GUTTER = 18, 10
_AROUND_PICTURES = 10


def column_of(content: Blocks, width: float, design: PageDesign, depth: int = 0) -> Column:
    """`depth` counts the lists that this is inside."""
    boxes: list[Box] = []
    last = -1  # the place of the last box that shows
    for block in content:
        short_prose = last >= 0 and boxes[last].is_prose and boxes[last].height < 3 * design.body.leading
        if isinstance(block, blocks.Table) and short_prose:  # it introduces the table
            boxes[last] = boxes[last].but(keep_with_next=True, after=max(boxes[last].after, 8))
        boxes += _largest_that_fit(block, width, design, depth)
        last = last if isinstance(block, blocks.Anchor) else len(boxes) - 1
    return Column(boxes, width)


def _largest_that_fit(block: Block, width: float, design: PageDesign, depth: int) -> list[Box]:
    """A word or a table that is too wide for its place steps down alone, and the rest of the page does not."""
    try:
        return list(boxes_of(block, width, design, depth))
    except GameError:
        if not (design.stature or design.head_stature):
            raise
        return list(boxes_of(block, width, replace(design, stature=0, head_stature=0), depth))


def boxes_of(block: Block, width: float, design: PageDesign, depth: int = 0) -> Iterator[Box]:
    match block:
        case blocks.Anchor():
            yield Mark(block.name)
        case blocks.Opening():
            yield Mark(anchor_name(block), plain_text(block.title))
            if block.title:
                yield chapter_head(block, width, replace(design, stature=design.head_stature))
        case Cover():
            yield cover_box(block, width, design)
        case blocks.Heading():
            if block.level == 1:
                yield Mark(f"{HEADING}{id(block)}", plain_text(block.text), level=1)
            yield _heading(block, width, design)
        case blocks.Paragraph():
            text = Copy(block.text, design.body, design).set(width, block.position, design.body.size * _LONGEST_LINE)
            yield text.but(after=design.body.size * (0.3 if depth else 0.55), is_prose=True)
        case blocks.Columns() if design.paper.is_narrow:
            yield from (box for column in block.columns for box in column_of(column, width, design, depth).boxes)
        case blocks.Items():
            yield _items(block, width, design, depth).but(position=block.position)
        case _:
            space = _AROUND_PICTURES * (0.7 if design.inset else 1)
            box = _set_apart(block, width, design)
            yield box.but(before=max(box.before, space), after=space, position=block.position)


def _set_apart(block: Block, width: float, design: PageDesign) -> Box:
    match block:
        case blocks.Table():
            return table_box(block, width, design)
        case blocks.Chart():
            return chart_box(block, width, design)
        case blocks.Callout():
            return _callout(block, width, design)
        case blocks.Columns():
            return _columns(block, width, design)
        case blocks.Panels():
            return panels_box(block, width, design)
        case TurnDiagram():
            return turn_box(block, width, design)
        case blocks.Showcase():
            return showcase_box(block, width, design)
        case blocks.ScoreSheet():
            return score_sheet_box(block, width, design)
        case blocks.RuledLines():
            return ruled_lines(width, design)
        case Badges():
            return badges_box(block, width, design)
        case blocks.Picture():
            art = art_drawing(block.art)
            wanted = width * block.share if block.share else min(art.width * min(design.zoom, 1), width)
            return Drawn(
                fit(art, wanted, design.paper.text_height * 0.75), width, alt=block.description or block.art.path.stem
            )
    assert isinstance(block, blocks.Divider)
    return Drawn(Drawing(width, 1, (rectangle((0, 0, width, 1), 0, design.colors.highlight),)))


def _heading(block: blocks.Heading, width: float, design: PageDesign) -> Box:
    major = block.level == 1 and not design.inset
    style = design.display(
        (design.sized(14.5, 20) if major else design.sized(11.5, 14)) * design.type_scale, design.colors.primary
    )
    text = set_heading(block.text, style, design, width, block.position, rank=2 if major else 4)
    return text.but(before=14 if major else 9, after=6.5 if major else 2, keep_with_next=True, is_prose=True)


def _items(block: blocks.Items, width: float, design: PageDesign, depth: int) -> Box:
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
        Abreast([marker(place), column_of(content, width - indent, design, depth + 1).but(tag=Tag("LBody"))], 0)
        for place, content in enumerate(block.items)
    ]
    spaced = [item.but(after=body.size * (0.58 if tags else 0.3), tag=Tag("LI")) for item in items]
    return Column(spaced, width).but(after=body.size * (0.3 if depth else 0.7), tag=Tag("L", is_numbered=bool(tags)))


def _callout(block: blocks.Callout, width: float, design: PageDesign) -> Box:
    colors, corner, outlined = design.colors, design.theme.corner, block.kind == "box"
    ink, tint = (colors.warning, colors.warning_panel) if block.kind == "warning" else (colors.primary, colors.tip)
    left = 11 if outlined else 15
    inner = width - left - 11
    boxes = list(column_of(block.blocks, inner, design.inside_box()).boxes)
    if block.title:
        style = design.display((13.5 if outlined else 11.5) * design.type_scale, colors.accent if outlined else ink)
        title = set_heading(block.title, style, design, inner, block.position, rank=2 if outlined else 3)
        boxes.insert(0, title.but(after=6 if outlined else 3, keep_with_next=True, is_prose=True))

    def backdrop(box_width: float, height: float) -> Iterator[Node]:
        if outlined:
            yield rectangle((0.5, 0.5, box_width - 1, height - 1), corner, None, mix(colors.primary, WHITE, 0.6))
        elif design.theme.low_ink:
            yield rectangle((0, 0, box_width, height), 0, None, ink, 0.6)
            yield rectangle((0, 0, 2.5, height), 0, ink)
        else:
            yield rectangle((0, 0, box_width, height), corner, tint)
            yield rectangle((0, 0, corner * 2, height), 0, tint)
            yield rectangle((0, 0, 4, height), 0, ink)

    box = Whole(Column(boxes, inner), (9, 11, 9, left), backdrop, slack=0 if outlined else 12, is_frame=True)
    return box.but(most_kept_whole=design.paper.text_height * 0.45)


def _columns(block: blocks.Columns, width: float, design: PageDesign) -> Box:
    framed = (blocks.Callout, blocks.Panels, blocks.Anchor)
    gutter = _BOX_GUTTER if all(isinstance(item, framed) for column in block.columns for item in column) else _GUTTER
    room = width - gutter * (len(block.weights) - 1)
    widths = [room * weight / sum(block.weights) for weight in block.weights]
    if len(block.columns) == 1:
        return _Newspaper(column_of(block.columns[0], widths[0], design), gutter)
    columns = [
        column_of(column, each, design).but(tag=Tag("Div")) for column, each in zip(block.columns, widths, strict=True)
    ]
    firsts = (next((box for box in column.boxes if not isinstance(box, Mark)), column) for column in columns)
    return Abreast(columns, gutter).but(before=max(box.before for box in firsts))


class _Newspaper(Abreast):
    """One text that runs down the left column and on into the right."""

    def __init__(self, text: Box, gutter: float) -> None:
        self.text = text
        rooms = (text.height * (0.5 + step * 0.02) for step in range(25))
        halves = (parts for room in rooms if (parts := text.cut(room)) and parts[1].height <= room)
        super().__init__([half.but(give=0) for half in next(halves, (text, Box(text.width, 0)))], gutter)

    def cut(self, room: float) -> tuple[Box, Box] | None:
        first = self.text.cut(room)
        second = first and first[1].cut(room)
        if not first or not second:
            return None
        return Abreast([first[0], second[0]], self.gap).like(self), _Newspaper(second[1], self.gap).like(self)
