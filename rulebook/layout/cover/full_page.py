"""A cover that fills a page. Lengths are for US Letter, and are scaled from it."""

from collections.abc import Iterator

from rulebook.document.blocks import plain_text
from rulebook.document.cover_blocks import Cover
from rulebook.drawing.color import WHITE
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
from rulebook.layout.decoration.edges import edge, hem
from rulebook.layout.decoration.ornaments import bunting
from rulebook.layout.editions import LETTER
from rulebook.layout.page_design import PageDesign, TypeStyle
from rulebook.layout.text.display import fitted_text, smallest_type, spaced_capitals


def cover_page(cover: Cover, width: float, design: PageDesign) -> Box:
    paper, theme, own = design.paper, design.theme, cover.lettering
    unit, least = paper.height / LETTER[1], smallest_type(design)
    wide = min(width, paper.width * 0.735) if cover.scene else width

    style = TypeStyle(max(11 * unit, least), max(14 * unit, least * 1.2), own.text or theme.on_primary, align=0.5)
    kicker = spaced_capitals(cover.kicker, style, design, wide - 20, cover.position)
    kicker = on_plate(kicker, theme, 9 * unit) if cover.scene and not own.text and kicker.height else kicker
    subtitle = ribbon(cover, design, wide, 31 * unit) if cover.subtitle else None
    title_room = (170 if cover.scene else 215) * unit - sum(box.height + 6 * unit for box in (subtitle, kicker) if box)
    title = title_box(cover, design, (wide, max(title_room, 60 * unit)), 130 * unit, align=0.5)
    head = stacked([title, subtitle, kicker], 6 * unit, width, 0.5)
    head_top = (108 if cover.scene else 84) * unit + max((168 * unit - head.height) / 2, 0)

    style = design.display(20 * unit, own.foot or theme.on_primary, 0.5)
    tagline = fitted_text(cover.tagline, style, max(13 * unit, least), design, width, cover.position)
    badges = rosettes(cover.badges, width, design, 78 * unit)
    facts = facts_box(cover, not badges, design, width, max(13 * unit, least), align=0.5)
    gap = (6.5 if badges else 34 if cover.scene else 26) * unit
    foot = stacked([tagline, badges, facts], gap, width, 0.5)
    below = max((17 if badges else 30) * unit, 20 / paper.scale)
    foot_top = paper.height - below - foot.height

    placed: list[tuple[Box, Point]] = [(Landmark("cover", plain_text(cover.title)), (paper.side, paper.top))]
    placed.append((head, (paper.side, head_top)))
    free = foot_top - 26 * unit - head_top - head.height
    area = (-paper.bleed, -paper.bleed, paper.width + 2 * paper.bleed, paper.height + 2 * paper.bleed)
    middle = paper.height - head_top - head.height - free / 2
    radius = min(free * 0.5, paper.width * 0.4)
    if cover.scene:
        backdrop: list[Node] = [scene_filling(cover.scene, area)]
    else:
        backdrop = list(behind_pieces(cover, design, (paper.width / 2, middle), radius, paper.height))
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
    return Poster(placed, backdrop, paper.height, paper).but(height=paper.text_height - 0.01 - min(free, 0))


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
