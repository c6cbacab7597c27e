"""Finding lm-eval's results files, and reading and checking one."""

import math
import os
import re
from collections.abc import Iterable
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

from pydantic import BaseModel, Field, ValidationError
from pydantic_core import from_json

from psycho_metrics.core.errors import UserError, explain, logger, refuse_newer
from psycho_metrics.core.hashing import fingerprint
from psycho_metrics.core.options import Options
from psycho_metrics.models.arguments import parse_arguments
from psycho_metrics.models.identity import public_arguments, public_text
from psycho_metrics.models.spec import ModelSpec
from psycho_metrics.results.record import FORMAT, KEY, JudgeRecord, TaskRecord
from psycho_metrics.results.settings import NEUTRAL_OPTIONS, FewShot, Judge, Settings, changes_in
from psycho_metrics.results.task import TaskResult
from psycho_metrics.scales.forms import properties

MAX_BYTES = 500_000_000
_DEFAULT_SEED = 1234
# lm-eval ends the names of a run's results file and samples files with the same time.
_STAMP = re.compile(r"_(\d{4}-\d\d-\d\dT[\d.-]+)\.json$")
# The lowest and highest value of a metric, by the first pattern that its name matches.
_RANGES = {
    r".*_(stderr|spread)": (0, math.inf),
    r"(pearson|spearman).*|acquiescence|.*_agreement|forward_reverse_r|retest_r": (-1, 1),
    "valid_rate": (0, 1),
}


class _Metadata(BaseModel):
    record: TaskRecord = Field(alias="psycho_metrics")
    version: str | int | float = ""
    psycho: Options = Options()
    think_end_token: str | int | None = None


class _TaskConfig(BaseModel):
    metadata: _Metadata
    doc_to_text: str
    num_fewshot: int | None = None
    generation_kwargs: dict[str, Any] = {}


class FinishedMarks(BaseModel):
    """What `run` adds to its results: a key for the work of each task and group."""

    format: int = FORMAT
    keys: dict[str, str] = {}


class ResultsFile(BaseModel):
    """The parts of a results file that we use, under lm-eval's names. `read_results` makes one."""

    path: Path
    results: dict[str, dict[str, Any]]
    configs: dict[str, dict[str, Any]]
    config: dict[str, Any] = {}
    group_subtasks: dict[str, list[str]] = {}
    n_samples: dict[str, dict[str, int]] = Field(default={}, alias="n-samples")
    model_name: str | None = None
    model_source: str | None = None
    chat_template: str | None = None
    chat_template_sha: str | None = None
    system_instruction_sha: str | None = None
    fewshot_as_multiturn: bool | None = None
    date: float = 0
    lm_eval_version: str | None = None
    psycho_run: FinishedMarks = FinishedMarks()

    @cached_property
    def tasks(self) -> dict[str, TaskResult[Any]]:
        """Our scored tasks by name. Those of other benchmarks are passed over."""
        names = [name for name, config in self.configs.items() if KEY in (config.get("metadata") or {})]
        scored = {task.name: task for task in map(self._task, names) if "valid_rate" in task.metrics}
        if len(scored) < len(names):
            logger.warning(f"{self.path} has tasks without scores, as after --predict_only. They are left out.")
        return scored

    def metrics(self, name: str) -> dict[str, float]:
        """The metrics of any task or group, without lm-eval's suffix ",none". NaN where there is no number."""
        given = {key.removesuffix(",none"): value for key, value in self.results[name].items() if "," in key}
        return {key: float(value) if isinstance(value, int | float) else math.nan for key, value in given.items()}

    def size(self, name: str) -> int:
        return int(self.results[name].get("sample_len", 0))

    def samples(self, task: str) -> Path | None:
        return self._samples.get(task)

    @cached_property
    def _samples(self) -> dict[str, Path]:
        """By task. Listing the folder once is quicker than asking for each of a thousand files."""
        if not (stamp := _STAMP.search(self.path.name)):
            return {}
        folder, pattern = self.path.parent, re.compile(rf"samples_(.+)_{re.escape(stamp[1])}\.jsonl")
        found = (pattern.fullmatch(entry.name) for entry in os.scandir(folder) if entry.is_file())
        return {match[1]: folder / match[0] for match in found if match}

    @cached_property
    def _arguments(self) -> dict[str, Any]:
        return parse_arguments(self.config.get("model_args"))

    @cached_property
    def _identity(self) -> dict[str, Any]:
        return dict(ModelSpec(self.model_source or "", self._arguments).identity(self.config))

    def _task(self, name: str) -> TaskResult[Any]:
        damaged = f"{self.path}: the record of {name} is damaged"
        try:
            for recorded in (self.configs[name]["metadata"][KEY], self.config.get("psycho_backend")):
                refuse_newer(self.path, recorded["format"] if recorded else FORMAT, FORMAT)
            config, metrics = _TaskConfig.model_validate(self.configs[name]), self.metrics(name)
            changes = changes_in(self.configs[name])
            settings = self._settings(config, list(changes))
        except ValidationError as error:
            raise UserError(f"{damaged}: {explain(error)}.") from None
        except (AttributeError, KeyError, TypeError) as error:
            raise UserError(f"{damaged} ({error!r}). Run the task again.") from None
        for metric, value in metrics.items():
            low, high = _range_of(metric)
            if value < low - 1e-9 or value > high + 1e-9:
                raise UserError(f"{damaged}: its {metric} is {value:g}, which is impossible. Run the task again.")
        return TaskResult(
            name=name,
            record=config.metadata.record,
            model=self.model_name or str(self.config.get("model") or "unnamed model"),
            settings=settings,
            template=config.doc_to_text,
            metrics=metrics,
            size=self.size(name),
            total=self.n_samples.get(name, {}).get("original"),
            version=str(config.metadata.version),
            lm_eval_version=self.lm_eval_version or "unknown",
            date=self.date,
            file=self.path,
            samples=self.samples(name),
            reasoning_removed=bool(config.metadata.think_end_token),
            named_revision=public_text(self._arguments.get("revision")) or "",
            changes=changes,
        )

    def _settings(self, config: _TaskConfig, changed: list[str]) -> Settings:
        record = config.metadata.record
        chat = self.chat_template is not None  # It is empty for an API, which applies its own.
        examples = FewShot(
            config.num_fewshot or 0, self.config.get("fewshot_seed"), chat and bool(self.fewshot_as_multiturn)
        )
        generation = _generation(config, chat) if record.answers == "text" else {}
        settings = self._identity | _options(config.metadata) | {
            "chat_template": (self.chat_template_sha or "")[:8] or chat or None,
            "system_instruction": (self.system_instruction_sha or "")[:8] or None,
            "few_shot": examples if config.num_fewshot else None,
            "generation": public_arguments(generation),
            "changed": changed,
        }  # fmt: skip
        seed = self.config.get("torch_seed", _DEFAULT_SEED)
        if (generation.get("do_sample") or generation.get("temperature")) and seed != _DEFAULT_SEED:
            settings["seed"] = "random" if seed is None else seed
        settings |= {"thinking": False} if record.thinking_turned_off else {}
        if record.kind == "words":
            return Settings(**settings, parser=record.parser, ratings="imported" if record.imported else None)
        settings |= {"thinking": True} if record.reasoning_open else {}
        settings |= {"judge": _judge(record.judge)} if record.judge else {"parser": record.parser_version}
        return Settings(**settings)


