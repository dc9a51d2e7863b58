"""One card, and its drawing. Tiles and tokens are cards of another shape."""

from collections.abc import Collection, Iterator
from typing import ClassVar

from msgspec.structs import replace

from rulebook.drawing.art_files import art_drawing
from rulebook.drawing.artwork import Art
from rulebook.drawing.color import WHITE, mix
from rulebook.drawing.combining import fit
from rulebook.drawing.geometry import Area, rotation
from rulebook.drawing.lettering import centred_text, text_at
from rulebook.drawing.nodes import Drawing, Group, Node
from rulebook.drawing.shapes import clipped, line, rectangle
from rulebook.pieces.cards.playing_card import playing_card_face
from rulebook.pieces.cards.suit_signs import suit_color, suit_sign
from rulebook.pieces.marks import Mark, Marking
from rulebook.pieces.piece import Piece
from rulebook.source.theme import Theme
from rulebook.type.fonts import CAP_HEIGHT, SMALLEST_TYPE
from rulebook.type.shaping import size_to_fit, text_width

HEIGHT = 7 / 5  # to a width of 1
_FOOT = 0.4  # the white strip with its number, likewise
_NARROWEST_NAMED = 42  # for one with art
_WIDEST_FOR_A_NAME = 52  # for one without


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

    @classmethod
    def usual_width(cls, ease: float) -> float:
        return 31 + 4 * ease

    def turned_over(self) -> "Card":
        return type(self)("", face_down=True)

    def narrowest(self, theme: Theme, with_name: bool = False) -> float:
        """The width below which its face would not fit in legible type. Without art, its name is part of its face."""
        share = 0.7 if self.is_round else 0.8
        width = text_width(self.rank if self.suit else self.text, theme.fonts.numerals, SMALLEST_TYPE) / share
        if with_name and self._printed_name and not (self.art or self.suit):
            return max(width, min(self._name_width(theme) / 0.88, _WIDEST_FOR_A_NAME))
        return width

    def has_room_in_its_foot(self, width: float, theme: Theme) -> bool:
        return width >= _NARROWEST_NAMED and self._name_width(theme) <= self._room_beside_number(width, theme)

    def draw(self, width: float, theme: Theme, /, named: bool = True) -> Drawing:
        height, edge = width * HEIGHT, mix(WHITE, theme.colors.ink, 0.6 if theme.low_ink else 0.45)
        paper = rectangle((0, 0, width, height), width * self.rounding, WHITE, edge, 0.55)
        return Drawing(width, height, (paper, *(self if named else replace(self, name=""))._face(width, height, theme)))

    def draw_marked(self, size: float, theme: Theme, marking: Marking, turn: int = 0) -> Drawing:
        """Art cannot be greyed, so a card that is gone shows only its value."""
        return Piece.draw_marked(replace(self, art=None) if Mark.GONE in marking else self, size, theme, marking, turn)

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

    @property
    def _printed_name(self) -> str:
        return "" if self.name == self.text else self.name

    def _name_width(self, theme: Theme) -> float:
        return text_width(self._printed_name, theme.fonts.bold, SMALLEST_TYPE)

    def _face(self, width: float, height: float, theme: Theme) -> Iterator[Node]:
        margin = width * 0.06
        if self.face_down:
            yield _back((margin * 1.3, margin * 1.3, width - margin * 2.6, height - margin * 2.6), theme)
        elif self.art:
            foot = _foot_height(width)
            window, radius = (margin, foot, width - 2 * margin, height - margin - foot), width * 0.05
            yield rectangle(window, radius, self._tint(theme))
            yield _portrait(self.art, window, radius)
            yield from self._foot(width, foot, theme)
        elif self.suit:
            yield from playing_card_face(self.rank, self.suit, width, height, theme)
        else:
            yield from self._lettered(width, height, margin, theme)

    def _tint(self, theme: Theme) -> str:
        return WHITE if theme.low_ink else self.color or theme.colors.tip

    def _number_size(self, width: float, theme: Theme) -> float:
        return size_to_fit(self.text, theme.fonts.numerals, _foot_height(width) * 0.9, width * 0.78)

    def _room_beside_number(self, width: float, theme: Theme) -> float:
        return width * 0.77 - text_width(self.text, theme.fonts.numerals, self._number_size(width, theme))

    def _foot(self, width: float, height: float, theme: Theme) -> Iterator[Node]:
        """Its number at the left, and its name at the right if that has room."""
        fonts, ink, size = theme.fonts, theme.colors.ink, self._number_size(width, theme)
        x = width * 0.11 + text_width(self.text, fonts.numerals, size) / 2
        yield centred_text(x, height * 0.52, self.text, fonts.numerals, size, ink)
        if self._printed_name and self.has_room_in_its_foot(width, theme):
            size = size_to_fit(self.name, fonts.bold, _name_size(width), self._room_beside_number(width, theme))
            x = width * 0.93 - text_width(self.name, fonts.bold, size) / 2
            yield centred_text(x, height * 0.52, self.name, fonts.bold, size, ink)

    def _lettered(self, width: float, height: float, margin: float, theme: Theme) -> Iterator[Node]:
        """With no art. A name that is too long to go beneath runs up the side."""
        fonts, name, needed = theme.fonts, self._printed_name, self._name_width(theme)
        is_beneath = bool(name) and needed <= width * 0.92
        is_upright = not is_beneath and bool(name) and needed <= height and self.narrowest(theme) < width - 9
        foot = max(width * 0.23, SMALLEST_TYPE + 1.5) if is_beneath else margin
        left = SMALLEST_TYPE + 1.5 if is_upright else margin
        window = (left, foot, width - margin - left, height - margin - foot)
        size = size_to_fit(self.text, fonts.numerals, width * (0.5 if len(self.text) < 3 else 0.28), window[2] * 0.88)
        yield rectangle(window, width * 0.05, tint := self._tint(theme))
        yield centred_text(
            left + window[2] / 2, foot + window[3] * 0.6, self.text, fonts.numerals, size, theme.ink_on(tint)
        )
        if is_beneath:
            size = size_to_fit(name, fonts.bold, _name_size(width), width * 0.92)
            yield centred_text(width / 2, foot * 0.54, name, fonts.bold, size, theme.colors.ink)
        elif is_upright:
            words = centred_text(0, 0, name, fonts.bold, SMALLEST_TYPE, theme.colors.ink)
            yield Group((words,), rotation(90, left * 0.5, height / 2))


