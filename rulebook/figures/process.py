"""A canvas for a printing press: everything on it is in CMYK."""

from collections.abc import Sequence
from functools import lru_cache
from math import hypot
from typing import Any

from PIL import Image, ImageChops
from reportlab.lib.colors import CMYKColor, toColor
from reportlab.lib.utils import ImageReader

from rulebook.document.scenes import Art
from rulebook.figures.canvas import Canvas


def to_cmyk(color: Any) -> CMYKColor:
    """All of a colour's grey goes into the black plate, so black and grey need no other ink."""
    color = toColor(color)
    if isinstance(color, CMYKColor):
        return color
    brightest = max(color.rgb())
    cyan, magenta, yellow = (1 - level / brightest if brightest else 0 for level in color.rgb())
    return CMYKColor(cyan, magenta, yellow, 1 - brightest, alpha=color.alpha)


class ProcessCanvas(Canvas):
    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, enforceColorSpace=to_cmyk, **options)
        self.resolutions: dict[Art, float] = {}  # the lowest at which each picture is printed, in dots per inch
        self._separated: dict[Art, ImageReader] = {}

    @staticmethod
    @lru_cache(maxsize=1024)
    def filling(color: str) -> str:
        return " ".join(f"{round(share, 4):g}" for share in to_cmyk(color).cmyk()) + " k"

    def linearGradient(
        self, x0: float, y0: float, x1: float, y1: float, colors: Sequence[Any], *rest: Any, **options: Any
    ) -> None:
        super().linearGradient(x0, y0, x1, y1, list(map(to_cmyk, colors)), *rest, **options)

    def radialGradient(
        self, x: float, y: float, radius: float, colors: Sequence[Any], *rest: Any, **options: Any
    ) -> None:
        super().radialGradient(x, y, radius, list(map(to_cmyk, colors)), *rest, **options)

    def draw_picture(self, image: Image.Image, width: float, height: float, art: Art) -> None:
        inches = width * hypot(*self._currentMatrix[:2]) / 72  # type: ignore[attr-defined]
        self.resolutions[art] = min(image.width / inches, self.resolutions.get(art, float("inf")))
        if art not in self._separated:
            reader = self._separated[art] = ImageReader(image if image.mode == "CMYK" else _separate(image))
            reader.getRGBData()  # type: ignore[no-untyped-call]  # resets the mask, so it must come first
            if image.mode == "RGBA":
                reader._dataA = ImageReader(image.getchannel("A"))  # type: ignore[attr-defined]
        self.drawImage(self._separated[art], 0, 0, width, height, mask="auto")


def _separate(image: Image.Image) -> Image.Image:
    """As `to_cmyk` does: a colour at full brightness gives the inks, and its darkness the black."""
    hue, saturation, brightness = image.convert("RGB").convert("HSV").split()
    bright = Image.merge("HSV", (hue, saturation, Image.new("L", image.size, 255))).convert("RGB")
    return Image.merge("CMYK", [ImageChops.invert(band) for band in (*bright.split(), brightness)])
