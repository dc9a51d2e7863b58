"""A cover that fills a page. Lengths are for US Letter, and are scaled from it."""

from collections.abc import Iterator

from msgspec.structs import replace

from rulebook.document.blocks import plain_text
from rulebook.document.cover_blocks import Cover
from rulebook.drawing.art_files import art_drawing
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
from rulebook.layout.editions import LETTER, Paper
from rulebook.layout.page_design import PageDesign, TypeStyle
from rulebook.layout.text.display import fitted_text, smallest_type, spaced_capitals

_SKY, _GROUND = 104, 152  # of a scene: what is above its title, and what is left clear for the facts
_SAFE, _LEAST_SKY = 18, 10  # from the top edge: what a printer cannot reach, and what is added above a title
_SLENDER = 1.3


def scene_excess(cover: Cover, paper: Paper) -> float:
    """How much taller than the paper its scene is, at the paper's width."""
    if not cover.scene or paper.is_standard:
        return 0
    scene = art_drawing(cover.scene)
    return max(paper.width * scene.height / scene.width - paper.height, 0)


def cover_page(cover: Cover, width: float, design: PageDesign) -> Box:
    paper, theme, own = design.paper, design.theme, cover.lettering
    excess, least = scene_excess(cover, paper), smallest_type(design)
    unit = (paper.height + excess) / LETTER[1]
    # The words keep to the parts of a scene that were left clear for them, so those are cropped, and not its middle.
    risen = min(excess, _SKY * unit)
    sunk, sky = excess - risen, (108 if cover.scene else 84) * unit - risen
    lost = max(_SAFE + _LEAST_SKY * unit - sky, 0) if excess else 0
    wide = min(width, paper.width * 0.735) if cover.scene else width

    small = _type_unit(unit, paper)
    style = TypeStyle(max(11 * small, least), max(14 * small, least * 1.2), own.text or theme.on_primary, align=0.5)
    kicker = spaced_capitals(cover.kicker, style, design, wide - 20, cover.position)
    kicker = on_plate(kicker, theme, 9 * small) if cover.scene and not own.text and kicker.height else kicker
    subtitle = ribbon(cover, design, wide, 31 * small) if cover.subtitle else None
    title_room = (
        (170 if cover.scene else 215) * unit - lost - sum(box.height + 6 * unit for box in (subtitle, kicker) if box)
    )
    title = title_box(cover, design, (wide, max(title_room, (50 if lost else 60) * unit)), 130 * unit, align=0.5)
    head = stacked([title, subtitle, kicker], 6 * unit, width, 0.5)
    head_top = sky + lost + max((168 * unit - lost - head.height) / 2, 0)

    ground = _GROUND * unit - sunk if cover.scene and not paper.is_standard else None
    tagline, badges, foot, below = _foot(cover, width, design, unit, ground)
    if ground and own.foot and foot.height + below > ground:  # the theme's band stands in for the scene's own
        cover = replace(cover, lettering=(own := replace(own, foot="")))
        tagline, badges, foot, below = _foot(cover, width, design, unit, ground)
    foot_top = paper.height - below - foot.height

    placed: list[tuple[Box, Point]] = [(Landmark("cover", plain_text(cover.title)), (paper.side, paper.top))]
    placed.append((head, (paper.side, head_top)))
    free = foot_top - 26 * unit - head_top - head.height
    area = (-paper.bleed, -paper.bleed, paper.width + 2 * paper.bleed, paper.height + 2 * paper.bleed)
    middle = paper.height - head_top - head.height - free / 2
    radius = min(free * 0.5, paper.width * 0.4)
    if cover.scene:
        backdrop: list[Node] = [scene_filling(cover.scene, area, sunk)]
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
        if cloth and not badges and ground:  # the facts follow too closely for a hem to come between
            cloth = foot.height + 18 * unit
        backdrop += _table(design, paper.height - foot_top + 14 * unit, cloth, unit)
    placed.append((foot, (paper.side, foot_top)))
    # It claims more than a page if its words do not fit on one.
    return Poster(placed, backdrop, paper.height, paper).but(height=paper.text_height - 0.01 - min(free, 0))


def _type_unit(unit: float, paper: Paper) -> float:
    """On slender paper, lettering follows the width."""
    return min(unit, paper.width / LETTER[0] * _SLENDER)


def _foot(
    cover: Cover, width: float, design: PageDesign, unit: float, ground: float | None
) -> tuple[Box, Box | None, Box, float]:
    """The tagline; any rosettes; those with the facts; and the space below. `ground` is what shows of a scene's."""
    paper, small = design.paper, _type_unit(unit, design.paper)
    size = max(13 * small, smallest_type(design))
    style = design.display(20 * small, cover.lettering.foot or design.theme.on_primary, 0.5)
    tagline = fitted_text(cover.tagline, style, size, design, width, cover.position)
    badges = rosettes(cover.badges, width, design, 78 * unit) if not ground or ground > (_GROUND - 8) * unit else None
    facts = facts_box(cover, not badges, design, width, size, align=0.5)
    gap = (6.5 if badges else 34 if cover.scene else 26) * unit
    below = max((17 if badges else 30) * unit, 20 / paper.scale)
    if ground and not badges:  # the tagline hangs from its top
        below = max(19 / paper.scale, 24 * unit)
        room = ground - below - tagline.height - 5 * unit
        facts = facts if facts.height < room else facts_box(cover, False, design, width, size, align=0.5)
        gap = max(room - facts.height - 5 * unit, 2)
        below += 0 if facts.height else gap / 2
    return tagline, badges, stacked([tagline, badges, facts], gap, width, 0.5), below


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
