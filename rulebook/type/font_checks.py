"""Checks a game's own font. HarfBuzz reads a damaged one as blank, so its text would be lost in silence."""

import struct

from rulebook.core.problems import GameError, Problem, Problems
from rulebook.type.fonts import FontFile
from rulebook.type.subsets import truetype_subset
from rulebook.type.typeface import Typeface, typeface

_COLLECTION = b"ttcf"
_SIGNATURES = (b"\0\1\0\0", b"true", b"OTTO", _COLLECTION)
_WEB_SIGNATURES = (b"wOFF", b"wOF2")
_HEAD_MARK = b"\x5f\x0f\x3c\xf5"
_NEEDED_TABLES = {b"cmap", b"head", b"hhea", b"hmtx", b"maxp"}
_OUTLINE_TABLES = {b"glyf", b"loca", b"gvar", b"CFF ", b"CFF2"}
# The bits of `fsType`. Where a font sets several of the lowest four, the most generous one holds.
_USAGE, _RESTRICTED, _WHOLE_ONLY, _BITMAPS_ONLY = 0xE, 0x2, 0x100, 0x200


def check_font(font: FontFile, problems: Problems) -> None:
    """Raises if the font cannot be printed with."""
    face, name = typeface(font), font.path.name
    if face.data.startswith(_WEB_SIGNATURES):
        raise GameError(f"`{name}` is a web font (WOFF), which cannot be used.", font.position, "use its .ttf or .otf")
    if fault := _fault(font):
        raise GameError(f"`{name}` cannot be used as a font: {fault}.", font.position, "use a whole .ttf or .otf file")
    if face.data.startswith(_COLLECTION):
        message = f"`{name}` is a collection of fonts, and only its first, {face.name}, is used."
        problems.add(Problem(message, font.position, "for another, use that font's own .ttf or .otf", "note"))
    if forbidden := _forbidden(face):
        message = f"The font `{name}` is marked as not to be {forbidden}, and the PDFs do embed part of it."
        hint = "check that your licence allows this before you share them, or use another font"
        problems.add(Problem(message, font.position, hint, "note"))


def _forbidden(face: Typeface) -> str:
    bits = int.from_bytes(face.table("OS/2")[8:10])
    if bits & _USAGE == _RESTRICTED or bits & _BITMAPS_ONLY:
        return "embedded"
    return "embedded in part" if bits & _WHOLE_ONLY else ""


def _fault(font: FontFile) -> str:
    face = typeface(font)
    if not face.data.startswith(_SIGNATURES):
        return "it is not a TrueType or OpenType file"
    try:
        ends = _table_ends(face.data)
    except struct.error:
        return "it is cut short"
    if any(end > len(face.data) for tag, end in ends.items() if tag in _NEEDED_TABLES | _OUTLINE_TABLES):
        return "it is cut short"
    if not (ends.keys() >= _NEEDED_TABLES and face.table("head")[12:16] == _HEAD_MARK and face.has_ink):
        return "it is damaged, or has no outlines"
    try:
        truetype_subset(face, [glyph.id for glyph in face.shape("a")])
    except Exception:  # a damaged font can raise anything
        return "it is damaged"
    return ""


def _table_ends(data: bytes) -> dict[bytes, int]:
    start = int.from_bytes(data[12:16]) if data.startswith(_COLLECTION) else 0
    (count,) = struct.unpack_from(">H", data, start + 4)
    entries = (struct.unpack_from(">4s4xII", data, start + 12 + 16 * number) for number in range(count))
    return {tag: offset + length for tag, offset, length in entries}
