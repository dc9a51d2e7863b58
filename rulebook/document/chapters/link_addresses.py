"""Decides where a link in the book leads."""

import re

from rulebook.core.positions import Position
from rulebook.core.problems import GameError, Problem
from rulebook.document.chapters.passages import TextOutline
from rulebook.document.chapters.pictures import path_in_game
from rulebook.source.files import is_markdown

WEB_SCHEME = "(?:https?://|mailto:)"
_WEB_ADDRESS = re.compile(rf"(?i){WEB_SCHEME}\S+")
_TOP_OF_WEB_PAGE = ("#", "#top", "#readme")


def is_web_address(address: str) -> bool:
    return bool(_WEB_ADDRESS.fullmatch(address))


def surely_leads_somewhere(address: str, outline: TextOutline) -> bool:
    return is_web_address(address) or (address.startswith("#") and outline.has_target(address[1:]))


def destination(address: str, position: Position, outline: TextOutline) -> str:
    """The link of a style, or "" if a manuscript's link leads somewhere that a book cannot follow."""
    evaluated = outline.evaluated
    if evaluated.is_manuscript and address in _TOP_OF_WEB_PAGE and not outline.has_target(address[1:]):
        return ""
    if address.startswith("#") or is_web_address(address):
        return address
    hint = "link to https://… or to #chapter-name; to print the brackets, put a space between ] and ("
    if not evaluated.is_manuscript:
        raise GameError(f"`{address}` is not somewhere that a link can lead.", position, hint)
    file, _, name = address.partition("#")
    game = evaluated.game
    if is_markdown(file):
        path = (game.folder / path_in_game(file, position, evaluated)).resolve()
        if path in game.manuscripts:
            return f"#{path}#{name}"
    message = f"`{address}` is not part of the book, so only the link's words are printed."
    evaluated.problems.add(Problem(message, position, hint, "note"))
    return ""
