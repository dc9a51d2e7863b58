"""Colours in a press's inks, and the printer's own profile."""

import io
import zipfile
from math import atan2, degrees, dist

import numpy as np
import pytest
import yaml
from pdfminer.pdftypes import resolve1
from PIL import Image, ImageCms
from support import HEAD, ONE_MOVE, ROOT, opened, run, write

from rulebook.drawing.geometry import scaling
from rulebook.drawing.lettering import text_at
from rulebook.drawing.nodes import Drawing, Group
from rulebook.drawing.printout import Printout
from rulebook.drawing.shapes import rectangle
from rulebook.output.inks import BUNDLED_PROFILE, Inks
from rulebook.output.pdf.writer import to_pdf
from rulebook.type.fonts import REGULAR

INKS, PROFILE = Inks(), BUNDLED_PROFILE.read_bytes()
TEAL, SLATE = "#0E5A62", "#56616D"
THEMES = [yaml.safe_load(path.read_text(encoding="utf-8")) for path in sorted(ROOT.glob("templates/themes/*.yaml"))]
TO_SCREEN = ImageCms.buildTransform(
    str(BUNDLED_PROFILE), ImageCms.createProfile("sRGB"), "CMYK", "RGB", 1, ImageCms.Flags.BLACKPOINTCOMPENSATION
)


def lab(color):
    shares = np.array(list(bytes.fromhex(color[1:]))) / 255
    light = np.where(shares <= 0.04045, shares / 12.92, ((shares + 0.055) / 1.055) ** 2.4)
    primaries = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])
    xyz = primaries @ light / primaries.sum(axis=1)
    x, y, z = np.where(xyz > 0.008856, np.cbrt(xyz), 7.787 * xyz + 16 / 116)
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def drift(color, inks):
    """ΔE76, and the turn of hue in degrees, from a colour to what these inks print."""
    printed = TO_SCREEN.apply(Image.frombytes("CMYK", (1, 1), bytes(round(255 * share) for share in inks)))
    before, after = lab(color), lab("#" + printed.tobytes().hex())
    turn = degrees(atan2(after[2], after[1]) - atan2(before[2], before[1]))
    return dist(before, after), abs((turn + 180) % 360 - 180)


def on_press(*nodes):
    return opened(to_pdf(Printout("Test", "en", (Drawing(99, 99, nodes),), is_for_press=True)))


def test_teal_keeps_its_hue_which_a_formula_does_not():
    with on_press(rectangle((0, 0, 9, 9), 2, TEAL)) as pdf:
        error, turn = drift(TEAL, pdf.pages[0].curves[0]["non_stroking_color"])
    assert (error, turn) == pytest.approx((0.3, 0.2), abs=0.6)
    error, turn = drift(TEAL, (1 - 0x0E / 0x62, 1 - 0x5A / 0x62, 0, 1 - 0x62 / 255))
    assert (error, turn) == pytest.approx((16, 38), abs=2)


def test_every_themes_main_colours_and_pale_grounds_print_true():
    colors = {theme["colors"][name] for theme in THEMES for name in ("primary", "accent", "panel", "tip")}
    assert {color: error for color in colors if (error := drift(color, INKS.of_color(color))[0]) > 3} == {}


def test_greys_take_black_ink_alone_and_keep_their_lightness():
    ends = ("#000000", "#231F20", "#FFFFFF")
    assert [INKS.of_color(color) for color in ends] == [(0, 0, 0, 1), (0, 0, 0, 1), (0, 0, 0, 0)]
    for level in range(50, 255, 12):
        inks = INKS.of_color(grey := "#" + f"{level:02x}" * 3)
        assert inks[:3] == (0, 0, 0) and drift(grey, inks)[0] < 2


def test_a_pictures_black_is_one_ink_unless_it_is_a_colour_photo():
    picture = Image.frombytes("RGB", (2, 1), bytes.fromhex("000000" + TEAL[1:]))
    drawn, photo = INKS.of_image(picture, is_drawn=True), INKS.of_image(picture)
    assert drawn.getpixel((0, 0)) == INKS.of_image(picture.convert("L")).getpixel((0, 0)) == (0, 0, 0, 255)
    assert min(photo.getpixel((0, 0))) > 100
    assert drawn.getpixel((1, 0)) == photo.getpixel((1, 0)) == tuple(round(255 * ink) for ink in INKS.of_color(TEAL))


