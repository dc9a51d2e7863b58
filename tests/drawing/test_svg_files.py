"""An SVG prints as resvg draws it, and reads nothing from outside the game."""

import gzip
import io
import shutil
import sys

import numpy as np
import pytest
import resvg_py
from ink import pdf_pixels, svg_pixels
from PIL import Image
from support import ROOT, opened
from trial_art import RED, art_in, data_address, fitted, printed, raster, svg

from rulebook.core.memory import remembering
from rulebook.core.problems import GameError
from rulebook.drawing.art_files import read_art
from rulebook.drawing.artwork import Art
from rulebook.drawing.combining import row
from rulebook.source.files import noting_files

STOPS = '<stop stop-color="red"/><stop offset=".6" stop-color="#0A0"/><stop offset="90%" stop-color="blue"/>'
FILLED = '<rect x="1" y="2" width="8" height="6" fill="url(#g)"/>'
STAR = "M5 0 8 10 0 4H10L2 10Z"
AS_VECTORS = {
    "shapes": '<rect x="1" width="5" height="4" rx="9" ry="1"/><circle cx="8" cy="2" r="15%"/>'
    '<ellipse cx="3" cy="7" rx="2" ry="1"/><polygon points="6,6 9,6 9,9"/><line x2="10" y2="10"/>',
    "curves": '<path d="M1 1c2-1 3 2 4 1s3-1 4 1q-1 2-3 2t-3 3a2 1 30 01-2-2zl0 8h1" fill="teal"/>',
    "fill-rules": f'<path d="{STAR}" fill-rule="evenodd"/><path d="{STAR}" transform="scale(.4)" fill="red"/>',
    "strokes": '<g fill="none" stroke="#00F" stroke-width="1.5"><path d="M1 4 3 2 5 4" stroke-linejoin="bevel"/>'
    '<path d="M8 2h0" stroke-linecap="round"/><path d="M0 8H10" stroke-dasharray="2" stroke-dashoffset="1"/></g>',
    "order": '<circle cx="5" cy="5" r="3" fill="gold" stroke="navy" stroke-width="3" paint-order="stroke"/>',
    "transforms": '<g transform="rotate(20 5 5),skewX(15) translate(2)"><rect width="4" height="6"/></g>',
    "opacities": RED + '<circle cx="5" cy="5" r="3" fill="rgba(0,0,255,.5)" stroke="#0F08" stroke-width="3"/>',
    "group-opacity": f'<g opacity=".5">{RED}<rect width="6" height="6" fill="#00F" opacity=".8"/></g>',
    "linear": f'<linearGradient id="g" y2="1">{STOPS}</linearGradient><g opacity=".3">{FILLED}</g>',
    "radial": f'<linearGradient id="s">{STOPS}</linearGradient><radialGradient id="g" xlink:href="#s" fx="3" cx="5" '
    f'cy="5" r="4" gradientUnits="userSpaceOnUse" gradientTransform="scale(1 .8)"/>{FILLED}',
    "clip": f'<defs><path id="p" d="{STAR}"/></defs><clipPath id="c" clip-rule="evenodd"><use href="#p"/></clipPath>'
    f'<g clip-path="url(#c)" transform="translate(1)">{RED}</g>',
    "symbol": '<symbol id="s" viewBox="0 0 2 2"><circle r="3"/></symbol><use href="#s" x="2" width="6" height="4"/>',
    "classes": "<style>.a,g>b{fill:red}#b{fill:blue!important}</style>"
    '<rect class="a" fill="green" width="5" height="9"/><circle id="b" style="fill:red" r="4"/>',
    "current-color": '<g color="purple"><rect width="5" height="5" fill="currentColor"/></g>',
    "unused": f'<defs><filter id="f"><feBlend/></filter></defs><g display="none"><text>Draft</text></g>{RED}',
    "illustrator": f'<switch><foreignObject requiredExtensions="urn:own" width="1" height="1"/><g>{RED}</g></switch>',
}
RENDERED = {
    "stop-opacity": '<linearGradient id="g"><stop stop-color="red"/><stop offset="1" stop-opacity="0"/>'
    f"</linearGradient>{FILLED}",
    "mask": f'<mask id="m"><circle cx="5" cy="5" r="4" fill="#888"/></mask><g mask="url(#m)">{RED}</g>',
    "css-filter": '<rect x="3" y="3" width="4" height="4" style="filter:blur(1px)"/>',
    "pattern": f'<pattern id="g" width=".5" height=".5"><circle r="3"/></pattern>{FILLED}',
    "blend": RED + '<circle r="8" fill="#0FF" style="mix-blend-mode:multiply"/>',
    "bad-arc": '<path d="M1 1H9V9A4 4 0 7 1 1 9"/>',
    "embedded": f'<image width="8" height="6" href="{data_address(raster("PNG"))}"/>',
}


