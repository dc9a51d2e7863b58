"""Checks that every character has a glyph and every picture can be drawn. Otherwise they would be lost in silence."""

import unicodedata

from rulebook.core.positions import Position
from rulebook.core.problems import Problems
from rulebook.document.blocks import Document, walk
from rulebook.drawing.art_files import read_art
from rulebook.drawing.artwork import Art
from rulebook.type.font_checks import check_font
from rulebook.type.fonts import FontFile, Fonts
from rulebook.type.shaping import styles_lacking

_RIGHT_TO_LEFT = ("R", "AL", "RLE", "RLO", "RLI")


def check_printable(document: Document, problems: Problems, more: object = ()) -> None:
    errors, fonts = problems.errors_met, document.theme.fonts
    for font in (font for font in fonts.by_style.values() if isinstance(font, FontFile)):
        with problems.caught():
            check_font(font, problems)
    if problems.errors_met > errors:
        return
    for item, position in (*document.contents, *walk((document.running_line, more), document.title_position)):
        if isinstance(item, Art):
            with problems.caught():
                for note in read_art(item).content.notes:
                    problems.add(item.note(*note))
        elif isinstance(item, str) and not (item.isascii() and item.isprintable()):
            _check_text(item, position, fonts, problems)


def _check_text(text: str, position: Position, fonts: Fonts, problems: Problems) -> None:
    for character in dict.fromkeys(text):
        if unicodedata.bidirectional(character) in _RIGHT_TO_LEFT:
            message = "Right-to-left text, such as Hebrew or Arabic, cannot be printed: it would come out backwards."
            problems.error(message, _where(character, position), "write it in Latin letters, or use a picture")
            return
        if lacking := styles_lacking(character, fonts):
            name = unicodedata.name(character, "unnamed").lower()
            shown = f"`{character}` " if character.isprintable() else ""
            described = f"the character {shown}(U+{ord(character):04X}, {name})"
            message, hint = f"No font has {described}.", "use another character, or a picture"
            if len(lacking) < len(fonts.by_style):
                message = f"Only some of the fonts have {described}."
                hint = f"under `fonts`, name one that has it for `{'`, `'.join(lacking)}` too; it can be the same file"
            problems.error(message, _where(character, position), hint)
            return


def _where(character: str, near: Position) -> Position:
    """It may have come into this block from elsewhere: a setting, say, or a player's name."""
    line_start = Position(near.file, near.line)
    for start, within in ((line_start, 4000), (Position(near.file), 10**7)):
        found = start.find(character, within)
        if found.source_line[found.column - 1 : found.column] == character:
            return found
    return near
