"""The cover page, the title block that stands in for one, the band over a reference sheet, and badges."""

from msgspec.structs import replace

from rulebook.core.positions import Position
from rulebook.document.blocks import Badges, Cover, Inlines, plain_text
from rulebook.drawing.color import LEAST_CONTRAST, WHITE, contrast
from rulebook.figures.art import load_art
from rulebook.figures.canvas import Canvas, polygon, saved
from rulebook.figures.figure import ground, mix
from rulebook.figures.fonts import SMALLEST_TYPE
from rulebook.figures.marks import slanted
from rulebook.figures.ornaments import card_fan, paint_backdrop, tumbling_dice
from rulebook.pdf.boxes import Abreast, Backdrop, Box, Column, Drawn, Framed, Mark, Whole
from rulebook.pdf.look import Look, TypeStyle
from rulebook.pdf.text import Copy, TextBox, as_heading, set_text
from rulebook.source.theme import Theme

_WIDEST = 520  # the text width for which a cover's sizes are given


def subtitle_color(theme: Theme) -> str:
    """The highlight, made just light enough to read on the cover."""
    if theme.low_ink:
        return theme.colors.accent
    tints = (mix(theme.colors.highlight, WHITE, step / 10) for step in range(10))
    return next((tint for tint in tints if contrast(tint, theme.colors.primary) >= LEAST_CONTRAST), WHITE)


def cover_box(cover: Cover, width: float, look: Look) -> Box:
    if cover.style == "band":
        return _band(cover, width, look)
    page, shrink = cover.style == "page", min(width / _WIDEST, 1)
    content = _centred(cover, width, look, shrink * (1 if page else 0.72), shrink * look.zoom * (1 if page else 0.7))
    if page:
        room = look.paper.text_height - 58 * shrink
        content = content.stretched(max(room - content.height, 0))
        spare = max(room - content.height, 0)
        padding = (58 * shrink + spare * 0.45, 0, spare * 0.55 - 0.01, 0)
        return Framed(content, padding, _to_the_edges(look, look.paper.bottom, slim=False)).but(position=cover.position)
    top = 14 if look.theme.ornament == "bunting" else 0
    block = Whole(content.but(give=0), (top, 0, 22 + 20 * shrink * (top == 0), 0), _to_the_edges(look, 0, slim=False))
    return block.but(after=16, position=cover.position)


def _to_the_edges(look: Look, below: float, slim: bool) -> Backdrop:
    """Out through the bleed at the top and sides, and at the bottom too if it reaches there."""
    paper = look.paper
    below += paper.bleed * bool(below)

    def paint(canvas: Canvas, _: float, height: float) -> None:
        with saved(canvas):
            canvas.translate(-paper.side - paper.bleed, -below)
            paint_backdrop(
                canvas,
                look.theme,
                paper.width + 2 * paper.bleed,
                below + height + paper.top + paper.bleed,
                slim,
                paper.bleed,
            )

    return paint


def fitted_text(text: Inlines, style: TypeStyle, least: float, look: Look, width: float, position: Position) -> TextBox:
    """On one line if it can be, at no less than the least size."""
    words = Copy(text, style, look)
    size = max(min(style.size, style.size * width / max(words.widest, 1)), least)
    size = max(min(size, style.size * width / max(words.narrowest, 1)), least / 2, SMALLEST_TYPE + 0.05) - 0.05
    return set_text(text, replace(style, size=size, leading=size * 1.1), look, width, position)


