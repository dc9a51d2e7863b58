"""Runs a piece of work on another core, where the system can fork."""

import os
import pickle
import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

T = TypeVar("T")


def can_fork() -> bool:
    """Forking is unsafe while other threads run: the child would inherit their locks, and could never free them."""
    return hasattr(os, "fork") and threading.active_count() == 1


@contextmanager
def in_background(work: Callable[[], T]) -> Iterator[Callable[[], T | None]]:
    """Yields a function that waits for the result; call it once. It returns None if the fork or the work failed."""
    if not can_fork():
        yield lambda: None
        return
    reading, writing = os.pipe()
    try:
        child = os.fork()
    except OSError:
        child = None
    if child == 0:
        try:
            os.close(reading)
            with os.fdopen(writing, "wb") as sending:
                sending.write(pickle.dumps(work()))
        finally:
            os._exit(0)
    os.close(writing)
    try:
        with os.fdopen(reading, "rb") as pipe:
            yield lambda: pickle.loads(sent) if (sent := pipe.read()) else None
    finally:
        if child:
            os.kill(child, signal.SIGKILL)
            os.waitpid(child, 0)
