"""Where the pictures of a row of panels stand, so that their like parts are level."""

from collections.abc import Sequence

from msgspec.structs import replace

from rulebook.drawing.nodes import Drawing
from rulebook.layout.page_design import PageDesign
from rulebook.pieces.arrangements import Row, Stack
from rulebook.pieces.dice.kind import Dice
from rulebook.pieces.scene import Scene, scene_drawing


def lifts(scenes: Sequence[Scene | None], pictures: Sequence[Drawing], scale: float, design: PageDesign) -> list[float]:
    """How far each picture stands above the foot of the row.

    Cards and boards hang from one line, and lanes run along one. Other pictures stand on one, or are centred if they
    are small or beside a table.
    """
    tallest = max(picture.height for picture in pictures)
    if any(scene and scene.is_a_table for scene in scenes):
        return [(tallest - picture.height) / 2 for picture in pictures]
    if all(scene and scene.has_cards for scene in scenes) or all(map(_starts_with_a_board, scenes)):
        return [tallest - picture.height for picture in pictures]
    if design.stature and len(scenes) > 1:  # it can make a row taller
        lanes = [_lane_level(scene, scale, design) for scene in scenes]
        if len(levels := [lane for lane in lanes if lane]) > 1:
            return [max(levels) - lane if lane else 0 for lane in lanes]
    if all(scene and _ends_small(scene) for scene in scenes):
        return [0] * len(scenes)
    return [(tallest - each.height) / 2 if tallest > each.height * 1.3 else 0 for each in pictures]


def _lane_level(scene: Scene | None, scale: float, design: PageDesign) -> float:
    """From a picture's foot to the middle of its lane; 0 if it has none."""
    parts = scene.scenes if isinstance(scene, Stack) else (scene,)
    for place, part in enumerate(parts):
        if isinstance(part, Dice) and part.slots:
            from_lane = replace(scene, scenes=parts[place:], label="") if isinstance(scene, Stack) else part
            whole, lane = (scene_drawing(each, design.theme, scale).height for each in (from_lane, part))
            return whole - lane / 2
    return 0


def _starts_with_a_board(scene: Scene | None) -> bool:
    first = scene.scenes[0] if isinstance(scene, Stack) and scene.scenes else scene
    return bool(first and first.has_a_board)


def _ends_small(scene: Scene) -> bool:
    """With a counter, say."""
    return _ends_small(scene.scenes[-1]) if isinstance(scene, (Stack, Row)) and scene.scenes else scene.is_small
