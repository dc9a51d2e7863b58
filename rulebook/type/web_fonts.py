"""The part of a font that a web page uses. A browser shapes the text itself, so kerning and ligatures stay in."""

import io

import uharfbuzz as harfbuzz
from fontTools.ttLib import TTFont

from rulebook.type.typeface import Typeface

_FIGURE_FEATURES = (b"lnum", b"tnum")
_LICENCE_NAMES = (13, 14)


def woff_subset(face: Typeface, characters: set[str]) -> bytes:
    wanted = harfbuzz.SubsetInput()
    wanted.unicode_set.update(set(map(ord, characters)))
    wanted.layout_feature_tag_set.update({int.from_bytes(tag) for tag in _FIGURE_FEATURES})
    wanted.name_id_set.update(set(_LICENCE_NAMES))
    wanted.flags = harfbuzz.SubsetFlags.NO_HINTING
    subset = harfbuzz.subset(harfbuzz.Face(face.data), wanted).blob.data
    font = TTFont(io.BytesIO(subset), recalcTimestamp=False)  # so that each build gives the same bytes
    font.flavor = "woff"
    font.save(file := io.BytesIO())
    return file.getvalue()
