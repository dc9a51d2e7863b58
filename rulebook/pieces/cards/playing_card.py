"""The face of a card with a suit."""

from collections.abc import Iterator

from rulebook.core.positions import Position, SourceFile
from rulebook.core.resources import TEMPLATES
from rulebook.drawing.art_files import art_drawing
from rulebook.drawing.artwork import Art
from rulebook.drawing.color import WHITE, mix
from rulebook.drawing.combining import fit
from rulebook.drawing.geometry import scaling
from rulebook.drawing.lettering import centred_text
from rulebook.drawing.nodes import Group, Node
from rulebook.drawing.shapes import rectangle
from rulebook.pieces.cards.suit_signs import suit_color, suit_sign
from rulebook.source.theme import Theme
from rulebook.type.fonts import SMALLEST_TYPE
from rulebook.type.shaping import size_to_fit, text_width

_NARROWEST_WITH_PIPS = 38
_WIDEST_IN_A_PICTURE = 100
_CLEAR_OF_THE_CUT = 9.5
_COURTS = {"j": "jack", "q": "queen", "k": "king", "jack": "jack", "queen": "queen", "king": "king"}
INDEX_SHARE = 0.3  # of the width


def _pairs(*heights: float) -> list[tuple[float, float]]:
    return [(side, height) for height in heights for side in (-1, 1)]


_PIPS: dict[str, list[tuple[float, float]]] = {
    "2": [(0, 1), (0, -1)],
    "3": [(0, 1), (0, 0), (0, -1)],
    "4": _pairs(1, -1),
    "5": [*_pairs(1, -1), (0, 0)],
    "6": _pairs(1, 0, -1),
    "7": [*_pairs(1, 0, -1), (0, 0.5)],
    "8": [*_pairs(1, 0, -1), (0, 0.5), (0, -0.5)],
    "9": [*_pairs(1, 1 / 3, -1 / 3, -1), (0, 0)],
    "10": [*_pairs(1, 1 / 3, -1 / 3, -1), (0, 2 / 3), (0, -2 / 3)],
}


def playing_card_face(rank: str, suit: str, width: float, height: float, theme: Theme, plain: bool) -> Iterator[Node]:
    """A very small card has one suit sign, which reads better than pips would. A `plain` one has no court art."""
    if not rank:
        yield suit_sign(suit, width / 2, height / 2, min(width, height) * 0.6, theme)
        return
    yield (index := corner_index(rank, suit, width, height, theme))
    if width < _NARROWEST_WITH_PIPS:
        yield suit_sign(suit, width * 0.66, width * 0.36, width * 0.48, theme)
    else:
        yield from _middle(rank, suit, width, height, theme, plain)
        yield Group((index,), scaling(-1, width, height))


def corner_index(rank: str, suit: str, width: float, height: float, theme: Theme) -> Group:
    """In a picture it is larger than life. A rank such as 10 is condensed, to stay as tall as the others."""
    unit, font = min(width, height), theme.fonts.bold
    share = 0.15 if unit > _WIDEST_IN_A_PICTURE else 0.235 if unit >= _NARROWEST_WITH_PIPS else 0.35
    size = max(unit * share, SMALLEST_TYPE)
    rank = rank[0].upper() if rank.lower() in (*_COURTS, "ace") else rank
    length = max(text_width(rank, font, size), 0.01)
    squeeze = max(min(size * 0.84 / length, 1), 0.7, SMALLEST_TYPE / size)
    inset = _CLEAR_OF_THE_CUT if unit > _WIDEST_IN_A_PICTURE else unit * 0.045
    x, y = max(size * 0.42, length * squeeze / 2) + inset, height - inset - unit * 0.025 - size * 0.38
    letters = Group((centred_text(0, 0, rank, font, size, suit_color(suit, theme)),), (squeeze, 0, 0, 1, x, y))
    return Group((letters, suit_sign(suit, x, y - size * 0.9, size * 0.7, theme)))


def _middle(rank: str, suit: str, width: float, height: float, theme: Theme, plain: bool) -> Iterator[Node]:
    x, y, unit, color = width / 2, height / 2, min(width, height), suit_color(suit, theme)
    is_life_size = unit > _WIDEST_IN_A_PICTURE
    if rank in _PIPS:
        size, spread = (unit * 0.19, width * 0.18) if is_life_size else (unit * 0.175, width * 0.135)
        for across, up in _PIPS[rank]:
            yield suit_sign(suit, x + across * spread, y + up * height * 0.3, -size if up < 0 else size, theme)
    elif rank.lower() in ("a", "ace", "1"):
        yield suit_sign(suit, x, y, unit * 0.46, theme)
    else:
        across, up = (
            (width * 0.56 - 2 * _CLEAR_OF_THE_CUT + unit * 0.06, height * 0.83)
            if is_life_size
            else (width * 0.44, height * 0.72)
        )
        tint = WHITE if theme.low_ink else mix(theme.colors.highlight, WHITE, 0.78)
        if rank.lower() in _COURTS and not plain:
            court = fit(art_drawing(_court(_COURTS[rank.lower()])), across, up)
            across, up, inside = court.width, court.height, [court.at(x - court.width / 2, y - court.height / 2)]
            if is_life_size:
                sign = suit_sign(suit, x - across * 0.37, y + up * 0.435, across * 0.15, theme)
                inside += [sign, Group((sign,), scaling(-1, width, height))]
        else:
            size = size_to_fit(rank, theme.fonts.display, unit * 0.32, across * 0.84)
            letters = centred_text(x, y + unit * 0.14, rank, theme.fonts.display, size, color)
            inside = [Group((letters, suit_sign(suit, x, y - unit * 0.18, unit * 0.22, theme)))]
        frame = (x - across / 2, y - up / 2, across, up)
        yield rectangle(frame, 0, tint)
        yield from inside
        yield rectangle(frame, 0, None, color, max(unit * 0.006, 0.45))


def _court(name: str) -> Art:
    return Art(Position(SourceFile(f"{name}.svg")), TEMPLATES / "courts" / f"{name}.svg", (0, 0))
