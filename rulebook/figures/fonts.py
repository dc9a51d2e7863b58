"""The fonts: what they can print, how wide it is, and kerned drawing."""

from __future__ import annotations

import re
import struct
from functools import cache, lru_cache
from itertools import groupby, pairwise

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from rulebook.source.resources import FONTS

REGULAR, BOLD, BLACK = "Lato-Regular", "Lato-Bold", "Lato-Black"
_SYMBOLS = "NotoSansSymbols2-Regular"
CAP_HEIGHT = 0.72
SMALLEST_TYPE = 8.0

_INVISIBLE = re.compile("[\u00ad\u200b-\u200d\u2060\ufe00-\ufe0f\ufeff]")
_LAST_SAFE_CODE_POINT = 0xFFFF  # ReportLab maps anything above it back to the wrong text
_PRIVATE_USE = range(0xE000, 0xF900)


def text_font(bold: bool, italic: bool) -> str:
    return "Lato-" + (("Bold" * bold + "Italic" * italic) or "Regular")


class Font:
    def __init__(self, name: str) -> None:
        self.file = TTFont(name, str(FONTS / f"{name}.ttf"))
        pdfmetrics.registerFont(self.file)
        face = self.file.face
        self.glyphs: dict[int, int] = face.charToGlyph
        self.widths: dict[int, float] = face.charWidths
        self._unit: float = 1000 / face.unitsPerEm
        self._pairs: dict[int, int] = {}
        if "kern" in face.table:  # ReportLab kerns only by shaping, which garbles text extraction
            table = face.get_table("kern")  # type: ignore[no-untyped-call]
            (count,) = struct.unpack_from(">H", table, 10)
            self._pairs = dict(struct.iter_unpack(">Ih", table[18 : 18 + 6 * count]))

    def kerns(self, text: str) -> list[float]:
        """The shift after each character but the last, in thousandths of the size."""
        # Words are measured one by one, so nothing may kern against a space.
        glyphs = [0 if character.isspace() else self.glyphs.get(ord(character), 0) for character in text]
        return [self._pairs.get(left << 16 | right, 0) * self._unit for left, right in pairwise(glyphs)]


font = cache(Font)


def can_print(character: str) -> bool:
    code = ord(character)
    if character.isspace() or _INVISIBLE.match(character):
        return True
    if code > _LAST_SAFE_CODE_POINT or code in _PRIVATE_USE or not character.isprintable():
        return False
    return code in font(REGULAR).glyphs or code in font(_SYMBOLS).glyphs


def _runs(text: str, name: str) -> list[tuple[Font, str]]:
    """The text, in stretches that one font can print."""
    own = font(name)
    if text.isascii():
        return [(own, text)]
    text = _INVISIBLE.sub("", text)
    characters = (" " if item.isspace() and ord(item) not in own.glyphs else item for item in text)
    return [
        (own if is_own else font(_SYMBOLS), "".join(run))
        for is_own, run in groupby(characters, key=lambda character: ord(character) in own.glyphs)
    ]


@lru_cache(maxsize=50_000)
def _unit_width(text: str, name: str) -> float:
    return sum(
        sum(face.widths.get(ord(item), 0) for item in run) + sum(face.kerns(run)) for face, run in _runs(text, name)
    )


def text_width(text: str, name: str, size: float) -> float:
    return _unit_width(text, name) * size / 1000


def draw_text(canvas: Canvas, x: float, y: float, text: str, name: str, size: float, hidden: bool = False) -> None:
    """In the fill colour, from a point on the baseline. Hidden text is there to be searched and read aloud."""
    document = canvas._doc  # type: ignore[attr-defined]
    operators = [f"BT {x:.2f} {y:.2f} Td", "3 Tr" * hidden]
    for face, run in _runs(text, name):
        kerns = iter([*face.kerns(run), 0])
        for subset, codes in face.file.splitString(run, document):
            shown = "".join(
                f"{code:02x}> {-kern:g} <" if kern else f"{code:02x}" for code, kern in zip(codes, kerns, strict=False)
            )
            operators.append(f"{face.file.getSubsetInternalName(subset, document)} {size:.2f} Tf [<{shown}>] TJ")
    canvas.addLiteral(" ".join([*operators, "0 Tr" * hidden, "ET"]))


def draw_centred(canvas: Canvas, x: float, y: float, text: str, name: str, size: float) -> None:
    """With the middle of its capitals on the point."""
    draw_text(canvas, x - text_width(text, name, size) / 2, y - size * CAP_HEIGHT / 2, text, name, size)
