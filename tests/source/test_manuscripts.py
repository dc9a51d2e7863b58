"""Markdown files as games, and as parts of YAML games."""

import pytest
from support import HEAD, ONE_MOVE, PIG, errors, run, write

from rulebook.cli.pipeline import Options, check
from rulebook.cli.pytest_discovery import games_in
from rulebook.document.blocks import Heading, Opening, Paragraph, plain_text
from rulebook.document.cover_blocks import Cover
from rulebook.source.book import PagePlan

BOOK = "# Tide\n\nBefore.\n\n## Setup\n\n#### Ships\n\nMoor them.\n\n## Scoring\n\nCount.\n"
OUTLINE = ["title Tide", "Before.", "chapter Setup", "1 Ships", "Moor them.", "chapter Scoring", "Count."]


def document(path):
    outcome = check(path, Options(strict=True))
    assert errors(outcome) == []
    return outcome.layouts["rulebook.pdf"].document


def outline(path):
    lines = []
    for block in document(path).blocks:
        match block:
            case Cover():
                lines.append(f"title {plain_text(block.title)}")
            case Opening(title=(_, *_)):
                lines.append(f"chapter {plain_text(block.title)}")
            case Heading():
                lines.append(f"{block.level} {plain_text(block.text)}")
            case Paragraph():
                lines.append(plain_text(block.text))
    return lines


def places(path):
    problems = check(path, Options()).problems
    return [(item.position.file.name.split("/")[-1], item.position.line, item.severity) for item in problems]


@pytest.mark.parametrize(
    "text",
    [
        BOOK,
        BOOK.replace("\n## ", "\n# "),
        BOOK.replace("\n## ", "\n### "),
        BOOK.replace("# Tide", "Tide\n====").replace("## Setup", "Setup\n-----"),
        BOOK.replace("# Tide", "# **Tide** #"),
        "---\n---\n" + BOOK,
        "\n--- \n# a comment\nsettings: {what: Count}\n...\n" + BOOK.replace("Count", "{{ what }}"),
        "---\n\n" + BOOK + "\n---\n",
        "---\ntitle: Tide\n---\n" + BOOK,
        "---\ntitle: Tide\n---\n" + BOOK.replace("# Tide", "").replace("\n## ", "\n# "),
    ],
)
def test_headings_give_the_title_and_the_chapters(text, tmp_path):
    assert outline(write(tmp_path, text, "rules.md")) == OUTLINE


@pytest.mark.parametrize(("encoding", "line_end"), [("utf-8-sig", "\r\n"), ("utf-16", "\r")])
def test_front_matter_is_read_however_it_was_saved(encoding, line_end, tmp_path):
    text = "---\nsettings: {what: Count}\n\t\n---\n" + BOOK.replace("Count", "{{ what }}")
    (tmp_path / "RULES.MD").write_text(text, encoding, newline=line_end)
    assert outline(tmp_path) == OUTLINE


def test_a_folder_is_its_markdown_in_order_without_the_files_about_it(tmp_path):
    first, second = BOOK.split("## Scoring")
    for name, text in {"2.md": first, "10.md": "## Scoring" + second, "README.md": "# No", "LICENSE.md": "No"}.items():
        write(tmp_path, text, name)
    assert outline(tmp_path) == OUTLINE
    assert places(tmp_path) == [("2.md", 1, "note")]


def test_a_book_with_no_title_takes_its_files_name(tmp_path):
    path = write(tmp_path, "## Setup\n\nMoor.\n", "low-tide.md")
    assert outline(path) == ["title Low Tide", "chapter Setup", "Moor."]
    assert places(path) == [("low-tide.md", 1, "note")]


@pytest.mark.parametrize(
    ("text", "line", "severity"),
    [
        ("---\nicons: {}\n" + BOOK, 1, "error"),
        ("---\nage: 8\niconz: {}\n---\n" + BOOK, 3, "error"),
        ("---\nage: 8\nbook: {columns: 3}\n---\n" + BOOK, 3, "error"),
        ("---\nage: 8\nauthor: A. N. Other\n---\n" + BOOK, 3, "note"),
        ("---\nage: 8\n---\n" + BOOK + "\nCount {{ nothing }}.\n", 18, "error"),
        ("---\nage: 8\n---\n" + BOOK + "\nCount {{ 1 // 0 }}.\n", 18, "error"),
        ("\n", 1, "error"),
        (BOOK + "\n:: rule none\n", 15, "error"),
        ("---\nexamples: {one: {steps: [go]}}\n---\n" + BOOK, 4, "error"),
    ],
)
def test_problems_point_into_the_markdown(text, line, severity, tmp_path):
    assert places(write(tmp_path, text, "rules.md")) == [("rules.md", line, severity)]


def test_a_link_reaches_a_pictured_example(tmp_path):
    text = f"---\n{PIG}examples: {{one: {{steps: [roll: 3]}}}}\n---\n{BOOK}\n:: example one\n\nSee [it](#one).\n"
    outcome = check(write(tmp_path, text, "rules.md"), Options())
    assert errors(outcome) == []
    *_, last = (block for block in outcome.layouts["rulebook.pdf"].document.blocks if isinstance(block, Paragraph))
    assert last.text[1].style.link == "#example:one"


