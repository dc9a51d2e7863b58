"""`rulebook find`."""

import sys
from pathlib import Path

import click

from rulebook.cli import shared_options


@click.command()
@shared_options.game
@click.option("--rule", metavar="ID", help="A rule that must fire.")
@click.option("--where", metavar="EXPRESSION", help="What must hold just after a rule has fired.")
@shared_options.settings
@shared_options.variant
def find(game: Path, rule: str | None, where: str | None, settings: tuple[str, ...], variant: str | None) -> None:
    """Print a short example for GAME, as YAML."""
    if rule is None and where is None:
        raise click.UsageError("Say what to look for, with --rule, --where or both.")
    from rulebook.cli.commands.find.print_example import print_example

    sys.exit(print_example(game, settings, variant, rule, where))
