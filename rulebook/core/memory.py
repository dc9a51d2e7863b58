"""Keeps the results of pure work while a command runs, so that `--watch` repeats only what an edit has changed."""

from collections import deque
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import wraps
from typing import Any, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")
BUILDS_REMEMBERED = 4  # more than one, since a save with a typing error builds nothing


class Memory:
    """Owns what `remembered` functions return. A command makes one, and it ends with the command."""

    def __init__(self) -> None:
        self.results: dict[Hashable, Any] = {}
        self._earlier: deque[dict[Hashable, Any]] = deque(maxlen=BUILDS_REMEMBERED)

    @contextmanager
    def for_build(self) -> Iterator[None]:
        """Puts it to use. A result is forgotten once several builds in a row have not asked for it."""
        token = _in_use.set(self)
        try:
            yield
        finally:
            _in_use.reset(token)
            self._earlier.appendleft(self.results)
            self.results = {}

    def fetch(self, work: Callable[..., T], arguments: tuple[Hashable, ...]) -> T:
        """For a result that this build has not asked for yet."""
        key = (work, arguments)
        earlier = next((results for results in self._earlier if key in results), None)
        result: T = work(*arguments) if earlier is None else earlier.pop(key)
        self.results[key] = result
        return result


_in_use: ContextVar[Memory | None] = ContextVar("memory", default=None)


def remembered(work: Callable[P, T]) -> Callable[P, T]:
    """For a pure function of hashable, positional arguments. With no memory in use, it runs every time."""

    @wraps(work)
    def recall(*arguments: Any) -> Any:
        memory = _in_use.get()
        if memory is None:
            return work(*arguments)  # type: ignore[call-arg]
        result = memory.results.get((work, arguments), memory)
        return memory.fetch(work, arguments) if result is memory else result

    return recall  # type: ignore[return-value]


@contextmanager
def remembering() -> Iterator[None]:
    """With a memory of its own, unless the caller has one in use."""
    if _in_use.get():
        yield
    else:
        with Memory().for_build():
            yield
