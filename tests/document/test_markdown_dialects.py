"""Markdown as GitHub and editors write it. A style prints as its letters and the words in ‹ ›."""

import pytest
from PIL import Image
from support import HEAD, ONE_MOVE, chapter, checked, errors, page_texts, pdf_bytes, write

from rulebook.cli.pipeline import Options, check
from rulebook.core.positions import Position, SourceFile
from rulebook.core.problems import Problems
from rulebook.document import blocks
from rulebook.document.chapters.directives import ChapterReader
from rulebook.document.evaluated_text import EvaluatedText


def shown(part):
    match part:
        case tuple():
            return "".join(map(shown, part))
        case blocks.Span(style=style):
            letters = "b" * style.bold + "i" * style.italic + "s" * style.struck + style.link
            return f"‹{letters} {part.text}›" if letters else part.text
        case blocks.Paragraph():
            return f"{shown(part.text)}¶"
        case blocks.Heading():
            return f"H({shown(part.text)}#{part.id})"
        case blocks.Items():
            ticks = "".join("x" if tick else "o" for tick in part.ticks)
            return f"{part.first_number or '-'}{ticks}({'|'.join(map(shown, part.items))})"
        case blocks.Callout():
            return f"{part.kind}({shown(part.title)}: {shown(part.blocks)})"
        case blocks.Quotation() | blocks.Footnote():
            return f"{type(part).__name__}({shown(part.blocks)})"
        case blocks.Verbatim():
            return f"Code({'|'.join(map(shown, part.lines))})"
        case blocks.Table():
            return f"Table({'/'.join('|'.join(map(shown, row)) for row in part.rows)})"
        case blocks.Picture():
            return f"Picture({part.description}, {part.art.path.name}, {part.share and round(part.share, 2)})"
        case blocks.Icon() | blocks.Spot():
            return f"{type(part).__name__}({part.name})"
    return type(part).__name__


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    folder = tmp_path_factory.mktemp("game")
    (folder / "files").mkdir()
    for name, size in {"map.png": (875, 400), "coin.png": (20, 20), "files/Pasted 1.png": (875, 400)}.items():
        Image.new("RGB", size).save(folder / name)

    def read(text, is_manuscript=True):
        """What is printed, and the line of each note."""
        problems, file = Problems(), SourceFile(str(folder / "rules.md"))
        evaluated = EvaluatedText(
            text, [], lambda offset: Position(file, text.count("\n", 0, offset) + 1), is_manuscript=is_manuscript
        )
        inserts = {"contents": lambda line: (blocks.Paragraph(line.position, (blocks.Span("Contents"),)),)}
        printed = shown(ChapterReader(evaluated, inserts, folder, problems).read())
        assert [problem.message for problem in problems if problem.severity != "note"] == []
        return printed.removesuffix("¶"), [problem.position.line for problem in problems]

    return read


@pytest.mark.parametrize("is_manuscript", [True, False])
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The '90s", "The ’90s"),
        ("Draw.\\\nPass.<br>Stop.", "Draw.\nPass.\nStop."),
        ("3&nbsp;VP &times; 2 &#8212; &none;", "3\u00a0VP × 2 — &none;"),
        ("\\$5 \\< 4 \\& \\q", "$5 < 4 & \\q"),
        ("*Knight*s, un*tapped*", "‹i Knight›s, un‹i tapped›"),
        ("<Enter> 2*3*4 ______ 5 == 5 ~3 or ~4", "<Enter> 2*3*4 ______ 5 == 5 ~3 or ~4"),
        ("```\nA1  *B1*\nA2\n```", "Code(A1  *B1*|A2)"),
        ("~~three~~ two[^1]\n\n[^1]: Or one.", "‹s three› twoFootnote(Or one.¶)"),
        ("Pay ![coin](coin.png) now", "Pay Icon(coin) now"),
        ("![Map][m]\n\n[m]: map.png", "Picture(Map, map.png, None)"),
        ("a ![][m] b\n\n[m]: coin.png", "a Icon(coin) b"),
        ("[Shop][s]\n\n[s]: https://a.example", "‹https://a.example Shop›"),
        ("<https://a.example>", "‹https://a.example https://a.example›"),
        ("a <!-- b\nc --> d", "a  d"),
        ("- a\n-\n- c", "-(a¶||c¶)"),
        ("- [ ] a\n- [x] b", "-ox(a¶|b¶)"),
        ("> [!WARNING]\n> Mind.", "warning(Warning: Mind.¶)"),
        ("<table><tr><th>a</th><th>b</th></tr><tr><td colspan=2>c</td></tr></table>", "Table(a|b/c|)"),
    ],
)
def test_ordinary_markdown(read, text, expected, is_manuscript):
    assert read(text, is_manuscript) == (expected, [])


