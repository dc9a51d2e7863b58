"""Cuts a scene down to a small picture, to stand beside a rule."""

from collections.abc import Iterator
from itertools import permutations

from msgspec.structs import replace

from rulebook.drawing.combining import pad, wrapped
from rulebook.drawing.nodes import Drawing
from rulebook.drawing.shapes import arrow_along, barred_line
from rulebook.pieces.arrangements import Row, Seats, Stack, Stages
from rulebook.pieces.cards.pile import Pile
from rulebook.pieces.counters.kind import Counter
from rulebook.pieces.dice.kind import Dice
from rulebook.pieces.grids.grid import Grid
from rulebook.pieces.marks import NO_MARK, Mark
from rulebook.pieces.rows import PieceRow
from rulebook.pieces.scene import Scene
from rulebook.pieces.style import PieceStyle

_MOST_PIECES = 6  # in two parts together
_ARROW = 15


class SideBySide(Row):
    """The parts of a close-up. If pieces move, or try to, the first part is where they come from."""

    way: Mark = NO_MARK  # MOVED for an arrow to the second part, or ILLEGAL for a bar

    def draw(self, style: PieceStyle, room: float) -> Drawing:
        drawings = [scene.draw(style, room) for scene in self.scenes]
        if not self.way:
            together = wrapped(drawings, 10 * style.scale, room)
            within = sorted(self.moves(leaving=True) & self.moves(leaving=False))  # such as a pawn's, along its track
            return style.with_arrows(together, within)
        length, level = _ARROW * style.scale, min(drawing.height for drawing in drawings) / 2
        points, colors = [(0, level), (length, level)], style.theme.colors
        if self.way is Mark.MOVED:
            pointer = arrow_along(points, colors.primary, style.arrow_weight)
        else:
            pointer = barred_line(points, colors.warning, style.arrow_weight)
        start, *rest = drawings
        return wrapped([start, pad(Drawing(length, 2 * level, (pointer,)), right=1), *rest], 2, room, align=0)


def close_up(scene: Scene) -> Scene:
    """A complete line; or else what moved or was refused; or else what is marked, the roll, or the first part."""
    if isinstance(scene, Stages):
        return close_up(scene.scenes[0])
    if scene.is_a_table:
        return scene if (detail := scene.close_up()) is scene else close_up(detail)
    parts = list(_parts(scene))
    singles = [each for part in parts for each in (part.scenes if isinstance(part, Seats) else (part,))]
    boards = [part for part in singles if part.has_a_board]
    thrown = [part for part in singles if isinstance(part, Dice) and (part.is_tray or part.is_marked)]
    if boards and thrown and not any(board.is_marked for board in boards):
        return _cut_down(thrown[0])
    if boards:
        return max(boards, key=lambda board: board.is_marked).close_up()
    if complete := [part for part in singles if part.has(Mark.COMPLETE)]:
        return complete[0].close_up()
    if pair := _move(singles) or _refusal(singles):
        return pair if _count(pair) <= _MOST_PIECES else pair.scenes[1]
    rolls = [part for part in parts if isinstance(part, Dice) and part.is_tray]
    marked = [part for part in parts if part.is_marked]
    if all(isinstance(part, Counter) or part.has(Mark.GONE) or _is_a_crossed_grid(part) for part in marked):
        marked = [*(roll for roll in rolls[:1] if roll not in marked), *marked]  # the cause, with its effect
    chosen = marked or sorted(parts, key=lambda part: not part.has(Mark.EARLIER))[:1]
    pair = SideBySide(tuple(map(_cut_down, chosen[:2])))
    return pair if _count(pair) <= _MOST_PIECES else SideBySide(pair.scenes[:1])


def _move(parts: list[Scene]) -> SideBySide | None:
    for target, source in permutations(parts, 2):
        if target.moves(leaving=False) & source.moves(leaving=True):
            return SideBySide((source.close_up(), target.close_up()), Mark.MOVED)
    return None


def _refusal(parts: list[Scene]) -> SideBySide | None:
    """The crossed pieces, barred from the cell or the pile that they were meant for."""
    for source, target in permutations(parts, 2):
        is_target = _is_a_crossed_grid(target) or (isinstance(target, Pile) and target.is_closed)
        if is_target and isinstance(source, PieceRow) and source.has(Mark.ILLEGAL):
            refused = source.only([Mark.ILLEGAL in marking for marking in source.markings]).close_up()
            place = target.close_up()
            return SideBySide(
                (refused, replace(place, markings=()) if isinstance(place, Grid) else place), Mark.ILLEGAL
            )
    return None


def _is_a_crossed_grid(scene: Scene) -> bool:
    return isinstance(scene, Grid) and scene.has(Mark.ILLEGAL)


def _cut_down(part: Scene) -> Scene:
    """If there is no room for every player's pieces, it has those of the first who has marks."""
    small = part.close_up()
    if isinstance(small, Seats) and _count(small) > _MOST_PIECES:
        return max(small.scenes, key=lambda seat: seat.is_marked)
    return small


def _count(scene: Scene) -> int:
    """A die on a card takes no room of its own."""
    if isinstance(scene, Row):
        return sum(map(_count, scene.scenes))
    return len(scene.cards) if isinstance(scene, Grid) else len(list(scene.marked_pieces()))


def _parts(scene: Scene) -> Iterator[Scene]:
    if isinstance(scene, (Stack, Row)) and not isinstance(scene, Seats):
        for inner in scene.scenes:
            yield from _parts(inner)
    else:
        yield scene
