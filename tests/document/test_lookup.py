"""Numbers, references and the lists that are made from a whole book."""

import tempfile
from pathlib import Path

import pytest
from support import HEAD, ONE_MOVE, PIG, chapter, found, write

from rulebook.analysis.verify import verifying
from rulebook.cli.pipeline import Options, check
from rulebook.core.problems import Problems
from rulebook.document.assembly import assemble
from rulebook.document.blocks import Definitions, Footnote, Heading, Opening, PageNumber, Paragraph, Span, plain_text
from rulebook.document.lookup.targets import slug
from rulebook.document.lookup_blocks import Index, IndexEntry, TableOfContents
from rulebook.engine.program import Program
from rulebook.locale.alphabet import Alphabet
from rulebook.pieces.kinds import part_keys
from rulebook.source.game import load_game


class Assembled:
    """A book's blocks, with no pages."""

    def __init__(self, text, name):
        problems = Problems()
        with tempfile.TemporaryDirectory() as folder:
            program = Program(load_game(write(Path(folder), text, name), problems, part_keys()), problems)
            with verifying(program, problems) as findings:
                self.documents = assemble(findings, problems)
        self.problems = list(problems)

    def all(self, *kinds):
        return [item for item, _ in self.documents.rulebook.contents if isinstance(item, kinds)]

    @property
    def headings(self):
        titles = [
            (each.number, each.text if isinstance(each, Heading) else each.title) for each in self.all(Opening, Heading)
        ]
        return [f"{number}|{plain_text(title)}" for number, title in titles if title]

    @property
    def paragraphs(self):
        return [told(paragraph.text) for paragraph in self.all(Paragraph)]


def told(text):
    """With the target of each page number in its place."""
    return plain_text(tuple(Span(f"<{part.target}>") if isinstance(part, PageNumber) else part for part in text))


def manuscript(text, numbering="false"):
    """A semicolon parts two blocks. The first is at line 6."""
    return Assembled(f"---\nbook: {{numbering: {numbering}}}\n---\n# Pig\n\n" + text.replace("; ", "\n\n"), "rules.md")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("## A; ### B; #### C; ### D; ## E; ### F", "1|A 1.1|B 1.1.1|C 1.2|D 2|E 2.1|F"),
        ("## A; #### B; ### C; #### D", "1|A 1.1|B 1.2|C 1.2.1|D"),
        ("## 3. A; ### 3.4 B; ### C; ## D", "3|A 3.4|B 3.5|C 4|D"),
        ("## 1.0 A; ### B; ## IV. C; ### 1. D", "1.0|A 1.1|B IV|C IV.1|D"),
        ("## 1 A; ## 2 B; ### 2 players", "1|A 2|B 2.1|2 players"),
        ("## A; ## 2 players; ## B", "1|A 2|2 players 3|B"),
        (":: contents; ## A; [[x]]; :: index; ## B", "|Contents 1|A |Index 2|B"),
        ("## A; [[x]]; ## Finding things; :: index", "1|A |Finding things"),
        ("## A; [[x]]; ## The index; Bold is best.; :: index", "1|A |The index"),
        ("## A; ::: box; ### B; :::; ### C", "1|A |B 1.1|C"),
    ],
)
def test_headings_are_numbered(text, expected):
    assert " ".join(manuscript(text, "true").headings) == expected


def test_a_paragraph_never_has_a_headings_number():
    book = manuscript("Front; ## A; a; ### B; b; - item; > quoted; c; ## C; d", "paragraphs")
    assert book.headings == ["1|A", "1.1|B", "2|C"]
    assert [each.number for each in book.all(Paragraph)] == ["", "", "1.1.1", "", "", "1.1.2", "2.1"]


@pytest.mark.parametrize(
    ("title", "expected"),
    [
        ("Don’t panic!", "dont-panic"),
        ("Fish & salt", "fish--salt"),
        ("4.1 Größe_a-b", "41-größe_a-b"),
        ("得点", "得点"),
    ],
)
def test_ids_are_made_as_on_github(title, expected):
    assert slug(title) == expected


TARGETS = "; ## Setup; ### Café rules; Named. {#it}; ### Setup; ### Pig; ### Own {#mine}"


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("[](#setup), [](#setup-1), [](#pig-1), [](#mine), [](#it)", "1, 1.2, 1.3, 1.4, 1.1.1"),
        ("[](#caf%C3%A9-rules) [](#Café-Rules) [](#cafe-rules) [](#own)", "1.1 1.1 1.1 1.4"),
        ("See [the *first* part](#setup).", "See the first part (chapter 1)."),
        ("Go (see [that](#mine)).", "Go (see that, 1.4)."),
        ("See [rule 1.4](#mine).", "See rule 1.4."),
        ('[That](#mine) is on {{ page("mine") }}.', "That is on <section:mine>."),
    ],
)
def test_a_reference_prints_its_targets_number(written, expected):
    book = manuscript(written + TARGETS, "paragraphs")
    assert (book.paragraphs[0], book.problems) == (expected, [])


def test_without_numbers_a_reference_prints_the_page():
    book = manuscript("[](#it), [Own](#mine)" + TARGETS)
    assert book.paragraphs[0] == "page <spot:it>, Own (page <section:mine>)"


