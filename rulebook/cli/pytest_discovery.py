"""Decides which files in a folder are games, since pytest offers the plugin every file of a project.

A doubtful file counts as part of a game: a test that wrongly fails gets noticed, and a missing test does not.
"""

import re
from contextlib import suppress
from pathlib import Path

from rulebook.core.problems import GameError, Problems, closest
from rulebook.core.records import Record
from rulebook.source.decoding import MOST_BYTES
from rulebook.source.files import markdown_files, read_mapping, yaml_files
from rulebook.source.game import GAME_KEYS, MAIN_KEYS
from rulebook.source.lock import lock_path
from rulebook.source.nodes import Scalar

_USUAL_NAMES = ("game", "rules", "examples", "book")
_SCHEMA_LINE = "$schema=rulebook.schema.json"
_FORMAT_IN_FRONT_MATTER = re.compile(r"\s*---\s*\n(?:(?!---).*\n)*?format: *\d")
# Keys that other tools seldom use.
_DISTINCTIVE_KEYS = {"players", "rules", "examples", "odds", "bots", "terms", "invariants", "score_sheet"}
# Other tools have these keys too, so each counts only if the file's text also matches its pattern.
_GAME_PATTERNS = {
    "format": r"format\W*\d",
    "players": r"players\W*(min|max|\d)",
    "rules": r"""(?<![\w-])(at|move|next|text)["']?\s*:""",
    "examples": r"""\b(steps|given|expect)["']?\s*:""",
}


class _FileSummary(Record):
    path: Path
    signs: frozenset[str]  # the keys that it uses as a game does
    title: str | None
    foreign: bool = False  # it belongs to another tool
    empty: bool = False
    marked: bool = False  # it has the schema line or the file name that `rulebook new` writes


def games_in(folder: Path) -> dict[Path, list[Path]]:
    """Maps each game's path, as one would pass it to `verify`, to its files. Other tools' files are left out."""
    return _yaml_games(folder) or _markdown_games(folder)


def _markdown_games(folder: Path) -> dict[Path, list[Path]]:
    """Most Markdown is no rulebook, so one counts only if its front matter gives the `format`."""
    files = markdown_files(folder)
    marked = [path for path in files if _FORMAT_IN_FRONT_MATTER.match(_rough_text(path))]
    if len(marked) == 1 and not yaml_files(folder):
        return {folder: files}
    return {path: [path] for path in marked}


def _yaml_games(folder: Path) -> dict[Path, list[Path]]:
    files = [_summarise(path) for path in yaml_files(folder)]
    own = [file for file in files if not file.foreign and not file.empty]
    heads = [file for file in own if _is_game(file.signs)]
    # A lock file shows whether the author treats the folder or a single file as the game.
    games = {file.path: [file.path] for file in own if lock_path(file.path).is_file()}
    if lock_path(folder).is_file() and not (len(own) == 1 and own[0].path.stem == "rulebook"):
        return {folder: [file.path for file in own or files]} | games
    if len(own) > 1 and _are_one_game(own, heads):
        return {folder: [file.path for file in own]} | games
    return games | {file.path: [file.path] for file in own if file in heads or (file.marked and not heads)}


def _is_game(signs: frozenset[str]) -> bool:
    return len(signs.intersection(MAIN_KEYS)) >= 2


def _are_one_game(files: list[_FileSummary], heads: list[_FileSummary]) -> bool:
    rivals = [file for file in heads if file.title is not None]
    if len(rivals) > 1:  # several games, unless one is a stray copy beside the rest of its game
        return len(files) > len(heads) and len({file.title for file in rivals}) == 1
    return _is_game(frozenset().union(*(file.signs for file in files))) or any(file.marked for file in files)


def _rough_text(path: Path) -> str:
    with suppress(OSError), path.open("rb") as stream:
        return stream.read(MOST_BYTES).replace(b"\0", b"").decode("ascii", "ignore")
    return ""


def _summarise(path: Path) -> _FileSummary:
    text, title = _rough_text(path), None
    try:
        pairs = {key.text.value: value for key, value in read_mapping(path, Problems()).pairs}
        names = list(pairs)
        if not names:
            return _FileSummary(path, frozenset(), None, empty=True)
        if isinstance(node := pairs.get("title"), Scalar):
            title = node.text.value
    except GameError:  # a game with a syntax error must still be noticed
        is_flow_style = text.lstrip().startswith("{")
        before_key = r"^|\r|[{,] *|^ +" if is_flow_style else r"^|\r"
        names = re.findall(rf"""(?m)(?:{before_key})["']?([\w-]+)["']?\s*:""", text)
        title = str(path) if "title" in names else None
    keys = {closest(name, GAME_KEYS) for name in names if not name.startswith("x-")}
    signs = frozenset(key for key in keys if key and re.search(_GAME_PATTERNS.get(key, ""), text))
    marked = _SCHEMA_LINE in text or (path.stem == "game" and not signs.isdisjoint(MAIN_KEYS))
    ours = marked or path.stem.lower() in _USUAL_NAMES or _is_game(signs) or bool(signs & _DISTINCTIVE_KEYS)
    strange = None in keys or "rules" in keys - signs or (not names and bool(re.search(r"(?m)^- ", text)))
    return _FileSummary(path, signs, title, foreign=strange and not ours, marked=marked)
