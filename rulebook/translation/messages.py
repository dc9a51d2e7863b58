"""What there is to translate, and a walk over every text of a game."""

from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

from msgspec.structs import replace

from rulebook.core.positions import Position, Text
from rulebook.core.records import Record
from rulebook.source.examples import Expect
from rulebook.source.keys import Key, keys_by_field
from rulebook.source.nodes import Mapping, Scalar, Sequence
from rulebook.source.sheet_card import SheetCard
from rulebook.translation.catalogue import MessageKey, message_key

T = TypeVar("T")
NAME, VALUE, WORDS = "name", "value", "words."  # contexts, or how they start
_keys_by_field = cache(keys_by_field)


class Message(Record):
    context: str
    source: str
    position: Position | None  # None for the generator's own words
    comment: str
    usual: str = ""  # the bundled wording, which stands if the catalogue has none
    is_code: bool = False  # it is one expression, written in {{ }}

    @property
    def key(self) -> MessageKey:
        return message_key(self.context, self.source)


class KeyPath(Record):
    """The keys and names that lead to a text. Places in lists are left out, so that inserting an item moves none."""

    steps: tuple[str, ...] = ()
    description: str = ""
    is_value: bool = False  # the text is a piece of the game's data, and not an expression or an id
    is_expression: bool = False
    is_only_printed: bool = False

    def under(self, name: str, key: Key | None = None) -> "KeyPath":
        if not key:
            return replace(self, steps=(*self.steps, name))
        is_only_printed = self.is_only_printed or not key.kind.decides_play
        return KeyPath((*self.steps, name), key.description, False, key.kind.is_code, is_only_printed)


def with_texts(value: T, change: Callable[[Text, KeyPath], Text], path: KeyPath = KeyPath()) -> T:  # noqa: B008
    """A copy in which each text is changed. What has no changed text in it stays the same object."""
    changed: Any = value
    if isinstance(value, Text):
        changed = change(value, path)
    elif isinstance(value, Scalar):
        if isinstance(value.value, str):
            change(value.text, replace(path, is_value=True))
    elif isinstance(value, SheetCard):
        for column, cell in value.cells.items():
            change(cell, replace(path, is_value=column != "art", description=f"The {column} of the card {value.name}."))
    elif isinstance(value, Expect):
        for claim, _ in value.claims:
            change(claim, replace(path, is_expression=True))
    elif isinstance(value, dict):
        items = {name: with_texts(item, change, path.under(str(name))) for name, item in value.items()}
        changed = items if any(items[name] is not item for name, item in value.items()) else value
    elif isinstance(value, tuple):
        parts = tuple(with_texts(item, change, _path_of_item(item, path)) for item in value)
        changed = parts if any(new is not old for new, old in zip(parts, value, strict=True)) else value
    elif isinstance(value, Record) and not isinstance(value, Position):
        keys, fields = _keys_by_field(type(value)), {}
        for field in value.__struct_fields__:
            old, key = getattr(value, field), keys.get(field)
            if (new := with_texts(old, change, path.under(key.name, key) if key else path)) is not old:
                fields[field] = new
        changed = replace(value, **fields) if fields else value
    result: T = changed
    return result


def _path_of_item(item: object, path: KeyPath) -> KeyPath:
    """An item that was written under a name keeps it as its id, or is paired with it."""
    name = item[0] if type(item) is tuple and len(item) == 2 else getattr(item, "id", None)
    name = name.text if isinstance(name, Scalar) else name
    is_pair_of_data = type(item) is tuple and isinstance(item[-1] if item else None, (Text, Scalar, Sequence, Mapping))
    return path.under(name.value) if isinstance(name, Text) and not is_pair_of_data else path
