"""Reads a drawing back: as marks of ink with their places, or as the pixels that each writer gives."""

import io
from typing import NamedTuple

import numpy as np
import pypdfium2
import resvg_py
from PIL import Image

from rulebook.drawing.geometry import IDENTITY, combined, transformed
from rulebook.drawing.nodes import Glyphs, Group, Path
from rulebook.drawing.printout import Printout
from rulebook.output.pdf.writer import to_pdf
from rulebook.output.svg import to_svg


class Ink(NamedTuple):
    node: Path | Glyphs
    points: list[tuple[float, float]]  # a path's corners, or the two ends of a text's baseline

    @property
    def box(self):
        """Left, bottom, right and top."""
        xs, ys = zip(*self.points, strict=True)
        return min(xs), min(ys), max(xs), max(ys)

    @property
    def centre(self):
        left, bottom, right, top = self.box
        return (left + right) / 2, (bottom + top) / 2

    def holds(self, other):
        (left, bottom, right, top), (x, y) = self.box, other.centre
        return left <= x <= right and bottom <= y <= top


def inks(nodes, outer=IDENTITY):
    for node in nodes:
        if isinstance(node, Group):
            yield from inks(node.children, combined(node.transform, outer))
            continue
        if isinstance(node, Path):
            offsets = [numbers[-2:] for _, numbers in node.outline.segments if numbers]
        elif isinstance(node, Glyphs):
            offsets = [(0, 0), (sum(glyph.advance for glyph in node.glyphs) * node.size / 1000, 0)]
        else:
            continue
        yield Ink(node, [transformed((node.x + x, node.y + y), outer) for x, y in offsets])


def paths(drawing, **style):
    """Those whose fields have these values."""
    found = (ink for ink in inks(drawing.nodes) if isinstance(ink.node, Path))
    return [ink for ink in found if all(getattr(ink.node, name) == value for name, value in style.items())]


def texts(drawing):
    return {ink.node.text: ink for ink in inks(drawing.nodes) if isinstance(ink.node, Glyphs)}


def pdf_pixels(drawing, scale=1):
    page = pypdfium2.PdfDocument(to_pdf(Printout("Test", "en", (drawing,))))[0]
    return np.asarray(page.render(scale=scale).to_pil().convert("RGB"), dtype=int)


def svg_pixels(drawing, scale=1):
    size = {"width": round(drawing.width * scale), "height": round(drawing.height * scale)}
    png = resvg_py.svg_to_bytes(svg_string=to_svg(drawing), background="#fff", skip_system_fonts=True, dpi=72, **size)
    return np.asarray(Image.open(io.BytesIO(bytes(png))).convert("RGB"), dtype=int)
