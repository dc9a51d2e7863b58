"""Every file of an edition, laid out and ready to draw."""

from collections.abc import Callable
from functools import partial
from itertools import product

from msgspec.structs import replace

from rulebook.core.plurals import counted
from rulebook.core.problems import Problem, Problems
from rulebook.core.records import Record
from rulebook.document.assembly import Documents
from rulebook.document.blocks import Anchor, BlankSheet, Blocks, Document, Footnote, Opening, PageBreak, Sidebar
from rulebook.document.links import page_dependent
from rulebook.layout.boxes import Box
from rulebook.layout.editions import Edition, Paper
from rulebook.layout.page_design import Destinations, PageDesign, design_for
from rulebook.layout.pages.fitting import Page
from rulebook.layout.pages.heads_and_footers import chapter_head, footer_text
from rulebook.layout.pages.pagination import flow

_MOST_PASSES = 6


class Layout(Record):
    document: Document
    edition: Edition
    design: PageDesign
    pages: list[Page]
    footer: Box
    two_up: bool = False
    tagged: bool = True
    is_cut_up: bool = False


def lay_out(documents: Documents, edition: Edition, problems: Problems) -> dict[str, Layout]:
    """The rulebook and quick reference, by their file names."""
    book, sheet = (
        item if edition.binds(item) else _unpromised(item) for item in (documents.rulebook, documents.quick_reference)
    )
    rulebook = (_long_book if book.page_plan else _fitted_book)(documents, book, edition, problems)
    if not documents.has_reference:
        return {edition.file_name("rulebook"): rulebook}
    design = _suited(_design_beside(rulebook, edition.sheet), sheet)
    pages = flow(sheet, design, problems)
    if len(pages) > 1 and documents.shorter_reference:
        pages = flow(sheet := documents.shorter_reference, design, problems)
    reference = Layout(sheet, edition, design, pages, _footer(sheet, design, problems))
    return {edition.file_name("rulebook"): rulebook, edition.file_name("quick-reference"): reference}


def lay_out_longer(documents: Documents, edition: Edition, problems: Problems) -> dict[str, Layout]:
    """For a translation, which keeps the pages that its source promises only if it can."""
    book, sheet = documents.rulebook, documents.quick_reference
    for other, one in product((sheet, _unpromised(sheet)), (book, _unpromised(book))):
        layouts = lay_out(replace(documents, rulebook=one, quick_reference=other), edition, found := Problems())
        if not found.errors_met:
            break
    for problem in found:
        problems.add(problem)
    for (name, layout), promise in zip(layouts.items(), (book, sheet), strict=False):
        if promise.pages and not layout.document.pages and edition.binds(promise) and not found.errors_met:
            message = f"In this language {name} has {counted(len(layout.pages), 'page')}, not {promise.pages}."
            problems.add(Problem(message, promise.position, "to keep the count, shorten the translation", "note"))
    return layouts


def _fitted_book(documents: Documents, book: Document, edition: Edition, problems: Problems) -> Layout:
    layout = lay_out_alone(book, edition, problems)
    count = len(layout.pages)
    if edition.is_folded and count % 4 == 1 and count > 1 and not edition.page.is_standard:  # one less saves a sheet
        shorter = lay_out_alone(replace(book, pages=count - 1), edition, Problems())
        layout = shorter if shorter.pages else layout
    return _in_fours(layout, documents, problems)


def _long_book(documents: Documents, book: Document, edition: Edition, problems: Problems) -> Layout:
    from rulebook.layout.running.book_grid import grid_for
    from rulebook.layout.running.book_pages import long_book_pages
    from rulebook.layout.running.running_heads import furnished

    design = _suited(design_for(edition.themed(book.theme), edition.page, Destinations()), book)
    grid = grid_for(book, design, edition.is_booklet)
    pages = _settled_pages(book, grid.design, partial(long_book_pages, book, grid, problems))
    layout = _in_fours(Layout(book, edition, grid.design, pages, Box(0, 0)), documents, problems)
    return replace(layout, pages=furnished(layout.pages, book, grid, documents.words))


def _in_fours(book: Layout, documents: Documents, problems: Problems) -> Layout:
    if not (book.pages and book.edition.is_folded):
        return book
    spare = _spare_pages(documents, book.design, -len(book.pages) % 4, problems)
    return replace(book, pages=book.pages + spare, two_up=book.edition.is_booklet)


def lay_out_alone(document: Document, edition: Edition, problems: Problems) -> Layout:
    design = _suited(design_for(edition.themed(document.theme), edition.page, Destinations()), document)
    pages = _settled_pages(document, design, partial(flow, document, design, problems))
    return Layout(document, edition, design, pages, _footer(document, design, problems))


