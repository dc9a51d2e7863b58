"""Chooses few examples that close every gap, since one often closes several."""

from collections.abc import Mapping
from itertools import count

from rulebook.analysis.audit.gaps.find_gaps import Gap, Gaps
from rulebook.analysis.audit.gaps.gap_wording import example_name
from rulebook.analysis.audit.gaps.logic_changes import Change
from rulebook.source.examples import Example


def closing_examples(gaps: Gaps, written: Mapping[str, Example]) -> list[list[str]]:
    """Returns each example as lines of YAML. Gaps that the output file's `written` examples close are skipped."""
    versions = gaps.versions
    candidates = [gap.draft.script.example(str(place)) for place, gap in enumerate(gaps.open)]
    true = [example for example in written.values() if versions.passes(versions.original, [example])]

    def closers(change: Change) -> set[int]:
        twin = versions.compiled(change)
        assert twin
        is_open = versions.passes(twin, true)
        return {int(example.id.value) for example in versions.failures(twin, candidates)} if is_open else set()

    ways = gaps.each("choosing examples", closers, [gap.change for gap in gaps.open])
    taken = {*written, *versions.original.game.examples}
    return [_as_lines(gaps.open[place], taken) for place in sorted(_cover(list(filter(None, ways)), gaps.open))]


def _cover(ways: list[set[int]], gaps: list[Gap]) -> list[int]:
    """A greedy cover. Each set in `ways` has the examples that close one gap, and at least one of them is chosen.

    The gap with the fewest examples that survive a change of settings goes first, as it leaves the least choice.
    """
    chosen = []

    def weakness(place: int) -> tuple[object, ...]:
        draft = gaps[place].draft
        return len(draft.brittle), -sum(place in way for way in ways), draft.script.size, place

    while ways:
        hardest = min(ways, key=lambda way: sum(not gaps[place].draft.brittle for place in way))
        chosen.append(best := min(hardest, key=weakness))
        ways = [way for way in ways if best not in way]
    return chosen


def _as_lines(gap: Gap, taken: set[str]) -> list[str]:
    stem = example_name(gap.change)
    name = next(name for number in count(1) if (name := f"{stem}-{number}" if number > 1 else stem) not in taken)
    taken.add(name)
    return [f"# Shows {' '.join(gap.unshown.split())}.", *(line[2:] for line in gap.draft.script.lines(name)[1:])]
