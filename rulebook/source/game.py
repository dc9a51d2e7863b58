"""A whole game, read from its files."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from rulebook.core.positions import Position, SourceFile, Text
from rulebook.core.problems import GameError, Problems
from rulebook.core.records import Record
from rulebook.core.resources import SEEDS
from rulebook.source.book import Book, Chapter, Table, read_book, read_reference, read_table
from rulebook.source.examples import Example, Question, read_example, read_question
from rulebook.source.fields import Fields, as_code, as_count, as_number, as_pairs, as_prose
from rulebook.source.files import game_folder, read_mapping, read_merged
from rulebook.source.nodes import Mapping, Node
from rulebook.source.pieces import Component, Part, read_component, read_part
from rulebook.source.rules import Habit, Requirement, Rule, read_bot, read_requirement, read_rule
from rulebook.source.theme import DEFAULT_THEME, Theme, bundled_theme, read_theme
from rulebook.source.vocabulary import ENGLISH, Vocabulary, as_language, read_vocabulary

T = TypeVar("T")
FORMAT = 1
MOST_PLAYERS = 100
REQUIRED_KEYS = {"format": "format: 1", "title": "title: My Game", "players": "players: {min: 2}", "rules": "rules:"}
GAME_KEYS = (
    *REQUIRED_KEYS,
    *("subtitle", "settings", "state", "terms", "invariants", "examples", "odds", "bots"),
    *("components", "view", "tables", "book", "reference", "score_sheet", "theme", "language", "words"),
)
_SIGNATURE = re.compile(r"(?P<name>[^(]*?)\s*(?:\((?P<parameters>[^()]*)\))?\s*")


class Variable(Record):
    """A setting, or a piece of state with its start value."""

    name: Text
    value: Node


class Term(Record):
    name: Text
    parameters: tuple[Text, ...]
    body: Text


class PlayerCount(Record):
    least: int
    most: int | None
    position: Position


class Game(Record):
    name: str
    argument: str  # what names it in a command
    folder: Path
    files: frozenset[SourceFile]
    title: Text
    subtitle: Text | None
    players: PlayerCount
    settings: dict[str, Variable]
    game_state: dict[str, Variable]
    player_state: dict[str, Variable]
    turn_state: dict[str, Variable]
    terms: tuple[Term, ...]
    rules: dict[str, Rule]
    playable: bool  # false if anything above was misread, so that playing it would only repeat the news
    invariants: tuple[Requirement, ...]
    bots: dict[str, tuple[Habit, ...]]
    examples: dict[str, Example]
    odds: dict[str, Question]
    components: dict[str, Component]
    view: dict[str, Part]
    tables: dict[str, Table]
    book: Book
    reference: Chapter
    score_rows: Text | None
    theme: Theme
    language: str
    words: Vocabulary


def game_name(path: Path) -> str:
    return path.resolve().name if path.is_dir() else path.stem


def load_game(path: Path, problems: Problems) -> Game | None:
    """Reads as much as it can, reporting the rest. None if the files are past reading."""
    errors = problems.errors_met
    root = read_merged(path, problems)
    if root is None:
        return None
    fields = Fields(root, "a game", GAME_KEYS, problems)
    for key, sample in REQUIRED_KEYS.items():
        if key not in fields:
            problems.error(f"The game has no `{key}`.", root.position, f"add a line such as `{sample}`")
    if (version := fields.get("format", as_number)) not in (None, FORMAT):
        hint = f"write `format: {FORMAT}`, or upgrade rulebook"
        problems.error(f"This release cannot read format {version}.", fields.nodes["format"].position, hint)
        return None

    def named(key: str, read: Callable[[Text, Node, Problems], T]) -> dict[str, T]:
        return fields.named(key, lambda name, node: read(name, node, problems))

    folder = game_folder(path)
    state = fields.section("state", ("game", "player", "turn"))
    return Game(
        name=game_name(path),
        argument=path.name if path.parent == SEEDS else str(path),
        folder=folder,
        files=frozenset(key.position.file for key, _ in root.pairs),
        title=fields.get("title", as_prose) or Text(path.stem, root.position),
        subtitle=fields.get("subtitle", as_prose),
        players=fields.get("players", lambda node: _read_players(node, problems))
        or PlayerCount(1, None, root.position),
        settings=_read_variables(fields, "settings"),
        game_state=_read_variables(state, "game"),
        player_state=_read_variables(state, "player"),
        turn_state=_read_variables(state, "turn"),
        terms=tuple(term for term in fields.named("terms", _read_term).values() if term),
        rules=named("rules", read_rule),
        playable=problems.errors_met == errors,
        invariants=_read_invariants(fields),
        bots=fields.named("bots", lambda _, node: read_bot(node, problems)),
        examples=named("examples", read_example),
        odds=named("odds", read_question),
        components=named("components", read_component),
        view=named("view", read_part),
        tables=named("tables", read_table),
        book=read_book(fields),
        reference=read_reference(fields),
        score_rows=fields.section("score_sheet", ("rows",)).get("rows", as_code),
        theme=fields.get("theme", lambda node: read_theme(node, folder, problems)) or bundled_theme(DEFAULT_THEME),
        language=(language := fields.get("language", as_language) or ENGLISH),
        words=read_vocabulary(fields, language),
    )


def load_examples(path: Path, problems: Problems) -> dict[str, Example]:
    return _load_apart(path, "examples", read_example, problems)


def load_questions(path: Path, problems: Problems) -> dict[str, Question]:
    return _load_apart(path, "odds", read_question, problems)


def _load_apart(path: Path, key: str, read: Callable[[Text, Node, Problems], T], problems: Problems) -> dict[str, T]:
    """One section of a file that stands apart from its game."""
    with problems.caught():
        fields = Fields(read_mapping(path, problems), "this file", GAME_KEYS, problems)
        if not fields.need(key, as_pairs):
            raise GameError(f"This file has no {key}.", fields.position, f"list them under `{key}:`")
        return fields.named(key, lambda name, node: read(name, node, problems))
    return {}


def _read_players(node: Node, problems: Problems) -> PlayerCount:
    if not isinstance(node, Mapping):
        raise GameError("`players` gives the fewest and the most.", node.position, "write `players: {min: 2, max: 6}`")
    fields = Fields(node, "`players`", ("min", "max"), problems)
    least, most = fields.need("min", as_count), fields.get("max", as_count)
    if most is not None and most < least:
        raise GameError(f"`max` is {most}, less than `min`.", fields.nodes["max"].position, "swap them")
    if (most or least) > MOST_PLAYERS:
        raise GameError(f"A game has at most {MOST_PLAYERS} players.", node.position, "for no limit, leave `max` out")
    return PlayerCount(least, most, node.position)


def _read_variables(fields: Fields, key: str) -> dict[str, Variable]:
    return {name: variable for name, variable in fields.named(key, Variable).items() if not name.startswith("x-")}


def _read_term(signature: Text, node: Node) -> Term | None:
    if signature.value.startswith("x-"):
        return None
    match = _SIGNATURE.fullmatch(signature.value)
    if not match:
        raise GameError("This is not a term's name.", signature.position, "write `worth:` or `worth(dice):`")
    offset = match.start("parameters")
    names = re.finditer(r"[^,\s][^,]*", match["parameters"] or "")
    parameters = tuple(signature.part(offset + name.start(), offset + name.end()) for name in names)
    return Term(signature.part(0, match.end("name")), parameters, as_code(node))


def _read_invariants(fields: Fields) -> tuple[Requirement, ...]:
    return fields.each("invariants", lambda node: read_requirement(node, fields.problems))
