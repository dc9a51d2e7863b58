"""Who or what has the most of something: `with_most(p.points for p in players)`."""

import ast
from collections.abc import Callable, Collection

from rulebook.language.limits import weighed
from rulebook.language.values import Fault, Map, Value, wrong_kind


def with_most(amounts: Value) -> tuple[Value, ...]:
    """The keys of a map that have its highest value.

    >>> with_most(Map({"Fox": 3, "Hen": 1, "Owl": 3})), with_most(Map())
    (('Fox', 'Owl'), ())
    """
    return _keys_at(max, "with_most", amounts)


def with_least(amounts: Value) -> tuple[Value, ...]:
    """The keys of a map that have its lowest value."""
    return _keys_at(min, "with_least", amounts)


def _keys_at(extreme: Callable[..., Value], function: str, amounts: Value) -> tuple[Value, ...]:
    if not isinstance(amounts, Map):
        message = wrong_kind(f"`{function}`", "a `for` or a map", amounts).message
        raise Fault(message, f"write it as in `{function}(p.points for p in players)`")
    wanted = extreme(weighed(amounts).values(), default=None)
    return tuple(key for key, amount in amounts.items() if amount == wanted)


def with_amounts_by_item(node: ast.Call, terms: Collection[str]) -> ast.Call:
    """Turns the `for` that one of these functions is given into a map, from each item to its amount."""
    match node:
        case ast.Call(ast.Name("with_most" | "with_least" as name), [ast.GeneratorExp() | ast.ListComp() as each]) if (
            name not in terms
        ):
            amounts = ast.DictComp(each.generators[0].target, each.elt, each.generators)
            return ast.copy_location(ast.Call(node.func, [ast.copy_location(amounts, each)], node.keywords), node)
    return node
