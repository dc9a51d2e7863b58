"""A last resort, for a comparison whose boundary play has come close to from both sides, but never hit."""

from collections.abc import Iterator, Mapping, Sequence
from math import gcd

from rulebook.analysis.audit.gaps.boundary_probes import EXACT_UP_TO
from rulebook.analysis.audit.gaps.logic_changes import Kind
from rulebook.analysis.play.biased_chance import EchoingChance
from rulebook.analysis.play.walker import Visit, Walker

_BOUNDARIES: dict[Kind, int] = {"exactly": 0, "just under": -1, "just over": 1}
_MOST_TRIED = 12


def replayed_near_misses(kind: Kind, seen: Mapping[int, Sequence[Visit]], walker: Walker) -> Iterator[Visit]:
    """Plays each near miss again, with one number in its position moved by the amount of the miss.

    `seen` has positions by how far the comparison's left side was above its right. If those distances leave a pattern,
    as scores in fives do, the boundary may be out of reach, and nothing is tried.
    """
    if (wanted := _BOUNDARIES.get(kind)) is None or wanted in seen:
        return
    misses = sorted((wanted - distance for distance in seen if abs(distance) <= EXACT_UP_TO), key=abs)
    sides = [sum(miss * side > 0 for miss in misses) for side in (1, -1)]
    if min(sides) < 2 or gcd(*(miss - misses[0] for miss in misses)) != 1:
        return
    luck = EchoingChance(0)
    near = [(miss, visit) for miss in misses for visit in seen[wanted - miss]]
    for miss, visit in near[:_MOST_TRIED]:
        if not (before := visit.parent) or not visit.move:
            continue
        for slot, value in enumerate(before.state):
            for moved in (value + miss, value - miss) if type(value) is int else ():
                start = Visit([*before.state[:slot], moved, *before.state[slot + 1 :]], before.step, before.turn)
                ready = walker.follow(start, None, ()) if moved >= min(value, 0) else None
                luck.echo(visit.outcomes)
                if ready and ready.allows(visit.move) and (after := walker.advance(ready, visit.move, luck)):
                    yield after
