"""The picture of a game's setup, with lettered discs that match the list beneath it."""

from collections.abc import Iterator

from msgspec.structs import replace

from rulebook.core.problems import GameError
from rulebook.document.figure_blocks import Setup
from rulebook.drawing.art_files import art_drawing
from rulebook.drawing.color import WHITE
from rulebook.drawing.combining import fit, pad
from rulebook.drawing.geometry import Point
from rulebook.drawing.lettering import centred_text
from rulebook.drawing.meaning import Tag
from rulebook.drawing.nodes import Drawing, Node
from rulebook.drawing.shapes import disc, line
from rulebook.layout.boxes import Abreast, Box, Column, Drawn, Framed, Whole
from rulebook.layout.chapter.newspaper import Newspaper
from rulebook.layout.chapter.rule_pictures import BlockSetter
from rulebook.layout.figures.pictures import described
from rulebook.layout.figures.setup_discs import disc_places, side_of
from rulebook.layout.page_design import PageDesign
from rulebook.layout.text.list_items import counted
from rulebook.layout.text.setting import set_text
from rulebook.type.shaping import size_to_fit

_TWO_COLUMNS, _GUTTER = 30, 1.6  # in ems
_RADIUS = 0.78  # in ems
_SHORTEST, _TALLEST = 0.4, 0.6  # of a page, for the picture: it gives way if its list then fits beneath it
_HALO = 1  # white, so that a disc or a leader shows on any picture, and in grey


def setup_box(block: Setup, width: float, design: PageDesign, set_blocks: BlockSetter) -> Box:
    page = design.paper.text_height
    steps = Column([*set_blocks(block.lead, width, design).boxes, _steps(block, width, design, set_blocks)], width)
    style = replace(design.caption, italic=True, color=design.colors.quiet, align=1)
    note = set_text(block.note, style, design, width, block.position).but(after=4, keep_with_next=True, is_prose=True)
    spare = page - design.head_room - note.height - steps.height - 12
    tallest = spare if page * _SHORTEST < spare < page * _TALLEST else page * _TALLEST
    picture = Drawn(marked_picture(block, width, tallest, design), width, alt=described(block.picture))
    boxes = [*[note] * bool(block.note), picture.but(after=12, keep_with_next=True, is_prose=True), steps]
    whole = Whole(Column(boxes, width), (0, 0, 0, 0)).but(most_kept_whole=page * 0.6)
    return whole.but(before=8, after=12, tag=Tag("Div"))


def _steps(block: Setup, width: float, design: PageDesign, set_blocks: BlockSetter) -> Box:
    size, leading = design.body.size, design.body.leading
    radius, gutter = size * _RADIUS, size * _GUTTER
    is_double = width >= size * _TWO_COLUMNS and len(block.steps) > 1
    each, indent = (width - gutter) / 2 if is_double else width, 2 * radius + size * 0.55
    items = []
    for number, step in enumerate(block.steps):
        sign = Drawing(indent, 2 * radius, tuple(_lettered_disc(number, (radius, radius), design)))
        text = Framed(set_blocks(step.blocks, each - indent, design), (max(radius - leading / 2, 0), 0, 0, 0))
        item = Abreast([Drawn(sign).but(tag=Tag("Lbl")), text.but(tag=Tag("LBody"))], 0)
        kept = Whole(item, (0, 0, 0, 0)).but(most_kept_whole=leading * 6)
        items.append(kept.but(after=size * 0.65, tag=Tag("LI"), is_prose=True))
    steps = Column(items, each).but(tag=Tag("L", numbering="UpperAlpha"))
    return Newspaper(steps, gutter) if is_double else steps


def marked_picture(block: Setup, width: float, tallest: float, design: PageDesign) -> Drawing:
    radius = design.body.size * _RADIUS
    marks = [(number, point) for number, step in enumerate(block.steps) for point in step.points]
    sides = {side_of(across) for _, (across, _) in marks}
    margin = 2 * radius + design.body.size * 0.55  # so the picture starts where the list's text does
    left, right = margin * (-1 in sides), margin * (1 in sides)
    room = width - left - right
    zoom = min(design.zoom, 1)
    art = fit(art_drawing(block.picture.art), min(width * (block.picture.share or 1), room) * zoom, tallest * zoom)
    points = [(across * art.width, (1 - down) * art.height) for _, (across, down) in marks]
    places = disc_places(points, (art.width, art.height), radius, margin - radius)
    if places is None:
        hint = "mark fewer places, or divide it into two pictures"
        raise GameError(f"The picture has no room for {len(points)} lettered discs.", block.position, hint)
    leaders = [(point, place) for point, place in zip(points, places, strict=True) if point != place]
    color, nodes = design.colors.accent, list(art.nodes)
    nodes += (line(leader, WHITE, 0.9 + 2 * _HALO) for leader in leaders)
    nodes += (disc(*point, 1.9 + _HALO, WHITE) for point, _ in leaders)
    nodes += (node for leader in leaders for node in (line(leader, color, 0.9), disc(*leader[0], 1.9, color)))
    for (number, _), place in zip(marks, places, strict=True):
        nodes += (disc(*place, radius + _HALO, WHITE), *_lettered_disc(number, place, design))
    above = max([0, *(y + radius - art.height for _, y in places)])
    below = max([0, *(radius - y for _, y in places)])
    return pad(Drawing(art.width, art.height, tuple(nodes)), above, right, below, left)


def _lettered_disc(number: int, middle: Point, design: PageDesign) -> Iterator[Node]:
    letter, font, radius = counted(number + 1, "A"), design.theme.fonts.bold, design.body.size * _RADIUS
    color, is_open = design.colors.accent, design.theme.low_ink
    yield disc(*middle, radius - 0.5, WHITE if is_open else color, color)
    size = size_to_fit(letter, font, design.body.size, radius * 1.5)
    yield centred_text(*middle, letter, font, size, color if is_open else WHITE)
