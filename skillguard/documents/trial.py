"""Tries native code in a child process first, where it can crash or run away at no cost to the scan."""

import contextlib
import os
import signal
import sys
from collections.abc import Callable


def survives(work: Callable[[], object], memory: int, cpu_seconds: float) -> bool:
    """`memory` is in bytes beyond what the process has now. Without `fork` there is no trial, and the answer is yes."""
    if sys.platform == "win32":
        return True
    if child := os.fork():
        return os.waitpid(child, 0)[1] == 0
    try:
        _confine(memory, cpu_seconds)
        work()
        os._exit(0)
    finally:
        os._exit(1)


def _confine(memory: int, cpu_seconds: float) -> None:
    import faulthandler
    import resource

    # A crash is an answer here, so it must leave no message and no core file.
    faulthandler.disable()
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    signal.signal(signal.SIGPROF, signal.SIG_DFL)
    signal.setitimer(signal.ITIMER_PROF, cpu_seconds)
    # Only Linux enforces this limit, and a lower one that is already set stays.
    with contextlib.suppress(OSError, ValueError), open("/proc/self/statm", "rb") as sizes:
        most = int(sizes.read().split()[0]) * resource.getpagesize() + memory
        allowed = resource.getrlimit(resource.RLIMIT_AS)[0]
        if allowed == resource.RLIM_INFINITY or most < allowed:
            resource.setrlimit(resource.RLIMIT_AS, (most, most))
