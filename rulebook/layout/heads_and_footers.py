"""Chapter heads and footers."""

from collections.abc import Iterator

from rulebook.core.problems import GameError
from rulebook.document.blocks import Document, Opening, Span
from rulebook.drawing.color import WHITE
from rulebook.drawing.meaning import Reading
from rulebook.drawing.nodes import Group, Node
from rulebook.drawing.shapes import polygon, rectangle
from rulebook.layout.boxes import Abreast, Box, Column, Framed, Whole
from rulebook.layout.page_design import PageDesign, PageInBook, TypeStyle
from rulebook.layout.step_marks import number_tag, slanted
from rulebook.layout.text_boxes import Copy, as_heading, set_heading, set_text

_TAG = 19


def chapter_head(opening: Opening, width: float, design: PageDesign) -> Box:
    head = (_banner if design.theme.slanted else _underlined)(opening, width, design)
    return Whole(head, (0, 0, 0, 0)).but(before=20, after=13, keep_with_next=True, position=opening.position)


def _subtitle(opening: Opening, design: PageDesign, align: float = 0) -> Copy:
    return Copy(opening.subtitle, TypeStyle(12.5, 16, design.colors.quiet, italic=True, align=align), design)


def _underlined(opening: Opening, width: float, design: PageDesign) -> Box:
    colors = design.colors
    style = design.display(27 if opening.new_page and not design.paper.is_narrow else 22, colors.primary)
    title = set_heading(opening.title, style, design, width, opening.position, rank=1)

    def underline(box_width: float, _: float) -> Iterator[Node]:
        yield rectangle((0, 1.25, box_width, 1), 0, colors.highlight)
        yield rectangle((0, 0, 46, 3.5), 1.75, colors.highlight)

    return Framed(
        Column([title, _subtitle(opening, design).set(width, opening.position)], width), (0, 0, 10, 0), underline
    )


def _banner(opening: Opening, width: float, design: PageDesign) -> Box:
    colors = design.colors
    words = Copy(opening.title, design.display(18 if design.paper.is_narrow else 22, design.theme.on_primary), design)
    title = as_heading(words.set(min(words.widest, width - 66), opening.position), rank=1)

    def stripes(box_width: float, height: float) -> Iterator[Node]:
        lean = slanted(0, 0, box_width, height)[3][0]
        fill = WHITE if design.theme.low_ink else colors.primary
        yield polygon(slanted(0, 0, box_width - 30, height), fill, colors.primary if design.theme.low_ink else None)
        for start, stripe in ((26, 9), (13, 4.5)):
            yield polygon(slanted(box_width - start - lean, 0, stripe + lean, height), colors.highlight)

    banner = Framed(title, (5, 48, 6, 18), stripes)
    subtitle, room = _subtitle(opening, design, align=1), width - banner.width - 8
    if subtitle.widest <= room:
        return Abreast([banner, subtitle.set(room, opening.position)], 8, align=0.5)
    return Column([banner.but(after=5), _subtitle(opening, design).set(width, opening.position)], width).but(give=0)


def footer_text(document: Document, design: PageDesign) -> Box:
    style = TypeStyle(8.5, 10.5, design.colors.quiet)
    text = set_text((Span(document.footer),), style, design, design.paper.text_width - 40, document.title_position)
    if len(text.lines) > 3:
        raise GameError("The title is too long for the foot of a page.", document.title_position, "shorten it")
    return text


def footer(text: Box, is_numbered: bool, design: PageDesign, page: PageInBook) -> Group:
    paper = design.paper
    middle = paper.bottom * 0.64
    nodes = [text.draw(paper.side, middle + text.height / 2, page)]
    if is_numbered:
        tag = number_tag(page.number, design.theme, _TAG)
        nodes.append(tag.at(paper.width - paper.side - tag.width, middle - _TAG / 2))
    return Group(tuple(nodes), meaning=Reading.DECORATION)
