"""Every file of an edition, laid out and ready to draw."""

from dataclasses import replace

from rulebook.document.assembly import Documents
from rulebook.document.blocks import Anchor, Document, Opening, PageNumber
from rulebook.pdf.boxes import Box
from rulebook.pdf.editions import Edition, Paper
from rulebook.pdf.fitting import Page, flow
from rulebook.pdf.furniture import footer_text
from rulebook.pdf.look import Destinations, Look
from rulebook.source.problems import Problems
from rulebook.source.records import Record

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
    reference = Layout(sheet, edition, look, pages, footer_text(sheet, look))
    return {edition.file_name("rulebook"): rulebook, edition.file_name("quick-reference"): reference}


def lay_out_alone(document: Document, edition: Edition, problems: Problems) -> Layout:
    look = Look(edition.themed(document.theme), edition.page, Destinations())
    return Layout(document, edition, look, _settled_pages(document, look, problems), footer_text(document, look))


def lay_out_extras(documents: Documents, rulebook: Layout, problems: Problems) -> dict[str, Layout | None]:
    """None for one that the game has no use for. They are for a home printer, whatever the book's edition."""
    from rulebook.pdf.cutouts import aid_pages, card_pages

    edition = Edition("low-ink" if rulebook.look.theme.low_ink else "standard", rulebook.edition.paper_name)
    extras, book = documents.extras, documents.rulebook
    look = replace(_look_beside(rulebook, edition.sheet), theme=edition.themed(book.theme))

    def layout(title: str, pages: list[Page]) -> Layout | None:
        document = replace(book, title=documents.words.plain(title, game=book.footer), numbered=False)
        tagged = all(page.has_margins for page in pages)  # a sheet of cards has no reading order
        return Layout(document, edition, look, pages, footer_text(document, look), tagged=tagged) if pages else None

    return {
        "cards.pdf": layout("cards_title", card_pages(documents, look) if extras.deck else []),
        "score-sheet.pdf": layout(
            "score_sheet_title", flow(replace(book, blocks=extras.score_sheet, pages=None), look, problems)
        ),
        "player-aids.pdf": layout("aids_title", aid_pages(documents, look) if extras.aid else []),
    }


def _look_beside(rulebook: Layout, paper: Paper) -> Look:
    return Look(rulebook.look.theme, paper, Destinations(rulebook.look.destinations.pages, linked=False))


def _unpromised(document: Document) -> Document:
    blocks = tuple(replace(block, pages=None) if isinstance(block, Opening) else block for block in document.blocks)
    return replace(document, blocks=blocks, pages=None)


def _spare_pages(documents: Documents, look: Look, count: int, problems: Problems) -> list[Page]:
    """Folded sheets come in fours."""
    scores, notes = documents.extras.score_sheet, documents.extras.notes
    contents = [scores or notes] * min(count, max(count - 1, 1)) + [notes] * (count > 1)
    pages = []
    for number, blocks in enumerate(contents):  # equal pages would share their boxes, and so their tags
        own = (*blocks, Anchor(blocks[0].position, f"spare:{number}"))
        pages.append(flow(replace(documents.rulebook, blocks=own, pages=None), look, problems)[0])
    return pages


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
