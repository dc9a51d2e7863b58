"""The part of a font that a book uses, as a static TrueType file: the one kind that every PDF reader handles."""

import io
from collections.abc import Sequence

from rulebook.type.typeface import Typeface

_CURVE_ERROR = 0.5  # in thousandths of the size


def truetype_subset(face: Typeface, glyph_ids: Sequence[int]) -> tuple[bytes, Sequence[int]]:
    """The file, and the id in it of each glyph."""
    if face.is_static_truetype:
        return face.subset(glyph_ids), glyph_ids
    new_ids = {old: new for new, old in enumerate(dict.fromkeys((0, *glyph_ids)))}
    return _redrawn(face, list(new_ids)), [new_ids[old] for old in glyph_ids]


def _redrawn(face: Typeface, glyph_ids: list[int]) -> bytes:
    """For PostScript outlines, and for one style of a variable font. Hints are lost, which print does not need."""
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.cu2quPen import Cu2QuPen
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    glyphs, widths = {}, {}
    for glyph_id in glyph_ids:
        name, pen = f"g{glyph_id}", TTGlyphPen(None)
        face.trace(glyph_id, Cu2QuPen(pen, _CURVE_ERROR / face.unit))
        glyphs[name], widths[name] = pen.glyph(), round(face.width(glyph_id) / face.unit)
    builder = FontBuilder(round(1000 / face.unit))
    builder.updateHead(created=0, modified=0)  # so that each build gives the same bytes
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({})
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics({name: (widths[name], glyph.xMin) for name, glyph in glyphs.items()})
    metrics = face.metrics
    builder.setupHorizontalHeader(ascent=round(metrics.ascent / face.unit), descent=round(metrics.descent / face.unit))
    builder.setupPost(keepGlyphNames=False)
    builder.save(file := io.BytesIO())
    return file.getvalue()
