"""Solves `value = gain + mean of the children's values` for many nodes, roughly, with SciPy."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csc_array, diags_array, tril
from scipy.sparse.csgraph import reverse_cuthill_mckee
from scipy.sparse.linalg import LinearOperator, gcrotmk, splu

from rulebook.analysis.odds.loops import TooSlow

Array = NDArray[Any]

# Factoring fills the band around the diagonal, at a cost of the sum of its widths squared.
_QUICK_TO_FACTOR, _MOST_FACTORING = 2 * 10**9, 10**11
_TOLERANCE, _MOST_RESTARTS = 1e-8, 50


class Equations:
    """Long, thin loops factor cheaply. Tangled ones do not, but play soon mixes in them, so iteration is quick."""

    def __init__(self, rows: Array, columns: Array, shares: Array) -> None:
        """One entry for each link, whose column is -1 if it leads to a known value."""
        size, onward = rows[-1] + 1, (rows != columns) & (shares > 0)
        inside = onward & (columns >= 0)
        leaving = np.bincount(rows[onward], shares[onward], size)  # more accurate than 1 less the chance to stay
        links = csc_array((shares[inside], (rows[inside], columns[inside])), shape=(size, size))
        self._matrix = csc_array(diags_array(leaving) - links)
        self._cost = _cost_to_factor(self._matrix)
        self._factors = _factored(self._matrix) if self._cost <= _QUICK_TO_FACTOR else None

    def solve(self, gains: Array) -> Array:
        if self._factors is None:
            # Children mostly come before their parents, so one sweep in order goes a long way.
            sweep = _factored(tril(self._matrix, format="csc"), permc_spec="NATURAL", diag_pivot_thresh=0)
            helper = LinearOperator(self._matrix.shape, sweep.solve, dtype=float)
            with np.errstate(all="ignore"):  # the caller checks the result
                found, failed = gcrotmk(self._matrix, gains, rtol=_TOLERANCE, maxiter=_MOST_RESTARTS, M=helper)
            if not failed or self._cost > _MOST_FACTORING:
                return np.asarray(found)
            self._factors = _factored(self._matrix)
        return np.asarray(self._factors.solve(gains))


def _cost_to_factor(matrix: Any) -> float:
    links = (matrix + matrix.T).tocsr()
    # A node that very many lead to, such as a start to go back to, is left until last and widens nothing.
    ordinary = np.diff(links.indptr) <= 10 * np.sqrt(links.shape[0])
    links = links[ordinary][:, ordinary]
    if not links.nnz:
        return 0
    places = np.argsort(reverse_cuthill_mckee(links, symmetric_mode=True))
    first, second = links.nonzero()
    widths = np.zeros(len(places))
    np.maximum.at(widths, first, (places[first] - places[second]).astype(float))
    return float(np.square(widths).sum())


def _factored(matrix: Any, **options: object) -> Any:
    try:
        return splu(matrix, **options)
    except (RuntimeError, MemoryError):  # it is singular as far as floats can tell, or too full
        raise TooSlow from None
