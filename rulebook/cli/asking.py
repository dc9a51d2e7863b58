"""The commands that put a designer's questions to the engine."""

import sys
from pathlib import Path

import click

from rulebook.cli import parameters


@click.command()
@parameters.game
@click.option("--questions", type=parameters.A_FILE, help="Answer only the questions in this file.")
@parameters.text_or_json
@parameters.settings
def odds(game: Path, questions: Path | None, style: str, settings: tuple[str, ...]) -> None:
    """Answer the questions under `odds` in GAME, exactly."""
    from rulebook.cli.answering import answer_questions

    sys.exit(answer_questions(game, settings, questions, style))


@click.command()
@parameters.game
@click.option("--games", type=click.IntRange(min=1), required=True, help="How many to play.")
@click.option("--players", type=click.IntRange(min=1), help="Default: one for each --bot, or the fewest allowed.")
@click.option("--bot", "bots", multiple=True, help="For all seats; or one for each. Default: the game's first bot.")
@click.option("--seed", type=click.IntRange(0, 2**63), default=0, show_default=True)
@click.option("--report", type=click.Path(dir_okay=False, path_type=Path), help="Also draw the results in this PDF.")
@parameters.text_or_json
@parameters.settings
def simulate(
    game: Path,
    games: int,
    players: int | None,
    bots: tuple[str, ...],
    seed: int,
    report: Path | None,
    style: str,
    settings: tuple[str, ...],
) -> None:
    """Let bots play whole games of GAME, and report on them."""
    from rulebook.cli.simulating import Request, run_simulation

    sys.exit(run_simulation(game, settings, Request(games, players, bots, seed, report, style)))


@click.command()
@parameters.game
@click.option("--rule", metavar="ID", help="A rule that must fire.")
@click.option("--where", metavar="EXPRESSION", help="What must hold just after a rule has fired.")
@parameters.settings
def find(game: Path, rule: str | None, where: str | None, settings: tuple[str, ...]) -> None:
    """Print a short example for GAME, as YAML."""
    if rule is None and where is None:
        raise click.UsageError("Say what to look for, with --rule, --where or both.")
    from rulebook.cli.searching import print_example

    sys.exit(print_example(game, settings, rule, where))
