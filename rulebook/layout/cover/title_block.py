"""The title block, which stands in for a cover. Lengths are for US Letter, and are scaled from it."""

from functools import partial

from msgspec.structs import replace

from rulebook.document.blocks import plain_text
from rulebook.document.cover_blocks import Cover
from rulebook.drawing.art_files import art_drawing
from rulebook.drawing.color import WHITE, contrast
from rulebook.drawing.geometry import Point
from rulebook.drawing.nodes import Node
from rulebook.drawing.shapes import rectangle
from rulebook.layout.boxes import Box, Landmark
from rulebook.layout.cover.badges import rosettes
from rulebook.layout.cover.facts import facts_box, on_plate, ribbon
from rulebook.layout.cover.poster import Poster, stacked
from rulebook.layout.cover.scenery import behind_pieces, scene_filling
from rulebook.layout.cover.still_life import pieces_box
from rulebook.layout.cover.title_lettering import title_box
from rulebook.layout.decoration.edges import edge
from rulebook.layout.editions import LETTER, Paper
from rulebook.layout.page_design import PageDesign, TypeStyle
from rulebook.layout.text.display import fitted_text, smallest_type, snug_text
from rulebook.layout.text.setting import Copy
from rulebook.source.cover import Lettering
from rulebook.type.shaping import text_width

_TITLE_SHARE = 0.47  # of a block's width, from the paper's edge
_SHORT_PAGE, _MOST_OF_A_PAGE = 500, 0.56
_LEAST_FOR_A_CHAPTER, _LEAST_SHOWN = 180, 0.75
SCENE_FOOT = 0.14  # of a scene, which is left clear for the facts
_BLOCK_SHAPES = (0.34, 0.56)  # the least and most height of a block with a scene, for a width of 1


def outgrows_its_page(cover: Cover, paper: Paper) -> bool:
    """Whether it would leave too little room for a chapter: on a short page, or with a scene across a wide one."""
    tall = _scene_height(cover, paper) or _plain_height(paper)
    is_cramped = paper.height - paper.bottom - tall < _LEAST_FOR_A_CHAPTER
    return is_cramped or (paper.width > paper.height and tall > paper.height * _MOST_OF_A_PAGE * 1.05)


def loses_its_sky(cover: Cover, paper: Paper) -> bool:
    """Whether a strip of paper would show too little of its scene to hold the title."""
    return paper.height < _scene_height(cover, paper) * _LEAST_SHOWN


def title_page(cover: Cover, width: float, design: PageDesign) -> Box:
    """The whole scene, and beneath it a band that reaches the foot of the page."""
    paper, theme = design.paper, design.theme
    tall = min(_scene_height(cover, paper), paper.height * 0.8)
    is_band_deep = tall < paper.height * 0.6  # it then takes the tagline, and all that it holds is larger
    unit = paper.height / _SHORT_PAGE * (1.3 if is_band_deep else 1)
    unstated = replace(cover, facts=(), badge_facts=(), goal=(), logo=None)
    unstated = replace(unstated, tagline=()) if is_band_deep else unstated
    block = title_block(unstated, width, design, tall)
    tall = block.height + paper.top
    size, top = max(15 * unit, smallest_type(design)), tall * (1 - SCENE_FOOT)
    plain = replace(cover, lettering=Lettering())
    room = paper.height - top - 30 * unit
    style = design.display(24 * unit, theme.on_primary, 0.5)
    tagline = fitted_text(cover.tagline if is_band_deep else (), style, size, design, width, cover.position)
    badges = rosettes(cover.badges, width, design, min(room - 2 * size - tagline.height * 1.6, 84 * unit))
    facts = facts_box(plain, not badges, design, width, size, align=0.5)
    foot = stacked([tagline, badges, facts], (7 if badges else 20) * unit, width, 0.5)
    left, wide, high = -paper.bleed, paper.width + 2 * paper.bleed, paper.height - top
    band = (rectangle((left, left, wide, high - left), 0, theme.deep), edge(wide, theme, 9 * unit).at(left, high - 1))
    table = Poster([(foot, (paper.side, top + (high - foot.height) * 0.42))], band, paper.height, paper)
    corner = (paper.side, paper.top)
    page = Poster([(block, corner), (table, corner)], (), paper.height, paper)
    return page.but(height=paper.text_height - 0.01 + max(foot.height - room, 0))


