"""Whose eyes a picture is drawn through. Every part reads the state here, so none can show what they cannot see."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, suppress

from rulebook.core.records import Record
from rulebook.engine.program import Program
from rulebook.engine.secrets import Unseen
from rulebook.engine.trace import Frame
from rulebook.language.compiler import Code
from rulebook.language.faults import FAULTS
from rulebook.language.limits import meter
from rulebook.language.names import PLAYER, PLAYERS
from rulebook.language.suits import rank_and_suit
from rulebook.language.values import BoardPosition, Map, Player, State, Value
from rulebook.pieces.boards.framing import Framing


class _Veiled(str):
    """It is text, so that a kind of part that knows nothing of secrets prints a question mark."""

    def __repr__(self) -> str:
        return "<veiled>"


VEILED = _Veiled("?")  # stands for a piece or a value that the viewer cannot see


class Outlook(Record):
    """What one picture is drawn from, besides the state."""

    viewer: Player
    actor: Player
    revealed: Collection[str] = ()  # secret variables that it shows all the same
    history: Sequence[Frame] = ()  # the example so far, up to the end of its panel
    panel: Sequence[Frame] = ()
    framing: Framing = Framing()


class Onlooker:
    def __init__(self, program: Program) -> None:
        self._program = program
        self.outlook: Outlook | None = None  # without one, nothing is hidden

    @contextmanager
    def having(self, outlook: Outlook | None) -> Iterator[None]:
        earlier, self.outlook = self.outlook, outlook
        try:
            yield
        finally:
            self.outlook = earlier

    def reads_a_secret(self, code: Code) -> bool:
        secrets = self._program.secrets.audiences
        return bool(secrets) and not self._program.compiler.reads_through_terms(code).isdisjoint(secrets)

    def sees(self, state: State, slot: int) -> bool:
        return all(slot != hidden for hidden in self._hidden_slots(state))

    def sees_it_done(self, frame: Frame) -> bool:
        """Whether the rule changes nothing that is hidden."""
        return all(frame.before[slot] is frame.middle[slot] for slot in self._hidden_slots(frame.middle))

    def read(self, code: Code, state: State) -> Value:
        """Its value, with each piece VEILED that is hidden or is worked out from what is."""
        value = code(state)
        if not (hidden := self._hidden_slots(state)):
            return value
        seen, blank = state.copy(), state.copy()
        for slot in hidden:
            is_list = isinstance(state[slot], tuple) and not rank_and_suit(state[slot])
            seen[slot] = tuple(Unseen("", None) for _ in state[slot]) if is_list else Unseen("", None)
            blank[slot] = (0,) * len(state[slot]) if is_list else 0
        with suppress(*FAULTS):
            meter.restart()
            return _veiled(code.run(seen))
        # The true value's length could tell something. That of `sorted(hand)` is the same whatever the hand holds.
        with suppress(*FAULTS):
            if isinstance(shape := code.run(blank), tuple) and shape:
                return (VEILED,) * len(shape)
        return VEILED

    def _hidden_slots(self, state: State) -> list[int]:
        if not (outlook := self.outlook):
            return []
        players = state[PLAYERS]
        acted_in = [players[outlook.actor.seat], *state[PLAYER + 1 :]]  # a part may be read for another player
        hidden = self._program.secrets.hidden_slots(acted_in, players[outlook.viewer.seat])
        return [slot for slot, variable, _ in hidden if variable not in outlook.revealed]


def _veiled(value: Value) -> Value:
    if isinstance(value, Unseen):
        return VEILED
    if isinstance(value, Map) and not isinstance(value, BoardPosition):  # a board is seen whole, or not at all
        return Map({key: _veiled(item) for key, item in value.items()})
    return tuple(map(_veiled, value)) if isinstance(value, tuple) else value


def is_veiled(value: Value) -> bool:
    """Wholly or in part."""
    return value is VEILED or (isinstance(value, tuple) and any(map(is_veiled, value)))
