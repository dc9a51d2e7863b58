"""The cover page, and the title block that stands in for one. Lengths are for US Letter, and are scaled from it."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from rulebook.document.blocks import plain_text
from rulebook.document.cover_blocks import Cover
from rulebook.drawing.art_files import art_drawing
from rulebook.drawing.color import WHITE
from rulebook.drawing.geometry import Point, shift
from rulebook.drawing.meaning import Reading
from rulebook.drawing.nodes import Group, Node
from rulebook.drawing.shapes import clipped, rectangle
from rulebook.layout.badges import rosettes
from rulebook.layout.boxes import Box, Column, Framed, Mark
from rulebook.layout.cover_facts import facts_box, on_plate, ribbon
from rulebook.layout.cover_pieces import pieces_box
from rulebook.layout.cover_scenery import designed_ground, scene_filling, spotlight
from rulebook.layout.display_text import fitted_text, smallest_type, snug_text, spaced_capitals
from rulebook.layout.edges import edge, hem
from rulebook.layout.editions import Paper
from rulebook.layout.heads_and_footers import sheet_head
from rulebook.layout.ornaments import bunting
from rulebook.layout.page_design import PageDesign, PageInBook, TypeStyle
from rulebook.layout.text_boxes import Copy
from rulebook.layout.title_lettering import title_box
from rulebook.source.cover import Lettering
from rulebook.type.shaping import text_width

_LETTER = (612, 792)
_TITLE_SHARE = 0.47  # of a block's width, from the paper's edge
_BLOCK_SHAPES = (0.34, 0.56)  # the least and most height of a block with a scene, for a width of 1


def cover_box(cover: Cover, width: float, design: PageDesign) -> Box:
    if cover.style == "band":
        return sheet_head(cover, width, design)
    if design.theme.low_ink:
        cover = replace(cover, scene=None, lettering=Lettering(tilt=cover.lettering.tilt))
    box = (_page if cover.style == "page" else _block)(cover, width, design)
    return box.but(position=cover.position)


class _Poster(Box):
    """Boxes over a backdrop. Each is placed by its top left corner, measured from the paper's."""

    def __init__(
        self, placed: Sequence[tuple[Box, Point]], backdrop: Sequence[Node], tall: float, paper: Paper
    ) -> None:
        """The backdrop starts `tall` below the paper's top, at its left edge."""
        super().__init__(paper.text_width, tall - paper.top)
        self._placed, self._backdrop, self._tall, self._paper = placed, tuple(backdrop), tall, paper

    def children(self) -> Sequence[Box]:
        return [box for box, _ in self._placed]

    def nodes(self, x: float, top: float, page: PageInBook) -> Iterator[Node]:
        left, top = x - self._paper.side, top + self._paper.top
        yield Group(self._backdrop, shift(left, top - self._tall), meaning=Reading.DECORATION)
        for box, (across, down) in self._placed:
            yield box.draw(left + across, top - down, page)


def _stack(boxes: Sequence[Box | None], gap: float, width: float, align: float) -> Box:
    shown = [box for box in boxes if box and box.height]
    return Column([Framed(box, (0, 0, 0, (width - box.width) * align)).but(after=gap) for box in shown], width)


