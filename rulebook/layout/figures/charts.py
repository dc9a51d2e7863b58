"""Charts on the page."""

from math import ceil, inf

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
    # Where it could have no more room, it is cut into rows.
    may_wrap, count = design.paper.is_narrow or design.is_long_book, len(chart.categories)
    key, narrowest = legend(chart, design.theme, width if may_wrap else inf), narrowest_upright(chart, design.theme)
    most_across = max(int(width * count / narrowest), 1) if may_wrap else count
    across = ceil(count / ceil(count / most_across))
    if (needed := max(narrowest * across / count, key.width)) > width:
        message = f"This chart is {needed - width:.0f} pt too wide for its place."
        raise GameError(message, chart.position, "use fewer rows or shorter words, or give it the whole page width")
    axis = label(chart.axis, design.colors.quiet, design.theme.fonts.bold)
    under = [pad(axis, left=(width - axis.width) / 2)] if 0 < axis.width <= width else []
    # Where room is short, the bars make way for the name of the axis.
    height = _HEIGHT * design.zoom - (design.sized(axis.height + 2, 0) if under else 0)
    rows = [
        [upright_bars(chart, width, height, design.theme, range(start, start + across))]
        for start in range(0, count, across)
    ]
    rows[0].insert(0, key)
    rows[-1] += under
    parts = [Drawn(column(row, 2, align=0), width, alt=chart.description) for row in rows]
    return parts[0] if len(parts) == 1 else Column([part.but(after=8, tag=parts[0].tag) for part in parts], width)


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
