"""Writes files atomically, and writes CSV whose text a spreadsheet will not run as a formula."""

import io
import os
import re
import tempfile
import uuid
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, TextIO

from psycho_metrics.core.errors import UserError

if TYPE_CHECKING:
    import pandas as pd

# Signed numbers and suffixes such as -ing run nothing, and must stay as they are.
_FORMULA = re.compile(r"\s*([=@]|[-+](?![\w\s.,'’-]*$|[\d.,]+[eE]\+\d+$))")


def file_name(text: str, plain: bool = False) -> str:
    """A name that every file system takes. A `plain` one suits an address too, and is empty if no letter is left.

    >>> file_name("../Model 1.5"), file_name("org/Model 1.5", plain=True)
    ('_Model_1.5', 'org-model-1-5')
    """
    if plain:
        return re.sub(r"[^a-z0-9]+", "-", text.lower())[-60:].strip("-")
    return re.sub(r"[^\w.-]+", "_", text)[:60].strip(".") or "_"


def check_writable(folder: Path, flag: str) -> None:
    """Raises UserError if nothing could be saved in the folder, which need not exist yet. It leaves nothing behind."""
    existing = next(path for path in (folder, *folder.absolute().parents) if os.path.lexists(path))
    try:
        with tempfile.TemporaryFile(dir=existing, buffering=0) as probe:
            probe.write(b"?")
    except OSError as error:
        why = f"{existing} is a file" if existing.is_file() else error.strerror
        raise UserError(f"Cannot write to {folder}: {why}. Put that right, or give another {flag}.") from None


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yields a temporary path beside `path`, which takes its place only if the block ends without an error."""
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f".{uuid.uuid4().hex}.tmp")
    try:
        yield temporary
        with temporary.open("rb+") as file:
            os.fsync(file.fileno())
        temporary.replace(path)
    finally:
        temporary.unlink(missing_ok=True)


def write_text(path: Path, text: str) -> None:
    with replacing(path) as temporary:
        temporary.write_text(text, encoding="utf-8", newline="")


def write_files(texts: Mapping[Path, str], overwrite: bool) -> None:
    """Raises UserError before anything is written if a file holds other text, unless `overwrite` allows that."""
    for folder in {path.parent for path in texts}:
        check_writable(folder, "--out")
    for path, text in texts.items():
        if path.exists() and not overwrite and path.read_bytes() != text.encode():
            raise UserError(f"{path} exists, and what it holds would be lost. Give another --out, or add --overwrite.")
    for path, text in texts.items():
        write_text(path, text)


def write_csv(path: Path, table: "pd.DataFrame") -> None:
    with replacing(path) as temporary, temporary.open("w", encoding="utf-8", newline="") as file:
        _print_csv(table, file)


def as_csv(table: "pd.DataFrame") -> str:
    _print_csv(table, text := io.StringIO())
    return text.getvalue()


def _print_csv(table: "pd.DataFrame", file: TextIO) -> None:
    """CSV for Excel and R: UTF-8 with a byte-order mark, guarded text, and empty cells for missing values."""
    import pandas as pd

    guarded = table.copy(deep=False)
    for place, (_, column) in enumerate(table.items()):
        if column.dtype.kind == "O" and any(guard(value) is not value for value in column.unique().tolist()):
            # `Series.map` would turn whole numbers into floats where a value is missing.
            guarded.isetitem(place, pd.Series(list(map(guard, column)), index=table.index, dtype=object))  # type: ignore[arg-type]
    file.write("\ufeff")
    guarded.rename(columns=guard).to_csv(file, index=False, lineterminator="\r\n")


def guard(value: Any) -> Any:
    """Puts an apostrophe before text that a spreadsheet would run as a formula.

    >>> [guard(cell) for cell in ("=1+1", "-SUM(A1)", "-ing", "-1e+3", -1)]
    ["'=1+1", "'-SUM(A1)", '-ing', '-1e+3', -1]
    """
    return f"'{value}" if isinstance(value, str) and _FORMULA.match(value) else value


def unguard(text: str) -> str:
    """The text of a cell before it was guarded."""
    return text[1:] if text.startswith("'") and text[1:].lstrip().startswith(("=", "+", "-", "@")) else text
