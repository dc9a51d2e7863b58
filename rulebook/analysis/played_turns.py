"""The turns that real play has shown, each as the rules that fired in it.

`at` and `next` alone allow paths that a `require` forbids, so the picture of the turn takes its arrows from these.
"""

from collections.abc import Iterator
from contextlib import suppress

from msgspec import json

from rulebook.analysis.examples.stage import default_names
from rulebook.analysis.fingerprints import playtest_key
from rulebook.analysis.play.autoplay import effort_of, play_on
from rulebook.analysis.verify import Findings
from rulebook.core import cache
from rulebook.core.problems import GameError
from rulebook.core.records import Record
from rulebook.engine.bots import Bot
from rulebook.engine.chance import Seeded
from rulebook.engine.match import Match
from rulebook.engine.program import ENDINGS, SETUP, Program
from rulebook.engine.trace import Frame
from rulebook.language.limits import meter

_EFFORT = 40_000  # for each bot and number of players


class PlayedTurn(Record):
    rules: tuple[str, ...]
    is_from_start: bool  # an example may begin in the middle of a turn, or from a position that play never reaches
    is_shared: bool  # more than one player moved in it


def played_turns(findings: Findings) -> set[PlayedTurn]:
    """From the examples, and from a few seeded games. With the reference's `until`, each runs on to that rule."""
    turns = _seeded_turns(findings)
    for replay in findings.replays.values():
        played = list(_cut_into_turns(replay.frames if replay.ok else [], findings.program, is_from_start=False))
        turns.update(played[1:] if replay.first_step == SETUP else played)
    return turns


def _last_rule(program: Program) -> str:
    until = program.game.reference.until
    return until.value if until else ""


def _cut_into_turns(frames: list[Frame], program: Program, is_from_start: bool) -> Iterator[PlayedTurn]:
    """`is_from_start` is about the first turn."""
    start, until = 0, _last_rule(program)
    for end, last in enumerate(frames, 1):
        if (last.rule.id == until if until else last.rule.next in ENDINGS) or end == len(frames):
            turn = frames[start:end]
            movers = {frame.player.seat for frame in turn if frame.rule.move}
            yield PlayedTurn(tuple(frame.rule.id for frame in turn), is_from_start or start > 0, len(movers) > 1)
            start = end


def _seeded_turns(findings: Findings) -> set[PlayedTurn]:
    program = findings.program
    logic = playtest_key(program, findings.referee)
    key = logic and cache.key_for("turns", logic, _last_rule(program))
    if key and (found := cache.recall(key)):
        return json.decode(found, type=set[PlayedTurn])
    allowed, turns = program.game.players, set[PlayedTurn]()
    for players in {allowed.least, allowed.most or allowed.least}:
        for name in {program.usual_bot.name, "random"}:
            turns.update(_turns_by(program.bots[name], players, program))
    if key:
        cache.keep(key, json.encode(turns))
    return turns


def _turns_by(bot: Bot, players: int, program: Program) -> Iterator[PlayedTurn]:
    effort_left, seed = _EFFORT, 0
    while effort_left > 0:
        seed += 1
        fired, effort = _one_game(bot, players, program, Seeded(seed), effort_left)
        effort_left -= effort
        yield from _cut_into_turns(fired, program, is_from_start=True)


def _one_game(bot: Bot, players: int, program: Program, luck: Seeded, most_effort: int) -> tuple[list[Frame], int]:
    """What happened after the setup, and the effort that it took."""
    match, fired, work_before = Match(program, default_names(players), luck), list[Frame](), meter.operations
    with suppress(GameError):  # a fault in play is for the playtest to report
        match.settle(until_first_turn=True)
        match.watcher = fired.append
        match.settle()
        for _ in play_on(match, [bot], luck):
            if effort_of(match, work_before) >= most_effort:
                break
    return fired, effort_of(match, work_before)
