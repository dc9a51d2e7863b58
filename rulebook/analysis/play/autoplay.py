"""Lets bots play a match from its current position, within a limit on work."""

from collections.abc import Iterator, Sequence

from rulebook.core.problems import GameError
from rulebook.engine.bots import Bot
from rulebook.engine.chance import Seeded
from rulebook.engine.match import Match
from rulebook.language.limits import MOST_OPERATIONS, meter

# Costly moves would take minutes to reach the limit on moves, so work is limited as well.
MOST_WORK = 8 * MOST_OPERATIONS
# What a move costs a search, in operations. Effort is counted, not timed, so that every machine plays the same games.
MOVE_EFFORT = 20


class OutOfTime(GameError):
    """The limit on work came before the end of the game."""


def effort_of(match: Match, work_before: int) -> int:
    """What a game has cost since the meter read `work_before`. Its setup counts as ten moves."""
    return meter.operations - work_before + (match.moves_made + 10) * MOVE_EFFORT


def play_on(match: Match, bots: Sequence[Bot], luck: Seeded, most_work: int = 0) -> Iterator[None]:
    """Yields after each move and its automatic rules, until the game is over. `bots` is repeated to fill the seats."""
    most_work = most_work or MOST_WORK
    work_before, moves_before = meter.operations, match.moves_made
    while not match.over:
        rule, choices = match.acting_bot(bots).move_in(match, luck)
        if meter.operations - work_before > most_work:
            bot = match.acting_bot(bots)
            message = (
                f"The game is still not over after {match.moves_made - moves_before:,} moves by the bot `{bot.name}`, "
                f"at the limit of {most_work:,} operations; the next move was {rule.owner}."
            )
            raise OutOfTime(message, rule.position, "check that some rule with `next: end game` can fire")
        match.play(rule, choices)
        match.settle()
        yield
