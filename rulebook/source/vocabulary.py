"""The generator's own words, in the game's language and with the game's changes."""

import re
from functools import cache, partial
from itertools import takewhile

from rulebook.core.problems import GameError, Problems
from rulebook.core.resources import TEMPLATES
from rulebook.locale.phrases import BLANK
from rulebook.source.fields import Fields, as_pairs, as_prose, as_word
from rulebook.source.files import read_mapping
from rulebook.source.nodes import Node

ENGLISH = "en"
_LENGTHS = {"quotes": 4, "decimal_point": 1}
_FIRST_OPTIONAL = "thousands"  # new words go after it, so that a translation that was whole still passes --strict

Vocabulary = dict[str, str]


@cache
def bundled_words(language: str) -> Vocabulary:
    path = TEMPLATES / "words" / f"{language}.yaml"
    pairs = as_pairs(read_mapping(path, Problems())) if path.is_file() else ()
    return {name.value: as_prose(node).value for name, node in pairs}


def as_language(node: Node) -> str:
    tag = as_word(node)
    if not re.fullmatch(r"[a-z]{2,3}(-[A-Za-z0-9]{2,8})*", tag.value):
        raise GameError(f"`{tag.value}` is not a language code.", tag.position, "write one such as `de` or `pt-BR`")
    return tag.value


def read_vocabulary(game: Fields, language: str) -> Vocabulary:
    english = bundled_words(ENGLISH)
    given = game.section("words", english)
    own = {name: word for name in given.nodes if (word := given.get(name, partial(_as_wording, name)))}
    words = bundled_words(language.partition("-")[0]) | own
    missing = [name for name in english if name not in words]
    if set(missing) & set(takewhile(lambda name: name != _FIRST_OPTIONAL, english)):
        message = f"{len(missing)} of the generator's words have no `{language}` wording, and will be in English."
        game.problems.warn(message, game.keys["language"].position, "add them under `words`: " + ", ".join(missing))
    return english | words


def _as_wording(name: str, node: Node) -> str:
    text, usual = as_prose(node), bundled_words(ENGLISH)[name]
    if "{{" in text.value or not set(BLANK.findall(text.value)) <= set(BLANK.findall(usual)):
        raise GameError(f"`{name}` has a blank that cannot be filled.", text.position, f'in English it is "{usual}"')
    if len(text.value) != _LENGTHS.get(name, len(text.value)):
        raise GameError(f"`{name}` has the wrong length.", text.position, f'in English it is "{usual}"')
    return text.value