def test_no_colour_takes_more_than_300_percent_of_ink():
    levels = np.arange(0, 256, 5, dtype=np.uint8)
    colors = Image.fromarray(np.stack(np.meshgrid(levels, levels, levels), axis=-1).reshape(len(levels), -1, 3))
    assert 2.5 < np.asarray(INKS.of_image(colors)).sum(axis=-1).max() / 255 <= 3


def test_small_type_takes_three_plates_at_most_and_keeps_its_colour():
    large = text_at(0, 0, "a", REGULAR, 24, SLATE)
    with on_press(large, text_at(0, 0, "b", REGULAR, 9, SLATE), Group((large,), scaling(0.4))) as pdf:
        large, small, shrunk = (char["non_stroking_color"] for char in pdf.pages[0].chars)
    assert (large.count(0), small.count(0), shrunk) == (0, 1, small)
    assert drift(SLATE, small)[0] < 2


def with_header(start, value):
    return PROFILE[:start] + value + PROFILE[start + len(value) :]


def table(name):
    """Where it starts and ends in the profile."""
    entry = PROFILE.index(name)
    start, size = (int.from_bytes(PROFILE[at : at + 4]) for at in (entry + 4, entry + 8))
    return start, start + size


def build(folder, profile, *options):
    (folder / "shop.icc").write_bytes(profile)
    game = write(folder, HEAD + ONE_MOVE)
    return run("build", game, "--out", folder / "out", "--profile", folder / "shop.icc", *options)


def test_the_printers_profile_is_embedded_and_gives_the_inks(tmp_path):
    # The last part of the table holds a curve for each ink. Cyan's, which is the first, is halved.
    start, end = table(b"B2A1")
    length = 2 * int.from_bytes(PROFILE[start + 50 : start + 52])
    cyan = np.frombuffer(PROFILE, ">u2", length // 2, end - 4 * length)
    profile = with_header(end - 4 * length, (cyan // 2).astype(">u2").tobytes()).replace(b"Coated", b"Shop's")
    assert build(tmp_path, profile, "--edition", "press").exit_code == 0
    with opened((tmp_path / "out" / "rulebook-press.pdf").read_bytes()) as pdf:
        (intent,) = map(resolve1, resolve1(pdf.doc.catalog["OutputIntents"]))
        assert resolve1(intent["DestOutputProfile"]).get_data() == profile
        assert (intent["OutputConditionIdentifier"], intent["Info"][:12]) == (b"Custom", b"Shop's paper")
        assert 0.2 < max(char["non_stroking_color"][0] for char in pdf.pages[1].chars) <= 0.5


def zipped():
    with zipfile.ZipFile(archive := io.BytesIO(), "w") as file:
        file.writestr("shop.icc", b"")
    return archive.getvalue()


START, END = table(b"B2A1")
UNUSABLE = {
    "empty": (b"", "is not an ICC profile"),
    "web page": (b"<html>" * 99, "is not an ICC profile"),
    "zip": (zipped(), "is a ZIP archive"),
    "screen": (ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes(), "is a profile for a screen"),
    "photo printer": (with_header(16, b"RGB "), "is for printing in RGB"),
    "too new": (with_header(8, b"\5"), "is of ICC version 5, too new for PDF/X-4"),
    "half": (PROFILE[: len(PROFILE) // 2], "is cut short"),
    "one way": (PROFILE.replace(b"B2A", b"xxx", 3), "has no tables for converting"),
    "hole": (with_header(START + 52, bytes(END - START - 52)), "grey does not come out grey"),
}


@pytest.mark.parametrize(("profile", "reason"), UNUSABLE.values(), ids=UNUSABLE)
def test_an_unusable_profile_is_refused_with_the_reason(profile, reason, tmp_path):
    result = build(tmp_path, profile, "--edition", "press")
    assert result.exit_code == 2 and "shop.icc` " in result.output and reason in result.output
    assert not (tmp_path / "out").exists()


def test_a_profile_needs_the_press_edition(tmp_path):
    result = build(tmp_path, PROFILE)
    assert result.exit_code == 2 and "--profile goes with --edition press." in result.output
