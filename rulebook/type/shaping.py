"""Text to glyphs: what can be printed, in which font, and how wide it is."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import groupby
from operator import itemgetter

from rulebook.core.memory import remembered
from rulebook.type.fonts import MONOSPACED, REGULAR, SMALLEST_TYPE, SYMBOLS, FontName, Fonts, stand_in
from rulebook.type.typeface import Glyph, Typeface, typeface

SOFT_HYPHEN = "\u00ad"
_JOINERS = "\u200c\u200d"  # they have no glyph, but decide whether their neighbours join
_INVISIBLE = re.compile("[\u00ad\u200b\u2060\ufe00-\ufe0f\ufeff]")
_NO_BREAK_FORMS = str.maketrans("\u00a0\u2011", " -")  # many fonts lack them, and nobody searches for them
_ACCENTED = re.compile(".[\u0300-\u036f]+")
_COMPLEX = re.compile("[\u0300-\u036f\u0900-\u1cff]")  # loose accents, and scripts whose letters join or stack
_WORD_OR_SPACE = re.compile(r"\S+|\s")
_LETTERS = re.compile(r"\w+")
_LAST_CODE_POINT = 0xFFFF  # emoji lie above it, and the bundled symbols font has only some of them, in outline
_PRIVATE_USE = range(0xE000, 0xF900)

Stretch = tuple[FontName, tuple[Glyph, ...]]


def styles_lacking(character: str, fonts: Fonts) -> list[str]:
    """The styles of text in which the character cannot be printed."""
    code, character = ord(character), character.translate(_NO_BREAK_FORMS)
    if character.isspace() or character in _JOINERS or _INVISIBLE.match(character):
        return []
    if code > _LAST_CODE_POINT or code in _PRIVATE_USE or not character.isprintable():
        return list(fonts.by_style)
    if any(typeface(font).has(character) for font in (REGULAR, SYMBOLS, MONOSPACED)):
        return []
    return [style for style, font in fonts.by_style.items() if not typeface(font).has(character)]


@remembered
def shaped(text: str, font: FontName) -> tuple[Stretch, ...]:
    """A stretch for each font that the text needs. Characters that its own font lacks come from the bundled ones.

    A soft hyphen shows only at the very end, where a line has been broken.
    """
    if text.endswith(SOFT_HYPHEN):
        *stretches, (used, glyphs) = shaped(text[:-1] + "-", font)
        return (*stretches, (used, (*glyphs[:-1], glyphs[-1]._replace(text=glyphs[-1].text[:-1] + SOFT_HYPHEN))))
    # Word by word, as lines are measured, so nothing kerns against a space.
    return tuple(
        (used, tuple([glyph for word in _WORD_OR_SPACE.findall(part) for glyph in _shaped_word(word, used)]))
        for used, part in _by_font(text, font)
    )


def tracked(text: str, font: FontName, tracking: float) -> tuple[Stretch, ...]:
    """As `shaped`, with `tracking` ems added between letters, which then form no ligatures."""
    if not tracking or _COMPLEX.search(text):
        return shaped(text, font)
    stretches = [(used, list(typeface(used).shape(part, ligatures=False))) for used, part in _by_font(text, font)]
    places = [(glyphs, place) for _, glyphs in stretches for place in range(len(glyphs))]
    for glyphs, place in places[:-1]:
        glyphs[place] = glyphs[place]._replace(advance=glyphs[place].advance + tracking * 1000)
    return tuple((used, tuple(glyphs)) for used, glyphs in stretches)


def text_width(text: str, font: FontName, size: float, tracking: float = 0) -> float:
    return (_advance(tracked(text, font, tracking)) if tracking else _unit_width(text, font)) * size / 1000


def cap_height(font: FontName, size: float) -> float:
    """Of the font's own H. Display faces differ a good deal from `CAP_HEIGHT`, and their tables are often wrong."""
    face = typeface(font)
    top = face.bounds(face.shape("H")[0].id)[3] if face.has("H") else face.metrics.cap_height
    return top * size / 1000


def size_to_fit(text: str, font: FontName, size: float, room: float) -> float:
    """No larger than the size, and never too small to read."""
    return max(min(size, room / max(text_width(text, font, 1), 0.01)), SMALLEST_TYPE)


def _by_font(text: str, font: FontName) -> list[tuple[FontName, str]]:
    if isinstance(font, str) and text.isascii() and text.isprintable():
        return [(font, text)] if text else []
    own = typeface(font)
    text = _INVISIBLE.sub("", text).translate(_NO_BREAK_FORMS)
    text = _ACCENTED.sub(lambda letter: _composed(letter[0], own), text)
    if all(map(own.has, set(text))):
        return [(font, text)] if text.strip(_JOINERS) else []
    fonts = [_font_with(character, font) for character in text]
    if isinstance(font, str):  # a bundled display face is so unlike Lato that a word must not mix them
        for word in _LETTERS.finditer(text):
            if stand_in(font) in fonts[word.start() : word.end()]:
                fonts[word.start() : word.end()] = [_font_with(letter, stand_in(font)) for letter in word[0]]
    characters = [" " if character.isspace() and not own.has(character) else character for character in text]
    groups = groupby(zip(fonts, characters, strict=True), itemgetter(0))
    parts = ((used, "".join([character for _, character in group])) for used, group in groups)
    return [(used, part) for used, part in parts if part.strip(_JOINERS)]


def _font_with(character: str, font: FontName) -> FontName:
    if character in _JOINERS:
        return font
    character = " " if character.isspace() else character
    return next(
        (used for used in (font, stand_in(font), REGULAR, SYMBOLS) if typeface(used).has(character)), MONOSPACED
    )


def _composed(letter: str, face: Typeface) -> str:
    """Many fonts have é, but no accent to put on an e."""
    composed = unicodedata.normalize("NFC", letter)
    return composed if all(map(face.has, composed)) else letter


@remembered
def _shaped_word(word: str, font: FontName) -> tuple[Glyph, ...]:
    face = typeface(font)
    if word.isascii():
        return face.shape(word)
    glyphs = [glyph for part in _by_script(word) for glyph in face.shape(part)]
    if _COMPLEX.search(word):
        return tuple(glyphs)
    # Here a joiner is no part of the spelling: it only parts a ligature, and must not hide the word from a search.
    return tuple([glyph._replace(text=glyph.text.strip(_JOINERS)) for glyph in glyphs])


def _by_script(word: str) -> Iterator[str]:
    """Each script has its own rules of shaping. A letter's name starts with that of its script."""
    start, script = 0, ""
    for place, character in enumerate(word):
        if character.isalpha() and (own := unicodedata.name(character, "").partition(" ")[0]) != script:
            if script:
                yield word[start:place]
                start = place
            script = own
    yield word[start:]


@remembered
def _unit_width(text: str, font: FontName) -> float:
    return _advance(shaped(text, font))


def _advance(stretches: tuple[Stretch, ...]) -> float:
    return sum([glyph.advance for _, glyphs in stretches for glyph in glyphs])
