"""Turns an exception from compiled code into an error that points into the YAML."""

import re
from itertools import islice
from types import TracebackType

from rulebook.core.positions import Position
from rulebook.core.problems import GameError
from rulebook.language.parsing import Snippet
from rulebook.language.values import Fault

# What a game's own code can raise. The operators are Python's, so some of these are too.
FAULTS = (Fault, TypeError, ValueError, ArithmeticError, NameError, RecursionError)
SNIPPETS = "__snippets__"  # in compiled code's globals: each function's snippet, by its file name

_KINDS = {"int": "a number", "bool": "a truth value", "tuple": "a list", "Subset": "a list", "Map": "a map"}
_KINDS |= {"str": "text", "Phrase": "text", "Player": "a player"}


def locate(error: Exception, owner: str, fallback: Position) -> GameError:
    """Names the owner, and points at the innermost piece of the game's code that was running."""
    places = _places(error.__traceback__)
    if not places and not isinstance(error, Fault):
        raise error  # no code of the game's was running, so the fault is ours
    message, hint = _plain_words(error)
    innermost, position = places[-1] if places else (owner, fallback)
    owner = places[0][0] if places else owner
    within = owner if innermost == owner else f"{innermost}, used by {owner}"
    return GameError(f"In {within}: {message}", position, hint)


def _places(traceback: TracebackType | None) -> list[tuple[str, Position]]:
    places = []
    while traceback:
        code = traceback.tb_frame.f_code
        snippet: Snippet | None = traceback.tb_frame.f_globals.get(SNIPPETS, {}).get(code.co_filename)
        if snippet:
            line, _, column, _ = next(islice(code.co_positions(), traceback.tb_lasti // 2, None))
            places.append((snippet.owner, snippet.text.at(snippet.offset(line or 0, column or 0))))
        traceback = traceback.tb_next
    return places


def _plain_words(error: Exception) -> tuple[str, str]:
    if isinstance(error, Fault):
        return error.message, error.hint
    if isinstance(error, ZeroDivisionError):
        return "This divides by zero.", "check the divisor first, with `if`"
    if isinstance(error, NameError):
        name = re.search(r"local_(\w+)", str(error))
        return f"`{name[1] if name else 'A name'}` has no value yet.", "set it before the `if` or `for` as well"
    if isinstance(error, RecursionError):
        return "This is nested too deeply.", "simplify it"
    if "unpack" in str(error):
        return "An item does not fit the names after `for`.", "each item must be a list with one value for each name"
    kinds = [_KINDS[name] for name in re.findall(r"\b(?:int|bool|tuple|Subset|Map|str|Phrase|Player)\b", str(error))]
    action = "compare" if "not supported between" in str(error) else "calculate with"
    mixed = " and ".join(dict.fromkeys(kinds)) or "these values"
    hint = "check what kind of value stands on each side"
    hint += "; a word under `state` is text, even if a setting has that name" * ({"text", "a number"} <= set(kinds))
    return f"It is not possible to {action} {mixed} like this.", hint
