"""A canvas that writes every colour in a press's inks."""

import hashlib
import io
from collections.abc import Sequence
from typing import Any, Self

from PIL import Image
from reportlab.lib.colors import CMYKColor, toColor
from reportlab.lib.utils import ImageReader

from rulebook.drawing.artwork import Artwork
from rulebook.output.inks import Inks
from rulebook.output.pdf.canvas import RgbCanvas, color_operator
from rulebook.output.pdf.image_readers import cmyk_reader
from rulebook.output.pdf.pdfx import OVERPRINT, declare_pdfx


class CmykCanvas(RgbCanvas):
    has_links = False  # PDF/X allows no annotation on the page

    def __init__(self, inks: Inks, *arguments: Any, **options: Any) -> None:
        self.inks, self.color_key = inks, hashlib.sha256(inks.profile).hexdigest()
        super().__init__(*arguments, enforceColorSpace=self._to_cmyk, **options)

    def levels(self, color: str) -> tuple[float, ...]:
        return self.inks.of_color(color)

    def type_style(self, color: str, is_small: bool) -> tuple[str, str]:
        """Black is printed over its background: a hole cut for it would show as a white edge."""
        levels = self.inks.of_small_type(color) if is_small else self.inks.of_color(color)
        if levels == (0, 0, 0, 1):
            return f"q /{OVERPRINT} gs {color_operator(levels)}", " Q"
        return color_operator(levels), ""

    def declare_standard(self) -> dict[str, str]:
        return declare_pdfx(self.document, self.inks)

    def reader(self, artwork: Artwork) -> ImageReader:
        return cmyk_reader(artwork.data)

    def inked(self, image: Image.Image, is_drawn: bool = False) -> Image.Image:
        return self.inks.of_image(image, is_drawn)

    def scratch(self) -> Self:
        return type(self)(self.inks, io.BytesIO())

    def linearGradient(
        self, x0: float, y0: float, x1: float, y1: float, colors: Sequence[Any], *rest: Any, **options: Any
    ) -> None:
        super().linearGradient(x0, y0, x1, y1, list(map(self._to_cmyk, colors)), *rest, **options)

    def radialGradient(
        self, x: float, y: float, radius: float, colors: Sequence[Any], *rest: Any, **options: Any
    ) -> None:
        super().radialGradient(x, y, radius, list(map(self._to_cmyk, colors)), *rest, **options)

    def _to_cmyk(self, color: Any) -> CMYKColor:
        color = toColor(color)
        if isinstance(color, CMYKColor):
            return color
        levels = bytes(round(255 * min(max(share, 0), 1)) for share in color.rgb())
        cyan, magenta, yellow, black = self.inks.of_color(f"#{levels.hex()}")
        return CMYKColor(cyan, magenta, yellow, black, alpha=color.alpha)
