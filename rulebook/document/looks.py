"""How a value looks as a die, card, tile or token."""

from collections.abc import Callable, Mapping

from msgspec.structs import replace

from rulebook.analysis.play.referee import Stock
from rulebook.core.positions import Position, Text
from rulebook.core.problems import GameError, suggest
from rulebook.document.scenes import Art, Card, Die
from rulebook.language.prose import Depicted, pieces_of
from rulebook.language.suits import rank_and_suit
from rulebook.language.values import Value
from rulebook.source.components import Face

FLAT_KINDS = ("cards", "tiles", "tokens")


def kinds_for(part: str) -> tuple[str, ...]:
    """The kinds of component that a kind of part can show."""
    return ("dice",) if "dice" in part else (part,) if part in ("tiles", "tokens") else FLAT_KINDS


def face_of(value: Value) -> int | str:
    if type(value) is int:
        return value
    if isinstance(value, tuple) and not rank_and_suit(value):
        return " ".join(str(face_of(part)) for part in value)
    return "".join(map(str, pieces_of(value)))


class Looks:
    def __init__(
        self, stocks: Mapping[str, Stock], plain: Callable[[Text | None], str], art: Callable[[Text | None], Art | None]
    ) -> None:
        self._stocks = stocks
        self._described = {
            face: (plain(face.name), art(face.art))
            for stock in stocks.values()
            for face in (*stock.looks.values(), *stock.suits.values())
        }
        self._cards: dict[tuple[str | None, str, type, Value], Card] = {}

    def component(self, kinds: tuple[str, ...], name: Text | None = None, having: Value = None) -> str | None:
        """The named component of these kinds; or else the first, and by choice one that has a certain face."""
        names = [key for kind in kinds for key, stock in self._stocks.items() if stock.source.kind == kind]
        if name and name.value not in names:
            hint = suggest(name.value, names, kind="component")
            raise GameError(f"There are no {kinds[0]} called `{name.value}`.", name.position, hint)
        fitting = (key for key in names if having is None or having in self._stocks[key].faces)
        return name.value if name else next(fitting, next(iter(names), None))

    def die(self, component: str | None, value: Value, marked: bool = False) -> Die:
        """A die may also be written as a pair of its component's name and its face."""
        for name, face in (value, value[::-1]) if isinstance(value, tuple) and len(value) == 2 else ():
            if name in self._stocks and self._stocks[name].source.kind == "dice":
                return self.die(name, face, marked)
        if (component := component or self.component(("dice",), having=value)) is None:
            return Die(face_of(value), marked)
        stock = self._stocks[component]
        numbered = any(type(face) is int and not 1 <= face <= 6 for face in stock.faces)
        die = Die(face_of(value), marked, not numbered, stock.source.color)
        if look := stock.looks.get(value):
            return replace(die, color=look.color or die.color, symbol=look.symbol, art=self._described[look][1])
        return die

    def card(self, component: str | None, value: Value, kind: str = "cards") -> Card:
        """With no component named, tiles and tokens keep to their kind, and `cards` may be any flat piece."""
        key = (component, kind, type(value), value)
        if key not in self._cards:
            component = component or self.component(kinds_for(kind), having=value)
            self._cards[key] = self._card(self._stocks[component] if component else None, value, kind)
        return self._cards[key]

    def _card(self, stock: Stock | None, value: Value, kind: str) -> Card:
        card = Card(
            face_of(value), kind=stock.source.kind if stock else kind, color=stock.source.color if stock else None
        )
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
        component = self.component(kinds_for("dice" if piece.is_die else "cards"), name) if name else None
        return (self.die if piece.is_die else self.card)(component, piece.value)
