"""Embeds a font by its glyphs. ReportLab embeds by characters, and then shaped text cannot be copied or read aloud."""

import hashlib
import re
from collections.abc import Iterable, Sequence
from itertools import groupby, islice, pairwise

from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFStream, PDFZCompress

from rulebook.output.pdf.canvas import RawObject, RgbCanvas
from rulebook.type.subsets import truetype_subset
from rulebook.type.typeface import Glyph, Typeface

_MOST_IN_A_BLOCK = 100  # of a character map
_TO_UNICODE = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <ffff> endcodespacerange
{blocks}
endcmap CMapName currentdict /CMap defineresource pop end end"""


class EmbeddedFont(dict[Glyph, str]):
    """Gives each glyph as it is written inside `[<…>] TJ`, and notes those that are used."""

    def __init__(self, face: Typeface, resource_name: str) -> None:
        self.resource_name = resource_name
        self._face = face
        self._codes: dict[tuple[int, str], int] = {}  # one glyph may stand for two texts, and then has two codes
        self._is_simple = True  # no glyph so far is raised, or part of a cluster

    def shown(self, glyphs: Sequence[Glyph], size: float) -> str:
        """The operators that print the glyphs."""
        in_one = self._in_a_row(glyphs)
        if self._is_simple:
            return in_one
        # Each word takes its space along, since PDFium drops one that stands alone.
        ends = [place for place, glyph in enumerate(glyphs[:-1], 1) if glyph.text == " "]
        return " ".join(self._word(glyphs[start:end], size) for start, end in pairwise([0, *ends, len(glyphs)]))

    def _in_a_row(self, glyphs: Iterable[Glyph]) -> str:
        """With no empty strings: where there is one, PDFium loses the last move."""
        return f"[<{''.join(map(self.__getitem__, glyphs))}>] TJ".replace("<>", " ")

    def _word(self, glyphs: Sequence[Glyph], size: float) -> str:
        shown = ""
        for rise, level in groupby(glyphs, lambda glyph: glyph.y_offset):
            row = self._in_a_row(level)
            shown += f"{rise * size / 1000:.3f} Ts {row} 0 Ts " if rise else f"{row} "
        if not any(glyph.is_in_cluster for glyph in glyphs):
            return shown
        # Readers that go by positions would sort the marks wrongly, or put spaces beside them.
        text = "".join(glyph.text for glyph in glyphs)
        return f"/Span<</ActualText<feff{text.encode('utf-16-be').hex()}>>>BDC {shown}EMC"

    def __missing__(self, glyph: Glyph) -> str:
        self._is_simple &= not (glyph.is_in_cluster or glyph.y_offset)
        code = self._codes.setdefault((glyph.id, glyph.text), len(self._codes) + 1)
        kern = round(self._face.width(glyph.id) - glyph.advance + glyph.x_offset, 3)
        written = f">{-glyph.x_offset:g}<" if glyph.x_offset else ""
        written = self[glyph] = f"{written}{code:04x}>{kern:g}<" if kern else f"{written}{code:04x}"
        return written

    def embed(self, canvas: RgbCanvas) -> None:
        glyph_ids = [glyph_id for glyph_id, _ in self._codes]
        file, ids_in_file = truetype_subset(self._face, glyph_ids)
        canvas.document.updateSignature(repr(self._codes))  # pages hold only codes, which other text could share
        name = f"/{self._subset_tag(file)}+{re.sub('[^A-Za-z0-9_.-]', '', self._face.name)}"
        widths = " ".join(f"{self._face.width(glyph_id):g}" for glyph_id in glyph_ids)
        glyph_map = _stream(canvas, b"".join(glyph_id.to_bytes(2) for glyph_id in (0, *ids_in_file)))
        glyphs = RawObject(
            f"<</Type/Font/Subtype/CIDFontType2/BaseFont{name}/W[1[{widths}]]/CIDToGIDMap {glyph_map}"
            "/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>"
            f"/FontDescriptor {self._descriptor(canvas, name, file, glyph_ids)}>>"
        )
        font = RawObject(
            f"<</Type/Font/Subtype/Type0/BaseFont{name}/Encoding/Identity-H"
            f"/DescendantFonts[{canvas.pointer_to(glyphs)}]/ToUnicode {_stream(canvas, self._to_unicode())}>>"
        )
        canvas.document.idToObject["BasicFonts"][self.resource_name] = canvas.document.Reference(font)

    def _subset_tag(self, file: bytes) -> str:
        """Six capitals, which differ even between two fonts of one name."""
        return "".join(
            chr(ord("A") + byte % 26) for byte in hashlib.sha256(self.resource_name.encode() + file).digest()[:6]
        )

    def _descriptor(self, canvas: RgbCanvas, name: str, file: bytes, glyph_ids: list[int]) -> str:
        metrics = self._face.metrics
        lefts, bottoms, rights, tops = zip(*map(self._face.bounds, glyph_ids), strict=True)
        box = " ".join(f"{edge:.0f}" for edge in (min(lefts), min(bottoms), max(rights), max(tops)))
        descent = max(metrics.descent, min(0, *bottoms))  # a display face may claim far more than its letters need
        descriptor = RawObject(
            f"<</Type/FontDescriptor/FontName{name}/Flags 4/FontBBox[{box}]/ItalicAngle {metrics.slant:.1f}"
            f"/Ascent {metrics.ascent:.0f}/Descent {descent:.0f}/CapHeight {metrics.cap_height:.0f}/StemV 0"
            f"/FontFile2 {_stream(canvas, file, Length1=len(file))}>>"
        )
        return canvas.pointer_to(descriptor)

    def _to_unicode(self) -> bytes:
        entries = (f"<{code:04x}> <{text.encode('utf-16-be').hex()}>" for (_, text), code in self._codes.items())
        blocks = []
        while block := list(islice(entries, _MOST_IN_A_BLOCK)):
            blocks += [f"{len(block)} beginbfchar", *block, "endbfchar"]
        return _TO_UNICODE.format(blocks="\n".join(blocks)).encode()


def _stream(canvas: RgbCanvas, content: bytes, **keys: int) -> str:
    return canvas.pointer_to(PDFStream(PDFDictionary(keys), content, filters=[PDFZCompress]))
