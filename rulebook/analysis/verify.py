"""Everything that can be checked about a game's logic."""

from collections.abc import Mapping
from dataclasses import dataclass

from rulebook.analysis.coverage import warn_of_unfired_rules
from rulebook.analysis.drift import warn_of_typed_numbers
from rulebook.analysis.odds.answers import Answers
from rulebook.analysis.playtest import playtest
from rulebook.analysis.referee import Referee
from rulebook.analysis.replay import Replay, replay
from rulebook.engine.program import Program
from rulebook.source.examples import Example
from rulebook.source.problems import Problems


@dataclass(frozen=True)
class Findings:
    program: Program
    referee: Referee
    replays: dict[str, Replay]


def replay_examples(program: Program, examples: Mapping[str, Example], problems: Problems) -> Findings:
    referee = Referee(program)
    program.compiler.answer_odds_with(Answers(program, referee, program.game.odds, problems).quote)
    replays = {name: replay(program, referee, example, problems) for name, example in examples.items()}
    return Findings(program, referee, replays)


def verify_logic(program: Program, problems: Problems) -> Findings:
    findings = replay_examples(program, program.game.examples, problems)
    warn_of_typed_numbers(program, problems)
    if program.playable:
        playtest(program, findings.referee, problems)
        if all(result.ok for result in findings.replays.values()):
            warn_of_unfired_rules(program, findings.replays.values(), problems)
    return findings
