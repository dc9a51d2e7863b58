"""Rewrites compiled expressions so that what is the same on every turn of a loop is worked out once.

An expression changes nothing, so only the work differs. Each part is still worked out where it is first needed, and
so has just the faults that it had.
"""

import ast
from collections.abc import Sequence
from typing import Any

from rulebook.language.syntax_trees import assign, group, load, names_in, store

_COMPREHENSIONS = (ast.ListComp, ast.GeneratorExp)


def with_terms_hoisted(value: ast.expr) -> list[ast.stmt]:
    """Lines that return the value."""
    hoister = _Hoister()
    result = ast.copy_location(ast.Return(hoister.rewritten(value, frozenset())), value)
    return [*hoister.first_lines, result]


def filter_lines(test: ast.expr, choices: Sequence[str]) -> list[ast.stmt]:
    """Lines that return those `options` that pass the test. There must be some. Each has a value for every choice."""
    hoister, varying = _Hoister(), frozenset(choices)
    lines: list[ast.stmt] = []
    while True:  # a start that does not depend on the option may settle them all
        operands = test.values if isinstance(test, ast.BoolOp) else [test]
        if _uses(first := operands[0], varying):
            break
        if not isinstance(test, ast.BoolOp):
            return [*lines, ast.Return(ast.IfExp(first, load("options"), group()))]
        if isinstance(test.op, ast.Or):
            lines.append(ast.If(first, [ast.Return(load("options"))], []))
        else:
            lines.append(ast.If(ast.UnaryOp(ast.Not(), first), [ast.Return(group())], []))
        test = ast.BoolOp(test.op, operands[1:]) if len(operands) > 2 else operands[1]
    names = store(choices[0]) if len(choices) == 1 else ast.Tuple(list(map(store, choices)), ast.Store())
    keep = ast.Expr(ast.Call(ast.Attribute(load("found"), "append", ast.Load()), [load("option")], []))
    turn = [assign(names, load("option")), ast.If(hoister.rewritten(test, varying, is_any_call=True), [keep], [])]
    return [
        *lines,
        *hoister.first_lines,
        assign(store("found"), ast.List([], ast.Load())),
        ast.For(store("option"), load("options"), turn, []),
        ast.Return(load("found")),
    ]


class _Hoister:
    def __init__(self) -> None:
        self.first_lines: list[ast.stmt] = []

    def rewritten(self, node: ast.expr, varying: frozenset[str], is_any_call: bool = False) -> ast.expr:
        """A copy. Inside the game's own loops only terms are hoisted, so that loops in loops are still paid for."""
        if varying and (_has_call(node) if is_any_call else _is_term(node)) and not _uses(node, varying):
            return self._once(node)
        if isinstance(node, ast.Lambda):  # `:=` would set a variable of its own
            return node
        if isinstance(node, _COMPREHENSIONS):
            varying |= {name for loop in node.generators for name in names_in(loop.target)}
            is_any_call = False

        def copied(part: Any) -> Any:
            match part:
                case ast.expr():
                    return self.rewritten(part, varying, is_any_call)
                case ast.comprehension(target, values, tests):  # Python allows no `:=` in the values
                    return ast.comprehension(target, values, [self.rewritten(test, varying) for test in tests], 0)
                case list():
                    return list(map(copied, part))
            return part

        return ast.copy_location(type(node)(**{name: copied(part) for name, part in ast.iter_fields(node)}), node)

    def _once(self, node: ast.expr) -> ast.expr:
        """No value of a game is None."""
        name = f"once_{len(self.first_lines)}"
        self.first_lines.append(assign(store(name), ast.Constant(None)))
        is_known = ast.Compare(load(name), [ast.IsNot()], [ast.Constant(None)])
        return ast.copy_location(ast.IfExp(is_known, load(name), ast.NamedExpr(store(name), node)), node)


def _uses(node: ast.expr, names: frozenset[str]) -> bool:
    return not names.isdisjoint(names_in(node))


def _has_call(node: ast.expr) -> bool:
    return not isinstance(node, ast.Lambda) and any(isinstance(part, ast.Call) for part in ast.walk(node))


def _is_term(node: ast.expr) -> bool:
    return isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id.startswith("term_")
