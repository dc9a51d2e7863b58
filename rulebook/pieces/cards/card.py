"""One card, and its drawing. Tiles and tokens are cards of another shape."""

from collections.abc import Collection, Iterator
from typing import ClassVar

from msgspec.structs import replace

from rulebook.drawing.art_files import art_drawing
from rulebook.drawing.artwork import Art
from rulebook.drawing.color import WHITE, mix
from rulebook.drawing.combining import fit
from rulebook.drawing.lettering import centred_text, text_at
from rulebook.drawing.nodes import Drawing, Group, Node
from rulebook.drawing.shapes import rectangle
from rulebook.pieces.cards.card_faces import art_face, card_back, fits_beside_number, lettered_face, name_width
from rulebook.pieces.cards.playing_card import playing_card_face
from rulebook.pieces.cards.suit_signs import suit_color, suit_sign
from rulebook.pieces.marks import Mark, Marking
from rulebook.pieces.piece import Piece
from rulebook.source.theme import Theme
from rulebook.type.fonts import CAP_HEIGHT, SMALLEST_TYPE
from rulebook.type.shaping import size_to_fit, text_width

HEIGHT = 7 / 5  # to a width of 1
_WIDEST_FOR_A_NAME = 52  # for a card without art


class Card(Piece):
    face: int | str
    name: str = ""
    art: Art | None = None
    color: str | None = None
    symbol: str = ""  # printed in place of its face
    rank: str = ""
    suit: str = ""  # ♠, ♥, ♦ or ♣, for a playing card
    face_down: bool = False

    rounding: ClassVar[float] = 0.09
    is_round: ClassVar[bool] = False
    alt_phrase: ClassVar[str] = "alt_cards"

    @property
    def text(self) -> str:
        return self.symbol or str(self.face)

    @property
    def spoken(self) -> str:
        return self.name if self.name == str(self.face) else f"{self.face} {self.name}".strip()

    @property
    def printed_name(self) -> str:
        return "" if self.name == self.text else self.name

    @classmethod
    def usual_width(cls, ease: float) -> float:
        return 31 + 4 * ease

    def turned_over(self) -> "Card":
        return type(self)("", face_down=True)

    def narrowest(self, theme: Theme, with_name: bool = False) -> float:
        """The width below which its face would not fit in legible type. Without art, its name is part of its face."""
        share = 0.7 if self.is_round else 0.8
        width = text_width(self.rank if self.suit else self.text, theme.fonts.numerals, SMALLEST_TYPE) / share
        if with_name and self.printed_name and not (self.art or self.suit):
            return max(width, min(name_width(self.name, theme) / 0.88, _WIDEST_FOR_A_NAME))
        return width

    def draw(self, width: float, theme: Theme, /, named: bool = True) -> Drawing:
        height, edge = width * HEIGHT, mix(WHITE, theme.colors.ink, 0.6 if theme.low_ink else 0.45)
        paper = rectangle((0, 0, width, height), width * self.rounding, WHITE, edge, 0.55)
        return Drawing(width, height, (paper, *(self if named else replace(self, name=""))._face(width, height, theme)))

    def when_marked(self, marking: Marking, theme: Theme) -> Piece:
        """Art cannot be greyed, so a card that is gone shows only its value."""
        return replace(self, art=None) if Mark.GONE in marking else self

    def ghost_face(self, drawing: Drawing, theme: Theme) -> Node | str:
        if not self.suit:
            return self.text
        width, height, font = drawing.width, drawing.height, theme.fonts.bold
        size = size_to_fit(self.rank, font, width * 0.42, width * 0.8)
        sign = suit_sign(self.suit, width / 2, height * (0.32 if self.rank else 0.5), width * 0.36, theme)
        return Group((centred_text(width / 2, height * 0.66, self.rank, font, size, theme.colors.quiet), sign))

    def draw_to_cut_out(self, width: float, height: float, theme: Theme) -> Drawing:
        return Drawing(width, height, tuple(self._face(width, height, theme)))

    def draw_in_text(self, type_size: float, theme: Theme) -> tuple[Drawing, str]:
        """Too small for a picture, so it has only its colour and what is written on it. It hides no text."""
        size, height, font = max(type_size * 0.86, SMALLEST_TYPE), type_size * 1.18, theme.fonts.numerals
        text = self.rank if self.suit else self.text
        words, sign = text_width(text, font, size), size * 0.86 if self.suit else 0
        width = max(words + sign + size * 0.44, height * (1 if self.is_round else 0.82))
        body, edge = self.colors_in_text(theme)
        left, ink = (width - words - sign) / 2, suit_color(self.suit, theme) if self.suit else theme.ink_on(body)
        nodes = [
            rectangle((0, 0, width, height), height / 2 if self.is_round else 2, body, edge, 0.55),
            centred_text(left + words / 2, height / 2, text, font, size, ink),
        ]
        if self.suit:
            nodes.append(text_at(left + words, (height - size * CAP_HEIGHT) / 2, self.suit, font, size, None))
            nodes.append(
                suit_sign(self.suit, left + words + sign * (0.54 if text else 0.5), height / 2, size * 0.78, theme)
            )
        return Drawing(width, height, tuple(nodes)), ""

    def colors_in_text(self, theme: Theme) -> tuple[str, str]:
        """Of its body and its edge."""
        body = WHITE if theme.low_ink else self.color or WHITE
        return body, mix(body, theme.colors.ink, 0.6)

    def small_face(self, x: float, y: float, room: float, ground: str, theme: Theme) -> Node:
        """Its art, suit or text alone, centred on the point."""
        if self.art:
            picture = fit(art_drawing(self.art), room, room)
            return picture.at(x - picture.width / 2, y - picture.height / 2)
        if self.suit and not self.rank:
            return suit_sign(self.suit, x, y, room * 0.8, theme)
        size = size_to_fit(self.text, theme.fonts.numerals, room * 0.82, room)
        return centred_text(x, y, self.text, theme.fonts.numerals, size, theme.ink_on(ground))

    def _face(self, width: float, height: float, theme: Theme) -> Iterator[Node]:
        tint = WHITE if theme.low_ink else self.color or theme.colors.tip
        if self.face_down:
            yield card_back(width, height, theme)
        elif self.art:
            yield from art_face(self.art, self.text, self.printed_name, tint, width, height, theme)
        elif self.suit:
            yield from playing_card_face(self.rank, self.suit, width, height, theme)
        else:
            yield from lettered_face(self.text, self.printed_name, tint, width, height, theme)


def has_room_for_names(cards: Collection[Card], width: float, theme: Theme) -> bool:
    """For those with art, beside their numbers."""
    return all(fits_beside_number(card.printed_name, card.text, width, theme) for card in cards if card.art)
