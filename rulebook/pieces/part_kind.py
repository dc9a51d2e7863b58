"""What every kind of part in a `view` has in common. A kind is a subclass, and a game's part is an instance."""

from collections.abc import Callable, Sequence
from typing import ClassVar

from rulebook.core.problems import GameError, Problems
from rulebook.core.records import Record
from rulebook.language.compiler import Code, Compiler
from rulebook.language.names import PLAYER
from rulebook.language.text import Template, optional_text
from rulebook.language.values import Map, State, Value, written
from rulebook.locale.phrases import Phrases
from rulebook.pieces.appearances import FLAT_KINDS, Appearances
from rulebook.pieces.faces import as_pieces, holds, without
from rulebook.pieces.scene import Scene
from rulebook.source.view import Part, PartKeys

MOST_PIECES = 400


class PartContext(Record):
    compiler: Compiler
    problems: Problems
    appearances: Appearances
    words: Phrases
    label_text: Callable[[Template, State], str]


class Snapshot(Record):
    """What a part's scene is made from."""

    state: State
    first: State  # a panel may tell several moves: the earliest state in which the part is shown
    before: State  # before the panel's first move
    label: str
    highlights: tuple[Value, Value]  # the rule's or example's, and the part's own

    @property
    def marked(self) -> list[Value]:
        return [piece for highlight in self.highlights for piece in as_pieces(highlight)]


class PartKind:
    keys: ClassVar[PartKeys]
    component_kinds: ClassVar[tuple[str, ...]] = FLAT_KINDS  # that its `component` may name
    has_one_component: ClassVar[bool] = False  # otherwise each piece finds its own, unless one is named
    has_cells: ClassVar[bool] = False  # a highlight names places in it, and not pieces

    def __init__(self, source: Part, context: PartContext) -> None:
        self.source, self.context = source, context
        compiler, owner = context.compiler, f"the view's part `{source.id.value}`"
        self.value = compiler.expression(source.value, owner)
        self._label = optional_text(compiler, source.label, owner)
        self.options = {name: compiler.expression(text, owner) for name, text in source.expressions.items()}
        self.component = None
        with context.problems.caught():
            if source.component or self.has_one_component:
                self.component = context.appearances.component(self.component_kinds, source.component)

    def scene(self, snapshot: Snapshot) -> Scene | None:
        """None if there is nothing to draw."""
        raise NotImplementedError

    def pieces(self, state: State) -> tuple[Value, ...]:
        """What a highlight can name."""
        return ()

    def size(self, state: State) -> int:
        return len(self.pieces(state))

    def as_mark(self, highlight: Value) -> tuple[Value, ...]:
        return as_pieces(highlight)

    def claim(self, highlight: Value, state: State) -> tuple[Value, ...] | None:
        """The mark for a highlight that names no part, if it names things of this one."""
        pieces = self.pieces(state)
        return next((mark for mark in (self.as_mark(highlight), (highlight,)) if holds(pieces, mark)), None)

    def scene_of(self, states: Sequence[State], mark: Value = (), before: State | None = None) -> Scene | None:
        """The part as it is in the last state."""
        shown = [state for state in states if self.is_shown(state)]
        if not shown:
            return None
        state = states[-1]
        label = self.context.label_text(self._label, shown[-1]) if self._label else ""
        before = seen_by(before, state[PLAYER]) if before else state
        return self.scene(Snapshot(state, shown[0], before, label, (mark, self.option("highlight", state, ()))))

    def is_shown(self, state: State) -> bool:
        return bool(self.option("when", state, True))

    def option(self, name: str, state: State, otherwise: Value) -> Value:
        return self.options[name](state) if name in self.options else otherwise

    def list_option(self, name: str, state: State) -> tuple[Value, ...]:
        """A number stands for the numbers up to it."""
        value = self.option(name, state, ())
        if type(value) is int:
            return tuple(range(1, self.count(self.options[name], state) + 1))
        if not isinstance(value, (tuple, Map)) or len(value) > MOST_PIECES:
            raise undrawable(self.options[name], value, f"a list of at most {MOST_PIECES} items")
        return tuple(value)

    def count(self, code: Code, state: State) -> int:
        count = code(state)
        if type(count) is not int or not 0 <= count <= MOST_PIECES:
            raise undrawable(code, count, f"a number from 0 to {MOST_PIECES}")
        return count

    def check_count(self, count: int, value: Value) -> None:
        if count > MOST_PIECES:
            raise undrawable(self.value, value, f"at most {MOST_PIECES} pieces")


class RowKind(PartKind):
    """A kind that draws a list of pieces in a row."""

    def pieces(self, state: State) -> tuple[Value, ...]:
        value = self.value(state)
        pieces = as_pieces(value) if value else ()
        self.check_count(len(pieces), value)
        return pieces

    def scene(self, snapshot: Snapshot) -> Scene | None:
        first, pieces = self.pieces(snapshot.first), self.pieces(snapshot.state)
        if len(first) > len(pieces) and holds(first, pieces):  # those that have left are still shown, and marked
            return self.row(first, without(first, pieces), snapshot)
        return self.row(pieces, snapshot.marked or self.unasked_marks(pieces, snapshot), snapshot)

    def row(self, pieces: tuple[Value, ...], marked: list[Value], snapshot: Snapshot) -> Scene | None:
        raise NotImplementedError

    def unasked_marks(self, pieces: tuple[Value, ...], snapshot: Snapshot) -> list[Value]:
        """What to mark when no highlight says."""
        return []


def seen_by(state: State, player: Value) -> State:
    return [player if slot == PLAYER else value for slot, value in enumerate(state)]


def undrawable(code: Code, value: Value, wanted: str) -> GameError:
    return GameError(f"In {code.owner}: {written(value)} cannot be drawn.", code.text.position, f"give {wanted}")
