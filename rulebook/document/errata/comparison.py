"""Everything that differs between two versions, in the order of an errata sheet."""

from collections.abc import Callable, Iterable, Iterator
from textwrap import indent

from msgspec.structs import replace

from rulebook.analysis.approval import logic_of
from rulebook.analysis.logic_differences import LogicDifference, logic_differences
from rulebook.document.blocks import Inlines, Span, plain_text
from rulebook.document.errata.amendments import amendment, amendments, differ, in_full
from rulebook.document.errata.book_text import BookText, anchors_of
from rulebook.document.errata.box_contents import card_topics, component_topics
from rulebook.document.errata.marking import gist, unmarked_line
from rulebook.document.errata.moved_odds import moved_odds
from rulebook.document.errata.pairing import paired
from rulebook.document.errata.topics import TEXT, Printing, Topic, code_lines
from rulebook.document.errata_blocks import Amendment, Correction, Version
from rulebook.document.words import Words
from rulebook.locale.casing import titled

Errata = dict[str, list[Correction]]  # by their headings
_Pair = tuple[Topic | None, Topic | None]


def compare(old: Printing, new: Printing, words: Words) -> Errata:
    """Headings and labels are in these `words`. Each wording is in its own version's language."""
    lasting = anchors_of(old) & anchors_of(new)
    books = {id(printing): BookText(printing, lasting, words) for printing in (old, new)}

    def pairs(topics_of: Callable[[Printing], Iterable[Topic]]) -> list[_Pair]:
        before, after = list(topics_of(old)), list(topics_of(new))
        return list(paired(before, after, lambda topic: topic.signs, lambda topic: topic.words))

    sections = pairs(lambda printing: books[id(printing)].sections())
    rules = pairs(lambda printing: _rule_topics(printing, books[id(printing)], words))
    told = [pair for pair in rules if any(topic and topic.parts[TEXT] for topic in pair)]
    found = {
        "rules": _corrections(map(_with_titles_if_written, told), words),
        "text": _corrections(filter(_has_text, sections), words, by_paragraph=True),
        "cards": _merged(_corrections(pairs(lambda printing: card_topics(printing.context, words)), words), words),
        "components": _corrections(pairs(lambda printing: component_topics(printing.context, words)), words),
        "logic": [*_changed_logic(old, new, rules, words), *_wordless_rules(old, new, rules, words)],
        "odds": list(moved_odds(old, new, words)),
    }
    return {words.plain(f"errata_{kind}"): corrections for kind, corrections in found.items() if corrections}


def _rule_topics(printing: Printing, book: BookText, words: Words) -> Iterator[Topic]:
    context = printing.context
    for name, rule in context.program.rules.items():
        lines, logic = book.rule_lines(name), tuple(logic_of(context.program, rule).items())
        title = book.line(context.fill(rule.title).as_typed()) if rule.title else (Span(titled(name)),)
        parts = {words.plain("errata_heading"): (title,) if rule.title else (), TEXT: lines}
        text = gist(lines)
        signs = ((name, text), text, name, rule.title and gist([title]), logic)
        topic = Topic(rule.position, name, title, parts, signs, text or gist(code_lines(str(logic))))
        yield replace(topic, number=book.rule_number(name), page=printing.pages.get(f"rule:{name}", 0))


def _with_titles_if_written(pair: _Pair) -> _Pair:
    """A title that is only the rule's name changes with that name, which is no news."""
    old, new = pair
    if not (old and new and any(text for topic in (old, new) for subject, text in topic.parts.items() if subject)):
        return pair
    old, new = (
        replace(each, parts={s: t or (each.title,) if s else t for s, t in each.parts.items()}) for each in (old, new)
    )
    return old, new


def _has_text(pair: _Pair) -> bool:
    """A heading that comes or goes with only rules or examples under it is no change by itself."""
    return all(pair) or any(topic and topic.parts[TEXT] for topic in pair)


