"""The two sides of a card, at its real size."""

from collections.abc import Iterator
from contextlib import suppress

from msgspec.structs import replace

from rulebook.core.problems import GameError
from rulebook.document.card_blocks import CardFace, Deck
from rulebook.document.cover_blocks import Cover
from rulebook.drawing.art_colors import colors_of
from rulebook.drawing.color import WHITE
from rulebook.drawing.geometry import Area, scaling
from rulebook.drawing.nodes import Drawing, Group, Node
from rulebook.drawing.shapes import clipped, disc, rectangle
from rulebook.layout.boxes import Box
from rulebook.layout.cards.face_words import TRIM_DEPTH, WordSetter
from rulebook.layout.cards.trims import trim
from rulebook.layout.page_design import PageDesign, PageInBook, TypeStyle
from rulebook.layout.text.setting import Copy
from rulebook.pieces.cards.backs import ROSETTE_SHARE, back_color, card_back, is_covered_by_art
from rulebook.pieces.cards.card_colors import CardColors, card_colors
from rulebook.pieces.cards.picture_window import pennant, picture_window
from rulebook.pieces.cards.playing_card import playing_card_face
from rulebook.pieces.cards.sides import Back, Front
from rulebook.source.card_layout import POKER
from rulebook.type.fonts import SMALLEST_TYPE

_BORDER = 7  # whatever the card's size, since it is there to forgive a crooked cut
_PIPS_ACROSS = (0, 1, 2, 3, 2, 3, 3, 4, 4, 3, 4, 4, 4)  # for each number of copies


def front_of(face: CardFace, deck: Deck, design: PageDesign) -> Drawing:
    """Raises GameError if its words do not fit."""
    (width, height), card, theme, bleed = deck.size, face.card, design.theme, design.paper.bleed
    area, unit, radius = _inside_border(deck), _unit(deck), min(theme.corner + 1, 8) * _unit(deck)
    nodes: list[Node] = []
    if deck.layout.border and not theme.low_ink:
        nodes += [_ground(deck, bleed, deck.layout.border), rectangle(area, radius, WHITE)]
    if card.suit and not card.front:
        return Drawing(width, height, (*nodes, *playing_card_face(card.rank, card.suit, width, height, theme, False)))
    front = card.as_front(theme)
    colors = card_colors(front, theme)
    setter = WordSetter(face, deck.layout, colors, unit, design)
    nodes.append(clipped(_face(front, setter, *area[2:], face.copies if deck.shows_copies else 0), area, radius))
    return Drawing(width, height, (*nodes, rectangle(area, radius, None, colors.deep, 0.9)))


def back_of(back: Back, deck: Deck, cover: Cover, design: PageDesign) -> Drawing:
    """At home a white border hides the small shift between the two sides. For a press, its colour runs off the edge."""
    theme, area, nodes = design.theme, _inside_border(deck), list[Node]()
    art = back.art if is_covered_by_art(back, area, theme) else None
    if design.paper.bleed:
        nodes.append(_ground(deck, design.paper.bleed, colors_of(art).rim if art else back_color(back, theme)))
    nodes.append(card_back(back, area, theme))
    if not art:
        title = Group(tuple(_title(back, deck, cover, design)))
        nodes += [title, Group((title,), scaling(-1, *deck.size))]
    return Drawing(*deck.size, tuple(nodes))


def _unit(deck: Deck) -> float:
    return min(deck.size) / POKER[0]


def _inside_border(deck: Deck) -> Area:
    return _BORDER, _BORDER, deck.size[0] - 2 * _BORDER, deck.size[1] - 2 * _BORDER


def _ground(deck: Deck, bleed: float, color: str) -> Node:
    return rectangle((-bleed, -bleed, deck.size[0] + 2 * bleed, deck.size[1] + 2 * bleed), 0, color)


