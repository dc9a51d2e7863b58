"""A font file, read by HarfBuzz. Lengths are in thousandths of the type size."""

from collections.abc import Iterable
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import uharfbuzz as harfbuzz

from rulebook.core.memory import remembered
from rulebook.core.resources import FONTS
from rulebook.type.fonts import FontName
from rulebook.type.pen import Pen, Segment

# Shaping sees only these, so each character keeps its own glyph and is kerned by the `kern` table alone.
_SHAPING_TABLES = ("cmap", "head", "hhea", "hmtx", "kern", "maxp")
_LAYOUT_TABLES = (b"GDEF", b"GPOS", b"GSUB")


class Glyph(NamedTuple):
    id: int
    text: str  # what it stands for, when it is copied or read aloud
    advance: float  # to the next glyph, with kerning


class Metrics(NamedTuple):
    ascent: float
    descent: float
    cap_height: float
    slant: float  # in degrees, anticlockwise


class Typeface:
    def __init__(self, data: bytes) -> None:
        self.data = data
        self._face = harfbuzz.Face(data)
        self._font = harfbuzz.Font(self._face)
        self.unit: float = 1000 / self._face.upem  # of its outlines

    @cached_property
    def _shaper(self) -> harfbuzz.Font:
        tables = {tag: self._face.reference_table(tag).data for tag in _SHAPING_TABLES}
        # uharfbuzz keeps the function alive, but neither its last argument nor the bytes that it returns.
        return harfbuzz.Font(harfbuzz.Face.create_for_tables(lambda face, tag, _: tables.get(tag), None))

    @property
    def name(self) -> str:
        return self._face.get_name(harfbuzz.OTNameIdPredefined.POSTSCRIPT_NAME) or "Unnamed"

    @property
    def is_variable(self) -> bool:
        return "fvar" in self._face.table_tags

    @property
    def metrics(self) -> Metrics:
        tags = harfbuzz.OTMetricsTag
        ascent, descent, cap_height = (
            self._font.get_metric_position_with_fallback(tag) * self.unit
            for tag in (tags.HORIZONTAL_ASCENDER, tags.HORIZONTAL_DESCENDER, tags.CAP_HEIGHT)
        )
        return Metrics(ascent, descent, cap_height, self._font.get_style_value(harfbuzz.StyleTag.SLANT_ANGLE))

    def has(self, character: str) -> bool:
        return bool(self._font.get_nominal_glyph(ord(character)))

    def width(self, glyph_id: int) -> float:
        """Of a glyph, without kerning."""
        return float(self._font.get_glyph_h_advance(glyph_id) * self.unit)

    def bounds(self, glyph_id: int) -> tuple[float, float, float, float]:
        """The left, bottom, right and top of a glyph."""
        left, top, width, height = (length * self.unit for length in self._font.get_glyph_extents(glyph_id))
        return left, top + height, left + width, top

    def shape(self, word: str) -> tuple[Glyph, ...]:
        buffer = harfbuzz.Buffer()
        buffer.add_str(word)
        buffer.script, buffer.direction = "Latn", "ltr"
        buffer.cluster_level = harfbuzz.BufferClusterLevel.MONOTONE_CHARACTERS
        harfbuzz.shape(self._shaper, buffer)
        glyphs, places = buffer.glyph_infos, buffer.glyph_positions
        spans = pairwise([*(glyph.cluster for glyph in glyphs), len(word)])
        # HarfBuzz gives half of a kern as an offset of the second glyph.
        offsets = pairwise([*(place.x_offset for place in places), 0])
        return tuple(
            Glyph(glyph.codepoint, word[start:end], (place.x_advance + next_offset - offset) * self.unit)
            for glyph, place, (start, end), (offset, next_offset) in zip(glyphs, places, spans, offsets, strict=True)
        )

    def outline(self, glyph_id: int) -> list[Segment]:
        self._font.draw_glyph_with_pen(glyph_id, pen := Pen(self.unit))
        return pen.segments

    def subset(self, glyph_ids: Iterable[int]) -> bytes:
        """A font file with only these glyphs, each with the id that it had."""
        wanted = harfbuzz.SubsetInput()
        wanted.glyph_set.update(set(glyph_ids))
        wanted.flags = harfbuzz.SubsetFlags.RETAIN_GIDS
        wanted.drop_table_tag_set.update({int.from_bytes(tag) for tag in _LAYOUT_TABLES})
        return bytes(harfbuzz.subset(self._face, wanted).blob.data)


@remembered
def typeface(font: FontName) -> Typeface:
    return Typeface((FONTS / f"{font}.ttf" if isinstance(font, str) else font.path).read_bytes())
