"""What a panel says."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import groupby

from rulebook.analysis.examples.claims import Refusal
from rulebook.document.blocks import Inlines, Span, Style, plain_text
from rulebook.document.captions.choices import ChoiceReader
from rulebook.document.captions.deeds import Deeds, cards_drawn, dice_rolled
from rulebook.document.captions.given_away import note_what_is_given_away
from rulebook.document.captions.narration import Sentence, narrated
from rulebook.document.captions.number_changes import NumberChanges
from rulebook.document.captions.number_wording import quantities
from rulebook.document.captions.quoted_rules import quoted
from rulebook.document.captions.refusals import refusal_sentences
from rulebook.document.captions.sight import Sight
from rulebook.document.captions.transfers import has_card_words
from rulebook.document.context import Context
from rulebook.engine.program import END_TURN
from rulebook.engine.rules import Rule
from rulebook.engine.trace import Frame
from rulebook.language.names import PLAYER, PLAYERS, WINNERS
from rulebook.language.values import Player, State
from rulebook.locale.english import is_command
from rulebook.locale.spacing import gap_after, stop_after

_MOST_SENTENCES, _MOST_CHANGES, MOST_NUMBERED = 6, 4, 10
# A text that begins so leans on the rule before it, and makes no sense in a caption.
_LEANING = re.compile(r"(?:Otherwise|Until then|If not|Or else|Else)\b")


def sentences(parts: Iterable[Inlines]) -> Inlines:
    told: Inlines = ()
    for part in filter(None, parts):
        gap = gap_after(plain_text(told[-1:])) if told else ""
        told += (Span(gap), *part) if gap else part
    return told


def _without_idle_steps(frames: Sequence[Frame]) -> Sequence[Frame]:
    """A rule that only passes the turn would keep the cards of a trick from sharing a sentence."""
    if not any(has_card_words(frame.rule) for frame in frames):
        return frames
    return [frame for frame in frames if frame.rule.move or frame.rule.do or frame.rule.text or frame.rule.say]


def _run_of(frame: Frame) -> object:
    """Frames that are told together: those of one rule, or the moves that everyone makes at one step."""
    return frame.step if frame.rule.everyone and not frame.rule.say else frame.rule


class Captions:
    """The captions of one example."""

    def __init__(self, context: Context, view_is_guessed: bool, dice_variables: Collection[str]) -> None:
        self._context, self._words, self._view_is_guessed = context, context.words, view_is_guessed
        self._reader = ChoiceReader(context, dice_variables)
        self._explained: set[Rule] = set()  # once is enough

    def of_frames(self, frames: Sequence[Frame], viewer: Player | None = None, shown: Collection[str] = ()) -> Inlines:
        """It tells only what the viewer sees, by default from the first seat, and the secrets that are `shown`."""
        return self._told(frames, Sight(self._context.program, viewer or frames[0].before[PLAYERS][0], shown))

    def one_by_one(self, runs: Sequence[Sequence[Frame]], viewer: Player, shown: Collection[str]) -> list[Inlines]:
        """A caption for each part of a panel. The whole of it may still be told afterwards."""
        sight, explained = Sight(self._context.program, viewer, shown), set(self._explained)
        captions = [self._told(frames, sight, names_the_next=frames is runs[-1]) for frames in runs]
        self._explained = explained
        return captions

    def _told(self, frames: Sequence[Frame], sight: Sight, names_the_next: bool = True) -> Inlines:
        doings = Deeds(self._context, self._reader, sight)
        unsaid = [frame for frame in frames if not frame.rule.say]
        is_plain = len(unsaid) == len(frames)
        explains = is_plain or self._view_is_guessed
        changes = NumberChanges(frames, self._context, self._reader.dice_variables, sight) if is_plain else None
        told: list[Sentence] = []
        changes_at = 0  # the numbers are told together, where the last of them changes
        for _, group in groupby(_without_idle_steps(frames), key=_run_of):
            run = list(group)
            rule = run[0].rule
            if rule.source.panel == "merge" and rule.say:
                told += self._said(run[-1], run[0].before, sight)
            elif rule.say:
                told += (sentence for frame in run for sentence in self._said(frame, frame.before, sight))
            else:
                counts = bool(changes and changes.come_from(run))
                set_aside = doings.dice_set_aside(run) if is_plain else []
                deeds, on_a_board = doings.of_run(run), self.changes_a_board(run[0])
                is_told = counts or bool(set_aside) or bool(deeds and (has_card_words(rule) or on_a_board))
                explanation = self._explanation(run[0], is_told) if explains else []
                # A rule says why dice are rolled before they are, but "Maya scores 20" comes before the reason.
                told += explanation + deeds if deeds else ()
                told += set_aside + changes.dice_total(doings.dice_added_up(run[-1])) if changes else ()
                changes_at = len(told) if counts else changes_at
                told += () if deeds else explanation
        if explains and len(told) > _MOST_SENTENCES:
            told[_MOST_SENTENCES - 2 : -1] = [Sentence(self._words("play_goes_on"))]
        told[changes_at:changes_at] = changes.sentences() if changes else ()
        were_in, still_in = self._still_in(frames[0].before), self._still_in(frames[-1].middle)
        if is_plain and self._words.has("is_out"):
            losers = (one for one in were_in if one not in (*still_in, *frames[-1].middle[WINNERS]))
            told += (Sentence(self._words("is_out", player=one.name), one) for one in losers)
        takes_turns_on_a_board = len(still_in) == 2 and any(map(self.changes_a_board, frames))  # it goes without saying
        tells_the_turn = is_plain and names_the_next and not takes_turns_on_a_board
        if tells_the_turn and self._passes_the_turn(frames[-1]) and len(still_in) > 1:
            told.append(Sentence(self._words("next_player", player=still_in[0].name)))
        told += (Sentence(text) for text in map(self._win, unsaid) if text)
        return sentences(narrated(told, self._words)) or (self._last_resort(frames[0].rule) if is_plain else ())

    def of_numbered_moves(self, moves: Mapping[int, Inlines]) -> Inlines:
        """Each after the number that it has in the diagram."""
        bold = Style(bold=True)
        told = [(Span(f"({number})\u00a0", bold), *text) if number else text for number, text in moves.items()]
        if len(told) > MOST_NUMBERED:  # the diagram has them all
            told[2:-1] = [self._words("play_goes_on")]
        return sentences(told)

    def has_something_to_tell(self, frame: Frame) -> bool:
        """Whether an automatic rule earns a panel. Books pick panels by number, so the wording has no say in this."""
        before, after = frame.before, frame.middle
        lasting = [item for item in quantities(self._context, before, after) if item.lasts]
        return bool(
            dice_rolled(frame)
            or cards_drawn(frame)
            or (has_card_words(frame.rule) and before != after)
            or 0 < sum(before[item.slot] != after[item.slot] for item in lasting) <= _MOST_CHANGES
            or self.changes_a_board(frame)
            or self._passes_the_turn(frame)
            or self._win(frame)
            or (frame.rule not in self._explained and quoted(frame.rule, self._context))
        )

    def changes_a_board(self, frame: Frame) -> bool:
        names = self._context.program.names
        return any(
            frame.before[slot] != frame.middle[slot] for slot in names.slots_of(names.boards, frame.before[PLAYERS])
        )

    def of_refusal(self, refusal: Refusal) -> Inlines:
        return sentences(refusal_sentences(refusal, self._context, self._reader))

    def _said(self, frame: Frame, before: State, sight: Sight) -> list[Sentence]:
        arguments = (before, *frame.choices)
        for when, template in frame.rule.say:
            if when is None or when(frame.middle, *arguments):
                errors = self._context.problems.errors_met
                text = self._context.line(template, frame.middle, *arguments)
                if self._context.program.secrets.audiences and errors == self._context.problems.errors_met:
                    note_what_is_given_away(template, frame, before, sight, self._context)
                return [Sentence(text)] if text else []
        return []

    def _explanation(self, frame: Frame, is_told: bool) -> list[Sentence]:
        """An automatic rule's text, if that adds something. `is_told` if the caption says what the rule did."""
        rule = frame.rule
        if rule.move or rule in self._explained:
            return []
        self._explained.add(rule)
        text = quoted(rule, self._context)
        plain = plain_text(text)
        is_routine = not rule.when and ((is_told and is_command(plain)) or (not rule.do and rule.next == END_TURN))
        is_routine |= is_told and (has_card_words(rule) or self.changes_a_board(frame)) and is_command(plain)
        if not text or is_routine or _LEANING.match(plain) or (is_told and self._was_seen_before(frame)):
            return []
        return [Sentence(text, is_aside=True)]

    def _was_seen_before(self, frame: Frame) -> bool:
        """Whether an earlier example shows its rule. Only a book with no chapters is sure to print them in order."""
        if self._context.game.book.chapters:
            return False
        moments = (moment for replay in self._context.findings.shown.values() for moment in replay.moments)
        plays = (moment.event for moment in moments if not (moment.hidden or moment.simulated))
        frames = (earlier for play in plays if isinstance(play, tuple) for earlier in play)
        return next((earlier for earlier in frames if earlier.rule is frame.rule), frame) is not frame

    def _last_resort(self, rule: Rule) -> Inlines:
        if text := quoted(rule, self._context):
            return text
        title = (
            self._context.fill(rule.title).as_typed() if rule.title else (Span(self._context.words.titled(rule.id)),)
        )
        return (
            title if plain_text(title).endswith(tuple(".!?。！？")) else (*title, Span(stop_after(plain_text(title))))
        )

    def _win(self, frame: Frame) -> Inlines:
        if winners := frame.middle[WINNERS] if frame.middle[WINNERS] != frame.before[WINNERS] else ():
            names = self._reader.listed([(Span(winner.name),) for winner in winners])
            return self._words("wins" if len(winners) == 1 else "share_the_win", players=names)
        return ()

    def _still_in(self, state: State) -> list[Player]:
        """In the order of their next turns."""
        players, start, is_out = state[PLAYERS], state[PLAYER].seat + 1, self._context.program.is_out
        return [player for player in players[start:] + players[:start] if not (is_out and is_out(state, player))]

    def _passes_the_turn(self, frame: Frame) -> bool:
        return frame.rule.next == END_TURN and len(frame.middle[PLAYERS]) > 1
