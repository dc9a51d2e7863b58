import pytest
import yaml

from rulebook.core.problems import GameError
from rulebook.source.appending import with_examples

ADDED = ["# Shows it.", "new:", "  show: false", "  steps:", "    - no: [1]", '    - expect: {Zoë.score: "{{ a }}"}']
NEW = {"show": "false", "steps": [{"no": ["1"]}, {"expect": {"Zoë.score": "{{ a }}"}}]}


def read(text):
    return yaml.load(text, yaml.BaseLoader) or {}


@pytest.mark.parametrize(
    "text",
    [
        "",
        "# Only a remark",
        "title: A\n",
        "title: A",
        "---\ntitle: A\n...\n",
        "examples:\n",
        "examples:  # none yet\nodds: {}\n",
        "examples: {}\n",
        "examples: {old: {steps: [a]}}\nodds: {}\n",
        '{"title": "A"}',
        '{"examples": {"old": {}}}',
        "examples:\n    old:\n        steps: [a]\n\n# The odds\nodds:\n    q: {chance: a}\n",
        "  examples:\n    old: {}\n  odds: {}\n",
        "examples:\n  old:\n    title: |\n      Words\n      # and more\nodds: {}\n",
        "x-start: &start {seed: 1}\nexamples:\n  old:\n    <<: *start",
    ],
)
@pytest.mark.parametrize(("encoding", "ending"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")])
def test_the_file_keeps_all_that_it_had(text, encoding, ending, tmp_path):
    path = tmp_path / "examples.yaml"
    path.write_bytes(text.replace("\n", ending).encode(encoding))
    data = with_examples(path, ADDED)
    result = data.decode(encoding)
    assert data == result.encode(encoding)
    assert "\n" not in text or "\n" not in result.replace(ending, "")
    kept = iter(result)
    assert all(character in kept for character in text.replace("examples: {}", "examples:"))
    before, after = read(text), read(result)
    assert after["examples"].pop("new") == NEW
    assert list(after["examples"]) == list(before.get("examples") or ())
    assert {**after, "examples": ""} == {**before, "examples": ""}


def test_a_new_file_is_whole(tmp_path):
    assert read(with_examples(tmp_path / "new.yaml", ADDED)) == {"examples": {"new": NEW}}


def test_a_layout_that_cannot_take_them_is_refused(tmp_path):
    path = tmp_path / "examples.yaml"
    path.write_text("examples: null\n")
    with pytest.raises(GameError, match="cannot be added"):
        with_examples(path, ADDED)
