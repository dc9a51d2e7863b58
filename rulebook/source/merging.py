"""Reads all of a game's files, and merges their keys into one mapping."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from rulebook.core.positions import Position, SourceFile, Text
from rulebook.core.problems import GameError, Problem, Problems
from rulebook.core.records import Record
from rulebook.source.files import file_inside, game_files, game_folder, is_markdown, read_mapping
from rulebook.source.nodes import Mapping, Node, Scalar, is_empty
from rulebook.source.yaml_reader import given_twice

if TYPE_CHECKING:
    from rulebook.source.manuscript import Manuscript

_WORD_PROCESSORS = (".doc", ".docx", ".odt", ".pages", ".pdf", ".rtf")


class GameFiles(Record):
    keys: Mapping
    own: tuple[Manuscript, ...]  # those of a game that has no YAML
    named: dict[str, Manuscript]  # by what a `file` key calls them


def read_merged(game: Path, problems: Problems) -> GameFiles | None:
    """None if some file cannot be read."""
    paths = game_files(game)
    if not paths:
        message = "This folder has no YAML or Markdown file."
        problems.error(message, Position(SourceFile(str(game))), "put the game's files back")
        return None
    documents, own = [], []
    for path in paths:
        with problems.caught():
            if game.is_dir() and not path.resolve().is_relative_to(game.resolve()):
                message = "This file is a link to somewhere outside the game's folder."
                raise GameError(message, Position(SourceFile(str(path))), "copy the file into the folder")
            if path.suffix.lower() in _WORD_PROCESSORS:
                hint = "export it as Markdown, or convert it with `pandoc -t gfm`, and name that .md file"
                raise GameError(f"A {path.suffix} file cannot be read.", Position(SourceFile(str(path))), hint)
            if is_markdown(path.name):
                own.append(_manuscript(path, problems))
                documents.append(own[-1].front_matter)
            else:
                documents.append(read_mapping(path, problems))
    if len(documents) < len(paths):
        return None
    if len(own) > 1:
        message = f"The book is made of {', '.join(path.name for path in paths)}, in that order."
        problems.add(Problem(message, own[0].text.position, "to print only one, name it in the command", "note"))
    # A key that is missing altogether is reported at the start of the file with the rules.
    main = next((document for document in documents if "rules" in document.names), documents[0])
    merged = Mapping((), main.position)
    for document in documents:
        merged = _merge(merged, document, problems, deeper=True)
    named = _named_manuscripts(merged, game_folder(game), paths, problems)
    if named is None:
        return None
    for manuscript in named.values():
        merged = _merge(merged, manuscript.front_matter, problems, deeper=True)
    return GameFiles(merged, tuple(own), named)


def _manuscript(path: Path, problems: Problems) -> Manuscript:
    from rulebook.source.manuscript import read_manuscript

    return read_manuscript(path, problems)


def _named_manuscripts(
    keys: Mapping, folder: Path, read: list[Path], problems: Problems
) -> dict[str, Manuscript] | None:
    """They are read before any other key, since their front matter is part of the game."""
    found, names, taken = {}, list(_file_keys(keys)), {path.resolve() for path in read}
    for name in names:
        with problems.caught():
            path = file_inside(folder, name, "A book's text", "rules.md")
            if not is_markdown(path.name):
                raise GameError(f"`{name.value}` is not a Markdown file.", name.position, "give it the ending .md")
            if path in taken:
                raise GameError(f"`{name.value}` is already part of the book.", name.position, "delete this line")
            taken.add(path)
            found[name.value] = _manuscript(folder / path.relative_to(folder.resolve()), problems)
    return found if len(found) == len(names) else None


def _file_keys(keys: Mapping) -> Iterator[Text]:
    book = _under(keys, "book")
    chapters = _under(book, "chapters")
    for holder in (book, *(chapter for _, chapter in (chapters.pairs if isinstance(chapters, Mapping) else ()))):
        if isinstance(name := _under(holder, "file"), Scalar) and not is_empty(name):
            yield name.text.part(0, len(name.text.value))


def _under(node: Node | None, name: str) -> Node | None:
    return (
        next((value for key, value in node.pairs if key.text.value == name), None)
        if isinstance(node, Mapping)
        else None
    )


def _merge(first: Mapping, second: Mapping, problems: Problems, deeper: bool) -> Mapping:
    """A top-level section may go on in another file, but nothing inside it may be given twice."""
    pairs: dict[str, tuple[Scalar, Node]] = {key.text.value: (key, value) for key, value in first.pairs}
    for key, value in second.pairs:
        name = key.text.value
        if name not in pairs or (deeper and is_empty(pairs[name][1])):
            pairs[name] = (key, value)
            continue
        earlier_key, earlier = pairs[name]
        if deeper and (name.startswith("x-") or is_empty(value)):
            continue
        if deeper and isinstance(earlier, Mapping) and isinstance(value, Mapping):
            pairs[name] = (earlier_key, _merge(earlier, value, problems, deeper=False))
        else:
            problems.add(given_twice(key, earlier_key).problem)
    return Mapping(tuple(pairs.values()), first.position)