def title_block(cover: Cover, width: float, design: PageDesign, tall: float = 0) -> Box:
    paper, theme, own = design.paper, design.theme, cover.lettering
    unit, least = min(paper.width / LETTER[0], paper.height / _SHORT_PAGE), smallest_type(design)
    tall, top = tall or _block_height(cover, design), max(design.sized(20, 26) * unit, 19)
    wide = paper.width * (_TITLE_SHARE if cover.scene else 0.58) - paper.side

    style = TypeStyle(14 * unit, 0, own.text or theme.on_primary, bold=True)
    on_one_line = style.size * (wide - 1) / max(Copy(cover.tagline, style, design).widest, 1)
    size = max(min(design.sized(12, 15) * unit, on_one_line), 12 * unit, least, 9)
    style = replace(style, size=size, leading=size * 1.25)
    has_plate = cover.scene and not own.text
    is_long = Copy(cover.tagline, style, design).widest > wide * design.sized(1, 1.8) + (wide if cover.scene else 0)
    fact_size = max(12.5 * unit, least, 9.5)
    facts = facts_box(cover, True, design, width, fact_size, align=0)
    tagline: Box | None = None
    if cover.style == "block" and (is_long or not (facts.height or cover.scene)):  # the band has the whole width
        style = replace(style, color=own.foot or theme.on_primary)
        facts = stacked([snug_text(cover.tagline, style, design, width, cover.position), facts], 3, width, 0)
    elif cover.tagline:
        tagline = snug_text(cover.tagline, style, design, wide - (16 if has_plate else 0), cover.position)
        tagline = on_plate(tagline, theme, 8) if has_plate else tagline
    strip = facts.height + (26 if cover.scene else design.sized(10, 20)) * unit
    strip = strip if facts.height or cover.style != "block" else 0
    rim = 0 if cover.scene else design.sized(6, 10) * unit

    subtitle = ribbon(cover, design, wide, max(design.sized(14, 19) * unit, least)) if cover.subtitle else None
    gap = design.sized(4, 9) * unit
    # The foot of a scene is its ground, so the words keep to its sky.
    foot = max(strip + gap, tall * (0.42 if subtitle and tagline else 0.36)) if cover.scene else strip + rim + gap * 1.6
    title_room = tall - top - foot - sum(box.height + gap for box in (subtitle, tagline) if box)
    title = title_box(cover, design, (wide * 0.92 if cover.scene else wide, max(title_room, 26)), 120 * unit, align=0)
    head = stacked([title, subtitle, tagline], gap, wide, 0)
    tall = max(tall, top + head.height + strip + rim + gap)

    placed: list[tuple[Box, Point]] = [(Landmark("cover", plain_text(cover.title)), (paper.side, paper.top))]
    placed.append((head, (paper.side, top + max(tall - top - foot - head.height, 0) * 0.5)))
    left, sky = paper.side + wide + 14 * unit, tall - strip - rim
    beside = paper.width - left - 24 * unit
    area = (-paper.bleed, 0, paper.width + 2 * paper.bleed, tall + paper.bleed)
    if cover.scene:
        backdrop: list[Node] = [scene_filling(cover.scene, area)]
    else:
        centre = (left + beside / 2, tall - sky / 2 - 5)
        backdrop = list(behind_pieces(cover, design, centre, min(beside * 0.52, sky * 0.56), tall, strip + rim * 0.9))
    if cover.art or not cover.scene:
        pieces = pieces_box(cover, theme, beside, sky - 30)
        placed.append((pieces, (left, (sky - pieces.height) / 2 + 5)))
    band = (area[0], rim / 2, area[2], strip + rim / 2)
    if not (cover.scene and own.foot):
        backdrop.append(rectangle(band, 0, WHITE if theme.low_ink else theme.deep))
    elif facts.height > fact_size * 2.2:  # the scene's own foot has room for one line
        backdrop.append(rectangle(band, 0, max(theme.deep, WHITE, key=partial(contrast, own.foot))))
    if rim:
        backdrop.append(edge(area[2], theme, rim).at(area[0], 0))
    placed.append((facts, (paper.side, sky + (strip - facts.height) / 2)))
    return Poster(placed, backdrop, tall, paper).but(after=design.sized(16, 20))


def _scene_height(cover: Cover, paper: Paper) -> float:
    if not cover.scene:
        return 0
    scene = art_drawing(cover.scene)
    return paper.width * min(max(scene.height / scene.width, _BLOCK_SHAPES[0]), _BLOCK_SHAPES[1])


def _plain_height(paper: Paper) -> float:
    return min(paper.width, paper.height) * 0.42


def _block_height(cover: Cover, design: PageDesign) -> float:
    """From the paper's top. A scene gives it its shape. Otherwise, when room is short, it grows with its content."""
    paper = design.paper
    if cover.scene:
        return min(_scene_height(cover, paper), paper.height * _MOST_OF_A_PAGE)
    title = min(60, paper.text_width / max(text_width(plain_text(cover.title), "Lato-Black", 1), 1))
    pieces = 30 if cover.art else 70 if cover.cards or cover.board else 55 if cover.dice else 0
    parts = ((cover.subtitle, 29), (cover.tagline, 30), (cover.footnote, 18), (cover.badges.badges, 52))
    content = 36 + max(title, 26) * 1.08 + pieces + sum(height for part, height in parts if part)
    full = _plain_height(paper)
    return design.sized(min(paper.top + content * min(paper.text_width / 520, 1), full), full)
