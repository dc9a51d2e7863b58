"""One token, and its drawing."""

from typing import ClassVar

from rulebook.drawing.color import WHITE, mix
from rulebook.drawing.nodes import Drawing
from rulebook.drawing.shapes import disc
from rulebook.pieces.cards.card import Card
from rulebook.pieces.piece import Piece
from rulebook.source.theme import Theme


class Token(Card):
    rounding: ClassVar[float] = 0.5
    is_round: ClassVar[bool] = True
    has_room_beside_art: ClassVar[bool] = False
    alt_phrase: ClassVar[str] = "alt_tokens"

    @classmethod
    def usual_width(cls, ease: float) -> float:
        return 19

    def sample(self) -> Piece:
        return Token("")

    def draw(self, width: float, theme: Theme, /, named: bool = True) -> Drawing:
        if self.art and not self.text:  # a plain token's art is a picture of the whole token
            return Drawing(width, width, (self.small_face(width / 2, width / 2, width, WHITE, theme),))
        body = self.color or (WHITE if self.suit else theme.colors.highlight)
        edge, radius = mix(body, theme.colors.ink, 0.55), width / 2
        if self.text or self.art:
            face = self.small_face(radius, radius, width * 0.7, body, theme)
        else:
            face = disc(radius, radius, radius * 0.66, None, mix(body, theme.colors.ink, 0.25), width * 0.035)
        side, top = disc(radius, radius - width * 0.06, radius, edge), disc(radius, radius, radius, body, edge, 0.6)
        return Drawing(width, width, (side, top, face))
