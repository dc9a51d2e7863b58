"""What the viewer of a picture can see, and so what its caption may tell."""

from collections.abc import Collection, Iterator, Sequence

from rulebook.document.captions.transfers import Holder, Transfer, holders_in
from rulebook.engine.program import Program
from rulebook.engine.trace import Frame
from rulebook.language.values import Map, Player, State, Value
from rulebook.pieces.faces import as_pieces, holds, without


class Sight:
    def __init__(self, program: Program, viewer: Player, shown: Collection[str] = ()) -> None:
        """`shown` names the secret variables that the picture shows all the same."""
        self._program, self.viewer, self._shown = program, viewer, shown

    def also_shown(self, names: Collection[str]) -> "Sight":
        return Sight(self._program, self.viewer, {*self._shown, *names})

    def of_state(self, state: State) -> State:
        """A copy in which what is hidden raises when it is used."""
        secrets = self._program.secrets
        seen = secrets.seen_by(state, self.viewer)
        for slot, variable, _ in secrets.hidden_slots(state, self.viewer):
            if variable in self._shown:
                seen[slot] = state[slot]
        return seen

    def sees(self, state: State, holder: Holder) -> bool:
        return holder.name in self._shown or self._program.secrets.can_see(
            state, self.viewer, holder.name, holder.owner
        )

    def sees_cards(self, frame: Frame, transfer: Transfer) -> bool:
        """A card is seen where it lands, or as it leaves a pile in view. One that is dealt leaves unseen."""
        if self.sees(frame.middle, transfer.target):
            return True
        is_picked_openly = transfer.kind == "move" or transfer.source.owner is not None
        return is_picked_openly and self.sees(frame.before, transfer.source)

    def sees_outcome(self, frame: Frame, values: Sequence[Value]) -> bool:
        """Whether dice or cards that chance gave are in view, or at least have not gone into hiding."""
        seen, unseen = self._changes(frame)
        return holds(_gains(seen), values) or not any(holds(_gains(unseen), [one]) for one in values)

    def sees_choice(self, frame: Frame, value: Value) -> bool:
        """Another player's choice is made aloud, unless it leaves its mark only on what is hidden."""
        seen, unseen = self._changes(frame)
        if frame.player is self.viewer or not unseen or value == ():
            return True
        pieces = as_pieces(value)
        if any(holds(_gains(seen), these) or holds(_losses(seen), these) for these in (pieces, [value])):
            return True
        if any(holds(_gains(unseen), these) or holds(_losses(unseen), these) for these in (pieces, [value])):
            return False
        return isinstance(value, Player) or all(isinstance(new, tuple) for _, new in unseen)

    def _changes(self, frame: Frame) -> tuple[list[tuple[Value, Value]], list[tuple[Value, Value]]]:
        """The old and new values of what the rule set: those that are in view, and the others.

        A hidden variable that is set to what it held counts too, or the caption would give that away.
        """
        seen, unseen = list[tuple[Value, Value]](), list[tuple[Value, Value]]()
        written = frame.rule.do.writes if frame.rule.do and self._program.secrets.audiences else ()
        for slot, holder in holders_in(frame.before, self._program).items():
            old, new = frame.before[slot], frame.middle[slot]
            if holder.name in written and (old != new or holder.owner in (None, frame.player)):
                if not self.sees(frame.middle, holder):
                    unseen.append((old, new))
                elif old != new:
                    seen.append((old, new))
        # A count in view that happens to equal a hidden number does not show it.
        numbers = [item for _, new in unseen for item in _items(new) if type(item) is int]
        return [(old, new) for old, new in seen if type(new) is not int or new not in numbers], unseen


def _gains(changes: list[tuple[Value, Value]]) -> list[Value]:
    """A list that is set afresh is all new, even if it has some of its old items."""
    return [
        item
        for old, new in changes
        for item in (without(_items(new), _items(old)) if _is_kept(old, new) else _items(new))
    ]


def _losses(changes: list[tuple[Value, Value]]) -> list[Value]:
    return [item for old, new in changes if isinstance(old, tuple) for item in without(_items(old), _items(new))]


def _is_kept(old: Value, new: Value) -> bool:
    """Whether a list or map has only been added to, or taken from."""
    before, after = list(_items(old)), list(_items(new))
    return len(before) != len(after) and (holds(before, after) or holds(after, before))


def _items(value: Value) -> Iterator[Value]:
    if isinstance(value, Map):
        value = tuple(value.items())
    if as_pieces(value) is not value:
        yield value
    else:
        yield from (item for part in value for item in _items(part))
