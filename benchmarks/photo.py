"""Builds a book with a 48-megapixel photo on its cover and in a chapter, and checks its memory and its PDF.

The photo is random noise, which compresses worst. Each build is a new process with an empty cache. Linux only.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

MOST_MEMORY, MOST_PDF = 400, 10  # MB
PHOTOS = {"plain.png": "RGB", "alpha.png": "RGBA", "photo.jpg": "RGB"}
EDITIONS = ("standard", "low-ink", "press")
GAME = """\
format: 1
title: Photo
book:
  cover: {{scene: {name}}}
  chapters:
    setup: {{text: '![A photo]({name} "100%")'}}
"""
# In a process of its own, since a child's peak memory starts from its parent's.
MAKE_PHOTO = """\
import os, sys
from PIL import Image
path, mode = sys.argv[1:]
Image.frombytes(mode, (6000, 8000), os.urandom(48_000_000 * len(mode))).save(path, compress_level=0, quality=95)
"""


def measured(game: Path, edition: str) -> tuple[float, float, float]:
    """Peak memory and the PDF's size, in MB, and the CPU's seconds."""
    with tempfile.TemporaryDirectory() as out:
        command = [sys.executable, "-m", "rulebook", "build", str(game), "--edition", edition, "--out", out]
        build = subprocess.Popen(
            command, env=os.environ | {"RULEBOOK_CACHE": f"{out}/cache"}, stdout=subprocess.DEVNULL
        )
        _, status, usage = os.wait4(build.pid, 0)
        if status:
            sys.exit(f"The {edition} build failed.")
        size = max(pdf.stat().st_size for pdf in Path(out).glob("*.pdf"))
    return usage.ru_maxrss * 1024 / 1e6, size / 1e6, usage.ru_utime + usage.ru_stime


def main() -> int:
    is_over = False
    print("| Photo | Edition | Peak memory | PDF | CPU |\n|---|---|---|---|---|")
    for name, mode in PHOTOS.items():
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "game.yaml").write_text(GAME.format(name=name), encoding="utf-8")
            subprocess.run([sys.executable, "-c", MAKE_PHOTO, Path(folder, name), mode], check=True)
            for edition in EDITIONS:
                memory, size, seconds = measured(Path(folder), edition)
                print(f"| {name} | {edition} | {memory:.0f} MB | {size:.1f} MB | {seconds:.1f} s |", flush=True)
                is_over |= memory >= MOST_MEMORY or size >= MOST_PDF
    return is_over


if __name__ == "__main__":
    sys.exit(main())
