"""Compiles a game again with a change to its logic or its settings, and replays examples on the result."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache

from rulebook.analysis.audit.gaps.logic_changes import Change
from rulebook.analysis.audit.gaps.logic_passages import rewritten
from rulebook.analysis.examples.replay import replay
from rulebook.analysis.play.referee import Referee
from rulebook.analysis.variants import compiled_as
from rulebook.analysis.verify import Findings
from rulebook.core.problems import Problems
from rulebook.engine.program import Program
from rulebook.language.values import Value
from rulebook.source.examples import Example


class Versions:
    def __init__(self, findings: Findings) -> None:
        """Every example of the game must be true."""
        self._findings = findings
        self.original = findings.program
        self.original.compiler.translations.keep_on_disk()  # so that each twin compiles only what it changes
        replays = findings.every_replay
        self._lengths = {name: len(item.frames) for name, item in replays.items()}
        self.examples = [replays[name].example for name in sorted(replays, key=self._lengths.__getitem__)]

    def compiled(self, change: Change | None, settings: Mapping[str, Value] | None = None) -> Program | None:
        """The changed game, or None if it does not compile."""
        game, problems = self.original.game, Problems()
        program = Program(rewritten(game, {change.passage: change.code}) if change else game, problems, settings)
        program.compiler.answer_odds_with(self._findings.answers.quote)
        return None if problems.errors_met else program

    def failures(self, program: Program, examples: Iterable[Example]) -> Iterator[Example]:
        """Each example is played in its own variant."""

        @cache
        def playing(variant: str) -> tuple[Program, Referee]:
            own = program
            if variant != program.game.variant and variant in self._findings.variants:
                own = compiled_as(variant, program, Problems())
                own.compiler.answer_odds_with(self._findings.variants[variant].answers.quote)
            return own, Referee(own)

        for example in examples:
            most_moves = 3 * self._lengths.get(example.id.value, 0) + 500  # a bot that plays longer will not stop
            if not replay(*playing(example.variant_name), example, Problems(), most_moves).ok:
                yield example

    def passes(self, program: Program, examples: Iterable[Example]) -> bool:
        return next(self.failures(program, examples), None) is None
