"""What is printed on a card that has no suit and no designed face: art above its number, or else lettering."""

from collections.abc import Iterator

from rulebook.drawing.art_files import art_drawing
from rulebook.drawing.artwork import Art
from rulebook.drawing.combining import fit
from rulebook.drawing.geometry import rotation
from rulebook.drawing.lettering import centred_text
from rulebook.drawing.nodes import Group, Node
from rulebook.drawing.shapes import clipped, rectangle
from rulebook.pieces.label_lines import lines_of
from rulebook.source.theme import Theme
from rulebook.type.fonts import SMALLEST_TYPE
from rulebook.type.shaping import size_to_fit, text_width

# To a card's width of 1.
_MARGIN, _WINDOW_ROUNDING, _FOOT = 0.06, 0.05, 0.4
_NARROWEST_NAMED = 42  # for a card with art
_LEADING = 1.12
_NAME_STRIP = SMALLEST_TYPE + 1.5


def art_face(art: Art, text: str, name: str, tint: str, width: float, height: float, theme: Theme) -> Iterator[Node]:
    """Its number is at the bottom left, and its name at the right if that has room."""
    margin, foot, fonts, ink = width * _MARGIN, _foot_height(width), theme.fonts, theme.colors.ink
    window, radius = (margin, foot, width - 2 * margin, height - margin - foot), width * _WINDOW_ROUNDING
    picture, size = fit(art_drawing(art), window[2], window[3] * 0.96), _number_size(text, name, width, theme)
    yield rectangle(window, radius, tint)
    yield clipped([picture.at((window[2] - picture.width) / 2, 0)], window, radius)
    x = width * 0.11 + text_width(text, fonts.numerals, size) / 2
    yield centred_text(x, foot * 0.52, text, fonts.numerals, size, ink)
    if name and fits_beside_number(name, text, width, theme):
        lines, size = _set_name(name, width, _room_beside_number(text, name, width, theme), foot, theme)
        for words, y in _spaced(lines, size, foot * 0.52):
            yield centred_text(width * 0.93 - text_width(words, fonts.bold, size) / 2, y, words, fonts.bold, size, ink)


def lettered_face(text: str, name: str, tint: str, width: float, height: float, theme: Theme) -> Iterator[Node]:
    """A name that is too long to go beneath runs up the side."""
    fonts, ink, margin, needed = theme.fonts, theme.colors.ink, width * _MARGIN, name_width(name, theme)
    lines, name_size = _set_name(name, width, width * 0.92, height * 0.4, theme)
    is_beneath = bool(lines)
    is_narrow = text_width(text, fonts.numerals, SMALLEST_TYPE) < width - _NAME_STRIP - 2 * margin
    is_upright = bool(name) and not is_beneath and needed <= height and is_narrow
    foot = max(width * 0.23, len(lines) * name_size * _LEADING + 0.5) if is_beneath else margin
    left = _NAME_STRIP if is_upright else margin
    window = (left, foot, width - margin - left, height - margin - foot)
    size = size_to_fit(text, fonts.numerals, width * (0.5 if len(text) < 3 else 0.28), window[2] * 0.88)
    yield rectangle(window, width * _WINDOW_ROUNDING, tint)
    yield centred_text(left + window[2] / 2, foot + window[3] * 0.58, text, fonts.numerals, size, theme.ink_on(tint))
    for words, y in _spaced(lines, name_size, foot * 0.54):
        yield centred_text(width / 2, y, words, fonts.bold, name_size, ink)
    if is_upright:
        yield Group((centred_text(0, 0, name, fonts.bold, SMALLEST_TYPE, ink),), rotation(90, left / 2, height / 2))


def name_width(name: str, theme: Theme) -> float:
    """In the smallest type."""
    return text_width(name, theme.fonts.bold, SMALLEST_TYPE)


def fits_beside_number(name: str, text: str, width: float, theme: Theme) -> bool:
    if width < _NARROWEST_NAMED:
        return False
    room = _room_beside_number(text, name, width, theme)
    return not name or bool(_set_name(name, width, room, _foot_height(width), theme)[0])


def _set_name(name: str, width: float, room: float, height: float, theme: Theme) -> tuple[list[str], float]:
    """Its lines, at the largest size that fits. There are none if even the smallest type is too large."""
    font, size = theme.fonts.bold, min(max(width * 0.13, SMALLEST_TYPE), 19)
    while name:
        lines = lines_of(name, font, size, room)
        if len(lines) * size * _LEADING <= height and all(text_width(words, font, size) <= room for words in lines):
            return lines, size
        if size == SMALLEST_TYPE:
            break
        size = max(size - 1, SMALLEST_TYPE)
    return [], size


def _spaced(lines: list[str], size: float, middle: float) -> Iterator[tuple[str, float]]:
    return ((words, middle + ((len(lines) - 1) / 2 - at) * size * _LEADING) for at, words in enumerate(lines))


def _room_beside_number(text: str, name: str, width: float, theme: Theme) -> float:
    return width * 0.77 - text_width(text, theme.fonts.numerals, _number_size(text, name, width, theme))


def _foot_height(width: float) -> float:
    return max(min(width, _NARROWEST_NAMED) * _FOOT, width * 0.26)


def _number_size(text: str, name: str, width: float, theme: Theme) -> float:
    room = width * (0.34 if name and width > 2 * _NARROWEST_NAMED else 0.78)
    return size_to_fit(text, theme.fonts.numerals, _foot_height(width) * 0.9, room)
