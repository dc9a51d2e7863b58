"""Finds a game's files and merges them into one mapping."""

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
from rulebook.source.decoding import read_file
from rulebook.source.nodes import Mapping, Node, Scalar, is_empty
from rulebook.source.yaml_reader import given_twice, read_yaml

_noted: ContextVar[dict[Path, Text]] = ContextVar("noted")


def bundled_games() -> list[str]:
    return sorted(folder.name for folder in SEEDS.iterdir() if folder.is_dir())


def find_game(name: str) -> Path | None:
    """A file, a folder with YAML in it, or else a bundled game."""
    path = Path(name)
    try:
        if path.is_file() or (path.is_dir() and yaml_files(path)):
            return path
    except OSError:
        return None
    return SEEDS / name if name in bundled_games() else None


def game_folder(game: Path) -> Path:
    return game if game.is_dir() else game.parent


def is_yaml(path: Path) -> bool:
    # Names that start with a dot are editors' locks and the metadata that macOS leaves on shared drives.
    return path.suffix.lower() in (".yaml", ".yml") and path.name[0] != "."


def is_markdown(name: str) -> bool:
    return name.lower().endswith((".md", ".markdown"))


def yaml_files(folder: Path) -> list[Path]:
    return sorted((path for path in folder.iterdir() if is_yaml(path) and path.is_file()), key=lambda path: path.name)


def read_mapping(path: Path, problems: Problems) -> Mapping:
    file = read_file(path)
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


def read_merged(game: Path, problems: Problems) -> Mapping | None:
    """Every file's keys together, or None if some file cannot be read."""
    paths = yaml_files(game) if game.is_dir() else [game]
    if not paths:
        problems.error("This folder has no YAML file.", Position(SourceFile(str(game))), "put the game's files back")
        return None
    documents = []
    for path in paths:
        with problems.caught():
            if game.is_dir() and not path.resolve().is_relative_to(game.resolve()):
                message = "This file is a link to somewhere outside the game's folder."
                raise GameError(message, Position(SourceFile(str(path))), "copy the file into the folder")
            documents.append(read_mapping(path, problems))
    if len(documents) < len(paths):
        return None
    # A key that is missing altogether is reported at the start of the file with the rules.
    main = next((document for document in documents if "rules" in document.names), documents[0])
    merged = Mapping((), main.position)
    for document in documents:
        merged = _merge(merged, document, problems, deeper=True)
    return merged


def _merge(first: Mapping, second: Mapping, problems: Problems, deeper: bool) -> Mapping:
    """A top-level section may go on in another file, but nothing inside it may be given twice."""
    pairs: dict[str, tuple[Scalar, Node]] = {key.text.value: (key, value) for key, value in first.pairs}
    for key, value in second.pairs:
        name = key.text.value
        if name not in pairs or (deeper and is_empty(pairs[name][1])):
            pairs[name] = (key, value)
            continue
        earlier_key, earlier = pairs[name]
        if deeper and (name.startswith("x-") or is_empty(value)):
            continue
        if deeper and isinstance(earlier, Mapping) and isinstance(value, Mapping):
            pairs[name] = (earlier_key, _merge(earlier, value, problems, deeper=False))
        else:
            problems.add(given_twice(key, earlier_key).problem)
    return Mapping(tuple(pairs.values()), first.position)


@contextmanager
def noting_files() -> Iterator[dict[Path, Text]]:
    """Gathers the pictures and fonts that games name inside the block, even missing ones. Links are not followed."""
    token = _noted.set(noted := dict[Path, Text]())
    try:
        yield noted
    finally:
        _noted.reset(token)


def file_inside(folder: Path, name: Text) -> Path:
    """The file that a game names, which must be inside its folder once links are followed."""
    hint = "copy it into the game's folder and name it from there, as in art/picture.svg"
    if "://" in name.value or name.value.startswith("data:"):
        raise GameError("A picture cannot come from a web address.", name.position, hint)
    try:
        named = _as_saved(folder, name.value.replace("\\", "/"))
        path = named.resolve()
        inside, exists = path.is_relative_to(folder.resolve()), path.is_file()
        if inside:
            _noted.get({}).setdefault(named, name)
    except (OSError, RuntimeError, ValueError):
        inside, exists = True, False
    if not inside:
        raise GameError(f"`{name.value}` is outside the game's folder.", name.position, hint)
    if not exists:
        nearby = (path.relative_to(folder).as_posix() for path in islice(folder.glob("*/*"), 500))
        raise GameError(f"There is no file `{name.value}`.", name.position, suggest(name.value, nearby, hint))
    return path


def art_named(name: Text, folder: Path) -> Art:
    path = file_inside(folder, name)
    status = path.stat()
    return Art(name.position, path, (status.st_mtime_ns, status.st_size))


def _as_saved(folder: Path, name: str) -> Path:
    # macOS may store é as two code points; the YAML has been normalised to one.
    decomposed = folder / unicodedata.normalize("NFD", name)
    return decomposed if not (folder / name).exists() and decomposed.exists() else folder / name
