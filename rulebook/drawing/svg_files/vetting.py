"""Makes an SVG that stands alone. resvg is given only this, written afresh from the tree, so it can open no file."""

import io
import re
from base64 import b64decode, b64encode
from collections.abc import Iterator
from urllib.parse import unquote_to_bytes
from xml.etree.ElementTree import Element

from PIL import Image

from rulebook.drawing.artwork import EXPORT_AGAIN, TOO_INTRICATE, Art, ArtNote, SvgSource, Undrawable
from rulebook.drawing.raster import fit_for_svg
from rulebook.drawing.svg_files.cascade import apply_styles
from rulebook.drawing.svg_files.references import PICTURES, prune
from rulebook.drawing.svg_files.resvg_process import rendered
from rulebook.drawing.svg_files.svg_values import NUMBER, PIXELS_IN, NeedsRendering
from rulebook.drawing.svg_files.vectors import vector_shapes
from rulebook.drawing.svg_files.xml_tree import GZIP, parsed, written

_PIXELS_IN = PIXELS_IN | {"q": 96 / 101.6, "em": 16, "rem": 16, "ex": 8, "ch": 8}
_POINTS_PER_PIXEL = 0.75
_TRIAL_PIXELS, _TRIAL_SECONDS = 200, 6
_MOST_NESTED = 3
_LEFT_OUT = {
    "flowRoot": ("has flowed text, which is left out", "in Inkscape, choose Text, Convert to Text"),
    "foreignObject": ("has a piece of a web page in it, which is left out", "export it with plain text or outlines"),
}


def drawn_tree(data: bytes) -> tuple[Element, list[str]]:
    """Only what is drawn, with its styles applied; and the ids that it refers to but lacks."""
    root = parsed(data)
    try:
        apply_styles(root)
        return root, prune(root)
    except RecursionError:
        raise Undrawable(*TOO_INTRICATE) from None


def linked_pictures(root: Element) -> Iterator[str]:
    return (address for _, address in _pictures(root) if not _is_data(address))


def vetted(data: bytes, art: Art) -> SvgSource:
    svg = _standing_alone(data, art, 0)
    if not svg.is_vector:
        # So that `verify` meets what would stop a build.
        scale = _TRIAL_PIXELS / max(svg.width, svg.height)
        rendered(svg, (max(round(svg.width * scale), 1), max(round(svg.height * scale), 1)), _TRIAL_SECONDS)
    return svg


def _standing_alone(data: bytes, art: Art, depth: int) -> SvgSource:
    root, missing = drawn_tree(data)
    tags = {element.tag for element in root.iter()}
    notes: list[ArtNote] = [note for tag, note in _LEFT_OUT.items() if tag in tags]
    if missing:
        notes.append((f"refers to `{missing[0]}`, which it does not have", "check that nothing is missing from it"))
    fonts: tuple[str, ...] = ()
    for element, address in _pictures(root):
        if inner := _embed(element, address, art, depth):
            notes, fonts = [*notes, *inner.notes], (*fonts, *inner.fonts)
    if "text" in tags:
        from rulebook.drawing.svg_files.typesetting import set_fonts

        fonts += set_fonts(root, art.fonts, notes)
    fonts = tuple(dict.fromkeys(fonts))
    states_size = any(re.fullmatch(f"{NUMBER}[a-z]*", root.get(side, "").strip()) for side in ("width", "height"))
    width, height = _take_size(root, fonts)
    try:
        vector_shapes(root, width, height)
        is_vector = True
    except NeedsRendering:
        is_vector = False
    return SvgSource(written(root), width, height, is_vector, states_size, fonts, tuple(notes))


def _take_size(root: Element, fonts: tuple[str, ...]) -> tuple[float, float]:
    """In points. It leaves the root with a view box and no size, so that it fills any."""
    box = [float(number) for number in re.findall(NUMBER, root.get("viewBox", ""))]
    has_box = len(box) == 4 and min(box[2:]) > 1e-9
    whole_width, whole_height = box[2:] if has_box else (0, 0)
    width, height = _pixels(root.get("width", ""), whole_width), _pixels(root.get("height", ""), whole_height)
    if not has_box:
        root.attrib.pop("viewBox", None)
        if not width * height:
            content = SvgSource(written(root), 0, 0, fonts=fonts)
            width, height = Image.open(io.BytesIO(rendered(content, None, _TRIAL_SECONDS))).size
        root.set("viewBox", f"0 0 {width} {height}")
    if not all(1e-6 < side * _POINTS_PER_PIXEL < 1e6 for side in (width, height)):
        raise Undrawable("has no usable size", "give its <svg> element a viewBox")
    if not has_box or abs(width * whole_height / (height * whole_width) - 1) < 1e-4:
        root.set("preserveAspectRatio", "none")  # or else rounding to whole pixels would leave a pale edge
    root.attrib = {name: value for name, value in root.items() if name not in ("width", "height")}
    return width * _POINTS_PER_PIXEL, height * _POINTS_PER_PIXEL


def _pixels(length: str, whole: float) -> float:
    """`whole` is the view box's own length, which also stands in for one that is missing or `auto`."""
    found = re.fullmatch(rf"({NUMBER})([a-z%]*)", length.strip().lower())
    return float(found[1]) * _PIXELS_IN.get(found[2], whole / 100) if found else whole


def _pictures(root: Element) -> Iterator[tuple[Element, str]]:
    for element in root.iter():
        address = element.get("href", "").strip() if element.tag in PICTURES else ""
        if address and not address.startswith("#"):
            yield element, address


def _is_data(address: str) -> bool:
    return address[:5].lower() == "data:"


def _embed(element: Element, address: str, art: Art, depth: int) -> SvgSource | None:
    """Replaces the address with the vetted picture itself, which it also returns if that is an SVG."""
    if depth >= _MOST_NESTED:
        raise Undrawable(f"has pictures within pictures more than {_MOST_NESTED} deep", EXPORT_AGAIN)
    if _is_data(address):
        data = _decoded(address)
    elif address in dict(art.links):
        art = dict(art.links)[address]
        data = art.path.read_bytes()
    else:
        raise Undrawable("refers to something outside itself", "embed that picture, in your drawing program")
    svg = None
    try:
        if data.startswith(GZIP) or data.lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"<"):
            svg = _standing_alone(data, art, depth + 1)
            size = (svg.width / _POINTS_PER_PIXEL, svg.height / _POINTS_PER_PIXEL)
            kind, data = "svg+xml", svg.markup.replace(b"<svg", b'<svg width="%f" height="%f"' % size, 1)
        else:
            kind, data, size = fit_for_svg(data)
    except Undrawable as fault:
        raise (fault if depth else Undrawable(f"holds a picture that {fault.args[0]}", fault.args[1])) from None
    if element.tag == "image" and not element.attrib.keys() & {"width", "height"}:
        element.attrib |= {"width": str(size[0]), "height": str(size[1])}  # since it may have been reduced
    element.set("href", f"data:image/{kind};base64,{b64encode(data).decode()}")
    return svg


def _decoded(address: str) -> bytes:
    header, _, content = address.partition(",")
    data = unquote_to_bytes(content)
    try:
        return b64decode(data + b"==") if header.strip().lower().endswith("base64") else data
    except ValueError:
        raise Undrawable("holds a picture that is damaged", EXPORT_AGAIN) from None
