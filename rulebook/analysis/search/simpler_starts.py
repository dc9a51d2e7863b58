"""Simpler positions from which to play a turn that the search has found. Each is reached by real play."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from rulebook.analysis.examples.transcript import PlayedMove
from rulebook.analysis.play.walker import Visit, Walker
from rulebook.engine.program import TURN
from rulebook.language.names import PLAYER, PLAYERS
from rulebook.language.values import Player

Turn = list[PlayedMove]


def simpler_starts(walker: Walker, game: Sequence[PlayedMove]) -> Iterator[Visit]:
    """Positions from which to try the last turn of `game`, the plainest first."""
    *turns, last = (list(moves) for _, moves in groupby(game, key=lambda move: move.turn))
    turns = [turn for turn in turns if turn[0].turn and turn[0].rule]
    if not last[0].turn or (dealt := walker.dealt(last[0].state[PLAYERS])) is None:
        return
    yield Visit(list(dealt), TURN, 1)
    mover: Player = last[0].state[PLAYER]
    own = [turn for turn in turns if turn[0].state[PLAYER] is mover]
    ends = (turn[0].state for turn in [*turns, last][1:])
    idle = next((turn for turn, end in zip(turns, ends, strict=True) if turn[0].state[PLAYERS:] == end[PLAYERS:]), None)
    if idle and (visit := walker.follow(Visit(list(dealt), TURN, 1), None, ())):
        yield from _with_others_idle(walker, visit, mover, own, idle)


def _with_others_idle(walker: Walker, start: Visit, mover: Player, own: list[Turn], idle: Turn) -> Iterator[Visit]:
    """Replays the mover's own turns, while every other player repeats `idle`, a turn that changed nothing."""
    visit: Visit | None = start
    for turn in [*own, []]:
        for _ in start.state[PLAYERS]:
            visit = after_turn(walker, visit, idle) if visit and visit.state[PLAYER] is not mover else visit
        visit = after_turn(walker, visit, turn)
    if visit and visit.state[PLAYER] is mover and not visit.over:
        yield visit


def after_turn(walker: Walker, visit: Visit | None, turn: Turn) -> Visit | None:
    for played in turn:
        assert played.rule
        move = (played.rule.id, played.choices)
        visit = walker.follow(visit, move, played.gets) if visit and visit.allows(move) else None
    return visit
