"""Finds a job's tasks, loads their data and packs, fingerprints them and splits them over Slurm jobs."""

import functools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path
from typing import Any

import lm_eval
from lm_eval.evaluator_utils import get_sample_size
from lm_eval.tasks import TaskManager
from lm_eval.tasks._yaml_loader import load_yaml

from psycho_metrics.core.errors import UserError, nearest
from psycho_metrics.core.hashing import digest
from psycho_metrics.harness.questionnaires import WITHOUT_PACKS
from psycho_metrics.harness.task_index import missing_packs
from psycho_metrics.runs.job import Job
from psycho_metrics.scales.wording import MissingPack, refuse_missing
from psycho_metrics.sources.folders import TASKS

_OURS = ("glasgow", "lancaster", "troche", "word_norms", "aipsycho", "norms_", "ipip_neo")


@dataclass(frozen=True)
class Contents:
    """What is known of a job's tasks once they have been loaded."""

    fingerprints: dict[str, str]
    """Of each task's configuration and documents, and of each group's tasks."""
    sizes: dict[str, int]
    """The documents that each task will ask."""

    def parts(self, count: int) -> list["Contents"]:
        """At most `count` shares of about equal size, the largest task first. Groups are not divided but dropped."""
        if count == 1 or len(self.sizes) == 1:
            return [self]
        shares: list[dict[str, int]] = [{} for _ in range(min(count, len(self.sizes)))]
        for name in sorted(self.sizes, key=lambda name: (-self.sizes[name], name)):
            min(shares, key=lambda share: sum(share.values()))[name] = self.sizes[name]
        return [Contents({name: self.fingerprints[name] for name in share}, share) for share in shares]


class LoadedTasks:
    """Raises UserError for an unknown name and for missing data. `only` keeps some of the tasks, without groups.

    In a dry run, the English text stands in for the language packs that are missing.
    """

    def __init__(self, job: Job, only: tuple[str, ...] | None = None, dry_run: bool = False) -> None:
        self._job = job
        self.manager, names = find_tasks(job.tasks, job.include_path, job.model_args | job.metadata)
        self.missing = missing_packs(self.manager, names)
        if not dry_run:
            refuse_missing(self.missing)
        elif self.missing:
            self.manager, _ = find_tasks(job.tasks, job.include_path, job.model_args | job.metadata | WITHOUT_PACKS)
        try:
            loaded = self.manager.load(names)
        except ValueError as error:
            if "Duplicate task" in str(error):
                raise UserError(f"{error}. Name each task once.") from None
            raise
        self.tasks: dict[str, Any] = {name: loaded["tasks"][name] for name in only or loaded["tasks"]}
        self.groups: dict[str, Any] = {} if only else loaded["groups"]

    def roots(self) -> list[Any]:
        """The groups and tasks that are in no group, which is what lm-eval evaluates."""
        members = {name for group in self.groups.values() for name in group.child_names}
        return [each for name, each in (self.groups | self.tasks).items() if name not in members]

    def contents(self) -> Contents:
        """Ask before the tasks are evaluated, which changes their configuration."""
        prints = {name: self._fingerprint(task) for name, task in self.tasks.items()}
        for name, group in self.groups.items():
            prints[name] = digest(
                group.aggregate_metric_list, [prints[task.task_name] for task in group.get_all_tasks()]
            )
        return Contents(prints, {name: self.size(task) for name, task in self.tasks.items()})

    def size(self, task: Any) -> int:
        return min(len(task.eval_docs), get_sample_size(task, self._job.limit) or len(task.eval_docs))

    def _fingerprint(self, task: Any) -> str:
        config = task.dump_config()
        elsewhere = {"config_source", *self._job.model_args}
        metadata = {key: value for key, value in (config.get("metadata") or {}).items() if key not in elsewhere}
        return digest(lm_eval.__version__, config | {"metadata": metadata}, list(task.eval_docs), self.size(task))


def packs_missing_for(job: Job) -> list[MissingPack]:
    return missing_packs(*find_tasks(job.tasks, job.include_path, job.metadata))


def find_tasks(names: list[str], folders: Sequence[Path], metadata: dict[str, Any]) -> tuple[Any, list[str]]:
    """A task manager, and the tasks and groups that match the names.

    It indexes lm-eval's own thousands of tasks, which is slow, only if a name is neither ours nor the user's.
    """
    for folder in folders:
        if not folder.is_dir():
            raise UserError(f"include_path {folder} is not a folder.")
    manager_with = functools.partial(TaskManager, include_path=[TASKS, *folders], metadata=metadata)
    manager = manager_with(include_defaults=False)
    if any(not _is_meant_as_ours(name, manager) for name in _unknown(manager, names)):
        manager = manager_with(include_defaults=True)
    for name in names:
        if not _match(manager, name):
            _check_files(folders)
            raise UserError(f"There is no task {name!r}. {nearest(name, manager.all_tasks)}")
    return manager, list(dict.fromkeys(match for name in names for match in _match(manager, name)))


def _is_meant_as_ours(name: str, manager: Any) -> bool:
    """None of lm-eval's own tasks has a name so like one of ours."""
    ours = [known for known in manager.task_index if known.startswith(_OURS)]
    return name.lower().startswith(_OURS) or bool(get_close_matches(name.lower(), ours, n=1, cutoff=0.8))


def _match(manager: Any, name: str) -> list[str]:
    """A name, a pattern with wildcards, or the path of a task's YAML file."""
    if name in manager.task_index or (name.endswith(".yaml") and Path(name).is_file()):
        return [name]
    return list(manager.match_tasks([name]))


def _unknown(manager: Any, names: list[Any]) -> Iterator[str]:
    """The names that the manager lacks, those inside groups included."""
    for member in names:
        name = member.get("task") if isinstance(member, dict) else member
        if isinstance(name, list):
            yield from _unknown(manager, name)
        elif name and not _match(manager, name):
            yield name
        elif (entry := manager.task_index.get(name)) and isinstance((entry.cfg or {}).get("task"), list):
            yield from _unknown(manager, entry.cfg["task"])


def _check_files(folders: Sequence[Path]) -> None:
    """lm-eval passes over a file that it cannot read, without a word."""
    for file in (file for folder in folders for file in sorted(folder.rglob("*.yaml"))):
        try:
            load_yaml(file, resolve_func=False)
        except Exception as error:
            raise UserError(f"{file} cannot be read: {' '.join(str(error).split())}") from None
