"""A hand and the parts that it deals with, side by side, each over a bracket with its label."""

from rulebook.drawing.anchors import OBSTACLE, named
from rulebook.drawing.color import WHITE, mix
from rulebook.drawing.combining import column, overlay, wrapped
from rulebook.drawing.nodes import Drawing
from rulebook.drawing.shapes import line
from rulebook.pieces.arrangements import Row
from rulebook.pieces.counters.kind import Counter
from rulebook.pieces.marks import arrow_ends
from rulebook.pieces.scene import Scene
from rulebook.pieces.style import PieceStyle
from rulebook.pieces.tables.curved_arrows import with_curved_arrows
from rulebook.pieces.tables.hands import HELD
from rulebook.pieces.tables.laying import unlabelled

_NARROWEST_LABEL = 64


class Lineup(Row):
    def draw(self, style: PieceStyle, room: float) -> Drawing:
        near = style.scaled(HELD)
        drawings = [_bracketed(scene, near, room) for scene in self.scenes if not isinstance(scene, Counter)]
        counters = [scene.draw(style, room) for scene in self.scenes if isinstance(scene, Counter)]
        moves = sorted(self.moves(leaving=True))
        whole = wrapped(drawings, (22 if moves else 16) * style.scale, room, align=0)
        whole = column([whole, wrapped(counters, 6, max(whole.width, min(room, 140)))], 7, 0) if counters else whole
        bounds = (0, 0, whole.width, whole.height + 8)
        return with_curved_arrows(whole, map(arrow_ends, moves), style.theme.colors.ink, style, bounds)


def _bracketed(scene: Scene, style: PieceStyle, room: float) -> Drawing:
    drawing, text = unlabelled(scene, style, room), getattr(scene, "label", "")
    if not (drawing and text):
        return drawing or scene.draw(style, room)
    words = style.label(text, min(max(drawing.width, _NARROWEST_LABEL), room))
    width, y = max(drawing.width, words.width), words.height - 5
    reach, color = (width - words.width) / 2 - 3, mix(WHITE, style.theme.colors.ink, 0.55)
    arms = ([(end, y + 3), (end, y), (abs(end - reach), y)] for end in (0, width) if reach > 2)
    bracket = Drawing(width, words.height, tuple(line(points, color, 0.6) for points in arms))
    return column([drawing, named(overlay(bracket, words), OBSTACLE)], 6)
