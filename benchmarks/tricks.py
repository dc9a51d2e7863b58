"""What each cache and trick buys: builds of Roll and Clear without it, against builds with everything.

    python benchmarks/tricks.py [WORD]    only those whose name has WORD in it

Each build is a process of its own. A figure is the ratio of the fastest rounds, since a busy machine only adds time.
"""

import gc
import importlib
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from build import EDITS, environment

ROOT = Path(__file__).resolve().parent.parent
ROUNDS = 7
ON_DISK = ("odds", "playtest", "stretch", "turns", "code", "svg", "template", "syllables")


def replacing(module: str, name: str, value: object) -> Callable[[], None]:
    def switch_off() -> None:
        getattr(owner := importlib.import_module(f"rulebook.{module}"), name)
        setattr(owner, name, value)

    return switch_off


def without_disk_cache(kind: str) -> Callable[[], None]:
    """`kind` is the first of the facts that a result is filed under."""

    def switch_off() -> None:
        from rulebook.core import cache

        key_for = cache.key_for
        cache.key_for = lambda *facts: key_for(*facts, *([time.time_ns()] if facts[0] == kind else []))

    return switch_off


def without_memory_of(name: str) -> None:
    from rulebook.core.memory import Memory

    fetch = Memory.fetch
    Memory.fetch = lambda self, work, arguments: (
        work(*arguments) if f"{work.__module__}.{work.__name__}".endswith(name) else fetch(self, work, arguments)
    )


def without_grid_shapes() -> None:
    from rulebook.language import grids

    grids._cells_of_shape, grids._lines_of_shape = grids._cells_of_shape.__wrapped__, grids._lines_of_shape.__wrapped__


IN_A_FIRST_BUILD = {
    "odds on a second core": replacing("analysis.parallel.background_job", "can_fork", lambda: False),
    "art loaded meanwhile": replacing("output.pdf.printable", "load_ahead", lambda _: None),
    "the results of terms": replacing("language.compiler", "keeping_results", lambda term, *_: term),
    "the lines of a grid's shape": without_grid_shapes,
    "the shortcuts of odds": lambda: setattr(
        importlib.import_module("rulebook.analysis.odds.shortcuts").Shortcuts, "_are_costly", lambda *_: False
    ),
}
IN_A_REBUILD = {
    "fewer garbage collections": lambda: setattr(gc, "set_threshold", lambda _: None),
    **{f"{kind} on disk": without_disk_cache(kind) for kind in ON_DISK},
}


def remembered_functions() -> list[str]:
    sources = {path.stem: path.read_text(encoding="utf-8") for path in sorted(ROOT.glob("rulebook/**/*.py"))}
    return [f"{stem}.{name}" for stem, text in sources.items() for name in re.findall(r"@remembered\ndef (\w+)", text)]


def build_twice(trick: str, game: Path) -> None:
    """Prints the seconds of a build in this fresh process, and of the next after an edit, as under --watch."""
    start = time.perf_counter()
    (IN_A_FIRST_BUILD | IN_A_REBUILD).get(trick, lambda: without_memory_of(trick))()
    from rulebook.cli.main import main
    from rulebook.cli.pipeline import Options, check
    from rulebook.core.memory import Memory

    main.callback()
    memory, rules = Memory(), game / "rules.yaml"
    text = rules.read_text(encoding="utf-8")
    for next_text in (text.replace(EDITS[rules.name], f"{EDITS[rules.name]} now"), text):
        with memory.for_build():
            assert check(game, Options(draw=True)).ok
        print(time.perf_counter() - start)
        rules.write_text(next_text, encoding="utf-8")
        start = time.perf_counter()
    sys.stdout.flush()
    os._exit(0)


def ratios(tricks: list[str], game: Path, keeps_cache: bool) -> dict[str, list[float]]:
    times: dict[str, list[list[float]]] = {trick: [] for trick in ("nothing", *tricks)}
    for _ in range(ROUNDS if tricks else 0):
        for trick, rounds in times.items():
            cache = game.parent / "cache" if keeps_cache else Path(tempfile.mkdtemp(dir=game.parent))
            command = [sys.executable, __file__, trick, game]
            rounds.append([*map(float, subprocess.check_output(command, env=environment(cache)).split())])
    fastest = {trick: [*map(min, zip(*rounds, strict=True))] for trick, rounds in times.items()}
    return {
        trick: [own / usual for own, usual in zip(fastest[trick], fastest["nothing"], strict=True)] for trick in tricks
    }


def main(word: str = "") -> None:
    with tempfile.TemporaryDirectory() as folder:
        game = shutil.copytree(ROOT / "seeds" / "roll-and-clear", Path(folder, "game"))
        for trick, (first, _) in ratios([name for name in IN_A_FIRST_BUILD if word in name], game, False).items():
            print(f"without {trick}: a first build takes {first:.2f} times as long", flush=True)
        names = [name for name in (*IN_A_REBUILD, *remembered_functions()) if word in name]
        for trick, (rebuild, watched) in ratios(names, game, True).items():
            print(f"without {trick}: a rebuild takes {rebuild:.2f} times as long, and a watched one {watched:.2f}")


if __name__ == "__main__":
    if len(sys.argv) == 3:
        build_twice(sys.argv[1], Path(sys.argv[2]))
    else:
        main(*sys.argv[1:])
