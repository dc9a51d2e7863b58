"""Writes a printout as a PDF, in memory."""

from __future__ import annotations

import io
from typing import TYPE_CHECKING, Any

from rulebook.core.memory import remembering
from rulebook.core.problems import Problems
from rulebook.drawing.artwork import Art
from rulebook.drawing.printout import Printout
from rulebook.output.pdf.art_objects import ArtObjects
from rulebook.output.pdf.canvas import RgbCanvas
from rulebook.output.pdf.page_content import ContentWriter
from rulebook.output.pdf.structure import Structure
from rulebook.output.pdf.xmp import add_xmp

if TYPE_CHECKING:
    from rulebook.output.inks import Inks

_LEAST_DPI = 300


@remembering()
def to_pdf(printout: Printout, problems: Problems | None = None, inks: Inks | None = None) -> bytes:
    """A press edition has the bundled profile's inks, unless it is given others."""
    output = io.BytesIO()
    canvas = _canvas(printout, output, inks)
    structure = Structure(canvas, printout.sides) if printout.is_tagged else None
    art = ArtObjects(canvas, printout.sides)
    content = ContentWriter(canvas, structure, art)
    for side in printout.sides:
        content.draw(side.nodes)
        canvas.showPage()
        if structure:
            structure.end_side()
    for bookmark in printout.bookmarks:
        canvas.addOutlineEntry(bookmark.title, bookmark.destination, bookmark.level)
    if structure:
        structure.finish()
    for font in content.fonts.values():
        font.embed(canvas)
    if properties := ({"pdfuaid:part": "1"} if structure else {}) | canvas.declare_standard():
        add_xmp(canvas, printout.title, properties)
    canvas.save()
    if printout.is_for_press and problems is not None:
        _warn_of_coarse_pictures(art.resolutions, problems)
    return output.getvalue()


def _canvas(printout: Printout, output: io.BytesIO, inks: Inks | None) -> RgbCanvas:
    width, height = printout.sides[0].width, printout.sides[0].height
    options: dict[str, Any] = {"invariant": 1, "lang": printout.language}
    if printout.is_for_press:
        for name, inset in (("trimBox", printout.trim), ("bleedBox", printout.trim - printout.bleed)):
            options[name] = (inset, inset, width - inset, height - inset)
        from rulebook.output.inks import Inks
        from rulebook.output.pdf.press_canvas import CmykCanvas

        canvas: RgbCanvas = CmykCanvas(inks or Inks(), output, (width, height), pdfVersion=(1, 6), **options)
    else:
        canvas = RgbCanvas(output, (width, height), pdfVersion=(1, 7), **options)
    canvas.setTitle(printout.title)
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setCreator("rulebook")
    canvas.setViewerPreference("DisplayDocTitle", "true")
    if printout.is_true_size:
        canvas.setViewerPreference("PrintScaling", "None")
    if printout.is_folded:
        canvas.setViewerPreference("Duplex", "DuplexFlipShortEdge")
    return canvas


def _warn_of_coarse_pictures(resolutions: dict[Art, float], problems: Problems) -> None:
    for art, dpi in resolutions.items():
        if dpi < _LEAST_DPI - 0.5:
            message = f"The picture `{art.path.name}` is printed at {dpi:.0f} dpi; a press needs {_LEAST_DPI} dpi."
            problems.warn(message, art.position, "use one with more pixels, or an SVG, or print it smaller")
