"""What dice lie on: a tray that fits them, or a lane with a place for each."""

from collections.abc import Sequence
from itertools import zip_longest

from rulebook.drawing.anchors import OBSTACLE, named
from rulebook.drawing.color import WHITE, mix
from rulebook.drawing.combining import evenly_wrapped, overlay, pad, wrapped
from rulebook.drawing.geometry import rotation
from rulebook.drawing.lettering import label
from rulebook.drawing.nodes import Drawing, Group, Node
from rulebook.drawing.shapes import line, polygon, rectangle
from rulebook.pieces.mark_drawings import gold_frame
from rulebook.pieces.style import PieceStyle
from rulebook.type.shaping import size_to_fit

_TILTS = (12, -13, 7, -18, 15, -8)


def tray_margin(style: PieceStyle) -> float:
    """The room that a tray takes at each side of its dice. A lane takes as much, so that the two line up."""
    return style.die_size * (0.07 + 0.21 * style.ease) * style.ease


def in_a_tray(dice: Sequence[Drawing], style: PieceStyle, room: float) -> Drawing:
    return tray_round(evenly_wrapped(dice, style.gap, room - 2 * tray_margin(style)), style)


def tray_round(inside: Drawing, style: PieceStyle) -> Drawing:
    """At the smallest scale its rim lies outside the room that it takes."""
    theme, size = style.theme, style.die_size
    rim, counted = size * (0.16 + 0.08 * style.ease), size * (0.055 + 0.185 * style.ease)
    area = (-rim * 1.2, -rim, inside.width + 2.4 * rim, inside.height + 2 * rim)
    tint = mix(_deepened(theme.colors.panel), theme.colors.ink, 0.05)
    tray = (
        rectangle(area, size * 0.46, None, theme.colors.quiet, 0.4)
        if theme.low_ink
        else rectangle(area, size * 0.46, tint)
    )
    side = tray_margin(style)
    return pad(Drawing(inside.width, inside.height, (tray, *inside.nodes)), counted, side, counted, side)


def in_a_lane(
    dice: Sequence[Drawing], slots: Sequence[str], fallen: Sequence[bool], style: PieceStyle, room: float
) -> Drawing:
    """The lane is broken off under dice that have fallen."""
    size, grounds, contents = style.die_size, [], []
    height, is_broken = _lane_height(style), False
    for die, slot, has_fallen in zip_longest(dice, slots, fallen):
        content = die or _slot_label(slot, style)
        width = max(content.width, size) + style.gap
        ground = () if has_fallen else _lane_cell(width, height, is_broken, style)
        grounds.append(Drawing(width, height, ground))
        contents.append(overlay(Drawing(width, height), content))
        is_broken = bool(has_fallen)
    side = max(tray_margin(style) - style.gap / 2, 0)
    return pad(overlay(*(wrapped(layer, 0, room - 2 * side) for layer in (grounds, contents))), 0, side, 0, side)


def framed(dice: Sequence[Drawing], style: PieceStyle, room: float) -> Drawing:
    """A lane that is complete. It takes the same room as any other."""
    side = max(tray_margin(style), style.gap / 2)
    inside = wrapped(dice, style.gap, room - 2 * side)
    frame = gold_frame([(0, 0, inside.width, inside.height)], style.gap * 1.1, style.theme, style.gap * 0.6)
    above = (_lane_height(style) - style.die_size) / 2
    return pad(Drawing(inside.width, inside.height, (frame, *inside.nodes)), above, side, above, side)


def tumbling(dice: Sequence[Drawing], style: PieceStyle, room: float) -> Drawing:
    drawings = []
    for place, die in enumerate(dice):
        width, height = die.width * 1.25, die.height * 1.5
        turn = rotation(_TILTS[place % len(_TILTS)], width / 2, die.height * (0.62 + place % 2 * 0.26))
        drawings.append(Drawing(width, height, (Group((die.at(-die.width / 2, -die.height / 2),), turn),)))
    return evenly_wrapped(drawings, style.gap / 2, room)


def _deepened(color: str) -> str:
    """As if it were printed twice."""
    return "#" + bytes(level * level // 255 for level in bytes.fromhex(color[1:])).hex()


def _lane_height(style: PieceStyle) -> float:
    return style.die_size * (1.11 + 0.41 * style.ease)


def _slot_label(text: str, style: PieceStyle) -> Drawing:
    colors, font, size = style.theme.colors, style.theme.fonts.numerals, style.die_size
    words = label(text, mix(colors.accent, colors.ink, 0.25), font, size_to_fit(text, font, size * 0.52, size))
    return named(words, OBSTACLE) if text else words


def _lane_cell(width: float, height: float, is_broken: bool, style: PieceStyle) -> tuple[Node, ...]:
    theme, over = style.theme, style.die_size * 0.1 * (1 - style.ease)  # as with a tray's rim
    bottom, top, accent, weight = -over, height + over, theme.colors.accent, max(style.die_size * 0.07, 1)
    tint, divider = (WHITE, theme.colors.quiet) if theme.low_ink else (mix(accent, WHITE, 0.82), WHITE)
    jag = width * 0.16 if is_broken else 0
    edge = [(jag * (step % 2), bottom + (top - bottom) * step / 6) for step in range(7 if is_broken else 0)]
    edge = edge or [(0, bottom), (0, top)]
    return (
        polygon([*edge, (width, top), (width, bottom)], tint),
        line(edge, accent, weight) if is_broken else line(edge, divider, 0.4 if theme.low_ink else 0.9),
        *(rectangle((0, y - weight / 2, width + 0.1, weight), 0, accent) for y in (bottom, top)),
    )
