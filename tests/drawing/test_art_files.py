import pypdfium2
import pytest
from PIL import Image
from support import HEAD, ONE_MOVE, chapter, errors, opened, pdf_bytes, write
from trial_art import RED, raster, svg

from rulebook.cli.pipeline import Options, check


def with_picture(folder, name, data):
    write(folder, HEAD + ONE_MOVE + chapter(f'![A square](art/{name} "50%")'))
    (folder / "art").mkdir()
    (folder / "art" / name).write_bytes(data)
    return check(folder, Options())


GRADIENT = '<linearGradient id="g"><stop stop-color="#F00"/><stop offset="1" stop-color="#FA0000"/></linearGradient>'


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("plain.svg", svg(RED)),
        ("shaded.svg", svg(f'<defs>{GRADIENT}</defs><rect width="10" height="10" fill="url(#g)"/>')),
        ("faint.svg", svg(RED + '<rect width="10" height="10" fill="#000" fill-opacity="0.02"/>')),
        ("reused.svg", svg(f'<defs><g id="a">{RED}</g></defs><use xlink:href="#a"/>')),
        ("carré rouge.png", raster("PNG", mode="RGBA")),
        ("photo.JPG", raster("JPEG")),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_picture_is_on_the_page(name, data, tmp_path):
    document = pypdfium2.PdfDocument(pdf_bytes(with_picture(tmp_path, name, data)))
    colors = document[0].render().to_pil().convert("RGB").getcolors(10**6)
    document.close()
    red = sum(count for count, (r, g, b) in colors if r > 235 and g < 15 and b < 15)
    assert red == pytest.approx(264**2, rel=0.03)


def test_a_photo_is_turned_as_its_camera_says(tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6
    with opened(pdf_bytes(with_picture(tmp_path, "a.jpg", raster("JPEG", (40, 30), exif=exif)))) as pdf:
        assert [image["srcsize"] for image in pdf.pages[0].images] == [(30, 40)]


@pytest.mark.parametrize(
    ("name", "data", "message"),
    [
        ("a.svg", svg('<image xlink:href="../../x.png"/>'), "outside"),
        ("a.svg", svg('<use xlink:href="../other.svg#a"/>'), "outside itself"),
        ("a.svg", svg("<style>@import 'more.css';</style>"), "outside itself"),
        ("a.svg", svg("<g>"), "not well-formed"),
        ("a.svg", b'<!DOCTYPE svg [<!ENTITY a SYSTEM "other.txt">]>' + svg("&a;"), "XML entities"),
        ("a.png", raster("PNG")[:60], "damaged"),
        ("a.png", raster("PNG", (8000, 7000), "1"), "50 megapixels"),
    ],
    ids=range(7),
)
def test_what_cannot_be_drawn_is_named(name, data, message, tmp_path):
    (error,) = errors(with_picture(tmp_path, name, data))
    assert message in error


def test_a_link_does_not_lead_out_of_the_folder(tmp_path):
    (tmp_path / "outside.svg").write_bytes(svg(RED))
    game = write(tmp_path, HEAD + ONE_MOVE + chapter("![A square](inside.svg)"), "game/game.yaml")
    (game.parent / "inside.svg").symlink_to(tmp_path / "outside.svg")
    assert errors(check(game, Options())) == ["`inside.svg` is outside the game's folder."]


def test_a_missing_font_is_noted_where_the_picture_is_named(tmp_path):
    checked = with_picture(tmp_path, "a.svg", svg('<text y="9" font-family="Nowhere">A</text>'))
    (note,) = [problem for problem in checked.problems if "Nowhere" in problem.message]
    assert (note.severity, "a.svg" in note.position.source_line) == ("note", True)
    assert checked.ok
