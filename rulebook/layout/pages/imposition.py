"""Draws the pages of a layout, and puts them on sides of paper."""

from collections.abc import Iterator

from rulebook.drawing.color import BLACK
from rulebook.drawing.geometry import scaling
from rulebook.drawing.meaning import Folio, Reading
from rulebook.drawing.nodes import Drawing, Group, Node
from rulebook.drawing.printout import Bookmark, Printout
from rulebook.drawing.shapes import line, polygon
from rulebook.layout.page_design import PageInBook
from rulebook.layout.pages.edition_files import Layout
from rulebook.layout.pages.heads_and_footers import footer

_SLUG = 21  # room outside the bleed, for crop marks


def printout_of(layout: Layout) -> Printout:
    paper, edition = layout.design.paper, layout.edition
    has_crop_marks = edition.crop_marks and edition.is_press
    trim = paper.bleed + _SLUG if has_crop_marks else paper.bleed
    width, height = (
        round(paper.width * paper.scale * (2 if layout.two_up else 1), 2),
        round(paper.height * paper.scale, 2),
    )
    crop_marks = [_crop_marks(trim, width, height)] if has_crop_marks else []
    # Bands and ornaments are drawn past the paper's edge. They must not reach a facing page or the crop marks.
    near, right, top = -paper.bleed, paper.width + paper.bleed, paper.height + paper.bleed
    inked = polygon([(near, near), (right, near), (right, top), (near, top)], BLACK).outline
    sides = []
    for numbers in _pages_on_each_side(layout):
        pages = (
            Group(_page(layout, number), scaling(paper.scale, trim + place * paper.width, trim), inked, Folio(number))
            for place, number in enumerate(numbers)
        )
        sides.append(Drawing(width + 2 * trim, height + 2 * trim, (*pages, *crop_marks)))
    return Printout(
        layout.document.title,
        layout.document.language,
        tuple(sides),
        tuple(_bookmarks(layout)) if layout.document.numbered else (),
        is_tagged=layout.tagged,
        is_for_press=edition.is_press,
        trim=trim,
        bleed=paper.bleed,
        is_true_size=layout.two_up or layout.is_cut_up,
        is_folded=layout.two_up,
    )


def _pages_on_each_side(layout: Layout) -> list[tuple[int, ...]]:
    """Left to right. Folded and nested, two-up sheets read in order."""
    count = len(layout.pages)
    if not layout.two_up:
        return [(number,) for number in range(1, count + 1)]
    return [(count + 1 - low, low) if low % 2 else (low, count + 1 - low) for low in range(1, count // 2 + 1)]


def _page(layout: Layout, number: int) -> tuple[Node, ...]:
    page, paper, place = layout.pages[number - 1], layout.design.paper, PageInBook(number, layout.design.destinations)
    x, top = (paper.side, paper.height - paper.top) if page.has_margins else (0, paper.height)
    content = page.content.draw(x, top, place)
    if not page.has_footer:
        return (content,)
    return content, footer(layout.footer, layout.document.numbered, layout.design, place)


def _crop_marks(trim: float, width: float, height: float) -> Group:
    reach, marks = (trim - _SLUG + 3, trim - 3), []
    for x, outward in ((trim, -1), (trim + width, 1)):
        for y, upward in ((trim, -1), (trim + height, 1)):
            marks.append(line([(x + outward * step, y) for step in reach], BLACK, 0.25))
            marks.append(line([(x, y + upward * step) for step in reach], BLACK, 0.25))
    return Group(tuple(marks), meaning=Reading.DECORATION)


def _bookmarks(layout: Layout) -> Iterator[Bookmark]:
    above: list[int] = []  # the levels of those that it is inside
    for mark in {mark.name: mark for page in layout.pages for mark in page.marks if mark.bookmark}.values():
        above = [level for level in above if level < mark.level]
        yield Bookmark(mark.bookmark, mark.name, len(above))
        above.append(mark.level)
