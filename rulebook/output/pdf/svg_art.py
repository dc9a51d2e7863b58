"""Writes an SVG's shapes as a PDF form."""

import zlib
from collections.abc import Iterable
from itertools import pairwise

from rulebook.drawing.artwork import Artwork, SvgSource
from rulebook.drawing.color import mix
from rulebook.drawing.geometry import IDENTITY
from rulebook.drawing.svg_files.contours import Contour
from rulebook.drawing.svg_files.gradients import Gradient
from rulebook.drawing.svg_files.painting import PaintedShape, StrokeStyle
from rulebook.drawing.svg_files.vectors import ShapeLayer, vector_shapes
from rulebook.drawing.svg_files.xml_tree import parsed
from rulebook.output.pdf.art_objects import ArtStream
from rulebook.output.pdf.canvas import RgbCanvas

_VERBS = {"M": "m", "L": "l", "C": "c", "Z": "h"}
_CAPS, _JOINS = ("butt", "round", "square"), ("miter", "round", "bevel")
_STEPS_IN_INK = 12  # between two stops, since inks do not mix as light does


def form_streams(artwork: Artwork, canvas: RgbCanvas) -> list[ArtStream]:
    assert isinstance(artwork.content, SvgSource)
    streams: list[ArtStream] = []
    shapes = vector_shapes(parsed(artwork.content.markup), artwork.width, artwork.height)
    _FormWriter(artwork, canvas, streams).add([shapes])
    return streams


class _FormWriter:
    def __init__(self, artwork: Artwork, canvas: RgbCanvas, streams: list[ArtStream]) -> None:
        self._artwork, self._canvas, self._streams = artwork, canvas, streams
        self._resources: dict[str, dict[str, str]] = {}

    def add(self, parts: Iterable[PaintedShape | ShapeLayer], entries: str = "") -> str:
        """Returns what points to the form."""
        content = zlib.compress(self._parts(parts).encode())
        resources = "".join(
            f"/{kind}<<{''.join(f'{name} {value}' for value, name in names.items())}>>"
            for kind, names in self._resources.items()
        )
        entries += f"/BBox[0 0 {_written((self._artwork.width, self._artwork.height))}]/Resources<<{resources}>>"
        self._streams.append(ArtStream(f"/Type/XObject/Subtype/Form/Filter/FlateDecode{entries}", content))
        return f"@{len(self._streams) - 1}"

    def _named(self, kind: str, value: str) -> str:
        names = self._resources.setdefault(kind, {})
        return names.setdefault(value, f"/{kind[0]}{len(names)}")

    def _parts(self, parts: Iterable[PaintedShape | ShapeLayer]) -> str:
        return "\n".join(map(self._part, parts))

    def _part(self, part: PaintedShape | ShapeLayer) -> str:
        painting = self._layer(part) if isinstance(part, ShapeLayer) else self._shape(part)
        return f"q {self._opacity(part.opacity)}{painting} Q"

    def _opacity(self, opacity: float) -> str:
        return f"{self._named('ExtGState', f'<</ca {opacity:.4f}/CA {opacity:.4f}>>')} gs " if opacity < 1 else ""

    def _layer(self, layer: ShapeLayer) -> str:
        clip = f"{_path(layer.clip)} W{'*' * layer.is_even_odd} n " if layer.clip else ""
        if layer.opacity == 1:
            return clip + self._parts(layer.children)
        inner = _FormWriter(self._artwork, self._canvas, self._streams)
        return f"{clip}{self._named('XObject', inner.add(layer.children, '/Group<</S/Transparency/I true>>'))} Do"

    def _shape(self, shape: PaintedShape) -> str:
        placing = "" if shape.transform == IDENTITY else f"{_written(shape.transform, 9)} cm "
        path, rule = _path(shape.contours), "*" * shape.is_even_odd
        if isinstance(shape.paint, Gradient):
            shading = self._named("Shading", self._shading(shape.paint))
            return f"{placing}{path} W{rule} n {_written(shape.paint.transform, 9)} cm {shading} sh"
        color = self._canvas.fill_operator(shape.paint)
        if shape.stroke:
            return f"{placing}{color.upper()} {_stroke_style(shape.stroke)} {path} S"
        return f"{placing}{color} {path} f{rule}"

    def _shading(self, gradient: Gradient) -> str:
        is_ink = len(self._canvas.levels(gradient.stops[0][1])) == 4
        pieces, ends = [], []
        for (start, first), (end, second) in pairwise(gradient.stops):
            steps = _STEPS_IN_INK if is_ink and first != second else 1
            levels = [_written(self._canvas.levels(mix(first, second, step / steps))) for step in range(steps + 1)]
            for step in range(steps if end - start > 1e-4 else 0):
                pieces.append(f"<</FunctionType 2/Domain[0 1]/N 1/C0[{levels[step]}]/C1[{levels[step + 1]}]>>")
                ends.append(start + (end - start) * (step + 1) / steps)
        function = f"/Functions[{''.join(pieces)}]/Bounds[{_written(ends[:-1], 7)}]/Encode[{'0 1 ' * len(pieces)}]"
        return (
            f"<</ShadingType {2 if len(gradient.places) == 4 else 3}/ColorSpace/Device{'CMYK' if is_ink else 'RGB'}"
            f"/Coords[{_written(gradient.places)}]/Extend[true true]"
            f"/Function<</FunctionType 3/Domain[0 1]{function}>>>>"
        )


def _stroke_style(stroke: StrokeStyle) -> str:
    style = f"{_written([stroke.width], 7)} w {_CAPS.index(stroke.cap)} J {_JOINS.index(stroke.join)} j"
    return f"{style} {stroke.miter_limit:.2f} M [{_written(stroke.dashes)}] {_written([stroke.dash_offset])} d"


def _path(contours: list[Contour]) -> str:
    return " ".join(f"{_written(values)} {_VERBS[verb]}" for contour in contours for verb, values in contour)


def _written(numbers: Iterable[float], decimals: int = 5) -> str:
    return " ".join(f"{number:.{decimals}f}".rstrip("0").rstrip(".") for number in numbers)