def _page(cover: Cover, width: float, design: PageDesign) -> Box:
    paper, theme, own = design.paper, design.theme, cover.lettering
    unit, least = paper.height / _LETTER[1], smallest_type(design)
    wide = min(width, paper.width * 0.735) if cover.scene else width

    style = TypeStyle(max(11 * unit, least), max(14 * unit, least * 1.2), own.text or theme.on_primary, align=0.5)
    kicker = spaced_capitals(cover.kicker, style, design, wide - 20, cover.position)
    kicker = on_plate(kicker, theme, 9 * unit) if cover.scene and not own.text and kicker.height else kicker
    subtitle = ribbon(cover, design, wide, 31 * unit) if cover.subtitle else None
    title_room = (170 if cover.scene else 215) * unit - sum(box.height + 6 * unit for box in (subtitle, kicker) if box)
    title = title_box(cover, design, (wide, max(title_room, 60 * unit)), 130 * unit, align=0.5)
    head = _stack([title, subtitle, kicker], 6 * unit, width, 0.5)
    head_top = (108 if cover.scene else 84) * unit + max((168 * unit - head.height) / 2, 0)

    style = design.display(20 * unit, own.foot or theme.on_primary, 0.5)
    tagline = fitted_text(cover.tagline, style, max(13 * unit, least), design, width, cover.position)
    # The first of a default book's badges only repeats the players.
    figures = replace(cover.badges, badges=cover.badges.badges[len(cover.badges.badges) - len(cover.badge_facts) :])
    badges = rosettes(figures, width, design, 78 * unit)
    facts = facts_box(cover, not badges, design, width, max(13 * unit, least), align=0.5)
    gap = (8 if badges else 34 if cover.scene else 26) * unit
    foot = _stack([tagline, badges, facts], gap, width, 0.5)
    below = max((17 if badges else 30) * unit, 20 / paper.scale)
    foot_top = paper.height - below - foot.height

    placed: list[tuple[Box, Point]] = [(Mark("cover", plain_text(cover.title)), (paper.side, paper.top))]
    placed.append((head, (paper.side, head_top)))
    free = foot_top - 26 * unit - head_top - head.height
    area = (-paper.bleed, -paper.bleed, paper.width + 2 * paper.bleed, paper.height + 2 * paper.bleed)
    middle = paper.height - head_top - head.height - free / 2
    radius = min(free * 0.5, paper.width * 0.4)
    if cover.scene:
        backdrop: list[Node] = [scene_filling(cover.scene, area)]
    else:
        backdrop = list(_behind_pieces(cover, design, (paper.width / 2, middle), radius, paper.height))
        if theme.ornament == "bunting":
            for left in (area[0], paper.width / 2):
                ends = ((left, paper.height - 6 * unit), (left + area[2] / 2, paper.height - 6 * unit))
                backdrop += bunting(theme, ends, 30 * unit, 27 * unit, on_dark=not theme.low_ink)
        else:
            backdrop.append(edge(area[2], theme, 20 * unit).at(area[0], paper.height - 46 * unit))
    if cover.art or not cover.scene:
        pieces = pieces_box(cover, theme, width * 0.9, free * 0.86)
        placed.append((pieces, (paper.side + width * 0.05, paper.height - middle - pieces.height / 2)))
    if not (cover.scene and own.foot):
        cloth = tagline.height + 22 * unit + (badges.height * 0.4 if badges else 0) if tagline.height else 0
        backdrop += _table(design, paper.height - foot_top + 14 * unit, cloth, unit)
    placed.append((foot, (paper.side, foot_top)))
    # It claims more than a page if its words do not fit on one.
    return _Poster(placed, backdrop, paper.height, paper).but(height=paper.text_height - 0.01 - min(free, 0))


def _behind_pieces(cover: Cover, design: PageDesign, centre: Point, radius: float, tall: float) -> Iterator[Node]:
    paper, bleed = design.paper, design.paper.bleed
    below = bleed if cover.style == "page" else -12  # a block's band hides the rest
    area = (-bleed, -below, paper.width + 2 * bleed, tall + bleed + below)
    centre = (centre[0] + bleed, centre[1] + below)
    nodes = list(designed_ground(design.theme, area[2:], centre, max(radius, 0)))
    yield clipped([*nodes, *(spotlight(design.theme, centre, radius) if radius > 20 and not cover.art else ())], area)


def _table(design: PageDesign, height: float, cloth: float, unit: float) -> Iterator[Node]:
    """The dark band at the foot of a page, with a cloth of that depth hanging over it for the tagline."""
    paper, theme = design.paper, design.theme
    left, wide = -paper.bleed, paper.width + 2 * paper.bleed
    if not theme.low_ink:
        yield rectangle((left, left, wide, height + paper.bleed), 0, theme.deep)
    if cloth and not theme.low_ink:
        for color, lower in ((WHITE, 3 * unit), (theme.colors.accent, 0)):
            yield rectangle((left, height - cloth - lower - 0.3, wide, cloth + lower), 0, color)
            if not theme.slanted:
                yield hem(wide, color, 10 * unit, wide / 18).at(left, height - cloth - lower - 10 * unit)
    yield edge(wide, theme, 12 * unit).at(left, height - 1)


