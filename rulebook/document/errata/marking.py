"""Reads printed lines word by word, and marks the words in which two wordings differ."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import groupby

from msgspec.structs import replace

from rulebook.core.positions import Position
from rulebook.core.records import Record
from rulebook.document.blocks import Icon, Inline, Inlines, Span, Spot
from rulebook.document.chapters.line_parts import BREAK
from rulebook.pieces.cards.card import Card
from rulebook.pieces.dice.die import Die

Lines = tuple[Inlines, ...]
Gist = tuple[str, ...]  # the words, without their spacing and emphasis

_UNSPACED = "\u0e00-\u0eff\u2e80-\u9fff\uf900-\ufaff"  # scripts whose characters are compared one by one
_LETTER = rf"(?:[^\W{_UNSPACED}]|[\u0300-\u036f\u00ad\u0900-\u0dff])"
_LEXEME = re.compile(rf"\s+|{_LETTER}+(?:(?:['’]|(?<=\d)[.,](?=\d)){_LETTER}+)*%?|[-+*/<>=!]=|.")
_PLAIN_SPELLING = str.maketrans("‘’“”", "''\"\"", "\u00ad")
_LONGEST_BRIDGE = 3  # in letters: less than this between two changes is marked with them


class Pointer(Span):
    """A number that changes when other things move, such as a page's. It is compared by its `meaning`, if any."""

    meaning: str = ""


class _Lexeme(Record):
    inlines: Inlines
    key: str  # empty for what is not compared


def spelling(inline: Inline) -> str:
    """How it is written where there are no pictures."""
    if isinstance(inline, Icon):
        return f":{inline.name}:"
    if isinstance(inline, (Die, Card)):
        return f"[{inline.text}]"
    return inline.text if isinstance(inline, Span) else ""


def gist(lines: Sequence[Inlines]) -> Gist:
    return tuple(lexeme.key for line in lines for lexeme in _lexemes(line) if lexeme.key)


def _lexemes(line: Inlines) -> Iterator[_Lexeme]:
    for is_text, group in groupby(line, key=lambda inline: type(inline) is Span):
        inlines = list(group)
        if is_text:
            yield from _words([inline for inline in inlines if isinstance(inline, Span)])
        for inline in () if is_text else inlines:
            if isinstance(inline, Pointer):
                yield _Lexeme((Span(inline.text, replace(inline.style, link="")),), inline.meaning)
            else:
                yield _Lexeme((inline,), spelling(inline))


def _words(spans: list[Span]) -> Iterator[_Lexeme]:
    """A word may be in several styles. Links are dropped, since a sheet has nowhere for them to lead."""
    styles = [style for span in spans for style in [replace(span.style, link="")] * len(span.text)]
    for found in _LEXEME.finditer("".join(span.text for span in spans)):
        runs = groupby(zip(found[0], styles[found.start() : found.end()], strict=True), key=lambda pair: pair[1])
        inlines = tuple(Span("".join(letter for letter, _ in run), style) for style, run in runs)
        key = unicodedata.normalize("NFC", found[0].strip().translate(_PLAIN_SPELLING))
        yield _Lexeme(inlines, f"~{key}" if key and inlines[0].style.struck else key)


def unmarked_line(line: Inlines) -> Inlines:
    return _joined([inline for lexeme in _lexemes(line) for inline in lexeme.inlines])


def marked(old: Lines, new: Lines, position: Position) -> tuple[Lines, Lines]:
    before, after = gist(old), gist(new)
    if _is_grid(old) and _is_grid(new) and len(old) == len(new) and len(before) == len(after):
        cells = {place for place, (was, now) in enumerate(zip(before, after, strict=True)) if was != now}
        return _with_spots(old, cells, position), _with_spots(new, cells, position)
    removed, added = set[int](), set[int]()
    steps = SequenceMatcher(None, before, after, autojunk=False).get_opcodes()
    for place, (kind, old_start, old_end, new_start, new_end) in enumerate(steps):
        is_between = 0 < place < len(steps) - 1 and steps[place - 1][0] == steps[place + 1][0] == "replace"
        if kind != "equal" or (is_between and _is_slight(before[old_start:old_end])):
            removed.update(range(old_start, old_end))
            added.update(range(new_start, new_end))
    return _with_spots(old, removed, position), _with_spots(new, added, position)


def _is_grid(lines: Lines) -> bool:
    """As a board's position is typed: rows of single signs, which are compared where they stand."""
    return len(lines) > 1 and all(len(word) == 1 for word in gist(lines))


def _is_slight(words: Gist) -> bool:
    return len(words) == 1 and len(words[0]) <= _LONGEST_BRIDGE and words[0].isalpha()


def _with_spots(lines: Lines, changed: set[int], position: Position) -> Lines:
    """A spot goes before and after each run of changed words. `changed` counts the words through all the lines."""
    spot, count, result = Spot(position), 0, []
    for line in lines:
        inlines: list[Inline] = []
        end = -1  # the place of the spot after the last word, if that was changed
        for lexeme in _lexemes(line):
            if lexeme.key and count in changed:
                if end >= 0:
                    del inlines[end]
                inlines += (*([] if end >= 0 else [spot]), *lexeme.inlines, spot)
                end = len(inlines) - 1
            else:
                inlines += lexeme.inlines
                end = -1 if lexeme.key else end
            count += bool(lexeme.key)
        result.append(_joined(inlines))
    return tuple(result)


def _joined(inlines: list[Inline]) -> Inlines:
    joined: list[Inline] = []
    for inline in inlines:
        last = joined[-1] if joined else None
        if (
            isinstance(inline, Span)
            and isinstance(last, Span)
            and last.style == inline.style
            and BREAK not in (last, inline)
        ):
            joined[-1] = Span(last.text + inline.text, last.style)
        else:
            joined.append(inline)
    return tuple(joined)
