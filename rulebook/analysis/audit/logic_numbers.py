"""Lists the numbers that a rule's logic uses, to compare with those typed into its words."""

import ast
import operator
from collections.abc import Callable, Iterable, Iterator

from rulebook.analysis.audit.gaps.setting_formulas import numbers_in
from rulebook.engine.program import Program
from rulebook.language.canonical import canonical_tree
from rulebook.language.compiler import Code
from rulebook.language.syntax_trees import names_in
from rulebook.language.values import Map

_USUAL_FACES = range(1, 7)
_ARITHMETIC: dict[type[ast.operator], Callable[[int, int], int]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.FloorDiv: lambda whole, parts: whole // (parts or 1),
}


class LogicNumbers:
    def __init__(self, program: Program) -> None:
        self._program = program
        self.settings: dict[str, int] = {
            name: value for name, value in program.names.settings.items() if type(value) is int
        }
        rolls = (node for node in self._nodes(code for rule in program.rules.values() for code in rule.logic))
        counts = [node.args[0] for node in rolls if isinstance(node, ast.Call) and ast.unparse(node.func) == "roll"]
        self._piece_counts = names_in(*counts)
        self._piece_counts |= {part.count.value.strip() for part in program.game.components.values() if part.count}
        self._piece_counts |= self.settings.keys() & {*program.game.components, "dice", "cards", "tiles", "tokens"}

    def counts_pieces(self, setting: str) -> bool:
        return setting in self._piece_counts

    def is_part_of(self, setting: str, number: int) -> bool:
        """Whether the number can mean some of the pieces that a setting counts, as "two dice" of the six rolled."""
        return setting in self._piece_counts and number < self.settings[setting]

    def settings_in(self, codes: Iterable[Code]) -> list[str]:
        read = {name for code in codes for name in self._program.compiler.reads_through_terms(code)}
        return [name for name in self.settings if name in read]

    def stated(self, codes: Iterable[Code]) -> list[tuple[int, ...]]:
        """Each amount that is typed in the code, followed by the other numbers that words could use for it."""
        nodes = list(self._nodes(codes))
        indexes = {id(part) for node in nodes if isinstance(node, ast.Subscript) for part in ast.walk(node.slice)}
        amounts = (node for node in nodes if isinstance(node, ast.Constant) and id(node) not in indexes)
        beside = dict(self._beside_limits(nodes))
        return [(value, *beside.get(id(node), ())) for node in amounts if (value := self._value(node))]

    def possible(self, codes: Iterable[Code], beyond: bool = True) -> set[int]:
        """Every number that words about this code could fairly give. `beyond` is for words such as "more than"."""
        nodes, settings = list(self._nodes(codes)), self._program.names.settings
        found = {abs(value) for node in nodes if (value := self._value(node)) is not None}
        found.update(number for _, numbers in self._beside_limits(nodes, beyond) for number in numbers)
        for node in nodes:
            match node:
                case ast.Name(name) if isinstance(table := settings.get(name), (tuple, Map)):
                    found |= {
                        len(table),
                        *map(abs, numbers_in(tuple(table.items()) if isinstance(table, Map) else table)),
                    }
                case ast.Attribute(_, name) if name in self._program.names.columns:
                    found.update(map(abs, numbers_in(tuple(self._program.names.columns[name].values()))))
                case ast.Call(ast.Name("roll"), [_]):
                    found.update(_USUAL_FACES[-1:])
                case ast.List(items):
                    found.add(len(items))
        return found

    def _nodes(self, codes: Iterable[Code]) -> Iterator[ast.AST]:
        compiler = self._program.compiler
        for code in codes:
            terms = (
                compiler.terms[name] for name in sorted(compiler.reads_through_terms(code) & compiler.terms.keys())
            )
            for part in (code, *terms):
                yield from ast.walk(canonical_tree(part.text.value))

    def _beside_limits(self, nodes: list[ast.AST], beyond: bool = True) -> Iterator[tuple[int, tuple[int, ...]]]:
        """The number next to each comparison's limit: `> 2` may read "three or more", and `>= 3` "more than two"."""
        for node in nodes:
            match node:
                case ast.Compare(left, [ast.Lt() | ast.LtE() | ast.Gt() | ast.GtE() as sign, *_], [right, *_]):
                    step = 1 if isinstance(sign, (ast.Gt, ast.LtE)) else -1
                    for side, way in ((right, step), (left, -step)):
                        if (value := self._value(side)) is not None and (beyond or isinstance(sign, (ast.Gt, ast.Lt))):
                            yield id(side), (value + way,)

    def _value(self, node: ast.AST) -> int | None:
        """The node's value, or None unless constants and settings alone decide it."""
        match node:
            case ast.Constant(int(value)):
                return value
            case ast.Name(name):
                return self.settings.get(name)
            case ast.BinOp(left, sign, right) if type(sign) in _ARITHMETIC:
                first, second = self._value(left), self._value(right)
                return None if first is None or second is None else _ARITHMETIC[type(sign)](first, second)
        return None
