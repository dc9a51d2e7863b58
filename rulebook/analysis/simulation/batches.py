"""Plays a simulation on several processes, with the result that one would give."""

from collections.abc import Generator
from contextlib import closing
from time import monotonic

from rulebook.analysis.parallel.worker_pool import on_all_cores
from rulebook.analysis.simulation import Simulation
from rulebook.analysis.simulation.tally import Tally
from rulebook.core.problems import GameError

_BATCH_SECONDS = 0.1  # short enough for the progress bar and for Ctrl-C
_MOST_BATCHES_WAITING = 4096


def in_batches(simulation: Simulation, games: int, jobs: int) -> Generator[int, None, None]:
    """Plays until there are so many games, and yields how many were added each time. It may be closed at any yield."""
    start = monotonic()
    while simulation.games < games and (jobs == 1 or not simulation.games or monotonic() - start < _BATCH_SECONDS):
        simulation.play(1)
        yield 1

    def tally_of(numbers: range) -> Tally | None:
        try:
            return simulation.tally_of(numbers)
        except GameError:
            return None

    size = max(min(simulation.games, (games - simulation.games) // jobs), 1)
    while starts := range(simulation.games, games, size)[:_MOST_BATCHES_WAITING]:
        batches = [range(first, min(first + size, games)) for first in starts]
        with closing(on_all_cores(tally_of, batches, jobs)) as tallies:
            for numbers, tally in zip(batches, tallies, strict=True):
                simulation.add(tally or simulation.tally_of(numbers))  # a fault is met again here, and raised
                yield len(numbers)
