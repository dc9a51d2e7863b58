"""ReportLab's canvas. It makes the file."""

import zlib
from types import SimpleNamespace
from typing import Any

from PIL import Image
from reportlab import rl_config
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFName, PDFObject, PDFStream
from reportlab.pdfgen import canvas

# ReportLab names its first font on every page, without embedding it, unless that font is a "dynamic" one.
NO_FONT = "no-font"
_PAGE_COMPRESSION = 4  # twice as fast as zlib's usual 6, for 9% more bytes


class RawObject(PDFObject):
    """An object that is already in PDF's syntax."""

    def __init__(self, content: str = "") -> None:
        self.content = content

    def format(self, document: object) -> bytes:
        return self.content.encode()


class RgbCanvas(canvas.Canvas):
    color_key = "sRGB"  # canvases with one key write the same operators for a drawing
    profile = b""  # of the press, if it is for one
    has_links = True

    def __init__(self, *arguments: Any, **options: Any) -> None:
        rl_config.useA85 = 0
        pdfmetrics._fonts[NO_FONT] = SimpleNamespace(_dynamicFont=True)  # type: ignore[attr-defined]
        options["initialFontName"] = NO_FONT
        super().__init__(*arguments, **options)
        self.document: Any = self._doc  # type: ignore[attr-defined]

    def showPage(self) -> None:
        super().showPage()
        page = self.document.Pages.pages[-1]
        content = zlib.compress(page.stream.encode(), _PAGE_COMPRESSION)
        page.Contents = PDFStream(PDFDictionary({"Filter": PDFName("FlateDecode")}), content)
        self.document.updateSignature(content)  # the file's ID would otherwise be the same for two books of one title

    def pointer_to(self, item: PDFObject) -> str:
        """Adds the object to the file."""
        return self.pointer_named(self.document.Reference(item).name)

    def pointer_named(self, name: str) -> str:
        return f"{self.document.idToObjectNumberAndVersion[name][0]} 0 R"

    def levels(self, color: str) -> tuple[float, ...]:
        """In this file's colours, each from 0 to 1."""
        return tuple(level / 255 for level in bytes.fromhex(color[1:]))

    def fill_operator(self, color: str) -> str:
        """In capitals, the same operator sets the stroke's colour."""
        return color_operator(self.levels(color))

    def type_style(self, color: str, is_small: bool) -> tuple[str, str]:
        """The operators that go before and after a text object."""
        return self.fill_operator(color), ""

    def declare_standard(self) -> dict[str, str]:
        """Call it once all is drawn. Returns the properties that the XMP must have."""
        return {}

    def inked(self, image: Image.Image, is_drawn: bool = False) -> Image.Image:
        """In this file's colours. `is_drawn` says that it was rendered from vectors."""
        return image


def color_operator(levels: tuple[float, ...]) -> str:
    return " ".join(f"{level:.4g}" for level in levels) + (" rg" if len(levels) == 3 else " k")
