"""`triton.runtime.cache`. Kernels never pass through a manager here, but libraries keep files in one."""

from __future__ import annotations

import base64
import json
import os
import tempfile
from pathlib import Path

from ptxedsl.runtime import cache
from ptxtile.compat.triton import knobs
from ptxtile.launch.store import compiler_version

__all__ = ["CacheManager", "FileCacheManager", "get_cache_manager", "knobs", "triton_key"]

triton_key = compiler_version


class FileCacheManager:
    """A folder of files for one key, beside the disk cache."""

    def __init__(self, key: str) -> None:
        home = cache.folder()
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
        self.key, self.cache_dir = key, str(home / "files" / key)
        self.lock_path = self._make_path("lock")
        os.makedirs(self.cache_dir, exist_ok=True)

    def _make_path(self, filename: str) -> str:
        return os.path.join(self.cache_dir, filename)

    def has_file(self, filename: str) -> bool:
        return os.path.exists(self._make_path(filename))

    def get_file(self, filename: str) -> str | None:
        return self._make_path(filename) if self.has_file(filename) else None

    def put(self, data: object, filename: str, binary: bool = True) -> str:
        """Others see the whole file or none."""
        with tempfile.NamedTemporaryFile(dir=self.cache_dir, delete=False) as draft:
            draft.write(data if isinstance(data, bytes) else str(data).encode())
        os.replace(draft.name, path := self._make_path(filename))
        return path

    def put_group(self, filename: str, group: dict[str, str]) -> str:
        return self.put(json.dumps(group), f"{filename}.group")

    def get_group(self, filename: str) -> dict[str, str] | None:
        if (found := self.get_file(f"{filename}.group")) is None:
            return None
        return {
            name: path for name, path in json.loads(Path(found).read_text()).items() if os.path.exists(path)
        }


CacheManager = FileCacheManager


def _base32(key: str) -> str:
    return base64.b32encode(bytes.fromhex(key)).decode().rstrip("=")


def get_cache_manager(key: str) -> FileCacheManager:
    return FileCacheManager(_base32(key))
