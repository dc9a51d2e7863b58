"""Gathers the pictures, fonts and font licences that a copy of a game needs."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

import click

from rulebook.cli.line_escaping import escaped
from rulebook.cli.pipeline import Options, check
from rulebook.core.positions import Position, Text
from rulebook.core.problems import GameError, Problems
from rulebook.source.files import is_yaml, noting_files
from rulebook.source.game import Game

_LICENCE = re.compile(
    r"licen[cs]e|(?<![a-z])(ofl|ufl|l?gpl|eula|copying|copyright|notice|authors|fontlog)(?![a-z])", re.IGNORECASE
)


def named_files(path: Path, game: Game, languages: list[str], problems: Problems) -> dict[str, bytes]:
    """The contents of the files that the game refers to, by the path that it uses, even if that is a symlink."""
    with noting_files() as named:
        checked = check(path, Options())
        for language in languages:
            check(path, Options(language=language))
    files: dict[str, bytes] = {}
    for source, written in sorted(named.items(), key=lambda pair: pair[0]):
        if source.suffix == ".po" or not source.resolve().is_file():
            continue
        with problems.caught():
            name = _name_in_copy(source, game.folder, written)
            files[name.as_posix()] = _read(source.resolve(), written.position)
            is_font = source.suffix.lower() in (".ttf", ".otf")
            for licence in _licences(source, game.folder.resolve()) if is_font else ():
                content, beside = _read(licence, written.position), name.with_name(licence.name)
                if files.setdefault(beside.as_posix(), content) != content:  # another font's licence has this name
                    files[beside.with_name(f"{name.stem}-{licence.name}").as_posix()] = content
    if not checked.ok and not problems.errors_met:
        warning = f"{checked.name} has errors, so the copy may lack pictures; `rulebook verify` lists the errors."
        click.echo(escaped(warning), err=True)
    return files


def _name_in_copy(source: Path, folder: Path, written: Text) -> Path:
    # A full path or a leading `..` would still lead to the original's folder.
    name = Path(os.path.normpath(source.relative_to(folder))) if source.is_relative_to(folder) else source
    if Path(written.value).is_absolute() or name.is_absolute() or name.parts[0] == os.pardir:
        hint = f"name it from the game's folder, as `{source.resolve().relative_to(folder.resolve()).as_posix()}`"
        raise GameError("A copy of the game could not find this file.", written.position, hint)
    return name


def _licences(font: Path, home: Path) -> Iterator[Path]:
    """The licence files beside the font. If the font is a symlink, also those beside its target."""
    for folder in dict.fromkeys((font.parent.resolve(), font.resolve().parent)):
        for path in sorted(folder.iterdir()) if folder.is_relative_to(home) else ():
            if _LICENCE.search(path.name) and not is_yaml(path) and path.is_file():
                if path.resolve().is_relative_to(home):
                    yield path
                else:
                    click.echo(escaped(f"Left out {path}: it is a link out of the game's folder."), err=True)


def _read(path: Path, position: Position) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise GameError(f"`{path.name}` cannot be read: {error.strerror}.", position, "check that it opens") from None
