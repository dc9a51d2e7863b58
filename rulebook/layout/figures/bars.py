"""Bar charts. Every bar carries its own figure, so there is no axis to read."""

from itertools import islice

from rulebook.document.blocks import Bar, Chart
from rulebook.drawing.color import WHITE, mix
from rulebook.drawing.combining import row, wrapped
from rulebook.drawing.geometry import Area
from rulebook.drawing.lettering import centred_text, label
from rulebook.drawing.nodes import Drawing, Node
from rulebook.drawing.shapes import line, rectangle
from rulebook.source.theme import Theme
from rulebook.type.shaping import text_width

_SIZE, _LINE = 8.5, 13
MOST_SERIES = 3


def _bar(area: Area, series: int, theme: Theme) -> Node:
    """Dark, light and white, so that the series differ in greyscale too."""
    fill = (theme.colors.accent, theme.colors.highlight, WHITE)[series]
    return rectangle(area, 0, fill, mix(fill, theme.colors.ink, 0.5), 0.5)


def legend(chart: Chart, theme: Theme, room: float) -> Drawing:
    entries = [
        row(
            [
                Drawing(8, 8, (_bar((0, 0, 8, 8), place, theme),)),
                label(name, theme.colors.ink, theme.fonts.bold, _SIZE),
            ],
            4,
        )
        for place, name in enumerate(chart.series)
    ]
    return wrapped(entries, 12, room) if len(entries) > 1 else Drawing(0, 0)


def narrowest_upright(chart: Chart, theme: Theme) -> float:
    bar = max(text_width(bar.label, theme.fonts.bold, _SIZE) for bars in chart.bars for bar in bars) + 2
    name = max(text_width(name, theme.fonts.regular, _SIZE) for name in chart.categories) + 4
    return max(bar * len(chart.series) / 0.86, name) * len(chart.categories)


def upright_bars(chart: Chart, width: float, height: float, theme: Theme, shown: range) -> Drawing:
    """Some of its categories, to the scale of them all. `shown` may run past the last."""
    amounts = [amount for bars in chart.bars for bar in bars for amount in (bar.value, *(bar.interval or ()))]
    low, high = min(0, *amounts), max(0, *amounts)
    unit = (height - 2 * _LINE) / ((high - low) or 1)
    pitch = width / len(shown)
    thickness = min(pitch * 0.86 / len(chart.series), 46)
    zero, ink, nodes = _LINE - low * unit, theme.colors.ink, list[Node]()
    for place, (name, bars) in enumerate(
        islice(zip(chart.categories, chart.bars, strict=True), shown.start, shown.stop)
    ):
        centre = pitch * (place + 0.5)
        for series, bar in enumerate(bars):
            x = centre + thickness * (series - (len(bars) - 1) / 2)
            area = (x - thickness / 2, zero + min(bar.value, 0) * unit, thickness, abs(bar.value) * unit)
            nodes.append(_bar(area, series, theme))
            if bar.interval:
                ends = [zero + end * unit for end in bar.interval]
                nodes.append(line([(x, end) for end in ends], ink, 1.1))
                nodes += (line([(x - 5, end), (x + 5, end)], ink, 1.1) for end in ends)
            nodes.append(centred_text(x, zero + bar.reach * unit + 6.5, bar.label, theme.fonts.bold, _SIZE, ink))
        nodes.append(centred_text(centre, 4, name, theme.fonts.regular, _SIZE, ink))
    return Drawing(width, height, (*nodes, line([(0, zero), (width, zero)], ink, 0.7)))


def level_bar(bar: Bar, longest: float, width: float, theme: Theme) -> Drawing:
    """One bar that runs to the right, with its figure after it."""
    text = label(bar.label, theme.colors.ink if bar.value else theme.colors.warning, theme.fonts.bold, _SIZE + 0.5)
    unit = (width - 60) / (longest or 1)
    nodes = [_bar((0, 0, bar.value * unit, 9), 0, theme)]
    if bar.interval:
        nodes.append(line([(end * unit, 4.5) for end in bar.interval], theme.colors.ink, 1.1))
    return row([Drawing(bar.reach * unit, 9, tuple(nodes)), text], 5) if bar.reach else text