def lay_out_extras(documents: Documents, rulebook: Layout, problems: Problems) -> dict[str, Layout | None]:
    """None for one that the game has no use for. They are for a home printer, whatever the book's edition."""
    from rulebook.layout.cards.deck_pages import home_sheets
    from rulebook.layout.cutouts.files import board_pages, pages_of_pieces
    from rulebook.layout.pages.cutouts import aid_pages

    edition = Edition("low-ink" if rulebook.design.theme.low_ink else "standard", rulebook.edition.home_paper)
    extras, book = documents.extras, documents.rulebook
    design = replace(_design_beside(rulebook, edition.sheet), theme=edition.themed(book.theme))

    def layout(title: str, content: object, make_pages: Callable[[], list[Page]]) -> Layout | None:
        with problems.caught():
            if content and (pages := make_pages()):
                document = replace(book, title=documents.words.plain(title, game=book.footer), numbered=False)
                footer, is_cut_up = footer_text(document, design), not any(page.has_margins for page in pages)
                tagged = title != "aids_title"  # their copies share their boxes, and so their tags
                return Layout(document, edition, design, pages, footer, tagged=tagged, is_cut_up=is_cut_up)
        return None

    sideways = rulebook.edition.is_office_landscape
    scores, compact = extras.score_sheet, _suited(replace(design, stature=0, head_stature=0), documents.quick_reference)
    files = {
        "cards.pdf": layout("cards_title", extras.decks, lambda: home_sheets(documents, design, sideways, problems)),
        "score-sheet.pdf": layout("score_sheet_title", scores, lambda: _score_pages(scores, book, design, problems)),
        "player-aids.pdf": layout("aids_title", extras.aid, lambda: aid_pages(documents, compact)),
    }
    if cutouts := extras.cutouts:  # few games have these, so there is no word of them when they are skipped
        boards = layout("boards_title", cutouts.boards, lambda: board_pages(cutouts, documents, design))
        pieces = layout("pieces_title", cutouts, lambda: pages_of_pieces(cutouts, documents, design))
        files |= {name: file for name, file in (("boards.pdf", boards), ("pieces.pdf", pieces)) if file}
    return files


def _score_pages(blocks: Blocks, book: Document, design: PageDesign, problems: Problems) -> list[Page]:
    from rulebook.layout.cutouts.player_sheets import blank_sheet_pages

    own = blocks[-1]
    return (
        blank_sheet_pages(own, design) if isinstance(own, BlankSheet) else _form_pages(blocks, book, design, problems)
    )


def _footer(document: Document, design: PageDesign, problems: Problems) -> Box:
    with problems.caught():
        return footer_text(document, design)
    return Box(0, 0)


def _design_beside(rulebook: Layout, paper: Paper) -> PageDesign:
    return design_for(rulebook.design.theme, paper, Destinations(rulebook.design.destinations.pages, linked=False))


def _suited(design: PageDesign, document: Document) -> PageDesign:
    kinds = {type(item) for item, _ in document.contents}
    return replace(design, is_annotated=not kinds.isdisjoint((Footnote, Sidebar, PageBreak)))


def _unpromised(document: Document) -> Document:
    blocks = tuple(replace(block, pages=None) if isinstance(block, Opening) else block for block in document.blocks)
    return replace(document, blocks=blocks, pages=None)


def _spare_pages(documents: Documents, design: PageDesign, count: int, problems: Problems) -> list[Page]:
    """Folded sheets come in fours. Whole score sheets go first, and a page for notes is left if there are several."""
    pages: list[Page] = []

    def fill(blocks: Blocks, up_to: int) -> None:
        while blocks and len(pages) < up_to:
            # Equal pages would share their boxes, and so their tags.
            own = (*blocks, Anchor(blocks[0].position, f"spare:{len(pages)}"))
            more = _form_pages(own, documents.rulebook, design, problems)
            if not more or len(pages) + len(more) > count:
                return
            pages.extend(more)

    fill(documents.extras.score_sheet, count - 1 if count > 1 else count)
    fill(documents.extras.notes, count)
    return pages


def _form_pages(blocks: Blocks, book: Document, design: PageDesign, problems: Problems) -> list[Page]:
    """A score sheet or ruled lines, which fill what their title leaves of the page. No pages if it has a fault."""
    with problems.caught():
        heads = [chapter_head(block, design.paper.text_width, design) for block in blocks if isinstance(block, Opening)]
        design = replace(design, head_room=max(design.head_room, *(head.height + head.after + 0.01 for head in heads)))
        return flow(replace(book, blocks=blocks, pages=None), design, problems)
    return []


def _settled_pages(book: Document, design: PageDesign, make_pages: Callable[[], list[Page]]) -> list[Page]:
    """A page number that gains a digit can move the text, and so can the index. It is laid out until neither does."""
    destinations = design.destinations
    assumed = page_dependent(book, destinations.pages)
    for _ in range(_MOST_PASSES):
        pages = make_pages()
        destinations.pages.clear()
        for number, page in enumerate(pages, 1):
            for mark in page.marks:
                destinations.pages.setdefault(mark.name, number)
        if not pages or assumed == (found := page_dependent(book, destinations.pages)):
            break
        assumed = found
    return pages
