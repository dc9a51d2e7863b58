"""What a panel says."""

import re
from collections.abc import Collection, Iterable, Sequence
from itertools import groupby

from rulebook.analysis.claims import Refusal
from rulebook.document.blocks import Inlines, Span
from rulebook.document.context import Context
from rulebook.document.looks import face_of
from rulebook.document.markup import read_inlines
from rulebook.document.parts import as_pieces, cells_in
from rulebook.document.plain_view import is_suited
from rulebook.document.words import spoken, titled
from rulebook.engine.program import END_TURN
from rulebook.engine.rules import Rule
from rulebook.engine.trace import Frame
from rulebook.language.names import PLAYER, PLAYERS, WINNERS
from rulebook.language.suits import rank_and_suit
from rulebook.language.values import State, Subset, Value

_MOST_LISTED, _MOST_SENTENCES, _MOST_CHANGES = 12, 6, 3
# A rule's text can stand in for a caption only if it is a short, plain paragraph.
_LONGEST_BORROWED = 200
_BLOCK_MARKUP = re.compile(r"!\[|\||^\s*(?:[-*+>#]+ |\d+[.)] |::)", re.MULTILINE)


def sentences(parts: Iterable[Inlines]) -> Inlines:
    return tuple(inline for part in parts if part for inline in (Span(" "), *part))[1:]


class Captions:
    def __init__(self, context: Context, explain_everything: bool, dice_variables: Collection[str]) -> None:
        """`explain_everything` is for a game with no view, whose author may have written no captions either."""
        self._context, self._words = context, context.words
        self._explained: set[Rule] = set()  # once in an example is enough
        self._explain_everything, self._dice_variables = explain_everything, dice_variables

    def of_frames(self, frames: Sequence[Frame]) -> Inlines:
        told = []
        for rule, group in groupby(frames, key=lambda frame: frame.rule):
            run = list(group)
            merged = rule.source.panel == "merge" and rule.say
            told += [self._say(run[-1], run[0].before)] if merged else [self._say(frame, frame.before) for frame in run]
        told = [sentence for sentence in told if sentence]
        if self._explain_everything and len(told) > _MOST_SENTENCES:
            told[_MOST_SENTENCES - 2 : -1] = [self._words("play_goes_on")]
        unsaid = [frame for frame in frames if not frame.rule.say]
        if self._explain_everything and frames and len(unsaid) == len(frames):
            told += self._changes(frames[0], frames[-1])
        return sentences([*told, *map(self._win, unsaid)])

    def has_something_to_tell(self, frame: Frame) -> bool:
        explained = set(self._explained)
        told = self.of_frames([frame])
        self._explained = explained
        return bool(told)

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
            dice = [self._die(value) for value in rolled]
            told.append(self._words("rolls", player=player, dice=self._listed(dice)))
        drawn = [value for outcome in frame.chance if outcome.kind == "draw" for value in outcome.values]
        if drawn and rule.move:
            told[:1] = told[:1] * bool(frame.choices or rolled)
            told.append(self._words("draws", player=player, cards=self._listed(list(map(self._piece, drawn)))))
        if self._explain_everything and rule.text and not rule.move and rule not in self._explained:
            self._explained.add(rule)
            text = self._context.fill(rule.text)
            opening = text.text.strip().split("\n\n")[0]
            if len(opening) <= _LONGEST_BORROWED and not _BLOCK_MARKUP.search(opening):
                told.append(read_inlines(text, opening))
        return sentences(told)

    def _win(self, frame: Frame) -> Inlines:
        if winners := frame.middle[WINNERS] if frame.middle[WINNERS] != frame.before[WINNERS] else ():
            names = self._listed([(Span(winner.name),) for winner in winners])
            return self._words("wins" if len(winners) == 1 else "share_the_win", players=names)
        return ()

    def _changes(self, first: Frame, last: Frame) -> list[Inlines]:
        """Of the numbers that outlast a turn, those that have changed. The picture has the others."""
        names, before, after = self._context.program.names, first.before, last.middle
        told = [
            self._words("own_becomes", player=player.name, name=spoken(name), value=face_of(value))
            for player in after[PLAYERS]
            for name, slot in names.seat_slots.items()
            if type(value := after[player.base + slot]) is int and value != before[player.base + slot]
        ]
        told += (
            self._words("becomes", name=titled(name), value=face_of(after[slot]))
            for name, slot in names.slots.items()
            if slot < names.turn_slots.start and type(after[slot]) is int and after[slot] != before[slot]
        )
        told = told if len(told) <= _MOST_CHANGES else []
        if last.rule.next == END_TURN and len(after[PLAYERS]) > 1:
            told.append(self._words("next_player", player=after[PLAYER].left.name))
        return told

    def _die(self, value: Value) -> Inlines:
        looks = self._context.looks
        return (looks.die(looks.component(("dice",), having=value), value),)

    def _piece(self, value: Value) -> Inlines:
        looks = self._context.looks
        if rank_and_suit(value):
            return (looks.card(looks.component(("cards",), having=value), value),)
        return (Span(str(face_of(value))),)

    def _move(self, name: str, choices: Sequence[Value], rule: Rule | None) -> Inlines:
        items: list[Inlines] = []
        for place, choice in enumerate(choices):
            reads = self._context.compiler.reads_through_terms(rule.choose[place].code) if rule else ()
            if "cells()" in reads and list(cells_in(choice)) == [choice]:
                items.append(self._words("cell", row=choice[0], column=choice[1]))
            elif is_suited(choice) and not isinstance(choice, Subset):
                items.append(self._piece(choice))
            elif isinstance(choice, Subset) and choice and self._dice_in(reads):
                items += map(self._die, choice)
            else:
                items += [self._piece(item) for item in as_pieces(choice)] or [self._words("none")]
        return sentences([(Span(spoken(name)),), self._listed(items)])

    def _dice_in(self, variables: Collection[str]) -> bool:
        return any(name in variables for name in self._dice_variables)

    def _listed(self, items: Sequence[Inlines]) -> Inlines:
        if len(items) > _MOST_LISTED:
            items = [*items[:_MOST_LISTED], self._words("more", count=len(items) - _MOST_LISTED)]
        return self._words.listed(items)
