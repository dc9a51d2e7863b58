"""ReportLab's canvas, in RGB or in CMYK. It makes the file, and draws a game's own art."""

from collections.abc import Sequence
from types import SimpleNamespace
from typing import Any

from reportlab import rl_config
from reportlab.lib.colors import CMYKColor, toColor
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.pdfdoc import PDFObject
from reportlab.pdfgen import canvas

from rulebook.drawing.artwork import Artwork
from rulebook.output.pdf.image_readers import cmyk_reader, rgb_reader

# ReportLab names its first font on every page, without embedding it, unless that font is a "dynamic" one.
NO_FONT = "no-font"


class RawObject(PDFObject):
    """An object that is already in PDF's syntax."""

    def __init__(self, content: str = "") -> None:
        self.content = content

    def format(self, document: object) -> bytes:
        return self.content.encode()


class RgbCanvas(canvas.Canvas):
    def __init__(self, *arguments: Any, **options: Any) -> None:
        rl_config.useA85 = 0
        pdfmetrics._fonts[NO_FONT] = SimpleNamespace(_dynamicFont=True)  # type: ignore[attr-defined]
        options["initialFontName"] = NO_FONT
        super().__init__(*arguments, **options)
        self.document: Any = self._doc  # type: ignore[attr-defined]

    def pointer_to(self, item: PDFObject) -> str:
        """Adds the object to the file."""
        return self.pointer_named(self.document.Reference(item).name)

    def pointer_named(self, name: str) -> str:
        return f"{self.document.idToObjectNumberAndVersion[name][0]} 0 R"

    def fill_operator(self, color: str) -> str:
        """In capitals, the same operator sets the stroke's colour."""
        return " ".join(f"{level / 255:.4g}" for level in bytes.fromhex(color[1:])) + " rg"

    def reader(self, artwork: Artwork) -> ImageReader:
        return rgb_reader(artwork.data)


class CmykCanvas(RgbCanvas):
    """For a printing press."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, enforceColorSpace=_to_cmyk, **options)

    def fill_operator(self, color: str) -> str:
        return " ".join(f"{round(share, 4):g}" for share in _to_cmyk(color).cmyk()) + " k"

    def reader(self, artwork: Artwork) -> ImageReader:
        return cmyk_reader(artwork.data)

    def linearGradient(
        self, x0: float, y0: float, x1: float, y1: float, colors: Sequence[Any], *rest: Any, **options: Any
    ) -> None:
        super().linearGradient(x0, y0, x1, y1, list(map(_to_cmyk, colors)), *rest, **options)

    def radialGradient(
        self, x: float, y: float, radius: float, colors: Sequence[Any], *rest: Any, **options: Any
    ) -> None:
        super().radialGradient(x, y, radius, list(map(_to_cmyk, colors)), *rest, **options)


def _to_cmyk(color: Any) -> CMYKColor:
    """All of a colour's grey goes into the black plate, so black and grey need no other ink."""
    color = toColor(color)
    if isinstance(color, CMYKColor):
        return color
    brightest = max(color.rgb())
    cyan, magenta, yellow = (1 - level / brightest if brightest else 0 for level in color.rgb())
    return CMYKColor(cyan, magenta, yellow, 1 - brightest, alpha=color.alpha)
