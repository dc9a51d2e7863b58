"""Reads a game's own pictures. What is learnt of each is kept on disk, so a rebuild parses and decodes none."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager

from msgspec import msgpack

from rulebook.core import cache
from rulebook.core.memory import remembered
from rulebook.core.resources import FONTS
from rulebook.drawing.artwork import MOST_SVG_BYTES, SVG_SUFFIXES, Art, Artwork, Raster, SvgSource, Undrawable
from rulebook.drawing.nodes import Drawing, Image

_RASTER_SUFFIXES = (".png", ".jpg", ".jpeg", ".jfif", ".gif", ".webp", ".avif", ".bmp", ".tif", ".tiff")
_MOST_BYTES = dict.fromkeys(SVG_SUFFIXES, MOST_SVG_BYTES) | dict.fromkeys(_RASTER_SUFFIXES, 500_000_000)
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
    with blamed_on(art):
        if art.path.stat().st_size > _MOST_BYTES[suffix]:
            raise art.fault(f"is larger than {_MOST_BYTES[suffix] // 10**6} MB", "save a smaller one")
        digest = _digest(art)
        key = cache.key_for("art", suffix, digest, FONTS)
        if (found := cache.recall(key)) is None:
            cache.keep(key, found := msgpack.encode(_content(art)))
    if suffix in SVG_SUFFIXES:
        svg = msgpack.decode(found, type=SvgSource)
        return Artwork(art, digest, svg, svg.width, svg.height)
    raster = msgpack.decode(found, type=Raster)
    return Artwork(art, digest, raster, *(pixels * _POINTS_PER_PIXEL for pixels in raster.size))


@contextmanager
def blamed_on(art: Art) -> Iterator[None]:
    """Makes a fault of the file an error at the place that names it."""
    try:
        yield
    except Undrawable as fault:
        raise art.fault(*fault.args) from None
    except OSError as error:
        raise art.fault(f"cannot be read: {error.strerror}", "check that it opens") from None


def _digest(art: Art) -> str:
    with art.path.open("rb") as file:
        digest = hashlib.file_digest(file, "sha256")
    for name, part in sorted((dict(art.links) | {str(font.path): font for font in art.fonts}).items()):
        digest.update(ascii((name, _digest(part))).encode())
    return digest.hexdigest()


def _content(art: Art) -> SvgSource | Raster:
    if art.path.suffix.lower() in SVG_SUFFIXES:
        from rulebook.drawing.svg_files.vetting import vetted

        return vetted(art.path.read_bytes(), art)
    from rulebook.drawing.raster import checked

    return checked(art.path)
