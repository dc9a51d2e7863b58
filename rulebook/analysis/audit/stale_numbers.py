"""Finds a number typed into prose that the logic no longer has. `verify` warns only while the two still agree."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from rulebook.analysis.audit.gaps.setting_formulas import numbers_in
from rulebook.analysis.audit.logic_numbers import LogicNumbers
from rulebook.analysis.typed_numbers import (
    brief_wordings,
    free_prose,
    numbers_set_by,
    prose_of,
    typed_numbers,
    word_after,
)
from rulebook.core.positions import Text
from rulebook.core.problems import Problem
from rulebook.core.records import Record
from rulebook.engine.program import Program
from rulebook.engine.rules import Rule
from rulebook.language.compiler import Code
from rulebook.language.text import Template, compile_text
from rulebook.source.reference import REFERENCE_OWNER
from rulebook.source.variants import Variant

_ONE = re.compile(r"\b(?:an?|one|once|single|each|every|another|next)\b", re.IGNORECASE)
_ALL_OF_THEM = re.compile(r"\b(?:rolls?|throws?|all)(?: the| your)?[\s*_]+$", re.IGNORECASE)
_KNOWN_THINGS = re.compile(r"\b(?:the|your|its|their|these|those|other)[\s*_]+$", re.IGNORECASE)
_BEYOND = re.compile(r"\b(?:than|over|under|above|below|past|beyond|exceeds?|pass(?:es)?)[\s*_]+$", re.IGNORECASE)
_LABEL = re.compile(r"\b(?:step|page|rule|figure|example|chapter|section)\s+$", re.IGNORECASE)
_QUOTATION = re.compile(r"""\{\{\s*(?:\w+\(\s*)?(?P<name>\w+)(?:\s*,\s*["'](?P<noun>\w+)[^{}]*|\s*\))?\s*\}\}""")
_WORDS_QUOTED, _LARGEST_EVERYDAY = 3, 4

Phrase = tuple[str, ...]


class _Claim(Record):
    """Some words, and the logic that they tell of."""

    template: Template
    told: list[Code]
    rules: list[Rule]  # all their logic may explain a number
    beside: tuple[Template, ...] = ()  # words printed with it, which may have a number that it leaves out


def stale_numbers(program: Program) -> Iterator[Problem]:
    """One for each number, though a brief wording is checked both against its rules and as loose prose."""
    found: dict[str, Problem] = {}
    for problem in _every_finding(program):
        found.setdefault(str(problem.position), problem)
    return iter(found.values())


def _every_finding(program: Program) -> Iterator[Problem]:
    game, numbers = program.game, LogicNumbers(program)
    everywhere = numbers.possible(code for rule in program.rules.values() for code in rule.logic)
    everywhere |= {*numbers_in(tuple(program.names.settings.values())), game.players.least, game.players.most or 0}
    for claim in _claims(program):
        yield from _in_claim(claim, numbers, everywhere)
    for variant in game.variants.values():
        yield from _in_variant(variant, program, everywhere)
    # Where prose has no logic to compare with, only the words around a number show which setting it means.
    loose = [*free_prose(game), *(text for rule in program.rules.values() if not rule.logic for text in prose_of(rule))]
    phrases = dict(
        _quoting_phrases(program, [*loose, *(text for rule in program.rules.values() for text in prose_of(rule))])
    )
    for text in loose:
        for found, number in typed_numbers(text):
            name = phrases.get(
                (*_last_words(found.string[: found.start()]), word_after(found).removesuffix("s")), word_after(found)
            )
            if name not in numbers.settings or _is_one_of_them(found, number, name, numbers.settings[name]):
                continue
            if number != numbers.settings[name] and not numbers.is_part_of(name, number):
                problem = _stale(text, found, number, f"the setting `{name}` is {numbers.settings[name]:,}", name)
                # "After two rounds" is as likely to be about a part of the game.
                is_doubtful = found[0].isalpha() and number < min(numbers.settings[name], _LARGEST_EVERYDAY + 1)
                yield replace(problem, severity="note") if is_doubtful else problem


def _is_one_of_them(found: re.Match[str], number: int, name: str, how_many: int) -> bool:
    """As "round 2" is, where there are 6 `rounds`."""
    return number < how_many and [f"{word}s" for word in _last_words(found.string[: found.start()])[-1:]] == [name]


def _in_variant(variant: Variant, program: Program, everywhere: set[int]) -> Iterator[Problem]:
    """A typed number is suspect if the game has it nowhere, or it counts a setting, and the words omit that setting."""
    own, texts = numbers_set_by(variant), variant.prose.values()
    holes = (hole for text in texts for hole in compile_text(program.compiler, text, variant.owner).holes)
    quoted = {name for hole in holes for name in program.compiler.reads_through_terms(hole.code)}
    typed = [(text, found, number) for text in texts for found, number in typed_numbers(text)]
    untold = [name for name in own if name not in quoted and all(number != own[name] for *_, number in typed)]
    for text, found, number in typed:
        for name in untold:
            if number != program.names.settings[name] and (name == word_after(found) or number not in everywhere):
                yield _stale(text, found, number, f"{variant.owner} sets `{name}` to {own[name]:,}", name)


def _in_claim(claim: _Claim, numbers: LogicNumbers, everywhere: set[int]) -> Iterator[Problem]:
    """A typed number is suspect if it is not in the rules' logic, and the logic has a number that the words omit."""
    text, templates = claim.template.text, (claim.template, *claim.beside)
    told = numbers.possible(hole.code for template in templates for hole in template.holes)
    told |= {number for template in templates for _, number in typed_numbers(template.text)}
    told |= {1} if _ONE.search(text.value) else set()
    logic = [code for rule in claim.rules for code in rule.logic]
    doing = [code for code in claim.told if any(code is rule.do for rule in claim.rules)]
    for found, number in typed_numbers(text):
        before = found.string[: found.start()]
        fair = numbers.possible(logic, bool(_BEYOND.search(before))) | {0}
        if number in fair or _LABEL.search(before) or word_after(found) in ("player", "players"):
            continue
        # A number that another rule uses may refer to that rule. It is then not compared with this rule's `do`,
        # unless that reads a setting other than a count of pieces.
        is_own = any(not numbers.counts_pieces(name) for code in doing for name in code.reads & numbers.settings.keys())
        codes = [code for code in claim.told if code not in doing or is_own or number not in everywhere]
        if truth := _left_out(numbers, codes, told, found, number):
            owner = claim.rules[0].owner if len(claim.rules) == 1 else "one of its rules"
            yield _stale(text, found, number, f"{owner} {truth[0]}", truth[1])


def _claims(program: Program) -> Iterator[_Claim]:
    for rule in program.rules.values():
        captions = (caption for _, caption in rule.say)
        yield from (_Claim(words, rule.logic, [rule]) for words in (rule.title, rule.text, *captions) if words)
        yield from (_Claim(item.reason, [item.code], [rule]) for item in (*rule.choose, *rule.require) if item.reason)
    for texts, rules in brief_wordings(program):
        templates = [compile_text(program.compiler, text, REFERENCE_OWNER) for text in texts]
        logic = [code for rule in rules for code in rule.logic]
        yield from (_Claim(template, logic, rules, tuple(templates)) for template in templates)


def _left_out(
    numbers: LogicNumbers, logic: list[Code], told: set[int], found: re.Match[str], number: int
) -> tuple[str, str | None] | None:
    """The number that the logic has instead of the typed one: a phrase for the message, and its setting if any."""
    before = found.string[: found.start()]
    own = {name for code in logic for name in code.reads}
    # "Two" and "three" count all sorts of things, such as a board's edges, so they need a closer match.
    is_everyday = found[0].isalpha() and number <= _LARGEST_EVERYDAY

    def could_be(value: int, is_own: bool = True) -> bool:
        return not is_everyday or (is_own and value <= 2 * _LARGEST_EVERYDAY and not _KNOWN_THINGS.search(before))

    untold = (name for name in numbers.settings_in(logic) if numbers.settings[name] not in told)
    if settings := [
        name for name in untold if name == word_after(found) or could_be(numbers.settings[name], name in own)
    ]:
        name = min(settings, key=lambda name: (name != word_after(found), abs(numbers.settings[name] - number)))
        if numbers.is_part_of(name, number) and not _ALL_OF_THEM.search(before):
            return None
        return f"uses `{name}`, which is {numbers.settings[name]:,}", name
    if amounts := [ways[0] for ways in numbers.stated(logic) if told.isdisjoint(ways) and could_be(ways[0])]:
        return f"has {min(amounts, key=lambda amount: abs(amount - number)):,} in its logic", None
    return None


def _stale(text: Text, found: re.Match[str], number: int, truth: str, setting: str | None) -> Problem:
    start = re.split(r"[.!?:]\s|\n\s*\n", text.value[: found.start()])[-1]
    before = re.search(rf"(?:\S+\s+){{0,{_WORDS_QUOTED}}}\S*$", start)
    after = re.match(r"[*_]*(?:[ -][^\W\d_]+)?", text.value[found.end() :])
    quotation = " ".join(
        re.sub("[*_]", "", f"{before[0] if before else ''}{found[0]}{after[0] if after else ''}").split()
    )
    mend = f"write {{{{ {setting} }}}}" if setting else "correct it"
    hint = f"if it is that number, {mend}; if it is another, write {{{{ {number} }}}}"
    return Problem(f'The text says "{quotation}", but {truth}.', text.at(found.start()), hint)


def _last_words(text: str) -> Phrase:
    return tuple(re.sub("[*_]", "", text[-80:]).lower().split()[-2:])


def _quoting_phrases(program: Program, texts: list[Text]) -> Iterator[tuple[Phrase, str]]:
    """The words around a setting where the book does quote it, such as "first to … points"."""
    for text in texts:
        for found in _QUOTATION.finditer(text.value):
            noun = found["noun"] or word_after(found)
            if found["name"] in program.names.settings and len(words := _last_words(text.value[: found.start()])) == 2:
                phrase = (*words, noun.lower().removesuffix("s"))
                if sum(word[:1].isalpha() for word in phrase) >= 2:  # a table's bars and a list's marks say nothing
                    yield phrase, found["name"]
