"""Saving lm-eval's results so that they appear whole or not at all, and finding work that is finished.

A results file records under `psycho_run` a key for each task and group. The key stands for the model, the task's
configuration, documents and packs, and every option that can change an answer.
"""

import json
import os
import shutil
import tempfile
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from lm_eval.utils import sanitize_model_name

from psycho_metrics.core.errors import UserError, refuse_newer
from psycho_metrics.core.files import check_writable
from psycho_metrics.core.hashing import digest
from psycho_metrics.harness.words import WordTask
from psycho_metrics.results.files import FinishedMarks, ResultsFile, read_results
from psycho_metrics.results.identity import same_run
from psycho_metrics.results.record import FORMAT
from psycho_metrics.results.word_logs import compact_lines
from psycho_metrics.runs.job import Job
from psycho_metrics.runs.tasks import Contents

ABANDONED_SECONDS = 24 * 3600
_OPTIONS = {"num_fewshot", "system_instruction", "apply_chat_template", "fewshot_as_multiturn", "gen_kwargs", "seed"}


def work_keys(job: Job, model: str | None, contents: Contents) -> dict[str, str]:
    """By task and group. A model without a fingerprint gets keys that never come again."""
    shared = digest(model or os.urandom(16), job.model_dump(include=_OPTIONS))
    return {name: digest(shared, fingerprint) for name, fingerprint in contents.fingerprints.items()}


def model_folder(job: Job) -> Path:
    """lm-eval's own choice, except for a model in "." or "..", whose results would land outside it."""
    name = sanitize_model_name(job.label)
    return job.output_path / str(name if name.strip(".") else name.replace(".", "_"))


def prepare(job: Job) -> None:
    """Makes the job's output folder, or raises UserError if its results could not be saved."""
    for folder in (job.output_path, model_folder(job)):
        check_writable(folder, "--output_path")
    job.output_path.mkdir(parents=True, exist_ok=True)


def log_compactly(tasks: Iterable[Any]) -> None:
    """Words that are rated from probabilities will get the samples file that `results.word_logs` describes."""
    for task in tasks:
        if isinstance(task, WordTask):
            task.keeps_prompts_whole = not task.from_text


def find_finished(job: Job, keys: dict[str, str]) -> Path | None:
    """The results file that holds all this work with its samples, unless a report would take a later one for it."""
    later: list[ResultsFile] = []
    for path in sorted(model_folder(job).glob("results_*.json"), reverse=True):
        try:
            results = read_results(path)
        except UserError:
            continue
        refuse_newer(path, results.psycho_run.format, FORMAT)
        tasks = keys.keys() & results.configs.keys()
        finished = keys.items() <= results.psycho_run.keys.items() and all(map(results.samples, tasks))
        if finished and not any(_replaces(other, results, task) for other in later for task in tasks):
            return path
        later.append(results)
    return None


def save(job: Job, tracker: Any, results: dict[str, Any], keys: dict[str, str], tasks: dict[str, Any]) -> Path:
    """Has lm-eval's tracker write into a hidden folder, then moves the samples into place, and the results last."""
    folder = model_folder(job)
    samples = results.pop("samples")
    results["psycho_run"] = FinishedMarks(keys=keys).model_dump()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        _remove_abandoned(folder)
        with tempfile.TemporaryDirectory(prefix=".saving-", dir=folder) as stage:
            # Under this name no reader takes it for a results file.
            tracker.output_path = f"{stage}/.results.json"
            tracker.save_results_aggregated(results=results, samples=samples)
            written = Path(stage, f".results_{tracker.date_id}.json")
            # The tracker logs a failed write and goes on, so its files are read back.
            json.loads(written.read_bytes())
            files = []
            for task, rows in samples.items():
                files.append(Path(stage, f"samples_{task}_{tracker.date_id}.jsonl"))
                _write_samples(files[-1], tracker, tasks[task], rows)
            for file in [*files, written]:
                with file.open("rb+") as content:
                    os.fsync(content.fileno())
                file.replace(folder / file.name.removeprefix("."))
    except (OSError, EOFError, ValueError) as error:
        # The tracker hides why a write failed. In a folder that took the first file, that is a lack of space.
        known = error.strerror if isinstance(error, OSError) and not isinstance(error, FileNotFoundError) else None
        raise UserError(
            f"The results could not be written to {folder}: {known or 'the disk or the quota may be full'}. Put that "
            "right and run the same command again: the answers in the cache are not asked twice."
        ) from None
    return folder / written.name.removeprefix(".")


def save_ratings(path: Path) -> Path | None:
    """The table of estimated ratings beside a results file that holds a word list."""
    if not any(task.record.kind == "words" and not task.record.rated for task in read_results(path).tasks.values()):
        return None
    table = path.with_name(f"ratings_{path.stem.removeprefix('results_')}.csv")
    if not table.exists():
        from psycho_metrics.analysis.tables import write_word_table

        write_word_table([path], table)
    return table


def _write_samples(path: Path, tracker: Any, task: Any, rows: list[dict[str, Any]]) -> None:
    if getattr(task, "keeps_prompts_whole", False):
        with path.open("wb", buffering=1 << 20) as file:
            file.writelines(compact_lines(rows))
        return
    tracker.save_results_samples(task_name=task.task_name, samples=rows)
    with path.open("rb") as lines:
        if sum(line.endswith(b"\n") for line in lines) != len(rows):
            raise EOFError


def _replaces(later: ResultsFile, earlier: ResultsFile, name: str) -> bool:
    """Whether a report takes the later file's other work in place of the earlier's, which running again would undo."""
    new, old = later.tasks.get(name), earlier.tasks.get(name)
    if not (new and old) or later.psycho_run.keys.get(name) == earlier.psycho_run.keys[name]:
        return False
    return new.size == old.size and same_run(new, old)


def _remove_abandoned(folder: Path) -> None:
    """What a kill left while results were being saved."""
    for stage in folder.glob(".saving-*"):
        with suppress(FileNotFoundError):  # A job beside this one has just finished with it.
            if time.time() - stage.stat().st_mtime > ABANDONED_SECONDS:
                shutil.rmtree(stage)
