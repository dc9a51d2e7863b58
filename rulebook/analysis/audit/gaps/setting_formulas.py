"""Rewrites a sketch's numbers as formulas of the settings, so that the example stays true when a setting changes.

It finds the formulas by trying the sketch with each setting changed.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations

from msgspec.structs import replace

from rulebook.analysis.audit.gaps.candidate_examples import Pair, Sketch, perform
from rulebook.analysis.audit.gaps.setting_variants import SettingVariant
from rulebook.analysis.play.walker import Move, Visit, Walker
from rulebook.core.records import Record
from rulebook.language.values import BoardPosition, Map, Value

_MOST_TIED_TOGETHER, _HIGHEST_RANK = 5, 13
_MULTIPLES = (-1, 2, -2, 3, -3, 4, -4, 5, -5, 6, -6)

Multiples = dict[str, int]  # how much a number grows when each setting grows by one


class Fit(Record):
    """A sketch, and how its numbers must move with the settings for it to stay true."""

    sketch: Sketch
    multiples: list[Multiples]  # for each of its numbers
    ends: list[tuple[SettingVariant, Visit]]  # where it ends in each variant that it follows
    brittle: list[str]  # usable settings that it cannot follow


def numbers_in(value: Value) -> list[int]:
    found: list[int] = []
    with_numbers(value, lambda number: found.append(number))
    return found


def with_numbers(value: Value, change: Callable[[int], Value]) -> Value:
    if isinstance(value, BoardPosition):  # a typed position has no room for a formula
        return value
    if isinstance(value, Map):
        return Map((key, with_numbers(item, change)) for key, item in value.items())
    if isinstance(value, tuple):
        return type(value)(with_numbers(item, change) for item in value)
    return change(value) if type(value) is int else value


def renumbered(sketch: Sketch, numbers: Sequence[Value]) -> Sketch:
    """The sketch with these numbers, in order, in place of those in its `given` and its choices."""
    following = iter(numbers)

    def anew(value: Value) -> Value:
        return with_numbers(value, lambda _: next(following))

    given = {slot: anew(value) for slot, value in sketch.given.items()}
    steps = tuple((anew(move), gets) for move, gets in sketch.steps)
    return replace(sketch, given=given, steps=steps, refused=anew(sketch.refused))


def _values(sketch: Sketch) -> list[Value]:
    moves: list[Move | None] = [*(move for move, _ in sketch.steps), sketch.refused]
    return [*sketch.given.values(), *(choice for move in moves if move for choice in move[1])]


def fit(
    sketch: Sketch, pair: Pair, variants: Sequence[SettingVariant], twin_of: Callable[[SettingVariant], Walker]
) -> Fit:
    played = pair.told_apart(sketch)
    assert played
    fired, numbers = [visit.fired for visit in played], numbers_in(tuple(_values(sketch)))
    result = Fit(sketch, [{} for _ in numbers], [], [])

    def shifted(variant: SettingVariant, multiples: dict[int, int]) -> Sketch:
        return renumbered(sketch, [old + variant.shift * multiples.get(place, 0) for place, old in enumerate(numbers)])

    for setting in dict.fromkeys(variant.setting for variant in variants):
        own = [variant for variant in variants if variant.setting == setting]
        best: tuple[dict[int, int], list[tuple[SettingVariant, Visit]]] | None = None
        for multiples in _guesses(sketch, pair.game.program.names.settings[setting]):
            ends = []
            for variant in own:
                visits = perform(shifted(variant, multiples), variant.walker)
                if not visits or [visit.fired for visit in visits] != fired:
                    break
                ends.append((variant, visits[-1]))
            else:
                # Staying true is not enough: prefer numbers that move with the boundary, and still catch the twin.
                twins = (replace(pair, game=variant.walker, twin=twin_of(variant)) for variant in own)
                if all(twin.told_apart(shifted(variant, multiples)) for variant, twin in zip(own, twins, strict=True)):
                    best = multiples, ends
                    break
                best = best or (multiples, ends)
        if best:
            result.ends.extend(best[1])
            for place, multiple in best[0].items():
                result.multiples[place][setting] = multiple
        elif own[0].is_usable:
            result.brittle.append(setting)
    return result


def _guesses(sketch: Sketch, setting: int) -> Iterator[dict[int, int]]:
    """Guesses at which of the sketch's numbers follow the setting, as {index: multiple}, the simplest first."""
    alone, in_lists = [], []
    every = ((number, value) for value in _values(sketch) for number in numbers_in(value))
    for place, (number, value) in enumerate(every):
        # Numbers in lists are dice and cards far more often than amounts, unless they are large and near the setting.
        if type(value) is int:
            alone.append((abs(number - setting), place))
        elif min(number, setting) > _HIGHEST_RANK and abs(number - setting) <= setting // 2:
            in_lists.append((abs(number - setting), place))
    nearest = [place for _, place in sorted(alone + in_lists)[:_MOST_TIED_TOGETHER]]
    for size in range(len(nearest) + 1):
        yield from (dict.fromkeys(chosen, 1) for chosen in combinations(nearest, size))
    yield from ({place: multiple} for multiple in _MULTIPLES for _, place in sorted(alone)[:_MOST_TIED_TOGETHER])


def fitted_claim(value: Value, elsewhere: Sequence[tuple[SettingVariant, Value]]) -> tuple[list[Multiples], set[str]]:
    """How each number in a claim follows the settings, and the settings that it follows in no simple way."""
    numbers, shape = numbers_in(value), with_numbers(value, lambda _: 0)
    multiples: list[Multiples] = [{} for _ in numbers]
    unfit = set()
    for variant, other in elsewhere:
        if with_numbers(other, lambda _: 0) != shape:
            unfit.add(variant.setting)
            continue
        for known, old, new in zip(multiples, numbers, numbers_in(other), strict=True):
            multiple, rest = divmod(new - old, variant.shift)
            if rest or known.setdefault(variant.setting, multiple) != multiple:
                unfit.add(variant.setting)
    return [{name: times for name, times in known.items() if name not in unfit} for known in multiples], unfit


def formula(number: int, multiples: Multiples, settings: dict[str, Value]) -> Value:
    """The number as an example writes it.

    >>> formula(95, {"target": 1, "step": -1}, {"target": 100, "step": 5}), formula(7, {}, {})
    ('{{ target - step }}', 7)
    """
    terms = [
        (times, name if abs(times) == 1 else f"{abs(times)} * {name}") for name, times in multiples.items() if times
    ]
    if not terms:
        return number
    rest = number - sum(times * settings[name] for name, times in multiples.items())
    terms = sorted([*terms, (rest, str(abs(rest)))], key=lambda term: term[0] < 0)
    text = "".join(f" {'-' if sign < 0 else '+'} {term}" for sign, term in terms if sign)
    return f"{{{{ {text.removeprefix(' + ').strip()} }}}}"


def in_formulas(result: Fit, settings: dict[str, Value]) -> Sketch:
    numbers = numbers_in(tuple(_values(result.sketch)))
    return renumbered(result.sketch, [formula(*pair, settings) for pair in zip(numbers, result.multiples, strict=True)])
