"""Which step of a turn leads to which, as play has shown. Steps are known by their numbers."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import pairwise

from rulebook.analysis.played_turns import PlayedTurn
from rulebook.core.records import Record
from rulebook.engine.program import END_GAME, END_TURN, ENDINGS, TURN
from rulebook.engine.rules import Rule

Arrow = tuple[int, int]


class Flow(Record):
    count: int
    starts: frozenset[int]  # a turn has begun with each of these
    arrows: frozenset[Arrow]  # between different steps
    repeats: frozenset[int]  # each of these has come straight round again
    endings: frozenset[tuple[int, str]]  # a step that was a turn's last, and the `next` that ended the turn

    def after(self, step: int) -> list[int]:
        return sorted(head for tail, head in self.arrows if tail == step)

    def ending(self, step: int) -> str:
        """`end turn`, `end game`, or nothing. A step that only sometimes ends the game is said to end the turn."""
        seen = {ending for last, ending in self.endings if last == step}
        return END_TURN if END_TURN in seen else END_GAME if seen == {END_GAME} else ""

    @property
    def reached(self) -> set[int]:
        return reachable(self.starts, self.arrows)


def reachable(starts: Iterable[int], arrows: Collection[Arrow]) -> set[int]:
    """Includes the starts."""
    found = set(starts)
    while more := {head for tail, head in arrows if tail in found} - found:
        found |= more
    return found


def flow_of(steps: Sequence[Collection[str]], turns: Iterable[PlayedTurn], rules: Mapping[str, Rule]) -> Flow:
    """Each step is given as its rules. Play passes through any other rule without a trace."""
    step_of = {name: number for number, names in enumerate(steps) for name in names}
    starts, given_starts, repeats = set[int](), set[int](), set[int]()
    arrows, endings = set[Arrow](), set[tuple[int, str]]()
    for turn in turns:
        if not (shown := [name for name in turn.rules if name in step_of]):
            continue
        if turn.is_from_start:
            starts.add(step_of[shown[0]])
        elif any(at.value == TURN for at in rules[turn.rules[0]].source.at):
            given_starts.add(step_of[shown[0]])
        in_step = {shown[0]}  # two rules of one step that follow each other are not a repeat
        for earlier, later in pairwise(shown):
            if step_of[earlier] != step_of[later]:
                arrows.add((step_of[earlier], step_of[later]))
                in_step.clear()
            elif later in in_step:
                repeats.add(step_of[later])
            in_step.add(later)
        if (ending := rules[turn.rules[-1]].next) and ending in ENDINGS:
            endings.add((step_of[shown[-1]], ending))
    # A rare opening, such as a forced pass, may be seen only where an example begins.
    starts |= given_starts - {head for _, head in arrows}
    return Flow(len(steps), frozenset(starts), frozenset(arrows), frozenset(repeats), frozenset(endings))