def _centred(cover: Cover, width: float, look: Look, size: float, pictures: float) -> Box:
    position, page = cover.position, cover.style == "page"

    def line(text: Inlines, style: TypeStyle, before: float) -> list[Box]:
        return [set_text(text, replace(style, align=0.5), look, width, position).but(before=before)] if text else []

    light, picture_room = look.theme.on_primary, look.paper.text_height * pictures
    title = fitted_text(
        cover.title, look.display(76 * size + 6 * (not page), light, 0.5), 36 * size, look, width, position
    )
    boxes: list[Box] = [Mark("cover", plain_text(cover.title)), as_heading(title, rank=0)]
    boxes += line(cover.subtitle, look.display(36 * size, subtitle_color(look.theme)), 0)
    boxes += line(cover.kicker, TypeStyle(16 * size + 1, 21 * size, light, italic=True), 7) if page else []
    if cover.art:
        figure = load_art(cover.art).figure(width, picture_room * (0.3 if page else 0.2))
        boxes.append(Drawn(figure, width, alt=plain_text(cover.title)).but(before=20 * size))
    if cover.cards and not cover.art:
        fan = card_fan(cover.cards, look.theme, width, 92 * pictures)
        boxes.append(Drawn(fan, alt=cover.descriptions[0]).but(before=26 * size))
    if cover.dice and (page or not cover.cards) and not cover.art:
        dice = tumbling_dice(cover.dice, look.theme, width, (44 if cover.cards else 62) * pictures)
        boxes.append(Drawn(dice, alt=cover.descriptions[1]).but(before=4 if cover.cards else 12))
    boxes += line(cover.tagline, TypeStyle(7 + 11 * size, 10 + 13 * size, light, bold=True), 16 * size)
    badges = [badges_box(cover.badges, width, look, on_cover=True, size=max(size, 0.7))] if cover.badges.badges else []
    footnote = line(
        cover.footnote, TypeStyle(7.5 + 6 * size, 10 + 8 * size, light, bold=page), 15 * size if page else 3
    )
    badges = [box.but(before=17 * size) for box in badges]
    boxes += [*badges, *footnote] if page else [*footnote, *badges]
    if cover.logo:
        boxes.append(Drawn(load_art(cover.logo).figure(150 * size, 36 * size), width).but(before=12 * size))
    return Column(boxes, width)


def _band(cover: Cover, width: float, look: Look) -> Box:
    position, light, second = cover.position, look.theme.on_primary, subtitle_color(look.theme)
    logo = [Drawn(load_art(cover.logo).figure(60, 34))] if cover.logo else []
    room = width - sum(box.width + 12 for box in logo)
    left, right, shrink = room * 0.58, room * 0.42 - 12, min(width / _WIDEST, 1)
    name = [as_heading(fitted_text(cover.title, look.display(30, light), 18, look, left, position), rank=0)]
    name.append(set_text(cover.subtitle, look.display(15, second), look, left, position))
    about = [
        fitted_text(cover.kicker, look.display(19 * shrink, second, align=1), 16 * shrink + 2, look, right, position),
        set_text(cover.footnote, TypeStyle(10, 14, light, bold=True, align=1), look, right, position),
    ]
    content = Abreast([*logo, Column(name, left), Column(about, right)], 12, align=0.5)
    flags = look.theme.ornament == "bunting"
    band = Framed(content, (-4 if flags else -10, 0, 11 if flags else 25, 0), _to_the_edges(look, 0, slim=True))
    return band.but(after=15, position=position)


def badges_box(block: Badges, width: float, look: Look, on_cover: bool = False, size: float = 1) -> Box:
    if not block.badges:
        return Box(width, 0)
    colors, gap = look.colors, 11 * size
    each = min((width + gap) / len(block.badges) - gap, 122 * max(size, 0.9) if on_cover else width)
    size *= 1 if on_cover else 0.75

    def paint(canvas: Canvas, box_width: float, height: float) -> None:
        if look.theme.slanted:
            fill = WHITE if on_cover or look.theme.low_ink else colors.panel
            polygon(
                canvas, slanted(-3, 0, box_width + 6, height), fill, colors.primary if look.theme.low_ink else None, 0.6
            )
        else:
            ground(canvas, (0, 0, box_width, height), look.theme.corner * 1.2, colors.panel, look.theme)

    inner = each - 14
    label = TypeStyle(7 + 5 * size, 9 + 6 * size, colors.ink, bold=True, align=0.5)
    columns = [
        Column(
            [
                fitted_text(value, look.display(34 * size, colors.accent, align=0.5), 16, look, inner, block.position),
                set_text(name, label, look, inner, block.position),
            ],
            inner,
        )
        for value, name in block.badges
    ]
    height = max(column.height for column in columns)
    boxes = [Framed(column, (8 * size + (height - column.height), 7, 9 * size, 7), paint) for column in columns]
    row = Abreast(boxes, gap)
    return Framed(row, (0, 0, 0, (width - row.width) / 2))
