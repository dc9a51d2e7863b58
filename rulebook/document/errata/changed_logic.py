"""What the rules do differently, where their words do not show it."""

from collections.abc import Iterator
from textwrap import indent

from msgspec.structs import replace

from rulebook.analysis.approval import logic_of
from rulebook.analysis.logic_differences import LogicDifference, dependency_in, logic_differences
from rulebook.document.errata.amendments import amendment, correction, differ, only_in_one
from rulebook.document.errata.marking import unmarked_line
from rulebook.document.errata.topics import TEXT, Pair, Topic, code_lines
from rulebook.document.errata_blocks import Amendment, Correction, Version
from rulebook.document.words import Words
from rulebook.engine.program import Program

_SAME_WORDS, _OTHERWISE = "same_words", "new_logic"


def changed_logic(old: Program, new: Program, rules: list[Pair], words: Words) -> Iterator[Correction]:
    """A term or a setting is told once, with all the rules that it touches."""
    both = {now.name: (was, now) for was, now in rules if was and now}
    touched: dict[tuple[LogicDifference, str], list[str]] = {}
    for name, differences in logic_differences(old, new, {was.name: now.name for was, now in both.values()}).items():
        before, after = (topic.parts[TEXT] for topic in both[name])
        status = _SAME_WORDS if after and not differ(before, after) else _OTHERWISE
        shown = _quoted_by(new, name) if status == _OTHERWISE else set()
        for difference in differences:
            if dependency_in(difference.label) not in shown:
                touched.setdefault((difference, status), []).append(name)
    groups: dict[tuple[str, ...], list[LogicDifference]] = {}
    for (difference, status), names in touched.items():
        groups.setdefault((status, *names), []).append(difference)
    for (status, *names), differences in groups.items():
        yield _told([both[name][1] for name in names], status, differences, words)
    for was, now in rules:
        if (topic := was or now) and not (was and now) and not topic.parts[TEXT]:
            yield _wordless(topic, old if was else new, words, is_old=bool(was))


def _quoted_by(program: Program, rule: str) -> set[str]:
    text = program.rules[rule].text
    return {name for hole in (text.holes if text else ()) for name in program.compiler.reads_through_terms(hole.code)}


def _told(topics: list[Topic], status: str, differences: list[LogicDifference], words: Words) -> Correction:
    first, *others = topics
    changes = [
        amendment(each.label, code_lines(each.old), code_lines(each.new), first.position, words, is_code=True)
        for each in differences
    ]
    if others:
        first = replace(first, title=words.listed([topic.title for topic in topics]), number="", page=0)
    elif status == _SAME_WORDS:
        says = Version(words.plain("errata_still_says"), tuple(map(unmarked_line, first.parts[TEXT])))
        changes.insert(0, Amendment(TEXT, (says,)))
    return correction(first, status, tuple(changes), words)


def _wordless(topic: Topic, program: Program, words: Words, is_old: bool) -> Correction:
    """A rule that has come or gone with no text to tell of it."""
    code = "\n".join(
        f"{label}:\n{indent(part, '  ')}" if "\n" in part else f"{label}: {part}"
        for label, part in logic_of(program, program.rules[topic.name]).items()
        if not dependency_in(label)
    )
    return only_in_one(replace(topic, parts={TEXT: code_lines(code)}, code_parts=frozenset([TEXT])), words, is_old)
