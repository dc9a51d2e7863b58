"""`rulebook new`."""

import sys
from pathlib import Path

import click

from rulebook.cli import shared_options


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option("--from", "model", metavar="GAME", type=shared_options.GamePath(), help="Start from a copy of this game.")
def new(folder: Path, model: Path | None) -> None:
    """Start a game in DIR. No file is ever overwritten."""
    from rulebook.cli.commands.new.start_game import start_game

    sys.exit(start_game(folder, model))
