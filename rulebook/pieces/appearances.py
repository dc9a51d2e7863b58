"""How a value looks as a die, card, tile or token."""

from collections.abc import Callable, Mapping

from msgspec.structs import replace

from rulebook.analysis.play.referee import Stock
from rulebook.core.positions import Position, Text
from rulebook.core.problems import GameError, suggest
from rulebook.drawing.artwork import Art
from rulebook.language.prose import Depicted
from rulebook.language.suits import rank_and_suit
from rulebook.language.values import Value
from rulebook.pieces.cards.card import Card
from rulebook.pieces.dice.die import Die
from rulebook.pieces.faces import face_of
from rulebook.pieces.tiles.tile import Tile
from rulebook.pieces.tokens.token import Token
from rulebook.source.components import Face

_FLAT_PIECES: dict[str, type[Card]] = {"cards": Card, "tiles": Tile, "tokens": Token}
FLAT_KINDS = tuple(_FLAT_PIECES)


class Appearances:
    def __init__(
        self, stocks: Mapping[str, Stock], plain: Callable[[Text | None], str], art: Callable[[Text | None], Art | None]
    ) -> None:
        self.stocks = stocks
        self._described = {
            face: (plain(face.name), art(face.art))
            for stock in stocks.values()
            for face in (*stock.looks.values(), *stock.suits.values())
        }
        self._cards: dict[tuple[str | None, str, type, Value], Card] = {}

    def component(self, kinds: tuple[str, ...], name: Text | None = None, having: Value = None) -> str | None:
        """The named component of these kinds; or else the first, and by choice one that has a certain face."""
        names = [key for kind in kinds for key, stock in self.stocks.items() if stock.source.kind == kind]
        if name and name.value not in names:
            hint = suggest(name.value, names, kind="component")
            raise GameError(f"There are no {kinds[0]} called `{name.value}`.", name.position, hint)
        fitting = (key for key in names if having is None or having in self.stocks[key].faces)
        return name.value if name else next(fitting, next(iter(names), None))

    def die(self, component: str | None, value: Value, marked: bool = False) -> Die:
        """A die may also be written as a pair of its component's name and its face."""
        for name, face in (value, value[::-1]) if isinstance(value, tuple) and len(value) == 2 else ():
            if name in self.stocks and self.stocks[name].source.kind == "dice":
                return self.die(name, face, marked)
        if (component := component or self.component(("dice",), having=value)) is None:
            return Die(face_of(value), marked)
        stock = self.stocks[component]
        numbered = any(type(face) is int and not 1 <= face <= 6 for face in stock.faces)
        die = Die(face_of(value), marked, not numbered, stock.source.color)
        if look := stock.looks.get(value):
            return replace(die, color=look.color or die.color, symbol=look.symbol, art=self._described[look][1])
        return die

    def card(self, component: str | None, value: Value, kind: str = "cards") -> Card:
        """With no component named, tiles and tokens keep to their kind, and `cards` may be any flat piece."""
        key = (component, kind, type(value), value)
        if key not in self._cards:
            component = component or self.component(FLAT_KINDS if kind == "cards" else (kind,), having=value)
            self._cards[key] = self._card(self.stocks[component] if component else None, value, kind)
        return self._cards[key]

    def _card(self, stock: Stock | None, value: Value, kind: str) -> Card:
        piece = _FLAT_PIECES[stock.source.kind if stock else kind]
        card = piece(face_of(value), color=stock.source.color if stock else None)
        look: Face | None = stock.looks.get(value) if stock else None
        if stock and isinstance(value, tuple) and len(value) == 2 and value[1] in stock.suits:
            look = stock.suits[value[1]]
            card = replace(card, symbol=f"{face_of(value[0])}{look.symbol}")
        elif look:
            card = replace(card, symbol=look.symbol)
        if suited := rank_and_suit(card.symbol or value):
            card = replace(card, rank=suited[0], suit=suited[1])
        if look:
            name, art = self._described[look]
            card = replace(card, name=name, art=art, color=look.color or card.color)
        return card

    def depicted(self, piece: Depicted, position: Position) -> Die | Card:
        name = Text(piece.component, position) if piece.component else None
        component = self.component(("dice",) if piece.is_die else FLAT_KINDS, name) if name else None
        return (self.die if piece.is_die else self.card)(component, piece.value)
