"""Draws scenes to fit their places."""

from collections.abc import Sequence

from rulebook.core.positions import Position
from rulebook.core.problems import GameError
from rulebook.drawing.combining import shrunk
from rulebook.drawing.nodes import Drawing
from rulebook.layout.page_design import PageDesign
from rulebook.pieces.scene import SMALLEST_SCALE, Scene, scene_drawing
from rulebook.type.fonts import SMALLEST_TYPE

USUAL_SCALE = 0.76  # at which a picture's needs are judged
_MOST_SHRUNK, _SMALLEST_IN_LARGE_PRINT = 0.6, 12.1
_SQUEEZED = 0.86
_AROUND = 40  # the least that a page needs besides a picture


def usual_size(scene: Scene | None, design: PageDesign) -> Drawing:
    return scene_drawing(scene, design.theme, USUAL_SCALE) if scene else Drawing(0, 0)


def fitting_scale(scenes: Sequence[tuple[Scene | None, float]], design: PageDesign, largest: float) -> float:
    """The largest scale at which each scene fits its width without wrapping."""
    scale = max(largest, SMALLEST_SCALE)
    for scene, room in scenes:
        while scene and scale > SMALLEST_SCALE and (width := scene_drawing(scene, design.theme, scale).width) > room:
            scale = max(scale * min(room / width, 0.99), SMALLEST_SCALE)
    return scale


def drawing_within(scene: Scene | None, design: PageDesign, scale: float, room: float, position: Position) -> Drawing:
    drawing = scene_drawing(scene, design.theme, scale, room) if scene else Drawing(0, 0)
    if drawing.height and not design.paper.is_standard:  # pieces are drawn no smaller, so as a last resort it shrinks
        share = min(room / drawing.width, (design.paper.text_height - _AROUND) / drawing.height)
        if design.is_squeezed and scene and (scene.is_a_table or scene.has_a_board):
            share = min(share, _SQUEEZED)
        least = SMALLEST_TYPE if design.paper.scale == 1 else _SMALLEST_IN_LARGE_PRINT / design.paper.scale
        drawing = shrunk(drawing, share, least) if _MOST_SHRUNK < share < 0.999 else drawing
    if drawing.width > room + 0.01:
        message = f"This picture is {drawing.width - room:.0f} pt too wide for its place, even at the smallest size."
        raise GameError(message, position, "give it more of the page's width, or show fewer pieces")
    return drawing
