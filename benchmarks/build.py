"""Builds of Roll and Clear against `floor.py`: the first, a later one, and one under --watch. Also its audit.

They take turns, so that a busy machine slows all alike. Each figure is the median of its rounds.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

HERE = Path(__file__).resolve().parent
ROUNDS = 11
AUDIT_EVERY = 4  # rounds
BUILD = [sys.executable, "-m", "rulebook", "build", "game"]
AUDIT = [sys.executable, "-m", "rulebook", "audit", "game", "--format", "json"]
# A sentence of a chapter, and one of a rule.
EDITS = {"book.yaml": "The party is over", "rules.yaml": "Choose the first player at random"}


def environment(cache: Path) -> dict[str, str]:
    usual = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    return usual | {"RULEBOOK_CACHE": str(cache)}


def timed(command: list[str], folder: Path, cache: Path) -> tuple[float, float]:
    """Seconds, and the megabytes of the largest process."""
    start = time.perf_counter()
    process = subprocess.Popen(
        command, cwd=folder, env=environment(cache), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )
    _, process.returncode, usage = os.wait4(process.pid, 0)
    if process.returncode:
        sys.exit(f"{' '.join(command)} failed.")
    return time.perf_counter() - start, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def wait_for_build(watcher: subprocess.Popen[str]) -> None:
    assert watcher.stderr
    # An edited rule is no longer as it was approved, so there may be a warning first.
    while not (line := watcher.stderr.readline()).startswith("Watching"):
        if not line or ": error: " in line:
            sys.exit(f"The watched build failed: {line}")


def timed_edit(watcher: subprocess.Popen[str], folder: Path, name: str, number: int) -> float:
    """From the save until both PDFs are in place."""
    book, file = folder / "watched" / "rulebook.pdf", folder / "game" / name
    before, text = book.read_bytes(), (HERE.parent / "seeds" / "roll-and-clear" / name).read_text(encoding="utf-8")
    start = time.perf_counter()
    file.write_text(text.replace(EDITS[name], f"{EDITS[name]} ({chr(ord('a') + number)})"), encoding="utf-8")
    wait_for_build(watcher)
    seconds = time.perf_counter() - start
    if book.read_bytes() == before:
        sys.exit(f"The edit to {name} did not reach the book.")
    return seconds


def main() -> None:
    rounds, audits = [], []
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        shutil.copytree(HERE.parent / "seeds" / "roll-and-clear", folder / "game")
        command = [*BUILD, "--watch", "--out", "watched"]
        streams = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE, "text": True}
        with subprocess.Popen(command, cwd=folder, env=environment(folder / "cache"), **streams) as watcher:
            try:
                wait_for_build(watcher)
                for number in range(ROUNDS):
                    cache = folder / f"cache-{number}"
                    floor, _ = timed([sys.executable, str(HERE / "floor.py"), "floor.pdf"], folder, cache)
                    (first, memory), (again, _) = timed(BUILD, folder, cache), timed(BUILD, folder, cache)
                    edits = [timed_edit(watcher, folder, file, number) / floor for file in EDITS]
                    rounds.append((first, first / floor, again / floor, *edits, memory))
                    if number % AUDIT_EVERY == 0:
                        audits.append(timed(AUDIT, folder, folder / f"audit-cache-{number}")[0])
            finally:
                watcher.terminate()
    seconds, first, again, chapter, rule, memory = map(median, zip(*rounds, strict=True))
    print(f"a first build, with no cache: {first:.2f} times the floor, {memory:.0f} MB")
    print(f"a rebuild in a fresh process: {again:.2f} times the floor")
    print(f"a rebuild under --watch: {chapter:.2f} times the floor for a chapter's text, {rule:.2f} for a rule's")
    print(f"an audit, with no cache: {median(audits) / seconds:.1f} times a first build")


if __name__ == "__main__":
    main()
