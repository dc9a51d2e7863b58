"""Everything that can be checked about a game's logic."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from rulebook.analysis.coverage import warn_of_unfired_rules
from rulebook.analysis.drift import warn_of_typed_numbers
from rulebook.analysis.odds.answers import Answers
from rulebook.analysis.playtest import playtest
from rulebook.analysis.referee import Referee
from rulebook.analysis.replay import Replay, replay
from rulebook.engine.program import Program
from rulebook.source.examples import Example
from rulebook.source.problems import Problems
from rulebook.source.records import Record


class Findings(Record):
    program: Program
    referee: Referee
    replays: dict[str, Replay]


def replay_examples(program: Program, examples: Mapping[str, Example], problems: Problems) -> Findings:
    referee, _ = _prepared(program, problems)
    return _replayed(program, referee, examples, problems)


@contextmanager
def verifying(program: Program, problems: Problems) -> Iterator[Findings]:
    """Assemble the book inside: the odds that it quotes are being solved meanwhile."""
    referee, answers = _prepared(program, problems)
    with answers.solving_ahead():
        findings = _replayed(program, referee, program.game.examples, problems)
        warn_of_typed_numbers(program, problems)
        if program.playable:
            playtest(program, referee, problems)
            if all(result.ok for result in findings.replays.values()):
                warn_of_unfired_rules(program, findings.replays.values(), problems)
        yield findings


def _prepared(program: Program, problems: Problems) -> tuple[Referee, Answers]:
    referee = Referee(program)
    answers = Answers(program, referee, program.game.odds, problems)
    program.compiler.answer_odds_with(answers.quote)
    return referee, answers


def _replayed(program: Program, referee: Referee, examples: Mapping[str, Example], problems: Problems) -> Findings:
    return Findings(
        program, referee, {name: replay(program, referee, item, problems) for name, item in examples.items()}
    )
