"""Watches play for moves whose options would tell the player a secret."""

from msgspec.structs import replace

from rulebook.core.problems import GameError, Problem
from rulebook.engine.match import Match
from rulebook.engine.program import Program


class LeakWatch:
    def __init__(self, program: Program) -> None:
        self._secrets = secrets = program.secrets
        self._suspects = {rule for rule in program.rules.values() if secrets.may_peek(rule.conditions)}
        self.notes: list[Problem] = []  # one for each such rule

    def look_at(self, match: Match) -> None:
        """A player is about to move, unless the game is over."""
        if match.over or not self._suspects:
            return
        seen = self._secrets.seen_by(match.state, match.actor)
        for rule in match.program.steps[match.step].moves:
            try:
                if rule in self._suspects:
                    self._secrets.check_options(rule, seen)
            except GameError as error:
                self._suspects.remove(rule)
                self.notes.append(replace(error.problem, severity="note"))
