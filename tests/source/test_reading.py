import unicodedata

import pytest
from support import HEAD, ONE_MOVE, PIG, checked, compiled, errors, example, pdf_bytes, write

from rulebook.cli.pipeline import Options, check

GAME = PIG.replace("Test", "Café") + example(
    players=["Zoë", "Theo"], steps=[{"roll": 3}, "hold", {"expect": {"Zoë.score": 3}}]
)


@pytest.mark.parametrize(
    "data",
    [
        GAME.encode("utf-16"),
        GAME.replace("\n", "\r\n").encode(),
        GAME.replace("\n", "\r").encode(),
        unicodedata.normalize("NFD", GAME).encode(),
        f"---\n{GAME}...\n".encode(),
        GAME.replace("\n", "  \n").rstrip().encode(),
    ],
    ids=["utf-16", "crlf", "cr", "decomposed", "markers", "trailing-spaces"],
)
def test_however_it_is_saved_the_book_is_the_same(data, tmp_path):
    path = tmp_path / "Jeux de dés" / "mon jeu.YML"
    path.parent.mkdir()
    path.write_bytes(data)
    assert pdf_bytes(check(path.parent, Options())) == pdf_bytes(checked(GAME))


def test_scalars_are_those_of_yaml_1_2():
    settings = "settings: {a: no, b: on, c: 010, d: 12:30, e: 0x10, f: true, g: 2024-01-01, h: '7'}\n"
    expected = {"a": "no", "b": "on", "c": 10, "d": "12:30", "e": 16, "f": True, "g": "2024-01-01", "h": "7"}
    assert compiled(HEAD + settings + ONE_MOVE).names.settings == expected


def test_a_number_in_a_title_stays_as_typed():
    assert compiled(HEAD + "subtitle: 1.10\n" + ONE_MOVE).game.subtitle.value == "1.10"


def test_anchors_merges_and_keys_of_ones_own():
    rules = "x-base: &base {at: turn, next: end game, x-why: shared}\nrules:\n  a: {<<: *base, move: a}\n"
    assert compiled(HEAD + rules).rules["a"].next == "end game"


def test_a_section_may_go_on_in_another_file_but_not_repeat_a_name(tmp_path):
    write(tmp_path, HEAD + ONE_MOVE + "examples: {one: {steps: [finish]}}", "a.yaml")
    write(tmp_path, "examples: {two: {steps: [finish]}}", "b.yml")
    write(tmp_path, "\0not yaml", "._a.yaml")
    assert check(tmp_path, Options()).examples == {"one": True, "two": True}
    write(tmp_path, "examples: {two: {}}", "c.yaml")
    assert errors(check(tmp_path, Options())) == ["`two` is given twice."]


@pytest.mark.parametrize(
    "text",
    [
        "|\n      Fine.\n\n        Then {{ oops }}.",
        ">-\n      Fine and\n      folded, {{ 1 +\n      oops }}.",
        '"Ünï \\"quoted\\"\\n {{ \'é\' + oops }}"',
        "'it''s {{ oops }}'",
        "plain text\n      that goes on {{ oops }}",
    ],
)
def test_a_position_is_exact_in_every_style_of_scalar(text):
    (problem,) = [
        item for item in checked(HEAD + ONE_MOVE + f"  note:\n    text: {text}\n").problems if "oops" in item.message
    ]
    assert problem.position.source_line[problem.position.column - 1 :].startswith("oops")


def test_a_linked_file_outside_the_folder_is_not_read(tmp_path):
    write(tmp_path, HEAD + ONE_MOVE, "game/rules.yaml")
    (tmp_path / "game" / "more.yaml").symlink_to(write(tmp_path, "secret: value", "outside.yaml"))
    assert errors(check(tmp_path / "game", Options())) == [
        "This file is a link to somewhere outside the game's folder."
    ]
