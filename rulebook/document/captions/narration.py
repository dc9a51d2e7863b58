"""Sentences about players, run together so that a name is not repeated."""

import re
from collections.abc import Iterable, Sequence

from rulebook.core.records import Record
from rulebook.document.blocks import Inlines, Span, plain_text
from rulebook.document.words import Words
from rulebook.language.values import Player


class Sentence(Record):
    text: Inlines
    subject: Player | None = None  # never set for an author's text, which stays as it is
    is_aside: bool = False  # a quoted rule, after which a pronoun still means the same player


def narrated(told: Iterable[Sentence], words: Words) -> list[Inlines]:
    """Two things that a player does share a sentence, and a third begins with a pronoun."""
    found: list[Inlines] = []
    subject, is_open = None, False
    for sentence in told:
        text, predicate = sentence.text, _predicate(sentence) if words.has("both") else ()
        follows = bool(predicate) and sentence.subject is subject
        if follows and is_open:
            found[-1] = _joined(found[-1], predicate, words)
        elif follows and subject:
            found.append((Span(words.with_capital(words.pronouns(subject).they) + " "), *predicate))
        else:
            found.append(text)
        subject = sentence.subject if predicate else subject if sentence.is_aside else None
        is_open = bool(predicate) and not (follows and is_open) and _can_go_on(text)
    return found


def side_by_side(moves: Sequence[Sentence], words: Words) -> Inlines:
    """As one English sentence: "Maya plays the 2, Theo the 9 and Zoë the 4." Longer clauses keep their verbs."""
    clauses = [move.text[:-1] for move in moves]
    if any(re.search(",| and ", plain_text(clause)) for clause in clauses):
        *others, last = clauses
        return (*(part for clause in others for part in (*clause, Span(", "))), Span("and "), *last, Span("."))
    if all(clause[1] == clauses[0][1] and clause[2:3] == (Span(" "),) for clause in clauses):
        clauses[1:] = [(name, *rest) for name, _, *rest in clauses[1:]]
    return (*words.listed(clauses), Span("."))


def _predicate(sentence: Sentence) -> Inlines:
    """What follows the name that it begins with."""
    match sentence.subject and sentence.text:
        case (Span() as name, Span() as verb, *rest) if name.text == str(sentence.subject) and verb.text[:1] == " ":
            return (Span(verb.text[1:]), *rest)
    return ()


def _can_go_on(text: Inlines) -> bool:
    """Not after a colon or a closing clause, where "and" would seem to belong to that."""
    plain = plain_text(text)
    has_clause = ":" in plain or any(part.isalpha() and len(part) > 2 for part in _words_after_commas(text))
    return isinstance(text[-1], Span) and text[-1].text.endswith(".") and not has_clause


def _words_after_commas(text: Inlines) -> list[str]:
    return [part.partition(" ")[0] for span in text if isinstance(span, Span) for part in span.text.split(", ")[1:]]


def _joined(first: Inlines, second: Inlines, words: Words) -> Inlines:
    *start, end = first
    assert isinstance(end, Span)
    has_list = words.is_english and f" {words.vocabulary['and']} " in plain_text(first)
    return words("both", first=(*start, Span(end.text[:-1] + ("," if has_list else ""))), second=second)
