"""Rewrites an expression of the engine's own source, with all that is known before play worked out.

A known value of any type stands in the tree as an `ast.Constant`.
"""

import ast
import builtins
import inspect
from collections import ChainMap
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cache
from textwrap import dedent
from types import FunctionType, MethodType, NoneType
from typing import Any, TypeVar

from rulebook.core.records import Record
from rulebook.language.syntax_trees import load, store

F = TypeVar("F", bound=Callable[..., Any])
UNKNOWN = object()
_LITERALS = (NoneType, bool, int, str)
_OPERATORS = (ast.BinOp, ast.UnaryOp, ast.Compare, ast.Subscript, ast.Tuple, ast.List, ast.Dict)


def inlinable(function: F) -> F:
    """Lets the specialiser put the function's body in place of a call whose arguments are all known."""
    vars(function)["is_inlinable"] = True
    return function


class CannotSpecialise(Exception):
    """The code is too large, or uses Python that the specialiser does not follow."""


class Facts(Record):
    """What may be assumed. Any object that is not listed in `changing` is taken never to change."""

    changing: Sequence[tuple[object, Collection[str]]] = ()  # each with those of its attributes that are never set
    pure_functions: Collection[Callable[..., Any]] = ()
    stand_ins: Mapping[str, object] = {}  # for global names
    never_inlined: Collection[Callable[..., Any]] = ()
    # Given a function and its arguments, any lines that can be pasted as they are in place of the call.
    ready_lines: Callable[[Any, list[Any]], Sequence[ast.stmt]] = lambda function, arguments: ()
    names_in_ready_lines: Mapping[str, object] = {}


class Scope(Record):
    """The names of one inlined call. A local that is not known becomes a variable of the specialised function."""

    number: int
    local_names: frozenset[str]
    global_names: Mapping[str, Any]
    known: Mapping[str, Any]

    def variable(self, name: str) -> str:
        return f"_{self.number}_{name}"


def names_set_in(*nodes: ast.AST) -> frozenset[str]:
    parts = (part for node in nodes for part in ast.walk(node))
    return frozenset(part.id for part in parts if isinstance(part, ast.Name) and isinstance(part.ctx, ast.Store))


def known(value: Any) -> ast.Constant:
    return ast.Constant(value)


