import errno
import os
import stat
from pathlib import Path

import pytest

from ptxedsl.runtime import cache

NAME = cache.key("kernel", "a")


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("PTXEDSL_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.delenv("PTXEDSL_CACHE_BYTES", raising=False)


def test_what_is_written_is_read_until_it_is_cleared():
    cache.write(NAME, b"code")
    assert cache.read(NAME) == b"code"
    assert stat.S_IMODE(cache.folder().stat().st_mode) == 0o700
    cache.clear()
    assert (cache.read(NAME), cache.entries()) == (None, [])


def test_parts_of_a_key_do_not_run_together():
    assert cache.key("kernel", "ab", "c") != cache.key("kernel", "a", "bc")


@pytest.mark.parametrize(
    "damage", [lambda data: data[:-1], lambda data: data[:7], lambda data: b"", lambda data: data[:-1] + b"X"]
)
def test_a_damaged_entry_is_a_miss(damage):
    cache.write(NAME, b"code")
    path = cache.folder() / NAME
    path.write_bytes(damage(path.read_bytes()))
    assert cache.read(NAME) is None


def test_an_entry_under_another_name_is_a_miss():
    cache.write(NAME, b"code")
    other = (cache.folder() / NAME).rename(cache.folder() / cache.key("kernel", "b"))
    assert cache.read(other.name) is None


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_a_write_that_fails_half_way_leaves_nothing(monkeypatch, code):
    write = Path.write_bytes

    def fail(path, data):
        write(path, data[:10])
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(Path, "write_bytes", fail)
    cache.write(NAME, b"code")
    assert (cache.read(NAME), cache.entries()) == (None, [])


@pytest.mark.filterwarnings("ignore:.*fork")
def test_a_process_killed_while_writing_leaves_the_old_entry_whole():
    cache.write(NAME, b"code")
    if not (child := os.fork()):
        Path.replace = lambda *paths: os._exit(9)
        cache.write(NAME, b"newer code")
        os._exit(0)
    assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == 9
    assert cache.read(NAME) == b"code"


def test_a_folder_that_cannot_be_made_is_only_slow(tmp_path):
    (tmp_path / "cache").write_text("a file")
    cache.write(NAME, b"code")
    assert cache.read(NAME) is None


def test_a_folder_that_others_can_write_is_not_trusted():
    cache.write(NAME, b"code")
    cache.folder().chmod(0o777)
    assert cache.read(NAME) is None


def test_the_least_recently_used_entries_make_room(monkeypatch):
    monkeypatch.setenv("PTXEDSL_CACHE_BYTES", "100000")
    names = [cache.key("kernel", str(number)) for number in range(60)]
    for number, name in enumerate(names):
        cache.write(name, bytes(5000))
        os.utime(cache.folder() / name, (number, number))
        assert cache.read(names[0]) is not None
        assert sum(entry.size for entry in cache.entries()) <= 100_000
    assert [cache.read(names[at]) is not None for at in (1, -1)] == [False, True]
