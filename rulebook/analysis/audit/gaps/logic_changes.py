"""The small changes that an audit makes to a game's logic, one at a time."""

import ast
import copy
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, TypeVar

from rulebook.analysis.audit.gaps.logic_passages import Passage
from rulebook.core.positions import Position
from rulebook.engine.program import END_GAME, END_TURN, NEW_TURN
from rulebook.language.implied_names import IS_OUT
from rulebook.language.names import Names
from rulebook.language.plain_words import DEAL, MOVE, is_sentence

T = TypeVar("T")
# A change to a comparison is named for where the left side must be, relative to the right, for the change to matter.
Region = Literal["exactly", "just under", "just over", "under", "over"]
OfTests = Literal["reversed", "always", "never", "operand", "and-or"]
Kind = Region | OfTests | Literal["function", "number", "sign", "replace", "dropped", "next", "part", "shared", "way"]
Variation = tuple[Kind, ast.AST]

# The changes to each comparison: their kind, the new operator, and what is added to the right side.
_NEAR_MISSES: dict[type[ast.cmpop], tuple[tuple[Kind, type[ast.cmpop], int], ...]] = {
    ast.GtE: (("exactly", ast.Gt, 0), ("just under", ast.GtE, -1), ("over", ast.Eq, 0)),
    ast.LtE: (("exactly", ast.Lt, 0), ("just over", ast.LtE, 1), ("under", ast.Eq, 0)),
    ast.Gt: (("exactly", ast.GtE, 0), ("just over", ast.Gt, 1), ("under", ast.NotEq, 0)),
    ast.Lt: (("exactly", ast.LtE, 0), ("just under", ast.Lt, -1), ("over", ast.NotEq, 0)),
    ast.Eq: (("reversed", ast.NotEq, 0), ("over", ast.GtE, 0), ("under", ast.LtE, 0)),
    ast.NotEq: (("reversed", ast.Eq, 0), ("over", ast.Lt, 0), ("under", ast.Gt, 0)),
    ast.In: (("reversed", ast.NotIn, 0),),
    ast.NotIn: (("reversed", ast.In, 0),),
}
_PAIRS = (("min", "max"), ("left_of", "right_of"), ("any", "all"), ("true", "false"), ("with_most", "with_least"))
OPPOSITES = {one: other for pair in _PAIRS for one, other in (pair, pair[::-1])}
_OTHER_SIGN: dict[type[ast.operator], type[ast.operator]] = {ast.Add: ast.Sub, ast.Sub: ast.Add, ast.Mult: ast.Add}
_OTHER_ENDING = {END_TURN: NEW_TURN, NEW_TURN: END_TURN, END_GAME: END_TURN}


@dataclass(frozen=True, eq=False)
class Change:
    passage: Passage
    kind: Kind
    old: ast.AST
    new: ast.AST
    focus: ast.AST  # what it is about: the operand that is dropped, or the right side of the comparison

    @property
    def code(self) -> str:
        """The whole passage, changed."""
        if self.kind == "next":
            return ast.unparse(self.new)
        return ast.unparse(self.applied_to(self.passage.parsed[0]))

    def applied_to(self, tree: ast.AST) -> ast.AST:
        return copy.deepcopy(tree, {id(self.old): self.new})  # the memo makes deepcopy put `new` in place of `old`

    @property
    def position(self) -> Position:
        if self.kind == "next":
            return self.passage.text.position
        return self.passage.parsed[1].position(self.focus if self.kind == "operand" else self.old)

    @property
    def needs_numbers(self) -> bool:
        """Whether the change makes sense only if its operands are numbers, and not lists or words."""
        return self.kind in ("just under", "just over", "under", "over", "sign")


def changes_to(passage: Passage, names: Names) -> Iterator[Change]:
    if passage.part == "next":
        ending = " ".join(passage.text.value.split())
        yield Change(passage, "next", word := ast.Name(ending), ast.Name(_OTHER_ENDING[ending]), word)
        return
    tree = passage.parsed[0]
    if passage.part in ("when", "require"):
        yield Change(passage, "always", tree, ast.Constant(True), tree)
    if passage.owner == IS_OUT:
        yield Change(passage, "never", tree, ast.Constant(False), tree)
    spared = {id(part) for node in ast.walk(tree) for part in _spared_numbers(node)}
    for node in ast.walk(tree):
        for kind, old, new, focus in _of_tests(node):
            yield Change(passage, kind, old, new, focus)
        for kind, new in (*_of_words(node, names), *(() if id(node) in spared else _of_numbers(node, names))):
            yield Change(passage, kind, node, new, node)


def _spared_numbers(node: ast.AST) -> list[ast.expr]:
    """The children of this node that get no change of plus or minus one.

    The changes to `<` and `>` already move their sides by one, and the 0 in `roll(1)[0]` is not an amount.
    """
    match node:
        case ast.Subscript(
            ast.Call(ast.Name("roll"), [ast.Constant(1), *_]) | ast.Call(ast.Name("draw"), [_, ast.Constant(1)]), index
        ):
            return [index]
        case ast.UnaryOp(ast.USub(), ast.Constant() as digits):  # it is changed with its sign
            return [digits]
        case ast.Compare(left, [ast.Lt() | ast.LtE() | ast.Gt() | ast.GtE(), *_], sides):
            return [left, *sides]
    return []


