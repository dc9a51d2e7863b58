"""Footnotes, sidebars and page breaks in a chapter that is fitted to its own pages."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import groupby, takewhile

from msgspec.structs import replace

from rulebook.core.positions import Position
from rulebook.core.problems import GameError
from rulebook.document import blocks
from rulebook.document.blocks import Block, Blocks, PageBreak, Sidebar
from rulebook.layout.boxes import Abreast, Box, Column, Whole
from rulebook.layout.chapter.block_boxes import column_of
from rulebook.layout.chapter.hanging_numbers import hang_for
from rulebook.layout.chapter.sidebars import sidebar_box
from rulebook.layout.page_design import PageDesign
from rulebook.layout.pages.fitting import flowed
from rulebook.layout.running.book_grid import SIDEBAR_GAP, sidebar_width
from rulebook.layout.running.footnotes import Footnotes, OverFootnotes
from rulebook.layout.running.pouring import divided
from rulebook.layout.running.side_panels import PROSE

_LEAST_BESIDE = 0.5  # the share of a sidebar's height that must have text beside it
_WIDEST_NOTE = 420


def annotated_pages(
    content: Blocks,
    width: float,
    design: PageDesign,
    rooms: Iterator[float],
    name: str,
    position: Position,
    insist: bool,
) -> list[Box]:
    """As `flowed` gives them."""
    design = replace(design, hang=hang_for(content, design))
    notes, pages = Footnotes(design, min(width, _WIDEST_NOTE)), list[Box]()
    carried: tuple[Box, ...] = ()
    for is_break, part in groupby(content, lambda block: isinstance(block, PageBreak)):
        rest = () if is_break else tuple(_with_sidebars(list(part), width, design))
        while rest:
            room, column = next(rooms), Column(rest, width)
            tries = (notes.page(partial(_filled, column, insists), room, carried) for insists in (False, insist))
            if not (filled := next(filter(None, tries), None)):
                return flowed(column, [room], name, position, insist)  # which words the fault
            body, foot, rest, carried = filled
            pages.append(OverFootnotes(body, foot, room) if foot else body)
    return [*pages, *notes.leftovers(carried, next(rooms))] or [Box(width, 0)]


def _filled(column: Column, insists: bool, room: float) -> tuple[Box, tuple[Box, ...]] | None:
    taken, rest = divided(column, room, insists)
    return (taken, rest) if taken.boxes else None


def _with_sidebars(content: list[Block], width: float, design: PageDesign) -> Iterator[Box]:
    done = 0
    for place, block in enumerate(content):
        if isinstance(block, Sidebar) and sidebar_width(width):
            with suppress(GameError):  # a long word has room only across the page
                if found := _beside(block, content[done:place], content[place + 1 :], width, design):
                    box, before, after = found
                    yield from column_of(tuple(content[done : place - before]), width, design).boxes
                    yield box
                    done = place + 1 + after
    yield from column_of(tuple(content[done:]), width, design).boxes


def _beside(
    sidebar: Sidebar, earlier: list[Block], later: list[Block], width: float, design: PageDesign
) -> tuple[Box, int, int] | None:
    """With how many blocks before and after it stand beside it. None if there is too little text for that."""
    panel = sidebar_box(sidebar, sidebar_width(width), replace(design, hang=0), column_of)
    earlier, later = (list(takewhile(lambda block: isinstance(block, PROSE), each)) for each in (earlier[::-1], later))
    before = after = 0

    def text() -> Column:
        return column_of((*earlier[:before][::-1], *later[:after]), width - panel.width - SIDEBAR_GAP, design)

    while after < len(later) and (text().height < panel.height or text().keep_with_next):
        after += 1
    while after and isinstance(later[after - 1], (blocks.Heading, blocks.Anchor)):
        after -= 1
    while before < len(earlier) and text().height < panel.height * 0.9:
        before += 1
    if text().height < panel.height * _LEAST_BESIDE:
        return None
    both = Whole(Abreast([text().but(give=0), panel], SIDEBAR_GAP), (0, 0, 0, 0))
    return (
        both.but(most_kept_whole=design.paper.text_height / 2, before=10, after=8, position=sidebar.position),
        before,
        after,
    )
