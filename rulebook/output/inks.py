"""Turns sRGB into a press's four inks, through an ICC profile."""

import io
from functools import cache, cached_property
from itertools import product
from math import dist

from PIL import Image, ImageChops, ImageCms

from rulebook.core.resources import TEMPLATES

BUNDLED_PROFILE = TEMPLATES / "press" / "coated.icc"
_GREY_SPREAD = 4  # red, green and blue this close are grey. Editors export black ink as #231F20 or #1D1D1B
_FULLEST_TINT = 248  # a fuller one is printed solid, so that its edges are sharp
_SEARCH_STEPS = (48, 16, 8, 4, 1)
_MOST_TYPE_ERROR = 8  # in levels of sRGB


class Inks:
    """A profile would print black and grey in all four inks, so they bypass it and take black ink alone."""

    def __init__(self, profile: bytes | None = None) -> None:
        self.is_bundled = profile is None
        self.profile = profile or BUNDLED_PROFILE.read_bytes()
        screen, press = ImageCms.createProfile("sRGB"), ImageCms.ImageCmsProfile(io.BytesIO(self.profile))
        self.description = ImageCms.getProfileDescription(press).strip() or "The printer's own"
        style = (ImageCms.Intent.RELATIVE_COLORIMETRIC, ImageCms.Flags.BLACKPOINTCOMPENSATION)
        self._separate = ImageCms.buildTransform(screen, press, "RGB", "CMYK", *style).apply
        self.proof = ImageCms.buildTransform(press, screen, "CMYK", "RGB", *style).apply  # as it will print
        self.of_color = cache(self._of_color)  # Pillow copies the whole profile at each conversion

    def _of_color(self, color: str) -> tuple[float, ...]:
        """Cyan, magenta, yellow and black, each from 0 to 1, for `#RRGGBB`."""
        return tuple(level / 255 for level in self.of_image(Image.new("RGB", (1, 1), color), is_drawn=True).tobytes())

    def of_small_type(self, color: str) -> tuple[float, ...]:
        """Plates are never quite in register, so black takes the place of the weakest other ink, if it can."""
        full = self.of_color(color)
        if 0 in full[:3]:
            return full
        weakest, best = full.index(min(full[:3])), bytes(round(255 * share) for share in full)
        wanted = self.proof(Image.frombytes("CMYK", (1, 1), best)).tobytes()
        for step in _SEARCH_STEPS:
            choices = [{min(max(level + step * times, 0), 255) for times in range(-3, 4)} for level in best]
            choices[weakest] = {0}
            mixes = [bytes(mix) for mix in product(*map(sorted, choices))]
            printed = self.proof(Image.frombytes("CMYK", (len(mixes), 1), b"".join(mixes))).tobytes()
            error, best = min((dist(wanted, printed[3 * at : 3 * at + 3]), mix) for at, mix in enumerate(mixes))
        return tuple(level / 255 for level in best) if error <= _MOST_TYPE_ERROR else full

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
        printed = self.proof(_in_black_ink(ramp)).convert("L").tobytes()
        tints = [next((tint for tint, level in enumerate(printed) if level <= grey), 255) for grey in range(256)]
        return [255 if tint > _FULLEST_TINT else tint for tint in tints[:-1]] + [0]


def _grey_pixels(image: Image.Image) -> Image.Image:
    red, green, blue = image.split()
    lightest = ImageChops.lighter(red, ImageChops.lighter(green, blue))
    darkest = ImageChops.darker(red, ImageChops.darker(green, blue))
    return ImageChops.subtract(lightest, darkest).point(lambda spread: 255 * (spread <= _GREY_SPREAD))


def _in_black_ink(tints: Image.Image) -> Image.Image:
    none = Image.new("L", tints.size)
    return Image.merge("CMYK", (none, none, none, tints))
