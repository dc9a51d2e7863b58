"""What the preview shows: the last good files, and the problems of the latest build."""

import hashlib
import os
from threading import Condition

from msgspec import field
from msgspec.structs import replace

from rulebook.cli.page_pictures import page_sizes
from rulebook.cli.pipeline import CheckedGame
from rulebook.core.problems import Problem
from rulebook.core.records import Record


class BuiltFile(Record):
    content: bytes
    digest: str
    pages: tuple[tuple[float, float], ...]  # their sizes, if it is a PDF
    has_spreads: bool


class BuildState(Record):
    id: str  # random, so that a page left open from an earlier run refreshes too
    game: str
    files: dict[str, BuiltFile] = field(default_factory=dict)
    problems: tuple[Problem, ...] = ()
    failure: str = ""  # one that has no place in the game's files


class LatestBuild:
    """The thread that builds replaces `state` whole, so the server's threads never see half of one."""

    def __init__(self, game: str) -> None:
        self.state = BuildState(_new_id(), game)
        self._changed = Condition()

    def show(self, checked: CheckedGame) -> None:
        built = checked.files | checked.web_files if checked.ok else {}
        files = {name: _built_file(name, content, checked) for name, content in built.items()}
        self._set(files=files or self.state.files, problems=tuple(checked.problems), failure="")

    def show_failure(self, message: str) -> None:
        self._set(problems=(), failure=message)

    def wait_for_another(self, seen: str, seconds: float) -> BuildState:
        with self._changed:
            self._changed.wait_for(lambda: self.state.id != seen, seconds)
            return self.state

    def _set(self, **changes: object) -> None:
        with self._changed:
            self.state = replace(self.state, id=_new_id(), **changes)
            self._changed.notify_all()


def _new_id() -> str:
    return os.urandom(8).hex()


def _built_file(name: str, content: bytes, checked: CheckedGame) -> BuiltFile:
    layout = checked.layouts.get(name)
    pages = page_sizes(content) if layout else ()
    is_a_book = bool(layout and layout.document.numbered and not layout.two_up)
    return BuiltFile(content, hashlib.sha256(content).hexdigest()[:16], pages, is_a_book and len(pages) > 2)
