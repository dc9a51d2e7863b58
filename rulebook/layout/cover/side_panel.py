"""A cover for paper that is much wider than its scene: the scene and the title, and beside them a panel of facts."""

from msgspec.structs import replace

from rulebook.document.cover_blocks import Cover
from rulebook.drawing.geometry import Point
from rulebook.drawing.nodes import Group, Node
from rulebook.drawing.shapes import clipped
from rulebook.layout.boxes import Box
from rulebook.layout.cover.badges import rosettes
from rulebook.layout.cover.facts import facts_box
from rulebook.layout.cover.full_page import cover_page, scene_excess
from rulebook.layout.cover.poster import Poster, stacked
from rulebook.layout.cover.scenery import designed_ground
from rulebook.layout.cover.still_life import pieces_box
from rulebook.layout.decoration.edges import edge
from rulebook.layout.editions import LETTER
from rulebook.layout.page_design import PageDesign
from rulebook.layout.text.display import smallest_type
from rulebook.source.cover import Lettering

_SCENE_SHARE = 0.7  # of the paper's width, at most


def cover_with_panel(cover: Cover, width: float, design: PageDesign) -> Box:
    paper = design.paper
    shape = paper.width / (paper.height + scene_excess(cover, paper))
    left = replace(paper, width=min(paper.width * _SCENE_SHARE, paper.height * shape * 1.29))
    unstated = replace(cover, facts=(), badge_facts=(), goal=(), logo=None, badges=replace(cover.badges, badges=()))
    scene = cover_page(unstated, left.text_width, replace(design, paper=left))
    panel = _panel(replace(cover, lettering=Lettering()), left.width, design)
    corner = (paper.side, paper.top)
    return Poster([(scene, corner), (panel, corner)], (), paper.height, paper).but(height=scene.height)


def _panel(cover: Cover, left: float, design: PageDesign) -> Box:
    paper, theme, unit = design.paper, design.theme, design.paper.height / LETTER[1]
    rim, margin = 16 * unit, max(30 * unit, 20 / paper.scale)
    room = paper.width - left - rim / 2 - 2 * margin
    size = max(19 * unit, smallest_type(design))
    count = len(cover.badges.badges)
    across = min((paper.height - 2 * margin) * 0.66 / max(count, 1), room * 0.8)
    each = [rosettes(replace(cover.badges, badges=(badge,)), room, design, across) for badge in cover.badges.badges]
    shown = each if count and all(each) else [pieces_box(replace(cover, art=None), theme, room, paper.height * 0.36)]
    facts = facts_box(cover, shown is not each, design, room, size, align=0.5)
    content = stacked([*shown, facts], 18 * unit, room, 0.5)
    if content.height > paper.height - 2 * margin:
        content = facts

    area = (left, -paper.bleed, paper.width - left + paper.bleed, paper.height + 2 * paper.bleed)
    ground = clipped(designed_ground(theme, area[2:], (area[2] / 2, area[3] / 2), 0), area)
    upright = Group(edge(area[3], theme, rim).nodes, (0, 1, -1, 0, left + rim / 2, area[1]))
    backdrop: list[Node] = [ground, upright]
    placed: list[tuple[Box, Point]] = [(content, (left + rim / 2 + margin, (paper.height - content.height) / 2))]
    return Poster(placed, backdrop, paper.height, paper)
