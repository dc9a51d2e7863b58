"""A font file, read by HarfBuzz. Lengths are in thousandths of the type size."""

from collections import Counter
from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

import uharfbuzz as harfbuzz

from rulebook.core.memory import remembered
from rulebook.core.resources import FONTS
from rulebook.locale.spacing import takes_no_spaces
from rulebook.type.fonts import FontFile, FontName
from rulebook.type.pen import GlyphPen, Segment

_LAYOUT_TABLES = (b"GDEF", b"GPOS", b"GSUB")
_NO_LIGATURES = {"liga": False, "clig": False}
_LINING_FIGURES = {"lnum": True}  # for the bundled faces, whose numbers stand in badges and beside capitals
_ITALIC_SLANT = -12  # in degrees, for a variable font that can lean but has no true italic


class Glyph(NamedTuple):
    id: int
    text: str  # what it stands for, when it is copied or read aloud
    advance: float  # to the next glyph, with kerning
    x_offset: float = 0
    y_offset: float = 0
    is_in_cluster: bool = False  # with others it makes one letter or syllable, whose text they share out in order


class Metrics(NamedTuple):
    ascent: float
    descent: float
    cap_height: float
    slant: float  # in degrees, anticlockwise


class Typeface:
    def __init__(self, font: FontName) -> None:
        own = font if isinstance(font, FontFile) else None
        self.data = data = (own.path if own else FONTS / f"{font}.ttf").read_bytes()
        weight, is_italic, self._language = (own.weight, own.is_italic, own.language) if own else (400, False, "")
        self._is_ideographic = takes_no_spaces(self._language)
        self._features = {} if own else _LINING_FIGURES
        self._face = harfbuzz.Face(data)
        self._font = harfbuzz.Font(self._face)
        self.unit: float = 1000 / self._face.upem  # of its outlines
        wanted = {"wght": weight, "ital": int(is_italic), "slnt": _ITALIC_SLANT if is_italic else 0}
        self._axes = {
            axis.tag: min(max(wanted[axis.tag], axis.min_value), axis.max_value)
            for axis in self._face.axis_infos
            if axis.tag == "wght" or (is_italic and axis.tag in wanted)
        }
        if self._axes:
            self._font.set_variations(self._axes)

    @property
    def name(self) -> str:
        """Two styles of one variable font have different names."""
        name = self._face.get_name(harfbuzz.OTNameIdPredefined.POSTSCRIPT_NAME) or "Unnamed"
        return name + "".join(f"_{value:g}{axis}" for axis, value in self._axes.items())

    @property
    def metrics(self) -> Metrics:
        tags = harfbuzz.OTMetricsTag
        ascent, descent, cap_height = (
            self._font.get_metric_position_with_fallback(tag) * self.unit
            for tag in (tags.HORIZONTAL_ASCENDER, tags.HORIZONTAL_DESCENDER, tags.CAP_HEIGHT)
        )
        return Metrics(ascent, descent, cap_height, self._font.get_style_value(harfbuzz.StyleTag.SLANT_ANGLE))

    @property
    def is_static_truetype(self) -> bool:
        return "glyf" in self._face.table_tags and not self._face.has_var_data

    @property
    def has_ink(self) -> bool:
        """Whether any character of it can be seen, and takes up room."""
        glyph_ids = (self._font.get_nominal_glyph(code) or 0 for code in self._face.unicodes)
        return any(self.width(glyph_id) and self.outline(glyph_id) for glyph_id in glyph_ids)

    def table(self, tag: str) -> bytes:
        return bytes(self._face.reference_table(tag).data)

    def has(self, character: str) -> bool:
        return bool(self._font.get_nominal_glyph(ord(character)))

    def width(self, glyph_id: int) -> float:
        """Of a glyph, without kerning."""
        return float(self._font.get_glyph_h_advance(glyph_id) * self.unit)

    def bounds(self, glyph_id: int) -> tuple[float, float, float, float]:
        """The left, bottom, right and top of a glyph."""
        extents = self._font.get_glyph_extents(glyph_id) or (0, 0, 0, 0)
        left, top, width, height = (length * self.unit for length in extents)
        return left, top + height, left + width, top

    def shape(self, word: str, ligatures: bool = True) -> tuple[Glyph, ...]:
        """The word is all in one script, which runs from left to right."""
        buffer = harfbuzz.Buffer()
        buffer.add_str(word)
        buffer.direction, buffer.flags = "ltr", harfbuzz.BufferFlags.REMOVE_DEFAULT_IGNORABLES
        buffer.language = self._language or "und"  # or HarfBuzz would take the computer's
        if self._is_ideographic:  # a quotation mark must be as wide alone, when it is measured, as in its line
            buffer.script = "Hani"
        buffer.guess_segment_properties()
        harfbuzz.shape(self._font, buffer, self._features if ligatures else self._features | _NO_LIGATURES)
        glyphs, unit = buffer.glyph_infos, self.unit
        texts = _shared_out(word, [glyph.cluster for glyph in glyphs])
        return tuple(
            [
                Glyph(glyph.codepoint, text, at.x_advance * unit, at.x_offset * unit, at.y_offset * unit, is_shared)
                for glyph, at, (text, is_shared) in zip(glyphs, buffer.glyph_positions or (), texts, strict=True)
            ]
        )

    def outline(self, glyph_id: int) -> list[Segment]:
        self.trace(glyph_id, pen := GlyphPen(self.unit))
        return pen.segments

    def trace(self, glyph_id: int, pen: object) -> None:
        """Draws a glyph with a pen of the kind that fontTools defines, in the font's own units."""
        self._font.draw_glyph_with_pen(glyph_id, pen)

    def subset(self, glyph_ids: Iterable[int]) -> bytes:
        """A font file with only these glyphs, each with the id that it had."""
        wanted = harfbuzz.SubsetInput()
        wanted.glyph_set.update(set(glyph_ids))
        wanted.flags = harfbuzz.SubsetFlags.RETAIN_GIDS
        wanted.drop_table_tag_set.update({int.from_bytes(tag) for tag in _LAYOUT_TABLES})
        return bytes(harfbuzz.subset(self._face, wanted).blob.data)


def _shared_out(word: str, clusters: list[int]) -> list[tuple[str, bool]]:
    """The text of each glyph, and whether it shares a cluster. `clusters` are where the glyphs' texts start.

    Text is dealt out in the order of writing, even where glyphs have changed places, as कि's two do. So a reader that
    joins the texts of the glyphs gets the word back.
    """
    if clusters == list(range(len(word))):
        return [(character, False) for character in word]
    counts, texts = Counter(clusters), []
    for start, end in pairwise([*counts, len(word)]):
        text, last = word[start:end], counts[start] - 1
        texts += [*((text[place : place + 1], True) for place in range(last)), (text[last:], last > 0)]
    return texts


@remembered
def typeface(font: FontName) -> Typeface:
    return Typeface(font)
