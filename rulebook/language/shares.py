"""The built-in functions that quote odds. Their answers are the only values that are not whole."""

from fractions import Fraction

from rulebook.language.approximations import Approximation
from rulebook.language.speech import phrases, word
from rulebook.language.values import Fault, Value, wrong_kind

_MOST_PLACES = 9


def odds(question: Value, case: Value = None) -> Fraction:
    """The answer to one of the game's questions. The book puts the real function in this one's place."""
    raise Fault("`odds` cannot be used here.", "use it in the book's text")


def _need_amount(function: str, value: Value) -> Fraction:
    if not isinstance(value, (int, Fraction)):
        raise wrong_kind(f"`{function}`", "a number, or an answer of `odds`", value)
    return value if isinstance(value, Fraction) else Fraction(value)


def rounded(amount: Fraction, places: int, minus: str, point: str) -> str:
    scaled = (abs(amount) * 10**places + Fraction(1, 2)) // 1
    whole, rest = divmod(scaled, 10**places)
    return minus * (scaled > 0 and amount < 0) + (f"{whole}{point}{rest:0{places}}" if places else str(whole))


def decimal(amount: Value, places: Value = 1) -> str:
    """Rounded to some decimal places, halves upward.

    >>> decimal(Fraction(1, 8), 2), decimal(5), decimal(Fraction(-7, 2), 0)
    ('0.13', '5.0', '−4')
    """
    if type(places) is not int or not 0 <= places <= _MOST_PLACES:
        raise wrong_kind("Rounding", f"0 to {_MOST_PLACES} places", places)
    return rounded(_need_amount("decimal", amount), places, "−", word("decimal_point"))


def percent(part: Value, whole: Value = 1, places: Value = 0) -> str:
    """A share in per cent. It never calls a possible thing 0% or an uncertain one 100%.

    >>> percent(1, 8), percent(Fraction(1, 3), 1, 1), percent(1, 1000), percent(999, 1000)
    ('13%', '33.3%', '<1%', '>99%')
    """
    share = _need_amount("percent", part) / _need_amount("percent", whole) * 100
    text = decimal(share, places)
    step, signed = Fraction(1, 10**places), phrases().percentage
    if 0 < share < step / 2:
        return f"<{signed(decimal(step, places))}"
    return f">{signed(decimal(100 - step, places))}" if 100 - step / 2 <= share < 100 else signed(text)


def fraction(amount: Value) -> str:
    """An exact answer in its lowest terms.

    >>> fraction(Fraction(2, 6))
    '1/3'
    """
    if isinstance(amount, Approximation):
        raise Fault("This answer is not known as an exact fraction.", "print it with `percent` or `decimal`")
    return str(_need_amount("fraction", amount))
