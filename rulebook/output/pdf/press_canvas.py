"""A canvas that writes every colour in a press's inks."""

import hashlib
from typing import Any

from PIL import Image

from rulebook.output.inks import Inks
from rulebook.output.pdf.canvas import RgbCanvas, color_operator
from rulebook.output.pdf.pdfx import OVERPRINT, declare_pdfx


class CmykCanvas(RgbCanvas):
    has_links = False  # PDF/X allows no annotation on the page

    def __init__(self, inks: Inks, *arguments: Any, **options: Any) -> None:
        self.inks, self.profile, self.color_key = inks, inks.profile, hashlib.sha256(inks.profile).hexdigest()
        super().__init__(*arguments, **options)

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

    def inked(self, image: Image.Image, is_drawn: bool = False) -> Image.Image:
        return self.inks.of_image(image, is_drawn)
