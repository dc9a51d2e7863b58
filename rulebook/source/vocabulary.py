"""The generator's own words, in the game's language and with the game's changes."""

import re
from functools import cache
from itertools import takewhile

import yaml

from rulebook.core.positions import Text
from rulebook.core.problems import GameError, Problem
from rulebook.core.resources import TEMPLATES
from rulebook.locale.phrases import BETWEEN_FORMS, BLANK, COUNTED_BLANKS, LANGUAGE_KEY, usual_words
from rulebook.locale.plurals import forms_hint, takes_forms
from rulebook.locale.tags import ENGLISH, base_of, is_english
from rulebook.source.fields import Fields
from rulebook.source.keys import Key, KeyContext
from rulebook.source.node_values import as_prose, as_word
from rulebook.source.nodes import Node
from rulebook.source.value_kinds import PROSE, TEXT_SCHEMA, named, plain, read_with

LANGUAGE_CODE = re.compile(r"[a-z]{2,3}(-[A-Za-z0-9]{2,8})*")
_LENGTHS = {"quotes": 4, "decimal_point": 1}
# A translation may lack the words from this one on. New words go after it, so that they fail no game under --strict.
_FIRST_OPTIONAL = "thousands"
# All that most books print if they have no rules to play.
_AROUND_A_TEXT = (
    *("kicker", "rulebook_title", "players_range", "players_from", "players_exactly", "one_player", "ages", "minutes"),
    *("quotes", "contents", "glossary", "index", "page_short", "on_page", "in_chapter", "figure", "rules_range"),
    *("example", "example_label", "note", "tip", "important", "warning", "caution", "notes"),
)
# A game in any other language may have given all its own words, and have fitted its pages to those alone.
_FIRST_BUNDLED = (ENGLISH, "de")
_PRONOUNS, _PRONOUN_FORMS = ("she", "he"), 3
CARD_CAPTIONS = ("some_cards", "lays", "takes", "takes_from", "gives", "all_draw", "reshuffled")
BOARD_CAPTIONS = ("places", "shifts", "flips", "removes", "sows", "ticks", "enters")
# Words that a caption can do without, each with the plainer word that it improves on. One is left empty if it would be
# English among another language, or would displace the game's own wording.
_REFINEMENTS = {
    **dict.fromkeys(("gains", "loses", "is_now"), "becomes"),
    **dict.fromkeys(("has", "amount", "stands_at", "is_out", "both", "possessive", *_PRONOUNS), "and"),
    **dict.fromkeys(("alt_cells", "alt_empty"), "alt_contents"),
    **dict.fromkeys((*CARD_CAPTIONS, *BOARD_CAPTIONS), "moves"),
    "dice_show": "rolls",
    "comes_up": "draws",
}

Vocabulary = dict[str, str]


@cache
def bundled_words(language: str) -> Vocabulary:
    path = TEMPLATES / "words" / f"{language}.yaml"
    # Our own files need no positions, and every start reads the English one.
    wordings = yaml.load(path.read_bytes(), yaml.CBaseLoader) if path.is_file() else {}
    return {name: text.strip() for name, text in wordings.items()}


ENGLISH_WORDS = bundled_words(ENGLISH)


def _as_language(node: Node) -> str:
    tag = as_word(node)
    if not LANGUAGE_CODE.fullmatch(tag.value):
        raise GameError(f"`{tag.value}` is not a language code.", tag.position, "write one such as `de` or `pt-BR`")
    return tag.value


def words_to_translate(language: str) -> Vocabulary:
    """Each in English. Numbers, quotation marks and the like are left out, if the libraries know the language."""
    return {name: text for name, text in ENGLISH_WORDS.items() if name not in usual_words(language)}


def counted_blank(name: str) -> str:
    """The blank whose number picks one of this word's plural forms. Empty if it can have only one."""
    return next((blank for blank in COUNTED_BLANKS if f"{{{blank}}}" in ENGLISH_WORDS[name]), "")


def _read_wording(node: Node, context: KeyContext) -> str:
    return check_wording(context.name.value, as_prose(node), context.language)


def check_wording(name: str, text: Text, language: str) -> str:
    usual = ENGLISH_WORDS[name]
    if "{{" in text.value or not set(BLANK.findall(text.value)) <= set(BLANK.findall(usual)):
        raise GameError(f"`{name}` has a blank that cannot be filled.", text.position, f'in English it is "{usual}"')
    if name in _LENGTHS and len(text.value) != _LENGTHS[name]:
        raise GameError(f"`{name}` has the wrong length.", text.position, f'in English it is "{usual}"')
    if name in _PRONOUNS and len(listed_words(text.value)) != _PRONOUN_FORMS:
        raise GameError(f"`{name}` needs its three forms, with commas.", text.position, f'in English it is "{usual}"')
    forms = text.value.split(BETWEEN_FORMS)
    if counted_blank(name) and not takes_forms(len(forms), language):
        raise GameError(
            f"`{name}` has {len(forms)} forms.", text.position, f"`{language}` takes {forms_hint(language)}"
        )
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


def _given_words(language: str) -> Vocabulary:
    return ENGLISH_WORDS if is_english(language) else {**usual_words(language), **bundled_words(base_of(language))}


def whole_vocabulary(language: str, own: Vocabulary, game: Fields) -> Vocabulary:
    """Tells the game of any words that will be in English."""
    words = _given_words(language) | own
    missing = [name for name in ENGLISH_WORDS if name not in words]
    if "rules" not in game:
        if wanted := [name for name in _AROUND_A_TEXT if name in missing]:
            message = f"The words that are added to your text have no `{language}` wording, and will be in English."
            hint = "add those that your book uses under `words`: " + ", ".join(wanted)
            game.problems.add(Problem(message, game.keys["language"].position, hint, "note"))
    elif set(missing) & set(takewhile(lambda name: name != _FIRST_OPTIONAL, ENGLISH_WORDS)):
        message = f"{len(missing)} of the generator's words have no `{language}` wording, and will be in English."
        game.problems.warn(message, game.keys["language"].position, "add them under `words`: " + ", ".join(missing))
    return vocabulary_of(language, own)


def vocabulary_of(language: str, own: Vocabulary) -> Vocabulary:
    """The game's own words, then the bundled and the usual ones of its language, and English for any others."""
    given = _given_words(language)
    words = given | own
    reworded = {name for name in own if own[name] != given.get(name)}
    if "and" in own and base_of(language) not in _FIRST_BUNDLED:
        reworded.add("and")
    # A game with its own word for "and" is in another language, whatever its `language` says.
    unsuited = [name for name, plainer in _REFINEMENTS.items() if name not in words or reworded & {plainer, "and"}]
    return ENGLISH_WORDS | words | {name: "" for name in unsuited if name not in own} | {LANGUAGE_KEY: language}
