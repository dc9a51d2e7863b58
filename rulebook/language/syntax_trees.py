"""Shorthand for the Python syntax trees that the compiler writes."""

import ast
from collections.abc import Callable, Sequence

from rulebook.language import cards, limits, operations
from rulebook.language.boards.moving import moved_on_board
from rulebook.language.boards.position import as_board
from rulebook.language.limits import SMALL
from rulebook.language.values import Player, Value

# Everything that compiled code can reach, besides the built-in functions and the game's own terms and settings.
HELPERS: dict[str, Callable[..., Value]] = {
    helper.__name__: helper
    for helper in (
        *(tuple, type, int, str, any, all, Player),
        *(limits.spend, limits.weighed, limits.bounded, limits.stored),
        *(operations.add, operations.multiply, operations.remainder, operations.contains, operations.each),
        *(operations.item_at, operations.sliced, operations.with_item, operations.make_map),
        *(operations.unpacked, operations.as_player, operations.as_players),
        *(cards.dotted, cards.with_key, cards.dealt, cards.moved, cards.laid_on, moved_on_board, as_board),
    )
}


def load(name: str) -> ast.Name:
    return ast.Name(name, ast.Load())


def store(name: str) -> ast.Name:
    return ast.Name(name, ast.Store())


def call(function: str, *arguments: ast.expr) -> ast.Call:
    return ast.Call(load(function), list(arguments), [])


def index(container: ast.expr, key: ast.expr | int) -> ast.Subscript:
    return ast.Subscript(container, ast.Constant(key) if isinstance(key, int) else key, ast.Load())


def group(*items: ast.expr) -> ast.Tuple:
    return ast.Tuple(list(items), ast.Load())


def assign(target: ast.expr, value: ast.expr) -> ast.Assign:
    return ast.Assign([target], value)


def is_int(value: ast.expr) -> ast.expr:
    return is_of_type(value, "int")


def is_of_type(value: ast.expr, name: str) -> ast.expr:
    return ast.Compare(call("type", value), [ast.Is()], [load(name)])


def is_plain_read(node: ast.expr) -> bool:
    """Whether it only looks a variable up, and so may be worked out twice."""
    return not any(isinstance(part, (ast.Call, ast.IfExp, ast.BoolOp)) for part in ast.walk(node))


def guarded(guard: str, value: ast.expr) -> ast.expr:
    """`guard(value)`, without the call for the small numbers that most variables hold."""
    if isinstance(value, ast.Constant) and isinstance(value.value, int):
        return value
    held = ast.NamedExpr(store("checked"), value)
    small = ast.Compare(ast.Constant(-SMALL), [ast.Lt(), ast.Lt()], [load("checked"), ast.Constant(SMALL)])
    return ast.IfExp(ast.BoolOp(ast.And(), [is_int(held), small]), load("checked"), call(guard, load("checked")))


def given(name: str, value: ast.expr, body: ast.expr) -> ast.expr:
    """`body`, in which the name stands for a value that is worked out once."""
    return ast.Call(ast.Lambda(ast.arguments([], [ast.arg(name)], None, [], [], None, []), body), [value], [])


def function(name: str, parameters: Sequence[str], body: list[ast.stmt]) -> ast.Module:
    module = ast.parse(f"def {name}({', '.join(parameters)}): pass")
    definition = module.body[0]
    assert isinstance(definition, ast.FunctionDef)
    definition.body = body
    return ast.fix_missing_locations(module)


def ticks_for(*nodes: ast.AST) -> int:
    """The price of running some code once: an operation, or more if it is long."""
    return max(limits.OPERATION, sum(1 for node in nodes for _ in ast.walk(node)) // 2)


def names_in(*trees: ast.AST) -> set[str]:
    return {node.id for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Name)}
