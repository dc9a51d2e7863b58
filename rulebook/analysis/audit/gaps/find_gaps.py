"""Finds the changes to a game's logic that no example notices, and the examples that would."""

import shlex
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, TypeVar

from rulebook.analysis.audit.gaps.boundary_probes import Probes
from rulebook.analysis.audit.gaps.example_drafts import Draft
from rulebook.analysis.audit.gaps.game_versions import Versions
from rulebook.analysis.audit.gaps.gap_wording import the_change, unshown
from rulebook.analysis.audit.gaps.initial_survey import initial_survey
from rulebook.analysis.audit.gaps.logic_changes import Change, changes_to
from rulebook.analysis.audit.gaps.logic_passages import Passage, passages
from rulebook.analysis.audit.gaps.twin_search import TwinResult, TwinSearch
from rulebook.analysis.examples.unfired_rules import fired_rules
from rulebook.analysis.parallel.worker_pool import on_all_cores
from rulebook.analysis.verify import Findings
from rulebook.core.positions import Position
from rulebook.core.problems import Problem
from rulebook.core.records import Record
from rulebook.engine.program import Program
from rulebook.source.game import Game

T = TypeVar("T")
# Shows a stage's progress. It takes the stage's name, the number of results and the results, and yields them again.
Progress = Callable[[str, int, Iterator[Any]], Iterator[Any]]


class Gap(Record):
    change: Change
    draft: Draft
    unshown: str  # finishes the sentence "No example shows …"


class Gaps:
    def __init__(self, findings: Findings, progress: Progress) -> None:
        """Runs the whole search. Every example of the game must be true."""
        self.versions = versions = Versions(findings)
        self._program, self._progress = findings.program, progress
        logic = list(passages(findings.program))
        every = [change for passage in logic for change in changes_to(passage, findings.program.names)]

        def is_noticed(change: Change) -> bool:
            twin = versions.compiled(change)
            return not twin or not versions.passes(twin, versions.examples)

        noticed = self.each("changing the rules", is_noticed, every)
        unnoticed = [change for change, is_seen in zip(every, noticed, strict=True) if not is_seen]
        results = self._searched(findings, versions, logic, unnoticed)
        # A change that makes no difference to the standard game may make one to a variant.
        for variant in findings.variants.values():
            own = _rules_that_differ(variant.program, findings)
            settled = {change for change, result in results.items() if result.draft}
            sought = [change for change in unnoticed if change not in settled and change.passage.rules & own]
            found = self._searched(variant, Versions(variant), logic, sought)
            results |= {change: result for change, result in found.items() if result.differs or change not in results}
        self.noticed = sum(noticed)
        self.tried = self.noticed + len(results)
        self.open = [
            Gap(change, result.draft, unshown(change, result.draft, findings.program))
            for change, result in results.items()
            if result.draft
        ]
        self.doubts = {change: result for change, result in results.items() if not result.draft}

    def _searched(
        self, findings: Findings, versions: Versions, logic: list[Passage], changes: list[Change]
    ) -> dict[Change, TwinResult]:
        if not changes:
            return {}
        game = findings.program.game
        probes = Probes(game, logic)
        search = TwinSearch(versions, probes, initial_survey(findings, probes))
        changes = [change for change in changes if probes.makes_sense(change)]
        stage = f"searching in the variant {game.variant}" if game.variant else "searching for examples"
        return dict(zip(changes, self.each(stage, search.run, changes), strict=True))

    def each(self, stage: str, work: Callable[[Change], T], items: Sequence[Change]) -> list[T]:
        return list(self._progress(stage, len(items), on_all_cores(work, items)))

    def problems(self, written_to: Path | None) -> Iterator[Problem]:
        """An error for each gap, and a note for each change with no example. Those at one place may be merged."""
        game = self._program.game
        command = shlex.join(["rulebook", "audit", game.argument, "--write", _usual_file(game)])
        advice = f"read the one in {written_to}" if written_to else f"add one; `{command}` writes it for you"
        places: dict[object, list[Gap]] = {}
        for gap in self.open:
            places.setdefault((gap.change.position, *gap.draft.script.lines("")), []).append(gap)
        for gaps in places.values():
            details = tuple(f"Every example still passes if {the_change(gap.change)}." for gap in gaps)
            yield Problem(f"No example shows {gaps[0].unshown}.", gaps[0].change.position, advice, details=details)
        doubts: dict[tuple[Position, bool], list[str]] = {}
        for change, result in self.doubts.items():
            doubts.setdefault((change.position, result.differs), []).append(the_change(change))
        for (position, differs), phrases in doubts.items():
            opening = (
                "Play differs, but no example could be written to show it," if differs else "No difference was found"
            )
            hint = "if it matters, add an example of your own" if differs else "it may make none, or only very rarely"
            yield Problem(f"{opening} if {', or if '.join(phrases)}.", position, hint, "note")


def _rules_that_differ(variant: Program, standard: Findings) -> set[str]:
    """Those that read one of its settings, and those that no example of the standard game fires."""
    changed = {name.value for name, _ in variant.game.variants[variant.game.variant].settings}
    reads = variant.compiler.reads_through_terms
    reading = {name for name, rule in variant.rules.items() if any(reads(code) & changed for code in rule.logic)}
    return reading | (variant.rules.keys() - fired_rules(standard.replays.values())) if changed else set()


def _usual_file(game: Game) -> str:
    """A file to suggest for `--write`, whose examples will count as part of the game."""
    path = Path(game.argument)
    return game.argument if path.is_file() else str(path / "gaps.yaml") if path.is_dir() else "gaps.yaml"
