"""Reads a picture made of pixels: upright, in sRGB, and with no more pixels than are wanted."""

import io
import struct
import warnings
from collections.abc import Iterator
from contextlib import closing, contextmanager
from math import ceil, floor, sqrt
from pathlib import Path

from PIL import Image, ImageCms

from rulebook.drawing.artwork import Raster, Undrawable

Size = tuple[int, int]
Part = tuple[float, float, float, float]  # its left, top, right and bottom, as shares of the whole picture
WHOLE: Part = (0, 0, 1, 1)
_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "AVIF", "BMP", "TIFF")
_MOST_PIXELS, _MOST_PIXELS_IN_SVG = 50_000_000, 16_000_000
_STRIP_PIXELS = 1_000_000
_PROGRESSIVE_SLACK = 0.85  # of the resolution that is wanted
_EXIF_ORIENTATION = 0x0112
# Pillow's `exif_transpose` also writes the EXIF data back, and fails on a camera's odd tags.
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_MODE_OF_SPACE = {"GRAY": "L", "RGB ": "RGB", "CMYK": "CMYK"}


@contextmanager
def opened(file: Path | bytes) -> Iterator[Image.Image]:
    """Not yet decoded. Its pixels are freed afterwards."""
    too_large = Undrawable(f"has more than the limit of {_MOST_PIXELS // 10**6} megapixels", "scale it down")
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            closing(Image.open(io.BytesIO(file) if isinstance(file, bytes) else file, formats=_FORMATS)) as image,
        ):
            if image.width * image.height > _MOST_PIXELS:
                raise too_large
            yield image
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError, struct.error):
        raise Undrawable("is damaged, or is not really a picture", "export it again, as a PNG or JPEG") from None


def checked(file: Path | bytes) -> Raster:
    """Decodes all of it, so that damage is found before anything is printed."""
    with opened(file) as image:
        size = _turned(image.size, orientation(image))
        image.draft(None, (1, 1))
        _in_plain_colors(image.crop((0, 0, 1, 1)))
        if image.info.get("icc_profile") and not to_srgb(image):
            return Raster(size, (("has a colour profile that cannot be used", "export it again, in sRGB"),))
        return Raster(size, ())


def orientation(image: Image.Image) -> int:
    found = 1 if image.format == "TIFF" else image.getexif().get(_EXIF_ORIENTATION)  # Pillow turns a TIFF itself
    return int(found) if found in _TURNS else 1


def to_srgb(image: Image.Image) -> ImageCms.ImageCmsTransform | None:
    """From the picture's own profile, if it has one that suits it."""
    try:
        profile = ImageCms.ImageCmsProfile(io.BytesIO(image.info["icc_profile"]))
        mode = _MODE_OF_SPACE[profile.profile.xcolor_space]
        if (mode == "CMYK") != (image.mode == "CMYK") or (mode == "L" and image.mode.startswith(("RGB", "YC"))):
            return None
        intent, flags = ImageCms.Intent.RELATIVE_COLORIMETRIC, ImageCms.Flags.BLACKPOINTCOMPENSATION
        if mode == "L":
            flags |= ImageCms.Flags.NOOPTIMIZE  # its short cut bends the darkest greys
        return ImageCms.buildTransform(profile, ImageCms.createProfile("sRGB"), mode, "RGB", intent, flags)
    except (KeyError, TypeError, OSError, ImageCms.PyCMSError):
        return None


def pixels_of(file: Path | bytes, size: Size, part: Part = WHOLE, inks_profile: bytes = b"") -> Image.Image:
    """That part at that size, as L, RGB or RGBA; or as CMYK, if it is so with no profile or with `inks_profile`."""
    with opened(file) as image:
        turn = orientation(image)
        size, part = _turned(size, turn), _as_stored(part, turn)
        # A JPEG can be decoded at a half, a quarter or an eighth. A progressive one takes twice the memory or more.
        slack = _PROGRESSIVE_SLACK if image.info.get("progressive") else 1
        image.draft(None, (ceil(slack * size[0] / (part[2] - part[0])), ceil(slack * size[1] / (part[3] - part[1]))))
        transform = None if image.info.get("icc_profile") == inks_profile else to_srgb(image)
        result = None
        for top, strip in _strips(image, size, part):
            converted = _converted(strip, transform) if transform else strip
            result = result or Image.new(converted.mode, size)
            result.paste(converted, (0, top))
    assert result
    return result.transpose(_TURNS[turn]) if turn in _TURNS else result


def fit_for_svg(data: bytes) -> tuple[str, bytes, Size]:
    """The kind and the bytes of a file that resvg and browsers show alike, and the picture's own size."""
    size = checked(data).size
    scale = min(1, sqrt(_MOST_PIXELS_IN_SVG / (size[0] * size[1])))
    with opened(data) as image:
        is_jpeg, is_plain = image.format in ("JPEG", "MPO"), orientation(image) == 1 and not to_srgb(image)
        if scale == 1 and is_plain and image.format in ("JPEG", "PNG") and image.mode != "CMYK":
            return image.format.lower(), data, size
    pixels, output = pixels_of(data, (ceil(size[0] * scale), ceil(size[1] * scale))), io.BytesIO()
    is_jpeg |= scale < 1 and pixels.mode == "RGB"
    if is_jpeg:
        pixels.convert("RGB").save(output, "JPEG", quality=95, subsampling=0)
    else:
        pixels.convert("RGBA").save(output, "PNG", compress_level=1)
    return "jpeg" if is_jpeg else "png", output.getvalue(), size


def _turned(size: Size, turn: int) -> Size:
    return (size[1], size[0]) if turn > 4 else size


def _as_stored(part: Part, turn: int) -> Part:
    left, top, right, bottom = part
    if turn in (2, 3, 6, 7):
        left, right = 1 - right, 1 - left
    if turn in (3, 4, 7, 8):
        top, bottom = 1 - bottom, 1 - top
    return (top, left, bottom, right) if turn > 4 else (left, top, right, bottom)


def _strips(image: Image.Image, size: Size, part: Part) -> Iterator[tuple[int, Image.Image]]:
    """Each with its top row. Pillow would copy the whole picture to convert it, and again to resize it."""
    left, top, right, bottom = (share * side for share, side in zip(part, image.size * 2, strict=True))
    step = (bottom - top) / size[1]
    rows, reach = max(int(_STRIP_PIXELS / image.width / step), 1), 2 * step + 2
    for row in range(0, size[1], rows):
        height = min(rows, size[1] - row)
        start, end = top + row * step, min(top + (row + height) * step, image.height)
        first, last = max(floor(start - reach), 0), min(ceil(end + reach), image.height)
        strip = _in_plain_colors(image.crop((0, first, image.width, last)))
        yield row, strip.resize((size[0], height), Image.Resampling.BICUBIC, (left, start - first, right, end - first))


def _in_plain_colors(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):  # 16 bits of grey, which Pillow would clip to 8
        deep = image.convert("I")
        image = deep.point([level >> 8 for level in range(2**16)], "L")
        if (clear := image.info.pop("transparency", None)) is not None:
            image.putalpha(deep.point([255 * (level != clear) for level in range(2**16)], "L"))
    if image.has_transparency_data:
        return image.convert("RGBA")
    return image if image.mode == "CMYK" else image.convert("L" if image.mode in ("1", "L") else "RGB")


def _converted(strip: Image.Image, transform: ImageCms.ImageCmsTransform) -> Image.Image:
    converted = transform.apply(strip.convert(transform.input_mode))
    if strip.mode == "RGBA":
        converted.putalpha(strip.getchannel("A"))
    return converted.convert("L") if strip.mode == "L" else converted
