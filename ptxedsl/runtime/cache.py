"""A disk cache of bytes, shared by all of one user's processes.

An entry is one file, a checksum and then its data, renamed into place. So a reader sees a whole entry
or none, and needs no lock. A cache that cannot be read or written is only slow.
"""

from __future__ import annotations

import contextlib
import hashlib
import os
import threading
from pathlib import Path

import attrs

from ptxedsl.runtime.errors import DeviceError

DEFAULT_LIMIT = 1 << 30
_PAGE = 4096
# The length of this file counts the pages stored, so that a write need not list the folder.
_TALLY = "tally"


@attrs.frozen(eq=False, repr=False)
class Entry:
    path: Path
    size: int
    last_used: float

    @property
    def kind(self) -> str:
        return self.path.suffix[1:]


def key(kind: str, *parts: str) -> str:
    """The name of the entry that depends on exactly these parts."""
    digest = hashlib.sha256()
    for part in parts:
        data = part.encode(errors="surrogatepass")
        digest.update(len(data).to_bytes(8) + data)
    return f"{digest.hexdigest()[:40]}.{kind}"


def folder() -> Path:
    default = Path(os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache"), "ptxedsl")
    user = f"user-{os.getuid()}" if hasattr(os, "getuid") else "user"  # Windows has no such number
    return Path(os.environ.get("PTXEDSL_CACHE_DIR") or default, user)


def limit() -> int:
    text = os.environ.get("PTXEDSL_CACHE_BYTES") or str(DEFAULT_LIMIT)
    if not text.isdecimal():
        raise DeviceError(f"PTXEDSL_CACHE_BYTES must be a whole number of bytes, not {text!r}")
    return int(text)


def read(name: str) -> bytes | None:
    if not limit():
        return None
    try:
        path = _private(folder()) / name
        stored = path.read_bytes()
    except OSError:
        return None
    with contextlib.suppress(OSError):
        os.utime(path)
    return stored[32:] if stored[:32] == _checksum(name, stored[32:]) else None


def write(name: str, data: bytes) -> None:
    home, pages = folder(), limit() // _PAGE
    if _pages(len(data)) > pages:
        return
    draft = home / f"{os.getpid()}-{threading.get_ident()}-{os.urandom(4).hex()}.draft"
    with contextlib.suppress(OSError):
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
        with (_private(home) / _TALLY).open("ab") as tally:
            tally.write(bytes(_pages(len(data))))
            if tally.tell() > pages:
                tally.truncate(_shrink(pages * 3 // 4 - _pages(len(data))) + _pages(len(data)))
        try:
            draft.write_bytes(_checksum(name, data) + data)
            draft.replace(home / name)
        finally:
            draft.unlink(missing_ok=True)


def entries() -> list[Entry]:
    """Most recently used first."""
    found = []
    for path in folder().glob("*.*"):
        with contextlib.suppress(FileNotFoundError):  # another process may be shrinking the cache
            status = path.stat()
            found.append(Entry(path, status.st_size, status.st_mtime))
    return sorted(found, key=lambda entry: -entry.last_used)


def clear() -> None:
    _shrink(0)
    (folder() / _TALLY).unlink(missing_ok=True)


def _shrink(pages: int) -> int:
    """Drop the least recently used entries until the rest fit. Returns the pages that they take."""
    seen = kept = 0
    for entry in entries():
        seen += _pages(entry.size)
        if seen <= pages:
            kept = seen
        else:
            entry.path.unlink(missing_ok=True)
    return kept


def _pages(size: int) -> int:
    return (size + 32) // _PAGE + 1


def _checksum(name: str, data: bytes) -> bytes:
    return hashlib.sha256(name.encode() + data).digest()


def _private(home: Path) -> Path:
    """Entries hold code for the GPU, so a folder that others can write is never used."""
    status = home.stat()
    # Windows reports neither owner nor mode. There `mkdir` with 0o700 restricts the folder to its user.
    if hasattr(os, "getuid") and (status.st_uid != os.getuid() or status.st_mode & 0o022):
        raise PermissionError(home)
    return home
