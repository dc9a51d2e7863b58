"""Whether the seats are uneven only because a bot always takes the first of the options that it ranks alike."""

from collections.abc import Callable
from math import sqrt

from rulebook.analysis.simulation import Simulation
from rulebook.core.problems import GameError
from rulebook.core.records import Record
from rulebook.engine.bots import Bot

# In standard errors. The second is high because every seat is tested, and a false alarm sends a designer astray.
_WORTH_A_TRIAL, _PROVEN = 2.5, 3.3
_USUAL_TRIAL = 2000  # games


class TieSkew(Record):
    bots: tuple[Bot, ...]  # those with a fixed tie-break
    trial: Simulation  # the same seats, with random ties


def tie_skew(simulation: Simulation, play: Callable[[Simulation, int], object]) -> TieSkew | None:
    """If seats with the same bot fare differently, plays again with random ties, and compares."""
    bots = tuple(bot for bot in dict.fromkeys(simulation.bots) if bot.fixed_ties)
    leads = _leads(simulation)
    if not bots or not any(abs(lead) > _WORTH_A_TRIAL * sqrt(variance) for lead, variance in leads):
        return None
    twins = {bot: bot.with_random_ties() for bot in bots}
    trial = Simulation(simulation.program, [twins.get(bot, bot) for bot in simulation.bots], simulation.seed + 1)
    try:
        play(trial, max(min(simulation.games, _USUAL_TRIAL), simulation.games // 4))
    except GameError:  # the bots may need their tie-break to finish a game
        return None
    for (lead, variance), (fair_lead, fair_variance) in zip(leads, _leads(trial), strict=True):
        if abs(lead - fair_lead) > _PROVEN * sqrt(variance + fair_variance):
            return TieSkew(bots, trial)
    return None


def _leads(simulation: Simulation) -> list[tuple[float, float]]:
    """For each seat: its share of wins less the mean of the seats with its bot, and the variance of that."""
    games, leads = simulation.games, []
    for wins, bot in zip(simulation.wins, simulation.bots, strict=True):
        group = [won for won, other in zip(simulation.wins, simulation.bots, strict=True) if other is bot]
        share, mean = wins / games, sum(group) / len(group) / games
        # No seat is taken to be surer than the mean one, which guards a short run.
        variance = max(share * (1 - share), mean * (1 - mean)) / games
        leads.append((share - mean, variance))
    return leads