class ConstantFolder:
    def __init__(self, facts: Facts) -> None:
        self._facts = facts
        self._fixed_attributes = {id(value): fixed for value, fixed in facts.changing}
        self._calls = 0

    def fixed_value(self, node: ast.AST) -> Any:
        """UNKNOWN unless the value is known, and play does not change it."""
        if isinstance(node, ast.Constant) and id(node.value) not in self._fixed_attributes:
            return node.value
        return UNKNOWN

    def _is_fixed(self, node: ast.AST) -> bool:
        return self.fixed_value(node) is not UNKNOWN

    def fold(self, node: ast.expr, scope: Scope) -> ast.expr:
        match node:
            case ast.Name(name, context):
                return self._name(name, context, scope)
            case ast.BoolOp(operator, operands):
                return self._short_circuit(operator, operands, scope)
            case ast.IfExp(test, body, otherwise):
                test = self.fold(test, scope)
                if (holds := self.fixed_value(test)) is not UNKNOWN:
                    return self.fold(body if holds else otherwise, scope)
                return ast.IfExp(test, self.fold(body, scope), self.fold(otherwise, scope))
            case ast.Lambda() | ast.Yield() | ast.YieldFrom():
                raise CannotSpecialise(ast.unparse(node))
        folded: ast.expr = self._with_parts_folded(node, scope)
        match folded:
            case ast.Attribute(owner, _, ast.Store()) | ast.Subscript(owner, _, ast.Store()) if self._is_fixed(owner):
                raise CannotSpecialise(f"`{ast.unparse(node)}` changes something that was taken to be fixed")
            case ast.Attribute(ast.Constant(owner), name, ast.Load()):
                return self._attribute(owner, name) or folded
            case ast.Call():
                return self._call(folded)
            case ast.Slice(start, stop, stride):
                bounds = [self.fixed_value(bound or known(None)) for bound in (start, stop, stride)]
                return folded if UNKNOWN in bounds else known(slice(*bounds))
        parts = [part for part in ast.iter_child_nodes(folded) if isinstance(part, ast.expr)]
        return (
            self._worked_out(folded) if isinstance(folded, _OPERATORS) and all(map(self._is_fixed, parts)) else folded
        )

    def opened(self, call: ast.expr) -> tuple[list[ast.stmt], Scope] | None:
        """The body of a folded call, if it can be inlined."""
        if not (parts := _known_call(call)):
            return None
        function, arguments = parts
        if isinstance(method := function, MethodType):
            function, arguments = method.__func__, [method.__self__, *arguments]
        if not getattr(function, "is_inlinable", False) or function in self._facts.never_inlined:
            return None
        body, signature, local_names = _read(function)
        parameters = signature.bind(*arguments)
        parameters.apply_defaults()
        self._calls += 1
        global_names = ChainMap(dict(self._facts.stand_ins), function.__globals__, vars(builtins))
        return body, Scope(self._calls, local_names, global_names, parameters.arguments)

    def ready_lines(self, call: ast.expr) -> Sequence[ast.stmt]:
        parts = _known_call(call)
        return self._facts.ready_lines(*parts) if parts else ()

    def source(self, node: ast.AST) -> tuple[str, dict[str, Any]]:
        """Python text, and the names that it gives to known values that have no literal."""
        values = dict(self._facts.names_in_ready_lines)
        names = {id(value): name for name, value in values.items()}

        def named(part: Any) -> Any:
            if isinstance(part, ast.Constant) and type(part.value) not in _LITERALS:
                name = names.setdefault(id(part.value), f"known_{len(names)}")
                values[name] = part.value
                return load(name)
            return _with_parts_replaced(part, named)

        return ast.unparse(ast.fix_missing_locations(named(node))), values

    def _with_parts_folded(self, node: Any, scope: Scope) -> Any:
        def folded(part: ast.AST) -> ast.AST:
            return self.fold(part, scope) if isinstance(part, ast.expr) else self._with_parts_folded(part, scope)

        return _with_parts_replaced(node, folded)

    def _name(self, name: str, context: ast.expr_context, scope: Scope) -> ast.expr:
        if isinstance(context, ast.Store):
            return store(scope.variable(name))
        if name in scope.known:
            return known(scope.known[name])
        return load(scope.variable(name)) if name in scope.local_names else known(scope.global_names[name])

    def _short_circuit(self, operator: ast.boolop, operands: list[ast.expr], scope: Scope) -> ast.expr:
        kept: list[ast.expr] = []
        for operand in operands:
            folded = self.fold(operand, scope)
            value = self.fixed_value(folded)
            decides = value is not UNKNOWN and bool(value) == isinstance(operator, ast.Or)
            if value is UNKNOWN or decides or operand is operands[-1]:
                kept.append(folded)
            if decides:
                break
        return ast.BoolOp(operator, kept) if len(kept) > 1 else kept[0]

    def _attribute(self, owner: object, name: str) -> ast.expr | None:
        """None if it must be read during play."""
        declared = getattr(type(owner), name, None)
        if id(owner) not in self._fixed_attributes:
            if isinstance(owner, (list, dict, set)):
                raise CannotSpecialise(f"`.{name}` may change something that was taken to be fixed")
            return known(getattr(owner, name)) if hasattr(owner, name) else None
        if isinstance(declared, property):
            return self._single_expression(ast.Call(known(declared.fget), [known(owner)], []))
        if isinstance(declared, FunctionType) or name in self._fixed_attributes[id(owner)]:
            return known(getattr(owner, name))
        return None

    def _call(self, call: ast.Call) -> ast.expr:
        arguments: list[ast.expr] = []
        for argument in call.args:
            match argument:
                case ast.Starred(ast.Constant(tuple() as items)):
                    arguments += map(known, items)
                case _:
                    arguments.append(argument)
        call = ast.Call(call.func, arguments, call.keywords)
        parts = _known_call(call)
        if parts and parts[0] in self._facts.pure_functions and all(map(self._is_fixed, arguments)):
            return self._worked_out(call)
        return self._single_expression(call) or call

    def _single_expression(self, call: ast.Call) -> ast.expr | None:
        """What the call returns, if its whole body is one `return`."""
        match self.ready_lines(call):
            case [ast.Return(ast.expr() as value)]:
                return value
        match self.opened(call):
            case [ast.Return(ast.expr() as value)], Scope() as scope if not names_set_in(value):
                return self.fold(value, scope)
        return None

    def _worked_out(self, node: ast.expr) -> ast.expr:
        try:
            return known(eval(*self.source(node)))
        except (LookupError, TypeError, ArithmeticError):  # play may never come here; if it does, it fails then
            return node


def _known_call(node: ast.expr) -> tuple[Any, list[Any]] | None:
    match node:
        case ast.Call(ast.Constant(function), arguments, []):
            values = [argument.value for argument in arguments if isinstance(argument, ast.Constant)]
            return (function, values) if len(values) == len(arguments) else None
    return None


@cache
def _read(function: Callable[..., Any]) -> tuple[list[ast.stmt], inspect.Signature, frozenset[str]]:
    """Its statements, its parameters and all its local names."""
    if function.__closure__:
        raise CannotSpecialise(f"`{function.__name__}` is a closure, or uses `super()`")
    try:
        definition = ast.parse(dedent(inspect.getsource(function))).body[0]
    except OSError as error:  # installed without its source
        raise CannotSpecialise(str(error)) from None
    assert isinstance(definition, ast.FunctionDef)
    body = definition.body[1:] if ast.get_docstring(definition) else definition.body
    signature = inspect.signature(function)
    return body, signature, names_set_in(*body).union(signature.parameters)


def _with_parts_replaced(node: Any, replace: Callable[[Any], Any]) -> Any:
    """A copy, since one tree is the source of many."""
    if isinstance(node, ast.Constant):
        return node

    def replaced(field: object) -> object:
        if isinstance(field, list):
            return [replaced(item) for item in field]
        return replace(field) if isinstance(field, ast.AST) else field

    return type(node)(**{name: replaced(field) for name, field in ast.iter_fields(node)})
