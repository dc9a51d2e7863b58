"""The fonts: what they can print, how wide it is, and kerned drawing."""

from __future__ import annotations

import io
import pickle
import re
import struct
import zlib
from functools import cache, lru_cache
from itertools import groupby, pairwise
from typing import Any, cast
from weakref import WeakKeyDictionary

import reportlab
from msgspec.structs import astuple
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from rulebook.core.cache import keep, key_for, recall
from rulebook.core.problems import GameError
from rulebook.core.resources import FONTS
from rulebook.figures.canvas import Canvas
from rulebook.type.fonts import FontFile, FontName, Fonts

REGULAR = "Lato-Regular"
_SYMBOLS = "NotoSansSymbols2-Regular"
CAP_HEIGHT = 0.72
SMALLEST_TYPE = 8.0

_INVISIBLE = re.compile("[\u00ad\u200b-\u200d\u2060\ufe00-\ufe0f\ufeff]")
_LAST_SAFE_CODE_POINT = 0xFFFF  # ReportLab maps anything above it back to the wrong text
_PRIVATE_USE = range(0xE000, 0xF900)
_HEX = [f"{code:02x}" for code in range(256)]
_MOST_REMEMBERED = 50_000
# These have the same codes in every PDF, as ASCII has, so text made of them is encoded once however often it is drawn.
_ALWAYS_EMBEDDED = "‘’“”–—…·×−\u2009\u202f"
_USUAL_TEXT = re.compile(f"[ -~\u00a0{_ALWAYS_EMBEDDED}]*")


class Font:
    def __init__(self, name: FontName) -> None:
        self.file = _bundled_font(name) if isinstance(name, str) else _own_font(name)
        pdfmetrics.registerFont(self.file)
        face = self.file.face
        self.glyphs: dict[int, int] = {code: glyph for code, glyph in face.charToGlyph.items() if glyph}
        self._encoded: dict[str, str] = {}
        subset_of = lru_cache(maxsize=8)(face.makeSubset)
        face.makeSubset = lambda codes: subset_of(tuple(codes))  # type: ignore[method-assign, assignment]
        face.getCharWidth = cache(lambda code: f"{self.widths.get(code, face.defaultWidth):g}")  # type: ignore[method-assign]
        self.widths: dict[int, float] = face.charWidths
        self.is_variable = "fvar" in face.table
        self._unit: float = 1000 / face.unitsPerEm
        # ReportLab kerns only by shaping, which garbles text extraction.
        self._pairs = _kerning_pairs(face.get_table("kern")) if "kern" in face.table else {}  # type: ignore[no-untyped-call]

    def kerns(self, text: str) -> list[float]:
        """The shift after each character but the last, in thousandths of the size."""
        # Words are measured one by one, so nothing may kern against a space.
        glyphs = [0 if character.isspace() else self.glyphs.get(ord(character), 0) for character in text]
        return [self._pairs.get(left << 16 | right, 0) * self._unit for left, right in pairwise(glyphs)]

    def showing(self, canvas: Canvas, text: str, size: float) -> str:
        """The operators that show the text."""
        document = canvas._doc  # type: ignore[attr-defined]
        if self not in canvas.font_names:
            self.file.splitString(_ALWAYS_EMBEDDED, document)
            canvas.font_names[self] = self.file.getSubsetInternalName(0, document)
        if text in self._encoded:
            return f"{canvas.font_names[self]} {size:.2f} Tf [<{self._encoded[text]}>] TJ"
        kerns, operators = iter([*self.kerns(text), 0]), []
        for subset, codes in self.file.splitString(text, document):
            shown = "".join([f"{_HEX[code]}>{-kern:g}<" if kern else _HEX[code] for code, kern in zip(codes, kerns)])  # noqa: B905
            operators.append(f"{self.file.getSubsetInternalName(subset, document)} {size:.2f} Tf [<{shown}>] TJ")
            if _USUAL_TEXT.fullmatch(text) and len(self._encoded) < _MOST_REMEMBERED:
                self._encoded[text] = shown
        return " ".join(operators)


font = cache(Font)


