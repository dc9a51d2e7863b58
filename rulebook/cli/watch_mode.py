"""`--watch`: builds again whenever one of the game's files is saved.

It polls, which works on every system and on shared drives, and is cheap for a game's handful of files.
"""

import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

import click

from rulebook.cli.error_handling import explained
from rulebook.cli.line_escaping import escaped
from rulebook.core.memory import Memory
from rulebook.source.files import game_files, noting_files
from rulebook.source.lock import lock_path

_POLL, _SETTLE = 0.01, 0.004  # seconds
Versions = dict[Path, tuple[int, int, int] | None]


def watch_game(game: Path, templates: Path | None, profile: Path | None, build: Callable[[], object]) -> None:
    """Calls `build` now and after every save, until Ctrl-C."""
    named: set[Path] = set()  # the game's pictures and fonts, including any that do not exist yet
    memory = Memory()

    def sources() -> list[Path]:
        with suppress(OSError):
            own = [*game_files(game), lock_path(game), *filter(None, [profile])]
            return [*own, *(templates.glob("*.j2") if templates else ())]
        return []

    with suppress(KeyboardInterrupt):
        while True:
            versions = _versions([*sources(), *named])
            with noting_files() as found, memory.for_build():
                _attempt(build)
            versions |= _versions(found.keys() - named)
            named.update(found)
            click.echo(escaped(f"Watching {game} for changes. Ctrl-C stops."), err=True)
            while (latest := _versions([*sources(), *named])) == versions:
                time.sleep(_POLL)
            while latest != versions:  # an editor may save in several steps
                time.sleep(_SETTLE)
                versions, latest = latest, _versions([*sources(), *named])


def _attempt(build: Callable[[], object]) -> None:
    try:
        build()
    except (OSError, click.ClickException) as error:
        click.echo(f"Error: {explained(error)}", err=True)
    except Exception as error:  # the next save may well build
        click.echo(escaped(f"Error: this build failed with {type(error).__name__}: {error}"), err=True)


def _versions(paths: Iterable[Path]) -> Versions:
    versions: Versions = dict.fromkeys(paths)
    for path in versions:
        with suppress(OSError):
            status = path.stat()
            versions[path] = (status.st_mtime_ns, status.st_size, status.st_ino)
    return versions
