"""Traces errors in play back to a misspelt step or move.

A game with such a typo still compiles, but plays wrongly. Its many errors are reported as details of the one typo.
"""

from collections import Counter
from collections.abc import Iterator

from rulebook.analysis.verify import Findings
from rulebook.core.problems import NameHint, Problem, Problems, closest
from rulebook.engine.program import TURN, Program
from rulebook.source.examples import Example, Play, Simulate


def blame_misspelt_name(findings: Findings, problems: Problems) -> bool:
    """Returns whether a typo was found. If so, any further error in play is probably caused by it too."""
    program, errors = findings.program, problems.errors_since(0)
    effects = [
        error for error in errors if error not in program.compiler.faults and not isinstance(error.hint, NameHint)
    ]
    if effects and (slip := next(_misspelt_steps(program, problems), None) or next(_misspelt_moves(findings), None)):
        problems.blame(slip, effects)
        return True
    bots = {entry.move.position: name for name, entries in program.game.bots.items() for entry in entries}
    # A bot whose move is unknown plays on without it.
    if lost := [error for error in errors if error.position in bots and isinstance(error.hint, NameHint)]:
        affected = {bots[error.position] for error in lost}
        others = [replay for replay in findings.replays.values() if not _bots_in(replay.example) & affected]
        problems.blame(lost[0], [error for error in effects if not any(error in replay.errors for replay in others)])
    return bool(lost)


def _bots_in(example: Example) -> set[str]:
    return {step.action.bot.value for step in example.steps if isinstance(step.action, Simulate) and step.action.bot}


def _misspelt_steps(program: Program, problems: Problems) -> Iterator[Problem]:
    """Finds a step that nothing leads to, and whose name is close to another's. Yields its error, or its warning."""
    steps = {at.position for rule in program.rules.values() for at in rule.source.at}
    for warning in problems if program.playable or TURN not in program.steps else ():
        hint = warning.hint
        if warning.position in steps and isinstance(hint, NameHint) and (meant := closest(hint.word, hint.known)):
            for error in problems.errors_since(0) if meant not in program.steps else ():
                if isinstance(error.hint, NameHint) and error.hint.word == meant:
                    yield error
            yield warning


def _misspelt_moves(findings: Findings) -> Iterator[Problem]:
    """Finds a move that is misspelt in one of several rules that offer it.

    The right name is still known from the other rules, so the only sign is that several examples stop at one step.
    """
    program = findings.program
    played, missed = set[str](), Counter[tuple[str, str]]()
    for replay in findings.replays.values():
        for step in replay.example.steps:
            if isinstance(step.action, Play):
                played.add(move := step.action.move.value)
                stopped = replay.errors and replay.errors[-1].position == step.position
                if stopped and replay.stage and not replay.stage.match.rules_for(move):
                    missed[replay.stage.match.step, move] += 1
    for (at, move), examples in missed.items():
        for rule in program.steps[at].moves if examples > 1 and at in program.steps else ():
            if (name := rule.source.move) and name.value not in played and closest(name.value, [move]):
                message = f"No example plays `{name.value}`, but {examples} of them play `{move}` at the step `{at}`."
                yield Problem(message, name.position, f"did you mean `{move}`?")
