"""Arranges a turn's flow as entries, a row of discs, and exits.

A plan never has an arrow that the flow lacks. It leaves one out only if it shows a longer way between the same steps,
as it does when an optional step is skipped.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise, permutations

from msgspec.structs import replace

from rulebook.core.records import Record
from rulebook.document.turn.flow import Arrow, Flow, reachable
from rulebook.engine.program import END_GAME, END_TURN

_MOST_DISCS, _MOST_ENTRIES, _MOST_EXITS, _LONGEST_BRANCH = 4, 3, 4, 3


class Branch(Record):
    """Steps that follow one another, into discs or out of them. An exit with no steps is just the end of the turn."""

    steps: tuple[int, ...]
    discs: tuple[int, ...]


class Plan(Record):
    entries: tuple[Branch, ...]
    starts: tuple[int, ...]  # the discs at which a turn begins, if it has no entries
    discs: tuple[int, ...]  # left to right
    links: tuple[Arrow, ...]  # between neighbouring discs, from the last back to the first, or from a disc to itself
    exits: tuple[Branch, ...]

    @property
    def arrows(self) -> list[Arrow]:
        """Every arrow from one step to another."""
        paths = [(*entry.steps, disc) for entry in self.entries for disc in entry.discs]
        paths += [(disc, *way_out.steps) for way_out in self.exits for disc in way_out.discs]
        return [*self.links, *(arrow for path in paths for arrow in pairwise(path))]

    def is_in_loop(self, step: int) -> bool:
        return step in reachable((head for tail, head in self.links if tail == step), self.links)


def plan_of(flow: Flow, shows_every_repeat: bool = False) -> Plan | None:
    """None if the turn has no such shape."""
    for before, middle in _divisions(flow):
        if 0 < len(middle) <= _MOST_DISCS:
            plans = (_plan(flow, before, discs) for discs in permutations(sorted(middle)))
            if best := max(filter(None, plans), key=_merit, default=None):
                return _with_curls(best, flow, shows_every_repeat)
    return None


def _with_curls(plan: Plan, flow: Flow, even_in_loops: bool) -> Plan:
    """Adds the arrows from a disc to itself."""
    curled = (disc for disc in plan.discs if disc in flow.repeats and (even_in_loops or not plan.is_in_loop(disc)))
    return replace(plan, links=(*plan.links, *((disc, disc) for disc in curled)))


def _merit(plan: Plan) -> tuple[int, bool, int]:
    """Of equals, the first is kept, which is the nearest to the author's order."""
    entered = plan.starts or tuple(disc for entry in plan.entries for disc in entry.discs)
    rightward = set(pairwise(plan.discs)) & set(plan.links)
    return sum(map(plan.is_in_loop, plan.discs)), plan.discs[0] in entered, len(rightward)


def _divisions(flow: Flow) -> Iterator[tuple[set[int], set[int]]]:
    """Ways to pick the entries and the discs, best first. The steps that are left are exits."""
    steps = set(range(flow.count))
    ahead = {step: reachable([step], flow.arrows) for step in steps}
    loop = max(({other for other in ahead[step] if step in ahead[other]} for step in sorted(steps)), key=len)
    if len(loop) > 1:
        before = {step for step in steps - loop if ahead[step] & loop}
        apart = steps - before - ahead[min(loop)]
        yield before, loop | (apart & flow.starts)
        yield set(), before | loop | (apart & flow.starts)
        return
    last = {step for step in steps if not flow.after(step) and step not in flow.repeats}
    middle = steps - (last & {head for _, head in flow.arrows})
    if len(last) == 1 and len(steps) < _MOST_DISCS:
        yield set(), steps
    yield set(), middle
    yield set(flow.starts), middle - flow.starts
    yield set(), set(flow.starts)


def _plan(flow: Flow, before: set[int], discs: tuple[int, ...]) -> Plan | None:
    links = _links(flow, discs)
    entries = _entries(flow, before, discs, links)
    exits = _exits(flow, set(range(flow.count)) - before - set(discs), discs, links)
    starts = () if before else tuple(disc for disc in discs if disc in flow.starts)
    plan = Plan(entries, starts, discs, links, exits)
    arrows = plan.arrows
    is_whole = len(reachable(starts or [entry.steps[0] for entry in entries], arrows)) == flow.count
    is_faithful = all(head in reachable([tail], arrows) for tail, head in flow.arrows)
    return plan if is_whole and is_faithful and _fit(entries, _MOST_ENTRIES) and _fit(exits, _MOST_EXITS) else None


def _fit(branches: Sequence[Branch], most: int) -> bool:
    """Arrows from several discs share one line, which is true only if each of those discs joins every branch."""
    joined = {branch.discs for branch in branches}
    is_clear = len(joined) <= 1 or all(len(discs) == 1 for discs in joined)
    return is_clear and len(branches) <= most and all(len(branch.steps) <= _LONGEST_BRANCH for branch in branches)


def _links(flow: Flow, discs: tuple[int, ...]) -> tuple[Arrow, ...]:
    onward = list(pairwise(discs))
    links = [arrow for pair in onward for arrow in (pair, pair[::-1]) if arrow in flow.arrows]
    is_ring = len(discs) > 2 and flow.arrows.issuperset([*onward, (discs[-1], discs[0])])
    return (*links, (discs[-1], discs[0])) if is_ring else tuple(links)


def _entries(flow: Flow, before: set[int], discs: Sequence[int], links: Sequence[Arrow]) -> tuple[Branch, ...]:
    entries, left, backwards = [], set(before), [(head, tail) for tail, head in links]
    # A step that others lead to comes under them, even if some turns begin with it.
    for first in sorted(before & flow.starts, key=lambda step: (-len(reachable([step], flow.arrows)), step)):
        if first in left:
            chain = _chain(flow, first, left)
            if entered := [disc for disc in reversed(discs) if (chain[-1], disc) in flow.arrows]:
                entries.append(Branch(chain, _furthest(entered, backwards)[::-1]))
    return tuple(sorted(entries, key=lambda entry: discs.index(entry.discs[0])))


def _exits(flow: Flow, after: set[int], discs: Sequence[int], links: Sequence[Arrow]) -> tuple[Branch, ...]:
    sources = {step: [disc for disc in discs if (disc, step) in flow.arrows] for step in sorted(after)}
    left = {step for step in after if not sources[step]}
    exits = [Branch(_chain(flow, step, left), _furthest(found, links)) for step, found in sources.items() if found]
    end_turn = [disc for disc in discs if flow.ending(disc) == END_TURN]
    end_game = [disc for disc in discs if flow.ending(disc) == END_GAME and not flow.after(disc)]
    exits += (Branch((), (disc,)) for disc in (*_furthest(end_turn, links), *end_game))
    return tuple(sorted(exits, key=lambda way_out: discs.index(way_out.discs[0])))


def _furthest(discs: list[int], links: Sequence[Arrow]) -> tuple[int, ...]:
    """Leaves out each disc that leads straight to another of them, which is then an optional step on the way."""
    kept = list(discs)
    for disc in discs:
        if any(other != disc and (disc, other) in links for other in kept):
            kept.remove(disc)
    return tuple(kept)


def _chain(flow: Flow, first: int, left: set[int]) -> tuple[int, ...]:
    """Takes its steps out of `left`."""
    chain = [first]
    left.discard(first)
    while following := [step for step in flow.after(chain[-1]) if step in left]:
        chain.append(max(following, key=lambda step: len(reachable([step], flow.arrows))))
        left.remove(chain[-1])
    return tuple(chain)
