"""Finds a game's files."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from itertools import islice
from pathlib import Path

from rulebook.core.memory import remembered
from rulebook.core.positions import Position, SourceFile, Text
from rulebook.core.problems import GameError, Problems, suggest
from rulebook.core.resources import SEEDS
from rulebook.drawing.artwork import Art
from rulebook.source.art_links import with_its_files
from rulebook.source.decoding import read_file
from rulebook.source.nodes import Mapping, Node
from rulebook.source.yaml_reader import read_yaml

_noted: ContextVar[dict[Path, Text]] = ContextVar("noted")
_ABOUT_THE_FOLDER = re.compile(
    r"(readme|licen[cs]e|copying|changelog|contributing|code.of.conduct|ofl)\b", re.IGNORECASE
)


def bundled_games() -> list[str]:
    return sorted(folder.name for folder in SEEDS.iterdir() if folder.is_dir())


def find_game(name: str) -> Path | None:
    """A file, a folder with YAML or Markdown in it, or else a bundled game."""
    path, is_bundled = Path(name), name in bundled_games()
    try:
        files = game_files(path) if path.exists() else []
        if any(file.is_file() and not (is_bundled and _is_about_its_folder(file)) for file in files):
            return path
    except OSError:
        return None
    return SEEDS / name if is_bundled else None


def game_files(game: Path) -> list[Path]:
    """Those that are read without being named: a folder's YAML, or else its Markdown."""
    return (yaml_files(game) or markdown_files(game)) if game.is_dir() else [game]


def game_folder(game: Path) -> Path:
    return game if game.is_dir() else game.parent


def is_yaml(path: Path) -> bool:
    # Names that start with a dot are editors' locks and the metadata that macOS leaves on shared drives.
    return path.suffix.lower() in (".yaml", ".yml") and path.name[0] != "."


def is_markdown(name: str) -> bool:
    return name.lower().endswith((".md", ".markdown"))


def yaml_files(folder: Path) -> list[Path]:
    return sorted((path for path in folder.iterdir() if is_yaml(path) and path.is_file()), key=lambda path: path.name)


def markdown_files(folder: Path) -> list[Path]:
    """With 2 before 10. A README or a licence is the book only if nothing else is."""
    paths = [path for path in folder.iterdir() if is_markdown(path.name) and path.name[0] != "." and path.is_file()]
    book = [path for path in paths if not _is_about_its_folder(path)]
    return sorted(book or [path for path in paths if path.stem.lower() == "readme"], key=_numbered_name)


def _is_about_its_folder(path: Path) -> bool:
    return is_markdown(path.name) and bool(_ABOUT_THE_FOLDER.match(path.name))


def _numbered_name(path: Path) -> str:
    return re.sub("[0-9]+", lambda digits: digits[0].zfill(9), path.stem.casefold())


def read_mapping(path: Path, problems: Problems) -> Mapping:
    return mapping_in(read_file(path), problems)


def mapping_in(file: SourceFile, problems: Problems) -> Mapping:
    node, found = _parsed(file.name, file.lines)
    for problem in found:
        problems.add(problem)
    if isinstance(node, GameError):
        raise node
    if not isinstance(node, Mapping):
        hint = "a game file holds keys such as `title:` and `rules:`, each with a space after its colon"
        raise GameError("This file does not start with a key.", node.position, hint)
    return node


@remembered
def _parsed(name: str, lines: tuple[str, ...]) -> tuple[Node | GameError, Problems]:
    """Remembered, since an edit under `--watch` usually changes only one of a game's files."""
    file, problems = SourceFile(name, lines), Problems()
    try:
        return read_yaml(file, problems) or Mapping((), Position(file)), problems
    except GameError as error:
        return error, problems


@contextmanager
def noting_files() -> Iterator[dict[Path, Text]]:
    """Gathers the files that games name inside the block, even missing ones. Links are not followed."""
    token = _noted.set(noted := dict[Path, Text]())
    try:
        yield noted
    finally:
        _noted.reset(token)


def note_file(path: Path, named_at: Text) -> None:
    _noted.get({}).setdefault(path, named_at)


def file_inside(folder: Path, name: Text, what: str = "A picture", usual: str = "art/picture.svg") -> Path:
    """The file that a game names, which must be inside its folder once links are followed."""
    hint = f"copy it into the game's folder and name it from there, as in {usual}"
    if "://" in name.value or name.value.startswith("data:"):
        raise GameError(f"{what} cannot come from a web address.", name.position, hint)
    try:
        named = _as_saved(folder, name.value.replace("\\", "/"))
        path = named.resolve()
        inside, exists = path.is_relative_to(folder.resolve()), path.is_file()
        if inside:
            note_file(named, name)
    except (OSError, RuntimeError, ValueError):
        inside, exists = True, False
    if not inside:
        raise GameError(f"`{name.value}` is outside the game's folder.", name.position, hint)
    if not exists:
        nearby = (
            path.relative_to(folder).as_posix() for path in islice(folder.glob("*/*" if "/" in usual else "*"), 500)
        )
        raise GameError(f"There is no file `{name.value}`.", name.position, suggest(name.value, nearby, hint))
    return path


def art_named(name: Text, folder: Path) -> Art:
    path = file_inside(folder, name)
    status = path.stat()
    return with_its_files(Art(name.position, path, (status.st_mtime_ns, status.st_size)), folder, file_inside)


def _as_saved(folder: Path, name: str) -> Path:
    # macOS may store é as two code points; the YAML has been normalised to one.
    decomposed = folder / unicodedata.normalize("NFD", name)
    return decomposed if not (folder / name).exists() and decomposed.exists() else folder / name
