"""A deck from a spreadsheet, as people save one."""

import io
import zipfile
from html import escape

import pytest

from rulebook.core.positions import Position, SourceFile, Text
from rulebook.core.problems import Problems
from rulebook.source.files import noting_files
from rulebook.source.sheets.rows import read_deck

PLAIN = 'name,count,value,text\nCafé,3,1,"Draw, then\nplay."\nOwl,1,-6,\n'
DECK = [
    {"name": "Café", "count": 3, "value": 1, "text": "Draw, then\nplay."},
    {"name": "Owl", "count": 1, "value": -6, "text": ""},
]
HEAD, CAFE, OWL = ["Name", "Count", "Value", "Text"], ["Café", 3, 1, "Draw, then\nplay."], ["Owl", 1, -6]
OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'


class Raw(str):
    """A cell's own XML."""


def zipped(files):
    with zipfile.ZipFile(stream := io.BytesIO(), "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return stream.getvalue()


def xlsx(*rows, more="", merged="", **others):
    def cell(value):
        if isinstance(value, Raw):
            return value
        if isinstance(value, str):
            return f'<c t="inlineStr"><is><t xml:space="preserve">{escape(value)}</t></is></c>' if value else "<c/>"
        return f"<c><v>{value}</v></c>"

    sheets = {"Sheet1": rows, **others}
    links = (f'<Relationship Id="{n}" Type="{OFFICE}/worksheet" Target="worksheets/{n}.xml"/>' for n in sheets)
    listed = (f'<sheet name="{n}" r:id="{n}" state="{"hidden" if n == "old" else "visible"}"/>' for n in sheets)
    files = {
        "_rels/.rels": f'<Relationships><Relationship Id="1" Type="{OFFICE}/officeDocument" Target="xl/workbook.xml"/>'
        "</Relationships>",
        "xl/workbook.xml": f'<workbook {MAIN} xmlns:r="{OFFICE}"><sheets>{"".join(listed)}</sheets></workbook>',
        "xl/_rels/workbook.xml.rels": f"<Relationships>{''.join(links)}</Relationships>",
        "xl/styles.xml": f'<styleSheet {MAIN}><numFmts><numFmt numFmtId="164" formatCode="\\$#,##0"/></numFmts>'
        '<cellXfs><xf numFmtId="0"/><xf numFmtId="16"/><xf numFmtId="9"/><xf numFmtId="164"/></cellXfs></styleSheet>',
    }
    merges = f'<mergeCells><mergeCell ref="{merged}"/></mergeCells>' if merged else ""
    for name, lines in sheets.items():
        data = "".join(f"<row>{''.join(map(cell, line))}</row>" for line in lines) + more
        files[f"xl/worksheets/{name}.xml"] = f"<worksheet {MAIN}><sheetData>{data}</sheetData>{merges}</worksheet>"
    return ".xlsx", zipped(files)


def ods_cell(facts, *lines):
    return Raw(f"<table:table-cell {facts}>{''.join(f'<text:p>{line}</text:p>' for line in lines)}</table:table-cell>")


def ods(*rows, more=""):
    def cell(value):
        if isinstance(value, Raw):
            return value
        if isinstance(value, str):
            return ods_cell('office:value-type="string"' if value else "", *value.splitlines())
        return ods_cell(f'office:value-type="float" office:value="{value}"', value)

    spaces = " ".join(f'xmlns:{n}="urn:oasis:{n}"' for n in ("office", "table", "text", "calcext"))
    data = "".join(f"<table:table-row>{''.join(map(cell, line))}</table:table-row>" for line in rows) + more
    body = f'<office:spreadsheet><table:table table:name="Sheet1">{data}</table:table></office:spreadsheet>'
    content = f"<office:document-content {spaces}><office:body>{body}</office:body></office:document-content>"
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return ".ods", zipped({"mimetype": kind, "META-INF/manifest.xml": "<manifest/>", "content.xml": content})


def read_cards(folder, sheet, language="en"):
    ending, data = sheet if isinstance(sheet, tuple) else (".csv", sheet)
    (folder / f"cards{ending}").write_bytes(data.encode() if isinstance(data, str) else data)
    problems, cards = Problems(), ()
    with problems.caught():
        cards = read_deck(Text(f"cards{ending}", Position(SourceFile("game"))), folder, "cast", problems, language)
    return cards, list(problems)


def read(folder, sheet, language="en"):
    cards, problems = read_cards(folder, sheet, language)
    return [card.values for card in cards], problems


SAVED = {
    "plain": PLAIN,
    "semicolons": 'sep=;\nname;count;value;text\nCafé;3,0;1,00;"Draw, then\nplay."\nOwl;1;−6\n',
    "tabs": (".tsv", 'name\tcount\tvalue\ttext\nCafé\t3.0\t1\t"Draw, then\nplay."\nOwl\t\t-6\t\n'),
    "mark and windows line ends": PLAIN.replace("\n", "\r\n").encode("utf-8-sig"),
    "utf-16": (".txt", PLAIN.encode("utf-16")),
    "decomposed": PLAIN.replace("é", "e\u0301"),
    "stray spaces": ' NAME , Count\u00a0, value,Text \n Café , 3, 1E+00, "Draw, then\nplay."\nOwl,1,-6',
    "title": "Night market; a game\nName:,Night market\n\n" + PLAIN,
    "gaps": ',,,,,\n,name,count,,value,text,\n,Café,3,,1,"Draw, then\nplay.",\n,,,,,\n\n,Owl,1,,-6,,\n',
    "header again, and a total": PLAIN.replace("Owl", "name,count,value,text\nOwl") + "Total,4,,\n",
    "a row for each copy": "name,value,text\n" + 'Café,1,"Draw, then\nplay."\n' * 3 + "Owl,-6,\n",
    "xlsx": xlsx(["Night market"], [], ["", *HEAD], ["", *CAFE], [], ["", *OWL], merged="A1:E1"),
    "xlsx formulas": xlsx(
        HEAD,
        ["Café", Raw("<c><f>0.3*10</f><v>2.9999999999999996</v></c>"), *CAFE[2:]],
        [*OWL, Raw('<c t="str"><f>""</f><v></v></c>')],
    ),
    "xlsx formatted to the end": xlsx(HEAD, CAFE, OWL, more='<row r="1048576"><c r="XFD1048576" s="1"/></row>'),
    "xlsx with remarks and a hidden sheet": xlsx(["To do"], old=[HEAD, OWL], deck=[HEAD, CAFE, OWL]),
    "xlsx with several decks": xlsx(HEAD, OWL, Cast=[HEAD, CAFE, OWL]),
    "ods": ods(["Night market"], [""], HEAD, CAFE, OWL),
    "ods formatted to the end": ods(
        HEAD,
        CAFE,
        OWL,
        more='<table:table-row table:number-rows-repeated="1048573">'
        '<table:table-cell table:number-columns-repeated="16384"/></table:table-row>',
    ),
}


@pytest.mark.parametrize("way", SAVED)
def test_each_way_to_save_it_gives_the_same_deck(way, tmp_path):
    assert read(tmp_path, SAVED[way]) == (DECK, [])


@pytest.mark.parametrize(
    ("name", "encoding", "language"), [("Café", "cp1252", "en"), ("Żółw", "cp1250", "pl"), ("Сова", "cp1251", "ru")]
)
def test_a_windows_encoding_goes_by_the_language_of_the_game(name, encoding, language, tmp_path):
    cards, (note,) = read(tmp_path, f"name\n{name}\n".encode(encoding), language)
    assert (cards[0]["name"], note.severity) == (name, "note")
    assert f"this says `{name}`" in note.message


SPANNING = ods_cell('office:value-type="string" table:number-rows-spanned="2"', "red")


@pytest.mark.parametrize(
    "sheet",
    [
        xlsx(["suit", "name"], ["red", "A"], ["", "B"], ["", "C"], merged="A2:A3"),
        ods(["suit", "name"], [SPANNING, "A"], [Raw("<table:covered-table-cell/>"), "B"], ["", "C"]),
    ],
)
def test_a_merged_cell_counts_for_each_of_its_rows(sheet, tmp_path):
    assert [card["suit"] for card in read(tmp_path, sheet)[0]] == ["red", "red", ""]


HALF = ods_cell('office:value-type="percentage" office:value="0.5" table:number-columns-repeated="2"', "50%")


@pytest.mark.parametrize(
    "sheet",
    [
        "name,hit,miss,cost\nA,50%,50%,$1200\n",
        xlsx(
            ["name", "hit", "miss", "cost"],
            ["A", *[Raw('<c s="2"><v>0.5</v></c>')] * 2, Raw('<c s="3"><v>1200</v></c>')],
        ),
        ods(
            ["name", "hit", "miss", "cost"],
            ["A", HALF, ods_cell('office:value-type="float" office:value="1200"', "$1200")],
        ),
    ],
)
def test_a_percentage_or_a_price_is_printed_as_shown_and_read_as_its_number(sheet, tmp_path):
    (card,), problems = read_cards(tmp_path, sheet)
    assert [card.cells[column].value for column in ("hit", "miss", "cost")] == ["50%", "50%", "$1200"]
    assert (card.values, problems) == ({"name": "A", "count": 1, "hit": 50, "miss": 50, "cost": 1200}, [])


def test_cells_are_numbers_truths_or_text_and_never_code(tmp_path):
    cards, _ = read(tmp_path, "name,Wild?,Hit points,text\n+2,TRUE,1 000,7\n2,,,=1+1\n00,false,{{ most }},\n")
    assert [list(card.values())[:4] for card in cards] == [
        ["+2", True, 1000, "7"],
        [2, False, 0, "=1+1"],
        ["00", False, "{{ most }}", ""],
    ]


FAILED = 'table:formula="of:=1/0" office:value-type="string" office:string-value="" calcext:value-type="error"'
DATED = ods_cell('office:value-type="date" office:date-value="2026-01-02"')
NAMES = ["name", "cost"]


@pytest.mark.parametrize(
    ("sheet", "line", "message"),
    [
        ("", 1, "no column headed `name`"),
        ("Title\ncard name,cost\nOwl,1\n", 2, "no column headed `name`"),
        ("name,cost\n", 1, "This sheet has 0 cards"),
        ("name,count\nOwl,20000\n", 1, "This sheet has 20,000 cards"),
        ("name,Cost,cost \nOwl,1,2\n", 1, "Row 1, column C: a second column is headed `cost`"),
        ('name,text\nA,"a\nb"\nOwl,Look, then play\n', 4, "Row 3, column C: this row has more cells"),
        ('name,text\nOwl,"Hoo\nFox,\n', 2, "Row 2: its quotation marks"),
        ("name,cost\nOwl,1\n,2\n", 3, "Row 3, column A: this card has no name"),
        ("name,cost\nOwl,1\nOwl,2\n", 3, "Row 3: another card is called `Owl`, and has a different `cost`"),
        ("name,cost\nOwl,1\nName,speed\n", 3, "Row 3, column A: this is a second header"),
        ("name,count\nOwl,2.5\n", 2, "Row 2, column B: `2.5` is not a count"),
        ("name;cost\nOwl;1.000\n", 2, "Row 2, column B: `1.000` may be 1000 or a decimal"),
        ("name,cost\nOwl,#REF!\n", 2, "Row 2, column B: this formula gives the error #REF!"),
        ("name,cost\nOwl,02-Jan\n", 2, "Row 2, column B: the spreadsheet has made a date"),
        ("name,text\nOwl,{{ roll(1) }}\n", 2, "Row 2, column B: a cell's {{ }} holds only the name of a setting"),
        ("name,count\nOwl,{{ owls }}\n", 2, "Row 2, column B: a card's `count` cannot come from a setting"),
        (xlsx(NAMES, ["Owl", Raw('<c t="e"><f>1/0</f><v>#DIV/0!</v></c>')]), 2, "column B: this formula gives"),
        (xlsx(NAMES, ["Owl", Raw("<c><f>1+1</f></c>")]), 2, "Row 2, column B: this formula was saved without"),
        (xlsx(NAMES, ["Owl", Raw('<c s="1"><v>46024</v></c>')]), 2, "Row 2, column B: the spreadsheet has made a date"),
        (xlsx(NAMES, more='<row r="1048576"><c r="Z1048576"><v>1</v></c></row>'), 1, "Row 1048576, column Z of"),
        (xlsx(NAMES, ["A"], More=[NAMES, ["B"]]), 1, "several worksheets of cards: Sheet1, More"),
        (ods(NAMES, ["Owl", ods_cell(FAILED, "#DIV/0!")]), 2, "Row 2, column B: this formula gives the error #DIV/0!"),
        (ods(NAMES, ["Owl", DATED]), 2, "Row 2, column B: the spreadsheet has made a date"),
        ((".xlsx", xlsx(NAMES)[1][:-40]), 1, "it is damaged"),
        (xlsx(NAMES, more="<row>"), 1, "it is damaged"),
        ((".ods", PLAIN), 1, "it is damaged"),
        ((".numbers", PLAIN), 1, "is not a sheet"),
    ],
    ids=lambda value: value if isinstance(value, str) and "\n" not in value else "",
)
def test_a_fault_is_told_with_its_place(sheet, line, message, tmp_path):
    (error,) = read(tmp_path, sheet)[1]
    assert (error.severity, error.position.line, bool(error.hint)) == ("error", line, True)
    assert message in error.message


@pytest.mark.parametrize(
    ("sheet", "message"),
    [
        ("name,\nOwl,checked\n", "Row 2, column B: this column has no word at its head"),
        ("name,Qty\nOwl,3\n", "Row 1, column B: the sheet has no `count`"),
        ("name,cost\nOwl,1\nFox,1.5\n", "Row 3, column B: `1.5` is read as text"),
        ("name,suit\nOwl,red\nFox,Red\n", "Row 3, column B: `Red` is not the same as `red`"),
        ("name,cost,suit\nBirds,,\nOwl,1,red\nHen,1,red\n", "Row 2, column A: this row has only a name"),
    ],
)
def test_a_doubt_is_a_note(sheet, message, tmp_path):
    (note,) = read(tmp_path, sheet)[1]
    assert (note.severity, note.message[: len(message)]) == ("note", message)


def test_a_column_may_be_meant_for_dates(tmp_path):
    assert read(tmp_path, ods(["name", "Last changed"], ["Owl", DATED]))[0][0]["last_changed"] == "2026-01-02"


def test_the_sheet_is_among_the_files_that_are_watched_even_while_it_is_faulty(tmp_path):
    with noting_files() as files:
        read(tmp_path, "")
    assert list(files) == [tmp_path / "cards.csv"]
