"""Values that are written out in the YAML."""

from collections.abc import Callable

from rulebook.core.positions import Text
from rulebook.core.problems import GameError
from rulebook.language.limits import LARGEST_NUMBER, MOST_ITEMS, meter, stored
from rulebook.language.values import Fault, Map, Value, written
from rulebook.source.nodes import Mapping, Node, Scalar, Sequence


def _as_typed(text: Text) -> Value:
    if "{{" in text.value:
        hint = "work it out under `terms`; or start a variable at 0, and set it in a rule at `setup`"
        raise GameError("This must be a plain value, without {{ }}.", text.position, hint)
    return text.value


def literal(node: Node, read_text: Callable[[Text], Value] = _as_typed) -> Value:
    value = _convert(node, read_text)
    try:
        meter.restart()
        return stored(value)
    except Fault as fault:
        raise GameError(fault.message, node.position, fault.hint) from None


def _convert(node: Node, read_text: Callable[[Text], Value]) -> Value:
    if isinstance(node, Sequence):
        return tuple(_convert(item, read_text) for item in node.items)
    if not isinstance(node, Scalar):
        return _map(node, read_text)
    if node.value is None:
        raise GameError("The value is missing here.", node.position, "for nothing, write 0, false or []")
    if isinstance(node.value, float):
        hint = "count in smaller units; or, if it is text, put it in quotes"
        raise GameError(f"{node.text.value} is not a whole number.", node.position, hint)
    if isinstance(node.value, str):
        if len(node.value) > MOST_ITEMS:
            raise GameError(f"This text is past the limit of {MOST_ITEMS:,} characters.", node.position, "shorten it")
        return read_text(node.text)
    if abs(node.value) > LARGEST_NUMBER:
        raise GameError("This number is past the limit of 10^18.", node.position, "use a smaller one")
    return node.value


def _map(node: Mapping, read_text: Callable[[Text], Value]) -> Map:
    found = Map()
    for key_node, item in node.pairs:
        if (key := _convert(key_node, read_text)) in found:
            earlier = next(other for other in found if other == key)
            message = f"This map already has the key {written(earlier)}, so it cannot also have {written(key)}."
            raise GameError(message, key_node.position, "keep one of them; as keys, true counts as 1 and false as 0")
        found[key] = _convert(item, read_text)
    return found
