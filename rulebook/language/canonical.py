"""One spelling for all the ways to type the same code, which differ in spacing, comments, quotes and brackets."""

import ast
import unicodedata

from rulebook.core.memory import remembered
from rulebook.core.positions import Position, SourceFile, Text
from rulebook.core.problems import GameError
from rulebook.language.parsing import parse_expression, parse_statements
from rulebook.language.plain_words import Rewording

_NOWHERE = Position(SourceFile(""))


@remembered
def canonical(code: str) -> str:
    """An expression or statements. Code that cannot be read is given back as it is.

    >>> canonical("(a and (b)) and sum(x for x in (1,2))  # a remark")
    'a and b and sum([x for x in [1, 2]])'
    """
    try:
        return unicodedata.normalize("NFC", ast.unparse(Rewording().visit(canonical_tree(code))))
    except (GameError, RecursionError):
        return code


def canonical_tree(code: str) -> ast.AST:
    text = Text(code, _NOWHERE)
    tree: ast.AST
    try:
        tree = parse_expression(text, "")[0]
    except GameError:
        tree = ast.Module(parse_statements(text, "")[0], [])
    regrouped: ast.AST = _Regrouping().visit(tree)
    return regrouped


class _Regrouping(ast.NodeTransformer):
    def visit_BoolOp(self, node: ast.BoolOp) -> ast.AST:
        self.generic_visit(node)
        groups = (
            value.values if isinstance(value, ast.BoolOp) and type(value.op) is type(node.op) else [value]
            for value in node.values
        )
        return ast.BoolOp(node.op, [value for group in groups for value in group])

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        match node.op, node.right:
            case (ast.Add(), ast.BinOp(middle, ast.Add() | ast.Sub() as outer, last)) | (
                ast.Mult(),
                ast.BinOp(middle, ast.Mult() as outer, last),
            ):
                return self.visit_BinOp(ast.BinOp(ast.BinOp(node.left, node.op, middle), outer, last))
        return self.generic_visit(node)

    def visit_Tuple(self, node: ast.Tuple) -> ast.AST:
        return self.generic_visit(ast.List(node.elts, node.ctx))

    def visit_GeneratorExp(self, node: ast.GeneratorExp) -> ast.AST:
        return self.generic_visit(ast.ListComp(node.elt, node.generators))
