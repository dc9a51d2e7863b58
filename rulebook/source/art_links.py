"""Finds the other files that an SVG needs: the pictures that it links to, and the game's fonts for its text."""

import os
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from urllib.parse import unquote

from msgspec.structs import replace

from rulebook.core.memory import remembered
from rulebook.core.positions import Text
from rulebook.core.problems import GameError
from rulebook.drawing.artwork import MOST_SVG_BYTES, SVG_SUFFIXES, Art, Undrawable

_MAY_NEED_FILES = re.compile(rb"[<:](?:image|feImage|text)\b|<!ENTITY|\x00")
_MOST_FOLDERS, _MOST_LINKS_DEEP = 200, 3
_Finder = Callable[[Path, Text], Path]


def with_its_files(art: Art, folder: Path, file_inside: _Finder, depth: int = 0) -> Art:
    """`file_inside` holds each of them to the game's folder, and notes it for `--watch` and `new --from`."""
    if art.path.suffix.lower() not in SVG_SUFFIXES or depth == _MOST_LINKS_DEEP:
        return art
    addresses, families = _needs(art.path, art.version)
    if not addresses and not families:
        return art

    def found(name: str) -> Art:
        path = file_inside(folder, Text(name, art.position))
        return Art(art.position, path, (path.stat().st_mtime_ns, path.stat().st_size))

    links = []
    for address in addresses:
        try:
            linked = found(_name_from(folder.resolve(), art.path.parent, address))
        except GameError:
            reason = f"links to `{address[:200]}`, which is missing or outside the game's folder"
            raise art.fault(reason, "embed that picture, or copy it into the folder and link to it there") from None
        links.append((address, with_its_files(linked, folder, file_inside, depth + 1)))
    fonts = [found(name) for name in _fonts_for(families, folder.resolve())] if families else []
    return replace(art, links=frozenset(links), fonts=frozenset(fonts))


@remembered
def _needs(path: Path, version: tuple[int, int]) -> tuple[tuple[str, ...], frozenset[str]]:
    """Addresses and font families. A faulty file has none: its fault is told when it is read."""
    with suppress(OSError, Undrawable):
        if version[1] <= MOST_SVG_BYTES and _MAY_NEED_FILES.search(data := path.read_bytes()):
            from rulebook.drawing.svg_files.typesetting import families_named
            from rulebook.drawing.svg_files.vetting import drawn_tree, linked_pictures

            root, _ = drawn_tree(data)
            return tuple(dict.fromkeys(linked_pictures(root))), families_named(root)
    return (), frozenset()


def _name_from(folder: Path, beside: Path, address: str) -> str:
    """Its name from the game's folder. A web address stays one, and is refused as such."""
    if "://" in address and not address.startswith("file:///"):
        return address
    name = unquote(re.sub(r"^file://(/(?=\w:))?", "", address)).replace("\\", "/")
    path = Path(os.path.normpath(beside / name))
    # Only the spelling is looked at, since even to look for a file on another computer would use the network.
    return str(path.relative_to(folder)) if path.is_relative_to(folder) else os.pardir


def _fonts_for(families: frozenset[str], folder: Path) -> list[str]:
    from rulebook.drawing.svg_files.typesetting import fonts_among

    inside = (path for path in _font_files(folder) if path.resolve().is_relative_to(folder) and path.is_file())
    return [str(path.relative_to(folder)) for path in fonts_among(inside, families)]


def _font_files(folder: Path) -> Iterator[Path]:
    for place, folders, names in islice(os.walk(folder), _MOST_FOLDERS):
        folders[:] = sorted((name for name in folders if name[0] != "."), key=lambda name: ("font" not in name, name))
        yield from (Path(place, name) for name in sorted(names) if name.lower().endswith((".ttf", ".otf")))
