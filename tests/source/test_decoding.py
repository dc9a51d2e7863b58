import pytest

from rulebook.core.problems import GameError
from rulebook.source.decoding import read_file

ENCODINGS = ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]
MARKS = pytest.mark.parametrize("mark", ["", "\ufeff"], ids=["no-mark", "mark"])


def read(data, folder):
    path = folder / "game.yaml"
    path.write_bytes(data)
    return read_file(path)


def refusal(data, folder):
    with pytest.raises(GameError) as caught:
        read(data, folder)
    problem = caught.value.problem
    assert (problem.message, problem.hint) == ("This file is not UTF-8.", "save the file again with the encoding UTF-8")
    return problem.position.line, problem.position.column, problem.position.source_line


@MARKS
@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("text", ["title: Café ♠ 🂡\r\nformat: 1", "\n# Zoë", "é: 1", "#", ""])
def test_every_unicode_encoding_opens(text, encoding, mark, tmp_path):
    assert read((mark + text).encode(encoding), tmp_path).lines == tuple(text.replace("\r", "").split("\n"))


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["cp1252", "mac-roman", "cp850"])
def test_another_encoding_is_refused_at_its_first_odd_byte(encoding, ending, tmp_path):
    data = f"format: 1{ending}title: Café{ending}".encode(encoding)
    assert refusal(data, tmp_path) == (2, 11, "title: Caf\ufffd")


@MARKS
@pytest.mark.parametrize("encoding", ENCODINGS)
def test_damage_is_placed_by_characters_not_bytes(encoding, mark, tmp_path):
    assert refusal(f"{mark}a: Zoë\udc00\n".encode(encoding, "surrogatepass"), tmp_path)[:2] == (1, 7)
    assert refusal(f"{mark}a: Zoë\nb: é".encode(encoding)[:-1], tmp_path)[:2] == (2, 4)
