"""Gathers the outline of a glyph."""

# A verb and its coordinates: M moves, L draws a line, C draws a cubic curve and Z closes, as in SVG.
Segment = tuple[str, tuple[float, ...]]
_Point = tuple[float, float]


class GlyphPen:
    """HarfBuzz calls it by these names."""

    def __init__(self, scale: float) -> None:
        self.segments: list[Segment] = []
        self._scale, self._at = scale, (0.0, 0.0)

    def moveTo(self, point: _Point) -> None:
        self._add("M", point)

    def lineTo(self, point: _Point) -> None:
        self._add("L", point)

    def qCurveTo(self, handle: _Point, end: _Point) -> None:
        """PDF has only cubic curves."""
        first, second = (((x + 2 * handle[0]) / 3, (y + 2 * handle[1]) / 3) for x, y in (self._at, end))
        self._add("C", first, second, end)

    def curveTo(self, first_handle: _Point, second_handle: _Point, end: _Point) -> None:
        self._add("C", first_handle, second_handle, end)

    def closePath(self) -> None:
        self.segments.append(("Z", ()))

    def _add(self, verb: str, *points: _Point) -> None:
        self.segments.append((verb, tuple([number * self._scale for point in points for number in point])))
        self._at = points[-1]
