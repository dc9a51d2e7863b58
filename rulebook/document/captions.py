"""What a panel says."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby

from rulebook.analysis.claims import Refusal
from rulebook.document.blocks import Inlines, Span
from rulebook.document.context import Context
from rulebook.document.markup import read_inlines
from rulebook.document.parts import cells_in
from rulebook.document.pieces import face_of
from rulebook.document.plain_view import is_suited
from rulebook.document.scenes import Die
from rulebook.document.words import spoken
from rulebook.engine.rules import Rule
from rulebook.engine.trace import Frame
from rulebook.language.names import PLAYER, WINNERS
from rulebook.language.values import State, Subset, Value

_MOST_LISTED, _MOST_SENTENCES = 12, 6
# A rule's text can stand in for a caption only if it is a short, plain paragraph.
_LONGEST_BORROWED = 200
_BLOCK_MARKUP = re.compile(r"!\[|\||^\s*(?:[-*+>#]+ |\d+[.)] |::)", re.MULTILINE)


def sentences(parts: Iterable[Inlines]) -> Inlines:
    return tuple(inline for part in parts if part for inline in (Span(" "), *part))[1:]


class Captions:
    def __init__(self, context: Context, explain_everything: bool) -> None:
        """`explain_everything` is for a game with no view, whose author may have written no captions either."""
        self._context, self._words = context, context.words
        self._explain_everything = explain_everything

    def of_frames(self, frames: Sequence[Frame]) -> Inlines:
        told = []
        for rule, group in groupby(frames, key=lambda frame: frame.rule):
            run = list(group)
            merged = rule.source.panel == "merge" and rule.say
            told += [self._say(run[-1], run[0].before)] if merged else [self._say(frame, frame.before) for frame in run]
        told = [sentence for sentence in told if sentence]
        if self._explain_everything and len(told) > _MOST_SENTENCES:
            told[_MOST_SENTENCES - 2 : -1] = [self._words("play_goes_on")]
        return sentences(told)

    def of_refusal(self, refusal: Refusal) -> Inlines:
        objection = refusal.objection
        if objection and objection.condition.reason:
            return self._context.line(objection.condition.reason, refusal.state, *objection.choices)
        move = self._move(refusal.move, refusal.choices, objection.rule if objection else None)
        return self._words("cannot", player=refusal.state[PLAYER].name, move=move)

    def _say(self, frame: Frame, before: State) -> Inlines:
        rule, arguments = frame.rule, (before, *frame.choices)
        for when, template in rule.say:
            if when is None or when(frame.middle, *arguments):
                return self._context.line(template, frame.middle, *arguments)
        return () if rule.say else self._plain(frame)

    def _plain(self, frame: Frame) -> Inlines:
        rule, player = frame.rule, frame.player.name
        rolled = [value for outcome in frame.chance if outcome.kind == "roll" for value in outcome.values]
        told = []
        if rule.move and (frame.choices or not rolled):
            told.append(self._words("moves", player=player, move=self._move(rule.move, frame.choices, rule)))
        if rolled:
            dice = [(Die(face_of(value)),) for value in rolled]
            told.append(self._words("rolls", player=player, dice=self._listed(dice)))
        if self._explain_everything and rule.text and not rule.move:
            text = self._context.fill(rule.text)
            opening = text.text.strip().split("\n\n")[0]
            if len(opening) <= _LONGEST_BORROWED and not _BLOCK_MARKUP.search(opening):
                told.append(read_inlines(text, opening))
        if winners := frame.middle[WINNERS] if frame.middle[WINNERS] != frame.before[WINNERS] else ():
            names = self._listed([(Span(winner.name),) for winner in winners])
            told.append(self._words("wins" if len(winners) == 1 else "share_the_win", players=names))
        return sentences(told)

    def _move(self, name: str, choices: Sequence[Value], rule: Rule | None) -> Inlines:
        items: list[Inlines] = []
        for place, choice in enumerate(choices):
            reads = self._context.compiler.reads_through_terms(rule.choose[place].code) if rule else ()
            if "cells()" in reads and list(cells_in(choice)) == [choice]:
                items.append(self._words("cell", row=choice[0], column=choice[1]))
            elif is_suited(choice) and not isinstance(choice, Subset):
                items.append((Span(str(face_of(choice))),))
            else:
                items += [(Span(str(face_of(item))),) for item in (choice if isinstance(choice, tuple) else (choice,))]
        return sentences([(Span(spoken(name)),), self._listed(items)])

    def _listed(self, items: Sequence[Inlines]) -> Inlines:
        if len(items) > _MOST_LISTED:
            items = [*items[:_MOST_LISTED], self._words("more", count=len(items) - _MOST_LISTED)]
        return self._words.listed(items)
