"""Lays pieces, seeds and marks on an empty board."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from math import ceil, cos, dist, pi, sin, sqrt

from msgspec.structs import replace

from rulebook.drawing.color import WHITE, mix
from rulebook.drawing.geometry import Point, rotation, shift
from rulebook.drawing.lettering import centred_text
from rulebook.drawing.nodes import Group, Node
from rulebook.pieces.boards import signs
from rulebook.pieces.boards.board_piece import SEED, BoardPiece
from rulebook.pieces.boards.grounds.ground import MAPLE, Ground
from rulebook.pieces.boards.grounds.pits import PitsGround
from rulebook.pieces.boards.tableau import Arrow, Heap, Standing, Tableau
from rulebook.pieces.color_names import IVORY
from rulebook.pieces.marks import NO_MARK, Mark
from rulebook.source.boards.model import SpaceName
from rulebook.type.fonts import SMALLEST_TYPE

_TALLEST_STACK, _MOST_SEEDS, _MOST_RINGED = 4, 12, 3
_GOLDEN_ANGLE = pi * (3 - sqrt(5))


def laid_on(ground: Ground, contents: Tableau) -> Iterator[Node]:
    theme, size, shown = ground.theme, ground.piece_size, {space.name for space in ground.shown}
    taken = {each.space for each in contents.pieces if each.is_a_piece} | {h.space for h in contents.heaps if h.count}
    if contents.lines:
        yield signs.band([ground.chain_points(line) for line in contents.lines], size, theme)
    traces = [trace for trace in contents.traces if trace.space in shown]
    yield from (_trace(ground, trace) for trace in traces if trace.space not in taken)
    for heap in (heap for heap in contents.heaps if heap.count and heap.space in shown):
        yield from _seeds(ground, heap) if isinstance(ground, PitsGround) else _counter(ground, heap)
    stacks = [list(stack) for space, stack in groupby(contents.pieces, lambda each: each.space) if space in shown]
    for stack in sorted(stacks, key=lambda stack: any(each.mark for each in stack)):  # marks reach over neighbours
        yield from _stack(ground, stack)
    for trace in (trace for trace in traces if trace.space in taken and Mark.GONE in trace.mark):
        x, y = ground.spot(trace.space)  # another piece has its place, so it stands aside
        yield trace.piece.at(x + size * 0.42, y + size * 0.42, size * 0.58, theme, Mark.GONE)
    obstacles = taken | {trace.space for trace in traces}
    for arrow in (arrow for arrow in contents.arrows if shown.intersection(arrow.ends)):
        yield from _arrow(ground, arrow, obstacles, any(other.ends == arrow.ends[::-1] for other in contents.arrows))


def _trace(ground: Ground, trace: Standing) -> Node:
    (x, y), size, theme = ground.spot(trace.space), ground.piece_size, ground.theme
    if isinstance(ground, PitsGround):
        outline = signs.ghost(ground.pitch * 0.7, theme, False, theme.ink_on(ground.floor(trace.space)))
        badge = [signs.minus_badge(0, 0, size * 0.32, theme)] if Mark.GONE in trace.mark else []
        return Group((outline, *badge), shift(x, y))
    piece = BoardPiece() if trace.piece.shape == SEED else trace.piece
    return piece.at(x, y, size, theme, trace.mark, trace.number)


def _stack(ground: Ground, stack: Sequence[Standing]) -> Iterator[Node]:
    """Pawns on a track stand side by side. Elsewhere pieces are piled up, and a pile of one sort is counted."""
    (x, y), size, theme, top = ground.spot(stack[0].space), ground.piece_size, ground.theme, stack[-1]
    if len(stack) == 1:
        yield top.piece.at(x, y, size, theme, top.mark, top.number)
    elif ground.model.form == "track" and len(stack) <= _TALLEST_STACK:
        x = ground.centres[top.space][0]
        for place, each in enumerate(stack):
            row, in_row = place // 2, min(len(stack) - place // 2 * 2, 2)
            across = (place % 2 - (in_row - 1) / 2) * size * 0.74
            up = (0.52 - row * 0.66 if len(stack) > 2 else -0.08) * size
            yield each.piece.at(x + across, y + up, size * 0.8, theme, each.mark, each.number)
    else:
        seen = stack[-_TALLEST_STACK:]
        rise = size * min(0.22, 0.42 / (len(seen) - 1))
        for place, each in enumerate(seen):
            level = y + (place - (len(seen) - 1) / 2) * rise
            if each is top:
                yield top.piece.at(x, level, size * 0.8, theme, top.mark, top.number)
            else:
                yield replace(each.piece, letter="").at(x, level, size * 0.8, theme)
        if len(stack) > 2:
            yield ground.lettering(
                (x + size * 0.36, y - size * 0.4), f"×{len(stack)}", theme.colors.ink, WHITE, SMALLEST_TYPE
            )


def _counter(ground: Ground, heap: Heap) -> Iterator[Node]:
    (x, y), size, theme = ground.spot(heap.space), ground.piece_size, ground.theme
    yield BoardPiece(letter=" ").at(x, y, size, theme, Mark.NEW if heap.fresh else NO_MARK)
    yield centred_text(x, y, str(heap.count), theme.fonts.bold, max(size * 0.55, SMALLEST_TYPE), theme.colors.ink)


def _seeds(ground: PitsGround, heap: Heap) -> Iterator[Node]:
    """In a ring, while there are few; then as in a sunflower. Those that have just come lie on top."""
    (x, y), pitch, is_store = ground.centres[heap.space], ground.pitch, ground.is_store(heap.space)
    count = min(max(heap.count, 0), _MOST_SEEDS * (2 if is_store else 1))
    seed = BoardPiece(color=mix(IVORY, MAPLE, 0.12), shape=SEED)
    inwards = pi / 2 if ground.model.named[heap.space].y else -pi / 2
    for place in reversed(range(count)):
        if count > 7 or is_store:
            angle, reach = inwards + place * _GOLDEN_ANGLE, 0.32 * sqrt((count - place - 0.5) / max(count, 7))
        else:
            in_ring = min(count, 6)
            angle, reach = inwards + place * 2 * pi / in_ring, 0 if place == 6 or count == 1 else 0.1 + in_ring * 0.028
        stretch = 1 + is_store * min(ceil(count / 8) * 0.45, 1.5)
        spot = x + cos(angle) * reach * pitch, y + (sin(angle) * reach * stretch + is_store * 0.2) * pitch
        mark = Mark.NEW if place < heap.fresh <= _MOST_RINGED else NO_MARK
        yield Group((seed.at(0, 0, pitch * 0.24, ground.theme, mark),), rotation(place * 67 + count * 23, *spot))


def _arrow(ground: Ground, arrow: Arrow, obstacles: set[SpaceName], is_mutual: bool) -> Iterator[Node]:
    size, theme = ground.piece_size, ground.theme
    if isinstance(ground, PitsGround):
        points = _between_pits(ground, arrow)
    else:
        points = _between_spaces(ground, arrow, obstacles, is_mutual)
    if len(points) > 1:
        yield signs.way(points, size, theme, theme.colors.warning if arrow.mark is Mark.ILLEGAL else "")
        if arrow.number:
            yield signs.numbered_disc(*points[0], arrow.number, size, theme)


def _between_spaces(ground: Ground, arrow: Arrow, obstacles: set[SpaceName], is_mutual: bool) -> list[Point]:
    """Straight, unless it would cross a piece or the arrow that comes back. On a track it dips under the numbers."""
    (start, end), size = map(ground.spot, arrow.ends), ground.piece_size
    straight, others = signs.arc(start, end, 0), map(ground.spot, obstacles.difference(arrow.ends))
    is_blocked = is_mutual or any(dist(point, at) < size / 2 for at in others for point in straight)
    is_along_a_track = ground.model.form == "track" and arrow.ends not in ground.model.links
    swing = 0.55 if is_blocked or arrow.mark is Mark.SOWN else -0.2 if is_along_a_track else 0
    side = 1 if end[0] >= start[0] or is_mutual else -1
    curve = signs.arc(start, end, side * swing * ground.pitch / max(dist(start, end), 1))
    clear = size * 0.36 if arrow.mark is Mark.ILLEGAL else 0  # of the piece that stays where it is
    return [point for point in curve if dist(point, end) > size * 0.62 and dist(point, start) >= clear]


def _between_pits(ground: PitsGround, arrow: Arrow) -> list[Point]:
    """Hops keep to the strip between the rows, so that no seed is hidden."""
    ends, pitch = [], ground.pitch
    for space, other in (arrow.ends, arrow.ends[::-1]):
        (x, y), (far_x, far_y) = ground.centres[space], ground.centres[other]
        onwards = 0 if far_x == x else 1 if far_x > x else -1
        if ground.is_store(space):
            ends.append((x + onwards * pitch * 0.3, y + (far_y - y) * (0.3 if arrow.mark is Mark.SOWN else 0)))
        else:
            ends.append((x + onwards * pitch * 0.1, y + (1 if ground.model.named[space].y else -1) * pitch * 0.38))
    (x, y), (far_x, far_y) = ends
    is_near = any(ground.model.named[space].y and not ground.is_store(space) for space in arrow.ends)
    swing = pitch * (0.22 if y == far_y else 0.1) / max(dist(*ends), 1)
    return signs.arc((x, y), (far_x, far_y), swing if is_near == (far_x > x) else -swing)
