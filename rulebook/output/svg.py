"""Writes a drawing as SVG that needs no other file. Glyphs become outlines, so it looks the same everywhere."""

import hashlib
from base64 import b64encode
from collections.abc import Iterable
from html import escape

from rulebook.core.memory import remembering
from rulebook.drawing.art_files import blamed_on
from rulebook.drawing.art_uses import ArtUse, art_uses, pixels_needed
from rulebook.drawing.artwork import Artwork, SvgSource
from rulebook.drawing.geometry import IDENTITY
from rulebook.drawing.meaning import Tag
from rulebook.drawing.nodes import Drawing, Glyphs, Group, Image, Node, Outline, Path
from rulebook.drawing.raster import fit_for_svg
from rulebook.drawing.svg_files.resvg_process import rendered
from rulebook.type.fonts import FontName
from rulebook.type.typeface import typeface


@remembering()
def to_svg(drawing: Drawing) -> str:
    writer = _SvgWriter(art_uses([drawing]))
    body = writer.nodes(drawing.nodes)
    width, height = _numbers([drawing.width]), _numbers([drawing.height])
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}pt" height="{height}pt" viewBox="0 0 {width} {height}">'
        f"<defs>{''.join(writer.definitions.values())}</defs>"
        f'<g transform="matrix(1 0 0 -1 0 {height})">{body}</g></svg>'
    )


class _SvgWriter:
    def __init__(self, uses: dict[Artwork, ArtUse]) -> None:
        self._uses = uses
        self.definitions: dict[str, str] = {}
        self._glyph_ids: dict[tuple[FontName, int], str] = {}
        self._image_ids: dict[Artwork, str] = {}

    def nodes(self, nodes: Iterable[Node]) -> str:
        return "".join(map(self._node, nodes))

    def _node(self, node: Node) -> str:
        match node:
            case Path():
                return _path(node)
            case Glyphs():
                return self._glyphs(node)
            case Image():
                return self._image(node.artwork)
            case Group():
                return self._group(node)

    def _group(self, group: Group) -> str:
        attributes = ""
        if group.transform != IDENTITY:
            attributes += f' transform="matrix({_numbers(group.transform, 6)})"'
        if group.clip:
            clip = self._define("clipPath", f'><path d="{_path_data(group.clip)}"/></clipPath>')
            attributes += f' clip-path="url(#{clip})"'
        if isinstance(group.meaning, Tag) and group.meaning.alt:
            attributes += f' role="img" aria-label="{escape(group.meaning.alt)}"'
        children = self.nodes(group.children)
        return f"<g{attributes}>{children}</g>" if attributes else children

    def _glyphs(self, node: Glyphs) -> str:
        face, uses, x = typeface(node.font), [], 0.0
        for glyph in node.glyphs if node.color else ():
            if (node.font, glyph.id) not in self._glyph_ids:
                outline = _path_data(Outline(tuple(face.outline(glyph.id))))
                self._glyph_ids[node.font, glyph.id] = self._define("path", f' d="{outline}"/>')
            place = f'x="{_numbers([x + glyph.x_offset])}"'
            place += f' y="{_numbers([glyph.y_offset])}"' if glyph.y_offset else ""
            uses.append(f'<use href="#{self._glyph_ids[node.font, glyph.id]}" {place}/>')
            x += glyph.advance
        scale = node.size / 1000
        transform = _numbers((scale, 0, 0, scale, node.x, node.y), 7)
        return (
            f'<g role="img" aria-label="{escape(node.text)}" fill="{node.color or "none"}" '
            f'transform="matrix({transform})">{"".join(uses)}</g>'
        )

    def _image(self, artwork: Artwork) -> str:
        if artwork not in self._image_ids:
            width, height = _numbers([artwork.width]), _numbers([artwork.height])
            rest = f' width="{width}" height="{height}" transform="matrix(1 0 0 -1 0 {height})"'
            address = _data_address(artwork, self._uses[artwork])
            self._image_ids[artwork] = self._define("image", f'{rest} preserveAspectRatio="none" href="{address}"/>')
        return f'<use href="#{self._image_ids[artwork]}"/>'

    def _define(self, element: str, rest: str) -> str:
        """Its id comes from its content, so several drawings can stand in one web page."""
        name = "d" + hashlib.sha256(rest.encode()).hexdigest()[:12]
        self.definitions[name] = f'<{element} id="{name}"{rest}'
        return name


def _path(path: Path) -> str:
    attributes = f'd="{_path_data(path.outline)}" fill="{path.fill or "none"}"'
    if path.x or path.y:
        attributes += f' transform="translate({_numbers((path.x, path.y))})"'
    if path.stroke:
        attributes += f' stroke="{path.stroke}" stroke-width="{_numbers([path.weight])}"'
    if path.stroke and path.has_round_ends:
        attributes += ' stroke-linecap="round" stroke-linejoin="round"'
    if path.dashes:
        attributes += f' stroke-dasharray="{_numbers(path.dashes)}"'
    return f"<path {attributes}/>"


def _path_data(outline: Outline) -> str:
    return "".join(verb + _numbers(numbers) for verb, numbers in outline.segments)


def _numbers(numbers: Iterable[float], decimals: int = 2) -> str:
    return " ".join(f"{number:.{decimals}f}".rstrip("0").rstrip(".") for number in numbers)


def _data_address(artwork: Artwork, use: ArtUse) -> str:
    """Inside an <image>, a game's SVG can run no script and cannot touch the page around it."""
    content = artwork.content
    with blamed_on(artwork.art):
        if not isinstance(content, SvgSource):
            kind, data, _ = fit_for_svg(artwork.art.path.read_bytes())
        elif content.is_vector:
            kind, data = "svg+xml", content.markup
        else:  # a browser would have other fonts, and other ideas
            kind, data = "png", rendered(content, pixels_needed(artwork, use)[0])
    return f"data:image/{kind};base64,{b64encode(data).decode()}"
