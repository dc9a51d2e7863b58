"""The cards of the press edition: one side of one card to a page, with bleed."""

from msgspec.structs import replace

from rulebook.core.problems import Problems
from rulebook.document.assembly import Documents
from rulebook.layout.boxes import Box
from rulebook.layout.cards.deck_pages import decks_by_size, single_cards
from rulebook.layout.editions import Edition, Paper
from rulebook.layout.page_design import Destinations, PageDesign
from rulebook.layout.pages.edition_files import Layout

_MILLIMETRE = 72 / 25.4


def lay_out_single_cards(documents: Documents, edition: Edition, problems: Problems) -> dict[str, Layout]:
    """By their file names. A shop wants one size of page in a file, so each size of card has its own."""
    book, sizes, layouts = documents.rulebook, decks_by_size(documents), {}
    document = replace(book, title=documents.words.plain("cards_title", game=book.footer), numbered=False)
    for (width, height), decks in sizes.items():
        paper = Paper(width, height, bleed=edition.sheet.bleed)
        design = PageDesign(edition.themed(book.theme), paper, Destinations(linked=False))
        stem = f"cards-{width / _MILLIMETRE:.4g}x{height / _MILLIMETRE:.4g}mm" if len(sizes) > 1 else "cards"
        pages = single_cards(decks, documents, design, problems)
        layouts[edition.file_name(stem)] = Layout(document, edition, design, pages, Box(0, 0), is_cut_up=True)
    return layouts
