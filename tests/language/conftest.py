import pytest

from rulebook.language.limits import meter


@pytest.fixture(autouse=True)
def meter_left_full():
    """Some tests use the allowance up, and the doctests that may follow call functions outside any step."""
    yield
    meter.restart()
