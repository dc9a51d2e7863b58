"""Adds examples to a YAML file, and keeps its text, comments, encoding and line endings."""

import json
import re
from pathlib import Path

import yaml

from rulebook.core.positions import Position, Text
from rulebook.core.problems import GameError, Problems
from rulebook.source.decoding import source_file
from rulebook.source.files import read_mapping
from rulebook.source.nodes import Mapping, Node, Scalar, is_empty
from rulebook.source.yaml_reader import read_yaml

_KEY = "examples"
_FROM_AUDIT = "From `rulebook audit`. Read each example: it says what the rules do, which may not be what you mean."
_AFTER_A_BREAK = re.compile("(?<=[\n\x85\u2028\u2029])|(?<=\r)(?!\n)")


def with_examples(path: Path, examples: list[str], remark: str = _FROM_AUDIT) -> bytes:
    """The file as it should be. `examples` are YAML lines, with names at the margin. `remark` heads a new file."""
    data = path.read_bytes() if path.exists() else f"# {remark}\n".encode()
    root = read_mapping(path, Problems()) if path.exists() else Mapping((), Position(source_file(str(path), "")))
    encoding = json.detect_encoding(data)
    lines = _AFTER_A_BREAK.split(data.decode(encoding))
    ending = next((ending for ending in ("\r\n", "\r") if lines[0].endswith(ending)), "\n")
    old = _examples_of(root)
    if isinstance(old, Mapping) and not old.pairs and not _is_in_braces(root):
        # Delete the braces of `examples: {}`, or the new examples would have to go on that one line.
        place = old.position.line - 1
        lines[place], emptied = re.subn(r"(?<=:)\s*\{\s*\}", "", lines[place], count=1)
        old = Scalar(None, Text("", old.position)) if emptied else old
    host = old if old and not is_empty(old) else root  # the mapping that gains keys
    if _is_in_braces(host) and (host is old or not old):
        text = "\n".join(examples if host is old else [f"{_KEY}:", *_indented(examples, "  ")])
        line, column = host.position.line - 1, host.position.column
        lines[line] = f"{lines[line][:column]}{_on_one_line(text)}, {lines[line][column:]}"
    else:
        end, added = _end_of_examples(root, lines), _as_block(root, old, examples)
        if lines[end - 1] and not lines[end - 1].endswith(("\r", "\n")):
            lines[end - 1] += ending
        lines[end:end] = [line + ending for line in added]
    _check(path, "".join(lines), root, len(yaml.load("\n".join(examples), yaml.BaseLoader)))
    return "".join(lines).encode(encoding)


def _examples_of(root: Node | None) -> Node | None:
    return next((node for key, node in root.pairs if key.value == _KEY), None) if isinstance(root, Mapping) else None


def _is_in_braces(node: Node) -> bool:
    return node.position.source_line[node.position.column - 1 :].startswith("{")


def _on_one_line(text: str) -> str:
    events = list(yaml.parse(text))
    for event in events:
        if isinstance(event, yaml.CollectionStartEvent):
            event.flow_style = True
    line: str = yaml.emit(events, width=10**9, allow_unicode=True)
    return line.strip()[1:-1]


def _margin(node: Node | None) -> str:
    line = node.pairs[-1][0].position.source_line if isinstance(node, Mapping) and node.pairs else ""
    return line[: len(line) - len(line.lstrip(" "))]


def _indented(lines: list[str], margin: str) -> list[str]:
    return [margin + line if line else "" for line in lines]


def _as_block(root: Mapping, old: Node | None, examples: list[str]) -> list[str]:
    if isinstance(old, Mapping):
        return ["", *_indented(examples, _margin(old))]
    heading = []
    if not old:
        heading = ["", f"{_KEY}:"] if root.pairs else [f"{_KEY}:"]
    return _indented([*heading, *_indented(examples, "  ")], _margin(root))


def _end_of_examples(root: Mapping, lines: list[str]) -> int:
    """How many lines come before the new ones. A remark above the next section stays with that section."""
    starts = {key.value: key.position.line for key, _ in root.pairs}
    start = starts.get(_KEY, max(starts.values(), default=len(lines)))
    end = min((line - 1 for line in starts.values() if line > start), default=len(lines))
    while end > start and re.match(r"\s*$|#|(?:---|\.\.\.)\s*$", lines[end - 1]):
        end -= 1
    return end


def _check(path: Path, text: str, root: Mapping, added: int) -> None:
    def count(game: Node | None) -> int:
        return len(examples.pairs) if isinstance(examples := _examples_of(game), Mapping) else 0

    problems = Problems()
    with problems.caught():
        if count(read_yaml(source_file(str(path), text), problems)) == count(root) + added and not problems.errors_met:
            return
    position = (_examples_of(root) or root).position
    raise GameError("Examples cannot be added to this file as it is laid out.", position, "name a new file instead")
