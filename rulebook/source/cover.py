"""The cover, as it is written."""

from typing import Annotated

from rulebook.core.positions import Text
from rulebook.core.records import Record
from rulebook.source.fields import mapping_of
from rulebook.source.keys import Key
from rulebook.source.value_kinds import (
    EXPRESSION,
    PROSE,
    list_of,
    one_of,
)


class Badge(Record):
    value: Annotated[Text, Key(PROSE, "The number.", required=True)]
    label: Annotated[Text, Key(PROSE, "What it counts.", required=True)]


class CoverDefinition(Record):
    style: Annotated[str, Key(one_of("page", "block"), "A whole page, or a block above the first chapter.")] = "page"
    tagline: Annotated[Text | None, Key(PROSE, "A line that sells the game.")] = None
    badges: Annotated[tuple[Badge, ...], Key(list_of(mapping_of(Badge, "a badge")), "The game's key numbers.")] = ()
    goal: Annotated[Text | None, Key(PROSE, "A few words beside the number of players.")] = None
    dice: Annotated[Text | None, Key(EXPRESSION, "The faces of the dice to show.")] = None
    cards: Annotated[Text | None, Key(EXPRESSION, "The cards or tiles to show.")] = None

    @property
    def full_page(self) -> bool:
        return self.style == "page"