def _of_tests(node: ast.AST) -> Iterator[tuple[Kind, ast.AST, ast.AST, ast.AST]]:
    match node:
        case ast.Compare(left, operators, sides):
            for place, side in enumerate(sides):
                for kind, operator, shift in _NEAR_MISSES[type(operators[place])]:
                    if not shift:
                        new: ast.AST = ast.Compare(left, _with(operators, place, operator()), sides)
                    elif place == len(sides) - 1:
                        new = ast.Compare(left, operators, _with(sides, place, _plus(side, shift)))
                    elif place == 0:  # in `a < b < c`, moving `b` would change both comparisons, so move `a`
                        new = ast.Compare(_plus(left, -shift), operators, sides)
                    else:
                        continue
                    yield kind, node, new, side
        case ast.BoolOp(operator, operands):
            for operand in operands:
                others = [other for other in operands if other is not operand]
                yield "operand", node, ast.BoolOp(operator, others) if others[1:] else others[0], operand
            yield "and-or", node, ast.BoolOp(ast.Or() if isinstance(operator, ast.And) else ast.And(), operands), node
        case ast.UnaryOp(ast.Not(), operand):
            yield "reversed", node, operand, node
        case ast.If(test) | ast.IfExp(test):
            yield "always", test, ast.Constant(True), test
            yield "never", test, ast.Constant(False), test
        case ast.comprehension(_, _, tests):
            yield from (("always", test, ast.Constant(True), test) for test in tests)


def _of_words(node: ast.AST, names: Names) -> Iterator[Variation]:
    match node:
        case ast.Call(ast.Name(name), arguments) if name in OPPOSITES and name not in names.terms:
            yield "function", ast.Call(ast.Name(OPPOSITES[name]), arguments, [])
        case ast.Name("true" | "false" as name):
            yield "number", ast.Name(OPPOSITES[name])
        case ast.Expr(ast.Call(ast.Name(verb) as word, parts)) if is_sentence(node):
            yield "dropped", ast.Pass()
            if verb == DEAL and len(parts) == 4:
                yield "part", ast.Expr(ast.Call(word, parts[:3], []))
            elif verb not in (DEAL, MOVE):
                way = ast.Name("right" if ast.unparse(parts[1]) == "left" else "left")
                yield "way", ast.Expr(ast.Call(word, [parts[0], way], []))
        case ast.Call(ast.Name("sum"), arguments) if "sum" not in names.terms:
            yield "function", ast.Call(ast.Name("max"), arguments, [])
        case ast.Call(ast.Name("without"), [whole, _]) if "without" not in names.terms:
            yield "part", whole
        case ast.BinOp(left, operator, right) if type(operator) in _OTHER_SIGN:
            yield "sign", ast.BinOp(left, _OTHER_SIGN[type(operator)](), right)
            if isinstance(operator, ast.Add) and not isinstance(right, ast.Constant):  # lists have no minus
                yield from (("part", left), ("part", right))
        case ast.AugAssign(target, operator, value):
            yield "dropped", ast.Pass()
            yield "replace", ast.Assign([target], value, lineno=node.lineno)
            if type(operator) in _OTHER_SIGN:
                yield "sign", ast.AugAssign(target, _OTHER_SIGN[type(operator)](), value)
        case ast.Assign(targets, value):
            yield "dropped", ast.Pass()
            if ast.unparse(targets[0]) == "winners" and not isinstance(value, ast.List):
                first_only = ast.Subscript(value, ast.Slice(None, ast.Constant(1)))
                yield "shared", ast.Assign(targets, first_only, lineno=node.lineno)


def _of_numbers(node: ast.AST, names: Names) -> Iterator[Variation]:
    match node:
        case ast.Constant(bool(value)):
            yield "number", ast.Constant(not value)
        case ast.Constant(int()) | ast.UnaryOp(ast.USub(), ast.Constant(int())):
            yield from (("number", _plus(node, shift)) for shift in (1, -1))
        case ast.Name(name, ast.Load()) if type(names.settings.get(name)) is int:
            yield from (("number", _plus(node, shift)) for shift in (1, -1))


def _plus(node: ast.expr, amount: int) -> ast.expr:
    match node:
        case ast.Constant(int(value)):
            total = value + amount
        case ast.UnaryOp(ast.USub(), ast.Constant(int(value))):
            total = amount - value
        case _:
            return ast.BinOp(node, ast.Add() if amount > 0 else ast.Sub(), ast.Constant(abs(amount)))
    return ast.Constant(total) if total >= 0 else ast.UnaryOp(ast.USub(), ast.Constant(-total))


def _with(items: list[T], place: int, item: T) -> list[T]:
    return [*items[:place], item, *items[place + 1 :]]
