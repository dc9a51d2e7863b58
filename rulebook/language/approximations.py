"""Answers of `odds` that have no exact fraction, and arithmetic that keeps track of how well they are known."""

from __future__ import annotations

import operator
from collections.abc import Callable
from fractions import Fraction
from math import floor
from typing import Any

from rulebook.language.values import Fault, Value

# Bounds this close around a tie are taken to be that tie: a fair game's chance is then 1/2, not a hair either side.
_TIE = Fraction(1, 10**15)

Operation = Callable[[Any, Any], Any]


def _both_ways(operation: Operation) -> tuple[Operation, Operation]:
    def forward(first: Value, second: Value) -> Value:
        is_possible = isinstance(first, (int, Fraction)) and isinstance(second, (int, Fraction))
        return operation(first, second) if is_possible else NotImplemented

    return forward, lambda second, first: forward(first, second)


def _bounds(amount: Value) -> tuple[Fraction, Fraction]:
    return (amount.low, amount.high) if isinstance(amount, Approximation) else (Fraction(amount),) * 2


def _bounded(operation: Operation) -> Operation:
    def calculate(first: Value, second: Value) -> Fraction:
        corners = [operation(one, other) for one in _bounds(first) for other in _bounds(second)]
        return between(operation(Fraction(first), Fraction(second)), min(corners), max(corners))

    return calculate


def _too_rough() -> Fault:
    message = "An answer of `odds` is not exact, and is not known well enough for this."
    return Fault(message, "ask for fewer places, or do not multiply it by so much")


def _divide(first: Value, second: Value) -> Value:
    low, high = _bounds(second)
    if low <= 0 <= high and low != high:
        raise _too_rough()
    return _bounded(operator.truediv)(first, second)


def _floor_divide(first: Value, second: Value) -> int:
    low, high = _bounds(_divide(first, second))
    if high <= floor(low) + 1:
        return floor(low)
    if high - low > _TIE:
        raise _too_rough()
    return floor(high)


def _sign(first: Value, second: Value) -> int:
    low, high = _bounds(first - second)
    if low < 0 < high and high - low > _TIE:
        raise _too_rough()
    return (high > 0) - (low < 0)


def _comparing(test: Operation) -> Operation:
    return _both_ways(lambda first, second: test(_sign(first, second), 0))[0]


class Approximation(Fraction):
    """An estimate of a value that lies strictly between `low` and `high`, or is both."""

    __slots__ = ("high", "low")
    low: Fraction
    high: Fraction

    __add__, __radd__ = _both_ways(_bounded(operator.add))
    __sub__, __rsub__ = _both_ways(_bounded(operator.sub))
    __mul__, __rmul__ = _both_ways(_bounded(operator.mul))
    __truediv__, __rtruediv__ = _both_ways(_divide)
    __floordiv__, __rfloordiv__ = _both_ways(_floor_divide)
    __mod__, __rmod__ = _both_ways(lambda first, second: first - first // second * second)
    __eq__, __lt__, __le__ = _comparing(operator.eq), _comparing(operator.lt), _comparing(operator.le)
    __gt__, __ge__ = _comparing(operator.gt), _comparing(operator.ge)

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(round(Fraction(self), 12))

    def __bool__(self) -> bool:
        return self != 0

    def __pos__(self) -> Fraction:
        return self

    def __neg__(self) -> Fraction:
        return between(-Fraction(self), -self.high, -self.low)

    def __abs__(self) -> Fraction:
        return -self if self.high <= 0 else between(abs(Fraction(self)), self.low, max(self.high, -self.low))

    def __reduce__(self) -> tuple[Any, ...]:
        return between, (Fraction(self), self.low, self.high)

    def __str__(self) -> str:
        return f"about {float(self):.10g}"

    def __repr__(self) -> str:
        return f"Approximation({float(self)!r})"  # the fraction may have more digits than Python will write


def between(estimate: Fraction, low: Fraction, high: Fraction) -> Approximation:
    result = Approximation(estimate)
    result.low, result.high = low, high
    return result
