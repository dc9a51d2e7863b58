"""A whole game, read from its files."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

from msgspec import field
from msgspec.structs import replace

from rulebook.core.positions import SourceFile, Text
from rulebook.core.problems import GameError, Problems
from rulebook.core.records import Record
from rulebook.core.resources import SEEDS
from rulebook.locale.casing import spoken
from rulebook.locale.tags import ENGLISH
from rulebook.source.book import (
    BOOK,
    REFERENCE_NAME,
    TABLE,
    Book,
    TableDefinition,
)
from rulebook.source.components import COMPONENT, Component
from rulebook.source.cover import AGE, MINUTES
from rulebook.source.examples import EXAMPLE, QUESTION, Example, Question
from rulebook.source.fields import Fields, mapping_of
from rulebook.source.files import game_folder, markdown_files
from rulebook.source.keys import Key, KeyContext, keys_by_field, keys_of
from rulebook.source.merging import read_merged
from rulebook.source.node_values import as_code, as_number
from rulebook.source.nodes import Node, Scalar, is_empty
from rulebook.source.players import PLAYER_COUNT, PlayerCount
from rulebook.source.reference import REFERENCE, Reference
from rulebook.source.rules import BOT, REQUIREMENTS, RULE, BotEntry, Requirement, RuleDefinition
from rulebook.source.score_sheet import SCORE_SHEET, ScoreSheetDefinition, SectionKeys
from rulebook.source.theme import THEME, Theme, bundled_theme, default_theme
from rulebook.source.value_kinds import (
    ANY_VALUE,
    NAMED_EXPRESSIONS,
    PROSE,
    WORD,
    named,
    named_in_order,
    plain,
    printed,
    read_with,
)
from rulebook.source.variants import VARIANT, Variant, sound_variants
from rulebook.source.view import Part, PartKeys, view_of
from rulebook.source.vocabulary import LANGUAGE, OWN_WORDS, Vocabulary, whole_vocabulary

FORMAT = 1
MAIN_KEYS = ("format", "title", "players", "rules")
_USUAL_PLAYERS = 2  # for the rules of a game that does not say
_SIGNATURE = re.compile(r"(?P<name>[^(]*?)\s*(?:\((?P<parameters>[^()]*)\))?\s*")


class Variable(Record):
    """A setting, or a piece of state with its start value."""

    name: Text
    value: Node


Variables = dict[str, Variable]
_NAMED_VALUES = named(read_with(lambda node, context: Variable(context.name, node), ANY_VALUE))


def _read_variables(node: Node, context: KeyContext) -> Variables:
    return {name: found for name, found in _NAMED_VALUES.read(node, context).items() if not name.startswith("x-")}


_VARIABLES = read_with(_read_variables, _NAMED_VALUES)


class StateVariables(Record):
    game: Annotated[Variables, Key(_VARIABLES, "Variables that the whole game shares.")] = {}
    player: Annotated[Variables, Key(_VARIABLES, "Variables of which each player has a copy.")] = {}
    turn: Annotated[Variables, Key(_VARIABLES, "Variables that start afresh on every turn.")] = {}


class Term(Record):
    name: Text
    parameters: tuple[Text, ...]
    body: Text


def _read_term(node: Node, context: KeyContext) -> Term | None:
    signature = context.name
    if signature.value.startswith("x-"):
        return None
    match = _SIGNATURE.fullmatch(signature.value)
    if not match:
        raise GameError("This is not a term's name.", signature.position, "write `worth:` or `worth(dice):`")
    offset = match.start("parameters")
    names = re.finditer(r"[^,\s][^,]*", match["parameters"] or "")
    parameters = tuple(signature.part(offset + name.start(), offset + name.end()) for name in names)
    return Term(signature.part(0, match.end("name")), parameters, as_code(node))


_TERMS = named_in_order(read_with(_read_term, ANY_VALUE))


class Game(Record, kw_only=True):
    name: str
    argument: str  # what names it in a command
    folder: Path
    files: frozenset[SourceFile]
    playable: bool  # false after a fault in `rules` or any key above it; playing would only repeat that error
    has_title: bool  # as a key; if not, a manuscript's heading gives it
    variant: str = ""  # the one whose values are in `settings`
    usual_settings: Variables = {}  # those of the standard game, while a variant's stand in for them
    source_words: Vocabulary | None = None  # in a translation, for the texts that it has not reached

    format: Annotated[int, Key(plain(as_number, {"const": FORMAT}), "The version of the file format.")] = FORMAT
    title: Annotated[Text, Key(PROSE, "The game's name.")]
    subtitle: Annotated[Text | None, Key(PROSE, "A second line for the cover.")] = None
    players: Annotated[PlayerCount, Key(PLAYER_COUNT, "How many can play.")]
    age: Annotated[int | None, Key(printed(AGE), "The age of the youngest player, for the cover.")] = None
    minutes: Annotated[tuple[int, ...], Key(printed(MINUTES), "How long a game takes, such as 20 or 20-40.")] = ()
    settings: Annotated[
        Variables, Key(_VARIABLES, "Constants that both logic and prose read. --set changes them.")
    ] = {}
    state: Annotated[
        StateVariables, Key(mapping_of(StateVariables), "The variables, with their values at the start.")
    ] = field(default_factory=StateVariables)
    terms: Annotated[
        tuple[Term, ...],
        Key(_TERMS, "Named expressions, worked out when read. They may take arguments, as in worth(some)."),
    ] = ()
    secret: Annotated[
        tuple[tuple[Text, Text], ...],
        Key(
            NAMED_EXPRESSIONS, "Who may see each variable: its owner, nobody, or the players that an expression lists."
        ),
    ] = ()
    rules: Annotated[dict[str, RuleDefinition], Key(named(RULE), "Each rule under its name, in order.")] = {}
    invariants: Annotated[tuple[Requirement, ...], Key(REQUIREMENTS, "What must always hold.")] = ()
    variants: Annotated[
        dict[str, Variant], Key(printed(named(VARIANT)), "Other ways to play, each a named set of settings.")
    ] = {}
    examples: Annotated[
        dict[str, Example], Key(named(EXAMPLE), "Worked examples, which are played, checked and drawn.")
    ] = {}
    odds: Annotated[
        dict[str, Question],
        Key(named(QUESTION), "Questions about chances, with exact answers that any text can quote."),
    ] = {}
    bots: Annotated[
        dict[str, tuple[BotEntry, ...]],
        Key(named(BOT), "Players that the engine runs. A bot plays its first entry that applies."),
    ] = {}
    components: Annotated[dict[str, Component], Key(named(COMPONENT), "What is in the box.")] = {}
    # The kinds of part are not known here, so `game_keys` puts them in.
    view: Annotated[dict[str, Part], Key(view_of(()), "The parts of a picture, from top to bottom.")] = {}
    tables: Annotated[
        dict[str, TableDefinition], Key(printed(named(TABLE)), "Tables that are worked out from the rules.")
    ] = {}
    icons: Annotated[
        dict[str, Text], Key(printed(named(WORD)), "Small pictures for the line of text, each written as :name:.")
    ] = {}
    book: Annotated[Book, Key(printed(BOOK), "The plan of the rulebook.")]
    reference: Annotated[Reference, Key(printed(REFERENCE), "The quick reference.")]
    score_sheet: Annotated[ScoreSheetDefinition | None, Key(printed(SCORE_SHEET), "The score sheet to print.")] = None
    theme: Annotated[Theme, Key(printed(THEME), "The look of the pages.")]
    language: Annotated[str, Key(printed(LANGUAGE), "A language code, such as en, de or pt-BR.")] = ENGLISH
    words: Annotated[Vocabulary, Key(printed(OWN_WORDS), "Replacements for the generator's own words.")]

    def as_variant(self, name: str) -> "Game":
        """With "", the standard game."""
        usual = self.usual_settings if self.variant else self.settings
        changes = self.variants[name].settings if name else ()
        own = {key.value: Variable(usual[key.value].name, value) for key, value in changes}
        return replace(self, variant=name, settings=usual | own, usual_settings=usual)

    @property
    def game_state(self) -> Variables:
        return self.state.game

    @property
    def player_state(self) -> Variables:
        return self.state.player

    @property
    def turn_state(self) -> Variables:
        return self.state.turn

    @property
    def score_rows(self) -> Text | None:
        return self.score_sheet.rows if self.score_sheet else None

    @property
    def sheet_sections(self) -> tuple[SectionKeys, ...]:
        return self.score_sheet.sections if self.score_sheet else ()

    def is_on_the_sheet(self, component: str) -> bool:
        return bool(self.components[component].board) and any(each.names(component) for each in self.sheet_sections)


def game_keys(part_keys: Sequence[PartKeys]) -> list[Key]:
    """The keys at the top of a file. The main ones come first, as a hint may list only the first few."""
    keys = {key.name: key for key in keys_of(Game)}
    keys["view"] = replace(keys["view"], kind=view_of(part_keys))
    return [keys[name] for name in dict.fromkeys((*MAIN_KEYS, *keys))]


GAME_KEYS = tuple(key.name for key in game_keys(()))


def game_name(path: Path) -> str:
    return path.resolve().name if path.is_dir() else path.stem


def load_game(path: Path, problems: Problems, part_keys: Sequence[PartKeys]) -> Game | None:
    """Reads as much as it can, reporting the rest. None if the files are past reading."""
    errors = problems.errors_met
    files = read_merged(path, problems)
    if files is None:
        return None
    root, texts = files.keys, {name: manuscript.text for name, manuscript in files.named.items()}
    tags = (node.text.value for key, node in root.pairs if key.value == "language" and isinstance(node, Scalar))
    context = KeyContext(Text(path.stem, root.position), problems, game_folder(path), texts, next(tags, ENGLISH))
    fields = Fields(root, "a game", game_keys(part_keys), context)
    if (version := fields.get("format")) not in (None, FORMAT):
        hint = f"write `format: {FORMAT}`, or upgrade rulebook"
        problems.error(f"This release cannot read format {version}.", fields.nodes["format"].position, hint)
        return None

    keys = list(keys_by_field(Game).items())
    after_rules = [name for name, _ in keys].index("rules") + 1
    values = _stand_ins(context.name) | fields.values(dict(keys[:after_rules]))
    playable = problems.errors_met == errors
    values |= fields.values(dict(keys[after_rules:]))
    usual = {name: setting.value for name, setting in values.get("settings", {}).items()}
    values["variants"] = sound_variants(values.get("variants", {}), usual, problems)
    book = values["book"] = replace(values["book"], own_manuscripts=tuple(manuscript.text for manuscript in files.own))
    if not files.own:
        _check_whole(fields, book, path)
    if "title" not in fields:
        titles = (manuscript.working_title for manuscript in (*files.own, *files.named.values()))
        values["title"] = next(filter(None, titles), None) or Text(spoken(game_name(path)).title(), root.position)
    values["words"] = whole_vocabulary(values.get("language", ENGLISH), values.get("words", {}), fields)
    theme = values.get("theme") or bundled_theme(default_theme(fields.position))
    values["theme"] = replace(theme, fonts=theme.fonts.for_book(values.get("language", ENGLISH)))
    return Game(
        name=game_name(path),
        argument=path.name if path.parent == SEEDS else str(path),
        folder=context.folder,
        files=frozenset(key.position.file for key, _ in root.pairs)
        | {text.position.file for text in (*book.own_manuscripts, *texts.values())},
        playable=playable,
        has_title="title" in fields,
        **values,
    )


def _check_whole(fields: Fields, book: Book, path: Path) -> None:
    """Reports keys that a YAML game cannot do without."""
    problems, start = fields.problems, fields.position
    unnamed = markdown_files(path) if path.is_dir() and not book.file and "title" not in fields else []
    if "format" not in fields:
        problems.error("The game has no `format`.", start, "add a line such as `format: 1`")
    if "title" not in fields and not book.file:
        other = f", or `book: {{file: {unnamed[0].name}}}` to use that text" if unnamed else ""
        problems.error("The game has no `title`.", start, f"add a line such as `title: My Game`{other}")
    if not any(key in fields and not is_empty(fields.nodes[key]) for key in ("rules", "book", "reference")):
        problems.error("The game has no `rules` and no `book`.", start, "add `rules:`, or `book: {file: rules.md}`")


def _stand_ins(file_name: Text) -> dict[str, Any]:
    """Defaults that need a position, so that the record cannot hold them."""
    start = file_name.position
    return {
        "title": file_name,
        "players": PlayerCount(least=_USUAL_PLAYERS, is_stated=False, position=start),
        "book": Book(start),
        "reference": Reference(Text(REFERENCE_NAME, start)),
    }
