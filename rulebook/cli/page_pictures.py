"""`build --png`: a picture of each page of a PDF."""

import io
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

_DOTS_PER_INCH = 144


def page_pictures(name: str, pdf: bytes) -> Iterator[tuple[str, bytes]]:
    import pypdfium2

    with pypdfium2.PdfDocument(pdf) as document:
        for number, page in enumerate(document, 1):
            picture, output = page.render(scale=_DOTS_PER_INCH / 72).to_pil(), io.BytesIO()
            picture.save(output, "PNG", dpi=(_DOTS_PER_INCH, _DOTS_PER_INCH), compress_level=3)
            yield f"{Path(name).stem}-page-{number:02}.png", output.getvalue()


def remove_pictures_of_lost_pages(folder: Path, name: str, pages: int) -> None:
    for path in folder.iterdir():
        if (found := re.fullmatch(rf"{Path(name).stem}-page-(\d\d+)\.png", path.name)) and int(found[1]) > pages:
            with suppress(OSError):
                path.unlink()
