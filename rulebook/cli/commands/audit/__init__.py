"""`rulebook audit`."""

import sys
from pathlib import Path

import click

from rulebook.cli import shared_options


@click.command()
@shared_options.games
@click.option(
    "--write",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Add examples that close the gaps to this YAML file.",
)
@shared_options.report_format
def audit(games: tuple[Path, ...], write: Path | None, style: str) -> None:
    """Find slips in each GAME that no example would notice."""
    if write and len(games) > 1:
        raise click.UsageError("--write goes with one game.")
    from rulebook.cli.commands.audit.audit_games import audit_games

    sys.exit(audit_games(games, write, style))
