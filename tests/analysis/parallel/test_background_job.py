import os
import subprocess
import sys

import pytest


@pytest.mark.skipif(not hasattr(os, "fork"), reason="there is no background without fork")
def test_work_in_the_background_gives_its_result_or_none():
    script = """
import os, time
from rulebook.analysis.parallel.background_job import in_background
with in_background(os.getpid) as wait: assert wait() not in (None, os.getpid())
with in_background(lambda: 1 / 0) as wait: assert wait() is None
with in_background(lambda: time.sleep(600)): pass
"""
    assert subprocess.run([sys.executable, "-c", script], timeout=60).returncode == 0
