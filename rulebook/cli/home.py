"""Keeps a build apart from the user's home folder."""

import sys
from types import ModuleType


def skip_reportlab_mods() -> None:
    """Without a module of this name, importing ReportLab runs `~/.reportlab_mods`, and fails if `~` is no folder."""
    sys.modules.setdefault("reportlab_mods", ModuleType("reportlab_mods"))
