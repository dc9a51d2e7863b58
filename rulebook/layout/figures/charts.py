"""Charts on the page."""

from rulebook.core.problems import GameError
from rulebook.document.blocks import Chart, Span
from rulebook.drawing.combining import column, pad
from rulebook.drawing.lettering import label
from rulebook.layout.boxes import Abreast, Box, Column, Drawn
from rulebook.layout.figures.bars import MOST_SERIES, legend, level_bar, narrowest_upright, upright_bars
from rulebook.layout.page_design import PageDesign, TypeStyle
from rulebook.layout.text.setting import Copy, set_text

_HEIGHT = 108


def chart_box(chart: Chart, width: float, design: PageDesign) -> Box:
    if chart.level:
        return _level(chart, width, design)
    if len(chart.series) > MOST_SERIES:
        raise GameError(f"A chart shows at most {MOST_SERIES} columns.", chart.position, "give fewer of them a `bar`")
    key = legend(chart, design.theme)
    if (needed := max(narrowest_upright(chart, design.theme), key.width)) > width:
        message = f"This chart is {needed - width:.0f} pt too wide for its place."
        raise GameError(message, chart.position, "use fewer rows or shorter words, or give it the whole page width")
    axis = label(chart.axis, design.colors.quiet, design.theme.fonts.bold)
    under = [pad(axis, left=(width - axis.width) / 2)] if 0 < axis.width <= width else []
    # Where room is short, the bars make way for the name of the axis.
    height = _HEIGHT * design.zoom - (design.sized(axis.height + 2, 0) if under else 0)
    bars = upright_bars(chart, width, height, design.theme)
    return Drawn(column([key, bars, *under], 2, align=0), width, alt=chart.description)


def _level(chart: Chart, width: float, design: PageDesign) -> Box:
    """A line for each category, so that it can run over several pages."""
    style = TypeStyle(9.5, 14.5, design.colors.ink, align=1)
    names = min(max(Copy((Span(name),), style, design).widest for name in chart.categories), width * 0.6)
    longest = max(bars[0].reach for bars in chart.bars)
    room = width - names - 8
    rows = [
        Abreast(
            [
                set_text((Span(name),), style, design, names, chart.position),
                Drawn(level_bar(bars[0], longest, room, design.theme), room, 0, alt=bars[0].label),
            ],
            8,
            align=0.5,
        )
        for name, bars in zip(chart.categories, chart.bars, strict=True)
    ]
    return Column(rows, width)
