"""A game's title as lettering: outlined, shadowed, and as large as its room allows."""

from collections.abc import Iterator, Sequence
from math import cos, radians, sin
from typing import NamedTuple

from rulebook.document.cover_blocks import Cover
from rulebook.drawing.color import BLACK, LEAST_CONTRAST, WHITE, contrast, mix
from rulebook.drawing.geometry import Point, combined, rotation, shift
from rulebook.drawing.lettering import ink_area, text_at, text_outline
from rulebook.drawing.meaning import Reading, Tag
from rulebook.drawing.nodes import Drawing, Group, Node, Outline, Path, Segment
from rulebook.layout.boxes import Box, Drawn
from rulebook.layout.page_design import PageDesign, PageInBook
from rulebook.layout.text.display import capitals, fitted_text, only_words
from rulebook.layout.text.setting import as_heading
from rulebook.locale.casing import in_lower_case
from rulebook.locale.spacing import takes_no_spaces, whole_words
from rulebook.source.theme import Theme
from rulebook.type.fonts import FontName
from rulebook.type.shaping import cap_height, text_width

# In ems.
_OUTLINE, _SHADOW, _WORD_GAP, _LINE_GAP = 0.058, (0.025, -0.05), 0.24, 0.06
_HIDDEN_SIZE, _HIDDEN_RISE = 0.75, 0.22  # so that a selection covers the letters, and not the line below
_SMALL = 0.5  # the size of a small word
_MOST_LINES, _MOST_STRETCH = 4, 1.3
_WORTH_A_LINE = 1.12  # how much larger another line must make the letters
_SMALLEST_LETTERING = 17  # under this an outline clogs


class _Word(NamedTuple):
    written: str
    shown: str
    is_small: bool


class _SetWord(NamedTuple):
    """At a size of 1, with the title's top left corner on the origin."""

    word: _Word
    row: int
    x: float
    baseline: float
    scale: float  # of its line


class _Lockup(NamedTuple):
    words: list[_SetWord]
    width: float
    height: float


def bright(theme: Theme) -> str:
    """The highlight, made just light enough to read on the cover."""
    if theme.low_ink:
        return theme.colors.accent
    tints = (mix(theme.colors.highlight, WHITE, step / 10) for step in range(10))
    return next((tint for tint in tints if contrast(tint, theme.colors.primary) >= LEAST_CONTRAST), WHITE)


def title_box(cover: Cover, design: PageDesign, room: Point, largest: float, align: float) -> Box:
    """As wide as the room. It is taller than the room only if it is too long for lettering."""
    theme, font = design.theme, design.theme.fonts.display
    tilt = (4 if theme.slanted else 0) if cover.lettering.tilt is None else cover.lettering.tilt
    along, across = cos(radians(tilt)), abs(sin(radians(tilt)))

    def extent(lockup: _Lockup) -> Point:
        width, height = lockup.width + 2 * _OUTLINE + _SHADOW[0], lockup.height + 2 * _OUTLINE - _SHADOW[1]
        return width * along + height * across, width * across + height * along

    def size_of(lockup: _Lockup) -> float:
        return min(largest, *(space / needed for space, needed in zip(room, extent(lockup), strict=True)))

    lockups = [_lockup(lines, font, align) for lines in _ways_to_break(_words(cover, theme), font)]
    best = max(lockups, key=lambda each: size_of(each) / _WORTH_A_LINE ** each.words[-1].row, default=None)
    if best is None or (size := size_of(best)) < _SMALLEST_LETTERING:
        color = cover.lettering.text or theme.on_primary
        style = design.display(min(largest, room[1] / 1.1) if best is None else _SMALLEST_LETTERING, color, align)
        least = style.size if takes_no_spaces(theme.fonts.language) else 13  # such a title is one word, but can wrap
        return as_heading(fitted_text(cover.title, style, least, design, room[0], cover.position), rank=0)
    width, height = (length * size for length in extent(best))
    centred = shift(-(best.width + _SHADOW[0]) * size / 2, (best.height - _SHADOW[1]) * size / 2)
    level = combined(centred, shift(width / 2, height / 2))
    turned = combined(centred, rotation(tilt, width / 2, height / 2))
    shapes = Group(tuple(_shapes(best.words, size, cover, theme)), turned, meaning=Reading.DECORATION)
    text = Group(tuple(_text(best.words, size, font)), level, meaning=Reading.CONTENT)
    return _Lettered(Drawing(width, height, (shapes, text)), room[0], align).but(tag=Tag("H", rank=0))


class _Lettered(Drawn):
    def nodes(self, x: float, top: float, page: PageInBook) -> Iterator[Node]:
        """Its parts say for themselves which of them is read."""
        yield self.drawing.at(x + (self.width - self.drawing.width) * self.align, top - self.height)


def _words(cover: Cover, theme: Theme) -> list[_Word]:
    """A word is small only if it is written so, or opens the title: `Cat and Mouse`, but not `Go For Broke`."""
    written = whole_words(only_words(cover.title) or "", theme.fonts.language)
    return [
        _Word(
            word,
            capitals(word, theme) if theme.has_capital_titles else word,
            (word if place else in_lower_case(word, theme.fonts.language)) in cover.small_words
            and place < len(written) - 1,
        )
        for place, word in enumerate(written)
    ]