def centre(art):
    return tuple(pdf_pixels(fitted(art))[20, 20])


def refusal(folder, data, name="a.svg"):
    with pytest.raises(GameError) as raised:
        read_art(art_in(folder, data, name))
    assert "game.yaml:7" in str(raised.value)
    return str(raised.value)


@pytest.mark.parametrize("name", [*AS_VECTORS, *RENDERED])
def test_it_prints_as_resvg_draws_it(name, tmp_path):
    data = svg((AS_VECTORS | RENDERED)[name])
    art = art_in(tmp_path, data)
    png = resvg_py.svg_to_bytes(data.decode(), width=200, background="#fff", skip_system_fonts=True)
    expected = np.asarray(Image.open(io.BytesIO(png)).convert("RGB"), dtype=int)
    assert expected.min() < 200
    assert (abs(pdf_pixels(fitted(art), 5) - expected).max(axis=2) > 70).mean() < 0.01
    assert abs(pdf_pixels(fitted(art), 5) - expected).mean() < 2
    assert read_art(art).content.is_vector == (name in AS_VECTORS)


def test_the_bundled_covers_and_icons_are_vectors():
    pictures = list(ROOT.glob("seeds/r*/art/*.svg"))
    assert pictures
    assert all(read_art(Art(None, path, (0, 0))).content.is_vector for path in pictures)


ENTITY = '<!DOCTYPE svg [<!ENTITY paint "fill:red">]>'
RED_AS_SAVED = {
    "utf-16": ('<?xml version="1.0" encoding="UTF-8"?>' + svg(RED).decode()).encode("utf-16"),
    "latin-1": b'<?xml version="1.0" encoding="ISO-8859-1"?><!-- \xe9 -->' + svg(RED),
    "blank-line": b'\n<?xml version="1.0"?>' + svg(RED),
    "gzip": gzip.compress(svg(RED)),
    "entities": ENTITY.encode() + svg('<rect width="10" height="10" style="&paint;"/>'),
    "variables": svg('<style>:root{--a:red}</style><rect width="10" height="10" fill="var(--b, var(--a))"/>'),
    "web-font": svg(f"<style>@import url(https://fonts.example/a.css);</style>{RED}"),
    "languages": svg(f'<switch><other/><g systemLanguage="fr"/><g systemLanguage="ru, en">{RED}</g></switch>'),
    "no-size": svg(RED, ""),
    "no-namespace": f'<svg viewBox="0 0 10 10">{RED}</svg>'.encode(),
}


@pytest.mark.parametrize("name", RED_AS_SAVED)
def test_however_it_was_saved(name, tmp_path):
    assert centre(art_in(tmp_path, RED_AS_SAVED[name])) == (255, 0, 0)


@pytest.mark.parametrize(
    ("attributes", "size"),
    [('width="1in" height="25.4mm"', (72, 72)), ('viewBox="0 0 8 4" width="100%"', (6, 3)), ("", (7.5, 7.5))],
)
def test_its_natural_size(attributes, size, tmp_path):
    artwork = read_art(art_in(tmp_path, svg(RED, attributes)))
    assert (artwork.width, artwork.height) == pytest.approx(size)


def words_in(family):
    return svg(f'<text y="8" style="font: 9px {family}">Hi</text>')


def test_text_in_a_missing_font_is_set_in_another_with_a_note(tmp_path):
    missing, bundled = art_in(tmp_path, words_in("Nowhere")), art_in(tmp_path, words_in("Lato"), "b.svg")
    assert "`Nowhere`" in read_art(missing).content.notes[0][0]
    assert read_art(bundled).content.notes == ()
    assert pdf_pixels(fitted(missing)).min() < 30
    assert (pdf_pixels(fitted(missing)) == pdf_pixels(fitted(bundled))).all()
    assert abs(svg_pixels(fitted(missing)) - pdf_pixels(fitted(missing))).mean() < 8


