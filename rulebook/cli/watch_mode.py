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


def watch_game(
    game: Path,
    templates: Path | None,
    profile: Path | None,
    build: Callable[[], object],
    on_failure: Callable[[str], None] | None = None,
    address: str = "",
) -> None:
    """Calls `build` now and after every save, until Ctrl-C. `on_failure` hears of anything that it raises."""
    named: set[Path] = set()  # the game's pictures and fonts, including any that do not exist yet
    memory, where = Memory(), f", with its pages at <{address}>" if address else ""

    def sources() -> list[Path]:
        with suppress(OSError):
            own = [*game_files(game), lock_path(game), *filter(None, [profile])]
            return [*own, *(templates.glob("*.j2") if templates else ())]
        return []

    with suppress(KeyboardInterrupt):
        while True:
            versions = _versions([*sources(), *named])
            with noting_files() as found, memory.for_build():
                failure = _failure_of(build)
            if failure:
                click.echo(f"Error: {failure}", err=True)
                if on_failure:
                    on_failure(failure)
            versions |= _versions(found.keys() - named)
            named.update(found)
            click.echo(escaped(f"Watching {game} for changes{where}. Ctrl-C stops."), err=True)
            while (latest := _versions([*sources(), *named])) == versions:
                time.sleep(_POLL)
            while latest != versions:  # an editor may save in several steps
                time.sleep(_SETTLE)
                versions, latest = latest, _versions([*sources(), *named])


def _failure_of(build: Callable[[], object]) -> str | None:
    try:
        build()
    except (OSError, click.ClickException) as error:
        return explained(error)
    except Exception as error:  # the next save may well build
        return escaped(f"this build failed with {type(error).__name__}: {error}")
    return None


def _versions(paths: Iterable[Path]) -> Versions:
    versions: Versions = dict.fromkeys(paths)
    for path in versions:
        with suppress(OSError):
            status = path.stat()
            versions[path] = (status.st_mtime_ns, status.st_size, status.st_ino)
    return versions
