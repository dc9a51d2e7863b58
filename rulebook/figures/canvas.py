"""The canvas, and the shapes that everything is drawn with.

ReportLab's own calls parse a colour and format each number afresh, which is slow. So shapes are
written as PDF operators here, and each outline is worked out once.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import Any

from reportlab.pdfgen import canvas as reportlab

Point = tuple[float, float]
Area = tuple[float, float, float, float]  # x, y, width and height
_BEND = 0.4477  # how far from a corner the handles of a quarter circle lie, for a radius of 1


class Canvas(reportlab.Canvas):
    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.font_names: dict[object, str] = {}

    @staticmethod
    @lru_cache(maxsize=1024)
    def filling(color: str) -> str:
        """The operator that sets a fill colour. In capitals, it sets the stroke colour."""
        return " ".join(f"{level / 255:.4g}" for level in bytes.fromhex(color[1:])) + " rg"

    def inked(self, path: str, fill: str | None, stroke: str | None, weight: float) -> str:
        if not stroke:
            return f"{self.filling(fill)} {path} f"
        outline = f"{self.filling(stroke).upper()} {weight:.2f} w {path}"
        return f"{self.filling(fill)} {outline} B" if fill else f"{outline} S"


@contextmanager
def saved(canvas: Canvas) -> Iterator[None]:
    canvas.saveState()
    yield
    canvas.restoreState()


@lru_cache(maxsize=4096)
def _outline(width: float, height: float, radius: float) -> str:
    radius = min(radius, width / 2, height / 2)
    if radius <= 0:
        return f"0 0 {width:.2f} {height:.2f} re"
    bend, near, right, right_bend, right_near, top, top_bend, top_near = (
        f"{length:.2f}"
        for length in (
            *(radius * _BEND, radius),
            *(width, width - radius * _BEND, width - radius),
            *(height, height - radius * _BEND, height - radius),
        )
    )
    return (
        f"{near} 0 m {right_near} 0 l {right_bend} 0 {right} {bend} {right} {near} c "
        f"{right} {top_near} l {right} {top_bend} {right_bend} {top} {right_near} {top} c "
        f"{near} {top} l {bend} {top} 0 {top_bend} 0 {top_near} c 0 {near} l 0 {bend} {bend} 0 {near} 0 c h"
    )


def rounded(
    canvas: Canvas, area: Area, radius: float, fill: str | None, stroke: str | None = None, weight: float = 1
) -> None:
    x, y, width, height = area
    canvas.addLiteral(
        f"q 1 0 0 1 {x:.2f} {y:.2f} cm {canvas.inked(_outline(width, height, radius), fill, stroke, weight)} Q"
    )


def disc(
    canvas: Canvas, x: float, y: float, radius: float, fill: str | None, stroke: str | None = None, weight: float = 1
) -> None:
    rounded(canvas, (x - radius, y - radius, 2 * radius, 2 * radius), radius, fill, stroke, weight)


def polygon(
    canvas: Canvas, points: Sequence[Point], fill: str | None, stroke: str | None = None, weight: float = 1
) -> None:
    """Closed if it is filled; otherwise a line through the points, with round ends."""
    first, *others = (f"{x:.2f} {y:.2f}" for x, y in points)
    path = f"{first} m {' l '.join(others)} l{' h' * bool(fill)}"
    canvas.addLiteral(f"q 1 J 1 j {canvas.inked(path, fill, stroke, weight)} Q")


def shape(canvas: Canvas, path: str, x: float, y: float, scale: float, fill: str) -> None:
    """A path in PDF's own syntax, with its origin on the point."""
    canvas.addLiteral(f"q {scale:.5f} 0 0 {scale:.5f} {x:.2f} {y:.2f} cm {canvas.inked(path, fill, None, 0)} Q")


def empty_place(canvas: Canvas, area: Area, radius: float, color: str) -> None:
    canvas.addLiteral("q [2.4 2] 0 d")
    rounded(canvas, area, radius, None, color, 0.7)
    canvas.addLiteral("Q")


def begin_at(canvas: Canvas, x: float, y: float) -> None:
    """Moves the origin until `end`. ReportLab does not hear of it, so no link may be added in between."""
    canvas.addLiteral(f"q 1 0 0 1 {x:.2f} {y:.2f} cm ")  # the space keeps ReportLab from rewriting it


def begin_inside(canvas: Canvas, area: Area, radius: float = 0) -> None:
    """Until `end`, the origin is at the area's corner and nothing shows outside it."""
    x, y, width, height = area
    canvas.addLiteral(f"q 1 0 0 1 {x:.2f} {y:.2f} cm {_outline(width, height, radius)} W n")


def end(canvas: Canvas) -> None:
    canvas.addLiteral("Q")
