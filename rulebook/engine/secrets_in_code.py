"""Finds, without playing, where code uses a secret that the current player can never see.

What depends on the position is passed over here, and caught in play.
"""

import ast
from collections.abc import Iterable

from msgspec.structs import replace

from rulebook.core.problems import GameError
from rulebook.core.records import Record
from rulebook.engine.secrets import NOBODY, OWNER, Peek, Secrets
from rulebook.language.compiler import Code, Compiler
from rulebook.language.parsing import Snippet, parse_expression
from rulebook.language.syntax_trees import names_in


class _Reading(Record):
    snippet: Snippet
    local_names: frozenset[str]
    user: str  # the bot
    is_mine: bool = True  # whether `player` is still the one who moves, as it may not be in `p.term`


class PlainPeeks:
    def __init__(self, secrets: Secrets, compiler: Compiler) -> None:
        self._secrets, self._compiler, self._names = secrets, compiler, compiler.names
        self._terms_seen: set[tuple[str, bool, bool]] = set()

    def check(self, code: Code, parameters: Iterable[str], is_used: bool) -> None:
        """Raises at the first peek. A value `is_used` if more than its length may matter."""
        if self._secrets.may_peek([code]):
            tree, snippet = parse_expression(code.text, code.owner)
            self._visit(tree, is_used, _Reading(snippet, frozenset(parameters), code.owner))

    def _visit(self, node: ast.expr, is_used: bool, reading: _Reading) -> None:
        if is_used and (secret := self._secret_in(node, reading)):
            peek, owner = Peek(secret), reading.snippet.owner
            within = owner if owner == reading.user else f"{owner}, used by {reading.user}"
            raise GameError(f"In {within}: {peek.message}", reading.snippet.position(node), peek.hint)
        self._enter_term(node, is_used, reading)
        if isinstance(node, (ast.ListComp, ast.GeneratorExp)):
            targets = names_in(*(loop.target for loop in node.generators))
            reading = replace(reading, local_names=reading.local_names | targets)
        for part, is_part_used in self._parts(node, is_used):
            self._visit(part, is_part_used, reading)

    def _parts(self, node: ast.expr, is_used: bool) -> list[tuple[ast.expr, bool]]:
        """Those that play can reach, each with whether its value is sure to be used."""
        match node:
            case ast.Call(ast.Name(name), arguments):
                return [(argument, name != "len" and name not in self._names.terms) for argument in arguments]
            case ast.Compare(left, _, others):
                is_test_of_length = any(isinstance(side, ast.List) and not side.elts for side in (left, *others))
                return [(side, not is_test_of_length) for side in (left, *others)]
            case ast.BinOp(left, _, right):
                return [(left, is_used), (right, is_used)]
            case ast.UnaryOp(operator, operand):
                return [(operand, not isinstance(operator, ast.Not))]
            case ast.BoolOp(_, values) if not any(map(self._is_a_switch, values)):
                return [(value, is_used and value is values[-1]) for value in values]
            case ast.IfExp(test, body, otherwise) if not self._is_a_switch(test):
                return [(test, False), (body, is_used), (otherwise, is_used)]
            case ast.Subscript(container, key):
                return [(container, is_used), (key, True)]
            case ast.Attribute(owner):
                return [(owner, True)]
            case ast.List(items) | ast.Tuple(items):
                return [(item, False) for item in items]
            case ast.ListComp(item, loops) | ast.GeneratorExp(item, loops):
                tests = [test for loop in loops for test in loop.ifs]
                sources = [(loop.iter, self._uses_items(loop, item, tests, is_used)) for loop in loops]
                return [*sources, *((test, False) for test in tests), (item, False)]
        return []

    def _uses_items(self, loop: ast.comprehension, item: ast.expr, tests: list[ast.expr], is_used: bool) -> bool:
        parts = [(item, is_used), *((test, True) for test in tests)]
        while parts:
            node, is_part_used = parts.pop()
            if is_part_used and isinstance(node, ast.Name) and node.id in names_in(loop.target):
                return True
            parts += self._parts(node, is_part_used)
        return False

    def _is_a_switch(self, test: ast.expr) -> bool:
        """A test of settings alone may shut the rest off for the whole game."""
        return names_in(test) <= {*self._names.settings, *self._names.constants}

    def _secret_in(self, node: ast.expr, reading: _Reading) -> str | None:
        audiences = self._secrets.audiences
        match node:
            case ast.Name(name) if audiences.get(name) == NOBODY and name not in reading.local_names:
                return f"`{name}`"
            case ast.Attribute(owner, name) if name in self._names.seat_slots and name not in self._names.columns:
                if audiences.get(name) == NOBODY:
                    return f"`{name}`"
                if audiences.get(name) == OWNER and reading.is_mine and self._is_a_neighbour(owner):
                    return f"another player's `{name}`"
        return None

    def _is_a_neighbour(self, node: ast.expr) -> bool:
        match node:
            case ast.Call(ast.Name("left_of" | "right_of" as name), [ast.Name("player")]):
                return name not in self._names.terms and self._secrets.game.players.least > 1
        return False

    def _enter_term(self, node: ast.expr, is_used: bool, reading: _Reading) -> None:
        match node.func if isinstance(node, ast.Call) else node:
            case ast.Name(name) if name not in reading.local_names:
                is_mine = reading.is_mine
            case ast.Attribute(_, name) if name not in self._names.columns:
                is_mine = False
            case _:
                return
        code = self._compiler.terms.get(name)
        if code and code.reads and (name, is_used, is_mine) not in self._terms_seen:
            self._terms_seen.add((name, is_used, is_mine))
            tree, snippet = parse_expression(code.text, code.owner)
            parameters = frozenset(parameter.value for parameter in self._names.terms[name].parameters)
            self._visit(tree, is_used, _Reading(snippet, parameters, reading.user, is_mine))