def test_a_markdown_book_runs_on_and_has_no_quick_reference(tmp_path):
    outcome = check(write(tmp_path, BOOK, "rules.md"), Options())
    (layout,) = outcome.layouts.values()
    assert (layout.document.page_plan, len(layout.pages)) == (PagePlan(None, True), 1)


def test_a_yaml_game_reads_only_the_markdown_that_it_names(tmp_path):
    write(tmp_path, "{{ never read", "notes.md")
    write(tmp_path, "---\nsettings: {what: Count}\n---\n" + BOOK.replace("Count", "{{ what }}"), "text/rules.md")
    write(tmp_path, "# Last\n\n## Words\n", "last.md")
    write(tmp_path, "format: 1\nbook: {file: text/rules.md, chapters: {last: {file: last.md}}}\n")
    assert outline(tmp_path) == [*OUTLINE, "chapter Last", "1 Words"]
    book = document(tmp_path)
    assert book.page_plan is None
    assert all(block.new_page for block in book.blocks if isinstance(block, Opening) and block.title)


@pytest.mark.parametrize(
    ("book", "complaint"),
    [
        ("{file: rule.md}", "There is no file `rule.md`."),
        ("{file: ../outside.md}", "`../outside.md` is outside the game's folder."),
        ("{file: game.yaml}", "`game.yaml` is not a Markdown file."),
        ("{file: rules.md, chapters: {a: {file: rules.md}}}", "`rules.md` is already part of the book."),
        ("{chapters: {a: {file: rules.md, text: Hi.}}}", "A chapter has `text` or a `file`, not both."),
    ],
)
def test_a_wrongly_named_file_is_an_error(book, complaint, tmp_path):
    write(tmp_path, BOOK, "outside.md")
    write(tmp_path, BOOK, "game/rules.md")
    assert errors(check(write(tmp_path, f"{HEAD}book: {book}\n", "game/game.yaml"), Options())) == [complaint]


def test_yaml_beside_a_manuscript_is_told_how_to_name_it(tmp_path):
    write(tmp_path, BOOK, "rules.md")
    (problem,) = check(write(tmp_path, "format: 1\n" + ONE_MOVE).parent, Options()).problems[:1]
    assert "`book: {file: rules.md}`" in problem.hint


def test_rules_need_no_player_count(tmp_path):
    cover = document(write(tmp_path, "format: 1\ntitle: T\nexamples: {a: {steps: [finish]}}\n" + ONE_MOVE)).blocks[0]
    assert (cover.facts, cover.footnote, cover.badges.badges) == ((), (), ())


@pytest.mark.parametrize("command", [["simulate", "--games", 1], ["find", "--where", "true"]])
def test_commands_that_play_say_that_there_are_no_rules(command, tmp_path):
    result = run(*command, write(tmp_path, BOOK, "rules.md"))
    assert result.exit_code == 1
    assert "The game has no `rules` to play." in result.stderr


def test_the_audit_finds_a_stale_number_in_a_book_with_no_rules(tmp_path):
    text = "---\nsettings: {rounds: 6}\n---\n" + BOOK
    assert run("audit", write(tmp_path, text, "rules.md")).exit_code == 0
    assert "the setting `rounds` is 6" in run("audit", write(tmp_path, text + "Play 5 rounds.", "rules.md")).stderr


def test_a_copy_has_the_text_and_its_art(tmp_path):
    write(
        tmp_path, '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9z"/></svg>', "a/art/w.svg"
    )
    model = write(tmp_path, "---\nicons: {wood: art/w.svg}\n---\n" + BOOK, "a/tide.md")
    assert run("new", tmp_path / "b", "--from", model).exit_code == 0
    assert outline(tmp_path / "b") == OUTLINE
    write(tmp_path, "# Mine", "c/mine.md")
    assert "in the way" in run("new", tmp_path / "c", "--from", model).stderr


def test_pytest_collects_markdown_only_if_it_gives_its_format(tmp_path):
    path = write(tmp_path, "---\ntitle: A post\n---\nformat: 1\n", "rules.md")
    assert games_in(tmp_path) == {}
    write(tmp_path, "---\nage: 8\nformat: 1\n---\n" + BOOK, "rules.md")
    assert games_in(tmp_path) == {tmp_path: [path]}


@pytest.mark.parametrize(
    ("name", "text", "severity", "hint"),
    [
        ("rules.docx", "PK\x03\x04", "error", "export it as Markdown"),
        ("game.yaml", "format: 1\nbook: {file: Tide.md}", "error", "did you mean `tide.md`?"),
        ("rules.md", "---\nnumbering: true\n---\n" + BOOK, "error", "put it under `book`"),
        ("rules.md", "---\npaper: a5\n---\n" + BOOK, "error", "put it under `book`"),
        ("rules.md", "---\nlanguage: it\n---\n" + BOOK, "note", "minutes, contents, glossary"),
        ("rules.md", "# Tide\n\n" + ">" * 200, "error", "fewer levels"),
    ],
)
def test_a_newcomers_slip_gets_one_message_that_helps(name, text, severity, hint, tmp_path):
    write(tmp_path, BOOK, "tide.md")
    (problem,) = check(write(tmp_path, text, name), Options()).problems
    assert problem.severity == severity
    assert hint in problem.hint
