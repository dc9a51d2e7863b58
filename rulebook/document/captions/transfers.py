"""Which cards went from where to where while a rule fired.

Its first and last states cannot tell that, since copies look alike and a card may pass through a pile. So the rule
is run again, on a state that notes each variable as it is set.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any, Literal

from rulebook.core.records import Record
from rulebook.engine.chance import Scripted, values_of
from rulebook.engine.program import Program
from rulebook.engine.rules import Rule
from rulebook.engine.trace import Frame
from rulebook.language.limits import meter
from rulebook.language.names import PLAYERS, WINNERS
from rulebook.language.plain_words import CARD_WORDS
from rulebook.language.values import Player, State, Value
from rulebook.pieces.faces import holds

MOST_NAMED = 4  # in a caption; more cards are counted
Kind = Literal["deal", "move", "reshuffle"]


class Holder(Record):
    """A variable, and whose it is."""

    name: str
    owner: Player | None


class Transfer(Record):
    kind: Kind
    cards: tuple[Value, ...]
    source: Holder
    target: Holder
    empties: bool = False  # its source


class _Write(Record):
    holder: Holder
    old: tuple[Value, ...]
    new: tuple[Value, ...]
    drawn: tuple[Value, ...]  # since the write before it


def has_card_words(rule: Rule) -> bool:
    return bool(rule.do and CARD_WORDS in rule.do.reads)


def holders_in(state: State, program: Program) -> dict[int, Holder]:
    """The game's own variables, by their places in the state."""
    names = program.names
    seats = ((player, name, slot) for player in state[PLAYERS] for name, slot in names.seat_slots.items())
    shared = {slot: Holder(name, None) for name, slot in names.slots.items() if slot > WINNERS}
    return shared | {player.base + slot: Holder(name, player) for player, name, slot in seats}


def transfers_of(frame: Frame, program: Program) -> list[Transfer]:
    """Those that `deal` and `move` make between variables, in order."""
    return list(_paired(_writes(frame, program))) if has_card_words(frame.rule) else []


def merged(transfers: list[Transfer]) -> list[Transfer]:
    """One for each target."""
    found: dict[Holder, Transfer] = {}
    for one in transfers:
        earlier = found[one.target].cards if one.target in found else ()
        found[one.target] = Transfer(one.kind, earlier + one.cards, one.source, one.target, one.empties)
    return list(found.values())


def in_runs(transfers: Sequence[Transfer]) -> Iterator[list[Transfer]]:
    """Those that differ only in whose piles they are. A reshuffle in the middle of a deal comes before it."""
    ordered: list[Transfer] = []
    for one in transfers:
        place = len(ordered)
        while (
            one.kind == "reshuffle"
            and place
            and (ordered[place - 1].kind, ordered[place - 1].source) == ("deal", one.target)
        ):
            place -= 1
        ordered.insert(place, one)
    return (list(run) for _, run in groupby(ordered, key=lambda one: (one.kind, one.source.name, one.target.name)))


def _writes(frame: Frame, program: Program) -> list[_Write]:
    holders, writes, chance = holders_in(frame.before, program), [], Scripted(None)
    log = chance.log = []
    chance.give(values_of(frame.chance))

    class NotingState(list[Value]):
        def __setitem__(self, slot: Any, value: Value) -> None:
            if slot in holders and isinstance(value, tuple) and isinstance(self[slot], tuple):
                drawn = values_of(outcome for outcome in log if outcome.kind == "draw")
                writes.append(_Write(holders[slot], self[slot], value, drawn))
            log.clear()
            super().__setitem__(slot, value)

    assert frame.rule.do
    meter.restart()
    frame.rule.do.run(NotingState(frame.before), chance, *frame.choices)
    return writes


def _paired(writes: list[_Write]) -> Iterator[Transfer]:
    """Each statement sets its source, then the discards if it has any, and then its target."""
    place = 0
    while place + 1 < len(writes):
        source, following = writes[place : place + 2]
        has_discards = source.drawn and place + 2 < len(writes) and len(following.new) <= len(following.old)
        target = writes[place + 2] if has_discards else following
        refill = following.old if has_discards and not following.new else ()
        cards, pool = target.new[len(target.old) :], source.old + refill
        is_added = bool(cards) and target.new[: len(target.old)] == target.old
        if not (is_added and len(source.new) + len(cards) == len(pool) and holds(pool, source.new + cards)):
            place += 1
            continue
        if refill:
            yield Transfer("reshuffle", refill, following.holder, source.holder)
        kind: Kind = "deal" if source.drawn[-len(cards) :] == cards else "move"
        yield Transfer(kind, cards, source.holder, target.holder, empties=not source.new)
        place += 3 if has_discards else 2
