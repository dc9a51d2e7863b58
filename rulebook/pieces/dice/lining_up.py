"""Lays out a tray so that each die that has left stands in line with the place that it went to."""

from collections.abc import Mapping
from itertools import pairwise

_SLACK = 0.01


def lined_up(count: int, aims: Mapping[int, float], pitch: float, last: float) -> dict[int, float] | None:
    """For each of so many dice, where it starts, from 0 to `last`. None if they do not fit.

    Those in `aims` get as near to theirs as they can. The others fill the gaps, and change sides only if they must.
    """
    side_by_side = {die: round(aim / pitch) * pitch for die, aim in aims.items()}  # which wastes no room
    return _placed(count, aims, pitch, last) or _placed(count, side_by_side, pitch, last)


def _placed(count: int, aims: Mapping[int, float], pitch: float, last: float) -> dict[int, float] | None:
    ghosts = sorted(aims, key=lambda die: (aims[die], die))
    starts = _spread([aims[die] for die in ghosts], pitch, last)
    edges = list(pairwise([-pitch, *starts, last + pitch]))
    spaces = [int((right - left + _SLACK) // pitch) - 1 for left, right in edges]
    others = [die for die in range(count) if die not in aims]
    if min(spaces) < 0 or sum(spaces) < len(others):
        return None
    filled = [0] * len(spaces)
    for die in others:
        own = sum(ghost < die for ghost in ghosts)
        _, gap = min((abs(gap - own), gap) for gap, space in enumerate(spaces) if filled[gap] < space)
        filled[gap] += 1
    places = [starts[0] - pitch * step for step in range(filled[0], 0, -1)]
    for (left, right), dice in zip(edges[1:-1], filled[1:-1], strict=True):
        places += [(left + right) / 2 + pitch * (step - (dice - 1) / 2) for step in range(dice)]
    places += [starts[-1] + pitch * step for step in range(1, filled[-1] + 1)]
    return dict(zip((*ghosts, *others), (*starts, *places), strict=True))


def _spread(aims: list[float], pitch: float, last: float) -> list[float]:
    """Aims that are too close together become a run, which is centred on them."""

    def start_of(run: list[float]) -> float:
        length = pitch * (len(run) - 1)
        return max(min(sum(run) / len(run) - length / 2, last - length), 0)

    runs: list[list[float]] = []
    for aim in aims:
        run = [aim]
        while runs and start_of(runs[-1]) + pitch * len(runs[-1]) > start_of(run) + _SLACK:
            run = runs.pop() + run
        runs.append(run)
    return [start_of(run) + pitch * step for run in runs for step in range(len(run))]
