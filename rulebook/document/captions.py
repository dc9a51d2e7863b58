"""What a panel says."""

import re
from collections.abc import Collection, Iterable, Sequence
from itertools import groupby

from rulebook.analysis.examples.claims import Refusal
from rulebook.document.blocks import Inlines, Span
from rulebook.document.context import Context
from rulebook.document.markup import read_inlines
from rulebook.engine.program import END_TURN
from rulebook.engine.rules import Rule
from rulebook.engine.trace import Frame
from rulebook.language.names import PLAYER, PLAYERS, WINNERS
from rulebook.language.suits import rank_and_suit
from rulebook.language.values import State, Subset, Value
from rulebook.locale.casing import spoken, titled
from rulebook.pieces.faces import as_pieces, face_of
from rulebook.pieces.grids.kind import cells_in
from rulebook.pieces.guessed_view import is_suited

_MOST_LISTED, _MOST_SENTENCES, _MOST_CHANGES, _MOST_DRAWN = 12, 6, 4, 3
# A rule's text can stand in for a caption only if it is a short, plain paragraph.
_LONGEST_BORROWED = 200
_BLOCK_MARKUP = re.compile(r"!\[|\||^\s*(?:[-*+>#]+ |\d+[.)] |::)", re.MULTILINE)


def sentences(parts: Iterable[Inlines]) -> Inlines:
    return tuple(inline for part in parts if part for inline in (Span(" "), *part))[1:]