def test_a_link_means_the_heading_in_its_own_file(tmp_path):
    write(
        tmp_path, "---\nbook: {numbering: true}\n---\n# Pig\n\n## A\n\n### Example\n\n[](2.md#example) [](2.md)", "1.md"
    )
    write(tmp_path, "## B\n\n### Example\n\n[](#example) [](1.md#example)", "2.md")
    assert [told(each.text) for each in found(check(tmp_path, Options()), Paragraph)] == ["2.1 2", "2.1 1.1"]


def test_a_yaml_link_prints_only_its_words():
    book = Assembled(HEAD + ONE_MOVE + chapter("See [that](#scoring).\n\n## Scoring"), "game.yaml")
    assert book.paragraphs == ["See that."]
    assert {span.style.link for span in book.all(Span)} == {"", "#section:scoring"}


def test_a_rule_refers_into_the_book_from_the_quick_reference():
    game = PIG.replace("Bank the pot.", '"Bank the pot ([](#banking))."')
    game += chapter("## Banking\n\n:: rule hold").replace("book:", "book:\n  numbering: true")
    sheet = Assembled(game, "game.yaml").documents.quick_reference
    assert any("Bank the pot (1.1)." in told(item.text) for item, _ in sheet.contents if isinstance(item, Paragraph))


@pytest.mark.parametrize(
    ("text", "line", "severity", "said"),
    [
        ("## Scoring; One\nand [two](#scorng).", 9, "error", "did you mean `scoring`?"),
        ("## A {#x}; ## B {#x}", 8, "error", "the first is at line 6"),
        ("## A; Pot\n: One.; Die\n: Two.; pot\n: Three.; :: glossary", 14, "error", "also defined at line 8"),
        ("## A; :: index", 8, "note", "[[word]]"),
        ("## A; :: contents 3", 8, "error", "put a heading above"),
    ],
)
def test_faults_are_located(text, line, severity, said):
    (problem,) = manuscript(text).problems
    assert (problem.position.line, problem.severity) == (line, severity)
    assert said in problem.hint


def test_footnotes_are_numbered_as_they_are_called():
    book = manuscript("## A; a[^z][^y] b[^z]; [^y]: Why.; [^z]: Zed.")
    notes = [(note.label, [plain_text(each.text) for each in note.blocks]) for note in book.all(Footnote)]
    assert notes == [("1", ["Zed."]), ("2", ["Why."]), ("1", [])]


def test_the_contents_have_two_levels():
    (contents,) = manuscript(":: contents; ## A; ### B[^1]; #### C; ## D; [[x]]; :: index; [^1]: x", "true").all(
        TableOfContents
    )
    entries = [(each.number, each.title, each.is_major) for each in contents.entries]
    assert entries == [
        (number, (Span(title),), "." not in number)
        for number, title in [("1", "A"), ("1.1", "B"), ("2", "D"), ("", "Index")]
    ]


def test_the_glossary_takes_in_the_terms_that_follow_it():
    book = manuscript("## A; Pot\n: The stake.; Die\n: A cube.; :: glossary; Hold\n: To stop.")
    _, glossary = book.all(Definitions)
    assert book.problems == []
    assert [f"{plain_text(term)}: {told(meaning[0].text)}" for term, meaning in glossary.entries] == [
        *("Die: A cube. p. <term:1>", "Hold: To stop.", "Pot: The stake. p. <term:0>")
    ]


def test_the_index_files_spellings_together():
    (index,) = manuscript("## A; [[Ship]] [[ships|ship]] [[pot]] [[3 sixes]]; Pot\n: The stake.; :: index").all(Index)
    entries = [(each.letter, plain_text(each.text), len(each.defining), len(each.mentions)) for each in index.entries]
    assert entries == [("0–9", "3 sixes", 0, 1), ("P", "Pot", 1, 1), ("S", "Ship", 0, 2)]


def test_pages_are_merged_around_the_one_that_defines():
    pages = dict(zip("abcdefgh", (2, 3, 3, 4, 5, 6, 7, 9), strict=True))
    ranges = IndexEntry((), "", ("e",), tuple("abcdfgh")).ranges(pages)
    assert ranges == [("a", "d", False), ("e", "e", True), ("f", "g", False), ("h", "h", False)]


@pytest.mark.parametrize(
    ("language", "words", "initials"),
    [
        ("en", "2 sails,10 sails,apple,Élan,ember,sea wall,seal,“Tide”", "0–9 0–9 A E E S S T"),
        ("de", "Ofen,Öl,Ort,Straße,Strauch", "O O O S S"),
        ("sv", "ost,zon,år,ägg,öl", "O Z Å Ä Ö"),
        ("es-MX", "nube,ñu,ola", "N Ñ O"),
        ("cs", "cena,čas,hra,chyba,idea", "C Č H Ch I"),
        ("tr", "Irmak,İç", "I İ"),
    ],
)
def test_words_are_sorted_for_their_language(language, words, initials):
    alphabet, words = Alphabet(language), words.split(",")
    assert sorted(set(words), key=alphabet.sort_key) == words
    assert " ".join(map(alphabet.initial, words)) == initials
