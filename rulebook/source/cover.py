"""The cover, as it is written."""

import re
from typing import Annotated

from msgspec import field

from rulebook.core.positions import Text
from rulebook.core.problems import GameError
from rulebook.core.records import Record
from rulebook.source.fields import mapping_of
from rulebook.source.keys import Key
from rulebook.source.node_values import as_number
from rulebook.source.nodes import Node, Scalar
from rulebook.source.value_kinds import COLOR, EXPRESSION, PROSE, WORD, list_of, one_of, plain

_MOST_TILT, _OLDEST = 12, 99
_MINUTES = re.compile(r"([1-9][0-9]{0,3})(?: *[-–] *([1-9][0-9]{0,3}))?")


def _as_age(node: Node) -> int:
    if not (isinstance(node, Scalar) and type(node.value) is int and 1 <= node.value <= _OLDEST):
        message = f"`age` is the age of the youngest player, from 1 to {_OLDEST}."
        raise GameError(message, node.position, "write `age: 8`, which prints as Ages 8+")
    return node.value


def _as_minutes(node: Node) -> tuple[int, ...]:
    """One number, or the two ends of a range."""
    found = _MINUTES.fullmatch(node.text.value.strip()) if isinstance(node, Scalar) else None
    if not found:
        hint = "write `minutes: 20` or `minutes: 20-40`"
        raise GameError("`minutes` is a whole number of minutes, or a range.", node.position, hint)
    least, most = int(found[1]), int(found[2] or found[1])
    if most < least:
        raise GameError("This range runs backwards.", node.position, f"write `minutes: {most}-{least}`")
    return (least, most) if most > least else (least,)


def _as_tilt(node: Node) -> int:
    if abs(degrees := as_number(node)) > _MOST_TILT:
        hint = f"give from -{_MOST_TILT} to {_MOST_TILT}"
        raise GameError(f"A title cannot be tilted by {degrees} degrees.", node.position, hint)
    return degrees


AGE = plain(_as_age, {"type": "integer"})
MINUTES = plain(_as_minutes, {"type": ["integer", "string"]})
_TILT = plain(_as_tilt, {"type": "integer"})


class Lettering(Record):
    """What is left out comes from the theme."""

    title: Annotated[str | None, Key(COLOR, "The title's letters.")] = None
    second: Annotated[str | None, Key(COLOR, "Its small words; if it has none, its later lines.")] = None
    outline: Annotated[str | None, Key(COLOR, "The line round its letters.")] = None
    shadow: Annotated[str | None, Key(COLOR, "Their shadow.")] = None
    text: Annotated[str | None, Key(COLOR, "The line under the title, set straight on the scene.")] = None
    foot: Annotated[str | None, Key(COLOR, "The words at the foot, set straight on the scene.")] = None
    tilt: Annotated[int | None, Key(_TILT, "Degrees by which the title climbs.")] = None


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
    scene: Annotated[Text | None, Key(WORD, "A picture that fills the cover, behind the title.")] = None
    lettering: Annotated[Lettering, Key(mapping_of(Lettering), "The colours and tilt of the cover's words.")] = field(
        default_factory=Lettering
    )

    @property
    def full_page(self) -> bool:
        return self.style == "page"