class Captions:
    """The captions of one example."""

    def __init__(self, context: Context, view_is_guessed: bool, dice_variables: Collection[str]) -> None:
        self._context, self._words, self._appearances = context, context.words, context.appearances
        self._view_is_guessed, self._dice_variables = view_is_guessed, set(dice_variables)
        self._explained: set[Rule] = set()  # once is enough

    def of_frames(self, frames: Sequence[Frame]) -> Inlines:
        unsaid = [frame for frame in frames if not frame.rule.say]
        is_plain = len(unsaid) == len(frames)
        explains = is_plain or self._view_is_guessed
        told = []
        for rule, group in groupby(frames, key=lambda frame: frame.rule):
            run = list(group)
            if not rule.say:
                told += [self._plain(frame, explains) for frame in run]
            elif rule.source.panel == "merge":
                told.append(self._said(run[-1], run[0].before))
            else:
                told += [self._said(frame, frame.before) for frame in run]
        told = [sentence for sentence in told if sentence]
        if explains and len(told) > _MOST_SENTENCES:
            told[_MOST_SENTENCES - 2 : -1] = [self._words("play_goes_on")]
        changes = self._changes(frames[0], frames[-1]) if is_plain else []
        return sentences([*told, *changes, *map(self._win, unsaid)])

    def has_something_to_tell(self, frame: Frame) -> bool:
        explained = set(self._explained)
        told = self.of_frames([frame])
        self._explained = explained
        return bool(told)

    def of_refusal(self, refusal: Refusal) -> Inlines:
        objection = refusal.objection
        move = self._move(refusal.move, refusal.choices, objection.rule if objection else None)
        attempt = self._words("cannot", player=refusal.state[PLAYER].name, move=move)
        if not objection or not objection.condition.reason:
            return attempt
        reason = self._context.line(objection.condition.reason, refusal.state, *objection.choices)
        is_unclear = refusal.choices and not (objection.condition.reason.holes or objection.rule.highlight)
        return sentences([attempt, reason]) if is_unclear else reason

    def _said(self, frame: Frame, before: State) -> Inlines:
        arguments = (before, *frame.choices)
        for when, template in frame.rule.say:
            if when is None or when(frame.middle, *arguments):
                return self._context.line(template, frame.middle, *arguments)
        return ()

    def _plain(self, frame: Frame, explains: bool) -> Inlines:
        rule, player = frame.rule, frame.player.name
        outcomes = [(outcome.kind, value) for outcome in frame.chance for value in outcome.values]
        rolled = [value for kind, value in outcomes if kind == "roll"]
        drawn = [value for kind, value in outcomes if kind == "draw" or (kind == "pick" and is_suited(value))]
        drawn = drawn if rule.move or len(drawn) <= _MOST_DRAWN else []  # more would be a deal
        told = []
        if rule.move and (frame.choices or not (rolled or drawn)):
            told.append(self._words("moves", player=player, move=self._move(rule.move, frame.choices, rule)))
        if explains and rule.text and not rule.move and rule not in self._explained:
            self._explained.add(rule)
            text = self._context.fill(rule.text)
            opening = text.text.strip().split("\n\n")[0]
            if len(opening) <= _LONGEST_BORROWED and not _BLOCK_MARKUP.search(opening):
                told.append(read_inlines(text, opening))
        if drawn:
            told.append(self._words("draws", player=player, cards=self._listed(list(map(self._piece, drawn)))))
        if rolled:
            dice = [(self._appearances.die(None, value),) for value in rolled]
            told.append(self._words("rolls", player=player, dice=self._listed(dice)))
        return sentences(told)

    def _win(self, frame: Frame) -> Inlines:
        if winners := frame.middle[WINNERS] if frame.middle[WINNERS] != frame.before[WINNERS] else ():
            names = self._listed([(Span(winner.name),) for winner in winners])
            return self._words("wins" if len(winners) == 1 else "share_the_win", players=names)
        return ()

    def _changes(self, first: Frame, last: Frame) -> list[Inlines]:
        """Of the numbers that outlast a turn, those that have changed. The picture has the others."""
        names, before, after = self._context.program.names, first.before, last.middle
        slots = {
            self._words.plain("own", player=player.name, name=spoken(name)): player.base + slot
            for player in after[PLAYERS]
            for name, slot in names.seat_slots.items()
        }
        slots |= {titled(name): slot for name, slot in names.slots.items() if slot < names.turn_slots.start}
        told = [
            self._words("becomes", name=name, old=face_of(before[slot]), new=face_of(after[slot]))
            for name, slot in slots.items()
            if type(before[slot]) is type(after[slot]) is int and after[slot] != before[slot]
        ]
        told = told if len(told) <= _MOST_CHANGES else []
        if last.rule.next == END_TURN and len(after[PLAYERS]) > 1:
            told.append(self._words("next_player", player=after[PLAYER].left.name))
        return told

    def _move(self, name: str, choices: Sequence[Value], rule: Rule | None) -> Inlines:
        told = [self._choice(choice, rule, place) for place, choice in enumerate(choices)]
        if len(told) > 1 and rule:
            named = [(Span(f"{spoken(key)}: "), *choice) for key, choice in zip(rule.choice_names, told, strict=True)]
            inside = [part for choice in named for part in (Span("; "), *choice)][1:]
            return (Span(f"{spoken(name)} ("), *inside, Span(")"))
        return sentences([(Span(spoken(name)),), self._listed(told)])

    def _choice(self, choice: Value, rule: Rule | None, place: int) -> Inlines:
        reads = self._context.compiler.reads_through_terms(rule.choose[place].code) if rule else set()
        if "cells()" in reads and list(cells_in(choice)) == [choice]:
            return self._words("cell", row=choice[0], column=choice[1])
        if isinstance(choice, Subset) and choice and reads & self._dice_variables:
            return self._listed([(self._appearances.die(None, face),) for face in choice])
        pieces = (choice,) if is_suited(choice) and not isinstance(choice, Subset) else as_pieces(choice)
        return self._listed(list(map(self._piece, pieces))) or self._words("none")

    def _piece(self, value: Value) -> Inlines:
        return (self._appearances.card(None, value) if rank_and_suit(value) else Span(str(face_of(value))),)

    def _listed(self, items: Sequence[Inlines]) -> Inlines:
        if len(items) > _MOST_LISTED:
            items = [*items[:_MOST_LISTED], self._words("more", count=len(items) - _MOST_LISTED)]
        return self._words.listed(items)
