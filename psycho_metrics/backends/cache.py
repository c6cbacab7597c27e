"""The answer cache: a folder of append-only logs, one for each model and each call that added to it.

    <answer_cache>/<digest of the model's identity>/<time>-<random>.jsonl

No two processes write to one file and none takes a lock, so jobs can share a cache on NFS or Lustre, where a
database's locks cannot be trusted. A log's first line gives the format, and each other line is `[key, answer]`.
A line that a kill or a full disk cut short is not JSON, and is passed over.
"""

import json
import os
import tempfile
import time
import uuid
from collections.abc import Callable, Container, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from psycho_metrics.core.errors import UserError

FORMAT = 1
_encode = json.JSONEncoder(separators=(",", ":")).encode


def prepare(folder: Path) -> None:
    """Makes the cache's folder, or raises UserError if answers could not be saved there."""
    if folder.is_file():
        raise UserError(f"answer_cache={folder} is a file. Give a folder, which is made if it is missing.")
    with _explained(folder):
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()


class AnswerCache:
    """One model's answers. They are saved under the key `model`, and also looked for under the `older` keys."""

    def __init__(self, folder: Path, model: str, *older: str) -> None:
        self._root = folder
        self._keys = (model, *older)
        self._log = folder / model / f"{time.time_ns()}-{uuid.uuid4().hex[:12]}.jsonl"
        self._started = False
        self._next_sync = 0.0

    def read(self, keys: Container[str], trusted: Callable[[str, Any], bool] = lambda *_: True) -> dict[str, Any]:
        """The saved answers among these keys. Where two jobs both saved one, the job that began first wins."""
        found: dict[str, Any] = {}
        with _explained(self._root):
            for log in (log for key in self._keys for log in sorted((self._root / key).glob("*.jsonl"))):
                for row in _rows(log):
                    match row:
                        case [str(key), answer] if key in keys and trusted(key, answer):
                            found.setdefault(key, answer)
                        case {"format": version} if version != FORMAT:
                            raise UserError(
                                f"The answer cache {self._root} has format {version}, and this psycho-metrics reads "
                                f"format {FORMAT}. Upgrade psycho-metrics, or give another answer_cache."
                            )
        return found

    def write(self, answers: Iterable[tuple[str, Any]]) -> None:
        """Adds answers, which no kill can then lose. Waiting for the disk is slow, so it does that once a second."""
        rows: list[object] = [*answers] if self._started else [{"format": FORMAT}, *answers]
        # The line break comes first, so that a row never joins the remains of one that was cut short.
        text = "".join(f"\n{_encode(row)}" for row in rows)
        with _explained(self._root):
            self._log.parent.mkdir(parents=True, exist_ok=True)
            with self._log.open("a", encoding="ascii") as file:
                file.write(text if self._started else text[1:])
                file.flush()
                if time.monotonic() >= self._next_sync:
                    os.fsync(file.fileno())
                    self._next_sync = time.monotonic() + 1
        self._started = True


def _rows(log: Path) -> Iterator[Any]:
    with log.open(encoding="ascii", errors="replace") as lines:
        for line in lines:
            try:
                yield json.loads(line)
            except ValueError:
                continue


@contextmanager
def _explained(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise UserError(
            f"Cannot use the answer cache {folder}: {error.strerror}. The answers saved so far are safe. "
            "Free some space or give a writable folder, then run the same command again."
        ) from None
