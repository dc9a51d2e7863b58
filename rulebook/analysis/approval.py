"""Warns when a rule's words or logic have changed since its author approved them.

No program can tell whether the words describe the logic, so the author confirms it, and the lock file records both.
"""

import difflib
import shlex
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import TypeVar

from rulebook.analysis.card_readings import card_readings, subject_of
from rulebook.analysis.examples.transcript import as_yaml
from rulebook.analysis.variants import variant_readings
from rulebook.core.problems import Problem, Problems
from rulebook.core.records import Record
from rulebook.engine.program import ENDINGS, Program
from rulebook.engine.rules import Rule
from rulebook.language.canonical import canonical
from rulebook.language.implied_names import IS_OUT
from rulebook.language.literals import literal
from rulebook.language.text import Template, compile_text
from rulebook.source.lock import Parts, RuleReading, read_lock, sentences
from rulebook.source.reference import REFERENCE_OWNER

T = TypeVar("T")


class Difference(Record):
    """A rule as it was approved, and as it is now. A new rule has no `old`, and a deleted one has no `new`."""

    rule: str
    old: RuleReading | None
    new: RuleReading | None

    @property
    def sides(self) -> list[str]:
        old, new = self.old, self.new
        if not old or not new:
            return []
        sides = []
        if old.words != new.words:
            sides.append("words")
        if any(_changed_logic(old.logic, new.logic)):
            sides.append("logic")
        return sides

    @property
    def summary(self) -> str:
        return "new" if not self.old else "gone" if not self.new else f"{' and '.join(self.sides)} changed"


def readings(program: Program) -> dict[str, RuleReading]:
    briefs = _brief_wordings(program)
    rules = {name: _reading(program, rule, briefs.get(name, {})) for name, rule in program.rules.items()}
    components = card_readings(program.game)
    if program.names.boards:
        from rulebook.analysis.board_readings import board_readings

        components |= board_readings(program.game)
    return rules | components | dict(variant_readings(program.game))


def _brief_wordings(program: Program) -> dict[str, dict[str, Template]]:
    """For each rule, the words that stand for it in the quick reference, by labels such as `step roll text`."""
    reference = program.game.reference
    found: dict[str, dict[str, Template]] = {}
    for kind, wordings in (("step", reference.turn), ("note", reference.notes)):
        for wording in wordings:
            for key, text in wording.prose.items():
                template = compile_text(program.compiler, text, REFERENCE_OWNER)
                for name in wording.rule_names:
                    found.setdefault(name.value, {})[f"{kind} {wording.id.value} {key}"] = template
    return found


def _reading(program: Program, rule: Rule, briefs: dict[str, Template]) -> RuleReading:
    words = _words(rule) | {label: _without_spacing(template) for label, template in briefs.items()}
    logic = logic_of(program, rule, _quoted_names(program, rule, briefs.values()))
    return RuleReading(words, logic, rule.position, {label: brief.text.position for label, brief in briefs.items()})


def differences(approved: dict[str, RuleReading], now: dict[str, RuleReading]) -> list[Difference]:
    every = (Difference(name, approved.get(name), now.get(name)) for name in now | approved)
    return [difference for difference in every if not (difference.old and difference.new) or difference.sides]


def check_approval(program: Program, lock: Path, problems: Problems) -> None:
    if problems.errors_met:  # a rule that was misread would seem to have changed
        return
    with problems.caught():
        if (approved := read_lock(lock)) is not None:
            command, now = shlex.join(["rulebook", "approve", program.game.argument]), readings(program)
            for difference in differences(approved, now) if not problems.errors_met else ():
                problems.add(_warning(difference, command))


def _warning(difference: Difference, command: str) -> Problem:
    subject, old, new = subject_of(difference.rule), difference.old, difference.new
    hint = f"check that its words say what its logic does, then run `{command}`"
    if old and new:
        sides = difference.sides
        verb = "has" if sides == ["logic"] else "have"
        message = f"The {' and '.join(sides)} of the {subject} {verb} changed since it was approved."
        details = [*_old_and_new(old.words, new.words, sentences), *_changed_logic(old.logic, new.logic)]
        if sides == ["logic"] and "text" in new.words:
            details.append(f"it still says: {new.words['text']}")
        elif sides == ["words"]:
            details += (f"still {line}" for line in _labelled(new.logic, ("when", "require", "do", "next", "set")))
        changed = [label for label in old.words | new.words if old.words.get(label) != new.words.get(label)]
        is_only_brief = sides == ["words"] and all(label in new.brief_places for label in changed)
        unchanged = (label for label in new.brief_places if label not in changed and not is_only_brief)
        details += (f"the quick reference still says: {new.words[label]}" for label in unchanged)
        position = new.brief_places[changed[0]] if is_only_brief else new.position
        return Problem(message, position, hint, "warning", tuple(details))
    if new:
        message = f"The {subject} is new, and has not been approved."
        return Problem(message, new.position, hint, "warning", tuple(f"now {line}" for line in _in_brief(new)))
    assert old
    hint = f"check that the book no longer tells of it, then run `{command}`"
    message = f"The {subject} was approved, and is gone."
    return Problem(message, old.position, hint, "warning", tuple(f"was {line}" for line in _in_brief(old)))


def _in_brief(reading: RuleReading) -> list[str]:
    return _labelled(reading.words | reading.logic, ("text", "at", "move", "when", "require", "do", "next", "set"))


