"""Caches the trace of a long `simulate` step on disk, so that a later build need not play it again."""

import io
import pickle
from collections.abc import Callable

from rulebook.core import cache
from rulebook.engine.chance import Seeded
from rulebook.engine.match import Match
from rulebook.engine.rules import Rule
from rulebook.engine.trace import Frame
from rulebook.language.names import PLAYERS
from rulebook.language.values import Player
from rulebook.source.boards.model import BoardModel

_FEWEST_FRAMES_KEPT, _MOST_FRAMES_KEPT = 100, 10_000


def play_or_recall(key: str | None, match: Match, luck: Seeded, frames: list[Frame], play: Callable[[], None]) -> None:
    """Calls `play`, or restores its effect on `match`, `luck` and `frames`. `key` must cover all that decides it."""
    rules, players, boards = match.program.rules, match.state[PLAYERS], match.program.names.boards

    # Rules, players and boards belong to this run, so they are stored by name and seat.
    class Writer(pickle.Pickler):
        def persistent_id(self, item: object) -> str | int | list[str] | None:
            if type(item) is BoardModel:
                return [item.id.value]
            return item.id if type(item) is Rule else item.seat if type(item) is Player else None

    class Reader(pickle.Unpickler):
        def persistent_load(self, name: str | int | list[str]) -> object:
            if isinstance(name, list):
                return boards[name[0]]
            return rules[name] if isinstance(name, str) else players[name]

    if key and (found := cache.recall(key)):
        frames[:], progress, numbers = Reader(io.BytesIO(found)).load()
        match.restore(progress)
        luck.generator.setstate(numbers)
        return
    play()
    if key and _FEWEST_FRAMES_KEPT <= len(frames) <= _MOST_FRAMES_KEPT:
        Writer(output := io.BytesIO()).dump((frames, match.progress, luck.generator.getstate()))
        cache.keep(key, output.getvalue())
