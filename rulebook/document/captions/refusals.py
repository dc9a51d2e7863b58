"""The caption of a move that is not allowed: what was tried, and then why it cannot be done."""

import re

from rulebook.analysis.examples.claims import Refusal
from rulebook.document.blocks import Inlines, Span, plain_text
from rulebook.document.captions.choices import ChoiceReader
from rulebook.document.captions.english_moves import deed_of
from rulebook.document.captions.quoted_rules import quoted
from rulebook.document.context import Context
from rulebook.engine.rules import Rule
from rulebook.language.names import PLAYER
from rulebook.locale.casing import spoken
from rulebook.locale.english import article
from rulebook.pieces.guessed_view import is_short_and_plain
from rulebook.source.vocabulary import ENGLISH_WORDS

_LONGEST_WORD = 24
_DENIAL = r"(?:cannot|can[’']t|(?:can|may|must) not|not allowed to|too (?:late|early|soon) to)"


def refusal_sentences(refusal: Refusal, context: Context, reader: ChoiceReader) -> list[Inlines]:
    words, objection, player = context.words, refusal.objection, refusal.state[PLAYER].name
    rule = _rule_for(refusal, context)
    chosen = reader.chosen(rule, refusal.choices, refusal.state)
    template = objection.condition.reason if objection else None
    reason = context.line(template, refusal.state, *objection.choices) if objection and template else ()
    # A reason that is the same for any choice does not say which one was tried.
    hides_choice = bool(chosen and template and not (template.holes or rule.highlight))
    said, move = plain_text(reason), reader.plain(refusal.move, chosen)
    is_printable = all(is_short_and_plain(word, _LONGEST_WORD) for word in (player, *plain_text(move).split()))
    if reason and not (hides_choice or is_printable):
        return [reason]
    if words.in_english("cannot"):
        deed = deed_of(rule, chosen, is_tried=True)
        names_it = rf"{re.escape(player)} {_DENIAL}|{_DENIAL} (?:\w+ )?{re.escape(deed.verb)}\b"
        if re.search(names_it, said, re.IGNORECASE) and not hides_choice:
            return [reason]
        tried = (Span(f"{player} cannot "), *_with_its_piece(deed.tried, refusal, context))
        pronoun = words.pronouns(refusal.state[PLAYER]).they
        if reason[:1] == (Span(player),) and said.startswith(f"{player} ") and pronoun != player:
            return [(*tried, Span(f": {pronoun}"), *reason[1:])]
        if objection and not reason and context.program.names.boards:
            from rulebook.document.captions.board_refusals import why_not_there

            if why := why_not_there(objection, refusal.state, context):
                return [(*tried, Span(f": {why}."))]
        reason = reason or (quoted(rule, context) if objection else ())
        return [(*tried, Span("." if reason or (objection and chosen) else " at this point.")), reason]
    attempt = words("cannot", player=player, move=move)
    if not reason or hides_choice:
        return [attempt, reason]
    is_named = _stem(refusal.move) in said.lower()
    return [reason] if is_named or not _can_be_named(rule, context) else [attempt, reason]


def _with_its_piece(tried: Inlines, refusal: Refusal, context: Context) -> Inlines:
    """On a game's one board, "a piece" takes its name if the player has only one sort."""
    if len(boards := context.program.names.boards) != 1:
        return tried
    look = context.appearances.board(next(iter(boards.values())))
    name = "" if look.kinds else look.piece(refusal.state[PLAYER]).name
    return tuple(Span(f"{article(name)} {name}") if name and part == Span("a piece") else part for part in tried)


def _rule_for(refusal: Refusal, context: Context) -> Rule:
    """Of several that offer the move, the one that objects, or else one that the choices fit."""
    if refusal.objection and len(refusal.choices) in (0, len(refusal.objection.rule.choose)):
        return refusal.objection.rule
    rules = (rule for rule in context.program.rules.values() if rule.move == refusal.move)
    return max(rules, key=lambda rule: (len(rule.choose) == len(refusal.choices), len(rule.choose)))


def _stem(move: str) -> str:
    """Short enough for most forms of a verb to begin with it."""
    word = spoken(move).lower().partition(" ")[0]
    return word[: max(4, len(word) - 2)]


def _can_be_named(rule: Rule, context: Context) -> bool:
    """Whether both the wording and the move's name are in the book's language. A game may keep its names English."""
    words = context.words
    if words.is_english:
        return True
    prose = " ".join(text.value for text in (rule.source.title, rule.source.text) if text).lower()
    return words.vocabulary["cannot"] != ENGLISH_WORDS["cannot"] and _stem(rule.move or "") in prose
