"""Points, areas and transforms. Lengths are in points, and y grows upwards."""

from math import cos, radians, sin

Point = tuple[float, float]
Area = tuple[float, float, float, float]  # x, y, width and height
Transform = tuple[float, float, float, float, float, float]  # a to f, as PDF and SVG both write them

IDENTITY: Transform = (1, 0, 0, 1, 0, 0)


def shift(x: float, y: float) -> Transform:
    return (1, 0, 0, 1, x, y)


def scaling(factor: float, x: float = 0, y: float = 0) -> Transform:
    """With the origin then moved to the point. A factor of -1 is a half turn."""
    return (factor, 0, 0, factor, x, y)


def rotation(degrees: float, x: float = 0, y: float = 0) -> Transform:
    """Anticlockwise, with the origin then moved to the point."""
    along, across = cos(radians(degrees)), sin(radians(degrees))
    return (along, across, -across, along, x, y)


def combined(inner: Transform, outer: Transform) -> Transform:
    a, b, c, d, _, _ = outer
    return (
        *(a * inner[0] + c * inner[1], b * inner[0] + d * inner[1]),
        *(a * inner[2] + c * inner[3], b * inner[2] + d * inner[3]),
        *transformed(inner[4:], outer),
    )


def transformed(point: Point, transform: Transform) -> Point:
    (x, y), (a, b, c, d, e, f) = point, transform
    return a * x + c * y + e, b * x + d * y + f


def transformed_area(area: Area, transform: Transform) -> Area:
    """The upright area that holds it."""
    x, y, width, height = area
    if transform[:4] == IDENTITY[:4]:
        return x + transform[4], y + transform[5], width, height
    xs, ys = zip(*(transformed((a, b), transform) for a in (x, x + width) for b in (y, y + height)), strict=True)
    return min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)
