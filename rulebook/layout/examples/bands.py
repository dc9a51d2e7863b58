"""The tinted ground that sets examples apart from rules."""

from collections.abc import Iterator, Sequence

from rulebook.document.blocks import Panels
from rulebook.drawing.nodes import Node
from rulebook.drawing.shapes import rectangle
from rulebook.layout.boxes import Box, Column, Framed
from rulebook.layout.decoration.edges import edge, hem
from rulebook.layout.examples.strips import panels_box
from rulebook.layout.page_design import PageDesign

_HEM = 4


def examples_box(run: Sequence[Panels], width: float, design: PageDesign) -> Box:
    """Examples that follow one another share a band across the page, or a tint in a column."""
    is_band = width == design.paper.text_width and not design.inset
    padding = 0 if is_band or design.inset else design.sized(7, 11)
    inner = width - 2 * padding
    strips, named = [], set[str]()
    for block in run:
        names = {name for _, name in block.key}
        strip = panels_box(block, inner, design, is_key_new=not names <= named)
        strips.append(strip.but(before=design.sized(12, 18), position=block.position))
        named |= names
    content = Column(strips, inner)
    if is_band:
        return _band(content, design)

    def tint(box_width: float, height: float) -> Iterator[Node]:
        if padding and not design.theme.low_ink:
            yield rectangle((0, 0, box_width, height), design.theme.corner, design.colors.panel)

    return Framed(content, (padding,) * 4, tint, slack=padding, is_frame=True).but(before=10, after=10)


class Band(Framed):
    def cut(self, room: float) -> tuple[Box, Box] | None:
        """Each part is a whole band, with its edges."""
        parts = self.content.cut(room - self.padding[0] - self.padding[2])
        if not parts:
            return None
        head, rest = (Band(part, self.padding, self.backdrop, is_frame=True).like(self) for part in parts)
        return head, rest

    def extended(self, extra: float) -> Box:
        top, *others = self.padding
        return self.but(height=self.height + extra, padding=(top + extra / 2, *others))

    def under_track(self, design: PageDesign) -> Box:
        """Without its own edge."""
        return _band(self.content, design, has_edge=False).but(position=self.position)


def _band(content: Box, design: PageDesign, has_edge: bool = True) -> Box:
    paper, theme = design.paper, design.theme
    left, across, trim = -paper.side - paper.bleed, paper.width + 2 * paper.bleed, design.sized(4, 10) * has_edge

    def ground(_: float, height: float) -> Iterator[Node]:
        if theme.low_ink:
            yield rectangle((left, 0, across, 0.6), 0, theme.colors.primary)
        else:
            yield hem(across, theme.colors.panel, _HEM).at(left, 0)
            yield rectangle((left, _HEM - 0.3, across, height - _HEM - trim / 2), 0, theme.colors.panel)
        if has_edge:
            yield edge(across, theme, trim).at(left, height - trim)

    padding = (trim + design.sized(5, 10), 0, _HEM + design.sized(4, 10), 0)
    band = Band(content, padding, ground, slack=10, is_frame=True)
    return band.but(before=design.sized(8, 13), after=design.sized(8, 13))
