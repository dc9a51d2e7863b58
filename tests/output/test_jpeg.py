"""Any JPEG that Pillow reads prints as Pillow sees it."""

import io
from contextlib import closing

import pypdfium2
import pytest
from PIL import Image, ImageOps
from support import HEAD, ONE_MOVE, chapter, opened, pdf_bytes, write

from rulebook.cli.pipeline import Options, check

COLORS = {(0, 0): (200, 30, 30), (1, 0): (30, 160, 60), (0, 1): (40, 60, 200), (1, 1): (240, 220, 90)}
FRAME, TABLES, SCAN = b"\xff\xc0", b"\xff\xdb", b"\xff\xda"


def jpeg(mode="RGB", kind="JPEG", size=(96, 64), **options):
    image, data = Image.new("RGB", (2, 2)), io.BytesIO()
    for place, color in COLORS.items():
        image.putpixel(place, color)
    image.resize(size, Image.Resampling.NEAREST).convert(mode).save(data, kind, quality=95, **options)
    return data.getvalue()


def before(marker, extra, data):
    return data.replace(marker, extra + marker, 1)


def oriented(orientation):
    exif = Image.Exif()
    exif[0x0112] = orientation
    return exif


THUMBNAIL = Image.Exif().tobytes() + jpeg("L", size=(16, 16))
ORDINARY = {
    "plain": jpeg(),
    "progressive": jpeg(progressive=True),
    "grey": jpeg("L"),
    "cmyk": jpeg("CMYK"),
    "not-ycbcr": jpeg(keep_rgb=True),
    "mpo": jpeg(kind="MPO", save_all=True, append_images=[Image.new("RGB", (20, 20))]),
    "trailing-bytes": jpeg() + b"\0\xff\xd8 more",
    "thumbnail": jpeg(exif=THUMBNAIL),
    "no-orientation": jpeg(exif=oriented(0)),
    "damaged-exif": jpeg(exif=b"Exif\0\0II*\0\x08\0\0\0\xff\xff"),
}
ODD = {
    **{f"fill-{marker.hex()}": before(marker, b"\xff", jpeg()) for marker in (b"\xff\xe0", TABLES, FRAME, SCAN)},
    "two-fills": before(FRAME, b"\xff\xff", jpeg()),
    "fill-grey": before(FRAME, b"\xff", jpeg("L")),
    "fill-cmyk": before(FRAME, b"\xff", jpeg("CMYK")),
    "fill-progressive": before(TABLES, b"\xff", jpeg(progressive=True)),
    "fill-leads-to-thumbnail": before(
        b"\xff\xe1", b"\xff", jpeg(exif=THUMBNAIL[:14] + bytes(65400) + THUMBNAIL[14:][:90])
    ),
    "junk": before(FRAME, b"junk\xff\x00", jpeg()),
    "short-app0": before(TABLES, b"\xff\xe0\x00\x04ab", jpeg()),
}


def built(folder, data, edition="standard"):
    write(folder, HEAD + ONE_MOVE + chapter('![A photo](photo.jpg "50%")'))
    (folder / "photo.jpg").write_bytes(data)
    outcome = check(folder, Options(editions=[edition]))
    return pdf_bytes(outcome, next(iter(outcome.layouts)))


def quarters(image, left, top, width, height):
    places = [(int(left + width * (x + 0.5) / 2), int(top + height * (y + 0.5) / 2)) for x, y in COLORS]
    return [level for place in places for level in image.convert("RGB").getpixel(place)]


def printed_quarters(pdf):
    with opened(pdf) as read, closing(pypdfium2.PdfDocument(pdf)) as document:
        (box,) = read.pages[0].images
        return quarters(document[0].render().to_pil(), box["x0"], box["top"], box["width"], box["height"])


@pytest.mark.filterwarnings("ignore:Corrupt EXIF")
@pytest.mark.parametrize("name", [*ORDINARY, *ODD])
def test_it_prints_right(name, tmp_path):
    data = (ORDINARY | ODD)[name]
    image = Image.open(io.BytesIO(data))
    # A viewer shows CMYK as inks look, and Pillow by formula.
    tolerance = 60 if image.mode == "CMYK" else 6
    assert printed_quarters(built(tmp_path, data)) == pytest.approx(quarters(image, 0, 0, *image.size), abs=tolerance)


@pytest.mark.parametrize("name", ORDINARY)
def test_an_ordinary_one_goes_in_as_it_is(name, tmp_path):
    assert ORDINARY[name] in built(tmp_path, ORDINARY[name])


@pytest.mark.parametrize("orientation", range(2, 9))
def test_it_is_turned_upright_whatever_else_its_exif_holds(orientation, tmp_path):
    exif = oriented(orientation)
    exif[0x010F] = "Maker"
    data = jpeg(exif=exif)
    upright = ImageOps.exif_transpose(Image.open(io.BytesIO(data)))
    odd = data.replace(b"\x01\x0f\x00\x02", b"\x01\x1a\x00\x02", 1)  # a resolution that is text
    assert odd != data
    assert printed_quarters(built(tmp_path, odd)) == pytest.approx(quarters(upright, 0, 0, *upright.size), abs=6)


def test_a_turned_cmyk_photo_keeps_its_inks_for_the_press(tmp_path):
    data = jpeg("CMYK", exif=oriented(3))
    with opened(built(tmp_path, data, "press")) as pdf:
        assert pdf.pages[0].images[0]["stream"].get_data() == Image.open(io.BytesIO(data)).rotate(180).tobytes()
