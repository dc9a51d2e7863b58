"""Sets the two wordings of a topic side by side."""

from collections import Counter
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import groupby

from rulebook.core.positions import Position
from rulebook.document.blocks import Inlines, Span, Style
from rulebook.document.errata.book_text import STEP
from rulebook.document.errata.marking import Gist, Lines, gist, marked, spelling, unmarked_line
from rulebook.document.errata.pairing import paired
from rulebook.document.errata.topics import TEXT, Topic
from rulebook.document.errata_blocks import Amendment, Correction, Version
from rulebook.document.words import Words


def differ(old: Lines, new: Lines) -> bool:
    """A reference that leads elsewhere may still print the same."""
    before, after = ([spelling(part) for line in lines for part in line] for lines in (old, new))
    return gist(old) != gist(new) and "".join(before) != "".join(after)


def amendment(
    subject: str, old: Lines, new: Lines, position: Position, words: Words, is_code: bool = False
) -> Amendment:
    """A wording that is wholly new has no marks, since its label says so."""
    before, after = marked(old, new, position)
    if old and new:
        was = Version(words.plain("errata_was"), before, True, words.plain("errata_struck"))
        now = Version(words.plain("errata_now"), after, False, words.plain("errata_underlined"))
        return Amendment(subject, (was, now), is_code)
    if old:
        return Amendment(subject, (Version(words.plain("errata_removed"), before, True),), is_code)
    return Amendment(subject, (Version(words.plain("errata_added"), tuple(map(unmarked_line, new))),), is_code)


def amendments(old: Topic, new: Topic, words: Words, by_paragraph: bool) -> Iterator[Amendment]:
    if (old.has_own_title or new.has_own_title) and differ((old.title,), (new.title,)):
        yield amendment(words.plain("errata_heading"), (old.title,), (new.title,), new.position, words)
    for subject in new.parts | old.parts:
        was, now = old.parts.get(subject, ()), new.parts.get(subject, ())
        is_code = subject in old.code_parts | new.code_parts
        for before, after in _changed_paragraphs(was, now) if by_paragraph else [(was, now)]:
            if differ(before, after):
                yield amendment(subject, before, after, new.position, words, is_code)


def correction(topic: Topic, status: str, changes: tuple[Amendment, ...], words: Words, was: str = "") -> Correction:
    """`was` is its old number."""
    facts: list[Inlines] = [
        unmarked_line(topic.within),
        words("on_page", number=topic.page) if topic.page else (),
        words("errata_formerly", number=was) if was and was != topic.number else (),
    ]
    place = tuple(part for fact in facts if fact for part in (Span(" · "), *fact))[1:]
    title, label = unmarked_line(topic.title), words.plain(f"errata_{status}")
    return Correction(topic.position, title, topic.number, label, place, changes, topic.piece)


def only_in_one(topic: Topic, words: Words, is_old: bool) -> Correction:
    """All that it says, but for its title."""
    lines: list[Inlines] = []
    for subject, text in topic.parts.items():
        if text and subject not in topic.pictured_parts and (not subject or gist(text) != gist([topic.title])):
            lead = (Span(f"{subject}: ", Style(bold=True)),)
            lines += text if not subject else (lead, *text) if text[1:] else [(*lead, *text[0])]
    shown = marked(tuple(lines), (), topic.position)[0] if is_old else tuple(map(unmarked_line, lines))
    version = Version(words.plain("errata_was" if is_old else "errata_now"), shown, is_old)
    changes = (Amendment(TEXT, (version,), is_code=TEXT in topic.code_parts),) if lines else ()
    return correction(topic, "removed" if is_old else "added", changes, words)


def _changed_paragraphs(old: Lines, new: Lines) -> Iterator[tuple[Lines, Lines]]:
    """Those that have only been moved, divided or joined are passed over."""
    before, after = [gist([line]) for line in old], [gist([line]) for line in new]
    steps = [step for step in SequenceMatcher(None, before, after, autojunk=False).get_opcodes() if step[0] != "equal"]
    lost = Counter(key for _, start, end, _, _ in steps for key in before[start:end] if key[:1] != (STEP,))
    moved = lost & Counter(key for _, _, _, start, end in steps for key in after[start:end])
    moved_out, moved_in = moved.copy(), moved.copy()
    for _, old_start, old_end, new_start, new_end in steps:
        was, now = _without(old[old_start:old_end], moved_out), _without(new[new_start:new_end], moved_in)
        if len(was) == len(now) == 1 or gist(was) == gist(now):
            yield was, now
            continue
        pairs = paired(was, now, _without_numbers, lambda line: gist([line]))
        for sides, run in groupby(pairs, key=lambda pair: tuple(map(bool, pair))):
            for group in ([pair] for pair in run) if all(sides) else [list(run)]:  # neighbours come or go together
                yield tuple(line for line, _ in group if line), tuple(line for _, line in group if line)


def _without_numbers(line: Inlines) -> list[Gist]:
    return [tuple(word for word in gist([line]) if not word[0].isdecimal())]


def _without(lines: Lines, unwanted: Counter[Gist]) -> Lines:
    """It takes from the count each line that it leaves out."""
    kept = []
    for line in lines:
        unwanted[key := gist([line])] -= 1
        kept += [line] if unwanted[key] < 0 else []
    return tuple(kept)
