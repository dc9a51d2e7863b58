"""Checks the statements of a `do`, and rewrites them as Python."""

import ast
from collections.abc import Callable, Iterable

from rulebook.core.positions import Text
from rulebook.core.problems import GameError, suggest
from rulebook.core.records import Record
from rulebook.language.expressions import ANY_PLAYER, ExpressionTranslator
from rulebook.language.implied_names import IS_OUT
from rulebook.language.names import NAME, PLAYER, Names
from rulebook.language.parsing import Snippet
from rulebook.language.plain_words import CARD_WORDS, PASSING
from rulebook.language.syntax_trees import assign, call, group, guarded, index, load, names_in, store


class _Place(Record):
    """Somewhere that a value can be put."""

    read: ast.expr
    write: Callable[[ast.expr], ast.stmt]


class StatementTranslator(ExpressionTranslator):
    allows_chance = True

    def __init__(self, names: Names, snippet: Snippet, parameters: Iterable[str]) -> None:
        super().__init__(names, snippet, parameters)
        self._new_locals: dict[str, ast.Name] = {}
        self._lines: list[ast.stmt] = []
        self._temporaries = 0
        self._depth = 0
        self._updated: set[str] = set()  # changed in a way that depends on the old value
        self._replaced: set[str] = set()
        self.written: set[str] = set()
        self.has_conditional_locals = False

    @property
    def overwritten(self) -> frozenset[str]:
        """Variables whose old values make no difference, unless a term reads them."""
        return frozenset(self._replaced - self._updated - self.read)

    def program(self, statements: list[ast.stmt]) -> list[ast.stmt]:
        body = self._block(statements)
        if self.errors:  # a faulty line was not read to its end
            words = (node for statement in statements for node in ast.walk(statement) if isinstance(node, ast.Name))
            self.read |= {word.id for word in words if isinstance(word.ctx, ast.Load)}
        for name, node in self._new_locals.items():
            if name not in self.read:
                hint = suggest(name, self._variables(), "declare it under `state`, or delete it", kind=NAME)
                self.errors.append(self.error(node, f"`{name}` is set but never read, in {self.snippet.owner}.", hint))
        return body

    def setter(self, target: ast.expr) -> list[ast.stmt]:
        """Code that puts `value` into a variable of the game."""
        self.allows_chance = False
        if isinstance(target, ast.Name) and target.id not in self.names.meanings:
            hint = suggest(target.id, self._variables(), "declare it under `state`", kind=NAME)
            raise self.error(target, f"`{target.id}` is not a variable of the game.", hint)
        self._assign(target, load("value"))
        return [ast.copy_location(line, target) for line in self._lines]

    def _variables(self) -> list[str]:
        return [*self.names.slots, *self.names.seat_slots]

    def _block(self, statements: list[ast.stmt]) -> list[ast.stmt]:
        block: list[ast.stmt] = []
        outer = self._lines
        self._depth += 1
        for statement in statements:
            self._lines = []
            try:
                self._statement(statement)
            except GameError as error:
                self.errors.append(error)
            block += [ast.copy_location(line, statement) for line in self._lines]
        self._lines = outer
        self._depth -= 1
        return block or [ast.Pass()]

    def _statement(self, node: ast.stmt) -> None:
        match node:
            case ast.Assign(targets, source):
                value = self.expression(source)
                value = self._hold(value) if len(targets) > 1 else value
                for target in targets:
                    self._assign(target, value)
                    if isinstance(target, ast.Name) and self._depth == 1:
                        self._replaced.add(target.id)
            case ast.AugAssign(target, operator, source):
                if isinstance(target, ast.Name) and target.id not in self.known_names():
                    raise self.unknown(target)
                value = self.expression(source)
                place = self._place(target)
                self._updated |= names_in(target)
                self._lines.append(place.write(self.arithmetic(node, place.read, operator, value)))
            case ast.If(test, body, otherwise):
                self._lines.append(ast.If(self.expression(test), self._block(body), self._block(otherwise)))
            case ast.For(target, source, body, []):
                values = self.loop_values(source, *body)
                self._lines.append(ast.For(self.loop_target(target), values, self._block(body), []))
            case ast.Pass():
                pass
            case ast.Expr(ast.Call(ast.Name("deal"), [count, deck, target, *discards], [])) if len(discards) < 2:
                self._deal(self.expression(count), [deck, *discards], target)
            case ast.Expr(ast.Call(ast.Name("move"), [cards, source, target], [])):
                self._move(self.expression(cards), source, target)
            case ast.Expr(ast.Call(ast.Name("move"), [source, target], [])):
                self._move(None, source, target)
            case ast.Expr(ast.Call(ast.Name("Pass"), [ast.Name() as pile, ast.Name("left" | "right" as way)], [])):
                self._pass(pile, way)
            case ast.Expr(value):
                hint = "to set a variable, use one `=`" if isinstance(value, ast.Compare) else "write `name = …`"
                raise self.error(node, "This works something out, but keeps nothing.", hint)
            case _:
                raise self.unsupported(node, node)

    def _deal(self, count: ast.expr, piles: list[ast.expr], target: ast.expr) -> None:
        self.read |= {"draw()", CARD_WORDS}
        places, destination = [self._pile(pile) for pile in piles], self._pile(target)
        result = self._hold(call("dealt", load("chance"), count, *(place.read for place in places)))
        self._lines += [place.write(index(result, number)) for number, place in enumerate(places, 1)]
        self._lines.append(destination.write(call("laid_on", destination.read, index(result, 0))))

    def _move(self, cards: ast.expr | None, source: ast.expr, target: ast.expr) -> None:
        """With no `cards`, it moves them all."""
        if self._move_on_board(cards, source, target):
            return
        self.read.add(CARD_WORDS)
        place, destination = self._pile(source), self._pile(target)
        result = self._hold(call("moved", cards, place.read) if cards else group(place.read, group()))
        self._lines.append(place.write(index(result, 1)))
        self._lines.append(destination.write(call("laid_on", destination.read, index(result, 0))))

    def _move_on_board(self, what: ast.expr | None, source: ast.expr, target: ast.expr) -> bool:
        if self.names.boards and isinstance(source, ast.Name) and self._is_no_pile(source.id):
            board_name = next(iter(self.names.boards))
            hint = f"write `move {board_name}[a] to {board_name}[b]`; or, to place a piece, `{board_name}[b] = player`"
            raise self.error(source, f"`{source.id}` is not a place that holds anything.", hint)
        if not (isinstance(source, ast.Subscript) and isinstance(target, ast.Subscript)):
            return False
        name = getattr(source.value, "id", getattr(source.value, "attr", ""))
        if name not in self.names.boards or ast.dump(source.value) != ast.dump(target.value):
            return False
        board, spaces = self._pile(source.value), map(self.expression, (source.slice, target.slice))
        self._lines.append(board.write(call("moved_on_board", board.read, *spaces, *filter(None, [what]))))
        return True

    def _is_no_pile(self, name: str) -> bool:
        """The player, a choice, or the name of a space."""
        if name in self.locals:
            return name not in self._new_locals
        return name == "player" or (name not in self.names.meanings and type(self.names.constants.get(name)) is str)

    def _pass(self, pile: ast.Name, way: str) -> None:
        """Every player who is still in hands it to the next, all at once."""
        if pile.id not in self.names.seat_slots:
            hint = suggest(pile.id, self.names.seat_slots, "declare it under `state`, in `player`", kind=NAME)
            raise self.error(pile, f"`{pile.id}` is not a player's variable, so it cannot be passed.", hint)
        self.read |= {pile.id, "players", ANY_PLAYER, CARD_WORDS, PASSING.format(pile.id, way)}
        self.written.add(pile.id)
        self._updated.add(pile.id)
        source = f"[_p for _p in players if not _p.{IS_OUT}]" if IS_OUT in self.names.terms else "players"
        seats = ast.parse(source, mode="eval").body
        for node in ast.walk(seats):
            ast.copy_location(node, pile)
        ring = self._hold(self.expression(seats))
        self.has_loops = True
        # Swapping the first player's with each other's in turn moves every one of them a seat along.
        others = ast.Slice(ast.Constant(1)) if way == "left" else ast.Slice(None, ast.Constant(0), ast.Constant(-1))
        first, other = (self.seat_variable(seat, pile.id) for seat in (index(ring, 0), load("neighbour")))
        slots: list[ast.expr] = [ast.Subscript(slot.value, slot.slice, ast.Store()) for slot in (first, other)]
        swap = assign(ast.Tuple(slots, ast.Store()), group(other, first))
        self._lines.append(ast.For(store("neighbour"), index(ring, others), [swap], []))

    def _pile(self, target: ast.expr) -> _Place:
        """A place that is both read and set."""
        if isinstance(target, ast.Name) and target.id not in self.known_names():
            if target.id not in self.names.constants:
                raise self.unknown(target)
            hint = f"keep a pile under `state`, and fill it in a rule: `deck = {target.id}`"
            raise self.error(target, f"`{target.id}` is what the box holds, so it cannot change.", hint)
        if isinstance(target, ast.Name) and target.id in self.locals - self._new_locals.keys():
            message = f"`{target.id}` is only a copy, so moving cards to or from it would not change any pile."
            raise self.error(target, message, f"name the pile, as in `move {target.id} from hand to discard`")
        names = {part.id if isinstance(part, ast.Name) else getattr(part, "attr", "") for part in ast.walk(target)}
        self._updated |= names
        self.read |= names & self.known_names()
        if isinstance(target, ast.Attribute):
            self.read.add(ANY_PLAYER)
        return self._place(target)

    def _hold(self, value: ast.expr) -> ast.expr:
        """Works a value out once, so that any chance in it happens once."""
        self._temporaries += 1
        name = f"held_{self._temporaries}"
        self._lines.append(assign(store(name), value))
        return load(name)

    def _assign(self, target: ast.expr, value: ast.expr) -> None:
        if isinstance(target, (ast.Tuple, ast.List)):
            items = self._hold(call("unpacked", value, ast.Constant(len(target.elts))))
            for position, item in enumerate(target.elts):
                self._assign(item, index(items, position))
        else:
            place = self._place(target)
            self._lines.append(place.write(value))

    def _place(self, target: ast.expr) -> _Place:
        match target:
            case ast.Name(name):
                self.written.add(name)
                return self._named_place(target)
            case ast.Attribute(container, name) if name in self.names.columns and name not in self.names.seat_slots:
                if isinstance(container, ast.Name) and container.id not in self.known_names():
                    raise self.unknown(container)
                self._updated |= names_in(container)
                owner = self._place(container)
                return _Place(
                    call("dotted", owner.read, load(f"column_{name}")),
                    lambda value: owner.write(call("with_key", owner.read, ast.Constant(name), value)),
                )
            case ast.Attribute(_, name) if name not in self.names.terms:
                self.written.add(name)
                return _slot(self.seat_variable(self._hold(self.owner(target)), name), self._guard(name))
            case ast.Subscript(container, written_key) if not isinstance(written_key, ast.Slice):
                if isinstance(container, ast.Name) and container.id not in self.known_names():
                    raise self.unknown(container)
                self._updated |= names_in(container)
                whole, key = self._place(container), self._hold(self.expression(written_key))
                return _Place(
                    call("item_at", whole.read, key),
                    lambda value: whole.write(call("with_item", whole.read, key, value)),
                )
        raise self.error(target, "This cannot be set.", "set a variable, a player's variable, or an item of one")

    def _guard(self, name: str) -> str:
        return "as_players" if name == "winners" else "as_board" if name in self.names.boards else "stored"

    def _named_place(self, node: ast.Name) -> _Place:
        name = node.id
        if name == "player":
            slot = ast.Subscript(load("state"), ast.Constant(PLAYER), ast.Store())
            return _Place(load("me"), lambda value: ast.Assign([slot, store("me")], call("as_player", value)))
        if name in self.names.slots and name != "players":
            return _slot(index(load("state"), self.names.slots[name]), self._guard(name))
        if name in self.names.seat_slots:
            return _slot(self.seat_variable(load("me"), name), self._guard(name))
        if name in self.names.meanings:
            message = f"`{name}` is {self.names.meanings[name]}, so it cannot be set."
            raise self.error(node, message, "only what is declared under `state` changes; or pick another name")
        self.names.check_unused(Text(name, self.snippet.position(node)))
        if name not in self.locals:
            self._new_locals[name] = node
            self.has_conditional_locals |= self._depth > 1
        self.locals.add(name)
        return _Place(load(f"local_{name}"), lambda value: assign(store(f"local_{name}"), guarded("bounded", value)))


def _slot(slot: ast.Subscript, guard: str) -> _Place:
    target = ast.Subscript(slot.value, slot.slice, ast.Store())
    return _Place(
        slot, lambda value: assign(target, guarded(guard, value) if guard == "stored" else call(guard, value))
    )
