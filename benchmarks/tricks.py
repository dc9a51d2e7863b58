"""What each cache and trick buys: builds of Roll and Clear without it, against builds with everything.

    python benchmarks/tricks.py [PATTERN]    only those whose name matches

First builds are timed, and a figure is the ratio of the fastest rounds. What a rebuild gains is often smaller than a
clock's noise, so there Valgrind counts instructions. Install it yourself. The tricks of play are in play_tricks.py.
"""

import gc
import importlib
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from build import EDITS, environment

ROOT = Path(__file__).resolve().parent.parent
ROUNDS = 7
NOTHING = "nothing"  # in place of a trick
FLAGSHIP, ADAPTED, LARGE_MAP = "roll-and-clear", "roll-and-clear, adapted", "a map of 300 places"
# The tricks that Roll and Clear has no use for, by the game that they are measured on.
OTHER_GAMES = {
    ADAPTED: ("art_links._needs", "typesetting._face", "pixels on disk", "syllables on disk"),
    LARGE_MAP: ("points._units",),
    "night-market": ("art_colors.colors_of", "card_colors.card_colors"),
    "nine-mens-morris": ("board_piece._marked",),
    "saltmarsh-harbour": ("table_rows._splitter",),
}
VALGRIND = ("valgrind", "--tool=cachegrind", "--cache-sim=no", "--cachegrind-out-file=/dev/null")
ON_DISK = ("odds", "playtest", "stretch", "turns", "code", "svg", "template", "syllables", "art", "pixels")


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


def build(trick: str, game: Path, times: int) -> None:
    """The second time is as under --watch. In Roll and Clear it comes after an edit."""
    (IN_A_FIRST_BUILD | IN_A_REBUILD).get(trick, lambda: without_memory_of(trick))()
    if times > 1:  # work on another core would not be counted
        IN_A_FIRST_BUILD["odds on a second core"]()
    from rulebook.cli.main import main
    from rulebook.cli.pipeline import Options, check
    from rulebook.core.memory import Memory

    main.callback()
    memory, rules = Memory(), game / "rules.yaml"
    for _ in range(times):
        with memory.for_build():
            assert check(game, Options(draw=True)).ok
        if (child := os.fork()) == 0:  # as a process ends, Valgrind prints its count so far
            os._exit(0)
        os.waitpid(child, 0)
        print(f"built {child}", file=sys.stderr)
        if game.name == FLAGSHIP:
            sentence = EDITS[rules.name]
            rules.write_text(rules.read_text(encoding="utf-8").replace(sentence, f"{sentence} now"), encoding="utf-8")


def add_own_art_and_language(game: Path) -> None:
    """A photograph, an SVG with transparency and text, a font, and German in narrow columns."""
    from PIL import Image

    Image.linear_gradient("L").resize((1200, 1200)).save(game / "art" / "baby.png")
    shutil.copy(ROOT / "fonts" / "Lato-Regular.ttf", game)
    edits = {
        "pieces.yaml": ("baby.svg", "baby.png"),
        "art/aunt.svg": ("</svg>", '<text y="20" font-family="serif" opacity="0.5">Tante</text></svg>'),
        "rules.yaml": ("format: 1", "format: 1\nlanguage: de"),
        "book.yaml": ("Maya could have covered", "Übriggebliebene Verwandtschaftskartenstapel " * 2),
    }
    for name, (old, new) in edits.items():
        text = (game / name).read_text(encoding="utf-8")
        assert old in text
        (game / name).write_text(text.replace(old, new), encoding="utf-8")


