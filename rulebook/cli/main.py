"""The `rulebook` command, which gathers those in `commands/`."""

import atexit
import gc

import click

from rulebook.cli.commands.approve import approve
from rulebook.cli.commands.audit import audit
from rulebook.cli.commands.build import build
from rulebook.cli.commands.changes import changes
from rulebook.cli.commands.find import find
from rulebook.cli.commands.new import new
from rulebook.cli.commands.odds import odds
from rulebook.cli.commands.play import play
from rulebook.cli.commands.schema import schema
from rulebook.cli.commands.simulate import simulate
from rulebook.cli.commands.translate import translate
from rulebook.cli.commands.verify import verify
from rulebook.cli.error_handling import GuardedGroup


@click.group(
    cls=GuardedGroup,
    commands=[approve, audit, build, changes, find, new, odds, play, schema, simulate, translate, verify],
)
@click.version_option(package_name="rulebook")
def main() -> None:
    """Illustrated, verified rulebooks for tabletop games, from Markdown or YAML.

    GAME is a folder, a Markdown or YAML file, or the name of a bundled game.
    To begin, try `rulebook build rules.md` or `rulebook new my-game`.
    """
    # A build makes many objects but few cycles. Collecting at the usual rate, and at exit, takes a tenth of its time.
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)
