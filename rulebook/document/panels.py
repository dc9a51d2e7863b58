"""A replayed example, as a strip of panels."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import AbstractContextManager
from itertools import accumulate

from msgspec.structs import replace

from rulebook.analysis.examples.claims import Refusal
from rulebook.analysis.examples.replay import Moment, Replay
from rulebook.core.positions import Text
from rulebook.core.problems import GameError, suggest
from rulebook.document.blocks import Inlines, Panel, TrickStep
from rulebook.document.captions.panel_captions import MOST_NUMBERED, Captions, sentences
from rulebook.document.chapters.markup import read_inlines
from rulebook.document.context import Context
from rulebook.document.evaluated_text import EvaluatedText
from rulebook.engine.program import ENDINGS
from rulebook.engine.trace import Frame
from rulebook.language.compiler import BEFORE
from rulebook.language.names import PLAYER, PLAYERS
from rulebook.language.values import Player, State, Value, written
from rulebook.pieces.boards.framing import LINE_WORDS, Framing
from rulebook.pieces.busts import is_bust
from rulebook.pieces.holdings import rolled_in
from rulebook.pieces.marks import Mark
from rulebook.pieces.onlooker import Outlook
from rulebook.pieces.part_kind import seen_by
from rulebook.pieces.scene import Scene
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
        self._notes: list[tuple[Frame, Inlines]] = []  # each with the frame that it follows
        self._played = 0  # how many frames lie behind the moment that is being drawn
        self._every_frame = replay.frames
        self._firings = {id(frame): (replay.example.id.value, place) for place, frame in enumerate(self._every_frame)}
        self._revealed = self._secrets_named(replay.example.reveal)
        self._framing = Framing(self._checked_crop(replay.example.crop), replay.example.numbered)
        # On tracks, a ladder or the like is drawn with the move that led to it.
        self._is_a_race = all(board.form == "track" for board in context.program.names.boards.values())
        self._named_viewer = self._player_named(replay.example.viewer) if replay.example.viewer else None
        shown = (each.event for each in replay.moments if isinstance(each.event, tuple) and not each.hidden)
        movers = (frame.player for frames in shown for frame in frames if frame.rule.move)
        self._first_mover: Player = next(movers, replay.start[PLAYER])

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
        if not self._panels and (scene := self._position_in(self._replay.start, 0)):
            return (Panel(self._position, scene),)
        return tuple(self._panels)

    def _secrets_named(self, names: Sequence[Text]) -> frozenset[str]:
        secrets = self._context.program.secrets.audiences
        for name in (name for name in names if name.value not in secrets):
            hint = suggest(name.value, secrets, "name a variable that is listed under `secret`")
            raise GameError(f"`{name.value}` is no secret, so it cannot be revealed.", name.position, hint)
        return frozenset(name.value for name in names)

    def _checked_crop(self, crop: tuple[Text, ...]) -> tuple[Text, ...]:
        if crop and not self._context.program.names.boards:
            raise GameError("Only a board can be cropped, and this game has none.", crop[0].position, "delete `crop`")
        return crop

    def _player_named(self, name: Text) -> Player:
        players: dict[str, Player] = {player.name: player for player in self._replay.start[PLAYERS]}
        if name.value not in players:
            hint = suggest(name.value, players, f"name one of {', '.join(players)}")
            raise GameError(f"This example has no player called `{name.value}`.", name.position, hint)
        return players[name.value]

    def _viewer(self, actor: Player) -> Player:
        """A table keeps its seats from panel to panel. Other pictures follow the player who acts."""
        return self._named_viewer or (self._first_mover if self._view.has_a_table else actor)

    def _seen_by(
        self,
        viewer: Player,
        actor: Player,
        played: int,
        panel: Sequence[Frame] = (),
        revealed: Sequence[Text] = (),
        framing: Framing | None = None,
    ) -> AbstractContextManager[None]:
        secrets = self._revealed | self._secrets_named(revealed)
        history, framing = self._every_frame[:played], framing or self._framing
        return self._view.onlooker.having(Outlook(viewer, actor, secrets, history, panel, framing))

    def _position_in(self, state: State, played: int) -> Scene | None:
        with self._seen_by(self._viewer(state[PLAYER]), state[PLAYER], played):
            return self._view.position(state)

    def _play(self, frames: tuple[Frame, ...], simulated: bool) -> None:
        moves = [place for place, frame in enumerate(frames) if frame.rule.move]
        if simulated and len(moves) > _MOST_SIMULATED_MOVES and not self._framing.is_numbered:
            self._close()
            self._panels.append(Panel(self._position, None, self._context.words("play_goes_on")))
            frames = frames[moves[-1] :]
        for frame in frames:
            rule = frame.rule
            same_turn = bool(self._frames) and self._frames[-1].rule.next not in ENDINGS
            if rule.source.panel == "none":
                continue
            if self._frames and self._belongs_with_the_last(frame, frames):
                self._frames.append(frame)
            elif not (rule.move or rule.say) and self._captions.changes_a_board(frame):
                if not (same_turn and (rule.source.panel in ("join", "merge") or self._is_a_race)):
                    self._close()
                self._frames.append(frame)
            elif rule.say or rule.move:
                if rule.source.panel in ("new", None) or not same_turn:
                    self._close()
                self._frames.append(frame)
            elif self._view.guessed:
                moves_cards = self._view.moves_cards(frame)
                if frame.chance or not same_turn or (moves_cards and any(map(self._view.moves_cards, self._frames))):
                    self._close()
                if self._frames or moves_cards or self._captions.has_something_to_tell(frame):
                    self._frames.append(frame)
            elif same_turn and not any(earlier.rule.say for earlier in self._frames):
                self._frames.append(frame)  # a plain caption tells what follows from its move

    def _belongs_with_the_last(self, frame: Frame, frames: tuple[Frame, ...]) -> bool:
        """Moves that are made at once share a panel, and so do the cards of a trick."""
        last = self._frames[-1]
        is_at_once = frame.rule.everyone and last.rule.everyone and any(last is each for each in frames)
        if self._context.program.names.boards and not (frame.rule.move or frame.chance or frame.rule.source.panel):
            is_same_picture = not self._captions.changes_a_board(frame) and any(last is each for each in frames)
            if is_same_picture and (frame.rule.say or frame.rule.text):  # such as a win, or a pass
                return True
        return is_at_once or self._framing.is_numbered or self._view.goes_on_with_a_trick(last, frame)

    def _close(self) -> None:
        if self._frames:
            frames, viewer = self._frames, self._viewer(self._frames[0].player)
            is_numbered = self._framing.is_numbered
            caption, steps = self._numbered(viewer) if is_numbered else self._unnumbered(viewer)
            firings = tuple(self._firings[id(frame)] for frame in self._frames)
            busts = is_bust(self._every_frame, firings[-1][1], self._context.program.names.turn_slots)
            previous = self._panels[-1].scene if self._panels else None
            played = firings[-1][1] + 1
            if frames[-1].rule.everyone:  # all of them act, so the viewer's own part in it is drawn
                frames = [*frames[:-1], replace(frames[-1], middle=seen_by(frames[-1].middle, viewer))]
            with self._seen_by(viewer, frames[-1].middle[PLAYER], played, self._frames):
                scene = self._view.frames(frames, previous, self._last_roll(played), busts)
            steps = steps if scene and (is_numbered or getattr(scene, "trick", None)) else ()
            self._panels.append(Panel(self._position, scene, caption, firings=firings, steps=steps))
        self._frames, self._notes = [], []

    def _unnumbered(self, viewer: Player) -> tuple[Inlines, tuple[TrickStep, ...]]:
        steps, told = self._trick_steps(viewer), self._captions.of_frames(self._frames, viewer, self._revealed)
        if steps and self._notes:
            return sentences(step.text for step in steps), steps
        return sentences([told, *(note for _, note in self._notes)]), steps

    def _numbered(self, viewer: Player) -> tuple[Inlines, tuple[TrickStep, ...]]:
        """The caption; and each move with what follows from it, to be listed where there is room."""
        runs: dict[int, list[Frame]] = {}
        for number, frame in zip(
            accumulate(int(bool(each.rule.move)) for each in self._frames), self._frames, strict=True
        ):
            runs.setdefault(number, []).append(frame)
        moves = {number: self._captions.of_frames(run, viewer, self._revealed) for number, run in runs.items()}
        caption = sentences([self._captions.of_numbered_moves(moves), *(note for _, note in self._notes)])
        is_a_list = 0 not in runs and 1 < len(runs) <= MOST_NUMBERED
        return caption, self._with_notes(runs, moves.values()) if is_a_list else ()

    def _trick_steps(self, viewer: Player) -> tuple[TrickStep, ...]:
        """For an open panel in which several cards are played to a trick, one at a time."""
        runs: dict[int, list[Frame]] = {}
        number = 0
        for frame in self._frames:
            before, after = map(self._view.cards_in_the_trick, (frame.before, frame.middle))
            if frame.rule.everyone or after > before + 1 or (not runs and after <= before):
                return ()
            if after > before or (after < before and frame.rule.move):  # one rule may play a card and take the trick
                number = before + 1
            elif after < before:
                number = 0
            runs.setdefault(number, []).append(frame)
        if len(runs.keys() - {0}) < 2:
            return ()
        return self._with_notes(runs, self._captions.one_by_one(list(runs.values()), viewer, self._revealed))

    def _with_notes(self, runs: Mapping[int, Sequence[Frame]], captions: Iterable[Inlines]) -> tuple[TrickStep, ...]:
        notes = ([note for frame, note in self._notes if any(frame is each for each in run)] for run in runs.values())
        texts = (sentences([caption, *added]) for caption, added in zip(captions, notes, strict=True))
        return tuple(TrickStep(number, text) for number, text in zip(runs, texts, strict=True) if text)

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
            self._notes.append((frames[-1], text))
        elif self._panels:
            last = self._panels[-1]
            steps = (*last.steps[:-1], *(replace(step, text=sentences([step.text, text])) for step in last.steps[-1:]))
            self._panels[-1] = replace(last, caption=sentences([last.caption, text]), steps=steps)
        else:
            self._panels.append(Panel(self._position, self._position_in(state, self._played), text))

    def _refusal(self, refusal: Refusal) -> Panel:
        actor = refusal.state[PLAYER]
        framing = replace(self._framing, tried=refusal.choices)
        with self._seen_by(self._named_viewer or actor, actor, self._played, framing=framing):
            scene = self._view.refusal(refusal, self._last_roll(self._played))
        title = self._context.words("not_allowed")
        return Panel(self._position, scene, self._captions.of_refusal(refusal), title, wrong=True)

    def _show(self, show: Show, moment: Moment) -> Panel:
        def evaluate(text: Text, state: State) -> Value:
            code = self._stage.expression(text)
            return code(state, *self._stage.arguments(moment.last_turn, code))

        state, viewer = moment.state, self._viewer(moment.state[PLAYER])
        if show.player:
            if not isinstance(player := evaluate(show.player, state), Player):
                raise GameError(f"{written(player)} is not a player.", show.player.position, "name one of the players")
            state, viewer = seen_by(state, player), player
        with self._context.compiler.watching(LINE_WORDS) as calls:
            highlight = evaluate(show.highlight, state) if show.highlight else ()
        offered = self._context.program.steps[moment.step].moves if show.legal and moment.step else ()
        framing = Framing(
            self._checked_crop(show.crop) or self._framing.crop,
            offered=tuple(offered),
            highlight=show.highlight,
            calls=tuple(calls),
        )
        mark = Mark.ILLEGAL if show.wrong else Mark.NOTED
        with self._seen_by(viewer, moment.state[PLAYER], self._played, revealed=show.reveal, framing=framing):
            scene = self._view.position(state, show.shows, highlight, mark, self._last_roll(self._played))
        caption = read_inlines(self._fill(show.caption, state, state, moment.last_turn)) if show.caption else ()
        title = self._fill(show.title, state, state, moment.last_turn).as_typed() if show.title else ()
        return Panel(self._position, scene, caption, title, wrong=show.wrong)

    def _fill(self, text: Text, state: State, before: State, last_turn: State | None) -> EvaluatedText:
        template = self._stage.template(text, (BEFORE,))
        arguments = self._stage.arguments(last_turn, *(hole.code for hole in template.holes))
        return self._context.fill(template, state, *arguments, before)
