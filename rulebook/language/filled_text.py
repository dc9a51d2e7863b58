"""Text with blanks that is made for each item of a list: `"{p} scores {p.points}" for p in players`."""

import ast
import re

from rulebook.language.syntax_trees import names_in

_BLANK = re.compile(r"\{([^{}]+)\}")


def parts_to_fill(item: ast.expr, loops: list[ast.comprehension]) -> list[ast.expr] | None:
    """Its words and its expressions, in turn. None unless some blank reads a name that the loops set."""
    match item:
        case ast.IfExp(test, first, second) if any(filled := [parts_to_fill(one, loops) for one in (first, second)]):
            nothing = ast.copy_location(ast.Constant(""), item)
            ways = [
                *((part, nothing) for part in filled[0] or [first]),
                *((nothing, part) for part in filled[1] or [second]),
            ]
            return [ast.copy_location(ast.IfExp(test, *way), item) for way in ways]
        case ast.BinOp(first, ast.Add(), second) if any(
            filled := [parts_to_fill(one, loops) for one in (first, second)]
        ):
            return [*(filled[0] or [first]), *(filled[1] or [second])]
    if not (isinstance(item, ast.Constant) and isinstance(item.value, str) and "{" in item.value):
        return None
    try:
        parts = [
            ast.parse(part.strip(), mode="eval").body if place % 2 else ast.Constant(part)
            for place, part in enumerate(_BLANK.split(item.value))
        ]
    except SyntaxError:
        return None
    for node in (node for part in parts for node in ast.walk(part)):
        ast.copy_location(node, item)
    return parts if names_in(*parts) & names_in(*(loop.target for loop in loops)) else None
