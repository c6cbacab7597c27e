"""Reading a task's samples file, and checking that it belongs to the results beside it."""

import json
import math
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, TypeVar

import numpy as np
import pandas as pd
from pydantic import BaseModel, Field
from pydantic_core import from_json

from psycho_metrics.core.errors import UserError, refuse_newer
from psycho_metrics.core.garbage import lasting_objects
from psycho_metrics.core.hashing import fingerprint
from psycho_metrics.norms.metrics import BY_REPEAT, RatedWord, word_task_metrics
from psycho_metrics.results import upgrade, word_logs
from psycho_metrics.results.answers import STANDARD
from psycho_metrics.results.task import ScaleTaskResult, TaskResult, WordTaskResult
from psycho_metrics.scales.metrics import task_metrics
from psycho_metrics.scales.records import RECORD_KEY, ItemRecord, Response, Side

Kept = TypeVar("Kept")
COVARIATE = "covariate_"
_NUMBERS = (*RatedWord._fields, "human_sd", "human_n")
_ADVICE = "Run the task again, or remove the samples file to go on without it."


class _ItemLine(BaseModel):
    doc_id: int
    record: ItemRecord = Field(alias=RECORD_KEY)


class LoggedItem(NamedTuple):
    """A whole line of a questionnaire's samples file."""

    record: ItemRecord
    line: dict[str, Any]

    @property
    def document(self) -> dict[str, Any]:
        return upgrade.item_document(self.line["doc"])

    def replies(self, place: int) -> list[str]:
        """Those to the side at this place of `documents.sides`, in the order of the record's responses."""
        count = self.record.respondents
        return [reply for each in self.line["filtered_resps"][place * count : (place + 1) * count] for reply in each]

    def audited(self, record: ItemRecord, trail: Mapping[Side, object]) -> str:
        """The line with another record in place of its own."""
        changes = {RECORD_KEY: record.model_dump(mode="json"), "audit": trail}
        return json.dumps(self.line | changes, ensure_ascii=False) + "\n"


def read_words(task: WordTaskResult) -> pd.DataFrame:
    """A row for each word, in the task's order: `word`, the fields of `RatedWord`, `human_sd` and `human_n`.

    It also has `gloss`, any logged `responses` by variant, and a column `covariate_<name>` for each covariate.
    A task without logs has no rows.
    """

    def row(line: dict[str, Any]) -> tuple[Any, ...]:
        if word_logs.FORMAT_KEY in line:
            refuse_newer(task.samples, line[word_logs.FORMAT_KEY], word_logs.FORMAT)
        doc, record = line["doc"], upgrade.word_record(line, task.record)
        logged = record.pop("responses", None)
        responses = {name: list(map(Response.model_validate, each)) for name, each in logged.items()} if logged else {}
        record["human"] = doc["human"]
        numbers = *RatedWord(**record), doc.get("sd"), doc.get("n")
        return doc["word"], numbers, doc.get("gloss"), responses, doc.get("covariates")

    rows = _stream(task, row) if task.samples else []
    asked, numbers, glosses, responses, covariates = zip(*rows, strict=True) if rows else [()] * 5
    columns = dict(zip(_NUMBERS, np.array(numbers, dtype=float).reshape(-1, len(_NUMBERS)).T, strict=True))
    for name in dict.fromkeys(name for own in covariates if own for name in own):
        columns[COVARIATE + name] = np.array([(own or {}).get(name) for own in covariates], dtype=float)
    words = pd.DataFrame({"word": asked, **columns, "gloss": glosses, "responses": responses})
    if task.record.repeats > 1:  # Older logs hold only the mean of a word's repeats.
        words[BY_REPEAT] = [[each.value for each in own.get(STANDARD, ())] for own in words["responses"]]
    if not rows:
        return words
    if task.record.words_fingerprint not in (None, fingerprint(sorted(asked))):
        raise UserError(f"{task.samples} holds other words than {task.file.name} says were asked. {_ADVICE}")
    computed = word_task_metrics(task.record.metrics, words)
    _check(task, {name: computed[name] for name in task.record.metrics})
    return words


def read_items(task: ScaleTaskResult) -> list[ItemRecord] | None:
    """None for a task without logs."""
    if task.samples is None:
        return None
    records = _lines(task, _item_line)
    _check(task, task_metrics(records, task.record))
    return records


def first_document(task: ScaleTaskResult) -> dict[str, Any] | None:
    """The parts of one item's prompts. None for a task without logs."""
    if task.samples is None:
        return None
    with task.samples.open("rb") as file:
        return upgrade.item_document(from_json(next(line for line in file if not line.isspace()))["doc"])


def item_wordings(task: ScaleTaskResult) -> list[str]:
    """For each logged item, a hash of what it says and how it is keyed, whatever the way in which it was asked."""
    keys = ("prefix", "instruction", "text", "low", "high", "reversed")
    return _stream(task, lambda line: fingerprint([line["doc"][key] for key in keys])) if task.samples else []


def read_logged_items(task: ScaleTaskResult) -> list[LoggedItem]:
    """The records of a task with logs, each with its prompts and replies."""
    return list(map(LoggedItem, read_items(task) or [], _stream(task, dict)))


def _stream(task: TaskResult[Any], keep: Callable[[dict[str, Any]], Kept]) -> list[Kept]:
    """What `keep` takes from each line."""

    def read(text: bytes) -> tuple[int, Kept]:
        line = from_json(text, cache_strings="keys")
        return int(line["doc_id"]), keep(line)

    return _lines(task, read)


def _item_line(text: bytes) -> tuple[int, ItemRecord]:
    """The prompts and their scores are most of a line, and are passed over. No text in JSON holds a bare quote."""
    start, end = text.find(b', "arguments": '), text.rfind(b', "filter": ')
    line = _ItemLine.model_validate_json(text[:start] + text[end:] if 0 < start < end else text)
    return line.doc_id, line.record


def _lines(task: TaskResult[Any], read: Callable[[bytes], tuple[int, Kept]]) -> list[Kept]:
    """In the order of the documents, whose numbers `read` gives. Several ranks do not log in that order."""
    assert task.samples
    kept = {}
    with task.samples.open("rb", buffering=1 << 16) as file, lasting_objects():
        for number, text in enumerate(file, start=1):
            if text.isspace():
                continue
            try:
                doc_id, value = read(text)
                kept[doc_id] = value
            except UserError:
                raise
            except (ValueError, LookupError, TypeError):
                raise UserError(f"{task.samples}: line {number:,} is damaged. {_ADVICE}") from None
    if len(kept) != task.size:
        raise UserError(f"{task.samples} has {len(kept):,} samples, and its results count {task.size:,}. {_ADVICE}")
    return [kept[doc_id] for doc_id in sorted(kept)]


def _check(task: TaskResult[Any], computed: Mapping[str, float]) -> None:
    """Two models that were asked the same have the same hashes in lm-eval's files, so only the numbers can tell."""
    for name, value in computed.items():
        stated = task.metrics.get(name, value)
        if not (math.isclose(stated, value, abs_tol=1e-9) or (math.isnan(stated) and math.isnan(value))):
            raise UserError(
                f"{task.samples} does not belong to {task.file}, or one was edited: its samples give {name} = "
                f"{value:.6g}, and the results say {stated:.6g}. {_ADVICE}"
            )
