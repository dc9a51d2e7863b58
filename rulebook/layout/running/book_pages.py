"""A long book's pages, in one pass through its text."""

from functools import partial
from itertools import groupby

from msgspec.structs import replace

from rulebook.core.problems import Problems
from rulebook.document.blocks import Block, Blocks, Document, Opening
from rulebook.layout.boxes import Box, Column
from rulebook.layout.pages.fitting import Page, is_cover_page
from rulebook.layout.pages.pagination import flow
from rulebook.layout.running.book_grid import BookGrid
from rulebook.layout.running.footnotes import Footnotes, OverFootnotes
from rulebook.layout.running.page_filling import PageFiller, brought_down
from rulebook.layout.running.passages import Galley, RunningMark
from rulebook.layout.running.pouring import Cursor
from rulebook.layout.running.running_heads import starts_with_chapter


def long_book_pages(document: Document, grid: BookGrid, problems: Problems) -> list[Page]:
    """None if a fault has been reported."""
    errors, pages = problems.errors_met, list[Page]()
    for is_fitted, blocks in _parts(document.blocks):
        if not is_fitted:
            with problems.caught():
                pages += map(Page, _running(blocks, grid, len(pages) + 1, problems))
            continue
        first = blocks[0]
        design = replace(grid.overshooting if isinstance(first, Opening) else grid.design, hang=0, body_size=None)
        fitted = flow(replace(document, blocks=blocks, pages=None), design, problems)
        if fitted and isinstance(first, Opening):
            fitted[0] = Page(Column([RunningMark(first), fitted[0].content], grid.width))
        pages += fitted
    if problems.errors_met == errors:
        _check_promises(document, pages, problems)
    return pages if problems.errors_met == errors else []


def _parts(blocks: Blocks) -> list[tuple[bool, Blocks]]:
    """A cover and a written quick reference are fitted to their own pages, as in any book."""
    is_in_reference = False

    def is_fitted(block: Block) -> tuple[bool, bool]:
        nonlocal is_in_reference
        is_in_reference = block.fills_page if isinstance(block, Opening) else is_in_reference
        return is_in_reference, is_cover_page(block)

    return [(any(kind), tuple(part)) for kind, part in groupby(blocks, is_fitted)]


def _running(blocks: Blocks, grid: BookGrid, first_number: int, problems: Problems) -> list[Box]:
    errors, galley = problems.errors_met, Galley(blocks, grid)
    for passage in galley.passages:
        with problems.caught():
            passage.boxes(passage.width)
    if problems.errors_met > errors:
        return []
    filler, notes = PageFiller(galley, grid), Footnotes(grid.design, grid.column, grid.count, grid.gutter)
    cursor, pages = Cursor(), list[Box]()
    while not filler.is_finished(cursor):
        number = first_number + len(pages)
        fill = partial(filler.page, cursor, number=number)
        if not (filled := notes.page(fill, grid.height) or notes.page(partial(fill, insists=True), grid.height)):
            raise filler.too_tall(cursor)
        body, foot, cursor = filled
        assert isinstance(body, Column)
        if not (filler.is_finished(cursor) or filler.ends_page(cursor)):
            body = brought_down(body, grid.height - (foot.height if foot else 0))
        indent = grid.spare if grid.is_left_hand(number) else 0
        pages.append(OverFootnotes(body, foot, grid.height, indent) if foot else body)
    return pages + notes.leftovers(grid.height)


def _check_promises(document: Document, pages: list[Page], problems: Problems) -> None:
    """Its type has one size, so nothing is squeezed or spread to keep them."""
    spans: list[tuple[Opening, int]] = []
    for page in pages:
        openings = [
            mark.block for mark in page.marks if isinstance(mark, RunningMark) and isinstance(mark.block, Opening)
        ]
        if spans and not starts_with_chapter(page):
            spans[-1] = (spans[-1][0], spans[-1][1] + 1)
        spans += [(opening, 1) for opening in openings]
    hint = "change or remove `pages`: a book whose text runs on is not fitted to a page count"
    for opening, count in spans:
        if opening.pages and opening.pages != count:
            problems.error(
                f"The chapter `{opening.id}` promises {_pages(opening.pages)}, but is on {count}.",
                opening.position,
                hint,
            )
    if document.pages and document.pages != len(pages):
        problems.error(
            f"The book promises {_pages(document.pages)}, but comes to {len(pages)}.", document.position, hint
        )


def _pages(count: int) -> str:
    return f"{count} page{'s' * (count != 1)}"
