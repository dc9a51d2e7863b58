"""Warns of the rules that no example fires."""

import shlex
from collections.abc import Iterable

from rulebook.analysis.examples.replay import Replay
from rulebook.core.problems import Problems
from rulebook.engine.program import Program


def fired_rules(replays: Iterable[Replay]) -> set[str]:
    fired: set[str] = set()
    for replay in replays:
        fired |= {frame.rule.id for frame in replay.frames}
        fired |= replay.stage.fired_in_setup if replay.stage else set()
    return fired


def warn_of_unfired_rules(program: Program, replays: Iterable[Replay], problems: Problems) -> None:
    fired = fired_rules(replays)
    for rule in program.rules.values():
        if rule.source.at and rule.id not in fired:
            command = shlex.join(["rulebook", "find", program.game.argument, "--rule", rule.id])
            hint = f"add one; `{command}` writes it for you"
            problems.warn(f"No example fires the rule `{rule.id}`.", rule.position, hint)
