"""Builds fonts whose every glyph is a bar, so that a test knows where each bit of ink belongs."""

import io

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib.tables.TupleVariation import TupleVariation

from rulebook.type.fonts import FontFile

CHARACTERS = {
    **{letter: letter for letter in "AVfistx"},
    " ": "space",
    "\u0301": "acute",
    "é": "eacute",
    "e": "e",
    "क": "ka",
    "ि": "isign",
    "त": "ta",
    "ा": "aasign",
    "ब": "ba",
    "க": "tamilka",
    "ெ": "tamile",
    "ா": "tamilaa",
    "ொ": "tamilo",
}
GLYPHS = [".notdef", *CHARACTERS.values(), "f_i", "s_t", "i.turkish"]
FEATURES = """
languagesystem DFLT dflt; languagesystem latn dflt; languagesystem latn TRK;
languagesystem dev2 dflt; languagesystem tml2 dflt; languagesystem hani ZHS;
markClass acute <anchor 0 0> @ABOVE;
feature locl { script latn; language TRK; sub i by i.turkish; script hani; language ZHS; sub x by V; } locl;
feature liga { sub f i by f_i; } liga;
feature dlig { sub s t by s_t; } dlig;
feature kern { pos A V -200; } kern;
feature mark { pos base x <anchor 550 200> mark @ABOVE; } mark;
"""


def tiny_font(postscript=False, variable=False, licence=0, flavor=None):
    """Bars are 600 apart, and reach from 100 to 300 across and 700 up. At weight 900 they are 250 wider."""
    builder = FontBuilder(1000, isTTF=not postscript)
    builder.setupGlyphOrder(GLYPHS)
    builder.setupCharacterMap({ord(character): name for character, name in CHARACTERS.items()})
    widths = {name: 0 if name == "acute" else 600 for name in GLYPHS}
    pens = {name: T2CharStringPen(widths[name], None) if postscript else TTGlyphPen(None) for name in GLYPHS}
    for pen in (pen for name, pen in pens.items() if name != "space"):
        pen.moveTo((100, 0))
        for corner in ((100, 700), (300, 700), (300, 0)):
            pen.lineTo(corner)
        pen.closePath()
    if postscript:
        builder.setupCFF("Tiny", {}, {name: pen.getCharString() for name, pen in pens.items()}, {})
    else:
        builder.setupGlyf({name: pen.glyph() for name, pen in pens.items()})
    builder.setupHorizontalMetrics({name: (width, 100) for name, width in widths.items()})
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Tiny", "styleName": "Regular", "psName": "Tiny"})
    builder.setupOS2(fsType=licence)
    builder.setupPost()
    if variable:
        builder.setupFvar([("wght", 400, 400, 900, "Weight")], [])
        moves = [(0, 0), (0, 0), (250, 0), (250, 0), (0, 0), (250, 0), (0, 0), (0, 0)]  # four corners, then the margins
        builder.setupGvar({name: [TupleVariation({"wght": (0, 1, 1)}, moves)] for name in "AVx"})
    builder.addOpenTypeFeatures(FEATURES)
    builder.font.flavor = flavor
    builder.save(file := io.BytesIO())
    return file.getvalue()


def font_file(folder, data, **style):
    (path := folder / "tiny.ttf").write_bytes(data)
    return FontFile(None, path, str(hash(data)), **style)
