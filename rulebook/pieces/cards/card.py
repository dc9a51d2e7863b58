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
from rulebook.pieces.cards.card_faces import art_face, fits_beside_number, lettered_face, name_width
from rulebook.pieces.cards.playing_card import INDEX_SHARE, corner_index, playing_card_face
from rulebook.pieces.cards.sides import Back, Front
from rulebook.pieces.cards.suit_signs import suit_color, suit_sign
from rulebook.pieces.marks import Mark, Marking
from rulebook.pieces.piece import Piece
from rulebook.source.theme import Theme
from rulebook.type.fonts import CAP_HEIGHT, SMALLEST_TYPE
from rulebook.type.shaping import size_to_fit, text_width

HEIGHT = 7 / 5  # to a width of 1
_WIDEST_FOR_A_NAME = 52  # for a card without art
_LONGEST_INITIALS = 2  # that stand in for a picture, on a piece that has left
_LONGEST_VALUE = 4  # in characters; a longer face is a name


class Card(Piece):
    face: int | str
    name: str = ""
    art: Art | None = None
    color: str | None = None
    symbol: str = ""  # printed in place of its face
    rank: str = ""
    suit: str = ""  # ♠, ♥, ♦ or ♣, for a playing card
    face_down: bool = False
    front: Front | None = None  # if its deck is designed, and not merely numbered
    back: Back = Back()
    is_faded: bool = False

    rounding: ClassVar[float] = 0.09
    is_round: ClassVar[bool] = False
    has_room_beside_art: ClassVar[bool] = True
    alt_phrase: ClassVar[str] = "alt_cards"

    @property
    def text(self) -> str:
        return self.symbol or str(self.face)

    @property
    def spoken(self) -> str:
        return self.name if self.name == str(self.face) else f"{self.face} {self.name}".strip()

    @property
    def is_all_art(self) -> bool:
        """Its face is not printed, as on a token or a tile that has a picture."""
        return bool(self.art) and not self.has_room_beside_art

    @property
    def printed_name(self) -> str:
        return "" if self.name == self.text else self.name

    @classmethod
    def usual_width(cls, ease: float) -> float:
        return 31 + 4 * ease

    def turned_over(self) -> "Card":
        return type(self)("", face_down=True, back=self.back)

    def narrowest(self, theme: Theme, with_name: bool = False) -> float:
        """The width below which its face would not fit in legible type. Without art, its name is part of its face."""
        if self.front:
            from rulebook.pieces.cards.small_face import index_width, width_for_name

            least = index_width(self.front, 0, theme) / 0.8
            return max(least, width_for_name(self.front, theme)) if with_name else least
        if self.is_all_art:
            return 0
        share = 0.7 if self.is_round else 0.8
        width = text_width(self.rank if self.suit else self.text, theme.fonts.numerals, SMALLEST_TYPE) / share
        if with_name and self.printed_name and not (self.art or self.suit):
            return max(width, min(name_width(self.name, theme) / 0.88, _WIDEST_FOR_A_NAME))
        return width

    def draw(self, width: float, theme: Theme, /, named: bool = True) -> Drawing:
        return self.draw_at(width, width * HEIGHT, theme, named)

    def draw_covered(self, width: float, theme: Theme) -> Drawing:
        """For a fan, where only `index_width` of its left side shows."""
        return self.draw_at(width, width * HEIGHT, theme, covered=True)

    def index_width(self, width: float, theme: Theme) -> float:
        if self.face_down or (self.suit and self.rank):
            return max(width * INDEX_SHARE, SMALLEST_TYPE * 1.4)
        from rulebook.pieces.cards.small_face import index_width

        return index_width(self.as_front(theme), width, theme)

    def as_front(self, theme: Theme) -> Front:
        """A card that is merely numbered has a designed face too, where it is large or must be told by its corner."""
        if self.front:
            return self.front
        text, color = self.text, self.color or (None if self.art else theme.colors.primary)
        is_word = len(text) > 1 and text.isalpha() and self.name.lower() in ("", text.lower())
        if is_word or len(text) > _LONGEST_VALUE:
            return Front(self.name or text, "", self.art, color, is_cropped=False)
        return Front(self.printed_name, text, self.art, color, is_cropped=False)

    def text_besides(self, front: Front) -> str:
        """What the rules call it, if that front does not say."""
        return "" if self.text.lower() in (front.title.lower(), front.value.lower()) else self.text

    def draw_at(self, width: float, height: float, theme: Theme, named: bool = True, covered: bool = False) -> Drawing:
        edge = mix(WHITE, theme.colors.ink, 0.6 if theme.low_ink else 0.45)
        paper = rectangle((0, 0, width, height), min(width, height) * self.rounding, WHITE, edge, 0.55)
        return Drawing(width, height, (paper, *self._face(width, height, theme, named, covered)))

    def when_marked(self, marking: Marking, theme: Theme) -> Piece:
        """Art cannot be greyed, so a card that is gone shows only its value."""
        if Mark.GONE not in marking:
            return self
        plain = replace(self, symbol=self.text[:_LONGEST_INITIALS]) if self.is_all_art else self
        return replace(plain, art=None, front=self.front and replace(self.front, art=None), is_faded=True)

    def ghost_face(self, drawing: Drawing, theme: Theme) -> Node | str:
        if self.front:
            from rulebook.pieces.cards.small_face import ghost_name

            return (
                ghost_name(self.front, drawing.width, drawing.height, theme) if self.front.title else self.front.value
            )
        if not self.suit:
            return self.text[:_LONGEST_INITIALS] if self.is_all_art else self.text
        width, height, font = drawing.width, drawing.height, theme.fonts.bold
        size = size_to_fit(self.rank, font, width * 0.42, width * 0.8)
        sign = suit_sign(self.suit, width / 2, height * (0.32 if self.rank else 0.5), width * 0.36, theme)
        return Group((centred_text(width / 2, height * 0.66, self.rank, font, size, theme.colors.quiet), sign))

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

    def name_in_text(self, type_size: float, theme: Theme) -> Drawing:
        """A playing card's rank and suit, as a bold word in the suit's colour."""
        font, height, sign = theme.fonts.bold, type_size * 1.18, type_size * 0.8
        words, baseline = text_width(self.rank, font, type_size), (height - type_size * CAP_HEIGHT) / 2
        nodes = (
            text_at(0, baseline, self.rank, font, type_size, suit_color(self.suit, theme)),
            text_at(words, baseline, self.suit, font, type_size, None),
            suit_sign(self.suit, words + sign / 2, height / 2, sign * 0.96, theme),
        )
        return Drawing(words + sign, height, nodes)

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

    def _face(self, width: float, height: float, theme: Theme, named: bool, covered: bool) -> Iterator[Node]:
        name, margin = self.printed_name if named else "", min(width, height) * 0.06
        tint = WHITE if theme.low_ink else self.color or theme.colors.tip
        if self.face_down:
            from rulebook.pieces.cards.backs import card_back

            yield card_back(self.back, (margin, margin, width - 2 * margin, height - 2 * margin), theme)
        elif covered and self.suit and self.rank:
            yield corner_index(self.rank, self.suit, width, height, theme)
        elif self.front or covered:
            from rulebook.pieces.cards.small_face import small_face

            yield from small_face(self.as_front(theme), width, height, theme, named, covered)
        elif self.art:
            yield from art_face(self.art, self.text, name, tint, width, height, theme)
        elif self.suit:
            yield from playing_card_face(self.rank, self.suit, width, height, theme, self.is_faded)
        else:
            yield from lettered_face(self.text, name, tint, width, height, theme)


def has_room_for_names(cards: Collection[Card], width: float, theme: Theme) -> bool:
    """For those with art, beside their numbers."""
    return all(
        fits_beside_number(card.printed_name, card.text, width, theme) for card in cards if card.art and not card.front
    )
