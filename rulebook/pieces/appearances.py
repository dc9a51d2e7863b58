"""How a value looks as a die, card, tile or token."""

from collections.abc import Callable, Hashable, Mapping
from contextlib import suppress
from typing import TYPE_CHECKING

from msgspec.structs import replace

from rulebook.analysis.play.referee import Stock
from rulebook.core.positions import Position, Text
from rulebook.core.problems import GameError, suggest
from rulebook.drawing.artwork import Art
from rulebook.language.literals import literal
from rulebook.language.prose import Depicted
from rulebook.language.sameness import signature
from rulebook.language.suits import rank_and_suit
from rulebook.language.values import Value
from rulebook.pieces.cards.card import Card
from rulebook.pieces.cards.sides import Back
from rulebook.pieces.dice.die import Die
from rulebook.pieces.faces import face_of
from rulebook.pieces.tiles.tile import Tile
from rulebook.pieces.tokens.token import Token
from rulebook.source.boards.model import BoardModel
from rulebook.source.components import Face, FaceLooks

if TYPE_CHECKING:
    from rulebook.pieces.boards.looks import BoardLook

_FLAT_PIECES: dict[str, type[Card]] = {"cards": Card, "tiles": Tile, "tokens": Token}
FLAT_KINDS = tuple(_FLAT_PIECES)


class Appearances:
    def __init__(
        self,
        stocks: Mapping[str, Stock],
        plain: Callable[[Text | None], str],
        art: Callable[[Text | None], Art | None],
        designed: Mapping[tuple[str, Hashable], Card] | None = None,
        most_players: int | None = None,
    ) -> None:
        """`designed` has the cards that are drawn from more than a look, by their component and signature."""
        self.stocks, self._designed = stocks, designed or {}
        self._backs = {name: _back(stock.source.back, art) for name, stock in stocks.items()}
        self._token_art = {
            name: art(stock.source.art)
            for name, stock in stocks.items()
            if stock.source.kind == "tokens" and not stock.faces
        }
        flat = (back for name, back in self._backs.items() if stocks[name].source.kind in FLAT_KINDS)
        self.has_one_back = len(set(flat)) < 2
        # By signature, since Python takes true for 1.
        self._faces = {name: set(map(signature, stock.faces)) for name, stock in stocks.items()}
        self._looks = {name: _by_signature(stock.source.looks) for name, stock in stocks.items()}
        self._suits = {name: _by_signature(stock.source.suits) for name, stock in stocks.items()}
        self._described = {
            face: (plain(face.name), art(face.art))
            for looks in (*self._looks.values(), *self._suits.values())
            for face in looks.values()
        }
        self._plain, self._art, self._most_players = plain, art, most_players
        self._boards: dict[str, BoardLook] = {}
        self._cards: dict[tuple[str | None, str, Hashable], Card] = {}

    def board(self, model: BoardModel) -> "BoardLook":
        if (name := model.id.value) not in self._boards:
            from rulebook.pieces.boards.looks import board_look

            component = self.stocks[name].source
            self._boards[name] = board_look(component, model, self._most_players, self._plain, self._art)
        return self._boards[name]

    def component(self, kinds: tuple[str, ...], name: Text | None = None, having: Value = None) -> str | None:
        """The named component of these kinds; or else the first, and by choice one that has a certain face."""
        names = [key for kind in kinds for key, stock in self.stocks.items() if stock.source.kind == kind]
        if name and name.value not in names:
            hint = suggest(name.value, names, kind="component")
            raise GameError(f"There are no {kinds[0]} called `{name.value}`.", name.position, hint)
        fitting = (key for key in names if having is None or signature(having) in self._faces[key])
        return name.value if name else next(fitting, next(iter(names), None))

    def has_face(self, value: Value, component: str | None = None) -> bool:
        """Whether these cards, tiles or tokens have it; or any, if none are named."""
        names = (name for name, stock in self.stocks.items() if stock.source.kind in FLAT_KINDS)
        return any(signature(value) in self._faces[name] for name in names if component in (None, name))

    def die(self, component: str | None, value: Value) -> Die:
        """A die may also be written as a pair of its component's name and its face."""
        for name, face in (value, value[::-1]) if isinstance(value, tuple) and len(value) == 2 else ():
            if name in self.stocks and self.stocks[name].source.kind == "dice":
                return self.die(name, face)
        if (component := component or self.component(("dice",), having=value)) is None:
            return Die(face_of(value))
        stock = self.stocks[component]
        numbered = any(type(face) is int and not 1 <= face <= 6 for face in stock.faces)
        die = Die(face_of(value), pips=not numbered, color=stock.source.color)
        if look := self._looks[component].get(signature(value)):
            return replace(die, color=look.color or die.color, symbol=look.symbol, art=self._described[look][1])
        return die

    def card(self, component: str | None, value: Value, kind: str = "cards") -> Card:
        """With no component named, tiles and tokens keep to their kind, and `cards` may be any flat piece.

        Like a die, it may be written as a pair of its component's name and its face.
        """
        for name, face in (value, value[::-1]) if isinstance(value, tuple) and len(value) == 2 else ():
            if name in self.stocks and self.has_face(face, name) and not self.has_face(value):
                return self.card(name, face)
        key = (component, kind, signature(value))
        if key not in self._cards:
            component = component or self.component(FLAT_KINDS if kind == "cards" else (kind,), having=value)
            card = self._designed.get((component or "", key[2])) or self._card(component, value, kind)
            self._cards[key] = replace(card, back=self._backs[component]) if component else card
        return self._cards[key]

    def _card(self, component: str | None, value: Value, kind: str) -> Card:
        stock = self.stocks[component] if component else None
        piece = _FLAT_PIECES[stock.source.kind if stock else kind]
        card = piece(face_of(value), color=stock.source.color if stock else None)
        if component and value == "":
            card = replace(card, art=self._token_art.get(component))
        look = self._looks[component].get(signature(value)) if component else None
        if component and isinstance(value, tuple) and len(value) == 2 and signature(value[1]) in self._suits[component]:
            look = self._suits[component][signature(value[1])]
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


def _back(written: Text | None, art: Callable[[Text | None], Art | None]) -> Back:
    return Back(color=written.value) if written and written.value.startswith("#") else Back(art(written))


def _by_signature(looks: FaceLooks) -> dict[Hashable, Face]:
    found = {}
    with suppress(GameError):  # the component has reported it
        for key, face in looks:
            found[signature(literal(key))] = face
    return found
