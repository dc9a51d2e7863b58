"""Whatever a user's template prints gives text, or an error at its line."""

import pytest
from support import PIG, chapter, checked, errors, page_texts, pdf_bytes, write

NAME = "rulebook.md.j2"
GAME = PIG + chapter("Words of the chapter.")


def with_template(folder, text):
    write(folder, text, NAME)
    return checked(GAME, templates=folder)


def only_error(outcome):
    (problem,) = [problem for problem in outcome.problems if problem.severity == "error"]
    assert problem.hint
    return problem.position.file.name.rpartition("/")[2], problem.position.line, problem.message


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("{{ (1,2) }}", "(1, 2)"),
        ("{{ [1, 'a', (2,)] }}", "[1, 'a', (2,)]"),
        ("{{ {'a': 1.5} }} {{ true }}", "{'a': 1.5} True"),
        ("{{ none }}{{ () }}{{ reference.text }}{{ 1 if false }}then", "then"),
        ("{{ cover.title[0] }}", "Test"),
        ("{{ 'Rule: ' ~ rules[0].title }} {{ cover['title'] | upper }}", "Rule: Throw TEST"),
        ("{% macro say(x) %}**{{ x }}**{% endmacro %}{{ say('*a*') }}", "*a*"),
        ("{% macro wrap() %}({{ caller() }}){% endmacro %}{% call wrap() %}{{ 1 }}{% endcall %}", "(1)"),
        ("{% set kept %}a {{ cover.title }}{% endset %}{{ kept }} b", "a Test b"),
        ("{{ opening('a', 'One') }}{{ chapters[0].text }}", "One Words of the chapter."),
        ("{{ chapters[0].text() }}", "Words of the chapter."),
        ("{% macro body(c) %}{{ c.text }}{% endmacro %}{{ body(chapters[0]) }}", "Words of the chapter."),
    ],
)
def test_it_prints(source, expected, tmp_path):
    pages = page_texts(pdf_bytes(with_template(tmp_path, f"Before {source} after\n")))
    assert f"Before {expected} after" in " ".join(pages)


@pytest.mark.parametrize(
    "source",
    [
        *("{{ opening }}", "{{ range }}", "{{ lipsum }}", "{{ 'a'.upper }}", "{% macro m() %}{% endmacro %}{{ m }}"),
        *("{{ chapters }}", "{{ (cover, 1) }}", "{{ rules | map('string') }}", "{{ [missing] }}", "{{ missing }}"),
        *(
            "{{ opening('a', 5) }}",
            "{{ opening(1, 'A') }}",
            "{{ opening('a', (1, 2)) }}",
            "{{ opening('a', 'A', []) }}",
        ),
        *("{% for x in [1] %}{{ loop }}{% endfor %}", "{{ 1 +", "{% include 'gone.j2' %}", f"{{% include '{NAME}' %}}"),
    ],
)
def test_it_is_refused_at_its_line(source, tmp_path):
    assert only_error(with_template(tmp_path, f"Fine.\n{source}"))[:2] == (NAME, 2)


def test_a_fault_in_an_included_file_is_reported_there(tmp_path):
    write(tmp_path, "one\ntwo\n{{ opening }}", "part.md")
    assert only_error(with_template(tmp_path, "{% include 'part.md' %}"))[:2] == ("part.md", 3)


def test_a_template_in_another_encoding_is_read_or_refused(tmp_path):
    (tmp_path / NAME).write_bytes("Fine.\nCafé\n".encode("cp1252"))
    assert only_error(checked(GAME, templates=tmp_path)) == (
        NAME,
        2,
        "This file is not UTF-8.",
    )
    (tmp_path / NAME).write_bytes("Fine.\r\nCafé\r\n".encode("utf-16"))
    assert "Fine. Café" in page_texts(pdf_bytes(checked(GAME, templates=tmp_path)))[0]


@pytest.mark.parametrize("make", [lambda path: path.mkdir(), lambda path: path.symlink_to("gone")], ids=["dir", "link"])
def test_an_unreadable_template_is_not_passed_over(make, tmp_path):
    make(tmp_path / NAME)
    name, _, message = only_error(checked(GAME, templates=tmp_path))
    assert (name, message.startswith("This file cannot be read")) == (NAME, True)


@pytest.mark.parametrize("source", ["", "{{ none }}", "::: brief\n:::\n"])
def test_a_template_that_prints_nothing_is_refused(source, tmp_path):
    assert errors(with_template(tmp_path, source)) == ["The template for `Test: rulebook` prints nothing."]
