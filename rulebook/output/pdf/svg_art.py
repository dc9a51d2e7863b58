"""Converts a game's own SVG with svglib."""

from __future__ import annotations

import hashlib
import io
import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import reportlab

from rulebook.core import cache
from rulebook.core.memory import remembered
from rulebook.drawing.artwork import FLATTEN_IT, Artwork
from rulebook.output.pdf.canvas import NO_FONT, RgbCanvas

if TYPE_CHECKING:
    from reportlab.graphics import shapes

# ReportLab leaves transparency and gradients out of a form's resources, which breaks the PDF.
_NOT_FOR_FORMS = re.compile(rb"opacity|gradient|rgba|hsla|transparent|#(?:[0-9a-f]{4}){1,2}\b|\x00", re.IGNORECASE)


@remembered
def check_svg(artwork: Artwork) -> None:
    """Raises if svglib cannot draw all of it."""
    if _NOT_FOR_FORMS.search(artwork.data):
        _converted(artwork)
    else:
        _operators(artwork, RgbCanvas(io.BytesIO()))


class SvgArt:
    """One picture in one PDF. If it is flat, it goes into the file once, as a form."""

    def __init__(self, artwork: Artwork, canvas: RgbCanvas) -> None:
        self._artwork, self._canvas, self._form = artwork, canvas, ""
        if not _NOT_FOR_FORMS.search(artwork.data):
            self._form = "art" + hashlib.sha256(artwork.data).hexdigest()[:16]
        if self._form and not canvas.hasForm(self._form):
            canvas.beginForm(self._form, 0, 0, artwork.width, artwork.height)
            canvas.addLiteral(_operators(artwork, canvas))
            canvas.endForm()

    def draw(self) -> None:
        artwork, canvas = self._artwork, self._canvas
        if self._form:
            canvas.doForm(self._form)
            return
        canvas.saveState()
        canvas.addLiteral(f"0 0 {artwork.width:.2f} {artwork.height:.2f} re W n")
        _render(artwork, canvas)
        canvas.restoreState()


def _operators(artwork: Artwork, canvas: RgbCanvas) -> str:
    """They are kept on disk, since svglib is slow even to import."""
    key = cache.key_for("svg", artwork.data, canvas.color_key, reportlab.Version)
    if (found := cache.recall(key)) is None:
        _render(artwork, scratch := canvas.scratch())
        operators = re.sub(r"BT .*? ET", "", scratch.getCurrentPageContent())  # it has no text, but picks a font
        cache.keep(key, found := operators.encode())
    return found.decode()


def _render(artwork: Artwork, canvas: RgbCanvas) -> None:
    from reportlab.graphics import renderPDF

    drawing = _converted(artwork)
    canvas.scale(artwork.width / drawing.width, artwork.height / drawing.height)  # it may read an odd unit otherwise
    renderPDF.draw(drawing, canvas, 0, 0)


@remembered
def _converted(artwork: Artwork) -> shapes.Drawing:
    from svglib.svglib import svg2rlg

    with _complaints() as complaints:
        try:
            drawing = svg2rlg(io.BytesIO(artwork.data))
        except Exception as error:  # svglib raises all sorts on odd attribute values
            raise artwork.art.fault(f"cannot be drawn ({error})", FLATTEN_IT) from None
    if complaints:
        raise artwork.art.fault(f"cannot be drawn whole ({complaints[0]})", FLATTEN_IT)
    if not (drawing and drawing.width > 0 and drawing.height > 0):
        raise artwork.art.fault("has no usable size", "give its <svg> element a viewBox")
    drawing.initialFontName = NO_FONT  # type: ignore[attr-defined]
    return drawing


@contextmanager
def _complaints() -> Iterator[list[str]]:
    heard: list[str] = []

    def overhear(record: logging.LogRecord) -> bool:
        if record.levelno >= logging.WARNING and "Inkscape" not in record.getMessage():  # that one is about scale
            heard.append(record.getMessage())
        return False

    logger = logging.getLogger("svglib.svglib")
    logger.addFilter(overhear)
    try:
        yield heard
    finally:
        logger.removeFilter(overhear)
