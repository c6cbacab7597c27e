"""Evaluating one job in this process."""

import os
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy
from pathlib import Path
from typing import Any
from unittest.mock import patch

from lm_eval.evaluator import simple_evaluate
from lm_eval.loggers import EvaluationTracker
from lm_eval.loggers.utils import get_commit_from_path
from lm_eval.utils import set_torch_seed, setup_logging

from psycho_metrics.analysis.text import count
from psycho_metrics.core.errors import UserError
from psycho_metrics.harness.base import PsychoTask
from psycho_metrics.models.addresses import shareable
from psycho_metrics.models.loading import API
from psycho_metrics.runs import saving
from psycho_metrics.runs.job import Job, JobOutcome
from psycho_metrics.runs.ranks import is_first_rank, say, world_size
from psycho_metrics.runs.tasks import LoadedTasks


def evaluate(job: Job, label: str, only: tuple[str, ...] | None = None) -> JobOutcome:
    """Checks all that can be checked, and loads the model only if the work is not finished."""
    os.environ.setdefault("TOKENIZERS_PARALLELISM", "false")
    setup_logging(job.verbosity)
    loaded = LoadedTasks(job, only)
    keys = saving.work_keys(job, job.identify(), loaded.contents())
    if finished := saving.find_finished(job, keys):
        return JobOutcome(label, "skipped", finished if is_first_rank() else None, tuple(keys))
    _check_ranks(job, loaded)
    saving.prepare(job)
    saving.log_compactly(loaded.tasks.values())

    tracker = EvaluationTracker()
    spec = job.spec.with_defaults()
    say(f"{label}: loading it with {spec.backend}.")
    if spec.backend != API:
        set_torch_seed(job.seed[2])
    model, arguments = spec.load(job.answer_cache), shareable(spec.arguments)
    chat = job.uses_chat_template(model)
    if spec.backend == "dummy" and not chat:
        model.tokenizer = None  # lm-eval would download one, only to describe it in the results.
    where = ", ".join(str(arguments[key]) for key in ("device", "dtype") if key in arguments)
    work = f"{count(sum(map(loaded.size, loaded.tasks.values())), 'item')} in {count(len(loaded.tasks), 'task')}"
    how = "with a chat template" if chat else "without a chat template"
    say(f"{label}: {work}, {how} ({where})." if where else f"{label}: {work}, {how}.")
    flags = {key: arguments.pop(key, None) for key in ("batch_size", "max_batch_size", "device")}
    found = call_lm_eval(job, loaded, model, chat, model_args=arguments, evaluation_tracker=tracker, **flags)
    if found is None:
        return JobOutcome(label, "done")

    # lm-eval did not load the model, so it knows neither its name nor its back end.
    about = tracker.general_config_tracker
    found["config"]["model"] = about.model_source = spec.backend
    about.model_name, about.model_name_sanitized = job.label, saving.model_folder(job).name
    return JobOutcome(label, "done", saving.save(job, tracker, found, keys, loaded.tasks), tuple(keys))


def attempt(job: Job, label: str, only: tuple[str, ...] | None) -> JobOutcome:
    """`evaluate`, with any failure as its outcome."""
    try:
        return evaluate(job, label, only)
    except Exception as error:
        return failure(label, error)


def failure(label: str, error: Exception) -> JobOutcome:
    reason = " ".join(str(error).split())
    if not isinstance(error, UserError):
        traceback.print_exception(error)
        reason = f"{type(error).__name__}: {reason[:400]}"
    return JobOutcome(label, "failed", reason=reason)


def call_lm_eval(job: Job, loaded: LoadedTasks, model: Any, chat: bool, **more: Any) -> dict[str, Any] | None:
    """lm-eval's results. None on every rank but the first."""
    with quietly():
        found: dict[str, Any] | None = simple_evaluate(
            model=model,
            tasks=loaded.roots(),
            task_manager=loaded.manager,
            apply_chat_template=chat,
            fewshot_as_multiturn=chat and job.fewshot_as_multiturn,
            gen_kwargs=deepcopy(job.gen_kwargs) or None,
            **job.model_dump(include={"limit", "num_fewshot", "system_instruction", "confirm_run_unsafe_code"}),
            random_seed=job.seed[0],
            numpy_random_seed=job.seed[1],
            torch_random_seed=job.seed[2],
            fewshot_random_seed=job.seed[3],
            **more,
        )
    return found


def _check_ranks(job: Job, loaded: LoadedTasks) -> None:
    """Our tasks refuse more ranks than items by themselves, but lm-eval would ask them only after loading."""
    if "tp_plan" not in job.model_args:
        for task in loaded.tasks.values():
            if isinstance(task, PsychoTask):
                task.doc_iterator(limit=loaded.size(task), world_size=world_size())


@contextmanager
def quietly() -> Iterator[None]:
    """lm-eval would let git complain outside a repository."""
    with patch("lm_eval.evaluator.get_git_commit_hash", lambda: get_commit_from_path(Path.cwd())):
        yield
