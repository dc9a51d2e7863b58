"""The PDF and SVG writers, against expected pixels and against each other."""

from math import ceil
from xml.etree import ElementTree

import numpy as np
import pytest
from ink import pdf_pixels, svg_pixels
from PIL import Image, ImageFilter
from support import ROOT

from rulebook.cli.pipeline import Options, check
from rulebook.core.memory import remembering
from rulebook.document.blocks import Panel
from rulebook.drawing.art_files import art_drawing
from rulebook.drawing.artwork import Art
from rulebook.drawing.combining import fit, pad
from rulebook.drawing.geometry import rotation, scaling
from rulebook.drawing.lettering import text_at
from rulebook.drawing.meaning import Tag
from rulebook.drawing.nodes import Drawing, Group, Path
from rulebook.drawing.shapes import clipped, outline_of, rectangle
from rulebook.layout.pages.imposition import printout_of
from rulebook.output.svg import to_svg
from rulebook.pieces.scene import scene_drawing
from rulebook.type.fonts import REGULAR

RED, BLUE = "#FF0000", "#0000FF"
LETTERS = {"R": (255, 0, 0), "B": (0, 0, 255), ".": (255, 255, 255)}
both_writers = pytest.mark.parametrize("pixels", [pdf_pixels, svg_pixels])


def as_letters(pixels):
    def letter(pixel):
        return next((name for name, color in LETTERS.items() if abs(pixel - color).max() < 60), "?")

    return " ".join("".join(map(letter, row)) for row in pixels)


def flag(color):
    """An L with its corner on the origin, so that any flip or turn shows."""
    return Path(outline_of("M 0 0 L 2 0 L 2 1 L 1 1 L 1 3 L 0 3 Z"), fill=color)


@both_writers
@pytest.mark.parametrize(
    ("nodes", "expected"),
    [
        ([flag(RED)], ".... R... R... RR.."),
        ([flag(RED), rectangle((0, 1, 3, 1), 0, BLUE)], ".... R... BBB. RR.."),
        ([Group((flag(RED),), rotation(90, 4, 0))], ".... .... ...R .RRR"),
        ([Group((Group((flag(RED),), scaling(-1, 1, 3)),), scaling(1, 2, 1))], ".RR. ..R. ..R. ...."),
        ([clipped([rectangle((-5, -5, 20, 20), 0, BLUE)], (2, 1, 2, 2)), flag(RED)], ".... R.BB R.BB RR.."),
        ([rectangle((0, 0, 4, 4), 0, RED, BLUE, 2)], "BBBB BRRB BRRB BBBB"),
        ([Path(outline_of("M 0 2 L 4 2"), stroke=RED, weight=2, dashes=(1, 2))], ".... R..R R..R ...."),
        ([text_at(0, 0, "M", REGULAR, 6, None)], ".... .... .... ...."),
    ],
    ids=["upright", "order", "turned", "nested", "clipped", "stroked", "dashed", "hidden-text"],
)
def test_tiny_renders(pixels, nodes, expected):
    assert as_letters(pixels(Drawing(4, 4, tuple(nodes)))) == expected


@both_writers
@pytest.mark.parametrize("name", ["art.png", "art.jpg", "art.svg"])
def test_art_is_upright(pixels, name, tmp_path):
    path = tmp_path / name
    if name == "art.svg":
        shapes = f'<rect width="2" height="2" fill="{BLUE}"/><rect width="1" height="1" fill="{RED}"/>'
        path.write_text(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2">{shapes}</svg>')
    else:
        image = Image.new("RGB", (64, 64), BLUE)
        image.paste(RED, (0, 0, 32, 32))
        image.save(path)
    drawing = fit(art_drawing(Art(None, path, (0, 0))), 20, 20)
    assert as_letters(pixels(drawing)[5::10, 5::10]) == "RB BB"


def share_that_differs(drawing, scale):
    """Of the inked pixels. The renderers smooth edges differently, so both pictures are blurred a little."""
    whole = Drawing(ceil(drawing.width), ceil(drawing.height), drawing.nodes)
    first, second = (
        np.asarray(Image.fromarray(pixels(whole, scale).astype("uint8")).filter(ImageFilter.BoxBlur(1)), dtype=int)
        for pixels in (pdf_pixels, svg_pixels)
    )
    return (abs(first - second).max(axis=2) > 80).sum() / (first.min(axis=2) < 250).sum()


@pytest.mark.parametrize("name", ["roll-and-clear", "crazy-eights", "shut-the-box", "yacht"])
@remembering()
def test_both_writers_draw_a_books_figures_and_first_page_alike(name):
    layout = check(ROOT / "seeds" / name, Options()).layouts["rulebook.pdf"]
    scenes = [item.scene for item, _ in layout.document.contents if isinstance(item, Panel) and item.scene]
    figures = [pad(scene_drawing(scene, layout.design.theme, 1), 8, 8, 8, 8) for scene in scenes[::3]]
    assert figures
    assert max(share_that_differs(figure, 3) for figure in figures) < 0.002
    assert share_that_differs(printout_of(layout).sides[0], 1) < 0.005


def test_an_authors_text_stays_text_in_svg():
    text = '"><script>&'
    drawing = Drawing(90, 20, (Group((text_at(0, 5, text, REGULAR, 10, RED),), meaning=Tag("Figure", text)),))
    labels = [element.get("aria-label") for element in ElementTree.fromstring(to_svg(drawing)).iter()]
    assert list(filter(None, labels)) == [text, text]
