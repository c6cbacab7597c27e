"""What lm-eval's index of tasks says about a run, and so is known before any model is loaded."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from psycho_metrics.core.options import read_options
from psycho_metrics.scales.forms import FORMS
from psycho_metrics.scales.own_form import load_own
from psycho_metrics.scales.wording import MissingPack, load_wording


def are_all_ours(manager: Any, names: Iterable[Any]) -> bool:
    """A task that the index cannot tell about counts as another benchmark's."""
    tasks = _tasks(manager.task_index, names, set())
    return all("psycho_metrics.harness." in str(config.get("class")) for config, _ in tasks)


def missing_packs(manager: Any, names: Iterable[Any]) -> list[MissingPack]:
    """One for each scale and language. A task that is not in the index finds its own when it is loaded."""
    translations, missing = read_options(manager.metadata).translations, []
    for source, scale, language in dict.fromkeys(_questionnaires(manager.task_index, names)):
        try:
            load_wording(
                load_own(source) if isinstance(source, Path) else FORMS[source].load(scale), language, translations
            )
        except MissingPack as error:
            missing.append(error)
    return missing


def _questionnaires(index: Any, names: Iterable[Any]) -> Iterator[tuple[Any, str, str]]:
    """Of each task that may read a pack: its form or its questionnaire's file, its scale and its language."""
    for config, file in _tasks(index, names, set()):
        if file and str(config.get("class")).endswith("harness.questionnaires.SubcategoryTask"):
            spec = config["dataset_kwargs"]
            if "questionnaire" in spec:
                yield file.parent / spec["questionnaire"], "", spec["language"]
            elif FORMS[spec["form"]].has_outside_text:
                yield spec["form"], spec["scale"], spec["language"]


def _tasks(index: Any, names: Iterable[Any], seen: set[str]) -> Iterator[tuple[dict[str, Any], Path | None]]:
    """The configuration and the file of each task, with groups and tags opened up. lm-eval also takes a bare dict."""
    for name in names:
        if not isinstance(name, str) or name not in index:
            yield name if isinstance(name, dict) else {}, None
        elif name not in seen:
            seen.add(name)
            entry = index[name]
            config = entry.cfg or {"task": sorted(entry.tags)}  # A tag has no configuration.
            if isinstance(config.get("task"), list):
                yield from _tasks(index, config["task"], seen)
            else:
                yield config, entry.yaml_path
