"""One card, and its drawing. Tiles and tokens are cards of another shape."""

from collections.abc import Collection, Iterable, Iterator
from typing import ClassVar

from rulebook.core.records import Record
from rulebook.drawing.art_files import art_drawing
from rulebook.drawing.artwork import Art
from rulebook.drawing.color import WHITE, mix
from rulebook.drawing.combining import fit
from rulebook.drawing.geometry import Area
from rulebook.drawing.lettering import centred_text, text_at
from rulebook.drawing.nodes import Drawing, Node
from rulebook.drawing.shapes import clipped, line, rectangle
from rulebook.pieces.cards.playing_card import playing_card_face
from rulebook.pieces.cards.suit_signs import suit_color, suit_sign
from rulebook.source.theme import Theme
from rulebook.type.fonts import CAP_HEIGHT, SMALLEST_TYPE
from rulebook.type.shaping import size_to_fit, text_width

ROUNDING = 0.1  # of the width
_HEIGHT, _TALL = 1.24, 1.36  # to a width of 1
_NARROWEST_NAMED = 52


class Card(Record):
    face: int | str
    name: str = ""
    art: Art | None = None
    color: str | None = None
    symbol: str = ""  # printed in place of its face
    rank: str = ""
    suit: str = ""  # ♠, ♥, ♦ or ♣, for a playing card
    face_down: bool = False

    usual_width: ClassVar[float] = 35
    is_round: ClassVar[bool] = False
    alt_phrase: ClassVar[str] = "alt_cards"

    @property
    def text(self) -> str:
        return self.symbol or str(self.face)

    def turned_over(self) -> "Card":
        return type(self)("", face_down=True)

    def when_marked(self, theme: Theme) -> "Card":
        """As it looks inside a highlight."""
        return self

    def narrowest(self, theme: Theme) -> float:
        """The width below which its face would not fit on it in legible type."""
        share = 0.7 if self.is_round else 0.8
        return text_width(self.rank if self.suit else self.text, theme.fonts.numerals, SMALLEST_TYPE) / share

    def draw(self, width: float, theme: Theme, named: bool = False) -> Drawing:
        height, radius = width * (_TALL if named or self.suit or self.face_down else _HEIGHT), width * ROUNDING
        shade, edge = (mix(WHITE, theme.colors.ink, share) for share in (0.22, 0.6 if theme.low_ink else 0.38))
        shadow = rectangle((width * 0.012, -width * 0.028, width, height), radius, shade)
        paper = rectangle((0, 0, width, height), radius, WHITE, edge, 0.5)
        face = self._face(width, height, theme, named, index_size=width * (0.22 if named else 0.29))
        return Drawing(width, height, (shadow, paper, *face))

    def draw_to_cut_out(self, width: float, height: float, theme: Theme) -> Drawing:
        return Drawing(width, height, tuple(self._face(width, height, theme, bool(self.name), width * 0.17)))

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

    def _face(self, width: float, height: float, theme: Theme, named: bool, index_size: float) -> Iterator[Node]:
        margin, fonts = width * 0.055, theme.fonts
        if self.face_down:
            yield _back((margin * 1.4, margin * 1.4, width - margin * 2.8, height - margin * 2.8), theme)
            return
        if self.suit and not self.art:
            yield from playing_card_face(self.rank, self.suit, width, height, theme)
            return
        foot, radius = width * 0.23 if named else margin, width * ROUNDING * 0.6
        window = (margin, foot, width - 2 * margin, height - margin - foot)
        tint = WHITE if theme.low_ink else self.color or theme.colors.tip
        yield rectangle(window, radius, tint)
        if self.art:
            yield _portrait(self.art, window, radius)
            index = _corner_index(self.text, size_to_fit(self.text, fonts.numerals, index_size, width * 0.78), theme)
            yield index.at(margin * 0.6, height - margin * 0.6 - index.height)
        else:
            size = size_to_fit(self.text, fonts.numerals, width * 0.5, width * 0.78)
            yield centred_text(width / 2, foot + window[3] * 0.56, self.text, fonts.numerals, size, theme.ink_on(tint))
        if named:
            size = min(_name_size(width), width * 0.92 / max(text_width(self.name, fonts.bold, 1), 0.01))
            yield centred_text(width / 2, foot * 0.52, self.name, fonts.bold, size, theme.colors.ink)


def common_width(cards: Iterable[Card], usual: float, theme: Theme) -> float:
    """The usual width, or more if one of their faces needs it."""
    return max([usual, *(card.narrowest(theme) for card in cards)])


def has_room_for_names(cards: Collection[Card], width: float, theme: Theme) -> bool:
    return (
        width >= _NARROWEST_NAMED
        and any(card.name for card in cards)
        and all(text_width(card.name, theme.fonts.bold, _name_size(width)) <= width * 0.92 for card in cards)
    )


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
    picture = fit(art_drawing(art), width * 0.98, height * (0.9 if _NARROWEST_NAMED <= width < 140 else 0.83))
    return clipped([picture.at((width - picture.width) * 0.7, 0)], window, radius)


def _corner_index(text: str, size: float, theme: Theme) -> Drawing:
    font, height = theme.fonts.numerals, size * 1.12
    width = max(height, text_width(text, font, size) + size * 0.4)
    tab = rectangle((0, 0, width, height), size * 0.4, WHITE)
    return Drawing(width, height, (tab, centred_text(width / 2, height / 2, text, font, size, theme.colors.ink)))