def _corrections(pairs: Iterable[_Pair], words: Words, by_paragraph: bool = False) -> list[Correction]:
    found = []
    for old, new in pairs:
        if old and new:
            if changes := tuple(amendments(old, new, words, by_paragraph)):
                found.append(_correction(new, "changed", changes, words, old.number))
        elif topic := old or new:
            found.append(_correction(topic, "removed" if old else "added", in_full(topic, words, bool(old)), words))
    return found


def _correction(topic: Topic, status: str, changes: tuple[Amendment, ...], words: Words, was: str = "") -> Correction:
    facts: list[Inlines] = [
        unmarked_line(topic.within),
        words("on_page", number=topic.page) if topic.page else (),
        words("errata_formerly", number=was) if was and was != topic.number else (),
    ]
    place = tuple(part for fact in facts if fact for part in (Span(" · "), *fact))[1:]
    title, label = unmarked_line(topic.title), words.plain(f"errata_{status}")
    return Correction(topic.position, title, topic.number, label, place, changes, topic.piece)


def _merged(corrections: list[Correction], words: Words) -> list[Correction]:
    """Cards that change in the same way are told together."""
    groups: dict[object, list[Correction]] = {}
    for each in corrections:
        wordings = [(change.subject, *(gist(side.lines) for side in change.versions)) for change in each.amendments]
        groups.setdefault((each.status, plain_text(each.place), *wordings), []).append(each)
    return [_together(group, words) for group in groups.values()]


def _together(group: list[Correction], words: Words) -> Correction:
    first, *others = group
    return replace(first, title=words.listed([each.title for each in group]), piece=None) if others else first


def _changed_logic(old: Printing, new: Printing, rules: list[_Pair], words: Words) -> Iterator[Correction]:
    """A term or a setting is told once, with all the rules that it touches."""
    both = {now.name: (was, now) for was, now in rules if was and now}
    program, names = new.context.program, {was.name: now.name for was, now in both.values()}
    touched: dict[tuple[LogicDifference, str], list[str]] = {}
    for name, differences in logic_differences(old.context.program, program, names).items():
        was, now = both[name]
        is_reworded, text = differ(was.parts[TEXT], now.parts[TEXT]), program.rules[name].text
        holes = text.holes if text and is_reworded else ()
        quoted = {read for hole in holes for read in program.compiler.reads_through_terms(hole.code)}
        status = "same_words" if now.parts[TEXT] and not is_reworded else "new_logic"
        for difference in differences:
            if difference.name not in quoted:  # its new words show that much
                touched.setdefault((difference, status), []).append(name)
    groups: dict[tuple[str, ...], list[LogicDifference]] = {}
    for (difference, status), group in touched.items():
        groups.setdefault((status, *group), []).append(difference)
    for (status, *group), differences in groups.items():
        first, *others = topics = [both[name][1] for name in group]
        changes = [
            amendment(each.label, code_lines(each.old), code_lines(each.new), first.position, words, is_code=True)
            for each in differences
        ]
        if others:
            first = replace(first, title=words.listed([topic.title for topic in topics]), number="", page=0)
        elif status == "same_words":
            says = Version(words.plain("errata_still_says"), tuple(map(unmarked_line, first.parts[TEXT])))
            changes.insert(0, Amendment("", (says,)))
        yield _correction(first, status, tuple(changes), words)


def _wordless_rules(old: Printing, new: Printing, rules: list[_Pair], words: Words) -> Iterator[Correction]:
    """Those that have come or gone with no text to tell of it."""
    for was, now in rules:
        topic, program = was or now, (old if was else new).context.program
        if topic and not (was and now) and not topic.parts[TEXT]:
            logic = logic_of(program, program.rules[topic.name])
            own = "\n".join(
                f"{label}:\n{indent(code, '  ')}" if "\n" in code else f"{label}: {code}"
                for label, code in logic.items()
                if not LogicDifference(label, "", "").name
            )
            changes = in_full(replace(topic, parts={TEXT: code_lines(own)}), words, is_old=bool(was))
            yield _correction(
                topic, "removed" if was else "added", tuple(replace(c, is_code=True) for c in changes), words
            )
