"""Watches a game, and shows each build in the preview."""

from collections.abc import Callable
from pathlib import Path

import click

from rulebook.cli.pipeline import CheckedGame
from rulebook.cli.preview.latest_build import LatestBuild
from rulebook.cli.preview.server import serving
from rulebook.cli.watch_mode import watch_game
from rulebook.source.game import game_name


def preview_game(game: Path, templates: Path | None, profile: Path | None, build: Callable[[], CheckedGame]) -> None:
    latest = LatestBuild(game_name(game))
    with serving(latest) as address:
        click.echo(f"Open {address} in a browser.")
        watch_game(game, templates, profile, lambda: latest.show(build()), latest.show_failure, address)
