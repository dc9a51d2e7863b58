"""A PNG or JPEG, in the form that ReportLab draws from."""

import io
import struct

from PIL import Image, ImageChops
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.pdfdoc import PDFError
from reportlab.pdfbase.pdfutils import readJPEGInfo

from rulebook.drawing.raster import in_plain_colors, read_raster


class _WholeJpeg(ImageReader):
    """Goes into the PDF as it is."""

    def __init__(self, image: Image.Image, data: bytes) -> None:
        super().__init__(image)
        self._file = data

    def jpeg_fh(self) -> io.BytesIO:  # type: ignore[override]
        return io.BytesIO(self._file)


def rgb_reader(data: bytes) -> ImageReader:
    image = read_raster(data)
    if not image.format:
        return ImageReader(image)
    return _WholeJpeg(image, data) if _embeds(image, data) else ImageReader(in_plain_colors(image))


def cmyk_reader(data: bytes) -> ImageReader:
    image = read_raster(data)
    reader = ImageReader(image if image.mode == "CMYK" else _separated(image))
    reader.getRGBData()  # type: ignore[no-untyped-call]  # resets the mask, so it must come first
    if image.mode == "RGBA":
        reader._dataA = ImageReader(image.getchannel("A"))  # type: ignore[attr-defined]
    return reader


def _embeds(image: Image.Image, data: bytes) -> bool:
    """ReportLab reads fewer JPEG headers than Pillow does, and writes noise in silence for the others."""
    try:
        width, height, channels, _ = readJPEGInfo(io.BytesIO(data))  # type: ignore[misc]
    except (PDFError, struct.error):
        return False
    return (width, height, channels) == (*image.size, len(image.getbands()))


def _separated(image: Image.Image) -> Image.Image:
    """As for any other colour: at full brightness it gives the three inks, and its darkness gives the black."""
    hue, saturation, brightness = image.convert("RGB").convert("HSV").split()
    bright = Image.merge("HSV", (hue, saturation, Image.new("L", image.size, 255))).convert("RGB")
    return Image.merge("CMYK", [ImageChops.invert(band) for band in (*bright.split(), brightness)])
