"""Text to glyphs: what can be printed, in which font, and how wide it is."""

import re
from itertools import groupby

from rulebook.core.memory import remembered
from rulebook.type.fonts import REGULAR, SMALLEST_TYPE, SYMBOLS, FontName, Fonts
from rulebook.type.typeface import Glyph, typeface

_INVISIBLE = re.compile("[\u00ad\u200b-\u200d\u2060\ufe00-\ufe0f\ufeff]")
_WORD_OR_SPACE = re.compile(r"\S+|\s")
_LAST_CODE_POINT = 0xFFFF  # emoji lie above it, and the bundled symbols font has only some of them, in outline
_PRIVATE_USE = range(0xE000, 0xF900)

Stretch = tuple[FontName, tuple[Glyph, ...]]


def can_print(character: str, fonts: Fonts) -> bool:
    code = ord(character)
    if character.isspace() or _INVISIBLE.match(character):
        return True
    if code > _LAST_CODE_POINT or code in _PRIVATE_USE or not character.isprintable():
        return False
    if typeface(REGULAR).has(character) or typeface(SYMBOLS).has(character):
        return True
    return all(typeface(font).has(character) for font in fonts.by_style.values())


@remembered
def shaped(text: str, font: FontName) -> tuple[Stretch, ...]:
    """A stretch for each font that the text needs. Characters that its own font lacks come from the bundled ones."""
    if isinstance(font, str) and text.isascii() and text.isprintable():
        return ((font, _glyphs(text, font)),) if text else ()
    own = typeface(font)
    text = _INVISIBLE.sub("", text).replace("\u00a0", " ")
    characters = (" " if character.isspace() and not own.has(character) else character for character in text)
    stretches = groupby(characters, key=lambda character: font if own.has(character) else _stand_in(character))
    return tuple((used, _glyphs("".join(stretch), used)) for used, stretch in stretches)


def tracked(text: str, font: FontName, tracking: float) -> tuple[Stretch, ...]:
    """As `shaped`, with `tracking` ems added between letters."""
    stretches = shaped(text, font)
    if not tracking or not stretches:
        return stretches
    spaced = [
        (used, tuple(glyph._replace(advance=glyph.advance + tracking * 1000) for glyph in glyphs))
        for used, glyphs in stretches
    ]
    used, glyphs = spaced.pop()
    return (*spaced, (used, (*glyphs[:-1], stretches[-1][1][-1])))


def text_width(text: str, font: FontName, size: float, tracking: float = 0) -> float:
    if tracking:
        return sum(glyph.advance for _, glyphs in tracked(text, font, tracking) for glyph in glyphs) * size / 1000
    return _unit_width(text, font) * size / 1000


def cap_height(font: FontName, size: float) -> float:
    """Of the font's own H. Display faces differ a good deal from `CAP_HEIGHT`, and their tables are often wrong."""
    face = typeface(font)
    top = face.bounds(face.shape("H")[0].id)[3] if face.has("H") else face.metrics.cap_height
    return top * size / 1000


def size_to_fit(text: str, font: FontName, size: float, room: float) -> float:
    """No larger than the size, and never too small to read."""
    return max(min(size, room / max(text_width(text, font, 1), 0.01)), SMALLEST_TYPE)


def _stand_in(character: str) -> FontName:
    return REGULAR if typeface(REGULAR).has(character) else SYMBOLS


def _glyphs(text: str, font: FontName) -> tuple[Glyph, ...]:
    """Shaped word by word, as lines are measured, so nothing kerns against a space."""
    return tuple([glyph for word in _WORD_OR_SPACE.findall(text) for glyph in _shaped_word(word, font)])


@remembered
def _shaped_word(word: str, font: FontName) -> tuple[Glyph, ...]:
    return typeface(font).shape(word)


@remembered
def _unit_width(text: str, font: FontName) -> float:
    return sum([glyph.advance for _, glyphs in shaped(text, font) for glyph in glyphs])
