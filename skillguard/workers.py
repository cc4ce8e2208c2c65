"""Spreads work over processes, keeping its order."""

import os
import signal
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

from skillguard.errors import SkillguardError

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")

# Below this many items for each, starting the processes costs more than it saves.
_ITEMS_FOR_A_WORKER = 12
_work: Callable[[Any], Any]


def run(work: Callable[[Item], Outcome], items: Sequence[Item], jobs: int | None) -> Iterator[Outcome]:
    """`work` is sent to each process once, so it can keep a cache."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    count = min(jobs or cores, len(items) // _ITEMS_FOR_A_WORKER, 60)
    if count < 2:
        yield from map(work, items)
        return
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor

    pool = ProcessPoolExecutor(count, initializer=_start, initargs=(work,))
    try:
        yield from pool.map(_do, items, chunksize=4)
    except BrokenProcessPool as error:
        raise SkillguardError("a worker process died, so the scan is incomplete; try again with `--jobs 1`") from error
    finally:
        pool.shutdown(cancel_futures=True)


def _start(work: Callable[[Any], Any]) -> None:
    global _work
    _work = work
    # Ctrl-C reaches every process; only the parent should speak.
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def _do(item: Any) -> Any:
    return _work(item)
