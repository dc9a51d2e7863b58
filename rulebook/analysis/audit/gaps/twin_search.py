"""The search for an example that is true of a game and false of one changed twin."""

from collections.abc import Iterator
from functools import cache
from itertools import chain, islice

from msgspec.structs import replace

from rulebook.analysis.audit.gaps.boundary_probes import Probes
from rulebook.analysis.audit.gaps.candidate_examples import Pair, Sketch, Witness, sketches
from rulebook.analysis.audit.gaps.example_drafts import Draft, draft
from rulebook.analysis.audit.gaps.game_versions import Versions
from rulebook.analysis.audit.gaps.logic_changes import Change
from rulebook.analysis.audit.gaps.near_misses import replayed_near_misses
from rulebook.analysis.audit.gaps.position_survey import Survey
from rulebook.analysis.audit.gaps.setting_formulas import fit
from rulebook.analysis.audit.gaps.setting_variants import SettingVariant, SettingVariants
from rulebook.analysis.play.walker import Visit, Walker
from rulebook.core.records import Record
from rulebook.language.names import PLAYER

_KNOWN_POSITIONS, _STEERING, _LOOKING_FOR_BETTER = 300_000, 900_000, 30_000  # in operations
_MOST_BATCHES, _WITNESSES_IN_A_BATCH, _WITNESSES_SKETCHED, _SKETCHES_FITTED = 3, 12, 3, 3


class TwinResult(Record):
    differs: bool  # whether the twin played differently in some position that was reached
    draft: Draft | None = None  # an example that shows the difference


class TwinSearch:
    def __init__(self, versions: Versions, probes: Probes, survey: Survey) -> None:
        self._versions, self._probes, self._survey, self._variants = versions, probes, survey, SettingVariants(versions)
        self._walker, self._known = Walker(versions.original), survey.visits()

    def run(self, change: Change) -> TwinResult:
        versions = self._versions
        twin = versions.compiled(change)
        assert twin
        pair = Pair(self._walker, Walker(twin), change.passage.readouts)

        @cache
        def twin_of(variant: SettingVariant) -> Walker:
            return Walker(versions.compiled(change, {variant.setting: variant.value}) or twin)

        def holds(candidate: Draft) -> bool:
            example = [candidate.script.example("audit")]
            return versions.passes(versions.original, example) and not versions.passes(twin, example)

        differs, best = False, None
        for sketch in self._sketches(change, pair):
            differs = True
            candidate = sketch and draft(fit(sketch, pair, self._variants.near, twin_of), pair)
            if candidate and (not best or len(candidate.brittle) < len(best.brittle)) and holds(candidate):
                best = candidate
                if not best.brittle:
                    break
        if not best:
            return TwinResult(differs)
        when = self._variants.condition(best.script.example("audit"))
        return TwinResult(differs, replace(best, script=replace(best.script, when=when)))

    def _sketches(self, change: Change, pair: Pair) -> Iterator[Sketch | None]:
        """Each batch's sketches, the simplest first, and then None: a batch with no sketch still shows a difference."""
        for witnesses in islice(self._batches(change, pair), _MOST_BATCHES):
            tidiest = sorted(witnesses, key=_clutter)[:_WITNESSES_SKETCHED]
            found = [sketch for witness in tidiest for sketch in sketches(witness, pair)]
            yield from sorted(found, key=lambda sketch: sketch.size)[:_SKETCHES_FITTED]
            yield None

    def _batches(self, change: Change, pair: Pair) -> Iterator[list[Witness]]:
        """Witnesses in batches. The first one is seldom the simplest, so a batch goes on a little after it."""
        found: list[Witness] = []
        effort = 0
        for visit in self._positions(change):
            if found:
                effort += visit.cost
            if witness := Witness.at(visit, pair):
                found.append(witness)
            if len(found) == _WITNESSES_IN_A_BATCH or effort > _LOOKING_FOR_BETTER:
                yield found
                found, effort = [], 0
        if found:
            yield found

    def _positions(self, change: Change) -> Iterator[Visit]:
        """Positions in which the changed code runs: those already surveyed, then new ones steered towards it."""
        passage, probes, survey = change.passage, self._probes, self._survey
        own = [probes.numbers[change.focus]] if change.focus in probes.numbers else []
        near = probes.of_owner.get(passage.owner, [])
        around = [probe for rule in sorted(passage.rules) for probe in probes.of_owner.get(rule, ())]

        def runs_it(visit: Visit) -> bool:
            is_idle = passage.rules.isdisjoint(visit.fired) and passage.steps.isdisjoint(visit.steps)
            return bool(passage.readouts) or not is_idle

        effort = 0
        for visit in filter(runs_it, dict.fromkeys(chain(survey.visits(own), survey.visits(near), self._known))):
            yield visit
            if (effort := effort + visit.cost) > _KNOWN_POSITIONS:
                break
        steered = survey.branch()
        yield from filter(runs_it, steered.steer(_STEERING, (own, near, around)))
        for probe in own:
            yield from replayed_near_misses(change.kind, steered.by_reading(probe), self._walker)


def _clutter(witness: Witness) -> tuple[int, bool, int]:
    """A sort key that prefers few players, the first of them to move, and little on the table."""
    visit = witness.visit.parent if witness.visit.parent and not witness.refused else witness.visit
    return len(visit.state), visit.state[PLAYER].seat != 0, len(repr(visit.state))
