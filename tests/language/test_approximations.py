import pickle
from fractions import Fraction

import pytest

from rulebook.language.approximations import between
from rulebook.language.prose import pieces_of
from rulebook.language.shares import decimal, fraction, percent
from rulebook.language.values import Fault, written

ERROR = Fraction(1, 10**30)


def near(value, off=ERROR / 2):
    return between(value + off, value + off - ERROR, value + off + ERROR)


THIRD = near(Fraction(1, 3))


@pytest.mark.parametrize(
    "result", [THIRD, 1 - THIRD, -THIRD, THIRD * 3, Fraction(1, 2) + THIRD, sum([THIRD]), 1 % THIRD]
)
def test_arithmetic_does_not_make_it_exact(result):
    with pytest.raises(Fault, match="not known as an exact fraction"):
        fraction(result)


def test_a_large_multiple_has_its_true_places_or_none():
    assert decimal(THIRD * 10**18, 9) == "333333333333333333.333333333"
    assert decimal(THIRD * 10**14 * 10**14, 0) == "3" * 28
    with pytest.raises(Fault, match="not known well enough"):
        decimal(THIRD * 10**14 * 10**14, 3)
    with pytest.raises(Fault, match="not known well enough"):
        percent(1, THIRD - THIRD)


@pytest.mark.parametrize("off", [ERROR / 2, -ERROR / 2])
def test_noise_decides_no_tie(off):
    eighth = near(Fraction(1, 8), off)
    assert (percent(eighth), decimal(-eighth, 2), eighth * 8 // 1, pieces_of(eighth * 8)) == ("13%", "−0.13", 1, ("1",))
    assert (eighth * 8 == 1, eighth * 8 > 1, eighth * 8 < 1, bool(eighth * 8 - 1)) == (True, False, False, False)


def test_a_possible_thing_is_never_called_impossible():
    rare = between(Fraction(0), Fraction(0), ERROR)
    assert (percent(rare), percent(1 - rare), rare > 0, 1 - rare == 1) == ("<1%", ">99%", True, False)


def test_it_keeps_its_bounds_between_processes_and_reads_plainly_in_a_message():
    copy = pickle.loads(pickle.dumps(THIRD))
    assert (copy.low, copy.high, written(copy)) == (THIRD.low, THIRD.high, "about 0.3333333333")
