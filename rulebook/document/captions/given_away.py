"""Notes a `say` that tells what its picture hides. It is written once, and easily for the acting player alone."""

import re

from rulebook.core.problems import GameError, Problem
from rulebook.document.captions.sight import Sight
from rulebook.document.context import Context
from rulebook.engine.secrets import Unseen
from rulebook.engine.trace import Frame
from rulebook.language.text import Template
from rulebook.language.values import State, Value


def note_what_is_given_away(say: Template, frame: Frame, before: State, sight: Sight, context: Context) -> None:
    """Each {{ }} is worked out again from only what the viewer sees. One that then fails needs a secret."""
    face_up = (part.value.value for part in context.game.view.values() if part.reveal)
    shown = {name for expression in face_up for name in re.findall(r"\w+", expression)}
    sight = sight.also_shown(shown)
    choices = [choice if sight.sees_choice(frame, choice) else _unseen(choice) for choice in frame.choices]
    seen, seen_before = sight.of_state(frame.middle), sight.of_state(before)
    for hole in say.holes:
        try:
            hole.pieces(seen, seen_before, *choices)
        except GameError:
            message = f"The caption of {frame.rule.owner} tells a secret that its picture hides."
            hint = (
                "delete `say`, for a caption that keeps secrets; or, if this is said aloud, put it in an open variable"
            )
            context.problems.add(Problem(message, say.text.at(hole.start), hint, "note"))
            return


def _unseen(choice: Value) -> Value:
    return tuple(map(_unseen, choice)) if isinstance(choice, tuple) else Unseen("", None)
