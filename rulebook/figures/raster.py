"""Reads a PNG or JPEG."""

import io
import struct
import warnings

from PIL import Image
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.pdfdoc import PDFError
from reportlab.pdfbase.pdfutils import readJPEGInfo

from rulebook.figures.svg import Undrawable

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


class _WholeJpeg(ImageReader):
    """Goes into the PDF as it is."""

    def __init__(self, image: Image.Image, data: bytes) -> None:
        super().__init__(image)
        self._file = data

    def jpeg_fh(self) -> io.BytesIO:  # type: ignore[override]
        return io.BytesIO(self._file)


def read_raster(data: bytes) -> tuple[Image.Image, ImageReader]:
    """The picture, upright, and what ReportLab draws it from."""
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
        elif image.format != "PNG" and _embeds(image, data):
            return image, _WholeJpeg(image, data)
        image = image.point(lambda level: level / 256) if image.mode.startswith("I") else image
        image = image if image.mode == "CMYK" else image.convert("RGBA" if image.has_transparency_data else "RGB")
        return image, ImageReader(image)
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError):
        raise Undrawable("is damaged, or is not really a PNG or JPEG", "export it again") from None


def _embeds(image: Image.Image, data: bytes) -> bool:
    """ReportLab reads fewer JPEG headers than Pillow does, and writes noise in silence for the others."""
    try:
        width, height, channels, _ = readJPEGInfo(io.BytesIO(data))  # type: ignore[misc]
    except (PDFError, struct.error):
        return False
    return (width, height, channels) == (*image.size, len(image.getbands()))
