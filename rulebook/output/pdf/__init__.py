"""Writes drawings as PDF. No other package imports ReportLab."""

import sys
from types import ModuleType

# Without a module of this name, importing ReportLab runs `~/.reportlab_mods`, and fails if `~` is no folder.
sys.modules.setdefault("reportlab_mods", ModuleType("reportlab_mods"))
