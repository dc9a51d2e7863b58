"""Rewrites a function of the engine as one flat function for arguments that are known: a partial evaluator.

- A call of an `@inlinable` function with known arguments is replaced by its body.
- A test of known values is decided, and a `for` over known items is unrolled.
- After `known[unknown]`, what follows is written once for each item, in which that item is known.
- Whatever depends on play is kept as it is.

The result does what the original does, except that its errors have no words: a `raise` becomes `raise Abandoned`.
"""

import ast
from collections.abc import Callable, Iterable, Sequence
from textwrap import indent
from typing import Any

from msgspec.structs import replace

from rulebook.core.records import Record
from rulebook.engine.constant_folding import (
    UNKNOWN,
    CannotSpecialise,
    ConstantFolder,
    Facts,
    Scope,
    known,
    names_set_in,
)
from rulebook.language.syntax_trees import assign, load, store

_MOST_STATEMENTS = 2_000  # a branch copies all that follows it, so the code can multiply

Lines = list[ast.stmt]
# Each step is handed a function that writes all that follows it, so that a branch can write that once for each side.
Rest = Callable[[Scope], Lines]
UseValue = Callable[[ast.expr], Lines]


class Abandoned(Exception):
    """The original function would have raised an error here."""


class _Exits(Record):
    on_return: UseValue | None  # None inside a loop that is kept, which an inlined `return` could not leave
    set_in_loop: frozenset[str] = frozenset()


def specialise(function: Callable[..., Any], arguments: Sequence[Any], facts: Facts) -> tuple[str, list[Any]]:
    """The source of a function `run` that does what the call would, and the values to call it with.

    Known values are its parameters, since Python reads those faster than globals.
    """
    folder = ConstantFolder(facts)
    call = ast.Call(known(function), [known(argument) for argument in arguments], [])
    lines = _Specialiser(folder).value(call, lambda result: [ast.Return(result)])
    body, values = folder.source(ast.Module(lines, []))
    return f"def run({', '.join(values)}):\n{indent(body, '    ')}", list(values.values())


