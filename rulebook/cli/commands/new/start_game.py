"""Writes a new game's folder, from the starter template or as a copy of another game."""

import json
import os
import re
import shlex
from collections.abc import Collection, Iterator
from importlib import metadata
from pathlib import Path

import click

from rulebook.cli.atomic_writes import create_files
from rulebook.cli.commands.new.game_assets import named_files
from rulebook.cli.line_escaping import escaped
from rulebook.cli.reports import finish
from rulebook.core.problems import Problems
from rulebook.core.resources import TEMPLATES
from rulebook.locale.casing import spoken
from rulebook.pieces.kinds import part_keys
from rulebook.source.decoding import read_file
from rulebook.source.files import game_files, is_markdown, is_yaml, markdown_files, yaml_files
from rulebook.source.game import load_game
from rulebook.source.lock import FOLDER_LOCK, lock_path, lock_text, read_lock
from rulebook.source.schema import schema_text
from rulebook.translation.catalogue import FOLDER, languages_of, read_catalogue

_STARTER = TEMPLATES / "starter"
_SCHEMA = "rulebook.schema.json"
_SCHEMA_LINE = "# yaml-language-server: $schema="
_PICTURE = re.compile(r"(?i)[^\s(]{1,200}\.(?:svg|png|jpe?g)\b")
_WORKFLOW = ".github/workflows/rulebook.yml"


def start_game(folder: Path, model: Path | None) -> int:
    problems = Problems()
    files = _copied(model, problems) if model else {"game.yaml": _with_schema_line(_starter(folder))}
    if files is None:
        return finish(problems)
    files |= {_SCHEMA: schema_text(part_keys()).encode(), _WORKFLOW: _workflow().encode()}
    try:
        if not os.path.lexists(folder / ".gitignore"):
            files[".gitignore"] = b"build/\n"
        for path in _in_the_way(folder, files):
            raise click.UsageError(f"{path} is in the way, so nothing was written; choose another folder.")
        create_files(folder, files)
    except OSError as error:
        raise click.UsageError(f"Cannot write to {folder}: {error.strerror}; choose another folder.") from None
    click.echo("\n".join(escaped(folder / name) for name in files))
    click.echo(escaped(f"Next: rulebook build {shlex.quote(str(folder))} --watch"), err=True)
    return 0


def _in_the_way(folder: Path, names: Collection[str]) -> Iterator[Path]:
    if folder.is_dir():
        yield from yaml_files(folder)  # it would be read as part of the game
        if not any(is_yaml(Path(name)) for name in names if name != _WORKFLOW):
            yield from (path for path in markdown_files(folder) if path.stem.lower() != "readme")
    for name in names:
        if os.path.lexists(folder / name):
            yield folder / name
        yield from (folder / inner for inner in Path(name).parents[:-1] if (folder / inner).is_symlink())


def _starter(folder: Path) -> str:
    text, name = (_STARTER / "game.yaml").read_text(encoding="utf-8"), spoken(Path(os.path.realpath(folder)).name)
    if not re.fullmatch(r"[A-Za-zÀ-ɏ][A-Za-zÀ-ɏ0-9 ]{0,23}", name):
        return text
    return re.sub("(?m)^title: .*", f"title: {name if name != name.lower() else name.title()}", text)


def _with_schema_line(text: str) -> bytes:
    lines = (line for line in text.split("\n") if not line.startswith(_SCHEMA_LINE))
    return "\n".join([_SCHEMA_LINE + _SCHEMA, *lines]).encode()


def _copied(model: Path, problems: Problems) -> dict[str, bytes] | None:
    """Its text, lock, translations, pictures and fonts, or None if one cannot be read. Other errors stop nothing."""
    game = load_game(model, faults := Problems(), part_keys())
    if game is None:
        for fault in faults:
            problems.add(fault)
        return None
    files = {}
    for path in game_files(model):
        if is_markdown(path.name):
            files[path.name] = path.read_bytes()
            continue
        name = path.name if is_yaml(path) else "game.yaml"  # in a folder, only YAML names are read
        files[name] = _with_schema_line("\n".join(read_file(path).lines))
    with problems.caught():
        if (approved := read_lock(lock_path(model))) is not None:
            files[FOLDER_LOCK] = lock_text(approved).encode()
    with_own_pictures = []
    for language in languages_of(model):
        with problems.caught():
            catalogue = read_catalogue(model, language, game.title.position)
            files[f"{FOLDER}/{language}.po"] = "\n".join(catalogue.file.lines).encode()
            if any(set(_PICTURE.findall(each.msgstr)) - set(_PICTURE.findall(each.msgid)) for each in catalogue.po):
                with_own_pictures.append(language)
    files |= named_files(model, game, with_own_pictures, problems)
    return None if problems.errors_met else files


def _workflow() -> str:
    """If this copy was installed from a public git address, CI installs the same commit."""
    text = (_STARTER / "workflow.yml").read_text(encoding="utf-8")
    try:
        origin = json.loads(metadata.distribution("rulebook").read_text("direct_url.json") or "{}")
    except metadata.PackageNotFoundError:
        return text
    if "vcs_info" not in origin or not re.fullmatch(r"https://[\w./-]+", origin["url"]):  # no `user:password@`
        return text
    return text.replace('SOURCE: ""', f'SOURCE: "git+{origin["url"]}@{origin["vcs_info"]["commit_id"]}"')
