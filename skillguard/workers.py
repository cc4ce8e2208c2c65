"""Spreads work over processes, keeping its order."""

import os
import signal
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

from skillguard.errors import SkillguardError

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")

# Below this many items for each, starting the processes costs more than it saves.
_ITEMS_FOR_A_WORKER = 12
_BATCH = 4
_work: Callable[[Any], Any]


def run(work: Callable[[Item], Outcome], items: Sequence[Item], jobs: int | None) -> Iterator[Outcome]:
    """`work` is sent to each process once, so it can keep a cache."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    count = min(jobs or cores, len(items) // _ITEMS_FOR_A_WORKER, 60)
    if count < 2:
        yield from map(work, items)
        return
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor

    try:
        pool = ProcessPoolExecutor(count, initializer=_start, initargs=(work,))
    except (OSError, NotImplementedError):  # Some sandboxes have no semaphores.
        yield from map(work, items)
        return
    try:
        # Not `pool.map`, which cancels from this thread while a broken pool fails the same futures from its own.
        batches = deque(pool.submit(_do, items[start : start + _BATCH]) for start in range(0, len(items), _BATCH))
        while batches:
            yield from batches.popleft().result()
    except BrokenProcessPool as error:
        raise SkillguardError("a worker process died, so the scan is incomplete; try again with `--jobs 1`") from error
    finally:
        pool.shutdown(cancel_futures=True)


def _start(work: Callable[[Any], Any]) -> None:
    import threading

    global _work
    _work = work
    # Ctrl-C reaches every process; only the parent should speak.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A parent that is killed cannot tell its workers, who would wait for work forever."""
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)


def _do(batch: Sequence[Any]) -> list[Any]:
    return list(map(_work, batch))
