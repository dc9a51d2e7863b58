"""What the lock holds of each card from a sheet: its text as its words, and its other columns as its logic."""

import re

from rulebook.analysis.examples.transcript import as_yaml
from rulebook.source.game import Game
from rulebook.source.lock import RuleReading
from rulebook.source.sheet_card import SheetCard

_CARD = re.compile(r"the card (.+) of (.+?)")  # its name in the lock
_WORDS, _LEFT_OUT = ("text",), ("name", "art", "color")


def card_readings(game: Game) -> dict[str, RuleReading]:
    decks = {name: component.sheet for name, component in game.components.items() if component.sheet}
    return {f"the card {card.name} of {deck}": _reading(card) for deck, sheet in decks.items() for card in sheet}


def subject_of(name: str) -> str:
    """What a message calls an entry of the lock."""
    if name.startswith("the board "):
        return f"board `{name.removeprefix('the board ')}`"
    return f"card `{found[1]}`" if (found := _CARD.fullmatch(name)) else f"rule `{name}`"


def _reading(card: SheetCard) -> RuleReading:
    words = {column: " ".join(card.cells[column].value.split()) for column in _WORDS if column in card.cells}
    columns = (column for column in ("count", *card.cells) if column not in (*_WORDS, *_LEFT_OUT))
    logic = {column: as_yaml(card.values[column]) for column in columns}
    return RuleReading(words, logic, card.cells["name"].position)
