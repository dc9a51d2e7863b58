"""A hand and the parts that it deals with, side by side, each over a bracket with its label."""

from math import inf

from msgspec.structs import replace

from rulebook.drawing.color import WHITE, mix
from rulebook.drawing.combining import column, pad, wrapped
from rulebook.drawing.nodes import Drawing
from rulebook.pieces.arrangements import Row
from rulebook.pieces.counters.kind import Counter
from rulebook.pieces.marks import arrow_ends
from rulebook.pieces.scene import Scene
from rulebook.pieces.style import PieceStyle
from rulebook.pieces.tables.curved_arrows import HOP, with_curved_arrows
from rulebook.pieces.tables.furniture import chip, in_a_bracket
from rulebook.pieces.tables.hands import HELD
from rulebook.pieces.tables.laying import unlabelled

_NARROWEST_LABEL = 64
_LEAST_SCALE, _LEAST_STEP = 1.05, 0.97


class Lineup(Row):
    def draw(self, style: PieceStyle, room: float) -> Drawing:
        """Its cards are large enough to be named, or else as near to that as one line has room for."""
        scale = max(style.scale * HELD, _LEAST_SCALE)
        while scale > style.scale:
            if (drawing := self._drawn(replace(style, scale=scale, ease=1), inf)).width <= room:
                return drawing
            scale *= min(room / drawing.width, _LEAST_STEP)
        small = self._drawn(style, inf)
        return small if small.width <= room else self._drawn(style, room)

    def moves(self, leaving: bool) -> set[int]:
        return {move for scene in self.scenes for move in scene.moves(leaving)}

    def _drawn(self, style: PieceStyle, room: float) -> Drawing:
        drawings = [_bracketed(scene, style, room) for scene in self.scenes if not isinstance(scene, Counter)]
        counters = [chip(scene, style.theme) for scene in self.scenes if isinstance(scene, Counter)]
        moves = sorted(self.moves(leaving=True))
        if counters:  # level with the middles of the cards
            drawings.append(pad(column(counters, 4, align=0), bottom=22 if drawings and len(counters) < 3 else 0))
        whole = pad(
            wrapped(drawings, max(20 * style.scale, 18) if moves else 14, room, align=0), top=HOP + 4 if moves else 6
        )
        bounds = (0, 0, whole.width, whole.height + 2)
        return with_curved_arrows(whole, map(arrow_ends, moves), style.theme.colors.ink, style, bounds)


def _bracketed(scene: Scene, style: PieceStyle, room: float) -> Drawing:
    drawing, text = unlabelled(scene, style, room), getattr(scene, "label", "")
    if not (drawing and text):
        return drawing or scene.draw(style, room)
    words = style.label(text, min(max(drawing.width, _NARROWEST_LABEL), room))
    return column([drawing, in_a_bracket(words, drawing.width, mix(WHITE, style.theme.colors.ink, 0.55))], 6)
