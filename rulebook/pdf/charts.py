"""Charts on the page."""

from rulebook.core.problems import GameError
from rulebook.document.blocks import Chart, Span
from rulebook.figures.charts import MOST_SERIES, legend, level_bar, narrowest_upright, upright_bars
from rulebook.figures.figure import above
from rulebook.pdf.boxes import Abreast, Box, Column, Drawn
from rulebook.pdf.look import Look, TypeStyle
from rulebook.pdf.text import Copy, set_text

_HEIGHT = 108


def chart_box(chart: Chart, width: float, look: Look) -> Box:
    if chart.level:
        return _level(chart, width, look)
    if len(chart.series) > MOST_SERIES:
        raise GameError(f"A chart shows at most {MOST_SERIES} columns.", chart.position, "give fewer of them a `bar`")
    key = legend(chart, look.theme)
    if (needed := max(narrowest_upright(chart, look.theme), key.width)) > width:
        message = f"This chart is {needed - width:.0f} pt too wide for its place."
        raise GameError(message, chart.position, "use fewer rows or shorter words, or give it the whole page width")
    bars = upright_bars(chart, width, _HEIGHT * look.zoom, look.theme)
    return Drawn(above([key, bars], 2, align=0), width, alt=chart.description)


def _level(chart: Chart, width: float, look: Look) -> Box:
    """A line for each category, so that it can run over several pages."""
    style = TypeStyle(9.5, 14.5, look.colors.ink, align=1)
    names = min(max(Copy((Span(name),), style, look).widest for name in chart.categories), width * 0.6)
    longest = max(bars[0].reach for bars in chart.bars)
    room = width - names - 8
    rows = [
        Abreast(
            [
                set_text((Span(name),), style, look, names, chart.position),
                Drawn(level_bar(bars[0], longest, room, look.theme), room, 0, alt=bars[0].label),
            ],
            8,
            align=0.5,
        )
        for name, bars in zip(chart.categories, chart.bars, strict=True)
    ]
    return Column(rows, width)
