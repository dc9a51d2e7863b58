"""Draws a layout into a PDF, in memory."""

import io
import zlib
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from reportlab import rl_config
from reportlab.pdfbase import pdfdoc

from rulebook.core.problems import Problems
from rulebook.figures.canvas import Canvas, polygon, saved
from rulebook.figures.fonts import REGULAR, font
from rulebook.figures.process import ProcessCanvas
from rulebook.pdf.boxes import plan_reading_order
from rulebook.pdf.furniture import draw_footer
from rulebook.pdf.layouts import Layout
from rulebook.pdf.tagging import Tagger

_SLUG = 21  # room outside the bleed, for crop marks
_LEAST_DPI = 300
_LARGEST_REMEMBERED = 200_000  # bytes


def to_pdf(layout: Layout, problems: Problems | None = None) -> bytes:
    paper, output = layout.look.paper, io.BytesIO()
    margin = paper.bleed + _SLUG * (layout.edition.crop_marks and layout.edition.is_press)
    width, height = paper.width * paper.scale * (2 if layout.two_up else 1), paper.height * paper.scale
    canvas = _canvas(layout, output, round(width, 2), round(height, 2), margin)
    tagger = Tagger(canvas, layout.look.destinations)
    for page in layout.pages if layout.tagged else ():
        plan_reading_order(page.content, tagger.root, tagger)
    for numbers in _sides(layout):
        for place, number in enumerate(numbers):
            with saved(canvas):
                canvas.transform(paper.scale, 0, 0, paper.scale, margin + place * paper.width, margin)
                _draw_page(tagger, layout, number)
        if margin > paper.bleed:
            with tagger.artifact():
                _draw_crop_marks(canvas, margin, width, height)
        # ReportLab's file ID would otherwise be the same for any two books with one title.
        canvas._doc.updateSignature(canvas.getCurrentPageContent())
        tagger.show_page() if layout.tagged else canvas.showPage()
    if layout.document.numbered:
        _add_bookmarks(canvas, layout)
    if layout.tagged:
        tagger.finish(layout.document.title)
    canvas.save()
    for art, dpi in canvas.resolutions.items() if isinstance(canvas, ProcessCanvas) else ():
        if problems is not None and dpi < _LEAST_DPI - 0.5:
            message = f"The picture `{art.path.name}` is printed at {dpi:.0f} dpi; a press needs {_LEAST_DPI} dpi."
            problems.warn(message, art.position, "use one with more pixels, or an SVG, or print it smaller")
    return output.getvalue()


def _compressed(content: str | bytes) -> bytes:
    data = content.encode() if isinstance(content, str) else content
    return _deflated(data) if len(data) < _LARGEST_REMEMBERED else zlib.compress(data)


_deflated = lru_cache(maxsize=128)(zlib.compress)  # an edit leaves the fonts and most pages as they were


def _canvas(layout: Layout, output: io.BytesIO, width: float, height: float, margin: float) -> Any:
    rl_config.useA85 = 0
    pdfdoc.PDFZCompress.encode = _compressed  # type: ignore[method-assign, assignment]
    font(REGULAR)
    options: dict[str, Any] = {"invariant": 1, "initialFontName": REGULAR, "lang": layout.document.language}
    if layout.edition.is_press:
        for name, inset in (("trimBox", margin), ("bleedBox", margin - layout.look.paper.bleed)):
            options[name] = (inset, inset, width + 2 * margin - inset, height + 2 * margin - inset)
    kind = ProcessCanvas if layout.edition.is_press else Canvas
    canvas = kind(output, (width + 2 * margin, height + 2 * margin), pdfVersion=(1, 7), **options)
    canvas.setTitle(layout.document.title)
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setCreator("rulebook")
    canvas.setViewerPreference("DisplayDocTitle", "true")
    if layout.two_up or not layout.tagged:
        canvas.setViewerPreference("PrintScaling", "None")
    if layout.two_up:
        canvas.setViewerPreference("Duplex", "DuplexFlipShortEdge")
    return canvas


def _sides(layout: Layout) -> Iterator[tuple[int, ...]]:
    """The page numbers on each side of paper, left to right. Folded and nested, two-up sheets read in order."""
    count = len(layout.pages)
    if not layout.two_up:
        yield from ((number,) for number in range(1, count + 1))
        return
    for low in range(1, count // 2 + 1):
        yield (count + 1 - low, low) if low % 2 else (low, count + 1 - low)


def _draw_page(tagger: Tagger, layout: Layout, number: int) -> None:
    page, paper = layout.pages[number - 1], layout.look.paper
    for mark in page.marks:  # of a rule printed twice, the first counts
        mark.is_target = layout.look.destinations.pages.get(mark.name, number) == number
    x, top = (paper.side, paper.height - paper.top) if page.has_margins else (0, paper.height)
    page.content.draw(tagger, x, top)
    if page.has_footer:
        with tagger.artifact():
            draw_footer(tagger, layout.footer, number if layout.document.numbered else None, layout.look)


def _draw_crop_marks(canvas: Canvas, margin: float, width: float, height: float) -> None:
    for x, outward in ((margin, -1), (margin + width, 1)):
        for y, upward in ((margin, -1), (margin + height, 1)):
            reach = (margin - _SLUG + 3, margin - 3)
            polygon(canvas, [(x + outward * step, y) for step in reach], None, "#000000", 0.25)
            polygon(canvas, [(x, y + upward * step) for step in reach], None, "#000000", 0.25)


def _add_bookmarks(canvas: Canvas, layout: Layout) -> None:
    in_chapter = False
    for mark in {mark.name: mark for page in layout.pages for mark in page.marks if mark.bookmark}.values():
        canvas.addOutlineEntry(mark.bookmark, mark.name, mark.level * in_chapter)
        in_chapter = in_chapter or mark.level == 0
