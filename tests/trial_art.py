"""Makes small pictures, and reads back how they print."""

import io
from base64 import b64encode

from PIL import Image

from rulebook.core.positions import Position, SourceFile, Text
from rulebook.drawing.art_files import art_drawing
from rulebook.drawing.combining import fit
from rulebook.drawing.printout import Printout
from rulebook.output.pdf.writer import to_pdf
from rulebook.source.files import art_named

RED = '<rect width="10" height="10" fill="#FF0000"/>'


def svg(body, attributes='viewBox="0 0 10 10"'):
    namespaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f"<svg {namespaces} {attributes}>{body}</svg>".encode()


def saved(image, kind="PNG", **options):
    image.save(data := io.BytesIO(), kind, **options)
    return data.getvalue()


def raster(kind, size=(40, 40), mode="RGB", **options):
    return saved(Image.new(mode, size, "red"), kind, **options)


def data_address(data):
    return f"data:;base64,{b64encode(data).decode()}"


def art_in(folder, data, name="a.svg"):
    (folder / name).parent.mkdir(exist_ok=True, parents=True)
    (folder / name).write_bytes(data)
    return art_named(Text(name, Position(SourceFile("game.yaml"), 7)), folder)


def fitted(art, side=40):
    return fit(art_drawing(art), side, side)


def printed(drawing, **options):
    return to_pdf(Printout("Test", "en", (drawing,), **options))
