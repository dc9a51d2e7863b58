"""Makes the picture of the turn."""

from collections.abc import Callable

from rulebook.core.positions import Text
from rulebook.document.blocks import Blocks, Panel
from rulebook.document.context import Context
from rulebook.document.directives import Directive


class TurnPicture:
    def __init__(self, context: Context, picture: Callable[[Text], Panel | None]) -> None:
        self._context, self._picture = context, picture

    def blocks(self, directive: Directive) -> Blocks:
        return ()
