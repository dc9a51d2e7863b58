"""Looks at a picture's colours, so that what is drawn around it can match."""

from collections import defaultdict
from colorsys import rgb_to_hsv

from msgspec import msgpack

from rulebook.core import cache
from rulebook.core.memory import remembered
from rulebook.core.records import Record
from rulebook.drawing.art_files import blamed_on, read_art
from rulebook.drawing.artwork import Art, Artwork, SvgSource

_SIDE = 96  # of the sample, in pixels
_HUES = 12
_LEAST_CHROMA = 20  # of 255: anything less is a grey


class ArtColors(Record):
    is_scene: bool  # it fills its rectangle, so it can be cropped. A figure on a clear or white ground cannot
    is_on_white: bool  # a figure whose ground is not clear
    is_standing: bool  # a figure that is cut off at the foot, as a portrait is
    main: str | None  # of a scene's background, or of a figure; None if that is grey
    rim: str  # along its edges


@remembered
def colors_of(art: Art) -> ArtColors:
    artwork = read_art(art)
    key = cache.key_for("art colours", artwork.digest)
    if (found := cache.recall(key)) is None:
        with blamed_on(art):
            cache.keep(key, found := msgpack.encode(_sampled(artwork)))
    return msgpack.decode(found, type=ArtColors)


def _sampled(artwork: Artwork) -> ArtColors:
    from rulebook.drawing.raster import pixels_of
    from rulebook.drawing.svg_files.resvg_process import rendered

    size, content = (_SIDE, _SIDE), artwork.content
    data = pixels_of(rendered(content, size) if isinstance(content, SvgSource) else artwork.art.path, size)
    levels = data.convert("RGBA").tobytes()
    pixels = {divmod(start // 4, _SIDE): levels[start : start + 4] for start in range(0, len(levels), 4)}
    inked = {place: pixel[:3] for place, pixel in pixels.items() if pixel[3] > 200 and min(pixel[:3]) < 240}
    rim = [pixel for place, pixel in inked.items() if {0, _SIDE - 1} & set(place)]
    is_scene = len(rim) > 0.85 * 4 * (_SIDE - 1)
    # A scene's foreground is at its foot.
    sides = ((row, pixel) for (row, column), pixel in inked.items() if not 0.125 < column / _SIDE < 0.875)
    background = [pixel for row, pixel in sides if row < _SIDE * 0.7]
    main = _main(background if is_scene else list(inked.values()))
    is_on_white = not is_scene and all(pixel[3] > 200 for pixel in pixels.values())
    is_standing = sum(row == _SIDE - 1 for row, _ in inked) > _SIDE * 0.4
    return ArtColors(is_scene, is_on_white, is_standing, main, _median(rim) if is_scene else "#ffffff")


def _main(pixels: list[bytes]) -> str | None:
    by_hue = defaultdict(list)
    for pixel in pixels:
        if max(pixel) - min(pixel) > _LEAST_CHROMA:
            by_hue[round(rgb_to_hsv(*pixel)[0] * _HUES) % _HUES].append(pixel)
    return _median(max(by_hue.values(), key=len)) if by_hue else None


def _median(pixels: list[bytes]) -> str:
    return "#" + sorted(pixels, key=sum)[len(pixels) // 2].hex()
