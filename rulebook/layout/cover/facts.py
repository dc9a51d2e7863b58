"""A cover's facts, each with its little icon, and the ribbon and plates that its words stand on."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from rulebook.document.blocks import Inlines, Span
from rulebook.document.cover_blocks import Cover, Fact
from rulebook.drawing.art_files import art_drawing
from rulebook.drawing.color import BLACK, WHITE, mix
from rulebook.drawing.combining import fit
from rulebook.drawing.geometry import scaling
from rulebook.drawing.nodes import Drawing, Group, Node, Path
from rulebook.drawing.shapes import disc, line, outline_of, polygon, rectangle
from rulebook.layout.boxes import Abreast, Box, Column, Drawn, Framed
from rulebook.layout.cover.title_lettering import bright
from rulebook.layout.decoration.step_marks import slanted
from rulebook.layout.page_design import PageDesign, TypeStyle
from rulebook.layout.text.display import fitted_text, smallest_type, snug_text
from rulebook.layout.text.setting import Copy
from rulebook.locale.casing import with_capital
from rulebook.source.theme import Theme

# Icons are drawn 16 tall.
_SHOULDERS = outline_of("M-6 0C-6 5 -3.5 7 0 7C3.5 7 6 5 6 0Z")


def facts_box(cover: Cover, with_badges: bool, design: PageDesign, width: float, size: float, align: float) -> Box:
    """A little smaller, if that saves a line. The logo stands at its right."""
    logo = Drawn(fit(art_drawing(cover.logo), size * 7, size * 2.1)) if cover.logo else None
    beside = logo.width + size if logo else 0
    room = width - beside * (2 if align else 1)
    facts = [*cover.facts, *(cover.badge_facts if with_badges else ())]
    facts += [Fact(as_sentence(cover.goal, design.theme.fonts.language))] if cover.goal else []
    tries = (_lines(facts, cover, design, room, max(size * share, smallest_type(design))) for share in (1, 0.92, 0.84))
    lines = min(tries, key=len)
    text = Column([Framed(each, (0, 0, 0, (room - each.width) * align)) for each in lines], room)
    return Abreast([Framed(text, (0, 0, 0, beside if align else 0)), logo], size, align=0.5) if logo else text


def as_sentence(text: Inlines, language: str) -> Inlines:
    first = text[0]
    return (replace(first, text=with_capital(first.text, language)), *text[1:]) if isinstance(first, Span) else text


def _lines(facts: Sequence[Fact], cover: Cover, design: PageDesign, room: float, size: float) -> list[Box]:
    style = TypeStyle(size, size * 1.3, cover.lettering.foot or design.theme.on_primary, bold=True)
    tint = cover.lettering.foot or bright(design.theme)
    dot = Drawn(Drawing(size * 1.7, size, (disc(size * 0.85, size / 2, size * 0.13, tint),)))
    lines: list[list[Box]] = []
    for fact in facts:
        icon = [Drawn(fact_icon(fact.icon, tint, size * 1.15))] if fact.icon else []
        item = [*icon, snug_text(fact.text, style, design, room - sum(box.width for box in icon), cover.position)]
        gap = Box(size * 1.5, 0) if icon else dot
        if lines and sum(box.width for box in (*lines[-1], gap, *item)) <= room:
            lines[-1] += [gap, *item]
        else:
            lines.append(item)
    return [Abreast(each, 0, align=0.5) for each in lines]


def fact_icon(name: str, color: str, height: float) -> Drawing:
    """With the space that follows it."""
    nodes: list[Node]
    if name == "players":
        person = (Path(_SHOULDERS, fill=color), disc(0, 11.6, 3.6, color))
        nodes, width = [Group(person, scaling(1, 6, 0.5)), Group(person, scaling(0.78, 17.4, 0.5))], 22
    elif name == "age":
        nodes, width = [rectangle((0, 0.5, 15, 8), 2, color)], 15
        for x in (3.5, 7.5, 11.5):
            nodes += [line([(x, 8), (x, 11.4)], color, 1.4), disc(x, 14.3, 1.3, color)]
    else:
        nodes, width = [disc(8, 8, 7, None, color, 1.9), line([(8, 12), (8, 8), (11, 6)], color, 1.7)], 16
    return Drawing((width + 6) * height / 16, height, (Group(tuple(nodes), scaling(height / 16)),))


def ribbon(cover: Cover, design: PageDesign, room: float, size: float) -> Box:
    """The subtitle, no wider than it needs."""
    theme, accent = design.theme, design.colors.accent
    margin, tail = size * 0.8, 0 if theme.slanted else size * 0.95
    style = design.display(size, accent if theme.low_ink else WHITE, 0.5)
    inner = min(Copy(cover.subtitle, style, design).widest + 1, room - 2 * (margin + tail))
    text = fitted_text(cover.subtitle, style, max(size * 0.55, smallest_type(design)), design, inner, cover.position)

    def cloth(corners: Sequence[tuple[float, float]], shade: float) -> Node:
        return polygon(corners, WHITE, accent, 0.8) if theme.low_ink else polygon(corners, mix(accent, BLACK, shade))

    def backdrop(width: float, height: float) -> Iterator[Node]:
        if theme.slanted:
            yield cloth(slanted(0, drop, width, height - drop), 0)
            return
        fold, top = tail + size * 0.55, height - drop * 1.4
        swallowtail = cloth([(0, 0), (tail * 0.45, top / 2), (0, top), (fold, top), (fold, 0)], 0.2)
        end = (swallowtail, cloth([(tail, drop), (fold, drop), (fold, 0)], 0.6))
        yield from (*end, Group(end, (-1, 0, 0, 1, width, 0)))
        yield cloth([(tail, drop), (width - tail, drop), (width - tail, height), (tail, height)], 0)

    drop = size * 0.24
    return Framed(text, (size * 0.12, margin + tail, size * 0.12 + drop, margin + tail), backdrop)


def on_plate(text: Box, theme: Theme, margin: float) -> Box:
    """For words over a scene whose colours are not known."""
    return Framed(
        text,
        (margin / 3, margin, margin / 3, margin),
        lambda width, height: [rectangle((0, 0, width, height), theme.corner, theme.deep)],
    )
