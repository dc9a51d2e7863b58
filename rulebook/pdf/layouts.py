"""Every file of an edition, laid out and ready to draw."""

from collections.abc import Callable

from msgspec.structs import replace

from rulebook.core.problems import Problems
from rulebook.core.records import Record
from rulebook.document.assembly import Documents
from rulebook.document.blocks import Anchor, Blocks, Document, Opening, PageNumber
from rulebook.pdf.boxes import Box
from rulebook.pdf.editions import Edition, Paper
from rulebook.pdf.fitting import Page, flow
from rulebook.pdf.furniture import chapter_head, footer_text
from rulebook.pdf.look import Destinations, Look

_MOST_PASSES = 4


class Layout(Record):
    document: Document
    edition: Edition
    look: Look
    pages: list[Page]
    footer: Box
    two_up: bool = False
    tagged: bool = True


def lay_out(documents: Documents, edition: Edition, problems: Problems) -> dict[str, Layout]:
    """The rulebook and quick reference, by their file names."""
    book, sheet = (
        item if edition.keeps_promises else _unpromised(item)
        for item in (documents.rulebook, documents.quick_reference)
    )
    rulebook = lay_out_alone(book, edition, problems)
    if rulebook.pages and (edition.is_booklet or edition.is_press):
        spare = _spare_pages(documents, rulebook.look, -len(rulebook.pages) % 4, problems)
        rulebook = replace(rulebook, pages=rulebook.pages + spare, two_up=edition.is_booklet)
    look = _look_beside(rulebook, edition.sheet)
    pages = flow(sheet, look, problems)
    if len(pages) > 1 and documents.shorter_reference:
        pages = flow(sheet := documents.shorter_reference, look, problems)
    reference = Layout(sheet, edition, look, pages, _footer(sheet, look, problems))
    return {edition.file_name("rulebook"): rulebook, edition.file_name("quick-reference"): reference}


def lay_out_alone(document: Document, edition: Edition, problems: Problems) -> Layout:
    look = Look(edition.themed(document.theme), edition.page, Destinations())
    return Layout(document, edition, look, _settled_pages(document, look, problems), _footer(document, look, problems))


def lay_out_extras(documents: Documents, rulebook: Layout, problems: Problems) -> dict[str, Layout | None]:
    """None for one that the game has no use for. They are for a home printer, whatever the book's edition."""
    from rulebook.pdf.cutouts import aid_pages, card_pages

    edition = Edition("low-ink" if rulebook.look.theme.low_ink else "standard", rulebook.edition.paper_name)
    extras, book = documents.extras, documents.rulebook
    look = replace(_look_beside(rulebook, edition.sheet), theme=edition.themed(book.theme))

    def layout(title: str, content: object, make_pages: Callable[[], list[Page]]) -> Layout | None:
        with problems.caught():
            if content and (pages := make_pages()):
                document = replace(book, title=documents.words.plain(title, game=book.footer), numbered=False)
                tagged = all(page.has_margins for page in pages)  # a sheet of cards has no reading order
                return Layout(document, edition, look, pages, footer_text(document, look), tagged=tagged)
        return None

    scores = extras.score_sheet
    return {
        "cards.pdf": layout("cards_title", extras.deck, lambda: card_pages(documents, look)),
        "score-sheet.pdf": layout("score_sheet_title", scores, lambda: _form_pages(scores, book, look, problems)),
        "player-aids.pdf": layout("aids_title", extras.aid, lambda: aid_pages(documents, look)),
    }


def _footer(document: Document, look: Look, problems: Problems) -> Box:
    with problems.caught():
        return footer_text(document, look)
    return Box(0, 0)


def _look_beside(rulebook: Layout, paper: Paper) -> Look:
    return Look(rulebook.look.theme, paper, Destinations(rulebook.look.destinations.pages, linked=False))


def _unpromised(document: Document) -> Document:
    blocks = tuple(replace(block, pages=None) if isinstance(block, Opening) else block for block in document.blocks)
    return replace(document, blocks=blocks, pages=None)


def _spare_pages(documents: Documents, look: Look, count: int, problems: Problems) -> list[Page]:
    """Folded sheets come in fours. Whole score sheets go first, and a page for notes is left if there are several."""
    pages: list[Page] = []

    def fill(blocks: Blocks, up_to: int) -> None:
        while blocks and len(pages) < up_to:
            # Equal pages would share their boxes, and so their tags.
            own = (*blocks, Anchor(blocks[0].position, f"spare:{len(pages)}"))
            more = _form_pages(own, documents.rulebook, look, problems)
            if not more or len(pages) + len(more) > count:
                return
            pages.extend(more)

    fill(documents.extras.score_sheet, count - (count > 1))
    fill(documents.extras.notes, count)
    return pages


def _form_pages(blocks: Blocks, book: Document, look: Look, problems: Problems) -> list[Page]:
    """A score sheet or ruled lines, which fill what their title leaves of the page. No pages if it has a fault."""
    with problems.caught():
        heads = [chapter_head(block, look.paper.text_width, look) for block in blocks if isinstance(block, Opening)]
        look = replace(look, head_room=max(look.head_room, *(head.height + head.after + 0.01 for head in heads)))
        return flow(replace(book, blocks=blocks, pages=None), look, problems)
    return []


def _settled_pages(book: Document, look: Look, problems: Problems) -> list[Page]:
    """A page number that gains a digit can move the text, so the layout is repeated until none does."""
    destinations = look.destinations
    targets = [item.target for item, _ in book.contents if isinstance(item, PageNumber)]
    for _ in range(_MOST_PASSES):
        digits = [len(destinations.page(target)) for target in targets]
        pages = flow(book, look, problems)
        destinations.pages.clear()
        for number, page in enumerate(pages, 1):
            for mark in page.marks:
                destinations.pages.setdefault(mark.name, number)
        if not pages or digits == [len(destinations.page(target)) for target in targets]:
            break
    return pages
