"""Which panels a line such as `:: example opening 1-3 gap-only near-miss across=3` asks for."""

import re
from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from rulebook.core.positions import Text
from rulebook.core.problems import GameError
from rulebook.core.records import Record
from rulebook.document.blocks import Panel
from rulebook.pieces.arrangements import Stack, Stages
from rulebook.pieces.grids.grid import Grid
from rulebook.pieces.scene import Scene

_RANGE = re.compile(r"(\d{1,4})(?:[-–](\d{1,4}))?")
_ACROSS = re.compile(r"across=([1-9])")


class Excerpt(Record):
    name: Text
    panels: tuple[Panel, ...]
    is_picked: bool
    from_the_start: bool
    alternatives: bool


class Selection(Record):
    excerpts: tuple[Excerpt, ...]
    across: int | None

    @property
    def panels(self) -> tuple[Panel, ...]:
        return tuple(panel for excerpt in self.excerpts for panel in excerpt.panels)


@dataclass
class _Request:
    name: Text
    panels: tuple[Panel, ...]
    picked: list[Panel] = field(default_factory=list)
    gap_only: bool = False
    alternatives: bool = False

    def pick(self, word: Text, first: int, last: int) -> None:
        if self.panels and not 1 <= first <= last <= len(self.panels):
            message = f"The example `{self.name.value}` has no panel {word.value}."
            raise GameError(message, word.position, f"its panels are 1-{len(self.panels)}")
        self.picked += self.panels[first - 1 : last]

    def excerpt(self) -> Excerpt:
        panels = self.picked or list(self.panels)
        if self.gap_only:
            panels = [replace(panel, scene=_gap_of(panel.scene)) for panel in panels]
        if self.alternatives:  # the word between them stands with a caption
            panels = [replace(panel, steps=()) for panel in panels]
        steps = [place for place, panel in enumerate(panels) if panel.caption and not panel.wrong and not panel.title]
        for number, place in enumerate(steps if len(steps) > 1 and not self.alternatives else (), 1):
            panels[place] = replace(panels[place], number=number)
        from_the_start = not self.picked or self.picked[0] is self.panels[0]
        return Excerpt(self.name, tuple(panels), bool(self.picked), from_the_start, self.alternatives)


def select(
    words: Sequence[Text], panels_of: Callable[[Text], tuple[Panel, ...]], examples: Container[str]
) -> Selection:
    requests: list[_Request] = []
    across = None
    for word in words:
        is_option = bool(requests) and word.value not in examples
        if is_option and (option := _ACROSS.fullmatch(word.value)):
            across = int(option[1])
        elif is_option and (span := _RANGE.fullmatch(word.value)):
            requests[-1].pick(word, int(span[1]), int(span[2] or span[1]))
        elif is_option and word.value == "gap-only":
            requests[-1].gap_only = True
        elif is_option and word.value == "alternatives":
            requests[-1].alternatives = True
        else:
            requests.append(_Request(word, panels_of(word)))
    return Selection(tuple(request.excerpt() for request in requests), across)


def _gap_of(scene: Scene | None) -> Scene | None:
    """Of the stages in which a line leaves a grid, the one with the arrows. Any other scene stays as it is."""
    stages = scene.scenes if isinstance(scene, Stages) else ()
    grids = (part for stage in stages if isinstance(stage, Stack) for part in stage.scenes if isinstance(part, Grid))
    return next((grid for grid in grids if grid.gone), scene)
