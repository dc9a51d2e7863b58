"""Writes drawings as SVG that needs no other file. Glyphs become outlines, so it looks the same everywhere."""

import io
from base64 import b64encode
from collections.abc import Iterable
from html import escape
from math import ceil, sqrt

from rulebook.core.memory import remembering
from rulebook.drawing.art_files import blamed_on
from rulebook.drawing.art_uses import art_uses
from rulebook.drawing.artwork import Artwork, SvgSource
from rulebook.drawing.geometry import IDENTITY
from rulebook.drawing.meaning import Tag
from rulebook.drawing.nodes import Drawing, Glyphs, Group, Image, Node, Outline, Path
from rulebook.drawing.raster import pixels_of
from rulebook.drawing.svg_files.resvg_process import rendered
from rulebook.type.fonts import FontName
from rulebook.type.typeface import typeface

_WORTH_SHARING = 90  # characters
_PIXELS_PER_POINT, _MOST_PIXELS = 3, 6_000_000  # enough for a phone's fine screen
_PHOTO_QUALITY, _LONGEST_SIDE = 88, 16_000  # WebP allows little more


@remembering()
def to_svg(drawing: Drawing) -> str:
    writer = SvgWriter()
    body = writer.content(drawing)
    width, height = _numbers([drawing.width]), _numbers([drawing.height])
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}pt" height="{height}pt" viewBox="{view_box(drawing)}">'
        f"{writer.definitions()}{body}</svg>"
    )


def view_box(drawing: Drawing) -> str:
    return _numbers((0, 0, drawing.width, drawing.height))


def data_address(media_type: str, data: bytes) -> str:
    return f"data:{media_type};base64,{b64encode(data).decode()}"


class SvgWriter:
    """The drawings of one file. What they have in common, such as a letter, a die or a card, is written once."""

    def __init__(self) -> None:
        self._drawings: list[Drawing] = []
        self._ids: dict[tuple[str, str], str] = {}  # by an element's name, and all that follows its id
        self._glyph_ids: dict[tuple[FontName, int], str] = {}
        self._image_ids: dict[str, str] = {}

    def content(self, drawing: Drawing) -> str:
        """For an <svg> with the drawing's `view_box`."""
        self._drawings.append(drawing)
        return f'<g transform="matrix(1 0 0 -1 0 {_numbers([drawing.height])})">{self._shared(drawing.nodes)}</g>'

    def definitions(self) -> str:
        """Comes after every `content`, since a picture's pixels depend on its largest use."""
        largest = sorted(art_uses(self._drawings).items(), key=lambda pair: pair[1].scale)
        images = {artwork.digest: (artwork, use.scale) for artwork, use in largest}
        parts = [f'<{element} id="{name}"{rest}' for (element, rest), name in self._ids.items()]
        parts += [_image(name, *images[digest]) for digest, name in self._image_ids.items()]
        return f"<defs>{''.join(parts)}</defs>"

    def _shared(self, nodes: Iterable[Node]) -> str:
        markup = "".join(map(self._node, nodes))
        return _use(self._define("g", f">{markup}</g>")) if len(markup) > _WORTH_SHARING else markup

    def _node(self, node: Node) -> str:
        match node:
            case Path():
                return self._path(node)
            case Glyphs():
                return self._glyphs(node)
            case Image():
                return _use(self._image_ids.setdefault(node.artwork.digest, f"i{len(self._image_ids)}"))
            case Group():
                return self._group(node)

    def _group(self, group: Group) -> str:
        attributes = ""
        if group.transform[:4] != IDENTITY[:4]:
            attributes += f' transform="matrix({_numbers(group.transform[:4], 6)} {_numbers(group.transform[4:])})"'
        elif group.transform != IDENTITY:
            attributes += f' transform="translate({_numbers(group.transform[4:])})"'
        if group.clip:
            clip = self._define("clipPath", f'><path d="{_path_data(group.clip)}"/></clipPath>')
            attributes += f' clip-path="url(#{clip})"'
        if isinstance(group.meaning, Tag) and group.meaning.alt:
            attributes += f' role="img" aria-label="{escape(group.meaning.alt)}"'
        if not attributes:
            return "".join(map(self._node, group.children))
        children = self._shared(group.children)
        return f"<g{attributes}>{children}</g>" if children else ""

    def _path(self, path: Path) -> str:
        attributes = f' fill="{escape(path.fill or "none")}"'
        if path.stroke:
            attributes += f' stroke="{escape(path.stroke)}" stroke-width="{_numbers([path.weight])}"'
        if path.stroke and path.has_round_ends:
            attributes += ' stroke-linecap="round" stroke-linejoin="round"'
        if path.dashes:
            attributes += f' stroke-dasharray="{_numbers(path.dashes)}"'
        data = f' d="{_path_data(path.outline)}"'
        is_long = len(data) > _WORTH_SHARING
        if path.x or path.y:  # an outline that is put somewhere is usually put elsewhere too
            place = f' x="{_numbers([path.x])}" y="{_numbers([path.y])}"'
            if is_long:
                return _use(self._define("path", f"{data}/>"), attributes + place)
            return _use(self._define("path", f"{data}{attributes}/>"), place)
        return _use(self._define("path", f"{data}/>"), attributes) if is_long else f"<path{data}{attributes}/>"

    def _glyphs(self, node: Glyphs) -> str:
        face, uses, x = typeface(node.font), [], 0.0
        for glyph in node.glyphs if node.color else ():
            if (node.font, glyph.id) not in self._glyph_ids:
                outline = _path_data(Outline(tuple(face.outline(glyph.id))), 0)
                self._glyph_ids[node.font, glyph.id] = self._define("path", f' d="{outline}"/>')
            place = f' x="{_numbers([x + glyph.x_offset], 0)}"'
            place += f' y="{_numbers([glyph.y_offset], 0)}"' if glyph.y_offset else ""
            uses.append(_use(self._glyph_ids[node.font, glyph.id], place))
            x += glyph.advance
        scale = node.size / 1000
        transform = f"{_numbers((scale, 0, 0, scale), 7)} {_numbers((node.x, node.y))}"
        return (
            f'<g role="img" aria-label="{escape(node.text)}" fill="{escape(node.color or "none")}" '
            f'transform="matrix({transform})">{"".join(uses)}</g>'
        )

    def _define(self, element: str, rest: str) -> str:
        return self._ids.setdefault((element, rest), f"d{len(self._ids)}")


