"""A game's own pictures: SVG, PNG or JPEG."""

import hashlib
import io
import re
from collections.abc import Callable
from functools import lru_cache

import reportlab

from rulebook.core import cache
from rulebook.core.problems import GameError
from rulebook.core.records import Record
from rulebook.document.scenes import Art
from rulebook.figures.canvas import Canvas, begin_inside, end, saved
from rulebook.figures.figure import Figure
from rulebook.figures.process import ProcessCanvas
from rulebook.figures.raster import read_raster
from rulebook.figures.svg import Undrawable, draw_svg, read_svg

_MOST_BYTES = {".svg": 5_000_000, ".png": 200_000_000, ".jpg": 200_000_000, ".jpeg": 200_000_000}
_POINTS_PER_PIXEL = 72 / 150
# ReportLab leaves transparency and gradients out of a form's resources, which breaks the PDF.
_NOT_FOR_FORMS = re.compile(rb"opacity|gradient|rgba|hsla|transparent|#(?:[0-9a-f]{4}){1,2}\b|\x00", re.IGNORECASE)


class Artwork(Record):
    width: float
    height: float
    draw: Callable[[Canvas, float, float, float], None]  # from a corner, at a scale

    def figure(self, width: float, height: float) -> Figure:
        """As large as fits."""
        scale = min(width / self.width, height / self.height)

        def paint(canvas: Canvas, x: float, y: float) -> None:
            self.draw(canvas, x, y, scale)

        return Figure(self.width * scale, self.height * scale, paint)


@lru_cache(maxsize=512)
def load_art(art: Art) -> Artwork:
    try:
        suffix = art.path.suffix.lower()
        if suffix not in _MOST_BYTES:
            raise Undrawable("is not a kind of picture that can be drawn", "save it as SVG, PNG or JPEG")
        if art.path.stat().st_size > _MOST_BYTES[suffix]:
            raise Undrawable(f"is larger than {_MOST_BYTES[suffix] // 10**6} MB", "save a smaller one")
        data = art.path.read_bytes()
        if suffix != ".svg":
            return _raster(data, art)
        return _shaded_vector(data) if _NOT_FOR_FORMS.search(data) else _flat_vector(data)
    except Undrawable as fault:
        raise GameError(f"The picture `{art.path.name}` {fault.reason}.", art.position, fault.hint) from None
    except OSError as error:
        raise GameError(
            f"The picture `{art.path.name}` cannot be read: {error.strerror}.", art.position, "check that it opens"
        ) from None


def _shaded_vector(data: bytes) -> Artwork:
    drawing = read_svg(data)

    def draw(canvas: Canvas, x: float, y: float, scale: float) -> None:
        with saved(canvas):
            canvas.transform(scale, 0, 0, scale, x, y)
            begin_inside(canvas, (0, 0, drawing.width, drawing.height))
            draw_svg(drawing, canvas)
            end(canvas)

    return Artwork(drawing.width, drawing.height, draw)


def _flat_vector(data: bytes) -> Artwork:
    """It goes into each PDF once, as a form."""
    width, height, _ = _traced(data, Canvas)
    name = "art" + hashlib.sha256(data).hexdigest()[:16]

    def draw(canvas: Canvas, x: float, y: float, scale: float) -> None:
        if not canvas.hasForm(name):
            canvas.beginForm(name, 0, 0, width, height)
            canvas.addLiteral(_traced(data, type(canvas))[2])
            canvas.endForm()
        canvas.addLiteral(f"q {scale:.7f} 0 0 {scale:.7f} {x:.2f} {y:.2f} cm ")
        canvas.doForm(name)
        end(canvas)

    return Artwork(width, height, draw)


def _traced(data: bytes, kind: type[Canvas]) -> tuple[float, float, str]:
    """The size and operators of an SVG. They are cached, since svglib is slow even to import."""
    key = cache.key_for("svg", data, kind.__name__, reportlab.Version)
    if (found := cache.recall(key)) is None:
        drawing, scratch = read_svg(data), kind(io.BytesIO())
        draw_svg(drawing, scratch)
        operators = re.sub(r"BT .*? ET", "", scratch.getCurrentPageContent())  # it has no text, but picks a font
        cache.keep(key, found := f"{drawing.width} {drawing.height} {operators}".encode())
    width, height, operators = found.decode().split(" ", 2)
    return float(width), float(height), operators


def _raster(data: bytes, art: Art) -> Artwork:
    image, reader = read_raster(data)
    width, height = image.width * _POINTS_PER_PIXEL, image.height * _POINTS_PER_PIXEL

    def draw(canvas: Canvas, x: float, y: float, scale: float) -> None:
        with saved(canvas):
            canvas.transform(scale, 0, 0, scale, x, y)
            if isinstance(canvas, ProcessCanvas):
                canvas.draw_picture(image, width, height, art)
            else:
                canvas.drawImage(reader, 0, 0, width, height, mask="auto")

    return Artwork(width, height, draw)
