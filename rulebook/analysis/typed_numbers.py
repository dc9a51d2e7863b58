"""Finds numbers typed into prose that a setting already holds, and that would go stale when it changes."""

import re
from collections.abc import Iterable, Iterator

from rulebook.core.positions import Text
from rulebook.core.problems import Problems
from rulebook.engine.program import Program
from rulebook.engine.rules import Rule
from rulebook.language.text import without_expressions
from rulebook.source.game import Game
from rulebook.source.nodes import Node, Scalar
from rulebook.source.variants import Variant
from rulebook.source.vocabulary import ENGLISH_WORDS

_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_WORDS = {word: number for number, word in enumerate(ENGLISH_WORDS["numbers"].split())} | {"dozen": 12}
_WORDS |= {word: 10 * place for place, word in enumerate(_TENS, 2)}
_SCALES = {"hundred": 100, "thousand": 1000}
_ANY_WORD = "|".join([*_WORDS, *_SCALES])
_NUMBER = re.compile(
    rf"(?<![\w.,])(?:\d{{1,3}}(?:,\d{{3}}){{1,5}}|\d{{1,18}})(?!\w|[.,]\d)"
    rf"|\b(?:(?:{_ANY_WORD})[ -](?:and )?(?=(?:{_ANY_WORD})\b)){{0,5}}(?:{_ANY_WORD})\b",
    re.IGNORECASE,
)
_NOT_PROSE = re.compile(r"^[ \t]*(?:\d+[.)] |::.*)|\]\([^)\n]*\)", re.MULTILINE)  # list numbers, directives, addresses


def warn_of_typed_numbers(program: Program, problems: Problems) -> None:
    game = program.game
    held = _whole_numbers((name, setting.value) for name, setting in game.as_variant("").settings.items())

    def warn(text: Text, found: re.Match[str], name: str, number: int) -> None:
        message = f"`{found[0]}` is typed here, but the setting `{name}` already holds that number."
        hint = f"write {{{{ {name} }}}}; if it is another {number}, write {{{{ {number} }}}}"
        problems.warn(message, text.at(found.start()), hint)

    own_words = [(prose_of(rule), [rule]) for rule in program.rules.values()]
    for texts, rules in (*own_words, *brief_wordings(program)):
        behind = {name for rule in rules for code in rule.logic for name in program.compiler.reads_through_terms(code)}
        for text in texts:
            for found, number in typed_numbers(text):
                if name := next((name for name in held if name in behind and held[name] == number), None):
                    warn(text, found, name, number)
    # Prose outside the rules has no logic to compare with, so a number counts only before a setting's name: "5 rounds".
    for prose in free_prose(game):
        for found, number in typed_numbers(prose):
            if held.get(following := word_after(found)) == number:
                warn(prose, found, following, number)
    for variant in game.variants.values():
        names = {number: name for name, number in numbers_set_by(variant).items()}
        for text in variant.prose.values():
            for found, number in typed_numbers(text):
                if number in names:
                    warn(text, found, names[number], number)


def _whole_numbers(settings: Iterable[tuple[str, Node]]) -> dict[str, int]:
    return {name: node.value for name, node in settings if isinstance(node, Scalar) and type(node.value) is int}


def numbers_set_by(variant: Variant) -> dict[str, int]:
    return _whole_numbers((name.value, node) for name, node in variant.settings)


def free_prose(game: Game) -> list[Text]:
    texts = (
        game.book.cover.tagline,
        game.book.cover.goal,
        *game.book.manuscripts,
        *(item.text for item in (*game.book.chapters, game.reference)),
        *(example.situation for example in game.examples.values()),
        *(text for wording in game.reference.wordings for text in wording.prose.values()),
    )
    return [text for text in texts if text]


def brief_wordings(program: Program) -> Iterator[tuple[list[Text], list[Rule]]]:
    """The words of each step and note in the quick reference, with the rules that they stand for."""
    for wording in program.game.reference.wordings:
        names = (name.value for name in wording.rule_names)
        yield list(wording.prose.values()), [program.rules[name] for name in names if name in program.rules]


def word_after(found: re.Match[str]) -> str:
    following = re.match(r"[\s*_-]+(\w+)", found.string[found.end() : found.end() + 60])
    return following[1].lower() if following else ""


def prose_of(rule: Rule) -> list[Text]:
    reasons = [condition.reason for condition in (*rule.choose, *rule.require)]
    return [template.text for template in (rule.title, rule.text, *reasons, *(say for _, say in rule.say)) if template]


def typed_numbers(text: Text) -> Iterator[tuple[re.Match[str], int]]:
    typed = _NOT_PROSE.sub(lambda found: " " * len(found[0]), without_expressions(text))
    for found in _NUMBER.finditer(typed):
        if found[0].lower() != "one":  # far more often a pronoun than a quantity
            yield found, int(found[0].replace(",", "")) if found[0][0].isdigit() else _spelt_number(found[0])


def _spelt_number(words: str) -> int:
    total = 0
    for word in re.findall(r"[a-z]+", words.lower()):
        total = (total or 1) * _SCALES[word] if word in _SCALES else total + _WORDS.get(word, 0)
    return total
