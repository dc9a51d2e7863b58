"""Chapter heads and footers."""

from rulebook.core.problems import GameError
from rulebook.document.blocks import Document, Opening, Span
from rulebook.drawing.color import WHITE
from rulebook.figures.canvas import Canvas, polygon, rounded
from rulebook.figures.marks import number_tag, slanted
from rulebook.pdf.boxes import Abreast, Box, Column, Framed, Whole
from rulebook.pdf.look import Look, TypeStyle
from rulebook.pdf.tagging import Tagger
from rulebook.pdf.text import Copy, as_heading, set_heading, set_text

_TAG = 19


def chapter_head(opening: Opening, width: float, look: Look) -> Box:
    head = (_banner if look.theme.slanted else _underlined)(opening, width, look)
    return Whole(head, (0, 0, 0, 0)).but(before=20, after=13, keep_with_next=True, position=opening.position)


def _subtitle(opening: Opening, look: Look, align: float = 0) -> Copy:
    return Copy(opening.subtitle, TypeStyle(12.5, 16, look.colors.quiet, italic=True, align=align), look)


def _underlined(opening: Opening, width: float, look: Look) -> Box:
    colors = look.colors
    style = look.display(27 if opening.new_page and not look.paper.is_narrow else 22, colors.primary)
    title = set_heading(opening.title, style, look, width, opening.position, rank=1)

    def paint(canvas: Canvas, box_width: float, _: float) -> None:
        rounded(canvas, (0, 1.25, box_width, 1), 0, colors.highlight)
        rounded(canvas, (0, 0, 46, 3.5), 1.75, colors.highlight)

    return Framed(Column([title, _subtitle(opening, look).set(width, opening.position)], width), (0, 0, 10, 0), paint)


def _banner(opening: Opening, width: float, look: Look) -> Box:
    colors = look.colors
    words = Copy(opening.title, look.display(18 if look.paper.is_narrow else 22, look.theme.on_primary), look)
    title = as_heading(words.set(min(words.widest, width - 66), opening.position), rank=1)

    def paint(canvas: Canvas, box_width: float, height: float) -> None:
        lean = slanted(0, 0, box_width, height)[3][0]
        fill = WHITE if look.theme.low_ink else colors.primary
        polygon(canvas, slanted(0, 0, box_width - 30, height), fill, colors.primary if look.theme.low_ink else None)
        for start, stripe in ((26, 9), (13, 4.5)):
            polygon(canvas, slanted(box_width - start - lean, 0, stripe + lean, height), colors.highlight)

    banner = Framed(title, (5, 48, 6, 18), paint)
    subtitle, room = _subtitle(opening, look, align=1), width - banner.width - 8
    if subtitle.widest <= room:
        return Abreast([banner, subtitle.set(room, opening.position)], 8, align=0.5)
    return Column([banner.but(after=5), _subtitle(opening, look).set(width, opening.position)], width).but(give=0)


def footer_text(document: Document, look: Look) -> Box:
    style = TypeStyle(8.5, 10.5, look.colors.quiet)
    text = set_text((Span(document.footer),), style, look, look.paper.text_width - 40, document.title_position)
    if len(text.lines) > 3:
        raise GameError("The title is too long for the foot of a page.", document.title_position, "shorten it")
    return text


def draw_footer(tagger: Tagger, text: Box, number: int | None, look: Look) -> None:
    paper = look.paper
    middle = paper.bottom * 0.64
    text.draw(tagger, paper.side, middle + text.height / 2)
    if number:
        tag = number_tag(number, look.theme, _TAG)
        tag.paint(tagger.canvas, paper.width - paper.side - tag.width, middle - _TAG / 2)
