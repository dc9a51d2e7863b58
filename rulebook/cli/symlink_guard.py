"""Keeps a symlink in a game's folder from redirecting where files are written, since a game may come from anyone."""

from pathlib import Path

import click

from rulebook.source.files import game_folder, yaml_files


def default_folder(game: Path, name: str) -> Path:
    """Returns `build/<game>`. Fails if a symlink in a game's folder would redirect it."""
    folder = Path("build", name if name.strip(".") else "game")  # a file `...yaml` would give the name `..`
    # The working directory may be another game's folder.
    for home in (game_folder(game), *([Path()] if yaml_files(Path()) else [])):
        refuse_links(folder, home, "delete the link, or say where to write with --out")
    return folder


def refuse_links(folder: Path, home: Path, hint: str) -> None:
    """Fails if the way to `folder` goes through a link that lies inside `home`."""
    for step in (*reversed(folder.parents), folder):
        if step.is_symlink() and step.parent.resolve().is_relative_to(home.resolve()):
            raise click.UsageError(f"{step} is a link inside a game's folder, so nothing was written; {hint}.")
