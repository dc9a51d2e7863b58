"""Each requirement of PDF/X-4, read back with pdfminer. No validator for it is known to run here."""

import io
import re
from datetime import datetime
from xml.etree import ElementTree

import pytest
from pdfminer.pdfinterp import PDFContentParser
from pdfminer.pdftypes import PDFStream, resolve1
from pdfminer.psparser import PSEOF, PSKeyword, PSLiteral
from PIL import Image, ImageCms
from support import HEAD, ONE_MOVE, chapter, errors, opened, write

from rulebook.cli.pipeline import Options, check
from rulebook.drawing.nodes import Drawing
from rulebook.drawing.printout import Printout
from rulebook.drawing.shapes import rectangle
from rulebook.output.inks import BUNDLED_PROFILE
from rulebook.output.pdf.writer import to_pdf

TITLE = "Salt & <Señor> “Pepper”"
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{}</svg>'
STOPS = '<stop stop-color="red"/><stop offset="1" stop-color="blue"/>'
ART = {
    "flat": '<rect width="9" height="9" fill="teal" stroke="#900"/>',
    "linear": f'<linearGradient id="g">{STOPS}</linearGradient><rect width="9" height="9" fill="url(#g)"/>',
    "radial": f'<radialGradient id="g">{STOPS}</radialGradient><rect width="9" height="9" fill="url(#g)"/>',
    "faint": '<rect width="9" height="9" fill="gold" fill-opacity=".5"/>',
}
TEXT = "## Links\n\nSee [the web](https://example.com) and page {{ page('one') }}.\n\n"


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    folder = tmp_path_factory.mktemp("press")
    for name, content in ART.items():
        write(folder, SVG.format(content), f"{name}.svg")
    Image.new("RGBA", (40, 10), (200, 30, 30, 200)).save(folder / "clear.png")
    Image.new("RGB", (40, 10), (30, 30, 200)).save(folder / "photo.jpg")
    pictures = "\n\n".join(f'![A picture]({path.name} "10%")' for path in sorted(folder.iterdir()))
    return write(folder, HEAD.replace("Test", TITLE) + ONE_MOVE + chapter(TEXT + pictures))


def press_files(game):
    outcome = check(game, Options(editions=["press"], crop_marks=True, draw=True))
    assert errors(outcome) == []
    return outcome.files


@pytest.fixture(scope="module")
def files(game):
    return press_files(game)


@pytest.fixture(scope="module")
def pdf(files):
    with opened(files["rulebook-press.pdf"]) as pdf:
        yield pdf


@pytest.fixture(scope="module")
def parts(pdf):
    """Every value in the file, however deep."""

    def within(value):
        yield value
        value = value.attrs if isinstance(value, PDFStream) else value
        for part in [*value, *value.values()] if isinstance(value, dict) else value if isinstance(value, list) else ():
            yield from within(part)

    return [part for number in pdf.doc.xrefs[0].get_objids() for part in within(pdf.doc.getobj(number))]


def dictionaries(parts, key):
    found = (part.attrs if isinstance(part, PDFStream) else part for part in parts)
    return [part for part in found if isinstance(part, dict) and key in part]


def operations(stream):
    parser, operands = PDFContentParser([stream]), []
    while True:
        try:
            _, token = parser.nextobject()
        except PSEOF:
            return
        if isinstance(token, PSKeyword):
            yield token.name.decode(), operands
            operands = []
        else:
            operands.append(token)


def xmp(pdf):
    root = ElementTree.fromstring(resolve1(pdf.doc.catalog["Metadata"]).get_data())
    return {element.tag: "".join(element.itertext()) for element in root.find(".//{*}Description")}


PDF, XMP, MEDIA = (f"{{http://ns.adobe.com/{name}/}}" for name in ("pdf/1.3", "xap/1.0", "xap/1.0/mm"))


def test_each_file_is_pdf_1_6_and_says_that_it_is_x4(files):
    assert len(files) == 2
    for data in files.values():
        assert data.startswith(b"%PDF-1.6\n")
        with opened(data) as pdf:
            assert "Version" not in pdf.doc.catalog
            assert xmp(pdf)["{http://www.npes.org/pdfx/ns/id/}GTS_PDFXVersion"] == "PDF/X-4"
            assert pdf.metadata["GTS_PDFXVersion"] == "PDF/X-4"


def test_it_has_one_output_intent_with_its_profile(pdf):
    (intent,) = map(resolve1, resolve1(pdf.doc.catalog["OutputIntents"]))
    assert (intent["Type"].name, intent["S"].name) == ("OutputIntent", "GTS_PDFX")
    assert (intent["OutputConditionIdentifier"], intent["RegistryName"]) == (b"CGATS TR 006", b"http://www.color.org")
    stream = resolve1(intent["DestOutputProfile"])
    assert (stream["N"], stream.get_data()) == (4, BUNDLED_PROFILE.read_bytes())
    profile = ImageCms.ImageCmsProfile(io.BytesIO(stream.get_data())).profile
    assert (profile.device_class, profile.xcolor_space, int(profile.version)) == ("prtr", "CMYK", 2)
    assert "TR 006" in profile.copyright  # its data's terms ask for this


def test_every_page_has_a_trim_box_inside_a_bleed_box(pdf):
    for page in pdf.pages:
        boxes = {key: value for key, value in page.page_obj.attrs.items() if key.endswith("Box")}
        assert boxes == {"TrimBox": [30, 30, 642, 822], "BleedBox": [21, 21, 651, 831], "MediaBox": [0, 0, 672, 852]}


def test_every_font_is_embedded(parts):
    fonts = [font for font in dictionaries(parts, "BaseFont") if font["Subtype"].name != "Type0"]
    assert fonts
    for font in fonts:
        assert resolve1(resolve1(font["FontDescriptor"])["FontFile2"]).get_data().startswith(b"\0\1\0\0")