def _bundled_font(name: str) -> TTFont:
    """Its parsed tables are cached: ReportLab reads them a number at a time."""
    data = (FONTS / f"{name}.ttf").read_bytes()
    key = key_for("font", name, zlib.crc32(data), reportlab.Version)
    file: Any = pickle.loads(found) if (found := recall(key)) else TTFont(name, io.BytesIO(data))
    if not found:
        file.state = file.face._ttf_data = file.face._pdfScale = None
        keep(key, pickle.dumps(file))
    file.state, file.face._ttf_data = WeakKeyDictionary(), data
    return cast(TTFont, file)


def _own_font(name: FontFile) -> TTFont:
    data = name.path.read_bytes()
    if data.startswith(b"OTTO"):
        message = f"The font `{name.path.name}` has PostScript (CFF) outlines, which cannot be embedded."
        raise GameError(message, name.position, "use its .ttf version")
    try:
        file = TTFont(name.digest, io.BytesIO(data))
        file.face.makeSubset(list(range(32, 127)))
    except Exception as error:  # a damaged font can raise anything
        message = f"`{name.path.name}` cannot be used as a TrueType font: {error}"
        raise GameError(message, name.position, "use a .ttf file whose licence allows embedding") from None
    file.face.name += b"-" + name.digest[:6].encode()  # of two fonts with one name, ReportLab keeps the first
    return file


def _kerning_pairs(table: bytes) -> dict[int, int]:
    """From the one common form of the table: version 0, with a list of horizontal pairs first."""
    if table[:2] != b"\0\0" or table[8:10] != b"\0\1":
        return {}
    count = min(int.from_bytes(table[10:12]), max(len(table) - 18, 0) // 6)
    return dict(struct.iter_unpack(">Ih", table[18 : 18 + 6 * count]))


def can_print(character: str, fonts: Fonts) -> bool:
    code = ord(character)
    if character.isspace() or _INVISIBLE.match(character):
        return True
    if code > _LAST_SAFE_CODE_POINT or code in _PRIVATE_USE or not character.isprintable():
        return False
    if code in font(REGULAR).glyphs or code in font(_SYMBOLS).glyphs:
        return True
    return all(code in font(name).glyphs for name in astuple(fonts))


@lru_cache(maxsize=_MOST_REMEMBERED)
def _runs(text: str, name: FontName) -> list[tuple[Font, str]]:
    """The text, in stretches that one font can print."""
    own = font(name)
    if isinstance(name, str) and text.isascii():
        return [(own, text)]
    text = _INVISIBLE.sub("", text)
    characters = (" " if item.isspace() and ord(item) not in own.glyphs else item for item in text)
    return [(face, "".join(run)) for face, run in groupby(characters, key=lambda item: _font_for(ord(item), own))]


def _font_for(code: int, wanted: Font) -> Font:
    if code in wanted.glyphs:
        return wanted
    return font(REGULAR) if code in font(REGULAR).glyphs else font(_SYMBOLS)


@lru_cache(maxsize=_MOST_REMEMBERED)
def _unit_width(text: str, name: FontName) -> float:
    return sum(
        sum(face.widths.get(ord(item), 0) for item in run) + sum(face.kerns(run)) for face, run in _runs(text, name)
    )


def text_width(text: str, name: FontName, size: float) -> float:
    return _unit_width(text, name) * size / 1000


def size_to_fit(text: str, name: FontName, size: float, room: float) -> float:
    """No larger than the size, and never too small to read."""
    return max(min(size, room / max(text_width(text, name, 1), 0.01)), SMALLEST_TYPE)


def draw_text(canvas: Canvas, x: float, y: float, text: str, name: FontName, size: float, color: str | None) -> None:
    """From a point on the baseline. Text with no colour is hidden: it is there to be searched and read aloud."""
    shown = " ".join([face.showing(canvas, run, size) for face, run in _runs(text, name)])
    shown = f"{canvas.filling(color)} {shown}" if color else f"3 Tr {shown} 0 Tr"
    canvas.addLiteral(f"BT {x:.2f} {y:.2f} Td {shown} ET")


def draw_centred(canvas: Canvas, x: float, y: float, text: str, name: FontName, size: float, color: str) -> None:
    """With the middle of its capitals on the point."""
    draw_text(canvas, x - text_width(text, name, size) / 2, y - size * CAP_HEIGHT / 2, text, name, size, color)
