"""The kinds of value that a key can hold, and ways to combine them. For mappings with known keys, see `fields`."""

from collections.abc import Callable
from typing import Any, TypeVar

from msgspec.structs import replace

from rulebook.core.declarations import bare_name
from rulebook.core.positions import Text
from rulebook.core.problems import GameError
from rulebook.source import node_values
from rulebook.source.files import art_named
from rulebook.source.keys import KeyContext, Schema, ValueKind
from rulebook.source.nodes import Node

T = TypeVar("T")
TEXT_SCHEMA: Schema = {"type": ["string", "number", "boolean"]}
_CODE_SCHEMA: Schema = {"type": ["string", "number", "boolean", "array"]}


def plain(read: Callable[[Node], T], schema: Schema, *, is_code: bool = False) -> ValueKind[T]:
    """For a reader that needs only the node."""
    return ValueKind(lambda node, _: read(node), lambda: schema, is_code=is_code)


def printed(kind: ValueKind[T]) -> ValueKind[T]:
    """Changes only words or pictures, so an edit to it keeps cached results. Never for a key that play can read."""
    return replace(kind, decides_play=False)


def read_with(read: Callable[[Node, KeyContext], T], *written_as: ValueKind[Any]) -> ValueKind[T]:
    """A kind with a reader of its own, for a value that is written like any one of the given kinds."""

    def schema() -> Schema:
        return written_as[0].schema() if len(written_as) == 1 else {"anyOf": [kind.schema() for kind in written_as]}

    return ValueKind(
        read,
        schema,
        decides_play=any(kind.decides_play for kind in written_as),
        is_code=any(kind.is_code for kind in written_as),
    )


def one_of(*words: str) -> ValueKind[str]:
    return plain(lambda node: node_values.as_one_of(node, words), {"enum": list(words)})


def list_of(item: ValueKind[T]) -> ValueKind[tuple[T, ...]]:
    """One item may be written without the list. A faulty item is reported and left out."""

    def read(node: Node, context: KeyContext) -> tuple[T, ...]:
        found = []
        for item_node in node_values.as_items(node):
            with context.problems.caught():
                found.append(item.read(item_node, context))
        return tuple(found)

    def schema() -> Schema:
        one = item.schema()
        return {"anyOf": [{"type": ["array", "null"], "items": one}, {"allOf": [one, {"not": {"type": "array"}}]}]}

    return ValueKind(read, schema, item.decides_play, item.is_code)


def named(item: ValueKind[T]) -> ValueKind[dict[str, T]]:
    """Items under names of the author's choosing. A faulty item is reported and left out."""

    def read(node: Node, context: KeyContext) -> dict[str, T]:
        found = {}
        for name, item_node in node_values.as_pairs(node):
            context.problems.declarations.add(context.name.value, name)
            try:
                found[name.value] = item.read(item_node, context.under(name))
            except GameError as error:
                context.problems.unread(bare_name(name), error.problem)
        return found

    def schema() -> Schema:
        return {"type": ["object", "null"], "additionalProperties": item.schema()}

    return ValueKind(read, schema, item.decides_play, item.is_code)


def named_in_order(item: ValueKind[T | None]) -> ValueKind[tuple[T, ...]]:
    """Like `named`, for items that keep their own names. An item that is read as None is left out."""
    by_name = named(item)

    def read(node: Node, context: KeyContext) -> tuple[T, ...]:
        return tuple(found for found in by_name.read(node, context).values() if found is not None)

    return read_with(read, by_name)


PROSE = printed(plain(node_values.as_prose, TEXT_SCHEMA))
UNTRANSLATED = printed(plain(node_values.as_text, TEXT_SCHEMA))  # written like prose, but it names something
COLOR = printed(plain(node_values.as_color, TEXT_SCHEMA))
WORD = plain(node_values.as_word, TEXT_SCHEMA)
EXPRESSION = plain(node_values.as_code, _CODE_SCHEMA, is_code=True)
STATEMENTS = plain(node_values.as_statements, _CODE_SCHEMA, is_code=True)
NUMBER = plain(node_values.as_number, {"type": "integer"})
COUNT = plain(node_values.as_count, {"type": "integer"})
FLAG = plain(node_values.as_flag, {"type": "boolean"})
ANY_VALUE: ValueKind[Node] = plain(lambda node: node, {})
NAMED_VALUES = read_with(lambda node, _: node_values.as_pairs(node), named(ANY_VALUE))
PICTURE = read_with(lambda node, context: art_named(node_values.as_word(node), context.folder), WORD)
NAMED_EXPRESSIONS: ValueKind[tuple[tuple[Text, Text], ...]] = named_in_order(
    read_with(lambda node, context: (context.name, node_values.as_code(node)), EXPRESSION)
)


def _read_loop(node: Node, context: KeyContext) -> tuple[Text, Text]:
    loops: tuple[tuple[Text, Text], ...] = ()
    with context.problems.caught():
        loops = NAMED_EXPRESSIONS.read(node, context)
    if len(loops) != 1:
        raise GameError("`for` takes one name and its list.", context.name.position, "write `for: {p: players}`")
    return loops[0]


LOOP = read_with(_read_loop, NAMED_EXPRESSIONS)
