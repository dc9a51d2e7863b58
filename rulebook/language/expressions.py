"""Checks an expression, and rewrites it as Python over the flat state.

Only the syntax that has a method here gets through, and no name of the game's reaches Python unprefixed.
Rewritten nodes keep their positions, so a fault at run time points into the YAML.
"""

import ast
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from rulebook.core.positions import Text
from rulebook.core.problems import GameError, suggest
from rulebook.language.boards.hints import hint_for_unknown
from rulebook.language.filled_text import parts_to_fill
from rulebook.language.functions import CHANCE, FUNCTIONS, GIVE_NUMBERS, argument_counts
from rulebook.language.limits import LARGEST_NUMBER
from rulebook.language.names import NAME, PLAYER, Names
from rulebook.language.parsing import Snippet
from rulebook.language.ranking import with_amounts_by_item
from rulebook.language.syntax_trees import (
    call,
    given,
    group,
    index,
    is_int,
    is_of_type,
    is_plain_read,
    load,
    store,
    ticks_for,
)
from rulebook.language.values import Value
from rulebook.source.sheet_card import A_SHEET

ANY_PLAYER = "p."  # among the names read, if code reads a variable of someone other than the current player
SNAPSHOTS = {"before": "captions and tables", "last_turn": "examples"}  # earlier states, and where each can be read
_GUARDED = {ast.Add: "add", ast.Mult: "multiply", ast.Mod: "remainder"}
_INSTEAD: dict[type, tuple[str, str]] = {
    ast.Div: ("`/`", "numbers are whole: use `//`, which rounds down"),
    ast.Pow: ("`**`", "multiply instead"),
    ast.Is: ("`is`", "use `==`"),
    ast.IsNot: ("`is not`", "use `!=`"),
    ast.BitAnd: ("`&`", "use `and`"),
    ast.BitOr: ("`|`", "use `or`"),
    ast.Set: ("A set in { }", "use a list in [ ]; {{ }} is only for text"),
    ast.Lambda: ("`lambda`", "define a term"),
    ast.JoinedStr: ("An f-string", "in text, use {{ }}"),
    ast.While: ("`while`", "use `for`, or a rule that leads back to its own step"),
    ast.Break: ("`break`", "use `if` inside the loop"),
    ast.Continue: ("`continue`", "use `if` inside the loop"),
}
_FROM_PYTHON = {"range": "use `numbers(first, last)`", "random": "use `roll`, `draw` or `pick`"}


def _fixed(name: str, value: Value) -> ast.expr:
    return ast.Constant(value) if isinstance(value, (int, str)) else load(f"setting_{name}")


def _weighed(side: ast.expr) -> ast.expr:
    """Pays for comparing it, unless it is a number or a card's column."""
    match side:
        case ast.IfExp(test, ast.Subscript(ast.Name(table)) as cell, otherwise) if table.startswith("column_"):
            return ast.copy_location(ast.IfExp(test, cell, call("weighed", otherwise)), side)
    weighed = call("weighed", side)
    return ast.IfExp(is_int(side), side, weighed) if is_plain_read(side) else weighed


