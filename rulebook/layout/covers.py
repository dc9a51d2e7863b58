"""The cover page, the title block that stands in for one, the band over a reference sheet, and badges."""

from collections.abc import Iterator

from msgspec.structs import replace

from rulebook.core.positions import Position
from rulebook.document.blocks import Inlines, plain_text
from rulebook.document.cover_blocks import Badges, Cover
from rulebook.drawing.art_files import art_drawing
from rulebook.drawing.color import LEAST_CONTRAST, WHITE, contrast, mix
from rulebook.drawing.combining import fit
from rulebook.drawing.geometry import shift
from rulebook.drawing.nodes import Group, Node
from rulebook.drawing.shapes import polygon
from rulebook.layout.boxes import Abreast, Backdrop, Box, Column, Drawn, Framed, Mark, Whole, ground
from rulebook.layout.ornaments import card_fan, cover_backdrop, tumbling_dice
from rulebook.layout.page_design import PageDesign, TypeStyle
from rulebook.layout.step_marks import slanted
from rulebook.layout.text_boxes import Copy, TextBox, as_heading, set_text
from rulebook.source.theme import Theme
from rulebook.type.fonts import SMALLEST_TYPE

_WIDEST = 520  # the text width for which a cover's sizes are given


def subtitle_color(theme: Theme) -> str:
    """The highlight, made just light enough to read on the cover."""
    if theme.low_ink:
        return theme.colors.accent
    tints = (mix(theme.colors.highlight, WHITE, step / 10) for step in range(10))
    return next((tint for tint in tints if contrast(tint, theme.colors.primary) >= LEAST_CONTRAST), WHITE)


def cover_box(cover: Cover, width: float, design: PageDesign) -> Box:
    if cover.style == "band":
        return _band(cover, width, design)
    page, shrink = cover.style == "page", min(width / _WIDEST, 1)
    content = _centred(
        cover, width, design, shrink * (1 if page else 0.72), shrink * design.zoom * (1 if page else 0.7)
    )
    if page:
        room = design.paper.text_height - 58 * shrink
        content = content.stretched(max(room - content.height, 0))
        spare = max(room - content.height, 0)
        padding = (58 * shrink + spare * 0.45, 0, spare * 0.55 - 0.01, 0)
        return Framed(content, padding, _to_the_edges(design, design.paper.bottom, slim=False)).but(
            position=cover.position
        )
    top = 14 if design.theme.ornament == "bunting" else 0
    block = Whole(
        content.but(give=0), (top, 0, 22 if top else 22 + 20 * shrink, 0), _to_the_edges(design, 0, slim=False)
    )
    return block.but(after=16, position=cover.position)


def _to_the_edges(design: PageDesign, below: float, slim: bool) -> Backdrop:
    """Out through the bleed at the top and sides, and at the bottom too if it reaches there."""
    paper = design.paper
    if below:
        below += paper.bleed

    def backdrop(_: float, height: float) -> Iterator[Node]:
        size = (paper.width + 2 * paper.bleed, below + height + paper.top + paper.bleed)
        yield Group((cover_backdrop(design.theme, *size, slim, paper.bleed),), shift(-paper.side - paper.bleed, -below))

    return backdrop


def fitted_text(
    text: Inlines, style: TypeStyle, least: float, design: PageDesign, width: float, position: Position
) -> TextBox:
    """On one line if it can be, at no less than the least size."""
    words = Copy(text, style, design)
    size = max(min(style.size, style.size * width / max(words.widest, 1)), least)
    size = max(min(size, style.size * width / max(words.narrowest, 1)), least / 2, SMALLEST_TYPE + 0.05) - 0.05
    return set_text(text, replace(style, size=size, leading=size * 1.1), design, width, position)


