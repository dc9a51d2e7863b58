"""Pictures of the pages of a PDF, for `build --png` and `build --preview`."""

import io
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Lock
from typing import Any

_DOTS_PER_INCH = 144
_ONE_AT_A_TIME = Lock()  # PDFium is not safe in threads


@contextmanager
def _opened(pdf: bytes) -> Iterator[Any]:
    with _ONE_AT_A_TIME:
        import pypdfium2

        with pypdfium2.PdfDocument(pdf) as document:
            yield document


def _png(page: Any, scale: float, compression: int) -> bytes:
    output, bitmap = io.BytesIO(), page.render(scale=scale)
    bitmap.to_pil().save(output, "PNG", dpi=(72 * scale, 72 * scale), compress_level=compression)
    bitmap.close()  # now, while the lock is held
    return output.getvalue()


def page_pictures(name: str, pdf: bytes) -> list[tuple[str, bytes]]:
    with _opened(pdf) as document:
        pages, stem = enumerate(document, 1), Path(name).stem
        return [(f"{stem}-page-{number:02}.png", _png(page, _DOTS_PER_INCH / 72, 3)) for number, page in pages]


def page_sizes(pdf: bytes) -> tuple[tuple[float, float], ...]:
    with _opened(pdf) as document:
        return tuple(map(document.get_page_size, range(len(document))))


def page_picture(pdf: bytes, number: int, pixels: int) -> bytes:
    """With so many pixels on its longer side. It only goes to this machine, so it is hardly compressed."""
    with _opened(pdf) as document:
        page = document[number - 1]
        return _png(page, pixels / max(page.get_size()), 1)


def remove_pictures_of_lost_pages(folder: Path, name: str, pages: int) -> None:
    for path in folder.iterdir():
        if (found := re.fullmatch(rf"{Path(name).stem}-page-(\d\d+)\.png", path.name)) and int(found[1]) > pages:
            with suppress(OSError):
                path.unlink()
