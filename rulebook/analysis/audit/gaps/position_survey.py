"""Explores the positions that play can reach, steering for the boundaries of the game's tests.

It keeps a few positions for each value that a probe has seen. It repeatedly picks one of them, preferring those near a
boundary, takes back a few moves, and plays on a little differently. No state is ever edited.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import count, islice
from math import log
from typing import TypeVar

from rulebook.analysis.audit.gaps.boundary_probes import Probes, Reading
from rulebook.analysis.play.biased_chance import EchoingChance
from rulebook.analysis.play.walker import Move, Visit, Walker
from rulebook.core.problems import GameError
from rulebook.engine.bots import Bot
from rulebook.engine.chance import Outcome, Seeded
from rulebook.language.limits import meter

T = TypeVar("T")
Sighting = tuple[int, tuple[str, ...]]  # what a probe saw, and the rules that fired in that move

_EVERY_MOVE = -1  # a pretend probe that sees every move, so that a position is kept for each sequence of rules
_MOVE_EFFORT = 60  # what keeping track of a move costs, in operations
_KEPT = 3  # positions for each sighting
_MOVES_AFTER_NEWS = 6  # how much further to play after a new sighting
_MOST_RULES_TOLD_APART = 6


class Survey:
    def __init__(self, probes: Probes, seed: int) -> None:
        self._probes = probes
        self._readings: set[Reading] = set()
        self.walker = Walker(probes.program(self._readings))
        self._seen: dict[int, dict[Sighting, tuple[Visit, ...]]] = {}
        self._luck, self._fair = EchoingChance(seed), Seeded(seed)
        self._effort = 0  # counted and not timed, so that every machine explores alike

    def branch(self) -> Survey:
        """A copy that starts with this survey's positions, and explores without changing it."""
        other = Survey(self._probes, 1)
        other._seen = {probe: dict(sightings) for probe, sightings in self._seen.items()}
        return other

    def visits(self, probes: Sequence[int] | None = None) -> list[Visit]:
        """The positions kept for these probes, or for all.

        Each sighting's first position comes before any second one, and sightings nearer a boundary come first.
        """
        sightings = [
            item for probe in (self._seen if probes is None else probes) for item in self._seen.get(probe, {}).items()
        ]
        sightings.sort(key=lambda item: abs(item[0][0]))
        return list(dict.fromkeys(kept[place] for place in range(_KEPT) for _, kept in sightings if place < len(kept)))

    def by_reading(self, probe: int) -> dict[int, list[Visit]]:
        found: dict[int, list[Visit]] = {}
        for (value, _), kept in self._seen.get(probe, {}).items():
            found.setdefault(value, []).extend(kept)
        return found

    def step(self, visit: Visit, move: Move | None, luck: Seeded) -> tuple[Visit | None, bool]:
        """Where the move leads, and whether a probe saw anything new."""
        self._readings.clear()
        work_before = meter.operations
        after, is_news = self.walker.advance(visit, move, luck), False
        cost = meter.operations - work_before + _MOVE_EFFORT
        self._effort += cost
        if after:
            after.cost = cost
            fired = after.fired[:_MOST_RULES_TOLD_APART]
            for probe, value in sorted([(_EVERY_MOVE, len(after.state)), *self._readings]):
                sightings = self._seen.setdefault(probe, {})
                kept = sightings.get((value, fired), ())
                is_news = is_news or not kept
                # Keep the earliest positions, and always the latest one, so that the search moves on.
                sightings[value, fired] = (*kept[: _KEPT - 1], after)
        return after, is_news

    def retrace(self, start: Visit, moves: Sequence[tuple[Move | None, Sequence[Outcome]]]) -> None:
        visit: Visit | None = start
        for move, outcomes in moves:
            if visit:
                self._luck.echo(outcomes)
                visit, _ = self.step(visit, move, self._luck)
        self._luck.echo(())

    def play_games(self, start: Visit, bot: Bot | None, effort: int) -> None:
        limit, visit = self._effort + effort, start
        while self._effort < limit:
            after, _ = self.step(visit, self._choose(visit, bot) if visit.parent else None, self._fair)
            visit = after if after and not after.over else start

    def steer(self, effort: int, favourites: Sequence[Sequence[int]] = ()) -> Iterator[Visit]:
        """Explores until the effort is spent, and yields each position.

        `favourites` are groups of probes. Half of the tries start from the first, half of the rest from the next.
        """
        limit = self._effort + effort
        while self._seen and self._effort < limit:
            for visit in self._play_on_from(self._pick(favourites)):
                yield visit
                if self._effort >= limit:
                    return

    def _pick(self, favourites: Sequence[Sequence[int]]) -> Visit:
        groups = ([probe for probe in group if probe in self._seen] for group in favourites)
        probes = next((group for group in groups if group and self._luck.below(2)), list(self._seen))
        sightings = self._seen[self._any(probes)]
        if self._luck.below(3):
            nearest = sorted(sightings, key=lambda sighting: abs(sighting[0]))
            return self._any(sightings[nearest[self._few(4) % len(nearest)]])
        return self._any(self._any(list(sightings.values())))

    def _play_on_from(self, visit: Visit) -> Iterator[Visit]:
        luck, bots = self._luck, self.walker.program.bots
        back = self._any((0, 1, 1, 2, 2, 3, 4 + self._few(8))) or int(visit.over)
        here, *earlier = list(islice(visit.lineage(), back + 1))[::-1]
        bot = self._any([None, None, *(bot for bot in bots.values() if not bot.is_random)])
        moves_left = len(earlier) + self._few(2 if earlier else 12)
        turning = luck.below(len(earlier) or 1)  # which of the moves taken back is played differently
        for place in count():
            old = earlier[place] if place < len(earlier) else None
            keeps_move = bool(old) and (place != turning or bool(old and old.outcomes and luck.below(4)))
            move = None if not here.parent else self._like(here, old.move if old else None, keeps_move, bot)
            luck.echo(old.outcomes if old and (place != turning or luck.below(2)) else (), vary=place == turning)
            after, is_news = self.step(here, move, luck)
            if not after:
                return
            yield (here := after)
            moves_left = max(moves_left - 1, _MOVES_AFTER_NEWS if is_news else 0)
            if here.over or not moves_left:
                return

    def _like(self, visit: Visit, old: Move | None, unchanged: bool, bot: Bot | None) -> Move:
        if old and unchanged and visit.allows(old):
            return old
        if old and old[0] in visit.legal and (unchanged or self._luck.below(2)) and not bot:
            return old[0], self._any(visit.legal[old[0]])
        return self._choose(visit, bot)

    def _choose(self, visit: Visit, bot: Bot | None) -> Move:
        if bot:
            legal = {self.walker.program.rules[name]: options for name, options in visit.legal.items()}
            with suppress(GameError):
                work_before = meter.operations
                rule, choices = bot.choose(visit.state, legal, self._luck)
                self._effort += meter.operations - work_before
                return rule.id, choices
        name = self._any(list(visit.legal))  # the rule first, or a move with many options would crowd out the others
        return name, self._any(visit.legal[name])

    def _any(self, items: Sequence[T]) -> T:
        return items[self._luck.below(len(items))]

    def _few(self, mean: int) -> int:
        return int(-mean * log(1 - self._luck.random()))
