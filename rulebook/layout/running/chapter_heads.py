"""The head of a chapter in a long book. It keeps within the margins, since it may stand anywhere on a page."""

from collections.abc import Iterator

from rulebook.document.blocks import Opening
from rulebook.drawing.color import WHITE, mix
from rulebook.drawing.nodes import Node
from rulebook.drawing.shapes import polygon, rectangle
from rulebook.layout.boxes import Abreast, Box, Column, Framed, Whole
from rulebook.layout.cover.title_lettering import bright
from rulebook.layout.decoration.step_marks import slanted
from rulebook.layout.page_design import PageDesign, TypeStyle
from rulebook.layout.text.display import snug_text
from rulebook.layout.text.headings import fitted_title

_BAR_PADDING, _STRIPE = 10, 9


def run_on_head(opening: Opening, width: float, design: PageDesign) -> Box:
    theme, position = design.theme, opening.position
    largest = 27 if design.stature else 17 if design.paper.is_narrow else 22
    size = min(max(design.paper.text_width * 0.062, 19), largest)
    if theme.slanted:
        colors, room = (theme.on_primary, bright(theme)), width - 2 * _BAR_PADDING - 3 * _STRIPE
        words = fitted_title(opening.title, opening.number, (size * 0.74, size * 0.6), colors, room, design, position)
        title = _on_bar(words, design)
    else:
        colors = (theme.colors.primary, theme.colors.accent)
        title = fitted_title(opening.title, opening.number, (size, size * 0.75), colors, width, design, position)
    style = TypeStyle(design.body.size, design.body.leading, theme.colors.quiet, italic=True)
    subtitle = snug_text(opening.subtitle, style, design, width, position)
    if subtitle.height and title.width + 24 + subtitle.width <= width:
        level = Framed(subtitle, (max(title.height * 0.86 - subtitle.height * 0.8, 0), 0, 0, 0))
        head: Box = Abreast([title, level], width - title.width - subtitle.width)
    else:
        head = Column([title.but(after=2 if subtitle.height else 0), subtitle], width)

    def line(_: float, __: float) -> Iterator[Node]:
        yield rectangle((0, 0, width, 0.6), 0, mix(theme.colors.primary, WHITE, 0.65))

    is_ruled = not design.paper.is_narrow and not theme.slanted
    whole = Whole(head.but(give=0), (0, 0, 5 if is_ruled else 0, 0), line if is_ruled else None)
    return whole.but(before=size * 0.95, after=size * 0.4, keep_with_next=True, is_prose=True, position=position)


def _on_bar(title: Box, design: PageDesign) -> Box:
    theme = design.theme

    def bar(width: float, height: float) -> Iterator[Node]:
        lean, end = slanted(0, 0, 1, height)[3][0], width - 3 * _STRIPE
        bars = [(0, end, theme.colors.primary), (end + 4, _STRIPE, theme.colors.accent)]
        for x, thick, color in (*bars, (end + _STRIPE + 8, _STRIPE / 2, theme.colors.accent)):
            corners = slanted(x, 0, thick + lean, height)
            yield polygon(corners, WHITE, color, 0.8) if theme.low_ink else polygon(corners, color)

    return Framed(title, (4, _BAR_PADDING + 3 * _STRIPE - 2, 4, _BAR_PADDING + 2), bar)