def _labelled(parts: Parts, kinds: Iterable[str]) -> list[str]:
    chosen = (label for kind in kinds for label in parts if label.split()[0] == kind)
    return [f"{label}: {line}" for label in chosen for line in parts[label].split("\n")]


def _changed_logic(old: Parts, new: Parts) -> Iterator[str]:
    # Another version of Python may have spelt the same code differently.
    unlike = (label for label in old if label in new and old[label] != new[label])
    respelt = {label: new[label] for label in unlike if canonical(old[label]) == new[label]}
    return _old_and_new(old | respelt, new, str.splitlines)


def _old_and_new(old: Parts, new: Parts, lines_of: Callable[[str], list[str]]) -> Iterator[str]:
    for label in old | new:
        if old.get(label) == new.get(label):
            continue
        before, after = (lines_of(parts[label]) if label in parts else [] for parts in (old, new))
        for kind, *ends in difflib.SequenceMatcher(None, before, after, autojunk=False).get_opcodes():
            if kind != "equal":
                yield from (f"was {label}: {line}" for line in before[ends[0] : ends[1]])
                yield from (f"now {label}: {line}" for line in after[ends[2] : ends[3]])


def _templates(rule: Rule) -> Iterator[tuple[str, Template | None]]:
    yield from (("title", rule.title), ("text", rule.text))
    yield from ((f"else {name}", choice.reason) for name, choice in zip(rule.choice_names, rule.choose, strict=True))
    yield from _numbered("else", [requirement.reason for requirement in rule.require])
    yield from _numbered("say", [caption for _, caption in rule.say])


def _words(rule: Rule) -> Parts:
    words = {label: _without_spacing(template) for label, template in _templates(rule) if template}
    tests = _numbered("say", [test for test, _ in rule.say])
    return words | {f"{label} when": " ".join(canonical(test.text.value).split()) for label, test in tests if test}


def _without_spacing(template: Template) -> str:
    text = template.text.value
    for hole in reversed(template.holes):
        text = f"{text[: hole.start]}{{{{ {canonical(hole.code.text.value)} }}}}{text[hole.end :]}"
    return " ".join(text.split())


def logic_of(program: Program, rule: Rule, quoted: Iterable[str] = ()) -> Parts:
    """The rule's own code, and what that and any `quoted` names depend on."""
    played = played_names(program, rule)
    return _own_logic(program, rule) | _dependencies(program, played, played.union(quoted))


def _own_logic(program: Program, rule: Rule) -> Parts:
    steps = sorted({at.value for at in rule.source.at})
    codes = {
        "when": rule.when,
        **{f"choose {name}": choice.code for name, choice in zip(rule.choice_names, rule.choose, strict=True)},
        **{f"count {name}": choice.count for name, choice in zip(rule.choice_names, rule.choose, strict=True)},
        **dict(_numbered("require", [requirement.code for requirement in rule.require])),
        "do": rule.do,
    }
    parts = {
        "at": ", ".join(steps),
        "unless": ", ".join(_going_first(program, rule, steps)),
        "move": rule.move,
        "everyone": "true" if rule.everyone else "",
        **{label: canonical(code.text.value) for label, code in codes.items() if code},
        "next": rule.next,
    }
    return {label: text for label, text in parts.items() if text}


def _going_first(program: Program, rule: Rule, steps: list[str]) -> list[str]:
    """The automatic rules that are tried before this automatic one, so that their order is approved too."""
    rivals = (program.steps[step].automatic for step in steps if not rule.move)
    return sorted({earlier.id for rules in rivals for earlier in rules[: rules.index(rule)]})


def _quoted_names(program: Program, rule: Rule, briefs: Iterable[Template]) -> set[str]:
    templates = [*(template for _, template in _templates(rule) if template), *briefs]
    quoted = [hole.code for template in templates for hole in template.holes]
    quoted += (test for test, _ in rule.say if test)
    return {name for code in quoted for name in program.compiler.reads_through_terms(code)}


def played_names(program: Program, rule: Rule) -> set[str]:
    """Every name that the rule's logic reads or sets, also through terms."""
    compiler = program.compiler
    played = {name for code in rule.logic for name in compiler.reads_through_terms(code) | code.writes}
    if program.is_out and (rule.next in ENDINGS or rule.everyone):
        played |= {IS_OUT, *compiler.reads_through_terms(program.is_out)}
    return played


def _dependencies(program: Program, played: set[str], used: set[str]) -> Parts:
    """The terms that are used, and the starting values of the variables that are played."""
    game, parts = program.game, {}
    own = {term.name.value for term in game.terms}
    if IS_OUT in used:
        parts["players out"] = canonical(program.names.terms[IS_OUT].body.value)
    if game.players.teams and used & {"team", "teams"} - own:
        parts["players teams"] = str(game.players.teams)
    for name in sorted(used & program.names.terms.keys() & own):
        term = program.names.terms[name]
        arguments = f"({', '.join(parameter.value for parameter in term.parameters)})" if term.parameters else ""
        parts[f"term {name}{arguments}"] = canonical(term.body.value)
    for scope, variables in (("game", game.game_state), ("player", game.player_state), ("turn", game.turn_state)):
        for name in sorted(played & variables.keys()):
            parts[f"{scope} variable {name}"] = canonical(as_yaml(literal(variables[name].value)))
    parts |= {f"secret {name.value}": canonical(seers.value) for name, seers in game.secret if name.value in played}
    return parts


def _numbered(label: str, items: list[T]) -> list[tuple[str, T]]:
    return [(f"{label} {number}" if number > 1 else label, item) for number, item in enumerate(items, 1)]