def test_text_takes_a_font_from_the_games_folder(tmp_path):
    font = (ROOT / "fonts" / "LilitaOne-Regular.ttf").read_bytes()
    (tmp_path / "own.ttf").write_bytes(font.replace("Lilita".encode("utf-16-be"), "Harbor".encode("utf-16-be")))
    shutil.copy(ROOT / "fonts" / "Lobster-Regular.ttf", tmp_path / "unused.ttf")
    with noting_files() as noted:
        own = art_in(tmp_path, words_in("'Harbor One'"))
    assert [path.name for path in noted] == ["a.svg", "own.ttf"]
    assert (pdf_pixels(fitted(own)) == pdf_pixels(fitted(art_in(tmp_path, words_in("'Lilita One'"), "b.svg")))).all()


def test_a_linked_picture_is_drawn_noted_and_read_again_when_it_changes(tmp_path):
    linking = svg('<image width="10" height="10" xlink:href="../my%20photo.png"/>')
    (tmp_path / "my photo.png").write_bytes(raster("PNG"))
    with noting_files() as noted:
        assert centre(art_in(tmp_path, linking, "art/a.svg")) == (255, 0, 0)
    assert tmp_path / "my photo.png" in noted
    Image.new("RGB", (4, 4), "blue").save(tmp_path / "my photo.png")
    assert centre(art_in(tmp_path, linking, "art/a.svg")) == (0, 0, 255)


@pytest.mark.parametrize(
    "body",
    [
        '<image href="{outside}"/>',
        '<image xlink:href="file://{outside}"/>',
        '<image href="&#46;./outside.png"/>',
        '<image href="link.png"/>',
        '<filter id="f"><feImage href="{outside}"/></filter><rect width="9" height="9" filter="url(#f)"/>',
        '<image href="{nested}"/>',
        '<rect width="9" height="9" style="fill:u\\72l(../other.svg#a)"/>',
    ],
)
def test_no_file_outside_the_game_is_read(body, tmp_path):
    outside, game = tmp_path / "outside.png", tmp_path / "game"
    outside.write_bytes(raster("PNG"))
    game.mkdir()
    (game / "link.png").symlink_to(outside)
    nested = data_address(gzip.compress(svg(f'<image href="{outside}"/>')))
    assert "outside" in refusal(game, svg(body.format(outside=outside, nested=nested)))


def test_what_multiplies_without_end_is_refused(tmp_path):
    entities = "".join(f'<!ENTITY e{n} "{f"&e{n + 1};" * 40}">' for n in range(6))
    assert "expand" in refusal(tmp_path, f'<!DOCTYPE svg [{entities}<!ENTITY e6 "x">]>'.encode() + svg("&e0;"))
    uses = "".join(f'<g id="g{n}">' + f'<use href="#g{n + 1}"/>' * 10 + "</g>" for n in range(9))
    assert "too long" in refusal(tmp_path, svg(f'{uses}<g id="g9">{RED}</g>'))
    noise = '<filter id="f"><feTurbulence numOctaves="99999"/></filter><g filter="url(#f)"/>'
    assert "too long" in refusal(tmp_path, svg(noise))
    assert "deep" in refusal(tmp_path, svg("<g>" * 2000 + "</g>" * 2000))


@pytest.mark.parametrize("body", [AS_VECTORS["linear"], RENDERED["mask"]], ids=["vector", "rendered"])
@remembering()
def test_an_icon_is_embedded_once(body, tmp_path):
    icon = fitted(art_in(tmp_path, svg(body)), 10)
    assert printed(row([icon] * 500, 0)).count(b"/Type/XObject") == printed(icon).count(b"/Type/XObject") > 0


def test_it_is_rendered_for_its_largest_use(tmp_path):
    art = art_in(tmp_path, svg(RENDERED["pattern"]))
    with opened(printed(row([fitted(art, 10), fitted(art, 216)], 0))) as pdf:
        assert [image["srcsize"] for image in pdf.pages[0].images] == [pytest.approx((900, 900), abs=1)] * 2


@pytest.mark.parametrize("name", ["radial", "group-opacity", "pattern"])
def test_a_press_gets_only_inks(name, tmp_path):
    pdf = printed(fitted(art_in(tmp_path, svg((AS_VECTORS | RENDERED)[name]))), is_for_press=True)
    assert b"DeviceRGB" not in pdf
    with opened(pdf) as read:
        page = read.pages[0]
        assert all(len(shape["non_stroking_color"]) == 4 for shape in page.rects + page.curves)
        assert all(set(image["stream"].get_data()[::4]) == {0} for image in page.images)  # black takes no cyan


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux limits resvg's memory")
def test_what_would_fill_the_memory_is_refused(tmp_path):
    tile = f'<pattern id="g" width="5000" height="5000" patternUnits="userSpaceOnUse">{RED}</pattern>'
    assert "too much memory" in refusal(tmp_path, svg(tile + FILLED))