def find_results(paths: Iterable[Path]) -> list[Path]:
    """The files that are named, and the results files at any depth in the folders that are named, each once."""
    found: dict[Path, Path] = {}
    for path in paths:
        if not path.exists():
            raise UserError(f"{path} does not exist. Give lm-eval's --output_path, or a results file in it.")
        files = sorted(filter(_is_results, path.rglob("*.json"))) if path.is_dir() else [path]
        if not files:
            raise UserError(f"{path} holds no results_*.json. Give the folder that was lm-eval's --output_path.")
        found |= {file.resolve(): file for file in files}
    return list(found.values())


def read_results(path: Path) -> ResultsFile:
    foreign = f"{path} is not a results file of lm-eval. Give a results_*.json, or the folder that was --output_path."
    if path.suffix == ".jsonl":
        raise UserError(f"{path} is a samples file. Give the results_*.json beside it, or their folder.")
    if path.stat().st_size > MAX_BYTES:
        raise UserError(f"{path} is larger than {MAX_BYTES // 10**6} MB, the limit for a results file.")
    try:
        content = from_json(path.read_bytes())
    except ValueError as error:
        cut = f"{path} is not valid JSON ({error}). If its run was cut short, remove the file."
        raise UserError(cut if _is_results(path) else foreign) from None
    if not (isinstance(content, dict) and content.keys() >= {"results", "configs"}):
        raise UserError(foreign)
    try:
        return ResultsFile.model_validate(content | {"path": path})
    except ValidationError as error:
        raise UserError(f"{path} is damaged: {explain(error)}.") from None


@lru_cache(maxsize=1024)
def _range_of(metric: str) -> tuple[float, float]:
    return next((ends for pattern, ends in _RANGES.items() if re.fullmatch(pattern, metric)), (-math.inf, math.inf))


def _is_results(path: Path) -> bool:
    return not path.name.startswith(".") and bool(_STAMP.search(path.name) or path.name == "results.json")


def _options(metadata: _Metadata) -> dict[str, Any]:
    """The options that had an effect. Where a task recorded what came of one, that takes its place."""
    record = metadata.record
    options = metadata.psycho.in_effect("words" if record.kind == "words" else "questionnaires", record.answers)
    options |= {"answers": record.answers, "repeats": record.repeats}
    without_effect = set(NEUTRAL_OPTIONS)
    if record.kind != "words":
        options["prefix_role"] = record.prefix_role
        options["personas"] = f"{len(record.personas)} #{record.persona_fingerprint:.6}" if record.personas else None
        if not properties(record.form).has_outside_text:
            without_effect.add("item_numbers")
        if record.reply_lead:  # It is their default.
            without_effect.add("reply_lead")
    return {name: value for name, value in options.items() if name not in without_effect}


def _generation(config: _TaskConfig, chat: bool) -> dict[str, Any]:
    """The settings of text replies that are not the built-in tasks', whether a flag or a task's file gave them."""
    of_words = config.metadata.record.kind == "words"
    usual: dict[str, Any] = {
        "until": [],
        "do_sample": False,
        "temperature": 0,
        "max_gen_toks": 64 if of_words else 1024,
    }
    given = {name: value for name, value in config.generation_kwargs.items() if value != usual.get(name)}
    if of_words and not chat and given.get("until") == ["\n\n"]:  # A word task sets this for a base model.
        del given["until"]
    return given


def _judge(judge: JudgeRecord) -> Judge:
    name = re.sub(r"^[/~.].*/", "", judge.model.rstrip("/"))  # Of a local path, only the last part.
    return Judge(str(public_text(name)), fingerprint(sorted(judge))[:6])
