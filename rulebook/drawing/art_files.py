"""Reads a game's own pictures: SVG, PNG or JPEG."""

from rulebook.core.memory import remembered
from rulebook.drawing.artwork import Art, Artwork, Undrawable
from rulebook.drawing.nodes import Drawing, Image
from rulebook.drawing.raster import read_raster
from rulebook.drawing.svg_vetting import vetted_size

_MOST_BYTES = {".svg": 5_000_000, ".png": 200_000_000, ".jpg": 200_000_000, ".jpeg": 200_000_000}
_POINTS_PER_PIXEL = 72 / 150


def art_drawing(art: Art) -> Drawing:
    """At its natural size."""
    artwork = read_art(art)
    return Drawing(artwork.width, artwork.height, (Image(artwork),))


@remembered
def read_art(art: Art) -> Artwork:
    suffix = art.path.suffix.lower()
    if suffix not in _MOST_BYTES:
        raise art.fault("is not a kind of picture that can be drawn", "save it as SVG, PNG or JPEG")
    try:
        if art.path.stat().st_size > _MOST_BYTES[suffix]:
            raise art.fault(f"is larger than {_MOST_BYTES[suffix] // 10**6} MB", "save a smaller one")
        data = art.path.read_bytes()
        if suffix == ".svg":
            return Artwork(art, data, True, *vetted_size(data))
        width, height = read_raster(data).size
        return Artwork(art, data, False, width * _POINTS_PER_PIXEL, height * _POINTS_PER_PIXEL)
    except Undrawable as fault:
        raise art.fault(*fault.args) from None
    except OSError as error:
        raise art.fault(f"cannot be read: {error.strerror}", "check that it opens") from None
