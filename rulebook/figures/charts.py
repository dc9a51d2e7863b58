"""Bar charts. Every bar carries its own figure, so there is no axis to read."""

from rulebook.document.blocks import Bar, Chart
from rulebook.drawing.color import WHITE
from rulebook.figures.canvas import Area, Canvas, polygon, rounded
from rulebook.figures.figure import Figure, beside, blank, label, mix
from rulebook.figures.fonts import draw_centred, text_width
from rulebook.source.theme import Theme

_SIZE, _LINE = 8.5, 13
MOST_SERIES = 3


def _paint_bar(canvas: Canvas, box: Area, series: int, theme: Theme) -> None:
    """Dark, light and white, so that the series differ in greyscale too."""
    fill = (theme.colors.accent, theme.colors.highlight, WHITE)[series]
    rounded(canvas, box, 0, fill, mix(fill, theme.colors.ink, 0.5), 0.5)


def legend(chart: Chart, theme: Theme) -> Figure:
    def swatch(series: int) -> Figure:
        return Figure(8, 8, lambda canvas, x, y: _paint_bar(canvas, (x, y, 8, 8), series, theme))

    entries = [
        beside([swatch(place), label(name, theme.colors.ink, theme.fonts.bold, _SIZE)], 4)
        for place, name in enumerate(chart.series)
    ]
    return beside(entries, 12) if len(entries) > 1 else blank()


def narrowest_upright(chart: Chart, theme: Theme) -> float:
    bar = max(text_width(bar.label, theme.fonts.bold, _SIZE) for bars in chart.bars for bar in bars) + 2
    name = max(text_width(name, theme.fonts.regular, _SIZE) for name in chart.categories) + 4
    return max(bar * len(chart.series) / 0.86, name) * len(chart.categories)


def upright_bars(chart: Chart, width: float, height: float, theme: Theme) -> Figure:
    amounts = [amount for bars in chart.bars for bar in bars for amount in (bar.value, *(bar.interval or ()))]
    low, high = min(0, *amounts), max(0, *amounts)
    unit = (height - 2 * _LINE) / ((high - low) or 1)
    pitch = width / len(chart.categories)
    thickness = min(pitch * 0.86 / len(chart.series), 46)

    def paint(canvas: Canvas, left: float, bottom: float) -> None:
        zero = bottom + _LINE - low * unit
        for place, (name, bars) in enumerate(zip(chart.categories, chart.bars, strict=True)):
            centre = left + pitch * (place + 0.5)
            for series, bar in enumerate(bars):
                x = centre + thickness * (series - (len(bars) - 1) / 2)
                _paint_bar(
                    canvas,
                    (x - thickness / 2, zero + min(bar.value, 0) * unit, thickness, abs(bar.value) * unit),
                    series,
                    theme,
                )
                if bar.interval:
                    ends = [zero + end * unit for end in bar.interval]
                    for line in ([(x, ends[0]), (x, ends[1])], *([(x - 5, end), (x + 5, end)] for end in ends)):
                        polygon(canvas, line, None, theme.colors.ink, 1.1)
                draw_centred(
                    canvas, x, zero + bar.reach * unit + 6.5, bar.label, theme.fonts.bold, _SIZE, theme.colors.ink
                )
            draw_centred(canvas, centre, bottom + 4, name, theme.fonts.regular, _SIZE, theme.colors.ink)
        polygon(canvas, [(left, zero), (left + width, zero)], None, theme.colors.ink, 0.7)

    return Figure(width, height, paint)


def level_bar(bar: Bar, longest: float, width: float, theme: Theme) -> Figure:
    """One bar that runs to the right, with its figure after it."""
    text = label(bar.label, theme.colors.ink if bar.value else theme.colors.warning, theme.fonts.bold, _SIZE + 0.5)
    unit = (width - 60) / (longest or 1)

    def paint(canvas: Canvas, x: float, y: float) -> None:
        _paint_bar(canvas, (x, y, bar.value * unit, 9), 0, theme)
        if bar.interval:
            polygon(canvas, [(x + end * unit, y + 4.5) for end in bar.interval], None, theme.colors.ink, 1.1)

    return beside([Figure(bar.reach * unit, 9, paint), text], 5) if bar.reach else text
