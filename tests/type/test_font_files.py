"""A game's own fonts, of every kind."""

import io

import pytest
from fontTools.ttLib import TTCollection, TTFont
from ink import pdf_pixels, svg_pixels
from support import HEAD, ONE_MOVE, chapter, errors, opened, pdf_bytes, write
from tiny_fonts import font_file, tiny_font

from rulebook.cli.pipeline import Options, check
from rulebook.drawing.lettering import text_at
from rulebook.drawing.nodes import Drawing


def book_in(folder, data, text="AV", styles=("regular",)):
    (folder / "tiny.ttf").write_bytes(data)
    fonts = ", ".join(f"{style}: tiny.ttf" for style in styles)
    return check(write(folder, HEAD + f"theme: {{fonts: {{{fonts}}}}}\n" + ONE_MOVE + chapter(text)), Options())


def about_the_font(outcome):
    return [problem for problem in outcome.problems if "tiny.ttf" in problem.message]


@pytest.mark.parametrize("pixels", [pdf_pixels, svg_pixels])
@pytest.mark.parametrize(
    ("kind", "weight", "row"),
    [
        ({"postscript": True}, 400, "..####........####.........."),
        ({"variable": True}, 400, "..####........####.........."),
        ({"variable": True}, 700, "..#######........#######...."),
    ],
    ids=["postscript", "regular", "bold"],
)
def test_postscript_and_variable_fonts_print(pixels, kind, weight, row, tmp_path):
    font = font_file(tmp_path, tiny_font(**kind), weight=weight)
    printed = pixels(Drawing(28, 20, (text_at(0, 0, "VA", font, 20, "#000000"),)), 5)
    assert "".join("#" if level < 128 else "." for level in printed[60, 2::5, 0]) == row


def test_one_variable_file_serves_as_regular_and_bold(tmp_path):
    outcome = book_in(tmp_path, tiny_font(variable=True), "x **x**", ("regular", "bold"))
    assert about_the_font(outcome) == []
    with opened(pdf_bytes(outcome)) as pdf:
        widths = {char["fontname"][7:]: char["width"] / char["size"] for char in pdf.chars if char["text"] == "x"}
    assert widths == pytest.approx({"Tiny_400wght": 0.6, "Tiny_700wght": 0.75})


def test_a_redrawn_font_gives_the_same_bytes_each_time(tmp_path, monkeypatch):
    outcome = book_in(tmp_path, tiny_font(postscript=True))
    first = pdf_bytes(outcome)
    monkeypatch.setattr("time.time", lambda: 2e9)
    assert pdf_bytes(outcome) == first


@pytest.mark.parametrize(("bits", "notes"), [(0x2, 1), (0x200, 1), (0x100, 1), (0x4, 0), (0x8, 0), (0xA, 0)])
def test_licence_bits_that_forbid_embedding_get_a_note(bits, notes, tmp_path):
    found = about_the_font(book_in(tmp_path, tiny_font(licence=bits)))
    assert [(note.severity, note.position.line, "embedded" in note.message) for note in found] == [
        ("note", 4, True)
    ] * notes


def test_a_collection_prints_in_its_first_font_and_says_so(tmp_path):
    collection = TTCollection()
    collection.fonts = [TTFont(io.BytesIO(tiny_font())), TTFont(io.BytesIO(tiny_font(variable=True)))]
    collection.save(file := io.BytesIO())
    outcome = book_in(tmp_path, file.getvalue())
    (note,) = about_the_font(outcome)
    assert (note.severity, "its first, Tiny," in note.message) == ("note", True)
    assert b"+Tiny/" in pdf_bytes(outcome)


def blanked(data, tag):
    table = TTFont(io.BytesIO(data)).reader.tables[tag]
    return data[: table.offset] + bytes(table.length) + data[table.offset + table.length :]


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: b"", "not a TrueType or OpenType file"),
        (lambda: b"<html>Not found</html>", "not a TrueType or OpenType file"),
        (lambda: tiny_font(flavor="woff"), "web font"),
        (lambda: tiny_font()[:30], "cut short"),
        (lambda: tiny_font()[:900], "cut short"),
        (lambda: blanked(tiny_font(), "cmap"), "damaged"),
        (lambda: blanked(tiny_font(), "glyf"), "damaged"),
        (lambda: blanked(tiny_font(), "hmtx"), "damaged"),
        (lambda: blanked(tiny_font(postscript=True), "head"), "damaged"),
        (lambda: blanked(tiny_font(postscript=True), "CFF "), "damaged"),
    ],
)
def test_a_font_that_cannot_print_is_an_error_at_its_name(make, message, tmp_path):
    (error,) = about_the_font(book_in(tmp_path, make()))
    assert (error.severity, error.position.line) == ("error", 4)
    assert message in error.message


def test_the_styles_that_lack_a_letter_are_named(tmp_path):
    outcome = book_in(tmp_path, tiny_font(), "किताब", ("regular", "bold", "display"))
    (error,) = (problem for problem in outcome.problems if problem.severity == "error")
    assert "`italic`, `bold_italic`" in error.hint
    every_style = ("regular", "bold", "display", "italic", "bold_italic")
    assert errors(book_in(tmp_path, tiny_font(), "किताब", every_style)) == []
