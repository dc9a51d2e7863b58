"""Runs the checks of a game's logic: its examples, typed numbers, the playtest, and rules that no example fires."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from rulebook.analysis.examples.replay import Replay, replay
from rulebook.analysis.examples.unfired_rules import warn_of_unfired_rules
from rulebook.analysis.odds.answers import Answers
from rulebook.analysis.play.referee import Referee
from rulebook.analysis.playtest import playtest
from rulebook.analysis.typed_numbers import warn_of_typed_numbers
from rulebook.core.problems import Problems
from rulebook.core.records import Record
from rulebook.engine.program import Program
from rulebook.source.examples import Example


class Findings(Record):
    """A compiled game with its replayed examples and its odds: what the book and the audit are made from."""

    program: Program
    referee: Referee
    answers: Answers
    replays: dict[str, Replay]

    @property
    def shown(self) -> dict[str, Replay]:
        """The examples that the book may print, or take its looks from."""
        return {name: replay for name, replay in self.replays.items() if replay.example.shown}


def replay_examples(program: Program, examples: Mapping[str, Example], problems: Problems) -> Findings:
    if examples:
        program.check_can_play(problems)
    referee, answers = _prepared(program, problems)
    return _replayed(program, referee, answers, examples, problems)


@contextmanager
def verifying(program: Program, problems: Problems) -> Iterator[Findings]:
    """Runs the checks. Assemble the book inside the `with` block, while its odds are solved in the background."""
    referee, answers = _prepared(program, problems)
    with answers.solving_ahead():
        findings = _replayed(program, referee, answers, program.game.examples, problems)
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


def _replayed(
    program: Program, referee: Referee, answers: Answers, examples: Mapping[str, Example], problems: Problems
) -> Findings:
    replays = {name: replay(program, referee, item, problems) for name, item in examples.items()}
    return Findings(program, referee, answers, {name: item for name, item in replays.items() if not item.left_out})
