"""What the lock holds of each card: its text as its words, and a sheet's other columns as its logic."""

import re
from collections.abc import Iterator

from rulebook.analysis.examples.transcript import as_yaml
from rulebook.source.components import Component
from rulebook.source.game import Game
from rulebook.source.lock import RuleReading
from rulebook.source.sheet_card import SheetCard

_CARD = re.compile(r"the card (.+) of (.+?)")  # its name in the lock
_WORDS, _LEFT_OUT = ("text",), ("name", "art", "color")


def card_readings(game: Game) -> dict[str, RuleReading]:
    decks = ((name, component) for name, component in game.components.items() if component.kind == "cards")
    return {f"the card {card} of {name}": reading for name, deck in decks for card, reading in _readings(deck)}


def _readings(deck: Component) -> Iterator[tuple[object, RuleReading]]:
    """A text in YAML stands in for a row's, as it does on the card."""
    rows: dict[object, RuleReading] = {card.name: _reading(card) for card in deck.sheet}
    yield from rows.items()
    for face, look in (*deck.suits, *deck.looks):
        if look.text:
            logic = rows[face.value].logic if face.value in rows else {}
            yield face.value, RuleReading({"text": " ".join(look.text.value.split())}, logic, look.text.position)


def subject_of(name: str) -> str:
    """What a message calls an entry of the lock."""
    for kind in ("board", "variant"):
        if name.startswith(f"the {kind} "):
            return f"{kind} `{name.removeprefix(f'the {kind} ')}`"
    return f"card `{found[1]}`" if (found := _CARD.fullmatch(name)) else f"rule `{name}`"


def _reading(card: SheetCard) -> RuleReading:
    words = {column: " ".join(card.cells[column].value.split()) for column in _WORDS if column in card.cells}
    columns = (column for column in ("count", *card.cells) if column not in (*_WORDS, *_LEFT_OUT))
    logic = {column: as_yaml(card.values[column]) for column in columns}
    return RuleReading(words, logic, card.cells["name"].position)
