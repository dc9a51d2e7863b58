"""Finds the file of a picture in Markdown, and decides how it is printed."""

import glob
import os
import re
from collections.abc import Mapping
from pathlib import Path
from urllib.parse import quote, unquote

from rulebook.core.positions import Position, Text
from rulebook.core.problems import GameError
from rulebook.core.records import Record
from rulebook.document.blocks import Icon, Picture
from rulebook.document.evaluated_text import EvaluatedText
from rulebook.drawing.art_files import read_art
from rulebook.drawing.artwork import Art
from rulebook.source.files import art_named

PICTURE_SUFFIXES = (".svg", ".png", ".jpg", ".jpeg", ".gif", ".webp")

# Sizes are in a browser's pixels, which is how the author saw them.
_TALLEST_ICON, _TALLEST_ICON_BETWEEN_WORDS, _WIDEST_ICON = 64, 128, 256
_COLUMN_ON_SCREEN = 560  # holds about as many words to a line as a book's column
_PIXELS_PER_POINT = {True: 96 / 72, False: 150 / 72}  # for SVG, and for the others
_PIXELS_IN = {"": 1, "px": 1, "em": 16, "rem": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4, "pt": 96 / 72}
_PERCENTAGE = re.compile(r"(100|[1-9]\d?) ?%")
_LENGTH = re.compile(r"[\d.]+ ?(?:%|px|pt|mm|cm|in)")


class TypedPicture(Record):
    picture: Picture
    width: float | None  # if the author gave it
    height: float | None
    has_own_line: bool = False  # in the file

    @property
    def icon(self) -> Icon:
        picture = self.picture
        return Icon(picture.position, picture.art, picture.description or picture.art.path.stem)

    @property
    def is_large(self) -> bool:
        return not self.fits_in_line(is_between_words=True)

    def fits_in_line(self, is_between_words: bool = False) -> bool:
        if self.picture.caption or (self.picture.share and not (self.width or self.height)):
            return False
        width, height = _size(self.picture, self.width, self.height)
        is_sized = self.width or self.height or read_art(self.picture.art).has_own_size
        if is_between_words and not is_sized and width == height:  # as in an icon set
            return True
        return width <= _WIDEST_ICON and height <= (_TALLEST_ICON_BETWEEN_WORDS if is_between_words else _TALLEST_ICON)


def is_on_the_web(address: str) -> bool:
    return bool(re.match(r"(?i)(?:[a-z]+:)?//", address))


def path_in_game(address: str, position: Position, evaluated: EvaluatedText) -> str:
    """A manuscript names a file from its own folder, or from the game's with a leading slash, as on GitHub."""
    if not evaluated.is_manuscript:
        return unquote(address)
    name = unquote(re.sub(r"(?<=\w)[?#][^./]*$", "", address))
    if name.startswith("/"):
        return name[1:] if (evaluated.game.folder / name[1:]).is_file() else name
    return Path(os.path.relpath(Path(position.file.original).parent, evaluated.game.folder), name).as_posix()


def attachment(name: str, position: Position, evaluated: EvaluatedText) -> str:
    """The address of a picture that Obsidian names without its folder."""
    folder = evaluated.game.folder
    if "/" not in name and not (Path(position.file.original).parent / name).is_file():
        for path in sorted(folder.glob(f"*/{glob.escape(name)}")) or sorted(folder.glob(f"*/*/{glob.escape(name)}")):
            return quote(f"/{path.relative_to(folder).as_posix()}")
    return quote(name)


def typed_picture(attributes: Mapping[str, str], position: Position, evaluated: EvaluatedText) -> TypedPicture:
    address, description, title = (evaluated.plain(attributes.get(name, "")) for name in ("src", "alt", "title"))
    width = _length(attributes, "width")
    percentage = _PERCENTAGE.fullmatch(title) or _PERCENTAGE.fullmatch(width)
    if _LENGTH.fullmatch(title) and not _PERCENTAGE.fullmatch(title):
        raise GameError(f"`{title}` is not a picture's width.", position, 'write it as in ![…](art/a.svg "50%")')
    caption = () if _PERCENTAGE.fullmatch(title) else evaluated.as_typed(attributes.get("title", ""))
    art = _art(address, position, evaluated)
    is_centred = not evaluated.is_manuscript or attributes.get("align") == "center"
    given = _pixels(width), _pixels(_length(attributes, "height"))
    share = int(percentage[1]) / 100 if percentage else None
    if not any(given) and (zoom := _PERCENTAGE.fullmatch(_length(attributes, "zoom"))):  # Typora's way
        given = _size(Picture(position, art, "", None), None, None)[0] * int(zoom[1]) / 100, None
    if any(given) and not share:
        share = min(1, _size(Picture(position, art, "", None), *given)[0] / _COLUMN_ON_SCREEN)
    return TypedPicture(Picture(position, art, description, share, caption, is_centred), *given)


def _art(address: str, position: Position, evaluated: EvaluatedText) -> Art:
    if evaluated.is_manuscript and address.startswith("data:"):
        from rulebook.document.chapters.embedded_pictures import embedded_art

        return embedded_art(address, position)
    return art_named(Text(path_in_game(address, position, evaluated), position), evaluated.game.folder)


def _length(attributes: Mapping[str, str], name: str) -> str:
    styled = re.search(rf"(?<![\w-]){name}\s*:\s*([^;]+)", attributes.get("style", ""))
    return (styled[1] if styled else attributes.get(name, "")).strip()


def _pixels(length: str) -> float | None:
    found = re.fullmatch(r"([0-9]{1,5}(?:\.[0-9]+)?) ?([a-z]*);?", length)
    return float(found[1]) * _PIXELS_IN.get(found[2], 0) or None if found else None


def _size(picture: Picture, width: float | None, height: float | None) -> tuple[float, float]:
    artwork = read_art(picture.art)
    scale = width / artwork.width if width else height / artwork.height if height else _PIXELS_PER_POINT[artwork.is_svg]
    return artwork.width * scale, artwork.height * scale
