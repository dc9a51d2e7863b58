"""The cards of a trick or the moves on a board, told one by one under the numbers that they have in the picture."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from math import ceil

from rulebook.core.problems import GameError
from rulebook.document.blocks import Panel, TrickStep
from rulebook.drawing.meaning import Tag
from rulebook.drawing.nodes import Node
from rulebook.drawing.shapes import rectangle
from rulebook.layout.boxes import Abreast, Box, Column, Drawn, Framed
from rulebook.layout.page_design import PageDesign
from rulebook.layout.text.setting import set_text
from rulebook.pieces.tables.furniture import crown_disc, order_disc

_AFTER_A_DISC, _BETWEEN_COLUMNS = 6, 12
_FEWEST_IN_COLUMNS = 6  # so a trick of four and its outcome read straight down


def steps_box(panel: Panel, width: float, design: PageDesign, height: float) -> Box:
    """They spread out a little, if the picture beside them is of this height. A line sets off the outcome."""
    items = [_item(step, panel, width, design) for step in panel.steps]
    spare = (height * 0.8 - sum(item.height for item in items)) / len(items)
    gap = min(max(spare, 4), design.body.leading * 0.8)

    def line(_: float, top: float) -> Iterator[Node]:
        yield rectangle((0, top, width, 0.5), 0, design.colors.quiet)

    if not panel.steps[-1].number:
        items[-1] = Framed(items[-1], (gap, 0, 0, 0), line)
    return Column([item.but(before=gap) for item in items], width).but(give=0)


def steps_beneath(panel: Panel, width: float, design: PageDesign) -> Box:
    """Close together, and in two columns if that takes less room."""

    def listed(steps: Sequence[TrickStep], room: float) -> Box:
        items = [_item(step, panel, room, design).but(before=design.sized(1, 4)) for step in steps]
        return Column(items, room).but(give=0)

    whole, middle = listed(panel.steps, width), ceil(len(panel.steps) / 2)
    if len(panel.steps) >= _FEWEST_IN_COLUMNS:
        with suppress(GameError):  # a word may be too wide for a column
            parts = (panel.steps[:middle], panel.steps[middle:])
            halves = Abreast([listed(part, (width - _BETWEEN_COLUMNS) / 2) for part in parts], _BETWEEN_COLUMNS)
            return halves if halves.height < whole.height else whole
    return whole


def _item(step: TrickStep, panel: Panel, width: float, design: PageDesign) -> Box:
    style = design.inside_aside(small_type=True).body
    radius = style.leading / 2
    disc = order_disc(step.number, design.theme, radius) if step.number else crown_disc(design.theme, radius)
    text = set_text(step.text, style, design, width - disc.width - _AFTER_A_DISC, panel.position)
    return Abreast([Drawn(disc).but(tag=Tag("P") if step.number else None), text], _AFTER_A_DISC)
