"""A long book's pages, in one pass through its text."""

from collections import Counter
from contextlib import suppress
from itertools import groupby

from msgspec.structs import replace

from rulebook.core.problems import GameError, Problems
from rulebook.document.blocks import Block, Blocks, Document, Opening
from rulebook.layout.boxes import Box, Column
from rulebook.layout.pages.fitting import Page, is_cover_page
from rulebook.layout.pages.pagination import flow
from rulebook.layout.running.book_grid import BookGrid
from rulebook.layout.running.page_sequence import PageSequence
from rulebook.layout.running.passages import Galley, RunningMark
from rulebook.layout.running.running_heads import chapters_on

_SHORT_CHAPTER = 0.2  # of a page: spread across the columns, it would be only a few lines deep
_FEW_PAGES, _SPILL = 6, 0.4  # so short a book is set again if no more than this share of its last page is used


def long_book_pages(document: Document, grid: BookGrid, problems: Problems) -> list[Page]:
    """No pages if a fault has been reported."""
    errors, pages = problems.errors_met, list[Page]()
    for is_fitted, blocks in _parts(document.blocks):
        if not is_fitted:
            with problems.caught():
                pages += map(Page, _without_spill(blocks, grid, len(pages) + 1, problems))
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


def _without_spill(blocks: Blocks, grid: BookGrid, first_number: int, problems: Problems) -> list[Box]:
    """A short book that only just reaches its last page is set tighter, if that saves the page."""
    pages = _running(blocks, grid, first_number, problems)
    if 1 < len(pages) <= _FEW_PAGES and sum(page.height for page in pages[-2:]) < grid.height * (1 + _SPILL):
        for tighter in grid.tightened():
            with suppress(GameError):
                if 0 < len(fewer := _running(blocks, tighter, first_number, Problems())) < len(pages):
                    return fewer
    return pages


def _running(blocks: Blocks, grid: BookGrid, first_number: int, problems: Problems) -> list[Box]:
    errors, galley = problems.errors_met, Galley(blocks, grid)
    for passage in galley.passages:
        with problems.caught():
            passage.boxes(passage.width)
    if problems.errors_met > errors:
        return []
    if grid.count > 1 and galley.usual_chapter() < grid.height * grid.count * _SHORT_CHAPTER:
        galley = Galley(blocks, grid := grid.with_heads_in_columns)
    return PageSequence(galley, grid, first_number).pages()


def _check_promises(document: Document, pages: list[Page], problems: Problems) -> None:
    """Nothing is squeezed or spread to keep them."""
    chapters = [opening for on_page in chapters_on(pages) for opening in on_page if opening]
    hint = "change or remove `pages`: a book whose text runs on is not fitted to a page count"
    for opening, count in Counter(chapters).items():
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
