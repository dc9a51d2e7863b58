import signal

import pytest


@pytest.fixture(autouse=True, scope="session")
def cache_of_its_own(tmp_path_factory):
    """No test may pass on an answer from an earlier run."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("RULEBOOK_CACHE", str(tmp_path_factory.mktemp("cache")))
        # Or each command that a test starts compiles it all again.
        patch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
        yield


@pytest.fixture(autouse=True, scope="session")
def interruptible():
    """A shell's background job ignores Ctrl-C, and so would the commands that tests start and then stop with it."""
    signal.signal(signal.SIGINT, signal.default_int_handler)
