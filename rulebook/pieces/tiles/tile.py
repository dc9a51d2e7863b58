"""One tile, and its drawing."""

from typing import ClassVar

from rulebook.drawing.color import WHITE, mix
from rulebook.drawing.nodes import Drawing
from rulebook.drawing.shapes import line, rectangle
from rulebook.pieces.cards.card import Card
from rulebook.source.theme import Theme

WOOD, DARK_WOOD = "#F3DDB0", "#8A5A2E"
_HEIGHT = 1.36  # to a width of 1


class Tile(Card):
    rounding: ClassVar[float] = 0.14
    has_room_beside_art: ClassVar[bool] = False
    alt_phrase: ClassVar[str] = "alt_tiles"

    @classmethod
    def usual_width(cls, ease: float) -> float:
        return 21

    def draw(self, width: float, theme: Theme, /, named: bool = True) -> Drawing:
        """One that is face down lies flat, and shows only its edge."""
        body = self.color or (WHITE if theme.low_ink else WOOD)
        edge, height, radius = mix(body, DARK_WOOD, 0.75), width * _HEIGHT, width * self.rounding
        if self.face_down:
            side = rectangle((0, 0, width, height * 0.3), radius * 0.7, mix(body, DARK_WOOD, 0.5), edge, 0.6)
            groove = line([(width * 0.2, height * 0.15), (width * 0.8, height * 0.15)], edge, 0.6)
            return Drawing(width, height, (side, groove))
        block = rectangle((0, 0, width, height), radius, mix(body, DARK_WOOD, 0.35), edge, 0.6)
        front = rectangle((0.3, height * 0.1, width - 0.6, height * 0.9 - 0.3), radius, body)
        return Drawing(
            width, height, (block, front, self.small_face(width / 2, height * 0.56, width * 0.8, body, theme))
        )

    def colors_in_text(self, theme: Theme) -> tuple[str, str]:
        return WHITE if theme.low_ink else self.color or WOOD, DARK_WOOD
