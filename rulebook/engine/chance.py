"""Where rolls, draws and picks get their outcomes."""

import random
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Iterable
from math import floor

from rulebook.core.records import Record
from rulebook.engine.constant_folding import inlinable
from rulebook.language.limits import MOST_DICE, OPERATION, spend
from rulebook.language.lists import need_list, need_number
from rulebook.language.sameness import in_fixed_order, place_of
from rulebook.language.values import Fault, Value, same, written

Faces = range | tuple[Value, ...]
_SIX_SIDES = range(1, 7)


class Outcome(Record):
    kind: str  # roll, draw or pick
    values: tuple[Value, ...]


def values_of(outcomes: Iterable[Outcome]) -> tuple[Value, ...]:
    """In one list, as an example's `gets` has them."""
    return tuple(value for outcome in outcomes for value in outcome.values)


class Chance(ABC):
    """Compiled rules call `roll`, `draw` and `pick`; a source supplies the outcomes."""

    def __init__(self) -> None:
        self.log: list[Outcome] | None = None

    def roll(self, count: Value, faces: Value = None) -> tuple[Value, ...]:
        if not 0 <= need_number("roll", count) <= MOST_DICE:
            raise Fault(f"A roll takes 0 to {MOST_DICE} dice, not {count:,}.", "check the number of dice")
        sides: Faces = _SIX_SIDES
        if faces is not None:
            sides = range(1, faces + 1) if isinstance(faces, int) else need_list("roll", faces)
            if not sides:
                raise Fault("A die needs at least one face.", "give the number of faces, or a list of them")
        spend(count * OPERATION)
        dice = self.with_replacement(sides, count, "roll")
        return self._logged("roll", sorted(dice) if isinstance(sides, range) else in_fixed_order(dice))

    def roll_one(self, faces: Value = None) -> Value:
        """What `roll(1)[0]` compiles to."""
        return self.roll(1, faces)[0]

    def draw(self, pile: Value, count: Value) -> tuple[Value, ...]:
        items = need_list("draw", pile)
        if not 0 <= need_number("draw", count) <= len(items):
            raise Fault(f"{count:,} cannot be drawn from a pile of {len(items)}.", "add more, or draw fewer")
        spend(count * OPERATION)
        return self._logged("draw", self.without_replacement(items, count))

    def pick(self, options: Value) -> Value:
        if not (items := need_list("pick", options)):
            raise Fault("There is nothing to pick from.", "check that the list is not empty")
        return self._logged("pick", self.with_replacement(items, 1, "pick"))[0]

    def _logged(self, kind: str, values: Iterable[Value]) -> tuple[Value, ...]:
        result = tuple(values)
        if self.log is not None:
            self.log.append(Outcome(kind, result))
        return result

    @abstractmethod
    def with_replacement(self, options: Faces, count: int, kind: str) -> list[Value]: ...

    @abstractmethod
    def without_replacement(self, pile: tuple[Value, ...], count: int) -> list[Value]: ...


class Seeded(Chance):
    """Uses `random()` alone: the one method whose stream Python promises never to change."""

    def __init__(self, seed: int) -> None:
        super().__init__()
        self.generator = random.Random(seed)
        self.random = self.generator.random

    @inlinable
    def below(self, limit: int) -> int:
        return floor(self.random() * limit)

    # Short cuts for one ordinary die. They give the same numbers as the long way round.
    def roll_one(self, faces: Value = None) -> Value:
        if faces is None and self.log is None:
            return floor(self.random() * 6) + 1
        return super().roll(1, faces)[0]

    def roll(self, count: Value, faces: Value = None) -> tuple[Value, ...]:
        if count == 1 and faces is None and self.log is None:
            return (floor(self.random() * 6) + 1,)
        return super().roll(count, faces)

    def with_replacement(self, options: Faces, count: int, kind: str) -> list[Value]:
        return [options[floor(self.random() * len(options))] for _ in range(count)]

    def without_replacement(self, pile: tuple[Value, ...], count: int) -> list[Value]:
        left, random = list(pile), self.random
        return [left.pop(floor(random() * len(left))) for _ in range(count)]


class ScriptError(Exception):
    """The outcomes that an example gives do not fit the chance that happens."""

    def __init__(self, message: str, hint: str) -> None:
        super().__init__(message)
        self.message, self.hint = message, hint


class Scripted(Chance):
    """Takes outcomes from a queue. Each roll, draw or pick is scripted whole, or left whole to the fallback."""

    def __init__(self, fallback: Seeded | None) -> None:
        super().__init__()
        self._fallback = fallback
        self._queue: deque[Value] = deque()
        self._insist = False

    def give(self, outcomes: tuple[Value, ...] | None) -> None:
        self._queue = deque(outcomes or ())
        self._insist = outcomes == ()  # an empty script claims that there is no chance

    @property
    def unused(self) -> tuple[Value, ...]:
        return tuple(self._queue)

    def with_replacement(self, options: Faces, count: int, kind: str) -> list[Value]:
        if self._fallback and not self._queue and not self._insist:
            return self._fallback.with_replacement(options, count, kind)
        outcomes = []
        for value in self._take(options, count, kind):
            if (place := _place_among(value, options)) is None:
                possible = f"1 to {len(options)}" if isinstance(options, range) else written(options)
                what = "A die cannot show" if kind == "roll" else "The pick cannot be"
                raise ScriptError(f"{what} {written(value)}.", f"it can be {possible}")
            outcomes.append(options[place])
        return outcomes

    def without_replacement(self, pile: tuple[Value, ...], count: int) -> list[Value]:
        if self._fallback and not self._queue and not self._insist:
            return self._fallback.without_replacement(pile, count)
        values, left, drawn = self._take(pile, count, "draw"), list(pile), []
        for value in values:
            if (place := place_of(value, left)) is None:
                message = f"{written(value)} is drawn {_times(value, values)}, but the pile has it "
                raise ScriptError(message + f"{_times(value, pile)}.", f"the pile is {written(pile)}")
            drawn.append(left.pop(place))
        return drawn

    def _take(self, options: Faces, count: int, kind: str) -> list[Value]:
        queue = self._queue
        is_group = queue and isinstance(queue[0], tuple) and len(queue[0]) == count
        if is_group and _place_among(queue[0], options) is None:
            return list(queue.popleft())  # one event's outcomes, grouped in a list of their own
        if len(queue) < count:
            event = {"roll": f"{count} {'die is' if count == 1 else 'dice are'} rolled", "draw": f"{count} are drawn"}
            message = (
                f"Too few outcomes are given: {event.get(kind, 'one is picked')}, and the example gives {len(queue)}."
            )
            hint = (
                "give one value for each" if queue else "give them with `gets: [...]`, or add `seed: 1` to the example"
            )
            raise ScriptError(message, hint)
        return [queue.popleft() for _ in range(count)]


def _place_among(value: Value, options: Faces) -> int | None:
    if isinstance(options, range):
        return options.index(value) if type(value) is int and value in options else None
    return place_of(value, options)


def _times(value: Value, among: Iterable[Value]) -> str:
    count = sum(same(value, other) for other in among)
    return "once" if count == 1 else f"{count} times"
