"""Compiles a game again with a change to its logic or its settings, and replays examples on the result."""

from collections.abc import Iterable, Iterator, Mapping

from rulebook.analysis.audit.gaps.logic_changes import Change
from rulebook.analysis.audit.gaps.logic_passages import rewritten
from rulebook.analysis.examples.replay import replay
from rulebook.analysis.play.referee import Referee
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
        self._lengths = {name: len(item.frames) for name, item in findings.replays.items()}
        self.examples = [
            self.original.game.examples[name] for name in sorted(self._lengths, key=self._lengths.__getitem__)
        ]

    def compiled(self, change: Change | None, settings: Mapping[str, Value] | None = None) -> Program | None:
        """The changed game, or None if it does not compile."""
        game, problems = self.original.game, Problems()
        program = Program(rewritten(game, {change.passage: change.code}) if change else game, problems, settings)
        program.compiler.answer_odds_with(self._findings.answers.quote)
        return None if problems.errors_met else program

    def failures(self, program: Program, examples: Iterable[Example]) -> Iterator[Example]:
        referee = Referee(program)
        for example in examples:
            most_moves = 3 * self._lengths.get(example.id.value, 0) + 500  # a bot that plays longer will not stop
            if not replay(program, referee, example, Problems(), most_moves).ok:
                yield example

    def passes(self, program: Program, examples: Iterable[Example]) -> bool:
        return next(self.failures(program, examples), None) is None
