"""Turns sRGB into a press's four inks, through an ICC profile."""

import io
from functools import cached_property

from PIL import Image, ImageChops, ImageCms

from rulebook.core.resources import TEMPLATES

BUNDLED_PROFILE = TEMPLATES / "press" / "coated.icc"
_GREY_SPREAD = 4  # red, green and blue this close are grey. Editors export black ink as #231F20 or #1D1D1B


class Inks:
    """A profile would print black and grey in all four inks, so they bypass it and take black ink alone."""

    def __init__(self, profile: bytes | None = None) -> None:
        self.profile = profile or BUNDLED_PROFILE.read_bytes()
        screen, press = ImageCms.createProfile("sRGB"), ImageCms.ImageCmsProfile(io.BytesIO(self.profile))
        style = (ImageCms.Intent.RELATIVE_COLORIMETRIC, ImageCms.Flags.BLACKPOINTCOMPENSATION)
        self._separate = ImageCms.buildTransform(screen, press, "RGB", "CMYK", *style).apply
        self._proof = ImageCms.buildTransform(press, screen, "CMYK", "RGB", *style).apply

    def of_color(self, color: str) -> tuple[float, ...]:
        """Cyan, magenta, yellow and black, each from 0 to 1, for `#RRGGBB`."""
        return tuple(level / 255 for level in self.of_image(Image.new("RGB", (1, 1), color), is_drawn=True).tobytes())

    def of_image(self, image: Image.Image, is_drawn: bool = False) -> Image.Image:
        """As CMYK, without its alpha. One that is CMYK already keeps its inks.

        A colour photo's greys stay in four inks, or its shadows would be patchy. Those of one that `is_drawn` do not.
        """
        if image.mode == "CMYK":
            return image
        if image.mode == "L":
            return _in_black_ink(image.point(self._black_for_grey))
        image = image.convert("RGB")
        inked = self._separate(image)
        if is_drawn:
            inked.paste(self.of_image(image.convert("L")), mask=_grey_pixels(image))
        return inked

    @cached_property
    def _black_for_grey(self) -> list[int]:
        """For each grey, the tint of black that prints as light."""
        ramp = Image.frombytes("L", (256, 1), bytes(range(256)))
        printed = self._proof(_in_black_ink(ramp)).convert("L").tobytes()
        tints = [next((tint for tint, level in enumerate(printed) if level <= grey), 255) for grey in range(256)]
        return [255, *tints[1:-1], 0]


def _grey_pixels(image: Image.Image) -> Image.Image:
    red, green, blue = image.split()
    lightest = ImageChops.lighter(red, ImageChops.lighter(green, blue))
    darkest = ImageChops.darker(red, ImageChops.darker(green, blue))
    return ImageChops.subtract(lightest, darkest).point(lambda spread: 255 * (spread <= _GREY_SPREAD))


def _in_black_ink(tints: Image.Image) -> Image.Image:
    none = Image.new("L", tints.size)
    return Image.merge("CMYK", (none, none, none, tints))
