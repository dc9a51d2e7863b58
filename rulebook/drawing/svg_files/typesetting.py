"""Chooses the fonts for an SVG's text, bundled or the game's. resvg would leave out text that has none."""

import re
import struct
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from xml.etree.ElementTree import Element

from fontTools.ttLib import TTFont, TTLibError

from rulebook.core.memory import remembered
from rulebook.core.records import Record
from rulebook.core.resources import FONTS
from rulebook.drawing.artwork import Art, ArtNote

_SANS = "Lato"
_GENERIC = {"serif": "Young Serif", "monospace": "Source Code Pro", "cursive": "Lobster", "fantasy": "Lilita One"}
_GENERIC |= dict.fromkeys(("sans-serif", "sans", "system-ui"), _SANS)
_OUTLINE_IT = "convert the text to outlines (Object to Path)"
_FAMILY, _FULL_NAME, _POSTSCRIPT_NAME, _WIDER_FAMILY = 1, 4, 6, 16


class _InstalledFace(Record):
    path: Path
    family: str
    own_names: frozenset[str]  # of this style alone, which is how Illustrator asks for it
    weight: int
    is_italic: bool
    characters: frozenset[int]


def families_named(root: Element) -> frozenset[str]:
    return frozenset(_plain(name) for element in root.iter() for name in _families(element))


def fonts_among(files: Iterable[Path], named: frozenset[str]) -> list[Path]:
    """Every style of the families that are named."""
    faces = [face for path in files if (face := _face(path, (path.stat().st_mtime_ns, path.stat().st_size)))]
    families = {face.family for face in faces if named & {_plain(face.family), *face.own_names}}
    return [face.path for face in faces if face.family in families]


def set_fonts(root: Element, own: Iterable[Art], notes: list[ArtNote]) -> tuple[str, ...]:
    """Makes all text name a family that there is. Returns the font files for resvg."""
    files = sorted((font.path, font.version) for font in own)
    files += [(path, (0, 0)) for path in sorted(FONTS.glob("*.ttf"))]
    faces = [face for file in files if (face := _face(*file))]
    # resvg takes a missing letter from the first font that has it.
    faces.sort(key=lambda face: (face.family != _SANS, face.is_italic, abs(face.weight - 400)))
    root.attrib.setdefault("font-family", _SANS)
    lacking = dict.fromkeys(name for element in root.iter() for name in _choose(element, faces))
    if lacking:
        reason = f"has text in {', '.join(f'`{name}`' for name in lacking)}, which is set in another font"
        notes.append((reason, f"put that font's .ttf or .otf in the game's folder, or {_OUTLINE_IT}"))
    letters = {letter for text in root.iter("text") for letter in "".join(text.itertext()) if letter.isprintable()}
    if lost := sorted(letter for letter in letters if not any(ord(letter) in face.characters for face in faces)):
        notes.append((f"has characters that no font has: `{''.join(lost[:20])}`", _OUTLINE_IT))
    return tuple(str(face.path) for face in faces)


def _choose(element: Element, faces: list[_InstalledFace]) -> Iterator[str]:
    """Yields the family that it asks for first, if that is not to be had, even under another name."""
    names = _families(element)
    if not names or names == ["inherit"]:
        return
    for name in names:
        if face := next((face for face in faces if _plain(face.family) == _plain(name)), None):
            break
        if face := next((face for face in faces if _plain(name) in face.own_names), None):
            element.set("font-weight", str(round(face.weight, -2)))
            element.set("font-style", "italic" if face.is_italic else "normal")
            break
    generic = next((_GENERIC[name.lower()] for name in names if name.lower() in _GENERIC), _SANS)
    element.set("font-family", f'"{face.family if face else generic}"')
    is_met = _plain(names[0]).startswith(_plain(face.family)) if face else names[0].lower() in _GENERIC
    if not is_met:
        yield names[0]


def _families(element: Element) -> list[str]:
    return [name for written in element.get("font-family", "").split(",") if (name := written.strip(" \t\n'\""))]


def _plain(name: str) -> str:
    return re.sub(r"[\s_-]", "", name).casefold()


@remembered
def _face(path: Path, version: tuple[int, int]) -> _InstalledFace | None:
    """None if the file is no font."""
    with suppress(TTLibError, OSError, LookupError, ValueError, AssertionError, struct.error), TTFont(path) as font:
        name, style = font["name"].getDebugName, font["OS/2"]
        family = name(_WIDER_FAMILY) or name(_FAMILY) or ""
        own_names = frozenset(_plain(name(kind) or "") for kind in (_FAMILY, _FULL_NAME, _POSTSCRIPT_NAME))
        characters = frozenset(font.getBestCmap() or ())
        return _InstalledFace(path, family, own_names, style.usWeightClass, bool(style.fsSelection & 1), characters)
    return None