def _block(cover: Cover, width: float, design: PageDesign) -> Box:
    paper, theme, own = design.paper, design.theme, cover.lettering
    unit, least = paper.width / _LETTER[0], smallest_type(design)
    tall, top = _block_height(cover, design), max(design.sized(20, 26) * unit, 19)
    wide = paper.width * (_TITLE_SHARE if cover.scene else 0.58) - paper.side

    style = TypeStyle(14 * unit, 0, own.text or theme.on_primary, bold=True)
    on_one_line = style.size * (wide - 1) / max(Copy(cover.tagline, style, design).widest, 1)
    size = max(min(design.sized(12, 15) * unit, on_one_line), 12 * unit, least, 9)
    style = replace(style, size=size, leading=size * 1.25)
    has_plate = cover.scene and not own.text
    is_long = Copy(cover.tagline, style, design).widest > wide * design.sized(1, 1.8) + (wide if cover.scene else 0)
    facts = facts_box(cover, True, design, width, max(12.5 * unit, least, 9.5), align=0)
    tagline: Box | None = None
    if is_long:  # it joins the facts, where it has the whole width
        style = replace(style, color=own.foot or theme.on_primary)
        facts = _stack([snug_text(cover.tagline, style, design, width, cover.position), facts], 3, width, 0)
    elif cover.tagline:
        tagline = snug_text(cover.tagline, style, design, wide - (16 if has_plate else 0), cover.position)
        tagline = on_plate(tagline, theme, 8) if has_plate else tagline
    strip = facts.height + (26 if cover.scene else design.sized(10, 20)) * unit
    rim = 0 if cover.scene else design.sized(6, 10) * unit

    subtitle = ribbon(cover, design, wide, max(design.sized(14, 19) * unit, least)) if cover.subtitle else None
    gap = design.sized(4, 9) * unit
    # The foot of a scene is its ground, so the words keep to its sky.
    foot = max(strip + gap, tall * 0.36) if cover.scene else strip + rim + gap * 1.6
    title_room = tall - top - foot - sum(box.height + gap for box in (subtitle, tagline) if box)
    title = title_box(cover, design, (wide, max(title_room, 26)), 120 * unit, align=0)
    head = _stack([title, subtitle, tagline], gap, wide, 0)
    tall = max(tall, top + head.height + strip + rim + gap)

    placed: list[tuple[Box, Point]] = [(Mark("cover", plain_text(cover.title)), (paper.side, paper.top))]
    placed.append((head, (paper.side, top + max(tall - top - foot - head.height, 0) * 0.5)))
    left, sky = paper.side + wide + 14 * unit, tall - strip - rim
    beside = paper.width - left - 24 * unit
    area = (-paper.bleed, 0, paper.width + 2 * paper.bleed, tall + paper.bleed)
    if cover.scene:
        backdrop: list[Node] = [scene_filling(cover.scene, area)]
    else:
        centre = (left + beside / 2, tall - sky / 2 - 5)
        backdrop = list(_behind_pieces(cover, design, centre, min(beside * 0.52, sky * 0.56), tall))
    if cover.art or not cover.scene:
        pieces = pieces_box(cover, theme, beside, sky - 30)
        placed.append((pieces, (left, (sky - pieces.height) / 2 + 5)))
    if not (cover.scene and own.foot):
        backdrop.append(
            rectangle((area[0], rim / 2, area[2], strip + rim / 2), 0, WHITE if theme.low_ink else theme.deep)
        )
    if rim:
        backdrop.append(edge(area[2], theme, rim).at(area[0], 0))
    placed.append((facts, (paper.side, sky + (strip - facts.height) / 2)))
    return _Poster(placed, backdrop, tall, paper).but(after=design.sized(16, 20))


def _block_height(cover: Cover, design: PageDesign) -> float:
    """From the paper's top. A scene gives it its shape. Otherwise, when room is short, it grows with its content."""
    paper = design.paper
    if cover.scene:
        scene = art_drawing(cover.scene)
        return paper.width * min(max(scene.height / scene.width, _BLOCK_SHAPES[0]), _BLOCK_SHAPES[1])
    title = min(60, paper.text_width / max(text_width(plain_text(cover.title), "Lato-Black", 1), 1))
    pieces = 30 if cover.art else 70 if cover.cards else 55 if cover.dice else 0
    parts = ((cover.subtitle, 29), (cover.tagline, 30), (cover.footnote, 18), (cover.badges.badges, 52))
    content = 36 + max(title, 26) * 1.08 + pieces + sum(height for part, height in parts if part)
    full = paper.width * 0.42
    return design.sized(min(paper.top + content * min(paper.text_width / 520, 1), full), full)