def _centred(cover: Cover, width: float, design: PageDesign, size: float, pictures: float) -> Box:
    position, page = cover.position, cover.style == "page"

    def line(text: Inlines, style: TypeStyle, before: float) -> list[Box]:
        return [set_text(text, replace(style, align=0.5), design, width, position).but(before=before)] if text else []

    light, picture_room = design.theme.on_primary, design.paper.text_height * pictures
    title = fitted_text(
        cover.title, design.display(76 * size + (0 if page else 6), light, 0.5), 36 * size, design, width, position
    )
    boxes: list[Box] = [Mark("cover", plain_text(cover.title)), as_heading(title, rank=0)]
    boxes += line(cover.subtitle, design.display(36 * size, subtitle_color(design.theme)), 0)
    boxes += line(cover.kicker, TypeStyle(16 * size + 1, 21 * size, light, italic=True), 7) if page else []
    if cover.art:
        drawing = fit(art_drawing(cover.art), width, picture_room * (0.3 if page else 0.2))
        boxes.append(Drawn(drawing, width, alt=plain_text(cover.title)).but(before=20 * size))
    if cover.cards and not cover.art:
        fan = card_fan(cover.cards, design.theme, width, 92 * pictures)
        boxes.append(Drawn(fan, alt=cover.descriptions[0]).but(before=26 * size))
    if cover.dice and (page or not cover.cards) and not cover.art:
        dice = tumbling_dice(cover.dice, design.theme, width, (44 if cover.cards else 62) * pictures)
        boxes.append(Drawn(dice, alt=cover.descriptions[1]).but(before=4 if cover.cards else 12))
    boxes += line(cover.tagline, TypeStyle(7 + 11 * size, 10 + 13 * size, light, bold=True), 16 * size)
    badges = (
        [badges_box(cover.badges, width, design, on_cover=True, size=max(size, 0.7))] if cover.badges.badges else []
    )
    footnote = line(
        cover.footnote, TypeStyle(7.5 + 6 * size, 10 + 8 * size, light, bold=page), 15 * size if page else 3
    )
    badges = [box.but(before=17 * size) for box in badges]
    boxes += [*badges, *footnote] if page else [*footnote, *badges]
    if cover.logo:
        boxes.append(Drawn(fit(art_drawing(cover.logo), 150 * size, 36 * size), width).but(before=12 * size))
    return Column(boxes, width)


def _band(cover: Cover, width: float, design: PageDesign) -> Box:
    position, light, second = cover.position, design.theme.on_primary, subtitle_color(design.theme)
    logo = [Drawn(fit(art_drawing(cover.logo), 60, 34))] if cover.logo else []
    room = width - sum(box.width + 12 for box in logo)
    left, right, shrink = room * 0.58, room * 0.42 - 12, min(width / _WIDEST, 1)
    name = [as_heading(fitted_text(cover.title, design.display(30, light), 18, design, left, position), rank=0)]
    name.append(set_text(cover.subtitle, design.display(15, second), design, left, position))
    about = [
        fitted_text(
            cover.kicker, design.display(19 * shrink, second, align=1), 16 * shrink + 2, design, right, position
        ),
        set_text(cover.footnote, TypeStyle(10, 14, light, bold=True, align=1), design, right, position),
    ]
    content = Abreast([*logo, Column(name, left), Column(about, right)], 12, align=0.5)
    flags = design.theme.ornament == "bunting"
    band = Framed(content, (-4 if flags else -10, 0, 11 if flags else 25, 0), _to_the_edges(design, 0, slim=True))
    return band.but(after=15, position=position)


def badges_box(block: Badges, width: float, design: PageDesign, on_cover: bool = False, size: float = 1) -> Box:
    if not block.badges:
        return Box(width, 0)
    colors, gap = design.colors, 11 * size
    each = min((width + gap) / len(block.badges) - gap, 122 * max(size, 0.9) if on_cover else width)
    size *= 1 if on_cover else 0.75

    def leaning(box_width: float, height: float) -> Iterator[Node]:
        fill = WHITE if on_cover or design.theme.low_ink else colors.panel
        yield polygon(
            slanted(-3, 0, box_width + 6, height), fill, colors.primary if design.theme.low_ink else None, 0.6
        )

    backdrop = leaning if design.theme.slanted else ground(colors.panel, design.theme.corner * 1.2, design.theme)
    inner = each - 14
    label = TypeStyle(7 + 5 * size, 9 + 6 * size, colors.ink, bold=True, align=0.5)
    columns = [
        Column(
            [
                fitted_text(
                    value, design.display(34 * size, colors.accent, align=0.5), 16, design, inner, block.position
                ),
                set_text(name, label, design, inner, block.position),
            ],
            inner,
        )
        for value, name in block.badges
    ]
    height = max(column.height for column in columns)
    boxes = [Framed(column, (8 * size + (height - column.height), 7, 9 * size, 7), backdrop) for column in columns]
    row = Abreast(boxes, gap)
    return Framed(row, (0, 0, 0, (width - row.width) / 2))
