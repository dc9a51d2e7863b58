"""`rulebook simulate`."""

import sys
from pathlib import Path

import click

from rulebook.cli import shared_options


@click.command()
@shared_options.game
@click.option("--games", type=click.IntRange(min=1), required=True, help="How many to play.")
@click.option("--players", type=click.IntRange(min=1), help="Default: one for each --bot, or the fewest allowed.")
@click.option("--bot", "bots", multiple=True, help="For all seats; or one for each. Default: the game's first bot.")
@click.option("--seed", type=click.IntRange(0, 2**63), default=0, show_default=True)
@click.option("--jobs", type=click.IntRange(1, 256), default=1, help="How many processes. The result is the same.")
@click.option("--report", type=click.Path(dir_okay=False, path_type=Path), help="Also draw the results in this PDF.")
@shared_options.text_or_json
@shared_options.settings
@shared_options.variant
def simulate(
    game: Path,
    games: int,
    players: int | None,
    bots: tuple[str, ...],
    seed: int,
    jobs: int,
    report: Path | None,
    style: str,
    settings: tuple[str, ...],
    variant: str | None,
) -> None:
    """Let bots play whole games of GAME, and report on them."""
    from rulebook.cli.commands.simulate.run_simulation import Request, run_simulation

    sys.exit(run_simulation(game, settings, variant, Request(games, players, bots, seed, jobs, report, style)))
