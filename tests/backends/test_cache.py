import errno
import math
import os
import subprocess
import sys
import time

import pytest

from psycho_metrics.backends.cache import AnswerCache, prepare
from psycho_metrics.core.errors import UserError

ROWS = {"a": [-0.1 - 0.2, -math.inf], "b": "中文\n\u2028\ud800", "c": {"text": ""}}


def test_answers_come_back_exactly_and_only_to_their_model(tmp_path):
    AnswerCache(tmp_path, "one").write(ROWS.items())
    assert AnswerCache(tmp_path, "one").read(ROWS) == ROWS
    assert AnswerCache(tmp_path, "one").read({"b", "z"}) == {"b": ROWS["b"]}
    assert AnswerCache(tmp_path, "two").read(ROWS) == {}


@pytest.mark.parametrize("tail", [b"", b"\0\0\xff"])
def test_a_log_cut_at_any_byte_gives_its_whole_rows(tmp_path, tail):
    cache = AnswerCache(tmp_path, "model")
    cache.write(ROWS.items())
    (log,) = tmp_path.glob("*/*.jsonl")
    whole = log.read_bytes()
    for length in range(len(whole)):
        log.write_bytes(whole[:length] + tail)
        found = list(cache.read(ROWS).items())
        assert found == list(ROWS.items())[: len(found)]
        assert len(found) >= whole[:length].count(b"\n") - 1


def test_two_jobs_write_at_once(tmp_path):
    job = (
        "import pathlib, sys; from psycho_metrics.backends.cache import AnswerCache\n"
        "cache = AnswerCache(pathlib.Path(sys.argv[1]), 'model')\n"
        "for n in range(50): cache.write([(sys.argv[2] + str(n), 'x' * 10_000), ('both', sys.argv[2])])"
    )
    jobs = [subprocess.Popen([sys.executable, "-c", job, tmp_path, name]) for name in "ab"]
    assert [job.wait() for job in jobs] == [0, 0]
    expected = {f"{name}{n}": "x" * 10_000 for name in "ab" for n in range(50)}
    assert AnswerCache(tmp_path, "model").read(expected) == expected
    assert AnswerCache(tmp_path, "model").read({"both"})["both"] in "ab"


def test_a_full_disk_gets_a_message_and_loses_nothing(tmp_path, monkeypatch):
    def fill(descriptor):
        os.ftruncate(descriptor, os.fstat(descriptor).st_size - 3)
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    cache = AnswerCache(tmp_path, "model")
    cache.write([("a", 1)])
    with monkeypatch.context() as patch, pytest.raises(UserError, match=r"No space left.*same command"):
        patch.setattr(os, "fsync", fill)
        patch.setattr(time, "monotonic", lambda: math.inf)
        cache.write([("b", 22222)])
    cache.write([("c", 3)])
    assert cache.read({"a", "b", "c"}) == {"a": 1, "c": 3}


def test_a_newer_format_is_refused(tmp_path):
    (tmp_path / "model").mkdir()
    (tmp_path / "model" / "later.jsonl").write_text('{"format": 2}\n["a", 1]')
    with pytest.raises(UserError, match=r"format 2.*Upgrade"):
        AnswerCache(tmp_path, "model").read({"a"})


@pytest.mark.parametrize(("name", "message"), [("file", "is a file"), ("file/below", "Not a directory")])
def test_an_unusable_folder_is_refused_at_the_start(tmp_path, name, message):
    (tmp_path / "file").write_text("mine")
    with pytest.raises(UserError, match=message):
        prepare(tmp_path / name)
    assert (tmp_path / "file").read_text() == "mine"
