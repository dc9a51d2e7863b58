"""A Markdown book of 100 pages against one of 10, in one run. No sentence repeats, so no cache can help."""

import os
import random
import subprocess
import sys
import tempfile
from pathlib import Path

import pypdfium2

MOST_TIMES, RUNS = 10, 3
CHAPTERS = {10: 6, 100: 70}  # that fill at least so many pages
COMMON = "the a each your one of to in on and or if may must not then when with from at take pay move card round"
SYLLABLES = "har bour quay tide salt rope lan tern mar ket tim ber sail crew coin fleet dock ware house storm"


class Author:
    def __init__(self) -> None:
        self.chance, self.notes = random.Random(1), 0

    def word(self) -> str:
        return "".join(self.chance.choices(SYLLABLES.split(), k=self.chance.randint(1, 3)))

    def sentence(self) -> str:
        count = self.chance.randint(7, 18)
        words = (
            self.word() if self.chance.random() < 0.35 else self.chance.choice(COMMON.split()) for _ in range(count)
        )
        return " ".join(words).capitalize() + "."

    def paragraph(self) -> str:
        return " ".join(self.sentence() for _ in range(self.chance.randint(1, 4)))

    def section(self, chapter: int, place: int) -> list[str]:
        parts = [f"### {self.word().capitalize()} {self.word()}", self.paragraph()]
        parts.append(f"**{self.word().capitalize()}.** {self.paragraph()} Mind the [[{self.word()}]].")
        if place == 0:
            self.notes += 1
            parts += [
                f"{self.sentence()}[^{self.notes}] See [](#c{chapter // 2}).",
                f"[^{self.notes}]: {self.sentence()}",
            ]
        elif place == 1:
            rows = (f"| {self.word()} | {self.chance.randint(1, 99)} | {self.word()} |" for _ in range(7))
            parts.append("\n".join(["| Good | Price | Port |", "|---|--:|---|", *rows]))
        elif place == 2:
            parts.append("\n".join(f"- {self.sentence()}" for _ in range(4)))
        elif place == 3 and chapter % 2:
            parts.append(f"::: sidebar {self.word().capitalize()}\n{self.paragraph()}\n\n{self.paragraph()}\n:::")
        return [*parts, self.paragraph()]

    def book(self, chapters: int) -> str:
        parts = ["---\nbook: {numbering: paragraphs}\n---", "# A long book", ":: contents"]
        for chapter in range(chapters):
            parts += [f"## {self.word().capitalize()} {{#c{chapter}}}", self.paragraph()]
            for place in range(5):
                parts += self.section(chapter, place)
        return "\n\n".join([*parts, ":: index"]) + "\n"


def children_time() -> float:
    return (used := os.times()).children_user + used.children_system


def measure(pages: int, folder: Path) -> tuple[float, int]:
    """The least processor time of a few builds, each with an empty cache, and the pages that it came to."""
    path, out, times = folder / f"book-{pages}.md", folder / f"out-{pages}", []
    path.write_text(Author().book(CHAPTERS[pages]))
    for run in range(RUNS):
        command = [sys.executable, "-m", "rulebook", "build", path.name, "--out", out.name]
        no_cache = os.environ | {"RULEBOOK_CACHE": str(folder / f"cache-{pages}-{run}")}
        start = children_time()
        subprocess.run(command, cwd=folder, env=no_cache, check=True, capture_output=True)
        times.append(children_time() - start)
    return min(times), len(pypdfium2.PdfDocument(out / "rulebook.pdf"))


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        (short, few), (long, many) = (measure(pages, Path(folder)) for pages in CHAPTERS)
    print(f"A Markdown book of {few} pages takes {short:.2f} s, and one of {many} takes {long:.2f} s")
    print(f"That is {long / short:.1f} times as long; the target is at most {MOST_TIMES}")
    if many < 10 * few or long > MOST_TIMES * short:
        sys.exit("The target is missed, or the long book has less than ten times the pages.")


if __name__ == "__main__":
    main()
