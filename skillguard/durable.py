"""File operations that leave either the old state or the new one, wherever they are stopped."""

import contextlib
import os
import shutil
import stat
import sys
import uuid
from collections.abc import Iterator

_AT_FDCWD = -100
_EXCHANGE = 2  # RENAME_EXCHANGE on Linux, and RENAME_SWAP on macOS.


def write_new(path: str, content: bytes, is_executable: bool = False) -> None:
    """Fails if anything is at the path, so it never writes through a link or over a name that differs in case."""
    os.makedirs(os.path.dirname(path) or ".", exist_ok=True)
    mode = 0o777 if is_executable else 0o666
    with open(path, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


def write_atomically(path: str, content: bytes) -> None:
    draft = os.path.join(os.path.dirname(path), f".{uuid.uuid4().hex}.tmp")
    try:
        write_new(draft, content)
        os.replace(draft, path)
    finally:
        with contextlib.suppress(OSError):
            os.unlink(draft)


def exchange(first: str, second: str) -> bool:
    """Swaps two paths in one step. False, with nothing changed, where the system cannot."""
    if sys.platform not in ("linux", "darwin"):
        return False
    import ctypes

    library, one, other = ctypes.CDLL(None), os.fsencode(first), os.fsencode(second)
    if hasattr(library, "renameat2"):
        return bool(library.renameat2(_AT_FDCWD, one, _AT_FDCWD, other, _EXCHANGE) == 0)
    return hasattr(library, "renamex_np") and library.renamex_np(one, other, _EXCHANGE) == 0


def remove_tree(folder: str) -> None:
    """Also removes what is read-only, as git's objects are. Links are removed, never followed."""
    shutil.rmtree(folder, ignore_errors=True)
    if not os.path.lexists(folder):
        return
    for parent, subfolders, files in os.walk(folder):
        for path in (os.path.join(parent, name) for name in (*subfolders, *files)):
            if not os.path.islink(path):
                with contextlib.suppress(OSError):
                    os.chmod(path, stat.S_IRWXU)
    shutil.rmtree(folder, ignore_errors=True)


@contextlib.contextmanager
def locked(path: str) -> Iterator[None]:
    """Waits for other holders. The system frees the lock when its process ends, however that happens."""
    with open(path, "ab") as file:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(file.fileno(), msvcrt.LK_LOCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX)
        yield
