"""The cover page, the title block that stands in for one, the band over a reference sheet, and badges."""

from dataclasses import replace

from reportlab.pdfgen.canvas import Canvas

from rulebook.document.blocks import Badges, Cover, Inlines, plain_text
from rulebook.figures.figure import WHITE, polygon, rounded, saved
from rulebook.figures.marks import slanted
from rulebook.figures.ornaments import card_fan, paint_backdrop, tumbling_dice
from rulebook.pdf.boxes import Abreast, Backdrop, Box, Column, Drawn, Framed, Mark
from rulebook.pdf.look import Look, TypeStyle
from rulebook.pdf.text import Words, set_text
from rulebook.source.positions import Position


def cover_box(cover: Cover, width: float, look: Look) -> Box:
    if cover.style == "band":
        return _band(cover, width, look)
    page = cover.style == "page"
    content = _centred(cover, width, look, 1 if page else 0.72, look.zoom * (1 if page else 0.7))
    if page:
        room = look.paper.text_height - 58
        content = content.stretched(max(room - content.height, 0))
        spare = max(room - content.height, 0)
        padding = (58 + spare * 0.45, 0, spare * 0.55 - 0.01, 0)
        return Framed(content, padding, _to_the_edges(look, look.paper.bottom, slim=False)).but(position=cover.position)
    top = 14 if look.theme.ornament == "bunting" else 0
    block = Framed(content.but(give=0), (top, 0, 22 + 20 * (top == 0), 0), _to_the_edges(look, 0, slim=False))
    return block.but(after=16, position=cover.position)


def _to_the_edges(look: Look, below: float, slim: bool) -> Backdrop:
    paper = look.paper

    def paint(canvas: Canvas, _: float, height: float) -> None:
        with saved(canvas):
            canvas.translate(-paper.side, -below)
            paint_backdrop(canvas, look.theme, paper.width, below + height + paper.top, slim)

    return paint


def _fitted(text: Inlines, style: TypeStyle, least: float, look: Look, width: float, position: Position) -> Box:
    """On one line if it can be, at no less than the least size."""
    words = Words(text, style, look)
    size = max(min(style.size, style.size * width / max(words.widest, 1)), least)
    size = max(min(size, style.size * width / max(words.narrowest, 1)), least / 2) - 0.05
    return set_text(text, replace(style, size=size, leading=size * 1.1), look, width, position)


def _centred(cover: Cover, width: float, look: Look, size: float, pictures: float) -> Box:
    colors, position, page = look.colors, cover.position, cover.style == "page"

    def line(text: Inlines, style: TypeStyle, before: float) -> list[Box]:
        return [set_text(text, replace(style, align=0.5), look, width, position).but(before=before)] if text else []

    title = look.display(76 * size + 6 * (not page), WHITE, align=0.5)
    boxes = [Mark("cover", plain_text(cover.title)), _fitted(cover.title, title, 36 * size, look, width, position)]
    boxes += line(cover.subtitle, look.display(36 * size, colors.highlight), 0)
    boxes += line(cover.kicker, TypeStyle(16 * size + 1, 21 * size, WHITE, italic=True), 7) if page else []
    if cover.cards:
        boxes.append(Drawn(card_fan(cover.cards, look.theme, width, 92 * pictures)).but(before=26 * size))
    if cover.dice and (page or not cover.cards):
        largest = (44 if cover.cards else 62) * pictures
        boxes.append(Drawn(tumbling_dice(cover.dice, look.theme, width, largest)).but(before=4 if cover.cards else 12))
    boxes += line(cover.tagline, TypeStyle(10 + 8 * size, 14 + 9 * size, WHITE, bold=True), 16 * size)
    if page and cover.badges.badges:
        boxes.append(badges_box(cover.badges, width, look, on_cover=True).but(before=17))
    boxes += line(cover.footnote, TypeStyle(9 + 4.5 * size, 18, colors.panel, bold=page), 15 if page else 3)
    if not page and cover.badges.badges:
        boxes.append(badges_box(cover.badges, width, look, on_cover=True, size=0.75).but(before=12))
    return Column(boxes, width)


def _band(cover: Cover, width: float, look: Look) -> Box:
    colors, position = look.colors, cover.position
    left, right = width * 0.6, width * 0.4 - 12
    name = [_fitted(cover.title, look.display(30, WHITE), 18, look, left, position)]
    if cover.subtitle:
        name.append(set_text(cover.subtitle, look.display(15, colors.highlight), look, left, position))
    about = [
        set_text(cover.kicker, look.display(19, colors.highlight, align=1), look, right, position),
        set_text(cover.footnote, TypeStyle(10, 14, WHITE, bold=True, align=1), look, right, position),
    ]
    content = Abreast([Column(name, left), Column(about, right)], 12, align=0.5)
    flags = look.theme.ornament == "bunting"
    band = Framed(content, (-6 if flags else -14, 0, 11 if flags else 25, 0), _to_the_edges(look, 0, slim=True))
    return band.but(after=15, position=position)


def badges_box(block: Badges, width: float, look: Look, on_cover: bool = False, size: float = 1) -> Box:
    if not block.badges:
        return Box(width, 0)
    colors, gap = look.colors, 11 * size
    each = min((width + gap) / len(block.badges) - gap, 122 if on_cover else width)
    size *= 1 if on_cover else 0.75

    def paint(canvas: Canvas, box_width: float, height: float) -> None:
        if look.theme.slanted:
            polygon(canvas, slanted(-3, 0, box_width + 6, height), WHITE if on_cover else colors.panel)
        else:
            rounded(canvas, (0, 0, box_width, height), look.theme.corner * 1.2, colors.panel)

    inner = each - 14
    label = TypeStyle(7 + 5 * size, 9 + 6 * size, colors.ink, bold=True, align=0.5)
    columns = [
        Column(
            [
                _fitted(value, look.display(34 * size, colors.accent, align=0.5), 16, look, inner, block.position),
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
