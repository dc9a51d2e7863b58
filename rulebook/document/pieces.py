"""The game's cards and dice, as scenes show them."""

from rulebook.document.blocks import Inlines, Span, plain_text
from rulebook.document.context import Context
from rulebook.document.descriptions import describe
from rulebook.document.scenes import Card, Cards, Dice, Die, Scene
from rulebook.document.words import spoken
from rulebook.language.prose import pieces_of
from rulebook.language.values import Value
from rulebook.source.positions import Text
from rulebook.source.problems import GameError, suggest

_MOST_SHOWN = 12


def face_of(value: Value) -> int | str:
    if isinstance(value, tuple):  # a card such as [7, "♠"]
        return "".join(str(face_of(part)) for part in value)
    return value if type(value) is int else "".join(map(str, pieces_of(value)))


class Pieces:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._stocks = context.findings.referee.stocks
        self._cards = {
            name: {
                value: Card(face_of(value), plain_text(context.title(face.name)), context.art(face.art), face.color)
                for value, face in zip(stock.faces, stock.source.faces, strict=False)
            }
            for name, stock in self._stocks.items()
            if stock.source.kind == "cards"
        }

    def component(self, kind: str, name: Text | None = None) -> str | None:
        """The named component of a kind, or else the first."""
        names = [key for key, stock in self._stocks.items() if stock.source.kind == kind]
        if name and name.value not in names:
            raise GameError(f"There are no {kind} called `{name.value}`.", name.position, suggest(name.value, names))
        return name.value if name else next(iter(names), None)

    def card(self, component: str | None, value: Value) -> Card:
        return self._cards.get(component or "", {}).get(value) or Card(face_of(value))

    def die(self, component: str | None, value: Value, marked: bool = False) -> Die:
        numbered = component and any(type(face) is int and face > 6 for face in self._stocks[component].faces)
        return Die(face_of(value), marked, pips=not numbered)

    def sample_cards(self, component: str | None) -> tuple[Card, ...]:
        cards = list(self._cards.get(component or "", {}).values())
        return tuple(cards[:: -(-len(cards) // _MOST_SHOWN) or 1])

    def sample_dice(self, component: str | None) -> tuple[Die, ...]:
        if component is None:
            return ()
        stock = self._stocks[component]
        count = min(stock.count(self._context.state), _MOST_SHOWN)
        return tuple(self.die(component, stock.faces[place % len(stock.faces)]) for place in range(count))

    def deck(self) -> tuple[tuple[Card, int], ...]:
        stocks, state = self._stocks, self._context.state
        return tuple(
            (cards[face], stocks[name].count(state))
            for name, cards in self._cards.items()
            for face in stocks[name].faces
        )

    def in_the_box(self) -> tuple[tuple[Scene | None, Inlines, str], ...]:
        items: list[tuple[Scene | None, Inlines, str]] = []
        for name, stock in self._stocks.items():
            source = stock.source
            scene: Scene | None = self._context.art(source.art)
            if scene is None and source.kind != "other":
                scene = Cards(self.sample_cards(name)) if source.kind == "cards" else Dice(self.sample_dice(name))
            count = stock.count(self._context.state) * (len(stock.faces) if source.kind == "cards" else 1)
            label = self._context.sentence(source.label, f"the component `{name}`")
            label = label or (Span(f"{count} {spoken(name)}"),)
            items.append((scene, label, describe(scene, self._context.words) or plain_text(label)))
        return tuple(items)
