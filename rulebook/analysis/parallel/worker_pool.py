"""Shares work out among the cores, where the system can fork."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import ProcessPoolExecutor
from typing import Any, TypeVar

from rulebook.analysis.parallel.background_job import can_fork

T = TypeVar("T")
R = TypeVar("R")
_MOST_PROCESSES = 16

_job: Callable[[int], Any]  # set only in a worker process


def on_all_cores(work: Callable[[T], R], items: Sequence[T], processes: int = 0) -> Generator[R, None, None]:
    """Like `map`, in parallel. Workers inherit the work and the items, so only the results need to be picklable."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    workers = min(processes or min(cores, _MOST_PROCESSES), len(items))
    if workers < 2 or not can_fork():
        yield from map(work, items)
        return
    pool = ProcessPoolExecutor(
        workers, multiprocessing.get_context("fork"), _begin, (lambda place: work(items[place]),)
    )
    try:
        yield from pool.map(_run, range(len(items)))
    finally:
        pool.shutdown(cancel_futures=True)


def _begin(job: Callable[[int], Any]) -> None:
    global _job
    _job = job
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to report
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """Exits when the parent does. Otherwise a worker would wait for ever after its parent was killed."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _run(place: int) -> Any:
    return _job(place)
