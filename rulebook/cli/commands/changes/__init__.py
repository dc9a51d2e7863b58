"""`rulebook changes`."""

import sys
from pathlib import Path

import click

from rulebook.cli.shared_options import GamePath


@click.command()
@click.argument("old", type=GamePath())
@click.argument("new", type=GamePath())
@click.option(
    "--out", type=click.Path(dir_okay=False, path_type=Path), metavar="FILE.pdf", help="Write an errata sheet."
)
def changes(old: Path, new: Path, out: Path | None) -> None:
    """Compare two versions of a game, as a player would."""
    if out and out.suffix.lower() != ".pdf":  # a slip would otherwise write over a file of the game
        raise click.BadParameter("The sheet is a PDF, so give it a name such as errata.pdf.", param_hint="--out")
    from rulebook.cli.commands.changes.tell_changes import tell_changes

    sys.exit(tell_changes(old, new, out))
