"""Cuts a scene down to a small picture, to stand beside a rule."""

from collections.abc import Iterator

from rulebook.drawing.combining import pad, wrapped
from rulebook.drawing.nodes import Drawing
from rulebook.drawing.shapes import arrow
from rulebook.pieces.arrangements import Row, Stack, Stages
from rulebook.pieces.counters.kind import Counter
from rulebook.pieces.dice.kind import Dice
from rulebook.pieces.grids.grid import Grid
from rulebook.pieces.marks import Mark
from rulebook.pieces.scene import Scene
from rulebook.pieces.style import PieceStyle

_MOST_PIECES = 6  # in two parts together
_ARROW = 15


class SideBySide(Row):
    """The parts of a close-up. If pieces move, the first part is where they come from."""

    is_a_move: bool = False

    def draw(self, style: PieceStyle, room: float) -> Drawing:
        drawings = [scene.draw(style, room) for scene in self.scenes]
        if not self.is_a_move:
            return wrapped(drawings, 10 * style.scale, room)
        length, level = _ARROW * style.scale, min(drawing.height for drawing in drawings) / 2
        pointer = arrow((0, level), (length, level), style.theme.colors.primary, style.arrow_weight)
        start, *rest = drawings
        return wrapped([start, pad(Drawing(length, 2 * level, (pointer,)), right=1), *rest], 2, room, align=0)


def close_up(scene: Scene) -> Scene:
    """A complete line; or else what moved, or else what is marked, or else the roll, or else the first part."""
    if isinstance(scene, Stages):
        return close_up(scene.scenes[0])
    parts = list(_parts(scene))
    if complete := [part for part in parts if _has(part, Mark.COMPLETE)]:
        return complete[0].close_up()
    for target in parts:
        arriving = target.moves(leaving=False)
        if source := next((part for part in parts if part is not target and arriving & part.moves(leaving=True)), None):
            move = SideBySide((source.close_up(), target.close_up()), is_a_move=True)
            return move if _count(move) <= _MOST_PIECES else move.scenes[1]
    rolls = [part for part in parts if isinstance(part, Dice) and part.is_tray]
    marked = [part for part in parts if part.is_marked]
    if all(isinstance(part, Counter) or _has(part, Mark.GONE) for part in marked):
        marked = [*(roll for roll in rolls[:1] if roll not in marked), *marked]  # the cause, with its effect
    chosen = marked or sorted(parts, key=lambda part: not _has(part, Mark.EARLIER))[:1]
    pair = SideBySide(tuple(part.close_up() for part in chosen[:2]))
    return pair if _count(pair) <= _MOST_PIECES else pair.scenes[0]


def _count(scene: Scene) -> int:
    """A die on a card takes no room of its own."""
    if isinstance(scene, SideBySide):
        return sum(map(_count, scene.scenes))
    return len(scene.cards) if isinstance(scene, Grid) else len(list(scene.marked_pieces()))


def _parts(scene: Scene) -> Iterator[Scene]:
    if isinstance(scene, (Stack, Row)):
        for inner in scene.scenes:
            yield from _parts(inner)
    else:
        yield scene


def _has(scene: Scene, mark: Mark) -> bool:
    return any(mark in marking for _, marking in scene.marked_pieces())
