"""Finds a printed move that passes up a win, or the goal of an odds question, that was certain within the turn."""

from collections.abc import Container, Iterator
from functools import partial

from rulebook.analysis.audit.guaranteed_goals import GuaranteeSearch, Move, Verdict
from rulebook.analysis.examples.move_steps import describe_move
from rulebook.analysis.examples.replay import Replay
from rulebook.analysis.examples.stage import default_names
from rulebook.analysis.odds.question import Asked
from rulebook.analysis.verify import Findings
from rulebook.core.positions import Position
from rulebook.core.problems import GameError, Problem
from rulebook.engine.chance import Seeded
from rulebook.engine.match import Match
from rulebook.engine.program import Program
from rulebook.engine.rules import each_move
from rulebook.engine.trace import Frame
from rulebook.language.names import PLAYERS
from rulebook.language.values import Player, State, Value

# How many rolls or draws deep to look for a better move, and for proof that the played move was as good.
_CHANCES_FOR_BETTER, _CHANCES_FOR_PLAYED = (0, 1, 2), 4


def missed_chances(findings: Findings, printed: Container[tuple[str, int]]) -> Iterator[Problem]:
    """Reports the first in each example. `printed` has (example, frame index) for each frame that the book draws."""
    for name, example in findings.shown.items():
        for place, frame, position in () if example.example.meant else _moves(example):
            if (name, place) in printed and (missed := _Decision(findings, frame).missed()):
                goal, better = missed
                played = describe_move(frame.rule, frame.choices)
                message = f"In the example `{name}`, {frame.player} plays `{played}`, and passes up {goal}."
                hint = "change the moves or the dice; or, if the poor play is deliberate, give it `meant: true`"
                detail = f"It was certain in this turn, starting with `{describe_move(*better)}`."
                yield Problem(message, position, hint, details=(detail,))
                break
    for variant in findings.variants.values():
        yield from missed_chances(variant, printed)


def _moves(example: Replay) -> Iterator[tuple[int, Frame, Position]]:
    """For each move: its frame's index, the frame, and where the move is written."""
    frames = (
        (frame, moment) for moment in example.moments if isinstance(moment.event, tuple) for frame in moment.event
    )
    for place, (frame, moment) in enumerate(frames):
        if frame.rule.move and not frame.rule.everyone:
            yield place, frame, moment.position


class _Decision:
    def __init__(self, findings: Findings, frame: Frame) -> None:
        self._program, self._frame, self._step = findings.program, frame, frame.step
        self._played: Move = (frame.rule, frame.choices)
        self._goals = dict(_open_goals(findings, frame))

    def missed(self) -> tuple[str, Move] | None:
        others = [move for move in _legal(self._program, self._frame.before, self._step) if move != self._played]
        if not others:
            return None
        for better in self._making_sure(None, others):
            return None if self._may_keep(None) else ("a win", better)
        for words, goal in self._goals.items():
            for better in self._making_sure(goal, others):
                if self._may_keep(goal) or self._is_sure(None, self._played):
                    break
                # To give up one goal for another is a matter of taste.
                kept = (other for other in self._goals.values() if self._is_sure(other, self._played))
                if all(self._is_sure(other, better) for other in kept):
                    return words, better
        return None

    def _making_sure(self, goal: Verdict | None, moves: list[Move]) -> Iterator[Move]:
        for chances in _CHANCES_FOR_BETTER:
            search = GuaranteeSearch(self._program, self._frame.player, goal, chances, doubt=False)
            yield from (move for move in moves if search.after(self._frame.before, self._step, move))

    def _is_sure(self, goal: Verdict | None, move: Move) -> bool:
        return any(self._making_sure(goal, [move]))

    def _may_keep(self, goal: Verdict | None) -> bool:
        search = GuaranteeSearch(self._program, self._frame.player, goal, _CHANCES_FOR_PLAYED, doubt=True)
        return search.after(self._frame.before, self._step, self._played)


def _legal(program: Program, state: State, step: str) -> list[Move]:
    match = Match(program, default_names(program.game.players.least), Seeded(0))
    match.resume(state, step)
    return list(each_move(match.legal_moves()))


def _open_goals(findings: Findings, frame: Frame) -> Iterator[tuple[str, Verdict]]:
    """The goals that the odds questions give the player who moves, each with its description.

    A question's `chance` is a goal until it is met or its `until` holds. The mover stands in for its first player.
    """
    players, seen = frame.before[PLAYERS], set()
    for name, asked in findings.answers.asked.items():
        is_a_risk = asked.source.first and asked.until  # it asks what comes of one move, such as a bust
        if asked.is_chance and asked.source.goal == "highest" and not is_a_risk:
            arguments = tuple(
                players[(frame.player.seat + value.seat) % len(players)] if isinstance(value, Player) else value
                for value in asked.arguments
            )
            wanted = " ".join(asked.quantity.text.value.split())
            key = (wanted, asked.until and asked.until.text.value, asked.stage.parameters, arguments)
            if key not in seen and _verdict(asked, arguments, frame.before) is None:
                seen.add(key)
                yield f"`{wanted}`, the goal of the question `{name}`", partial(_verdict, asked, arguments)


def _verdict(asked: Asked, arguments: tuple[Value, ...], state: State) -> bool | None:
    try:
        if asked.quantity(state, *arguments):
            return True
        return False if asked.until and asked.until(state, *arguments) else None
    except GameError:  # the question was written for another position, and may not apply to this one
        return None
