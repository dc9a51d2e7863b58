"""A game's own pictures: SVG, PNG or JPEG."""

import hashlib
import io
import re
import warnings
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

from PIL import Image, ImageOps
from reportlab.graphics import renderPDF
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from rulebook.document.scenes import Art
from rulebook.figures.figure import Figure, saved
from rulebook.figures.fonts import REGULAR, font
from rulebook.figures.process import ProcessCanvas
from rulebook.figures.svg import Undrawable, read_svg
from rulebook.source.problems import GameError

_MOST_PIXELS = 50_000_000
_MOST_BYTES = {".svg": 5_000_000, ".png": 200_000_000, ".jpg": 200_000_000, ".jpeg": 200_000_000}
_POINTS_PER_PIXEL = 72 / 150
# ReportLab leaves transparency and gradients out of a form's resources, which breaks the PDF.
_NOT_FOR_FORMS = re.compile(rb"opacity|gradient|rgba|hsla|transparent|#(?:[0-9a-f]{4}){1,2}\b|\x00", re.IGNORECASE)
_EXIF_ORIENTATION = 0x0112


@dataclass(frozen=True)
class Artwork:
    width: float
    height: float
    draw: Callable[[Canvas], None]  # at its own size, from the origin

    def figure(self, width: float, height: float, covering: bool = False) -> Figure:
        """As large as fits; or, `covering`, as small as leaves nothing bare."""
        scale = (max if covering else min)(width / self.width, height / self.height)

        def paint(canvas: Canvas, x: float, y: float) -> None:
            with saved(canvas):
                canvas.transform(scale, 0, 0, scale, x, y)
                self.draw(canvas)

        return Figure(self.width * scale, self.height * scale, paint)


@lru_cache(maxsize=512)
def load_art(art: Art) -> Artwork:
    try:
        suffix = art.path.suffix.lower()
        if suffix not in _MOST_BYTES:
            raise Undrawable("is not a kind of picture that can be drawn", "save it as SVG, PNG or JPEG")
        if art.path.stat().st_size > _MOST_BYTES[suffix]:
            raise Undrawable(f"is larger than {_MOST_BYTES[suffix] // 10**6} MB", "save a smaller one")
        return _vector(art.path.read_bytes()) if suffix == ".svg" else _raster(art.path.read_bytes(), art)
    except Undrawable as fault:
        raise GameError(f"The picture `{art.path.name}` {fault.reason}.", art.position, fault.hint) from None
    except OSError as error:
        raise GameError(
            f"The picture `{art.path.name}` cannot be read: {error.strerror}.", art.position, "check that it opens"
        ) from None


def _vector(data: bytes) -> Artwork:
    drawing = read_svg(data)
    font(REGULAR)
    # Or the renderer names an unembedded font, even with no text to draw.
    drawing.initialFontName = REGULAR  # type: ignore[attr-defined]
    name = "art" + hashlib.sha256(data).hexdigest()[:16]

    def draw_directly(canvas: Canvas) -> None:
        frame = canvas.beginPath()
        frame.rect(0, 0, drawing.width, drawing.height)
        canvas.clipPath(frame, stroke=0)
        renderPDF.draw(drawing, canvas, 0, 0)

    def draw_once(canvas: Canvas) -> None:
        if not canvas.hasForm(name):
            canvas.beginForm(name, 0, 0, drawing.width, drawing.height)
            renderPDF.draw(drawing, canvas, 0, 0)
            canvas.endForm()
        canvas.doForm(name)

    return Artwork(drawing.width, drawing.height, draw_directly if _NOT_FOR_FORMS.search(data) else draw_once)


def _raster(data: bytes, art: Art) -> Artwork:
    too_large = Undrawable("has more than the limit of 50 megapixels", "scale it down")
    try:
        with warnings.catch_warnings(action="ignore"):
            image: Image.Image = Image.open(io.BytesIO(data), formats=("PNG", "JPEG"))
        if image.width * image.height > _MOST_PIXELS:
            raise too_large
        image.load()
        if image.format == "JPEG" and image.getexif().get(_EXIF_ORIENTATION, 1) == 1:
            reader = ImageReader(io.BytesIO(data))  # goes into the PDF as it is
        else:
            image = ImageOps.exif_transpose(image)
            image = image.point(lambda level: level / 256) if image.mode.startswith("I") else image
            image = image.convert("RGBA" if image.has_transparency_data else "RGB")
            reader = ImageReader(image)
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError):
        raise Undrawable("is damaged, or is not really a PNG or JPEG", "export it again") from None
    width, height = image.width * _POINTS_PER_PIXEL, image.height * _POINTS_PER_PIXEL

    def draw(canvas: Canvas) -> None:
        if isinstance(canvas, ProcessCanvas):
            canvas.draw_picture(image, width, height, art)
        else:
            canvas.drawImage(reader, 0, 0, width, height, mask="auto")

    return Artwork(width, height, draw)
