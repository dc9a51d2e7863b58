"""What the PDF writer makes of each meaning, in drawings made by hand."""

import re

import pytest
from pdfminer.pdftypes import resolve1
from pdfminer.utils import decode_text
from support import opened, page_texts

from rulebook.drawing.geometry import rotation, scaling, shift
from rulebook.drawing.lettering import text_at
from rulebook.drawing.meaning import Folio, Hyperlink, Reading, Spoken, Tag
from rulebook.drawing.nodes import Drawing, Group
from rulebook.drawing.printout import Printout
from rulebook.drawing.shapes import box_outline, rectangle
from rulebook.output.pdf.writer import to_pdf
from rulebook.type.fonts import REGULAR

TILE = rectangle((10, 20, 30, 40), 0, "#000000")


def tagged(tag, *nodes):
    return Group((Group(nodes, meaning=Reading.CONTENT),), meaning=tag)


def page(number, *nodes, x=0):
    return Group(nodes, shift(x, 0), box_outline(200, 200, 0), Folio(number))


def written(*sides):
    return to_pdf(Printout("Test", "en", tuple(Drawing(400, 200, pages) for pages in sides), is_tagged=True))


def top_elements(pdf):
    return list(map(resolve1, resolve1(resolve1(pdf.doc.catalog["StructTreeRoot"])["K"])["K"]))


def boxes(*sides):
    """Each element's side of paper, and its box there."""
    with opened(written(*sides)) as pdf:
        ids = [side.page_obj.pageid for side in pdf.pages]
        assert {element["A"]["O"].name for element in top_elements(pdf)} == {"Layout"}
        return [(ids.index(element["Pg"].objid), element["A"]["BBox"]) for element in top_elements(pdf)]


def figure(*nodes):
    return tagged(Tag("Figure", "A tile"), *nodes)


PLACED = {
    "plain": (figure(TILE), [10, 20, 40, 60]),
    "outlined": (figure(rectangle((10, 20, 30, 40), 5, None, "#000000", 4)), [8, 18, 42, 62]),
    "moved and enlarged": (Group((Group((figure(TILE),), shift(5, 5)),), scaling(2, 1, 0)), [31, 50, 91, 130]),
    "turned within": (figure(Group((TILE,), rotation(90, 100, 0))), [40, 10, 80, 40]),
    "clipped within": (figure(Group((TILE,), clip=box_outline(25, 25, 0))), [10, 20, 25, 25]),
    "off the page's edge": (Group((figure(TILE),), shift(170, -30)), [180, 0, 200, 30]),
    "with hidden words": (figure(TILE, text_at(10, 20, "a long name", REGULAR, 20, None)), [10, 20, 40, 60]),
}


@pytest.mark.parametrize(("node", "box"), PLACED.values(), ids=PLACED)
def test_a_figures_box_is_where_its_ink_is(node, box):
    assert boxes((page(1, node),)) == [(0, box)]


def test_a_box_holds_the_words_of_a_table():
    table = tagged(Tag("Table"), text_at(50, 100, "Ägypten", REGULAR, 10, "#000000"))
    with opened(written((page(1, table),))) as pdf:
        left, bottom, right, top = top_elements(pdf)[0]["A"]["BBox"]
        assert (left, right) == pytest.approx((50, pdf.pages[0].chars[-1]["x1"]), abs=0.1)
        assert 97.5 < bottom < 98.5 and 108.5 < top < 110  # the tail of the g, and the dots


def test_a_cut_table_has_the_box_of_its_first_page_even_in_a_booklet():
    first, second = Tag("Table"), Tag("Table")
    columns = (tagged(second, TILE), Group((tagged(second, TILE),), shift(100, 50)))
    outside = (page(4, tagged(second, TILE)), page(1, tagged(first, TILE), x=200))
    inside = (page(2, tagged(first, TILE)), page(3, *columns, x=200))
    assert boxes(outside, inside) == [(0, [210, 20, 240, 60]), (1, [210, 20, 340, 110])]


def test_running_heads_and_feet_are_pagination_artifacts():
    kinds = (Reading.HEADER, Reading.FOOTER, Reading.DECORATION)
    with opened(written((page(1, *(Group((figure(TILE),), meaning=kind) for kind in kinds)),))) as pdf:
        content = resolve1(pdf.pages[0].page_obj.contents[0]).get_data()
        assert re.findall(rb"/Artifact(?:<</Type/(\w+)/Subtype/(\w+))?", content) == [
            (b"Pagination", b"Header"),
            (b"Pagination", b"Footer"),
            (b"", b""),
        ]
        assert top_elements(pdf) == []


def test_each_note_has_an_id_that_leads_to_it():
    with opened(written((page(1, *(tagged(Tag("Note"), TILE) for _ in range(11))),))) as pdf:
        names = resolve1(resolve1(pdf.doc.catalog["StructTreeRoot"])["IDTree"])["Names"]
        assert [note["ID"] for note in top_elements(pdf)] == names[::2] == sorted(set(names[::2]))
        assert [resolve1(note)["ID"] for note in names[1::2]] == names[::2]


def test_a_list_says_how_it_is_numbered():
    with opened(written((page(1, tagged(Tag("L", numbering="UpperRoman"), TILE)),))) as pdf:
        assert top_elements(pdf)[0]["A"]["ListNumbering"].name == "UpperRoman"


def test_no_heading_is_deeper_than_pdf_has_a_role_for():
    with opened(written((page(1, *(tagged(Tag("H", rank=rank), TILE) for rank in range(7))),))) as pdf:
        assert [heading["S"].name for heading in top_elements(pdf)] == ["H1", "H2", "H3", "H4", "H5", "H6", "H6"]


def words(x, text, color="#000000"):
    return text_at(x, 20, text, REGULAR, 10, color)


def test_an_icon_is_read_as_its_words_in_its_place():
    icon = Group((TILE, words(8, "x", None)), meaning=Spoken("Blé"))
    data = written((page(1, tagged(Tag("P"), words(0, "2 "), icon, words(13, " each"))),))
    assert page_texts(data) == ["2 Blé each"]
    with opened(data) as pdf:
        before, span, after = map(resolve1, top_elements(pdf)[0]["K"])
        assert (span["S"].name, decode_text(span["ActualText"])) == ("Span", "Blé")
        owners = [before["MCID"]] * 2 + [span["K"][0]["MCID"]] + [after["MCID"]] * 5
        assert [char["mcid"] for char in pdf.pages[0].chars] == owners


def test_a_link_in_several_runs_is_one_link():
    def link(site):
        return Group((words(0, site),), meaning=Hyperlink(f"https://example.com/{site}", site, (0, 20, 9, 9)))

    comma = Group((words(0, ","),), meaning=Reading.CONTENT)
    paragraph = Group((link("a"), link("a"), link("b"), comma, link("b")), meaning=Tag("P"))
    with opened(written((page(1, paragraph),))) as pdf:
        links = [kid for kid in map(resolve1, top_elements(pdf)[0]["K"]) if "S" in kid]
        assert [sum("Obj" in kid for kid in each["K"]) for each in links] == [2, 1, 1]


def test_two_subsets_of_one_font_have_different_tags():
    names = set()
    for word in ("rope", "salt"):
        with opened(written((page(1, tagged(Tag("P"), text_at(0, 0, word, REGULAR, 10, "#000000"))),))) as pdf:
            names.add(pdf.pages[0].chars[0]["fontname"])
    assert len(names) == 2 and len({name[7:] for name in names}) == 1