FROM_EDITORS = [
    ("==this== and ~that~", "‹b this› and ‹s that›"),
    ("a %%private%% b", "a  b"),
    ("%%\nprivate\n\ntoo\n%%\nPublic", "Public"),
    ("[[#End game|the end]]", "‹#End game the end›"),
    ("![[Pasted 1.png|280]]", "Picture(, Pasted 1.png, 0.5)"),
    ("[TOC]", "Contents"),
    ("\\newpage", "PageBreak"),
    ("[a]{.underline} []{#here}", "‹i a› Spot(here)"),
]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        *FROM_EDITORS,
        ("> a\n> > b\n>\n> - c", "Quotation(a¶Quotation(b¶)-(c¶))"),
        ("<del>\n\na\n\nb\n\n</del>\n\n<b>c\n\nd", "‹s a›¶‹s b›¶‹b c›¶d"),
        ("```a and ``b`c``", "```a and b`c"),
        ("</a href=x>", "</a href=x>"),
        ("**(a)**b, *1*st", "‹b (a)›b, ‹i 1›st"),
        ("> [!danger]- Fire\n> Run.", "warning(Fire: Run.¶)"),
        ("> [!example]\n> So.", "note(Example: So.¶)"),
        ("<aside>\nMind.\n\n</aside>", "note(: Mind.¶)"),
        ("::: {.tip}\nMind.\n:::", "tip(: Mind.¶)"),
        ("![Map|280](map.png)", "Picture(Map, map.png, 0.5)"),
        ('![Map](map.png){width="3.5in"\nheight="1in"}', "Picture(Map, map.png, 0.6)"),
        ('<img src="map.png" style="zoom:32%;" />', "Picture(, map.png, 0.5)"),
        ('<div style="page-break-after: always;"></div>', "PageBreak"),
        ("## End {#last .unnumbered}", "H(End#last)"),
        ("```{=html}\n<!-- -->\n```", ""),
        ("```\n[TOC]\n%%\n```", "Code([TOC]|%%)"),
    ],
)
def test_what_editors_write(read, text, expected):
    assert read(text) == (expected, [])


@pytest.mark.parametrize("text", [text for text, _ in FROM_EDITORS if "\n" not in text and "{#" not in text])
def test_yaml_prints_an_editors_markup_as_typed(read, text):
    assert read(text, is_manuscript=False)[0] == text


@pytest.mark.parametrize("text", ["[x][y]", "[^1]", "<b>", "<x y=1>", "[[word]]", "[^1]: Only [^1] itself."])
def test_yaml_prints_what_it_cannot_resolve_with_a_note(read, text):
    printed, lines = read(f"First.\n\n{text}", is_manuscript=False)
    assert (printed, set(lines)) == (f"First.¶{text}", {3})


@pytest.mark.parametrize("text", ["**Cost: **3", "$2 \\times 3$", "a^[note]", "+---+---+", ":smile:", "[^1]"])
def test_a_manuscript_is_told_what_prints_as_typed(read, text):
    assert read(f"First.\n\n{text}") == (f"First.¶{text}", [3])


def test_headings_with_no_space_get_one_note(read):
    assert read("#Tide\n##Setup\n###Ships###\n#1 rule") == ("H(Tide#)H(Setup#)H(Ships#)#1 rule", [2])
    assert read("#tag") == ("#tag", [])


def test_an_unknown_tag_is_left_out_with_one_note(read):
    assert read('a\n<input type="x" id="a_b_"> <q>b</q>\n<input type="y"> <name>') == ("a  b  <name>", [2, 2])


def test_a_link_reaches_a_heading_in_yaml():
    text = chapter("See [the end](#scoring).\n\n## Scoring\n\nCount.")
    assert "See the end." in " ".join(page_texts(pdf_bytes(checked(HEAD + text, strict=True))))


def test_a_missing_picture_is_blamed_on_its_own_line():
    book = "book:\n  chapters:\n    a:\n      text: |\n        ![Board](missing.svg)\n        The board.\n"
    (problem,) = checked(HEAD + book).problems
    assert problem.position.source_line.strip() == "![Board](missing.svg)"


def test_a_blank_line_of_yaml_may_hold_a_tab():
    assert errors(checked(HEAD + "\t\n" + ONE_MOVE)) == []


def test_an_editors_contents_and_heading_links_are_printed(tmp_path):
    text = "# Tide\n\n[TOC]\n\n## Setup\n\nSee [[#End game]]. %% {{ unread }} %%\n\n## End game\n\nCount.\n"
    (page,) = page_texts(pdf_bytes(check(write(tmp_path, text, "rules.md"), Options(strict=True))))
    assert (page.count("End game"), "unread" in page) == (3, False)
