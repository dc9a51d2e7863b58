"""Checks that every character has a glyph and every picture can be drawn. ReportLab would drop them in silence."""

import unicodedata
from contextlib import suppress

from msgspec.structs import astuple

from rulebook.core.positions import Position
from rulebook.core.problems import GameError, Problems
from rulebook.document.blocks import Document, walk
from rulebook.document.scenes import Art
from rulebook.figures.art import load_art
from rulebook.figures.fonts import can_print, font
from rulebook.source.game import Game
from rulebook.type.fonts import FontFile, Fonts

_RIGHT_TO_LEFT = ("R", "AL", "RLE", "RLO", "RLI")


def load_ahead(game: Game) -> None:
    """What the pages are sure to need, while odds may still be being solved. Faults are reported where it is used."""
    fonts = game.theme.fonts
    with suppress(GameError):
        for name in (fonts.regular, fonts.bold, fonts.display):
            font(name)
        for art in (face.art for component in game.components.values() for _, face in component.looks if face.art):
            load_art(Art.named(art, game.folder))


def check_printable(document: Document, problems: Problems, more: object = ()) -> None:
    errors, fonts = problems.errors_met, document.theme.fonts
    for name in astuple(fonts):
        with problems.caught():
            if isinstance(name, FontFile) and font(name).is_variable:
                message = f"`{name.path.name}` is a variable font, and only its default style can be used."
                problems.warn(message, name.position, "use the static .ttf of the weight that you want")
    if problems.errors_met > errors:
        return
    for item, position in (*document.contents, *walk((document.footer, more), document.title_position)):
        if isinstance(item, Art):
            with problems.caught():
                load_art(item)
        elif isinstance(item, str) and not (item.isascii() and item.isprintable()):
            _check_text(item, position, fonts, problems)


def _check_text(text: str, position: Position, fonts: Fonts, problems: Problems) -> None:
    for character in dict.fromkeys(text):
        if unicodedata.bidirectional(character) in _RIGHT_TO_LEFT:
            message = "Right-to-left text, such as Hebrew or Arabic, cannot be printed: it would come out backwards."
            problems.error(message, _where(character, position), "write it in Latin letters, or use a picture")
            return
        if not can_print(character, fonts):
            name = unicodedata.name(character, "unnamed").lower()
            shown = f"`{character}` " * character.isprintable()
            message = f"No font has the character {shown}(U+{ord(character):04X}, {name})."
            problems.error(message, _where(character, position), "use another character, or a picture")
            return


def _where(character: str, near: Position) -> Position:
    """It may have come into this block from elsewhere: a setting, say, or a player's name."""
    line_start = Position(near.file, near.line)
    for start, within in ((line_start, 4000), (Position(near.file), 10**7)):
        found = start.find(character, within)
        if found.source_line[found.column - 1 : found.column] == character:
            return found
    return near