def _advance(word: _Word, font: FontName) -> float:
    return text_width(word.shown, font, _SMALL if word.is_small else 1) + _WORD_GAP * (0.8 if word.is_small else 1)


def _ways_to_break(words: list[_Word], font: FontName) -> list[list[tuple[_Word, ...]]]:
    """A small word stays with the word after it."""
    phrases: list[tuple[_Word, ...]] = []
    for word in words:
        phrases.append((*phrases.pop(), word) if phrases and phrases[-1][-1].is_small else (word,))
    widths = [sum(_advance(word, font) for word in phrase) for phrase in phrases]
    ways = []
    for count in range(1, min(len(phrases), _MOST_LINES) + 1):
        # Each phrase goes on the line that its middle would be on, were all the lines of one length.
        lines: list[tuple[_Word, ...]] = [()] * count
        for place, phrase in enumerate(phrases):
            lines[int((sum(widths[:place]) + widths[place] / 2) / sum(widths) * count)] += phrase
        ways.append([line for line in lines if line])
    return ways


def _lockup(lines: Sequence[Sequence[_Word]], font: FontName, align: float) -> _Lockup:
    """A short line is enlarged, towards the width of the longest."""
    lengths = [sum(_advance(word, font) for word in line) - _WORD_GAP for line in lines]
    words, y, left, right = [], 0.0, 0.0, max(lengths)
    for row, (line, length) in enumerate(zip(lines, lengths, strict=True)):
        scale = min(max(lengths) / max(length, 0.01), _MOST_STRETCH)
        inks = [ink_area(word.shown, font, scale * (_SMALL if word.is_small else 1)) for word in line]
        baseline = y - max(bottom + height for _, bottom, _, height in inks)
        x = (max(lengths) - length * scale) * align
        for word, ink in zip(line, inks, strict=True):
            words.append(_SetWord(word, row, x, baseline, scale))
            left, right = min(left, x + ink[0]), max(right, x + ink[0] + ink[2])
            x += _advance(word, font) * scale
        y = baseline + min(bottom for _, bottom, _, _ in inks) - _LINE_GAP
    return _Lockup([word._replace(x=word.x - left) for word in words], right - left, max(-y - _LINE_GAP, 0.1))


def _shapes(words: list[_SetWord], size: float, cover: Cover, theme: Theme) -> Iterator[Node]:
    """Every outline, then every shadow, then the letters, so that no word's edge cuts into its neighbour."""
    own, font = cover.lettering, theme.fonts.display
    first = own.title or WHITE
    second = own.second or own.title or (WHITE if theme.low_ink else bright(theme))
    outline = own.outline or (theme.deep if contrast(first, BLACK) > 7 else WHITE)
    shadow = own.shadow or (theme.colors.accent if theme.slanted and not theme.low_ink else outline)
    has_small = any(each.word.is_small for each in words)
    layers: tuple[list[Node], ...] = ([], [], [])
    for word, row, x, baseline, scale in words:
        em = size * scale * (_SMALL if word.is_small else 1)
        rise = cap_height(font, size * scale) * 0.25 if word.is_small else 0
        shape, x, y = _without_specks(text_outline(word.shown, font, em)), x * size, baseline * size + rise
        color = second if (word.is_small if has_small else row) else first
        weight = 2 * _OUTLINE * em * (0.5 if theme.low_ink else 1)
        behind = (x + _SHADOW[0] * em, y + _SHADOW[1] * em)
        if color != outline:  # otherwise it would be a blot
            layers[0].extend(Path(shape, *at, outline, outline, weight, True) for at in (behind, (x, y)))
            layers[1].extend([Path(shape, *behind, shadow)] if shadow != outline else [])
        layers[2].append(Path(shape, x, y, color))
    return (node for layer in layers for node in layer)


def _without_specks(outline: Outline) -> Outline:
    """Some glyphs hold a stray point or line. It has no area, but an edge round it would be a dot."""
    contours: list[list[Segment]] = []
    for segment in outline.segments:
        if segment[0] == "M":
            contours.append([])
        contours[-1].append(segment)
    inked = (each for each in contours if len(each) > 3 or any(verb == "C" for verb, _ in each))
    return Outline(tuple(segment for contour in inked for segment in contour))


def _text(words: list[_SetWord], size: float, font: FontName) -> Iterator[Node]:
    """The words as they are written, hidden behind their shapes.

    Each line is level and of one size, since readers of a PDF take apart a line that climbs or changes size.
    """
    for word, _, x, baseline, scale in words:
        written = f"{word.written} "
        stretch = _advance(word, font) * scale / text_width(written, font, _HIDDEN_SIZE)
        place = (stretch, 0, 0, 1, x * size, (baseline + _HIDDEN_RISE) * size)
        yield Group((text_at(0, 0, written, font, size * _HIDDEN_SIZE, None),), place)
