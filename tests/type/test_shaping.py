"""Which glyphs a text gets, where they stand, and how it reads back."""

import io

import numpy as np
import pypdfium2
import pytest
from ink import pdf_pixels, svg_pixels
from pdfminer.high_level import extract_text
from tiny_fonts import GLYPHS, font_file, tiny_font

from rulebook.drawing.lettering import ink_area, text_at, text_outline
from rulebook.drawing.nodes import Drawing, Path
from rulebook.drawing.printout import Printout
from rulebook.output.pdf.writer import to_pdf
from rulebook.type.fonts import REGULAR, SYMBOLS
from rulebook.type.shaping import cap_height, shaped, text_width, tracked

BLACK = "#000000"


@pytest.fixture(scope="module")
def tiny(tmp_path_factory):
    return font_file(tmp_path_factory.mktemp("font"), tiny_font())


def names(text, font, tracking=0):
    return " ".join(GLYPHS[glyph.id] for _, glyphs in tracked(text, font, tracking) for glyph in glyphs)


def ink_box(pixels):
    """Left, bottom, right and top."""
    ys, xs = np.nonzero(pixels[::-1, :, 0] < 128)
    return xs.min(), ys.min(), xs.max() + 1, ys.max() + 1


def test_pairs_are_kerned_by_gpos(tiny):
    assert (text_width("AV", tiny, 10), text_width("VA", tiny, 10)) == (10, 12)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("fi", "f_i"),
        ("st", "s t"),
        ("f\u200ci", "f i"),
        ("f\u00adi", "f_i"),
        ("e\u0301", "eacute"),
        ("किताब", "isign ka ta aasign ba"),
        ("Aकि", "A isign ka"),
        ("கொ", "tamile tamilka tamilaa"),
    ],
    ids=["ligature", "discretionary", "parted", "soft-hyphen", "composed", "reordered", "two-scripts", "split-vowel"],
)
def test_glyphs(tiny, text, expected):
    assert names(text, tiny) == expected


def test_a_font_gives_its_forms_for_the_books_language(tmp_path):
    assert names("fi", font_file(tmp_path, tiny_font(), language="tr")) == "f i.turkish"


def test_a_chinese_book_gets_its_forms_even_with_no_ideograph_beside_them(tmp_path):
    assert names("x", font_file(tmp_path, tiny_font(), language="zh")) == "V"


def test_tracking_parts_letters_and_ligatures_but_not_syllables(tiny):
    assert names("fi", tiny, 0.1) == "f i"
    assert text_width("fix", tiny, 10, 0.1) == 20
    assert text_width("तब", tiny, 10, 0.1) == 12


@pytest.mark.parametrize("pixels", [pdf_pixels, svg_pixels])
@pytest.mark.parametrize(("text", "box"), [("AV", (10, 0, 70, 70)), ("x\u0301A", (10, 0, 90, 90))])
def test_both_writers_kern_and_place_marks(tiny, pixels, text, box):
    assert ink_box(pixels(Drawing(200, 200, (text_at(0, 0, text, tiny, 100, BLACK),)))) == box


def test_an_outline_covers_just_what_its_text_does(tiny):
    text = "AV x\u0301"
    lettered = pdf_pixels(Drawing(300, 200, (text_at(0, 0, text, tiny, 100, BLACK),)))
    outlined = pdf_pixels(Drawing(300, 200, (Path(text_outline(text, tiny, 100), fill=BLACK),)))
    assert np.array_equal(lettered < 128, outlined < 128)
    assert ink_box(outlined) == (10, 0, 245, 90)
    assert ink_area(text, tiny, 100) == pytest.approx((10, 0, 235, 90))


def test_cap_height_is_that_of_the_ink():
    pixels = pdf_pixels(Drawing(200, 200, (text_at(0, 0, "H", "Lobster-Regular", 200, BLACK),)))
    assert cap_height("Lobster-Regular", 200) == pytest.approx(ink_box(pixels)[3], abs=1)


@pytest.mark.parametrize("text", ["fix fist", "किताब कि बात", "கொ கா", "x\u0301 A"])
def test_shaped_text_reads_back(tiny, text):
    data = to_pdf(Printout("Test", "en", (Drawing(200, 50, (text_at(5, 20, text, tiny, 12, BLACK),)),)))
    assert pypdfium2.PdfDocument(data)[0].get_textpage().get_text_range() == text
    assert extract_text(io.BytesIO(data)).strip() == text


def test_no_break_forms_and_joiners_read_back_as_plain_text():
    assert text_at(0, 0, "re\u2011roll\u00a0Auf\u200clage", REGULAR, 10, BLACK).text == "re-roll Auflage"


def test_missing_letters_come_from_the_most_similar_lato(tmp_path):
    def fonts(text, font):
        return [(used, "".join(glyph.text for glyph in glyphs)) for used, glyphs in shaped(text, font)]

    own = font_file(tmp_path, tiny_font(), weight=700)
    assert fonts("AЖ♠", own) == [(own, "A"), ("Lato-Bold", "Ж"), (SYMBOLS, "♠")]
    assert fonts("Hra končí", "LilitaOne-Regular") == [("LilitaOne-Regular", "Hra "), ("Lato-Black", "končí")]
