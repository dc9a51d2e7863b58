"""Pictures made of pixels keep their colours, and take no more room than their printed size needs."""

import io
import struct

import numpy as np
import pytest
from ink import pdf_pixels, svg_pixels
from PIL import Image, ImageCms, ImageDraw, ImageOps
from support import opened
from trial_art import art_in, fitted, printed, raster, saved

from rulebook.drawing.art_files import read_art
from rulebook.drawing.nodes import Drawing
from rulebook.drawing.raster import pixels_of
from rulebook.output.inks import BUNDLED_PROFILE
from rulebook.output.pdf import pixel_art

SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
SWAPPED = SRGB.replace(b"rXYZ", b"_XYZ").replace(b"bXYZ", b"rXYZ").replace(b"_XYZ", b"bXYZ")  # red means blue


def linear_grey():
    """A profile in which half of white is half as much light."""
    curve = b"curv" + struct.pack(">III", 0, 1, 0x01000000)
    header = struct.pack(">I", 160) + SRGB[4:8] + b"\x02\x10\0\0mntrGRAYXYZ " + SRGB[24:128]
    return header + struct.pack(">I4sII", 1, b"kTRC", 144, len(curve)) + curve


def flat(mode, color, kind="PNG", **options):
    return saved(Image.new(mode, (16, 16), color), kind, **options)


def noise(size, mode="RGB"):
    return Image.frombytes(mode, size, np.random.default_rng(1).bytes(size[0] * size[1] * len(mode)))


def embedded(drawing, **options):
    with opened(printed(drawing, **options)) as pdf:
        (image,) = pdf.pages[0].images
        return image["srcsize"], image["stream"]["Filter"].name, image["stream"].get_data()


COLORS = {
    "rgb.png": (flat("RGB", "red", icc_profile=SWAPPED), (0, 0, 255)),
    "rgb.jpg": (flat("RGB", "red", "JPEG", icc_profile=SWAPPED), (0, 0, 255)),
    "alpha.png": (flat("RGBA", (255, 0, 0, 128), icc_profile=SWAPPED), (127, 127, 255)),
    "palette.png": (flat("P", (255, 0, 0), icc_profile=SWAPPED), (0, 0, 255)),
    "grey.png": (flat("L", 128, icc_profile=linear_grey()), (188, 188, 188)),
    "grey.jpg": (flat("L", 128, "JPEG", icc_profile=linear_grey()), (188, 188, 188)),
    "deep.png": (flat("I;16", 0x8000, icc_profile=linear_grey()), (188, 188, 188)),
    "deep-clear.png": (flat("I;16", 0x1234, transparency=0x1234), (255, 255, 255)),
    "a.gif": (raster("GIF"), (255, 0, 0)),
    "a.webp": (raster("WEBP", lossless=True, icc_profile=SWAPPED), (0, 0, 255)),
}


@pytest.mark.parametrize("pixels", [pdf_pixels, svg_pixels])
@pytest.mark.parametrize("name", COLORS)
def test_its_colour(name, pixels, tmp_path):
    data, color = COLORS[name]
    assert pixels(fitted(art_in(tmp_path, data, name)))[20, 20] == pytest.approx(color, abs=6)


def test_a_profile_counts_on_the_press_too(tmp_path):
    tagged, blue = art_in(tmp_path, COLORS["rgb.png"][0], "a.png"), art_in(tmp_path, flat("RGB", "blue"), "b.png")
    inks = [list(embedded(fitted(art), is_for_press=True)[2][:4]) for art in (tagged, blue)]
    assert inks[0] == pytest.approx(inks[1], abs=3)


def test_cmyk_is_shown_through_its_profile_and_keeps_its_inks_on_that_press(tmp_path):
    data = flat("CMYK", (255, 0, 0, 0), "JPEG", icc_profile=BUNDLED_PROFILE.read_bytes())
    art = art_in(tmp_path, data, "a.jpg")
    red, green, blue = pixels_of(data, (16, 16)).getpixel((8, 8))
    assert red < 30 and 140 < green < 190 < blue  # as cyan ink looks; by formula it would be (0, 255, 255)
    assert tuple(pdf_pixels(fitted(art))[20, 20]) == (red, green, blue)
    assert data in printed(fitted(art), is_for_press=True)


def test_a_broken_profile_is_noted(tmp_path):
    art = art_in(tmp_path, flat("RGB", "red", icc_profile=b"nonsense"), "a.png")
    assert "colour profile" in read_art(art).content.notes[0][0]
    assert tuple(pdf_pixels(fitted(art))[20, 20]) == (255, 0, 0)


@pytest.mark.parametrize("turn", range(1, 9))
def test_a_part_is_cut_from_the_upright_picture(turn):
    exif = Image.Exif()
    exif[0x0112] = turn
    data = saved(noise((16, 16)), exif=exif)
    upright = ImageOps.exif_transpose(Image.open(io.BytesIO(data)))
    assert pixels_of(data, (4, 8), (0, 0.125, 0.25, 0.625)).tobytes() == upright.crop((0, 2, 4, 10)).tobytes()


def test_strips_leave_no_seams(monkeypatch):
    monkeypatch.setattr("rulebook.drawing.raster._STRIP_PIXELS", 2000)
    image = noise((100, 100))
    whole = np.asarray(image.resize((37, 37), Image.Resampling.BICUBIC), dtype=int)
    assert abs(np.asarray(pixels_of(saved(image), (37, 37))) - whole).max() <= 1


def test_a_photo_is_reduced_and_cut_to_what_shows(tmp_path):
    whole = fitted(art_in(tmp_path, saved(noise((1200, 600)), compress_level=0), "a.png"), 36)
    assert embedded(whole)[:2] == ((600, 300), "DCTDecode")
    assert embedded(Drawing(18, 18, whole.nodes))[0] == (300, 300)


def test_a_noisy_photo_with_alpha_fits_its_room(tmp_path, monkeypatch):
    monkeypatch.setattr(pixel_art, "_MOST_BYTES", 100_000)
    monkeypatch.setattr(pixel_art, "_MOST_FOR_ALPHA", 25_000)
    art = art_in(tmp_path, saved(noise((300, 300), "RGBA"), compress_level=0), "a.png")
    assert len(printed(fitted(art, 72))) < 105_000


def test_line_art_is_reduced_without_jpeg(tmp_path):
    image = Image.new("RGB", (1200, 1200), "white")
    for x in range(0, 1200, 30):
        ImageDraw.Draw(image).line((x, 0, 1200 - x, 1200), "navy", 5)
    assert embedded(fitted(art_in(tmp_path, saved(image), "a.png"), 18))[:2] == ((300, 300), "FlateDecode")


def test_a_small_jpeg_is_untouched_however_small_it_is_printed(tmp_path):
    data = saved(noise((400, 400)), "JPEG", icc_profile=SRGB)
    assert data in printed(fitted(art_in(tmp_path, data, "a.jpg"), 10))