def write_large_map(folder: Path) -> Path:
    """With ten examples, each of which draws it."""
    places = {f"Town {n}": {"at": [2 + n % 20 * 5, 2 + n // 20 * 6]} for n in range(300)}
    rule = {"text": "Build in an empty town, and win.", "at": "turn", "move": "build", "next": "end game"}
    rule |= {"choose": {"town": "empty(shire)"}, "do": "shire[town] = player\nwinners = [player]"}
    game = {
        "format": 1,
        "title": "Towns",
        "players": {"min": 2, "max": 2},
        "components": {"shire": {"kind": "board", "lines": [", ".join(places)], "spaces": places}},
        "rules": {"build": rule},
        "examples": {f"town-{n}": {"steps": [{"build": f"Town {n}"}]} for n in range(10)},
    }
    (folder / "game.yaml").write_text(json.dumps(game), encoding="utf-8")
    return folder


def copy_of(name: str, folder: Path) -> Path:
    if name == LARGE_MAP:
        return write_large_map(folder)
    seed = FLAGSHIP if name == ADAPTED else name
    game = shutil.copytree(ROOT / "seeds" / seed, folder / seed)
    if name == ADAPTED:
        add_own_art_and_language(game)
    return game


def run(trick: str, cache: Path, times: int = 1, tool: Sequence[str] = (), name: str = FLAGSHIP) -> str:
    """In a process of its own, on a copy of the game."""
    with tempfile.TemporaryDirectory() as folder:
        game = copy_of(name, Path(folder))
        command = [*tool, sys.executable, __file__, trick, game, str(times)]
        settings = environment(cache) | {"PYTHONHASHSEED": "0"}
        return subprocess.run(command, env=settings, check=True, capture_output=True, text=True).stderr


def first_build_seconds(trick: str) -> float:
    with tempfile.TemporaryDirectory() as cache:
        start = time.perf_counter()
        run(trick, Path(cache))
        return time.perf_counter() - start


def instructions(trick: str, cache: Path, game: str) -> tuple[int, int]:
    """Of a rebuild in a fresh process, and of the watched one after it."""
    output = run(trick, cache, 2, VALGRIND, game)
    counts = dict(re.findall(r"==(\d+)== I +refs: +([\d,]+)", output))
    rebuild, both = (int(counts[child].replace(",", "")) for child in re.findall(r"built (\d+)", output))
    return rebuild, both - rebuild


def time_first_builds(tricks: list[str]) -> None:
    rounds = [[first_build_seconds(trick) for trick in (NOTHING, *tricks)] for _ in range(ROUNDS)]
    usual, *others = map(min, zip(*rounds, strict=True))
    for trick, seconds in zip(tricks, others, strict=True):
        print(f"without {trick}: a first build takes {seconds / usual:.2f} times as long", flush=True)


def count_rebuilds(tricks: list[str], game: str) -> None:
    print(f"{game}:")
    with tempfile.TemporaryDirectory() as cache, ThreadPoolExecutor(os.cpu_count()) as pool:
        run(NOTHING, Path(cache), 2, name=game)
        counts = pool.map(lambda trick: instructions(trick, Path(cache), game), (NOTHING, *tricks))
        rebuild, watched = next(counts)
        for trick, own in zip(tricks, counts, strict=True):
            print(f"without {trick}: a rebuild {own[0] / rebuild - 1:+.1%}, a watched one {own[1] / watched - 1:+.1%}")


def main(pattern: str = "") -> None:
    from play_tricks import time_play  # not at the top: a build that is measured must do its own importing

    time_play(pattern)
    if tricks := [name for name in IN_A_FIRST_BUILD if re.search(pattern, name)]:
        time_first_builds(tricks)
    names = [name for name in (*IN_A_REBUILD, *remembered_functions()) if re.search(pattern, name)]
    game_for = {trick: game for game, tricks in OTHER_GAMES.items() for trick in tricks}
    for game in (FLAGSHIP, *OTHER_GAMES):
        if tricks := [name for name in names if game_for.get(name, FLAGSHIP) == game]:
            count_rebuilds(tricks, game)


if __name__ == "__main__":
    if len(sys.argv) == 4:
        build(sys.argv[1], Path(sys.argv[2]), int(sys.argv[3]))
    else:
        main(*sys.argv[1:])
