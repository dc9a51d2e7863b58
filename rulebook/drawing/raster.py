"""Reads a PNG or JPEG."""

import io
import warnings

from PIL import Image

from rulebook.core.memory import remembered
from rulebook.drawing.artwork import Undrawable

_MOST_PIXELS = 50_000_000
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


@remembered
def read_raster(data: bytes) -> Image.Image:
    """The picture, upright. It still has a `format` only if it is just as the file has it."""
    too_large = Undrawable("has more than the limit of 50 megapixels", "scale it down")
    try:
        with warnings.catch_warnings(action="ignore"):
            image: Image.Image = Image.open(io.BytesIO(data), formats=("PNG", "JPEG"))
            if image.width * image.height > _MOST_PIXELS:
                raise too_large
            image.load()
            turn = _TURNS.get(image.getexif().get(_EXIF_ORIENTATION, 1))
        if turn is not None:
            image = image.transpose(turn)
        elif image.format != "PNG":
            return image
        return in_plain_colors(image)
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError):
        raise Undrawable("is damaged, or is not really a PNG or JPEG", "export it again") from None


def in_plain_colors(image: Image.Image) -> Image.Image:
    """As RGB, RGBA or CMYK, with 8 bits for each."""
    if image.mode.startswith("I"):
        image = image.point(lambda level: level / 256)
    return image if image.mode == "CMYK" else image.convert("RGBA" if image.has_transparency_data else "RGB")
