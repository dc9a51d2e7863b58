"""`rulebook translate`."""

import sys
from pathlib import Path

import click

from rulebook.cli import shared_options


@click.command()
@shared_options.game
@click.option("--language", type=shared_options.LanguageCode(), required=True, help="Such as de or pt-BR.")
def translate(game: Path, language: str) -> None:
    """Write or update the file in which GAME is translated. It opens in Poedit, Weblate or any text editor."""
    from rulebook.cli.commands.translate.write_catalogue import write_catalogue

    sys.exit(write_catalogue(game, language))
