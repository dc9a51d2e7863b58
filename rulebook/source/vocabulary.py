"""The generator's own words, in the game's language and with the game's changes."""

import re
from itertools import takewhile

from rulebook.core.problems import GameError, Problem, Problems
from rulebook.core.resources import TEMPLATES
from rulebook.locale.phrases import BLANK
from rulebook.source.fields import Fields
from rulebook.source.files import read_mapping
from rulebook.source.keys import Key, KeyContext
from rulebook.source.node_values import as_pairs, as_prose, as_word
from rulebook.source.nodes import Node
from rulebook.source.value_kinds import PROSE, TEXT_SCHEMA, named, plain, read_with

ENGLISH = "en"
_LENGTHS = {"quotes": 4, "decimal_point": 1}
# A translation may lack the words from this one on. New words go after it, so that they fail no game under --strict.
_FIRST_OPTIONAL = "thousands"
# All that most books print if they have no rules to play.
_AROUND_A_TEXT = (
    *("kicker", "rulebook_title", "players_range", "players_from", "players_exactly", "one_player", "ages", "minutes"),
    *("quotes", "contents", "glossary", "index", "page_short", "on_page", "in_chapter", "figure", "rules_range"),
    *("example", "example_label", "note", "tip", "important", "warning", "caution", "notes"),
)
_PRONOUNS, _PRONOUN_FORMS = ("she", "he"), 3
# Words that a caption can do without, each with the plainer word that it improves on. One is left empty if it would be
# English among another language, or would displace the game's own wording.
_REFINEMENTS = {
    **dict.fromkeys(("gains", "loses", "is_now"), "becomes"),
    **dict.fromkeys(("has", "amount", "stands_at", "is_out", "both", "possessive", *_PRONOUNS), "and"),
    **dict.fromkeys(("alt_cells", "alt_empty"), "alt_contents"),
    "dice_show": "rolls",
    "comes_up": "draws",
}

Vocabulary = dict[str, str]


def bundled_words(language: str) -> Vocabulary:
    path = TEMPLATES / "words" / f"{language}.yaml"
    pairs = as_pairs(read_mapping(path, Problems())) if path.is_file() else ()
    return {name.value: as_prose(node).value for name, node in pairs}


ENGLISH_WORDS = bundled_words(ENGLISH)


def _as_language(node: Node) -> str:
    tag = as_word(node)
    if not re.fullmatch(r"[a-z]{2,3}(-[A-Za-z0-9]{2,8})*", tag.value):
        raise GameError(f"`{tag.value}` is not a language code.", tag.position, "write one such as `de` or `pt-BR`")
    return tag.value


def _read_wording(node: Node, context: KeyContext) -> str:
    name = context.name.value
    text, usual = as_prose(node), ENGLISH_WORDS[name]
    if "{{" in text.value or not set(BLANK.findall(text.value)) <= set(BLANK.findall(usual)):
        raise GameError(f"`{name}` has a blank that cannot be filled.", text.position, f'in English it is "{usual}"')
    if name in _LENGTHS and len(text.value) != _LENGTHS[name]:
        raise GameError(f"`{name}` has the wrong length.", text.position, f'in English it is "{usual}"')
    if name in _PRONOUNS and len(listed_words(text.value)) != _PRONOUN_FORMS:
        raise GameError(f"`{name}` needs its three forms, with commas.", text.position, f'in English it is "{usual}"')
    return text.value


def listed_words(wording: str) -> list[str]:
    """The items of a wording such as "Maya, Aunt May"."""
    return [item.strip() for item in wording.split(",") if item.strip()]


def _read_own_words(node: Node, context: KeyContext) -> Vocabulary:
    wording = read_with(_read_wording, PROSE)
    keys = {name: Key(wording, usual, name) for name, usual in ENGLISH_WORDS.items()}
    return Fields(node, "`words`", keys.values(), context).values(keys)


LANGUAGE = plain(_as_language, TEXT_SCHEMA)
OWN_WORDS = read_with(_read_own_words, named(PROSE))


def whole_vocabulary(language: str, own: Vocabulary, game: Fields) -> Vocabulary:
    """The game's own words, then the bundled ones of its language, and English for any that are still missing."""
    base = language.partition("-")[0]
    bundled = ENGLISH_WORDS if base == ENGLISH else bundled_words(base)
    words = bundled | own
    missing = [name for name in ENGLISH_WORDS if name not in words]
    if "rules" not in game:
        if wanted := [name for name in _AROUND_A_TEXT if name in missing]:
            message = f"The words that are added to your text have no `{language}` wording, and will be in English."
            hint = "add those that your book uses under `words`: " + ", ".join(wanted)
            game.problems.add(Problem(message, game.keys["language"].position, hint, "note"))
    elif set(missing) & set(takewhile(lambda name: name != _FIRST_OPTIONAL, ENGLISH_WORDS)):
        message = f"{len(missing)} of the generator's words have no `{language}` wording, and will be in English."
        game.problems.warn(message, game.keys["language"].position, "add them under `words`: " + ", ".join(missing))
    reworded = {name for name in own if own[name] != bundled.get(name)}
    # A game with its own word for "and" is in another language, whatever its `language` says.
    unsuited = [name for name, plainer in _REFINEMENTS.items() if name in missing or reworded & {plainer, "and"}]
    return ENGLISH_WORDS | words | {name: "" for name in unsuited if name not in own}
