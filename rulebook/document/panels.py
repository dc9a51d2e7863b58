"""A replayed example, as a strip of panels."""

from msgspec.structs import replace

from rulebook.analysis.examples.claims import Refusal
from rulebook.analysis.examples.replay import Moment, Replay
from rulebook.core.positions import Text
from rulebook.core.problems import GameError
from rulebook.document.blocks import Inlines, Panel
from rulebook.document.captions.panel_captions import Captions, sentences
from rulebook.document.chapters.markup import read_inlines
from rulebook.document.context import Context
from rulebook.document.evaluated_text import EvaluatedText
from rulebook.engine.program import ENDINGS
from rulebook.engine.trace import Frame
from rulebook.language.compiler import BEFORE
from rulebook.language.values import Player, State, Value, written
from rulebook.pieces.busts import is_bust
from rulebook.pieces.holdings import rolled_in
from rulebook.pieces.marks import Mark
from rulebook.pieces.part_kind import seen_by
from rulebook.pieces.view import View
from rulebook.source.examples import Note, Show

_MOST_SIMULATED_MOVES = 8  # a longer stretch of a bot's play is summed up in one panel


class Strip:
    def __init__(self, replay: Replay, context: Context, view: View) -> None:
        assert replay.stage
        self._replay, self._stage, self._context, self._view = replay, replay.stage, context, view
        self._captions = Captions(context, view.guessed, view.dice_variables)
        self._position = replay.example.id.position
        self._panels: list[Panel] = []
        self._frames: list[Frame] = []  # of the panel that is still open
        self._notes: list[Inlines] = []
        self._played = 0  # how many frames lie behind the moment that is being drawn
        self._every_frame = replay.frames
        self._firings = {id(frame): (replay.example.id.value, place) for place, frame in enumerate(self._every_frame)}

    def title(self) -> Inlines:
        title = self._replay.example.title
        return self._fill(title, self._replay.start, self._replay.start, None).as_typed() if title else ()

    def panels(self) -> tuple[Panel, ...]:
        for moment in self._replay.moments:
            if isinstance(moment.event, tuple):
                self._played += len(moment.event)
            if moment.hidden:
                self._close()
            elif isinstance(moment.event, Note):
                self._note(moment.event, moment)
            elif isinstance(moment.event, tuple):
                self._play(moment.event, moment.simulated)
            else:
                self._close()
                event = moment.event
                self._panels.append(self._show(event, moment) if isinstance(event, Show) else self._refusal(event))
        self._close()
        if not self._panels and (scene := self._view.position(self._replay.start)):
            return (Panel(self._position, scene),)
        return tuple(self._panels)

    def _play(self, frames: tuple[Frame, ...], simulated: bool) -> None:
        moves = [place for place, frame in enumerate(frames) if frame.rule.move]
        if simulated and len(moves) > _MOST_SIMULATED_MOVES:
            self._close()
            self._panels.append(Panel(self._position, None, self._context.words("play_goes_on")))
            frames = frames[moves[-1] :]
        for frame in frames:
            rule = frame.rule
            same_turn = bool(self._frames) and self._frames[-1].rule.next not in ENDINGS
            if rule.source.panel == "none":
                continue
            if rule.say or rule.move:
                if rule.source.panel == "new" or not same_turn:
                    self._close()
                self._frames.append(frame)
            elif self._view.guessed:
                if frame.chance or not same_turn:
                    self._close()
                if self._frames or self._captions.has_something_to_tell(frame):
                    self._frames.append(frame)
            elif same_turn and not any(earlier.rule.say for earlier in self._frames):
                self._frames.append(frame)  # a plain caption tells what follows from its move

    def _close(self) -> None:
        if self._frames:
            caption = sentences([self._captions.of_frames(self._frames), *self._notes])
            firings = tuple(self._firings[id(frame)] for frame in self._frames)
            busts = is_bust(self._every_frame, firings[-1][1], self._context.program.names.turn_slots)
            previous = self._panels[-1].scene if self._panels else None
            scene = self._view.frames(self._frames, previous, self._last_roll(firings[-1][1] + 1), busts)
            self._panels.append(Panel(self._position, scene, caption, firings=firings))
        self._frames, self._notes = [], []

    def _last_roll(self, played: int) -> Frame | None:
        """Of the turn that is going on after so many frames."""
        for place in reversed(range(played)):
            frame = self._every_frame[place]
            if rolled_in(frame):
                return frame
            if self._every_frame[place - 1].rule.next in ENDINGS:
                break
        return None

    def _note(self, note: Note, moment: Moment) -> None:
        frames = self._frames
        state, before = (frames[-1].middle, frames[0].before) if frames else (moment.state, moment.state)
        text = read_inlines(self._fill(note.text, state, before, moment.last_turn))
        if frames:
            self._notes.append(text)
        elif self._panels:
            self._panels[-1] = replace(self._panels[-1], caption=sentences([self._panels[-1].caption, text]))
        else:
            self._panels.append(Panel(self._position, self._view.position(state), text))

    def _refusal(self, refusal: Refusal) -> Panel:
        scene = self._view.refusal(refusal, self._last_roll(self._played))
        title = self._context.words("not_allowed")
        return Panel(self._position, scene, self._captions.of_refusal(refusal), title, wrong=True)

    def _show(self, show: Show, moment: Moment) -> Panel:
        def evaluate(text: Text, state: State) -> Value:
            code = self._stage.expression(text)
            return code(state, *self._stage.arguments(moment.last_turn, code))

        state = moment.state
        if show.player:
            if not isinstance(player := evaluate(show.player, state), Player):
                raise GameError(f"{written(player)} is not a player.", show.player.position, "name one of the players")
            state = seen_by(state, player)
        highlight = evaluate(show.highlight, state) if show.highlight else ()
        mark = Mark.ILLEGAL if show.wrong else Mark.NOTED
        scene = self._view.position(state, show.shows, highlight, mark, self._last_roll(self._played))
        caption = read_inlines(self._fill(show.caption, state, state, moment.last_turn)) if show.caption else ()
        title = self._fill(show.title, state, state, moment.last_turn).as_typed() if show.title else ()
        return Panel(self._position, scene, caption, title, wrong=show.wrong)

    def _fill(self, text: Text, state: State, before: State, last_turn: State | None) -> EvaluatedText:
        template = self._stage.template(text, (BEFORE,))
        arguments = self._stage.arguments(last_turn, *(hole.code for hole in template.holes))
        return self._context.fill(template, state, *arguments, before)
