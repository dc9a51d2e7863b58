"""Puts each of a game's pictures into a PDF once, however often it is drawn."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from msgspec import msgpack
from reportlab.pdfbase.pdfdoc import PDFObject

from rulebook.core import cache
from rulebook.core.records import Record
from rulebook.drawing.art_files import blamed_on
from rulebook.drawing.artwork import Art, Artwork, Raster, SvgSource
from rulebook.drawing.nodes import Drawing
from rulebook.output.pdf.canvas import RgbCanvas

if TYPE_CHECKING:
    from rulebook.drawing.art_uses import ArtUse


class ArtStream(Record):
    """One of a list, whose last is the form or image that is drawn. In `entries`, `@0` points to the first."""

    entries: str
    data: bytes


class _StreamObject(PDFObject):
    def __init__(self, entries: str, data: bytes) -> None:
        self._entries, self._data = entries, data

    def format(self, document: object) -> bytes:
        return b"<<%b/Length %d>>\nstream\n%b\nendstream\n" % (self._entries.encode(), len(self._data), self._data)


class ArtObjects:
    """What it makes is kept on disk."""

    def __init__(self, canvas: RgbCanvas, sides: Sequence[Drawing]) -> None:
        self.resolutions: dict[Art, float] = {}  # the lowest at which each raster is printed, in dots per inch
        self._canvas, self._sides = canvas, sides
        self._added: dict[Artwork, tuple[str, str]] = {}  # a name, and the operator that places it
        self._names: dict[str, str] = {}  # two files may hold the same picture

    def draw(self, artwork: Artwork) -> None:
        if artwork not in self._added:
            with blamed_on(artwork.art):
                is_vector = isinstance(artwork.content, SvgSource) and artwork.content.is_vector
                self._added[artwork] = self._add_form(artwork) if is_vector else self._add_image(artwork)
        name, placing = self._added[artwork]
        self._canvas.addLiteral(placing)
        self._canvas.doForm(name)

    @cached_property
    def _uses(self) -> dict[Artwork, ArtUse]:
        from rulebook.drawing.art_uses import art_uses

        return art_uses(self._sides)

    def _add_form(self, artwork: Artwork) -> tuple[str, str]:
        key = cache.key_for("svg", artwork.digest, self._canvas.color_key)
        if (found := cache.recall(key)) is None:
            from rulebook.output.pdf.svg_art import form_streams

            cache.keep(key, found := msgpack.encode(form_streams(artwork, self._canvas)))
        return self._add(artwork, key, found), ""

    def _add_image(self, artwork: Artwork) -> tuple[str, str]:
        from rulebook.output.pdf.pixel_art import image_streams, pixels_to_embed

        use, (width, height) = self._uses[artwork], (artwork.width, artwork.height)
        if isinstance(artwork.content, Raster) and use.scale:
            self.resolutions[artwork.art] = artwork.content.size[0] / (width * use.scale / 72)
        size, part = pixels_to_embed(artwork, use)
        key = cache.key_for("pixels", artwork.digest, self._canvas.color_key, size, part)
        if (found := cache.recall(key)) is None:
            cache.keep(key, found := msgpack.encode(image_streams(artwork, size, part, self._canvas)))
        left, top, right, bottom = part
        matrix = (width * (right - left), 0, 0, height * (bottom - top), width * left, height * (1 - bottom))
        return self._add(artwork, key, found), " ".join(f"{number:.4f}" for number in matrix) + " cm"

    def _add(self, artwork: Artwork, key: str, packed: bytes) -> str:
        """Returns its name, which must not change with the program's version as the key does."""
        name = self._names.setdefault(key, f"art{artwork.digest[:16]}x{len(self._names)}")
        if not self._canvas.hasForm(name):
            *others, last = msgpack.decode(packed, type=list[ArtStream])
            pointers: list[str] = []
            for stream in others:
                pointers.append(self._canvas.pointer_to(_linked(stream, pointers)))
            self._canvas.document.Reference(_linked(last, pointers), self._canvas.document.getXObjectName(name))
        return name


def _linked(stream: ArtStream, pointers: list[str]) -> _StreamObject:
    return _StreamObject(re.sub(r"@(\d+)", lambda found: pointers[int(found[1])], stream.entries), stream.data)