def test_its_title_is_the_same_in_both_places(pdf):
    assert pdf.metadata["Title"] == xmp(pdf)["{http://purl.org/dc/elements/1.1/}title"] == f"{TITLE}: rulebook"


def test_all_else_in_its_info_is_in_its_xmp(pdf):
    info, properties = pdf.metadata, xmp(pdf)
    assert set(info) == {"Title", "Creator", "Producer", "CreationDate", "ModDate", "Trapped", "GTS_PDFXVersion"}
    assert (info["Creator"], info["Producer"]) == (properties[XMP + "CreatorTool"], properties[PDF + "Producer"])


def test_it_says_that_it_is_not_trapped(pdf):
    assert pdf.doc.info[0]["Trapped"].name == xmp(pdf)[PDF + "Trapped"] == "False"


def square(color):
    return to_pdf(Printout("Test", "en", (Drawing(9, 9, (rectangle((0, 0, 9, 9), 0, color),)),), is_for_press=True))


@pytest.mark.parametrize(("epoch", "expected"), [("", "2000-01-01T00:00:00Z"), ("1234567890", "2009-02-13T23:31:30Z")])
def test_its_dates_agree(epoch, expected, monkeypatch):
    monkeypatch.setenv("SOURCE_DATE_EPOCH", epoch)
    with opened(square("#FF0000")) as pdf:
        assert [xmp(pdf)[f"{XMP}{kind}Date"] for kind in ("Create", "Modify", "Metadata")] == [expected] * 3
        for key in ("CreationDate", "ModDate"):
            written = datetime.strptime(pdf.metadata[key].replace("'", ""), "D:%Y%m%d%H%M%S%z")
            assert written == datetime.fromisoformat(expected)


def test_it_has_ids_of_its_own():
    with opened(square("#FF0000")) as red, opened(square("#0000FF")) as blue:
        ids = [pdf.doc.xrefs[0].trailer["ID"] for pdf in (red, blue)]
        assert [len(half) for half in ids[0]] == [16, 16] and ids[0] != ids[1]
        assert re.fullmatch(r"uuid:[0-9a-f-]{36}", xmp(red)[MEDIA + "DocumentID"])
        assert xmp(red)[MEDIA + "DocumentID"] != xmp(blue)[MEDIA + "DocumentID"]
        assert (xmp(red)[MEDIA + "VersionID"], xmp(red)[MEDIA + "RenditionClass"]) == ("1", "default")


def test_it_is_not_encrypted(pdf):
    assert "Encrypt" not in pdf.doc.xrefs[0].trailer


def test_it_has_no_annotations_but_a_links_words_are_still_read(pdf, parts):
    assert dictionaries(parts, "Annots") == []
    assert "See the web" in "".join(char["text"] for page in pdf.pages for char in page.chars if char["tag"] == "P")


def test_it_has_no_actions_and_its_bookmarks_need_none(parts):
    assert dictionaries(parts, "Dest")
    for key in ("OpenAction", "AA", "JS", "JavaScript", "URI", "AcroForm", "Trans"):
        assert dictionaries(parts, key) == []
    assert [entry for entry in dictionaries(parts, "A") if "O" not in entry["A"]] == []  # a tag's attributes have an O


def test_transparency_is_blended_in_cmyk(pdf, parts):
    assert dictionaries(parts, "SMask") and dictionaries(parts, "ca")
    for page in pdf.pages:
        group = resolve1(page.page_obj.attrs["Group"])
        assert (group["S"].name, group["CS"].name) == ("Transparency", "DeviceCMYK")


def test_no_image_or_shading_is_in_rgb(parts):
    assert {entry["ColorSpace"].name for entry in dictionaries(parts, "ShadingType")} == {"DeviceCMYK"}
    assert {entry["ColorSpace"].name for entry in dictionaries(parts, "Width")} == {"DeviceCMYK", "DeviceGray"}
    assert not {part.name for part in parts if isinstance(part, PSLiteral)} & {"DeviceRGB", "CalRGB", "ICCBased"}


def test_no_page_or_form_sets_an_rgb_colour(pdf, parts):
    forms = [part for part in parts if isinstance(part, PDFStream) and "BBox" in part]
    streams = [*forms, *(resolve1(stream) for page in pdf.pages for stream in page.page_obj.contents)]
    used = {operator for stream in streams for operator, _ in operations(stream)}
    assert forms and {"k", "K"} <= used
    assert not used & {"rg", "RG", "BI"}


def test_black_text_overprints_and_nothing_else_does(pdf):
    painted = set()
    for page in pdf.pages[:2]:
        states, stack = resolve1(page.page_obj.resources["ExtGState"]), [{"op": False, "is_black": False}]
        for operator, operands in operations(resolve1(page.page_obj.contents[0])):
            if operator in ("q", "Q"):
                stack = [*stack, dict(stack[-1])] if operator == "q" else stack[:-1]
            elif operator == "gs":
                stack[-1] |= resolve1(states[operands[0].name])
            elif operator == "k":
                stack[-1]["is_black"] = operands == [0, 0, 0, 1]
            elif operator in ("TJ", "f", "B", "S", "Do", "sh"):
                painted.add((operator == "TJ" and stack[-1]["is_black"], stack[-1]["op"], stack[-1].get("OPM")))
    assert painted == {(True, True, 1), (False, False, None)}


def test_it_is_still_tagged(pdf):
    assert xmp(pdf)["{http://www.aiim.org/pdfua/ns/id/}part"] == "1"
    assert resolve1(pdf.doc.catalog["MarkInfo"])["Marked"]


def test_a_second_build_gives_the_same_bytes(game, files):
    assert press_files(game) == files