def has_room_for_names(cards: Collection[Card], width: float, theme: Theme) -> bool:
    """For those with art, beside their numbers."""
    return all(card.has_room_in_its_foot(width, theme) for card in cards if card.art)


def _foot_height(width: float) -> float:
    return width * _FOOT if width < _NARROWEST_NAMED else max(width * 0.26, _NARROWEST_NAMED * _FOOT)


def _name_size(width: float) -> float:
    return min(max(width * 0.13, SMALLEST_TYPE), 19)


def _back(area: Area, theme: Theme) -> Node:
    _, _, width, height = area
    primary, radius = theme.colors.primary, width * 0.06
    ground = rectangle((0, 0, width, height), radius, WHITE if theme.low_ink else primary, primary)
    tint = mix(primary, WHITE, 0.4)
    lattice = (
        line([(width * step / 3, start), (width * (step + 4) / 3, finish)], tint, width * 0.022)
        for step in range(-4, 4)
        for start, finish in ((0.0, height), (height, 0.0))
    )
    return clipped((ground, *lattice), area, radius)


def _portrait(art: Art, window: Area, radius: float) -> Node:
    _, _, width, height = window
    picture = fit(art_drawing(art), width, height * 0.96)
    return clipped([picture.at((width - picture.width) / 2, 0)], window, radius)