class _Specialiser:
    def __init__(self, folder: ConstantFolder) -> None:
        self._folder = folder
        self._statements = 0

    def value(self, folded: ast.expr, use: UseValue) -> Lines:
        """Code that works out an expression, and then uses it."""
        if lines := self._folder.ready_lines(folded):
            return [*lines, *use(known(None))]
        if opened := self._folder.opened(folded):
            body, scope = opened
            return self._block(body, scope, _Exits(use), lambda _: use(known(None)))
        if isinstance(folded, ast.Subscript) and not isinstance(folded.slice, ast.Slice):
            table = self._folder.fixed_value(folded.value)
            if isinstance(table, (dict, list, tuple)):
                pairs = table.items() if isinstance(table, dict) else enumerate(table)
                return self._for_each_item(pairs, folded.slice, use)
        return use(folded)

    def _for_each_item(self, table: Iterable[tuple[Any, Any]], key: ast.expr, use: UseValue) -> Lines:
        """An `if` with a branch for each different item that the key can find."""
        branches: dict[int, tuple[Any, list[ast.expr]]] = {}
        for its_key, item in table:
            _, tests = branches.setdefault(id(item), (item, []))
            tests.append(ast.Compare(load("_key"), [ast.Eq()], [known(its_key)]))
        lines: Lines = [ast.Raise(known(Abandoned))]
        for item, tests in reversed(branches.values()):
            lines = [_if(ast.BoolOp(ast.Or(), tests), use(known(item)), lines)]
        return [assign(store("_key"), key), *lines]

    def _block(self, statements: Sequence[ast.stmt], scope: Scope, exits: _Exits, rest: Rest) -> Lines:
        if not statements:
            return rest(scope)
        self._statements += 1
        if self._statements > _MOST_STATEMENTS:
            raise CannotSpecialise("the code is too large")
        first = statements[0]
        parts = (getattr(first, field, None) for field in ("value", "test", "iter"))
        saved, scope = self._as_variables(names_set_in(*filter(None, parts)), scope)  # set by `:=`, or a comprehension
        return saved + self._statement(first, scope, exits, lambda now: self._block(statements[1:], now, exits, rest))

    def _statement(self, node: ast.stmt, scope: Scope, exits: _Exits, rest: Rest) -> Lines:
        fold = self._folder.fold
        match node:
            case ast.Pass():
                return rest(scope)
            case ast.Expr(value):
                return self.value(fold(value, scope), lambda result: _for_effect(result) + rest(scope))
            case ast.Assign([target], value) | ast.AnnAssign(target, _, ast.expr() as value):
                return self.value(fold(value, scope), lambda result: self._assign(target, result, scope, rest))
            case ast.AugAssign(target, operator, value):
                saved, scope = self._as_variables(names_set_in(target), scope)
                place: Any = fold(target, scope)
                return [*saved, ast.AugAssign(place, operator, fold(value, scope)), *rest(scope)]
            case ast.Return(value) if exits.on_return:
                return self.value(fold(value or known(None), scope), exits.on_return)
            case ast.Raise():
                return [ast.Raise(known(Abandoned))]
            case ast.Try(body, handlers, [], []) if all(map(_only_raises, handlers)):
                return self._block(body, scope, exits, rest)
            case ast.If():
                return self._branch(node, scope, exits, rest)
            case ast.For(orelse=[]) | ast.While(orelse=[]):
                return self._loop(node, scope, exits, rest)
            case ast.Break() | ast.Continue():
                return [*self._as_variables(exits.set_in_loop, scope)[0], node]
        raise CannotSpecialise(ast.unparse(node))

    def _assign(self, target: ast.expr, value: ast.expr, scope: Scope, rest: Rest) -> Lines:
        match target, value:
            case ast.Name(name), ast.Constant(item):
                return rest(replace(scope, known={**scope.known, name: item}))
            case ast.Tuple(names), ast.Constant(tuple() as items) if all(isinstance(name, ast.Name) for name in names):
                pairs = zip(map(ast.unparse, names), items, strict=True)
                return rest(replace(scope, known={**scope.known, **dict(pairs)}))
        return [self._stored(self._folder.fold(target, scope), value), *rest(_without(names_set_in(target), scope))]

    def _branch(self, node: ast.If, scope: Scope, exits: _Exits, rest: Rest) -> Lines:
        test = self._folder.fold(node.test, scope)
        if (holds := self._folder.fixed_value(test)) is not UNKNOWN:
            return self._block(node.body if holds else node.orelse, scope, exits, rest)
        sides = (node.body, node.orelse)
        if _contains(node, ast.Return):
            return [_if(test, *(self._block(side, scope, exits, rest) for side in sides))]
        changed = names_set_in(node)
        kept = _if(test, *(self._block(side, scope, exits, self._saving(changed)) for side in sides))
        return [kept, *rest(_without(changed, scope))]

    def _loop(self, node: ast.For | ast.While, scope: Scope, exits: _Exits, rest: Rest) -> Lines:
        if isinstance(node, ast.For):
            items = self._folder.fold(node.iter, scope)
            known_items = self._folder.fixed_value(items)
            if known_items is not UNKNOWN and not _contains(node, ast.Break, ast.Continue):
                return self._unrolled(node, list(known_items), scope, exits, rest)
        changed = names_set_in(node)
        saved, scope = self._as_variables(changed, scope)
        body = self._block(node.body, scope, _Exits(None, changed), self._saving(changed)) or [ast.Pass()]
        if isinstance(node, ast.For):
            return [*saved, ast.For(self._folder.fold(node.target, scope), items, body, []), *rest(scope)]
        return [*saved, ast.While(self._folder.fold(node.test, scope), body, []), *rest(scope)]

    def _unrolled(self, node: ast.For, items: list[Any], scope: Scope, exits: _Exits, rest: Rest) -> Lines:
        if not items:
            return rest(scope)

        def later_items(now: Scope) -> Lines:
            return self._unrolled(node, items[1:], now, exits, rest)

        return self._assign(
            node.target, known(items[0]), scope, lambda now: self._block(node.body, now, exits, later_items)
        )

    def _as_variables(self, names: frozenset[str], scope: Scope) -> tuple[Lines, Scope]:
        """Lines that put these names' known values into variables, and a scope in which they are no longer known."""
        pairs = [(store(scope.variable(name)), known(value)) for name, value in scope.known.items() if name in names]
        return [self._stored(*pair) for pair in pairs], _without(names, scope)

    def _saving(self, names: frozenset[str]) -> Rest:
        """The end of a branch or of a loop's body, where paths meet that may know different values."""
        return lambda scope: self._as_variables(names, scope)[0]

    def _stored(self, target: ast.expr, value: ast.expr) -> ast.stmt:
        """A known list was made only once, so play gets a copy that it may change."""
        if isinstance(container := self._folder.fixed_value(value), (list, dict, set)):
            value = ast.Call(known(container.copy), [], [])
        return assign(target, value)


def _without(names: frozenset[str], scope: Scope) -> Scope:
    return replace(scope, known={name: value for name, value in scope.known.items() if name not in names})


def _if(test: ast.expr, body: Lines, otherwise: Lines) -> ast.If:
    return ast.If(test, body or [ast.Pass()], otherwise)


def _for_effect(value: ast.expr) -> Lines:
    return [] if isinstance(value, ast.Constant) else [ast.Expr(value)]


def _only_raises(handler: ast.ExceptHandler) -> bool:
    return isinstance(handler.body[0], ast.Raise)


def _contains(node: ast.AST, *kinds: type[ast.AST]) -> bool:
    return any(isinstance(part, kinds) for part in ast.walk(node))