class ExpressionTranslator:
    allows_chance = has_loops = False
    fills_blanks = False  # only in a {{ }}: in logic, `"{x}"` is text like any other

    def __init__(self, names: Names, snippet: Snippet, parameters: Iterable[str]) -> None:
        self.names = names
        self.snippet = snippet
        self.locals = set(parameters)
        self._snapshot: str | None = None  # the earlier state that names are being read from
        self.errors: list[GameError] = []
        self.read: set[str] = set()

    @property
    def state(self) -> ast.expr:
        return load(f"state_{self._snapshot}" if self._snapshot else "state")

    @property
    def player(self) -> ast.expr:
        return index(self.state, PLAYER) if self._snapshot else load("me")

    def error(self, node: ast.AST, message: str, hint: str) -> GameError:
        return GameError(message, self.snippet.position(node), hint)

    def unsupported(self, node: ast.AST, syntax: ast.AST) -> GameError:
        what, hint = _INSTEAD.get(type(syntax), ("This", "expressions are a small part of Python; see the manual"))
        return self.error(node, f"{what} is not part of the rule language.", hint)

    def expression(self, node: ast.expr) -> ast.expr:
        try:
            rewrite = getattr(self, f"_{type(node).__name__}", None)
            if rewrite is None:
                raise self.unsupported(node, node)
            result: ast.expr = rewrite(node)
        except GameError as error:
            self.errors.append(error)
            result = ast.Constant(0)
        return ast.copy_location(result, node)

    def _Constant(self, node: ast.Constant) -> ast.expr:
        if not isinstance(node.value, (int, str)):
            raise self.error(node, f"{node.value!r} is not a value here.", "use whole numbers; for nothing, 0 or []")
        if isinstance(node.value, int) and node.value > LARGEST_NUMBER:
            raise self.error(node, "This number is past the limit of 10^18.", "use a smaller one")
        return node

    def _Name(self, node: ast.Name) -> ast.expr:
        name = node.id
        self.read.add(name)
        if self._is_snapshot(node):
            raise self.error(node, f"`{name}` needs a name after it.", f"write `{name}.score`, for example")
        if name in self.locals:
            return load(f"local_{name}")
        if name == "player":
            return self.player
        if name in self.names.slots:
            return index(self.state, self.names.slots[name])
        if name in self.names.settings:
            return _fixed(name, self.names.settings[name])
        if name in self.names.seat_slots or name in self.names.terms:
            return self._belonging_to(self.player, name, node, [])
        if name in self.names.constants:
            return _fixed(name, self.names.constants[name])
        raise self.unknown(node)

    def unknown(self, node: ast.Name) -> GameError:
        name = node.id
        if name in SNAPSHOTS:
            return self.error(node, f"`{name}` cannot be read here.", f"it works in {SNAPSHOTS[name]}")
        known = [*self.locals, *self.names.meanings, *self.names.constants]
        hint = f"it is a function: write `{name}(…)`" if name in FUNCTIONS or name in CHANCE else ""
        otherwise = "declare it under `settings`, `state` or `terms`; text needs quotes"
        hint = suggest(name, known, otherwise, kind=NAME, instead=hint_for_unknown(name, self.names.boards) or hint)
        return self.error(node, f"`{name}` is not known in {self.snippet.owner}.", hint)

    def _Attribute(self, node: ast.Attribute, arguments: list[ast.expr] | None = None) -> ast.expr:
        """`p.score` and `p.worth(x)`; after `before.` or `last_turn.`, the rest is read in that state."""
        if isinstance(node.value, ast.Name) and self._is_snapshot(node.value):
            with self._looking_at(node.value.id):
                name = ast.copy_location(ast.Name(node.attr, ast.Load()), node)
                return self._Name(name) if arguments is None else self._call_by_name(name, arguments)
        column = node.attr if node.attr in self.names.columns else node.attr.lower()
        if arguments is not None or column not in self.names.columns:
            return self._of_player(self.owner(node), node, arguments or [])
        self.read.add(f".{column}")
        owner = self.expression(node.value)
        if self._is_board(node.value):  # so this is a region, even if a player's variable or a term has its name
            return call("dotted", owner, load(f"column_{column}"))
        held, table = owner if is_plain_read(owner) else load("owner"), load(f"column_{column}")
        value: ast.expr = ast.IfExp(is_of_type(held, "str"), index(table, held), call("dotted", held, table))
        term = self.names.terms.get(node.attr)
        if node.attr in self.names.seat_slots or (term and not term.parameters):
            value = ast.IfExp(is_of_type(held, "Player"), self._of_player(held, node, []), value)
        elif held is not owner:
            return call("dotted", owner, table)
        return value if held is owner else given("owner", owner, value)

    def _is_board(self, node: ast.expr) -> bool:
        name = getattr(node, "id", getattr(node, "attr", ""))
        return name in self.names.boards and name not in self.locals

    def _of_player(self, player: ast.expr, node: ast.Attribute, arguments: list[ast.expr]) -> ast.expr:
        self.read.add(ANY_PLAYER)
        with self._looking_at(self._snapshot_behind(node)):
            return self._belonging_to(player, node.attr, node, arguments)

    def owner(self, node: ast.Attribute) -> ast.expr:
        if node.attr not in self.names.seat_slots and node.attr not in self.names.terms:
            meaning = self.names.meanings.get(node.attr)
            terms = (term for term in self.names.terms if not term.startswith("_"))
            theirs = [*self.names.seat_slots, *terms, *self.names.columns]
            unknown = suggest(node.attr, theirs, kind=NAME)
            unknown.source = A_SHEET
            hint = f"it is {meaning}, so write just `{node.attr}`" if meaning else unknown
            end = self.snippet.offset(node.end_lineno or node.lineno, node.end_col_offset or 0)
            if board := self.names.boards.get(name := getattr(node.value, "id", "")):
                hint = suggest(node.attr, board.spaces_of_regions, f"for a space, write `{name}[{node.attr}]`")
                raise self.error(node, f"The board has no region `{node.attr}`.", hint)
            who = "No player or card has" if any(self.names.columns.values()) else "A player has no"
            raise GameError(f"{who} `{node.attr}`.", self.snippet.text.at(end - len(node.attr)), hint)
        return ast.copy_location(call("as_player", self.expression(node.value)), node.value)

    def seat_variable(self, player: ast.expr, name: str) -> ast.Subscript:
        base, slot = ast.Attribute(player, "base", ast.Load()), self.names.seat_slots[name]
        return index(self.state, ast.BinOp(base, ast.Add(), ast.Constant(slot)) if slot else base)

    def _belonging_to(self, player: ast.expr, name: str, node: ast.AST, arguments: list[ast.expr]) -> ast.expr:
        self.read.add(name)
        parameters = self.names.terms[name].parameters if name in self.names.terms else ()
        self._check_count(node, name, len(arguments), len(parameters), len(parameters))
        if name in self.names.terms:
            return call(f"term_{name}", self.state, player, *arguments)
        return self.seat_variable(player, name)

    def _is_snapshot(self, node: ast.Name) -> bool:
        return node.id in SNAPSHOTS and f"{node.id}." in self.locals and node.id not in self.known_names()

    def known_names(self) -> set[str]:
        return self.locals | self.names.meanings.keys()

    def _snapshot_behind(self, node: ast.expr) -> str | None:
        while isinstance(node, (ast.Attribute, ast.Subscript)):
            node = node.value
        return node.id if isinstance(node, ast.Name) and self._is_snapshot(node) else None

    @contextmanager
    def _looking_at(self, snapshot: str | None) -> Iterator[None]:
        usual = self._snapshot
        if snapshot:
            self.read.add(f"{snapshot}.")
            self._snapshot = snapshot
        try:
            yield
        finally:
            self._snapshot = usual

    def _Call(self, node: ast.Call) -> ast.expr:
        node = with_amounts_by_item(node, self.names.terms)
        if node.keywords:
            raise self.error(node.keywords[0], "Arguments cannot be named.", "give them in order, without `name=`")
        match node:
            case ast.Call(ast.Name("any" | "all" as name), [ast.GeneratorExp() as test]) if (
                name not in self.names.terms
            ):
                loops, (item,) = self._comprehension(test.generators, test.elt)
                return call(name, ast.GeneratorExp(item, loops))  # stops at the first that decides
        arguments = [self.expression(argument) for argument in node.args]
        if isinstance(node.func, ast.Attribute):
            return self._Attribute(node.func, arguments)
        if not isinstance(node.func, ast.Name):
            raise self.error(node, "Only a function or a term can be called.", "is an operator missing before the (?")
        return self._call_by_name(node.func, arguments)

    def _call_by_name(self, node: ast.Name, arguments: list[ast.expr]) -> ast.expr:
        name = node.id
        built_in = name in FUNCTIONS or name in CHANCE
        if name in self.names.terms and (self.names.terms[name].parameters or not built_in or not arguments):
            return self._belonging_to(self.player, name, node, arguments)
        if not built_in:
            known = [*self.names.terms, *FUNCTIONS, *CHANCE]
            hint = _FROM_PYTHON.get(name) or suggest(name, known, "define it as a term", kind=NAME)
            raise self.error(node, f"There is no function `{name}`.", hint)
        self._check_count(node, name, len(arguments), *argument_counts(name))
        self.read.add(f"{name}()")
        if name in FUNCTIONS:
            return call(f"function_{name}", *arguments)
        if not self.allows_chance:
            raise self.error(
                node, f"`{name}` is chance, which can happen only in `do`.", "keep its result in a variable"
            )
        return ast.Call(ast.Attribute(load("chance"), name, ast.Load()), arguments, [])

    def _check_count(self, node: ast.AST, name: str, given: int, least: int, most: int | None) -> None:
        if given < least or (most is not None and given > most):
            wanted = f"{least}" if least == most else f"{least} or more" if most is None else f"{least} to {most}"
            message = f"`{name}` takes {wanted} argument{'' if wanted == '1' else 's'}, not {given}."
            raise self.error(node, message, f"check what stands between the brackets of `{name}(…)`")

    def _is_number(self, node: ast.expr) -> bool:
        """Whether a rewritten expression can only be a number, and so needs no guard."""
        match node:
            case ast.Constant(int()) | ast.BinOp() | ast.UnaryOp() | ast.Compare():
                return True
            case ast.Call(ast.Name(name)):
                return name.removeprefix("function_") in GIVE_NUMBERS
        return False

    def _BinOp(self, node: ast.BinOp) -> ast.expr:
        return self.arithmetic(node, self.expression(node.left), node.op, self.expression(node.right))

    def arithmetic(self, node: ast.AST, left: ast.expr, operator: ast.operator, right: ast.expr) -> ast.expr:
        if not isinstance(operator, (ast.Add, ast.Sub, ast.Mult, ast.FloorDiv, ast.Mod)):
            raise self.unsupported(node, operator)
        guard = _GUARDED.get(type(operator))
        if guard is None or (guard == "add" and (self._is_number(left) or self._is_number(right))):
            return ast.BinOp(left, operator, right)
        if guard == "add" and is_plain_read(left) and is_plain_read(right):
            return ast.IfExp(is_int(left), ast.BinOp(left, operator, right), call(guard, left, right))
        return call(guard, left, right)

    def _UnaryOp(self, node: ast.UnaryOp) -> ast.expr:
        if isinstance(node.op, ast.Invert):
            raise self.unsupported(node, node.op)
        return ast.UnaryOp(node.op, self.expression(node.operand))

    def _BoolOp(self, node: ast.BoolOp) -> ast.expr:
        return ast.BoolOp(node.op, [self.expression(value) for value in node.values])

    def _IfExp(self, node: ast.IfExp) -> ast.expr:
        return ast.IfExp(self.expression(node.test), self.expression(node.body), self.expression(node.orelse))

    def _Compare(self, node: ast.Compare) -> ast.expr:
        sides = [self.expression(side) for side in (node.left, *node.comparators)]
        for position, operator in enumerate(node.ops):
            if isinstance(operator, (ast.Is, ast.IsNot)):
                raise self.unsupported(node, operator)
            if isinstance(operator, (ast.In, ast.NotIn)):
                if len(node.ops) > 1:
                    raise self.error(node, "`in` cannot be chained with another comparison.", "join them with `and`")
                found = ast.copy_location(call("contains", *sides), node)
                return found if isinstance(operator, ast.In) else ast.UnaryOp(ast.Not(), found)
            if not any(
                self._is_number(side) or isinstance(side, ast.Constant) for side in sides[position : position + 2]
            ):
                sides[position] = _weighed(sides[position])
        return ast.Compare(sides[0], node.ops, sides[1:])

    def _Subscript(self, node: ast.Subscript) -> ast.expr:
        container = self.expression(node.value)
        match container, node.slice:
            case ast.Call(ast.Attribute(chance, "roll"), [ast.Constant(1), *faces]), ast.Constant(0):
                return ast.Call(ast.Attribute(chance, "roll_one", ast.Load()), faces, [])
        if not isinstance(node.slice, ast.Slice):
            return call("item_at", container, self.expression(node.slice))
        bounds = (node.slice.lower, node.slice.upper, node.slice.step)
        return call("sliced", container, *(self.expression(bound) if bound else ast.Constant(None) for bound in bounds))

    def _List(self, node: ast.List | ast.Tuple) -> ast.expr:
        return group(*map(self.expression, node.elts))

    _Tuple = _List

    def _Dict(self, node: ast.Dict) -> ast.expr:
        if None in node.keys:
            raise self.unsupported(node, node)
        pairs = zip(node.keys, node.values, strict=True)
        return call(
            "make_map", group(*(group(self.expression(key), self.expression(item)) for key, item in pairs if key))
        )

    def _ListComp(self, node: ast.ListComp | ast.GeneratorExp) -> ast.expr:
        if self.fills_blanks and (parts := parts_to_fill(node.elt, node.generators)):
            loops, filled = self._comprehension(node.generators, *parts)
            item: ast.expr = call("function_joined", group(*filled), ast.Constant(""))
        else:
            loops, (item,) = self._comprehension(node.generators, node.elt)
        return call("tuple", ast.ListComp(item, loops))

    _GeneratorExp = _ListComp

    def _DictComp(self, node: ast.DictComp) -> ast.expr:
        loops, pair = self._comprehension(node.generators, node.key, node.value)
        return call("make_map", ast.ListComp(group(*pair), loops))

    def _comprehension(
        self, loops: list[ast.comprehension], *results: ast.expr
    ) -> tuple[list[ast.comprehension], list[ast.expr]]:
        outer = set(self.locals)
        rewritten = []
        for loop in loops:
            if loop.is_async:
                raise self.unsupported(loop.target, loop)
            values = self.loop_values(loop.iter, *results, *loop.ifs)
            target = self.loop_target(loop.target)
            rewritten.append(ast.comprehension(target, values, [self.expression(test) for test in loop.ifs], 0))
        items = [self.expression(result) for result in results]
        self.locals = outer
        return rewritten, items

    def loop_values(self, values: ast.expr, *body: ast.AST) -> ast.expr:
        self.has_loops = True
        return ast.copy_location(call("each", self.expression(values), ast.Constant(ticks_for(*body))), values)

    def loop_target(self, node: ast.expr) -> ast.expr:
        if isinstance(node, (ast.Tuple, ast.List)):
            return ast.copy_location(ast.Tuple([self.loop_target(item) for item in node.elts], ast.Store()), node)
        if not isinstance(node, ast.Name):
            raise self.error(node, "`for` needs a new name here.", "write `for item in list`")
        try:
            self.names.check_unused(Text(node.id, self.snippet.position(node)))
        except GameError as error:
            self.errors.append(error)
        self.locals.add(node.id)
        return store(f"local_{node.id}")
