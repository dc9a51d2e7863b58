"""`rulebook new`."""

import json
import re
import shlex
from importlib import metadata
from pathlib import Path

import click

from rulebook.cli.escaping import escaped
from rulebook.cli.pipeline import Options, check
from rulebook.cli.reports import finish
from rulebook.document.words import spoken
from rulebook.source.decoding import read_file
from rulebook.source.files import noting_files, yaml_files
from rulebook.source.game import load_game
from rulebook.source.problems import Problems
from rulebook.source.resources import TEMPLATES
from rulebook.source.schema import schema_text

_STARTER = TEMPLATES / "starter"
_SCHEMA = "rulebook.schema.json"
_SCHEMA_LINE = "# yaml-language-server: $schema="
_WORKFLOW = ".github/workflows/rulebook.yml"


def start_game(folder: Path, model: Path | None) -> int:
    problems = Problems()
    if model and load_game(model, problems) is None:
        return finish(problems)
    files = _copied(model) if model else {"game.yaml": _with_schema_line(_starter(folder))}
    files |= {_SCHEMA: schema_text().encode(), _WORKFLOW: _workflow().encode()}
    try:
        if not _is_taken(folder / ".gitignore"):
            files[".gitignore"] = b"build/\n"
        # Any YAML that is there already would be read as part of the game.
        in_the_way = [*(yaml_files(folder) if folder.is_dir() else ()), *filter(_is_taken, map(folder.joinpath, files))]
        if in_the_way:
            raise click.UsageError(f"{in_the_way[0]} is in the way, so nothing was written; choose another folder.")
        for name in files:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
        for name, content in files.items():
            with (folder / name).open("xb") as file:
                file.write(content)
            click.echo(escaped(folder / name))
    except OSError as error:
        raise click.UsageError(f"Cannot write to {folder}: {error.strerror}; choose another folder.") from None
    click.echo(escaped(f"Next: rulebook build {shlex.quote(str(folder))} --watch"), err=True)
    return 0


def _is_taken(path: Path) -> bool:
    return path.exists() or path.is_symlink()


def _starter(folder: Path) -> str:
    text, name = (_STARTER / "game.yaml").read_text(encoding="utf-8"), spoken(folder.resolve().name)
    if not re.fullmatch(r"[A-Za-zÀ-ɏ][A-Za-zÀ-ɏ0-9 ]{0,23}", name):
        return text
    return re.sub("(?m)^title: .*", f"title: {name if name != name.lower() else name.title()}", text)


def _with_schema_line(text: str) -> bytes:
    lines = (line for line in text.split("\n") if not line.startswith(_SCHEMA_LINE))
    return "\n".join([_SCHEMA_LINE + _SCHEMA, *lines]).encode()


def _copied(model: Path) -> dict[str, bytes]:
    """Its YAML, and the pictures and fonts that it names."""

    with noting_files() as named:
        check(model, Options())
    home = (model if model.is_dir() else model.parent).resolve()
    sources = yaml_files(model) if model.is_dir() else [model]
    files = {path.name: _with_schema_line("\n".join(read_file(path).lines)) for path in sources}
    return files | {path.relative_to(home).as_posix(): path.read_bytes() for path in sorted(named) if path.is_file()}


def _workflow() -> str:
    """If this copy was installed from a public git address, CI installs the same commit."""
    text = (_STARTER / "workflow.yml").read_text(encoding="utf-8")
    try:
        origin = json.loads(metadata.distribution("rulebook").read_text("direct_url.json") or "{}")
    except metadata.PackageNotFoundError:
        return text
    if "vcs_info" not in origin or not re.fullmatch(r"https://[\w./-]+", origin["url"]):  # so never a password
        return text
    return text.replace('SOURCE: ""', f'SOURCE: "git+{origin["url"]}@{origin["vcs_info"]["commit_id"]}"')
