import pytest


@pytest.fixture(autouse=True, scope="session")
def cache_of_its_own(tmp_path_factory):
    """No test may pass on an answer from an earlier run."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("RULEBOOK_CACHE", str(tmp_path_factory.mktemp("cache")))
        patch.delenv(
            "PYTHONDONTWRITEBYTECODE", raising=False
        )  # or each command that a test starts compiles it all again
        yield
