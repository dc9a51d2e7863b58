"""Versions of the game with one setting changed, which show for what settings an example stays true."""

from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile

from rulebook.analysis.audit.gaps.game_versions import Versions
from rulebook.analysis.examples.stage import bare_state
from rulebook.analysis.play.walker import Walker
from rulebook.language.names import PLAYERS
from rulebook.source.examples import Example

_SMALL_SETTING = 12


@dataclass(eq=False)
class SettingVariant:
    versions: Versions
    setting: str
    value: int
    shift: int

    @cached_property
    def walker(self) -> Walker:
        return Walker(self.versions.compiled(None, {self.setting: self.value}) or self.versions.original)

    @cached_property
    def is_usable(self) -> bool:
        """Whether the game's own examples pass with this value. If so, a new example should pass with it too."""
        return self.versions.passes(self.walker.program, self.versions.examples)

    def is_spoilt_by(self, example: Example) -> bool:
        return self._can_be_set_up and not self.versions.passes(self.walker.program, [example])

    @cached_property
    def _can_be_set_up(self) -> bool:
        return self.walker.dealt(bare_state(self.walker.program)[PLAYERS]) is not None


class SettingVariants:
    """The variants of every whole-number setting. Each is compiled lazily, since a game without gaps needs none."""

    def __init__(self, versions: Versions) -> None:
        self._values = {name: value for name, value in versions.original.names.settings.items() if type(value) is int}
        self._all = {
            name: [SettingVariant(versions, name, other, other - value) for other in _other_values(value)]
            for name, value in self._values.items()
        }

    @cached_property
    def near(self) -> list[SettingVariant]:
        """One or two variants of each setting, from which to work out how an example's numbers follow it."""
        found = []
        for variants in self._all.values():
            usable = [variant for variant in variants[:2] if variant.is_usable]
            found += usable or [variant for variant in variants[2:3] if variant.is_usable] or variants[:2]
        return found

    def condition(self, example: Example) -> str:
        """A `when` for the example: the range of each setting in which it was seen to hold. Empty if it always did."""
        tests = []
        for name, variants in self._all.items():
            value = self._values[name]
            least, most = (_last_good(value, sign, variants, example) for sign in (-1, 1))
            if least == most == value:
                tests.append(f"{name} == {value}")
            elif least is not None and most is not None:
                tests.append(f"{least} <= {name} <= {most}")
            else:
                tests += [f"{name} {sign} {end}" for sign, end in ((">=", least), ("<=", most)) if end is not None]
        return " and ".join(tests)


def _other_values(value: int) -> list[int]:
    """Values to try for a setting: two a little above it, one a little below, and then those further away."""
    if value <= _SMALL_SETTING:
        return [value + 1, value + 2, *range(value - 1, 0, -1)[:4], *([1] if value > 5 else []), 2 * abs(value) + 3]
    return [value * 3 // 2, value * 2, value * 3 // 4, value // 2, value // 4, value // 10, value * 10]


def _last_good(value: int, direction: int, variants: list[SettingVariant], example: Example) -> int | None:
    """The furthest value in this direction at which the example still holds, or None if it holds at all of them."""
    outwards = sorted((item for item in variants if item.shift * direction > 0), key=lambda item: abs(item.shift))
    good = list(takewhile(lambda variant: not variant.is_spoilt_by(example), outwards))
    return None if len(good) == len(outwards) else good[-1].value if good else value