def _use(name: str, attributes: str = "") -> str:
    return f'<use href="#{name}"{attributes}/>'


def _path_data(outline: Outline, decimals: int = 2) -> str:
    return "".join(verb + _numbers(numbers, decimals) for verb, numbers in outline.segments)


def _numbers(numbers: Iterable[float], decimals: int = 2) -> str:
    return " ".join(f"{round(number, decimals) + 0.0:.10g}" for number in numbers)


def _image(name: str, artwork: Artwork, scale: float) -> str:
    """Inside an <image>, a game's SVG can run no script and cannot touch the page around it."""
    width, height = _numbers([artwork.width]), _numbers([artwork.height])
    with blamed_on(artwork.art):
        address = data_address(*_file_of(artwork, scale))
    return (
        f'<image id="{name}" width="{width}" height="{height}" transform="matrix(1 0 0 -1 0 {height})" '
        f'preserveAspectRatio="none" href="{address}"/>'
    )


def _file_of(artwork: Artwork, scale: float) -> tuple[str, bytes]:
    """Pixels are saved afresh, which also leaves behind what a camera notes of time and place."""
    content = artwork.content
    if isinstance(content, SvgSource) and content.is_vector:
        return "image/svg+xml", content.markup
    density = min(scale * _PIXELS_PER_POINT, sqrt(_MOST_PIXELS / (artwork.width * artwork.height)))
    density = min(density, _LONGEST_SIDE / max(artwork.width, artwork.height))
    size = max(ceil(artwork.width * density), 1), max(ceil(artwork.height * density), 1)
    if isinstance(content, SvgSource):  # a browser would have other fonts, and other ideas
        pixels = pixels_of(rendered(content, size), size)
    else:
        pixels = pixels_of(artwork.art.path, min(size, content.size))
    pixels, file = pixels.convert("RGBA" if pixels.mode == "RGBA" else "RGB"), io.BytesIO()
    pixels.save(file, "WEBP", lossless=pixels.getcolors() is not None, quality=_PHOTO_QUALITY)
    return "image/webp", file.getvalue()
