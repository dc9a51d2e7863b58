"""The turns that real play has shown, each as the rules that fired in it.

`at` and `next` alone allow paths that a `require` forbids, so the picture of the turn takes its arrows from these.
"""

import json
from collections.abc import Iterable, Iterator
from contextlib import suppress

from rulebook.analysis.examples.stage import default_names
from rulebook.analysis.fingerprints import playtest_key
from rulebook.analysis.play.autoplay import MOVE_EFFORT, play_on
from rulebook.analysis.verify import Findings
from rulebook.core import cache
from rulebook.core.problems import GameError
from rulebook.core.records import Record
from rulebook.engine.bots import Bot
from rulebook.engine.chance import Seeded
from rulebook.engine.match import Match
from rulebook.engine.program import ENDINGS, SETUP, Program
from rulebook.engine.rules import Rule
from rulebook.language.limits import meter

_EFFORT = 40_000  # for each bot and number of players


class PlayedTurn(Record):
    rules: tuple[str, ...]
    is_from_start: bool  # an example may begin in the middle of a turn, or from a position that play never reaches


def played_turns(findings: Findings) -> set[PlayedTurn]:
    """From the examples, and from a few seeded games."""
    turns = {PlayedTurn(tuple(rules), True) for rules in _seeded_turns(findings)}
    for replay in findings.replays.values():
        fired = [frame.rule for frame in replay.frames] if replay.ok else []
        for place, rules in enumerate(_cut_into_turns(fired)):
            if place or replay.first_step != SETUP:
                turns.add(PlayedTurn(rules, is_from_start=place > 0))
    return turns


def _cut_into_turns(fired: Iterable[Rule]) -> Iterator[tuple[str, ...]]:
    turn: list[str] = []
    for rule in fired:
        turn.append(rule.id)
        if rule.next in ENDINGS:
            yield tuple(turn)
            turn = []
    if turn:
        yield tuple(turn)


def _seeded_turns(findings: Findings) -> Iterable[Iterable[str]]:
    program = findings.program
    logic = playtest_key(program, findings.referee)
    key = logic and cache.key_for("turns", logic)
    if key and (found := cache.recall(key)):
        return list(json.loads(found))
    allowed, turns = program.game.players, set[tuple[str, ...]]()
    for players in {allowed.least, allowed.most or allowed.least}:
        for name in {program.usual_bot.name, "random"}:
            turns.update(_turns_by(program.bots[name], players, program))
    if key:
        cache.keep(key, json.dumps(sorted(turns)).encode())
    return turns


def _turns_by(bot: Bot, players: int, program: Program) -> Iterator[tuple[str, ...]]:
    effort_left, seed = _EFFORT, 0
    while effort_left > 0:
        seed += 1
        fired, effort = _one_game(bot, players, program, Seeded(seed), effort_left)
        effort_left -= effort
        yield from _cut_into_turns(fired)


def _one_game(bot: Bot, players: int, program: Program, luck: Seeded, most_effort: int) -> tuple[list[Rule], int]:
    """The rules that fired after the setup, and the effort that it took."""
    match, fired, work_before = Match(program, default_names(players), luck), list[Rule](), meter.operations

    def effort() -> int:
        return meter.operations - work_before + (match.moves_made + 10) * MOVE_EFFORT

    with suppress(GameError):  # a fault in play is for the playtest to report
        match.settle(until_first_turn=True)
        match.watcher = lambda frame: fired.append(frame.rule)
        match.settle()
        for _ in play_on(match, [bot], luck):
            if effort() >= most_effort:
                break
    return fired, effort()
