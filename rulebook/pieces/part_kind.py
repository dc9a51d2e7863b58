"""What every kind of part in a `view` has in common. A kind is a subclass, and a game's part is an instance."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import ClassVar

from msgspec.structs import replace

from rulebook.core.problems import GameError, Problems
from rulebook.core.records import Record
from rulebook.engine.program import Program
from rulebook.language.compiler import Code, Compiler
from rulebook.language.names import PLAYER
from rulebook.language.text import Template, optional_text
from rulebook.language.values import Map, State, Value, written
from rulebook.locale.phrases import Phrases
from rulebook.pieces.appearances import FLAT_KINDS, Appearances
from rulebook.pieces.cards.card import Card
from rulebook.pieces.cards.sides import Back
from rulebook.pieces.faces import as_pieces, holds, places_of
from rulebook.pieces.holdings import Family, Holding
from rulebook.pieces.marks import CHANGED, UNMARKED, Mark, Marking
from rulebook.pieces.onlooker import VEILED, Onlooker, is_veiled
from rulebook.pieces.scene import Scene
from rulebook.source.view import Part, PartKeys

MOST_PIECES = 400


class PartContext(Record):
    program: Program
    problems: Problems
    appearances: Appearances
    words: Phrases
    label_text: Callable[[Template, State], str]
    onlooker: Onlooker

    @property
    def compiler(self) -> Compiler:
        return self.program.compiler


Highlights = tuple[tuple[Mark, Value], ...]  # each mark, with the things that it is for


class Snapshot(Record):
    """What a part's scene is made from."""

    state: State
    before: State  # before the panel's first move
    label: str
    holdings: tuple[Holding, ...]  # marked with what has happened to them, and including any that have left
    highlights: Highlights
    is_closed: bool = False  # a refused piece was meant for it

    def markings(self, things: Sequence[Value], given: Sequence[Marking] = ()) -> tuple[Marking, ...]:
        """One for each thing, with the highlights added. Of several copies, one that has marks is chosen."""
        markings = list(given or [UNMARKED] * len(things))
        order = sorted(range(len(things)), key=lambda place: (CHANGED not in markings[place], not markings[place].mark))
        for mark, highlight in self.highlights:
            free = [place for place in order if Mark.ILLEGAL not in markings[place] and things[place] is not VEILED]
            for found in places_of([things[place] for place in free], as_pieces(highlight)):
                markings[free[found]] = markings[free[found]].plus(mark)
        return tuple(markings)


