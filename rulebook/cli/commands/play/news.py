"""What has happened since a seat last looked, in the book's captions, less whatever that seat cannot see."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from copy import copy
from functools import cache

from msgspec.structs import replace

from rulebook.analysis.play.offers import BLIND, seeming_options
from rulebook.analysis.play.sitting import FinishedMove
from rulebook.core.problems import GameError
from rulebook.document.blocks import Inlines, Span, plain_text
from rulebook.document.captions.deeds import dice_rolled
from rulebook.document.captions.panel_captions import Captions
from rulebook.document.captions.sight import Sight
from rulebook.document.context import Context
from rulebook.engine.program import ENDINGS
from rulebook.engine.rules import Rule
from rulebook.engine.trace import Frame
from rulebook.language.faults import FAULTS
from rulebook.language.names import PLAYERS, WINNERS
from rulebook.language.values import Player, Subset
from rulebook.pieces.faces import face_of

_BYSTANDER = Player("", seat=-1, base=0)


class News:
    def __init__(self, context: Context, dice_variables: Collection[str]) -> None:
        self._program, self._secrets, self._words = context.program, context.program.secrets, context.words
        self._captions_for = cache(lambda _: Captions(context, False, dice_variables))
        self._unsaid = cache(_without_say)
        self._told = Counter[Player | None]()  # how many moves each has heard of

    def since_last_told(self, history: Sequence[FinishedMove], viewer: Player) -> list[Inlines]:
        listener = viewer if self._secrets else None  # with nothing to hide, all read one screen
        fresh, self._told[listener] = history[self._told[listener] :], len(history)
        captions = self._captions_for(listener)
        return [text for one in fresh for text in self._captions(one.move.frames, viewer, captions) if text]

    def _captions(self, frames: Sequence[Frame], viewer: Player, captions: Captions) -> Iterator[Inlines]:
        """A move shares its caption with the automatic rules that follow, unless they have words of their own."""
        panel: list[Frame] = []
        for whole in frames:
            frame = self._as_seen(whole, self._eyes_for([whole], viewer))
            if panel and not (frame and _goes_on(panel, frame)):
                yield self._caption(panel, viewer, captions)
                panel = []
            if not frame:
                yield (Span(f"{whole.player} moves in secret."),) if whole.rule.move else ()
            elif panel or frame.rule.move or frame.rule.say or self._is_worth_telling(frame, captions):
                panel.append(frame)
        if panel:
            yield self._caption(panel, viewer, captions)

    def _caption(self, panel: Sequence[Frame], viewer: Player, captions: Captions) -> Inlines:
        viewer = self._eyes_for(panel, viewer)
        text, frame = captions.of_frames(panel, viewer), panel[0]
        for player in frame.before[PLAYERS]:  # whose turn it is goes without saying
            ending = (Span(" "), *self._words("next_player", player=player.name))
            text = text[: -len(ending)] if text[-len(ending) :] == ending else text
        dice = dice_rolled(frame) if frame.rule.say else []  # it may have left them to its picture
        faces = [str(face_of(die)) for die in dice]
        is_told = all(re.search(rf"(?<!\w){re.escape(face)}(?!\w)", plain_text(text)) for face in faces)
        if is_told or not Sight(self._program, viewer).sees_outcome(frame, dice):
            return text
        return (*text, Span(f" ({', '.join(faces)})"))

    def _eyes_for(self, frames: Sequence[Frame], viewer: Player) -> Player:
        """A player who picks blindly knows no more of the pick than a bystander does."""
        for frame in frames:
            if frame.player is viewer and frame.choices and self._secrets.may_peek(frame.rule.conditions):
                options = seeming_options(frame.rule, self._secrets.seen_by(frame.before, viewer))
                if any(value is BLIND for choices in options for value in choices):
                    return _BYSTANDER
        return viewer

    def _is_worth_telling(self, frame: Frame, captions: Captions) -> bool:
        """Not a bare change of turn, which the next heading shows."""
        return bool(frame.rule.do) and frame.rule.source.panel != "none" and captions.has_something_to_tell(frame)

    def _as_seen(self, frame: Frame, viewer: Player) -> Frame | None:
        """None if the viewer cannot tell which rule it was. A `say` that reads a secret gets a plain caption."""
        if self._secrets.audiences:
            if self._is_secret(frame, viewer):
                return None
            if frame.rule.say and not self._can_say(frame, viewer):
                frame = replace(frame, rule=self._unsaid(frame.rule))
        if not frame.rule.say and frame.middle[WINNERS]:  # the result is announced once, at the end
            frame = replace(
                frame, before=[*frame.before[:WINNERS], frame.middle[WINNERS], *frame.before[WINNERS + 1 :]]
            )
        return frame

    def _is_secret(self, frame: Frame, viewer: Player) -> bool:
        """It sets something hidden, moves nothing in view, and another rule might have been the one."""
        rule, secrets = frame.rule, self._secrets
        if (rule.move and frame.player is viewer) or secrets.is_done_openly(rule, frame.before, viewer):
            return False
        hidden = {slot for slot, _, _ in secrets.hidden_slots(frame.middle, viewer)}
        changed = (slot for slot, old in enumerate(frame.before) if old != frame.middle[slot] and slot not in hidden)
        if any(isinstance(frame.middle[slot], tuple) or not rule.move for slot in changed):
            return False
        seen = secrets.seen_by(frame.before, viewer)
        if not rule.move:
            try:
                return rule.when is not None and not rule.when(seen)
            except GameError:
                return True
        others = (other for other in self._program.steps[frame.step].moves if other is not rule)
        return any(self._trace_of(other) == self._trace_of(rule) and seeming_options(other, seen) for other in others)

    def _trace_of(self, rule: Rule) -> object:
        """All that an onlooker could know it by."""
        return rule.next, set(rule.do.writes if rule.do else ()) - self._secrets.audiences.keys()

    def _can_say(self, frame: Frame, viewer: Player) -> bool:
        sight = Sight(self._program, viewer)
        before, after = (self._secrets.seen_by(state, viewer) for state in (frame.before, frame.middle))
        choices = [
            value if sight.sees_choice(frame, value) else (BLIND,) * len(value) if isinstance(value, Subset) else BLIND
            for value in frame.choices
        ]
        try:
            for when, template in frame.rule.say:
                if when is None or when(after, before, *choices):
                    said = template.plain(after, before, *choices)
                    return said == template.plain(frame.middle, frame.before, *frame.choices)
        except (GameError, *FAULTS):
            return False
        return True


def _goes_on(panel: Sequence[Frame], frame: Frame) -> bool:
    last, rule = panel[-1].rule, frame.rule
    if rule.move:
        is_told_once = rule is last and rule.source.panel == "merge"
        return rule.everyone and last.everyone and (is_told_once or not (rule.say or last.say))
    if rule.say or last.say:
        return rule is last and rule.source.panel == "merge" and not frame.chance
    return last.next not in ENDINGS and not last.everyone and not frame.chance and rule.source.panel != "none"


def _without_say(rule: Rule) -> Rule:
    plain = copy(rule)
    plain.say = ()
    return plain
