"""Explores the unchanged game once, to find the positions from which the search for every twin starts."""

from functools import cache

from msgspec.structs import replace

from rulebook.analysis.audit.gaps.boundary_probes import Probes
from rulebook.analysis.audit.gaps.position_survey import Survey
from rulebook.analysis.examples.replay import Replay
from rulebook.analysis.examples.stage import default_names
from rulebook.analysis.play.walker import Move, Visit
from rulebook.analysis.verify import Findings
from rulebook.engine.chance import Outcome
from rulebook.engine.program import SETUP
from rulebook.language.names import PLAYERS
from rulebook.language.values import Seats, reseated

_WHOLE_GAMES, _STEERING = 1_200_000, 2_400_000  # in operations
_MOST_FURTHER_PLAYERS = 6
_MOST_RETRACED = 100


def initial_survey(findings: Findings, probes: Probes) -> Survey:
    """Uses only printed examples, so that those which `--write` adds do not change what the next audit finds."""
    survey, allowed = Survey(probes, 0), findings.program.game.players
    program, walker = survey.walker.program, survey.walker

    @cache
    def seats(count: int) -> Seats:
        return tuple(program.names.first_state(default_names(count))[PLAYERS])

    most = min(allowed.most or allowed.least + 2, allowed.least + _MOST_FURTHER_PLAYERS)
    counts = range(allowed.least, most + 1)
    # Left and right are the same with two players, so three play whole games too.
    few = [count for count in counts if count <= max(allowed.least + 1, 3)]
    share = _WHOLE_GAMES // len(few)
    for count in counts:
        bots = (
            [(program.usual_bot, share * 3 // 4), (None, share // 4)]
            if count in few
            else [(program.usual_bot, share // 20)]
        )
        for bot, effort in bots:
            survey.play_games(walker.bare_start(seats(count)), None if bot and bot.is_random else bot, effort)
    for example in findings.shown.values():
        _retrace(survey, example, seats(len(example.start[PLAYERS])))
    for _ in survey.steer(_STEERING):
        pass
    return survey


def _retrace(survey: Survey, example: Replay, seats: Seats) -> None:
    """Adds an example's positions to the survey, since authors often show ones that play seldom reaches."""
    start = Visit(reseated(example.start, seats), example.first_step, 1)
    if start.step != SETUP and survey.walker.is_sound(start):
        moves: list[tuple[Move | None, list[Outcome]]] = [(None, [])]
        for frame in example.frames[:_MOST_RETRACED]:
            if frame.rule.move:
                moves.append(((frame.rule.id, reseated(frame.choices, seats)), []))
            moves[-1][1].extend(replace(outcome, values=reseated(outcome.values, seats)) for outcome in frame.chance)
        survey.retrace(start, moves)
