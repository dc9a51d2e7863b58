"""Shares panels out over rows, on a common grid of columns."""

from math import ceil

from msgspec.structs import replace

from rulebook.core.records import Record
from rulebook.document.blocks import Panel, Panels
from rulebook.layout.page_design import PageDesign
from rulebook.layout.scene_sizes import usual_size
from rulebook.pieces.arrangements import Row, Stages
from rulebook.pieces.scene import SMALLEST_SCALE, scene_drawing

GUTTER = 24
NARROWEST_CAPTION = 140
_BOARD_GIVE = 0.96  # a board is drawn afresh for any width, so as many go across A4 as across US Letter


class PanelPlace(Record):
    panel: Panel
    episode: int  # its example's place in the block
    opens: bool  # whether it is that example's first
    width: float = 0


def panel_rows(block: Panels, width: float, design: PageDesign) -> list[list[PanelPlace]]:
    numbered = [(place, step) for place, episode in enumerate(block.episodes) for step in range(episode.count)]
    cells = [PanelPlace(panel, place, not step) for panel, (place, step) in zip(block.panels, numbered, strict=True)]
    across, spans = _grid(replace(block, across=None) if design.paper.is_narrow else block, width, design)
    if design.paper.is_narrow and not (across == 2 and max(spans) == 1 and _are_tall(block, design)):
        # One to a row, with captions beside the pictures: such rows are short, and leave little of a page empty.
        return [[replace(part, width=width)] for cell in cells for part in _divided(cell, width, design)]
    rows: list[list[tuple[PanelPlace, int]]] = [[]]
    for cell, span in zip(cells, spans, strict=True):
        wanted = span
        if cell.opens and design.stature and not block.across:  # an example shares a row only if all of it fits there
            wanted = sum(each for other, each in zip(cells, spans, strict=True) if other.episode == cell.episode)
        if rows[-1] and sum(taken for _, taken in rows[-1]) + wanted > across:
            rows.append([])
        rows[-1].append((cell, span))
    return [_with_widths(row, across, width, design) for row in rows]


def _are_tall(block: Panels, design: PageDesign) -> bool:
    """Taller than a caption beside them would be."""
    return all(usual_size(panel.scene, design).height > 5 * design.caption.leading for panel in block.panels)


def _grid(block: Panels, width: float, design: PageDesign) -> tuple[int, list[int]]:
    """How many columns there are, and how many of them each panel takes."""
    if block.across:
        return block.across, [1] * len(block.panels)
    needs = [max(_least_width(panel, design), NARROWEST_CAPTION) + GUTTER for panel in block.panels]
    room = width + GUTTER
    if len(needs) == 3 and max(needs) > room / 3 and sum(needs) <= room:  # uneven columns keep the strip in one row
        return sum(map(ceil, needs)), list(map(ceil, needs))
    across = max(min(int(room // min(needs)), 3), 1)
    if across == 3 and sorted(needs)[len(needs) // 2] > room / 3:
        across = 2
    spans = [min(ceil(need * across / room), across) for need in needs]
    is_square = spans == [1] * 4 and not (design.stature and block.episodes[0].count == 3)
    return min(across, 2) if is_square else across, spans


def _least_width(panel: Panel, design: PageDesign) -> float:
    return usual_size(panel.scene, design).width * (_BOARD_GIVE if panel.has_a_board else 1)


def _with_widths(row: list[tuple[PanelPlace, int]], across: int, width: float, design: PageDesign) -> list[PanelPlace]:
    """A row that is not full spreads out, unless it carries on a strip whose columns it should keep."""
    carries_on = design.stature and len(row) > 1 and not row[0][0].opens
    columns = across if carries_on else sum(span for _, span in row)
    return [replace(cell, width=(width + GUTTER) * span / columns - GUTTER) for cell, span in row]


def _divided(cell: PanelPlace, room: float, design: PageDesign) -> list[PanelPlace]:
    """Parts that are too wide together go into several panels, unless they can wrap and still be short."""
    panel, scene = cell.panel, cell.panel.scene
    if not (isinstance(scene, (Stages, Row)) and len(scene.scenes) > 1):
        return [cell]
    if scene_drawing(scene, design.theme, SMALLEST_SCALE).width <= room:
        return [cell]
    wrapped = scene_drawing(scene, design.theme, SMALLEST_SCALE, room)
    if (isinstance(scene, Row) or len(scene.scenes) == 2) and wrapped.height < design.paper.text_height * 0.55:
        return [cell]
    if isinstance(scene, Row) and scene.moves(leaving=True):  # arrows hold its parts together
        return [cell]
    earlier = replace(scene, scenes=scene.scenes[:-1]) if len(scene.scenes) > 2 else scene.scenes[0]
    first = replace(panel, scene=earlier, caption=(), title=(), number=None)
    second = replace(panel, scene=scene.scenes[-1], description="")
    return [*_divided(replace(cell, panel=first), room, design), replace(cell, panel=second, opens=False)]
