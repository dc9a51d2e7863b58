"""The parts that a position is pictured with, as they are written. The kinds of part are declared in `pieces`."""

from collections.abc import Sequence
from typing import Annotated

from rulebook.core.positions import Text
from rulebook.core.problems import GameError
from rulebook.core.records import Record
from rulebook.source.fields import Fields, mapping_with
from rulebook.source.keys import Key, ValueKind, keys_of
from rulebook.source.value_kinds import EXPRESSION, FLAG, PROSE, WORD, named, printed, read_with


class PartKeys(Record):
    """The keys of one kind of part, besides those that every part has.

    PartKeys("track", "Draws a pawn on this space.", (Key(EXPRESSION, "Its spaces.", name="spaces", required=True),))
    """

    name: str  # the key that makes a part this kind, and holds the expression that it draws
    description: str
    own: tuple[Key, ...] = ()  # each an EXPRESSION or a FLAG, with its `name`; several kinds may share one


class Part(Record):
    """One thing in a picture, and the expression that it draws."""

    id: Text
    kind: str
    value: Text
    label: Annotated[Text | None, Key(PROSE, "Printed beside it.")] = None
    own: tuple[tuple[str, Text | bool], ...] = ()  # the values of its kind's own keys, by name
    component: Annotated[Text | None, Key(WORD, "Which component its pieces are.")] = None
    each_player: Annotated[bool, Key(FLAG, "Draws it once for each player.")] = False
    on_request: Annotated[bool, Key(FLAG, "Draws it only where shows names it.")] = False
    reveal: Annotated[bool, Key(FLAG, "Shows it even to a player from whom it is secret.")] = False
    when: Annotated[Text | None, Key(EXPRESSION, "Draws it only if this holds.")] = None
    highlight: Annotated[Text | None, Key(EXPRESSION, "What is always marked in it.")] = None

    @property
    def expressions(self) -> dict[str, Text]:
        """Those that are given, by key: `when`, `highlight` and its kind's own."""
        values = {"when": self.when, "highlight": self.highlight, **dict(self.own)}
        return {name: value for name, value in values.items() if isinstance(value, Text)}

    def flag(self, name: str) -> bool:
        """One of its kind's own flags, which is false if it is left out."""
        return (name, True) in self.own


def view_of(part_keys: Sequence[PartKeys]) -> ValueKind[dict[str, Part]]:
    """What `view` holds, given the kinds of part that there are."""
    kinds = [Key(EXPRESSION, kind.description, kind.name) for kind in part_keys]
    own_keys = _own_keys_of_all(part_keys)

    def build(fields: Fields) -> Part:
        kind = _kind_drawn(fields, part_keys)
        _check_own_keys_suit(fields, kind, part_keys)
        fields.declared |= {key.name: key for key in kind.own}  # another kind may declare the same name differently
        own = tuple(fields.values(own_keys).items())
        return fields.build(Part, id=fields.name, kind=kind.name, value=fields.need(kind.name), own=own)

    keys = (*kinds, *keys_of(Part), *own_keys.values())
    return printed(named(mapping_with(keys, build, "the view's part `{name}`")))


def _own_keys_of_all(part_keys: Sequence[PartKeys]) -> dict[str, Key]:
    """One optional key for each name. Where kinds declare a name differently, it has all that they say."""
    declarations: dict[str, list[Key]] = {}
    for kind in part_keys:
        for key in kind.own:
            declarations.setdefault(key.name, []).append(key)
    merged = {}
    for name, keys in declarations.items():
        value_kinds = dict.fromkeys(key.kind for key in keys)
        description = " ".join(dict.fromkeys(key.description for key in keys))
        merged[name] = Key(read_with(keys[0].kind.read, *value_kinds), description, name)
    return merged


def _kind_drawn(fields: Fields, part_keys: Sequence[PartKeys]) -> PartKeys:
    kinds = [kind for kind in part_keys if kind.name in fields]
    if len(kinds) != 1:
        hint = "give it exactly one of " + ", ".join(f"`{kind.name}`" for kind in part_keys)
        raise GameError(
            f"The view's part `{fields.name.value}` must draw one kind of thing.", fields.name.position, hint
        )
    return kinds[0]


def _check_own_keys_suit(fields: Fields, drawn: PartKeys, part_keys: Sequence[PartKeys]) -> None:
    for name, written in fields.keys.items():
        suited = [kind.name for kind in part_keys if any(key.name == name for key in kind.own)]
        if suited and drawn.name not in suited:
            message = f"`{name}` works only with {' or '.join(f'`{kind}`' for kind in suited)}."
            fields.problems.error(message, written.position, "delete it")
