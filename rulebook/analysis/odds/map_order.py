"""Whether a game can notice the order of a variable's keys.

A sheet of 12 boxes can be filled in 479,001,600 orders, so they must count as one state wherever they act as one.
"""

import ast
from collections.abc import Iterator

from rulebook.analysis.odds.question import Asked
from rulebook.core.problems import GameError
from rulebook.language.compiler import Code
from rulebook.language.functions import CHANCE
from rulebook.language.parsing import parse_expression, parse_statements

_BLIND_TO_ORDER = frozenset({"len", "sum", "min", "max", "any", "all", "sorted", "count", "most_alike", "subsets"})


def order_can_matter(asked: Asked, variable: str) -> bool:
    """False only if every use of the variable is of a form that is known to ignore the order."""
    try:
        for tree in _trees_reading(asked, variable):
            uses = _Uses(tree, _BLIND_TO_ORDER - asked.stage.program.compiler.terms.keys())
            if not all(uses.ignore_order_of(node) for node in ast.walk(tree) if _name_of(node) == variable):
                return True
    except GameError:  # the faulty code is reported where it is compiled
        return True
    return False


def _name_of(node: ast.AST) -> str | None:
    return node.id if isinstance(node, ast.Name) else node.attr if isinstance(node, ast.Attribute) else None


def _trees_reading(asked: Asked, variable: str) -> Iterator[ast.AST]:
    program = asked.stage.program
    compiler, rules = program.compiler, program.rules.values()
    codes: list[Code] = [asked.quantity, *filter(None, [asked.until])]
    codes += [code for part in (*rules, asked.play, asked.others) if part for code in part.logic]
    used = set().union(*map(compiler.reads_through_terms, codes))
    for code in [*codes, *(term for name, term in compiler.terms.items() if name in used)]:
        if variable in code.reads:
            if any(code is rule.do for rule in rules):
                yield ast.Module(parse_statements(code.text, code.owner)[0], [])
            else:
                yield ast.Expression(parse_expression(code.text, code.owner, asked.stage.players)[0])


class _Uses:
    def __init__(self, tree: ast.AST, blind_functions: frozenset[str]) -> None:
        self._parents = {child: node for node in ast.walk(tree) for child in ast.iter_child_nodes(node)}
        self._blind = blind_functions

    def ignore_order_of(self, node: ast.AST) -> bool:
        """`node` gives the map, or a list in its order."""
        is_map = isinstance(node, (ast.Name, ast.Attribute))
        match parent := self._parents[node]:
            case ast.Assign(targets) if node in targets:
                return True
            case ast.Subscript(container):
                return is_map and container is node
            case ast.Compare(_, [ast.In() | ast.NotIn()], [container]) if container is node:
                return True
            case ast.Compare():
                return is_map
            case ast.UnaryOp(ast.Not()):
                return True
            case ast.If(test) | ast.IfExp(test):
                return test is node
            case ast.BoolOp():
                return self.ignore_order_of(parent)
            case ast.Call(ast.Name(name), arguments):
                return name in self._blind and arguments[0] is node and (len(arguments) == 1 or name == "count")
            case ast.comprehension(_, values) if values is node:
                whole = self._parents[parent]
                has_chance = any(
                    isinstance(part, ast.Call) and _name_of(part.func) in CHANCE for part in ast.walk(whole)
                )
                return not has_chance and not isinstance(whole, ast.DictComp) and self.ignore_order_of(whole)
        return False
