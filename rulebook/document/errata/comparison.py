"""Everything that differs between two versions, in the order of an errata sheet."""

from collections.abc import Iterable
from operator import attrgetter

from msgspec.structs import replace

from rulebook.document.blocks import plain_text
from rulebook.document.errata.amendments import amendments, correction, only_in_one
from rulebook.document.errata.book_text import BookText, anchors_of
from rulebook.document.errata.box_contents import card_topics, component_topics
from rulebook.document.errata.changed_logic import changed_logic
from rulebook.document.errata.marking import gist
from rulebook.document.errata.moved_odds import moved_odds
from rulebook.document.errata.pairing import paired
from rulebook.document.errata.rule_topics import rule_topics, variant_topics
from rulebook.document.errata.topics import TEXT, Pair, Printing, Topic
from rulebook.document.errata_blocks import Correction
from rulebook.document.words import Words

Errata = dict[str, list[Correction]]  # by their headings


def compare(old: Printing, new: Printing, words: Words) -> Errata:
    """Headings and labels are in these `words`. Each wording is in its own version's language."""
    lasting = anchors_of(old) & anchors_of(new)
    books = [(printing.context, BookText(printing, lasting, words)) for printing in (old, new)]
    rules = _pairs(*(rule_topics(context, book) for context, book in books))
    variants = _pairs(*(variant_topics(context, book) for context, book in books))
    sections = _pairs(*(book.sections() for _, book in books))
    cards = _pairs(*(card_topics(context, words) for context, _ in books))
    components = _pairs(*(component_topics(context, words) for context, _ in books))
    found = {
        "rules": _corrections(filter(_has_text, rules), words),
        # A heading that comes or goes with only rules or examples under it is no change by itself.
        "text": _corrections((pair for pair in sections if all(pair) or _has_text(pair)), words, by_paragraph=True),
        "cards": _merged(_corrections(cards, words), words),
        "components": _corrections(components, words),
        "variants": _corrections(variants, words),
        "logic": list(changed_logic(old.context.program, new.context.program, rules, words)),
        "odds": list(moved_odds(old, new, words)),
    }
    return {words.plain(f"errata_{kind}"): corrections for kind, corrections in found.items() if corrections}


def _pairs(old: Iterable[Topic], new: Iterable[Topic]) -> list[Pair]:
    return list(paired(list(old), list(new), attrgetter("signs"), attrgetter("words")))


def _has_text(pair: Pair) -> bool:
    return any(topic and topic.parts[TEXT] for topic in pair)


def _corrections(pairs: Iterable[Pair], words: Words, by_paragraph: bool = False) -> list[Correction]:
    found = []
    for old, new in pairs:
        if old and new:
            if changes := tuple(amendments(old, new, words, by_paragraph)):
                found.append(correction(new, "changed", changes, words, old.number))
        elif topic := old or new:
            found.append(only_in_one(topic, words, is_old=bool(old)))
    return found


def _merged(corrections: list[Correction], words: Words) -> list[Correction]:
    """Cards that change in the same way are told together."""
    groups: dict[object, list[Correction]] = {}
    for each in corrections:
        wordings = [(change.subject, *(gist(side.lines) for side in change.versions)) for change in each.amendments]
        groups.setdefault((each.status, plain_text(each.place), *wordings), []).append(each)
    return [
        replace(group[0], title=words.listed([each.title for each in group]), piece=None) if group[1:] else group[0]
        for group in groups.values()
    ]
