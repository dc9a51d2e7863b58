"""`rulebook odds`."""

import sys
from pathlib import Path

import click

from rulebook.cli import shared_options


@click.command()
@shared_options.game
@click.option("--questions", type=shared_options.A_FILE, help="Answer only the questions in this file.")
@shared_options.text_or_json
@shared_options.settings
@shared_options.variant
def odds(game: Path, questions: Path | None, style: str, settings: tuple[str, ...], variant: str | None) -> None:
    """Answer the questions under `odds` in GAME, exactly."""
    from rulebook.cli.commands.odds.print_answers import print_answers

    sys.exit(print_answers(game, settings, variant, questions, style))