def _face(front: Front, setter: WordSetter, width: float, height: float, pips: int) -> Iterator[Node]:
    words, colors, unit, design = setter.fitted(width, height), setter.colors, setter.unit, setter.design
    across, down = words.picture
    left, top = (across, height) if words.is_beside else (0, height - down)
    under_band = top - (words.band.height if words.band else 0)
    yield picture_window(front, (0, height - down, across, down), design.theme)
    if words.text:
        yield rectangle((left, 0, width - left, under_band), 0, colors.cream)
    if words.band:
        yield rectangle((left, under_band, width - left, words.band.height), 0, colors.band)
    if words.text:
        trims = trim(width - left, under_band, TRIM_DEPTH * unit, colors, design.theme)
        yield clipped(trims, (left, 0, width - left, height))
    if words.band or words.text:
        rule = 0.6 if design.theme.low_ink else 1.2 * unit
        seam = (left - rule / 2, 0, rule, height) if words.is_beside else (0, top - rule / 2, width, rule)
        yield rectangle(seam, 0, colors.gold)
    yield from _corners(setter, across, height, pips)
    if words.band:
        yield _ink_of(words.band, left, top, design)
    if words.text:
        yield _ink_of(words.text, left, (under_band + words.text.height) / 2, design)


def _corners(setter: WordSetter, width: float, top: float, pips: int) -> Iterator[Node]:
    face, colors, unit, design = setter.face, setter.colors, setter.unit, setter.design
    room, inset = width * (0.5 if face.value and face.cost else 1) - 18 * unit, 6 * unit
    if face.value:
        value = setter.label(face.value, 25 * unit, colors.deep, min(64 * unit, room))
        across, pitch = max(28 * unit, value.width + 8 * unit), 6.2 * unit
        rows = -(-pips // _PIPS_ACROSS[pips]) if pips else 0
        drop = 3.5 * unit + value.height + rows * pitch + (1 if rows else 0)
        yield pennant((inset, top - drop, across, drop + 1), 8 * unit, colors.cream, colors.deep, 0.6)
        yield _ink_of(value, inset + (across - value.width) / 2, top - 3.5 * unit, design)
        yield from _pips(pips, inset + across / 2, top - 3.5 * unit - value.height - pitch / 2, pitch, colors)
    if face.cost:
        cost = setter.label(face.cost, 16 * unit, design.theme.ink_on(colors.coin), min(48 * unit, room))
        across, down = max(26 * unit, cost.width + 12 * unit), 26 * unit
        x, y, ring = width - inset - across, top - inset - down, 2.2 * unit
        yield rectangle((x, y, across, down), down, colors.coin, colors.deep, 0.9)
        yield rectangle((x + ring, y + ring, across - 2 * ring, down - 2 * ring), down, None, colors.cream, 0.7)
        yield _ink_of(cost, x + (across - cost.width) / 2, y + (down + cost.height) / 2, design)


def _pips(count: int, x: float, y: float, pitch: float, colors: CardColors) -> Iterator[Node]:
    across = _PIPS_ACROSS[count]
    for pip in range(count):
        row, column = divmod(pip, across)
        in_row = min(across, count - row * across)
        yield disc(x + (column - (in_row - 1) / 2) * pitch, y - row * pitch, pitch * 0.36, colors.deep)


def _title(back: Back, deck: Deck, cover: Cover, design: PageDesign) -> Iterator[Node]:
    """On a plaque above the rosette, if there is room for it."""
    theme, unit, (width, height) = design.theme, _unit(deck), deck.size
    colors = card_colors(Front(color=back.color or theme.colors.primary), theme)
    low, high = height / 2 + (min(deck.size) - 2 * _BORDER) * ROSETTE_SHARE, height - _BORDER - 6 * unit
    room = width - 2 * _BORDER - 40 * unit
    for size in range(max(round(15 * unit), int(SMALLEST_TYPE)), int(SMALLEST_TYPE) - 1, -1):
        copy = Copy(
            cover.title, TypeStyle(size, size * 1.1, colors.on_band, font=theme.fonts.display, align=0.5), design
        )
        with suppress(GameError):
            title = copy.set(min(copy.widest, room), cover.position)
            across, down = title.width + 18 * unit, title.height + 8 * unit
            if copy.narrowest <= room and down + 6 * unit <= high - low:
                plaque = ((width - across) / 2, (low + high - down) / 2, across, down)
                yield rectangle(plaque, 4 * unit, colors.band, colors.gold, 0.9)
                yield _ink_of(title, (width - title.width) / 2, (low + high + title.height) / 2, design)
                return


def _ink_of(box: Box, x: float, top: float, design: PageDesign) -> Node:
    """With no tags or links of its own: the whole card is one figure, and is drawn many times."""

    def bare(node: Node) -> Node:
        return (
            replace(node, children=tuple(map(bare, node.children)), meaning=None) if isinstance(node, Group) else node
        )

    return bare(box.draw(x, top, PageInBook(0, design.destinations)))
