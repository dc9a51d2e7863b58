"""The one reader of mappings with known keys, and their part of the JSON Schema."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar

from rulebook.core.positions import Text
from rulebook.core.problems import GameError, closest, spelling_hint
from rulebook.core.records import Record
from rulebook.source.keys import Key, KeyContext, Schema, ValueKind, keys_by_field, keys_of
from rulebook.source.node_values import as_items, as_pairs
from rulebook.source.nodes import Node, Scalar

T = TypeVar("T")
R = TypeVar("R", bound=Record)
_DECLARING_KEYS = ("move", "at")  # a move or a step is declared by the first rule to name it


class Fields:
    """A mapping as it is written. A faulty value is reported and then counts as left out, so that reading goes on."""

    def __init__(self, node: Node, what: str, keys: Iterable[Key], context: KeyContext) -> None:
        """`what` names the mapping in messages."""
        self.what = what
        self.position = node.position
        self.context = context
        self.name, self.problems = context.name, context.problems
        self.declared = declared = {key.name: key for key in keys}
        self.nodes: dict[str, Node] = {}
        self.keys: dict[str, Text] = {}
        pairs = as_pairs(node)
        unused = set(declared) - {key.value for key, _ in pairs}
        for key, value in pairs:
            name: str | None = key.value
            if key.value.startswith("x-"):
                continue
            if key.value not in declared:
                home = _home_of(key.value, declared)
                hint = f"put it under `{home}`" if home else spelling_hint(key.value, declared)
                self.problems.error(f"`{key.value}` is not a key of {what}.", key.position, hint)
                # It is read as it was meant, or one slip would cause many errors.
                name = None if home else closest(key.value, unused)
            if name:
                self.nodes[name], self.keys[name] = value, key
            for item in as_items(value) if name in _DECLARING_KEYS else ():
                if isinstance(item, Scalar):
                    self.problems.declarations.add(key.value, item.text)

    def __contains__(self, name: str) -> bool:
        return name in self.nodes

    def need(self, name: str) -> Any:
        """A key's value. Raises GameError if it is left out or faulty."""
        if name not in self.nodes:
            raise GameError(f"`{name}` is missing from {self.what}.", self.position, f"add `{name}:` to it")
        context = self.context.under(Text(name, self.keys[name].position))
        return self.declared[name].kind.read(self.nodes[name], context)

    def get(self, name: str) -> Any:
        """A key's value, or None if it is left out or faulty. A required or vital key raises GameError instead."""
        key = self.declared[name]
        if key.required or (key.vital and name in self.nodes):
            return self.need(name)
        if name in self.nodes:
            with self.problems.caught():
                return self.need(name)
        return None

    def values(self, keys: Mapping[str, Key]) -> dict[str, Any]:
        """The values that it finds, by field. Vital keys are read last, so that a fault in one hides no others."""
        in_order = sorted(keys.items(), key=lambda pair: pair[1].vital)
        return {field: value for field, key in in_order if (value := self.get(key.name)) is not None}

    def build(self, record: type[R], **others: Any) -> R:
        """`others` are for the fields that no key fills."""
        return record(**(others | self.values(keys_by_field(record))))


def _home_of(name: str, keys: Mapping[str, Key]) -> str | None:
    """The one key, if there is just one, whose own mapping has a key of that name."""
    homes = [key.name for key in keys.values() if name in key.kind.schema().get("properties", ())]
    return homes[0] if len(homes) == 1 else None


def mapping_of(record: type[R], what: str = "`{name}`") -> ValueKind[R]:
    """A mapping whose keys are exactly a record's fields."""
    return mapping_with(keys_of(record), lambda fields: fields.build(record), what)


def mapping_with(keys: Iterable[Key], build: Callable[[Fields], T], what: str = "`{name}`") -> ValueKind[T]:
    """A mapping whose `build` adds checks across its keys, or values that no key gives.

    `what` names it in messages, with `{name}` for the key that it is written under.
    """
    declared = tuple(keys)

    def read(node: Node, context: KeyContext) -> T:
        return build(Fields(node, what.format(name=context.name.value), declared, context))

    return ValueKind(read, lambda: mapping_schema(declared))


def mapping_schema(keys: Iterable[Key], any_other: Key | None = None) -> Schema:
    def described(key: Key) -> Schema:
        return {"description": key.description, **key.kind.schema()}

    return {
        "type": ["object", "null"],
        "properties": {key.name: described(key) for key in keys},
        "patternProperties": {"^x-": {"description": "Yours to use; it is ignored."}},
        "additionalProperties": described(any_other) if any_other else False,
    }
