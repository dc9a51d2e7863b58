"""A track of spaces, with pawns on it."""

from rulebook.document.scenes import Track
from rulebook.drawing.color import WHITE
from rulebook.figures.canvas import Canvas, disc, empty_place, rounded
from rulebook.figures.figure import Figure, above, beside, ink_on, label, mix, wrapped
from rulebook.figures.fonts import SMALLEST_TYPE, draw_centred, text_width
from rulebook.source.theme import Theme

_PAWN, _MOST_IN_A_ROW = 13.0, 13
_MORE_COLORS = ("#6B4FA0", "#3F7D3A", "#F4F4F4")


def _pawn(name: str, place: int, theme: Theme) -> Figure:
    """It carries an initial, so that colour is not all that tells pawns apart."""
    colors = (theme.colors.accent, theme.colors.primary, theme.colors.highlight, *_MORE_COLORS)
    body, radius = colors[place % len(colors)], _PAWN / 2

    def paint(canvas: Canvas, x: float, y: float) -> None:
        disc(canvas, x + radius, y + radius, radius, body, mix(body, theme.colors.ink, 0.6), 0.6)
        draw_centred(canvas, x + radius, y + radius, name[:1], theme.fonts.numerals, SMALLEST_TYPE, ink_on(body, theme))

    return Figure(_PAWN, _PAWN, paint)


def track_figure(track: Track, scale: float, room: float, theme: Theme) -> Figure:
    pawns = [(_pawn(name, place, theme), space) for place, (name, space) in enumerate(track.markers)]
    # With room for two from the start, the track seldom changes its size from one picture to the next.
    crowd = max([min(len(pawns), 2), *(sum(other == space for _, other in pawns) for _, space in pawns)])
    widest = max((text_width(name, theme.fonts.bold, SMALLEST_TYPE) for name in track.spaces), default=0)
    width, height = max(22 * scale, _PAWN + 4, widest + 5), 15 + crowd * (_PAWN + 1)

    def space_figure(space: int) -> Figure:
        standing = above([pawn for pawn, where in pawns if where == space], 1)
        tint = mix(theme.colors.highlight, WHITE, 0.4) if space in track.marked else WHITE

        def paint(canvas: Canvas, x: float, y: float) -> None:
            if space < 0:
                empty_place(canvas, (x, y, width, height), 3, theme.colors.quiet)
            else:
                rounded(canvas, (x, y, width, height), 3, tint, mix(WHITE, theme.colors.quiet, 0.7), 0.6)
                name = track.spaces[space]
                draw_centred(canvas, x + width / 2, y + 6.5, name, theme.fonts.bold, SMALLEST_TYPE, theme.colors.ink)
            standing.paint(canvas, x + (width - standing.width) / 2, y + 13)

        return Figure(width, height, paint)

    start = [space_figure(-1)] if any(space < 0 for _, space in pawns) else []
    spaces, room = [space_figure(space) for space in range(len(track.spaces))], room - (width + 2) * len(start)
    rows = -(-len(spaces) // _MOST_IN_A_ROW) or 1
    room = min(room, -(-len(spaces) // rows) * (width + 2))
    key = [
        beside([pawn, label(name, theme.colors.ink, theme.fonts.regular, 8.5)], 3)
        for (pawn, _), (name, _) in zip(pawns, track.markers, strict=True)
    ]
    return above([beside([*start, wrapped(spaces, 2, room)], 2, align=1), wrapped(key, 9, room)], 6)
