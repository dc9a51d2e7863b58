"""Documents to PDF files, in memory."""

import io
from dataclasses import dataclass

from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas

from rulebook.document.assembly import Documents
from rulebook.document.blocks import Document, PageNumber, walk
from rulebook.figures.fonts import REGULAR, font
from rulebook.pdf.boxes import Box, Mark
from rulebook.pdf.fitting import Page, flow
from rulebook.pdf.furniture import draw_footer, footer_text
from rulebook.pdf.look import PAPERS, Destinations, Look, Paper
from rulebook.source.problems import Problems

_MOST_PASSES = 4


@dataclass(frozen=True)
class Layout:
    document: Document
    look: Look
    pages: list[Page]
    footer: Box


def lay_out(documents: Documents, paper_name: str, problems: Problems) -> dict[str, Layout]:
    """Each file's pages, by its name; nothing if a fault has been reported."""
    errors = problems.errors_met
    book, sheet = documents.rulebook, documents.quick_reference
    paper, anchors = Paper(*PAPERS[paper_name]), dict[str, int]()
    book_look = Look(book.theme, paper, Destinations(anchors))
    sheet_look = Look(sheet.theme, paper, Destinations(anchors, linked=False))
    with problems.caught():
        layouts = {
            "rulebook.pdf": Layout(
                book, book_look, _settled_pages(book, book_look, problems), footer_text(book, book_look)
            ),
            "quick-reference.pdf": Layout(
                sheet, sheet_look, flow(sheet, sheet_look, problems), footer_text(sheet, sheet_look)
            ),
        }
        if problems.errors_met == errors:
            return layouts
    return {}


def lay_out_alone(document: Document, problems: Problems) -> Layout:
    look = Look(document.theme, Paper(*PAPERS["letter"]), Destinations())
    return Layout(document, look, _settled_pages(document, look, problems), footer_text(document, look))


def _settled_pages(book: Document, look: Look, problems: Problems) -> list[Page]:
    """A page number that gains a digit can move the text, so the layout is repeated until none does."""
    destinations = look.destinations
    targets = [item.target for item, _ in walk(book.blocks, book.position) if isinstance(item, PageNumber)]
    for _ in range(_MOST_PASSES):
        digits = [len(destinations.page(target)) for target in targets]
        pages = flow(book, look, problems)
        destinations.pages.clear()
        for number, page in enumerate(pages, 1):
            for mark in _marks(page):
                destinations.pages.setdefault(mark.name, number)
        if not pages or digits == [len(destinations.page(target)) for target in targets]:
            break
    return pages


def _marks(page: Page) -> list[Mark]:
    return [box for box in page.content.descendants() if isinstance(box, Mark)]


def to_pdf(layout: Layout) -> bytes:
    document, paper = layout.document, layout.look.paper
    rl_config.useA85 = 0
    font(REGULAR)
    output = io.BytesIO()
    canvas = Canvas(
        output,
        (paper.width, paper.height),
        invariant=1,
        initialFontName=REGULAR,  # type: ignore[arg-type]
        lang=document.language,
    )
    canvas.setTitle(document.title)
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setCreator("rulebook")
    canvas.setViewerPreference("DisplayDocTitle", "true")
    in_chapter = False
    for number, page in enumerate(layout.pages, 1):
        page.content.drawOn(canvas, paper.side, paper.height - paper.top - page.content.height)
        if not page.is_cover:
            draw_footer(canvas, layout.footer, number if document.numbered else None, layout.look)
        for mark in _marks(page):
            if mark.bookmark and document.numbered:
                canvas.addOutlineEntry(mark.bookmark, mark.name, mark.level * in_chapter)
                in_chapter = in_chapter or mark.level == 0
        # ReportLab's file ID would otherwise be the same for any two books with one title.
        canvas._doc.updateSignature(canvas.getCurrentPageContent())  # type: ignore[attr-defined]
        canvas.showPage()
    canvas.save()
    return output.getvalue()
