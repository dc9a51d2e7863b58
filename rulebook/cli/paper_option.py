"""The option `--paper`."""

import click

paper = click.option(
    "--paper", type=click.Choice(["letter", "a4"], case_sensitive=False), help="Default: the game's own."
)
