"""`rulebook play`."""

import sys
from pathlib import Path

import click

from rulebook.cli import shared_options


@click.command()
@shared_options.game
@click.option("--players", type=click.IntRange(min=1), help="Default: the fewest allowed, and with --bot two or more.")
@click.option("--bot", metavar="NAME", help="It has every seat but the first. Without it, people take turns.")
@click.option("--seed", type=click.IntRange(0, 2**63), help="The same seed gives the same luck. Default: a new one.")
@click.option("--record", type=click.Path(dir_okay=False, path_type=Path), help="Add the play to this YAML file.")
@shared_options.settings
@shared_options.variant
def play(
    game: Path,
    players: int | None,
    bot: str | None,
    seed: int | None,
    record: Path | None,
    settings: tuple[str, ...],
    variant: str | None,
) -> None:
    """Play GAME at the keyboard, and keep the play as an example.

    Type the number of a listed move, or q to stop.
    """
    from rulebook.cli.commands.play.play_game import PlayRequest, play_game

    sys.exit(play_game(game, settings, variant, PlayRequest(players, bot, seed, record)))