class PartKind:
    keys: ClassVar[PartKeys]
    component_kinds: ClassVar[tuple[str, ...]] = FLAT_KINDS  # that its `component` may name
    has_one_component: ClassVar[bool] = False  # otherwise each piece finds its own, unless one is named
    has_cells: ClassVar[bool] = False  # a highlight names places in it, and not pieces
    family: ClassVar[Family | None] = None  # of its `pieces`, if they can come and go
    turns_pieces_over = True  # when as many come from nowhere as go there, they are the same pieces
    typical: Value = VEILED  # a piece that it holds in some example, whose back its hidden pieces have
    is_tray = False  # dice are rolled into it
    keeps = False  # dice are set aside in it
    stays_in: "PartKind | None" = None  # a tray that goes on listing all of its dice

    def __init__(self, source: Part, context: PartContext) -> None:
        self.source, self.context = source, context
        compiler, owner = context.compiler, f"the view's part `{source.id.value}`"
        self.value = self._as_seen(compiler.expression(source.value, owner))
        self._label = text_as_seen(optional_text(compiler, source.label, owner), self._as_seen)
        options = source.expressions.items()
        self.options = {name: self._as_seen(compiler.expression(text, owner)) for name, text in options}
        self.component = None
        with context.problems.caught():
            if source.component or self.has_one_component:
                self.component = context.appearances.component(self.component_kinds, source.component)

    def _as_seen(self, code: Code) -> Code:
        onlooker = self.context.onlooker
        if self.source.reveal or not onlooker.reads_a_secret(code):
            return code
        return replace(code, run=partial(onlooker.read, code))

    def scene(self, snapshot: Snapshot) -> Scene | None:
        """None if there is nothing to draw."""
        raise NotImplementedError

    def pieces(self, state: State) -> tuple[Value, ...]:
        """What a highlight can name."""
        return ()

    def holdings(self, state: State) -> tuple[Holding, ...]:
        """What can come, go and move. Marks are worked out from these."""
        marking = Marking(Mark.EARLIER) if self.keeps else UNMARKED
        return tuple(Holding(self.family, value, None, marking) for value in self.pieces(state)) if self.family else ()

    def has_same_places(self, before: State, after: State) -> bool:
        """If not, nothing in it is marked as changed."""
        return True

    @property
    def reads(self) -> set[str]:
        """The names that what it draws depends on."""
        codes = (self.value, *(code for name, code in self.options.items() if name not in ("when", "highlight")))
        return {name for code in codes for name in self.context.compiler.reads_through_terms(code)}

    @property
    def lasts_one_turn(self) -> bool:
        names = self.context.compiler.names
        return any(names.slots.get(name, 0) >= names.turn_slots.start for name in self.reads)

    def size(self, state: State) -> int:
        return len(self.pieces(state))

    def as_mark(self, highlight: Value) -> tuple[Value, ...]:
        return as_pieces(highlight)

    def claim(self, highlight: Value, state: State) -> tuple[Value, ...] | None:
        """The mark for a highlight that names no part, if it names things of this one."""
        pieces = self.pieces(state)
        return next((mark for mark in (self.as_mark(highlight), (highlight,)) if holds(pieces, mark)), None)

    def scene_of(
        self,
        states: Sequence[State],
        highlights: Highlights = (),
        before: State | None = None,
        holdings: tuple[Holding, ...] | None = None,
        is_closed: bool = False,
    ) -> Scene | None:
        """The part as it is in the last state."""
        shown = [state for state in states if self.is_shown(state)]
        if not shown:
            return None
        state = states[-1]
        before = seen_by(before, state[PLAYER]) if before else state
        highlights = (*highlights, (Mark.NOTED, self.option("highlight", state, ())))
        holdings = self.holdings(state) if holdings is None else holdings
        return self.scene(Snapshot(state, before, self.label_in(shown[-1]), holdings, highlights, is_closed))

    def label_in(self, state: State) -> str:
        return self.context.label_text(self._label, state) if self._label else ""

    def card(self, value: Value, is_down: bool = False, kind: str = "cards") -> Card:
        """One that the viewer cannot see shows its back."""
        is_down = is_down or is_veiled(value)
        appearances, value = self.context.appearances, self.typical if is_veiled(value) else value
        card = appearances.card(self.component, value, kind)
        if value is VEILED and not (self.component or appearances.has_one_back):
            card = replace(card, back=Back())
        return card.turned_over() if is_down else card

    def is_shown(self, state: State) -> bool:
        return bool(self.option("when", state, True))

    def option(self, name: str, state: State, otherwise: Value) -> Value:
        """One that depends on a secret is as good as left out."""
        value = self.options[name](state) if name in self.options else otherwise
        return otherwise if value is VEILED else value

    def list_option(self, name: str, state: State) -> tuple[Value, ...]:
        """A number stands for the numbers up to it."""
        value = self.option(name, state, ())
        if type(value) is int:
            return tuple(range(1, self.count(self.options[name], state) + 1))
        if not isinstance(value, (tuple, Map)) or len(value) > MOST_PIECES:
            raise undrawable(self.options[name], value, f"a list of at most {MOST_PIECES} items")
        return tuple(value)

    def count(self, code: Code, state: State) -> int:
        if (count := code(state)) is VEILED:
            return 0
        if type(count) is not int or not 0 <= count <= MOST_PIECES:
            raise undrawable(code, count, f"a number from 0 to {MOST_PIECES}")
        return count

    def check_count(self, count: int, value: Value) -> None:
        if count > MOST_PIECES:
            raise undrawable(self.value, value, f"at most {MOST_PIECES} pieces")


class RowKind(PartKind):
    """A kind that draws a list of pieces in a row."""

    family: ClassVar[Family | None] = Family.FLAT

    def pieces(self, state: State) -> tuple[Value, ...]:
        value = self.value(state)
        pieces = as_pieces(value) if value else ()
        self.check_count(len(pieces), value)
        return pieces

    def scene(self, snapshot: Snapshot) -> Scene | None:
        pieces = tuple(holding.value for holding in snapshot.holdings)
        return self.row(pieces, snapshot.markings(pieces, [holding.marking for holding in snapshot.holdings]), snapshot)

    def row(self, pieces: tuple[Value, ...], markings: tuple[Marking, ...], snapshot: Snapshot) -> Scene | None:
        """The pieces include any that have just left."""
        raise NotImplementedError


def text_as_seen(text: Template | None, as_seen: Callable[[Code], Code]) -> Template | None:
    return replace(text, holes=tuple(replace(hole, code=as_seen(hole.code)) for hole in text.holes)) if text else None


def seen_by(state: State, player: Value) -> State:
    return state if state[PLAYER] is player else [*state[:PLAYER], player, *state[PLAYER + 1 :]]


def undrawable(code: Code, value: Value, wanted: str) -> GameError:
    return GameError(f"In {code.owner}: {written(value)} cannot be drawn.", code.text.position, f"give {wanted}")
