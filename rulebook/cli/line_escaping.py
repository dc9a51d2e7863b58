"""Makes a game's names and file names safe to print."""

import re

# Control characters, line separators, marks that reverse the text, and the bytes of a file name that is not Unicode.
_CONTROL = r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"
# CI services obey a line that starts with `::`, and `##[` or `##vso[` anywhere in one.
_CI_COMMAND = r"^(\s*):(?=:)|#(?=#\w*\[)"


def escaped(line: object) -> str:
    """Escapes one line of output, so that it can neither control a terminal nor give a command to a CI service.

    Give it the whole line, before any colour is added. Escaping twice changes nothing.
    """
    visible = re.sub(_CONTROL, lambda found: found[0].encode("unicode_escape").decode(), str(line))
    return re.sub(_CI_COMMAND, lambda found: f"{found[1] or ''}\\x{ord(found[0][-1]):02x}", visible)
