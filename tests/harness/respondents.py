"""Scripted respondents, and questionnaire tasks run on them through lm-eval."""

import functools
import json
import math
from unittest import mock

import lm_eval
from lm_eval.api.model import LM
from lm_eval.tasks import TaskManager

from psycho_metrics.scales.forms import FORMS
from psycho_metrics.scales.open_form import load_open
from psycho_metrics.scales.records import ItemRecord
from psycho_metrics.sources.folders import TASKS


class Respondent(LM):
    """`answer(prompt)` gives a reply, or in probability mode a mapping from option to probability."""

    tokenizer_name = "scripted"

    def __init__(self, answer, opening=""):
        super().__init__()
        self.answer, self.opening, self.requests = answer, opening, []

    def generate_until(self, requests):
        self.requests += [request.args for request in requests]
        return [self.answer(request.args[0]) for request in requests]

    def loglikelihood(self, requests):
        self.requests += [request.args for request in requests]
        chances = [self.answer(request.args[0]).get(request.args[1].strip()) for request in requests]
        return [(math.log(chance) if chance else -math.inf, False) for chance in chances]

    def loglikelihood_rolling(self, requests):
        raise NotImplementedError

    def apply_chat_template(self, chat_history, add_generation_prompt=True):
        return json.dumps(chat_history, ensure_ascii=False) + self.opening


@functools.cache
def _shipped_manager():
    return TaskManager(include_defaults=False, include_path=[TASKS / form.family for form in FORMS.values()])


def manager(metadata=None, folder=None):
    """The shipped tasks are indexed once, which takes a second."""
    if folder:
        return TaskManager(include_defaults=False, include_path=folder, metadata=metadata)
    fresh = TaskManager(include_defaults=False, metadata=metadata)
    fresh._index = dict(_shipped_manager().task_index)
    return fresh


def run(tasks, respondent, psycho=None, folder=None, metadata=None, **kwargs):
    model = respondent if isinstance(respondent, LM | str) else Respondent(respondent)
    tasks_manager = manager({"psycho": psycho or {}} | (metadata or {}), folder)
    # Describing the machine takes lm-eval seconds.
    with mock.patch.multiple("lm_eval.evaluator", add_env_info=mock.DEFAULT, get_git_commit_hash=mock.DEFAULT):
        return lm_eval.simple_evaluate(model, tasks=tasks.split(), task_manager=tasks_manager, **kwargs)


def metrics(results, task=None):
    (task,) = [task] if task else results["results"]
    return {key.removesuffix(",none"): value for key, value in results["results"][task].items()}


def provenance(results, task=None):
    (task,) = [task] if task else results["configs"]
    return results["configs"][task]["metadata"]["psycho_metrics"]


def read_record(sample):
    return ItemRecord.model_validate(sample["valid_rate"])


def asks_open_item(prompt, scale, number):
    """Whether the prompt asks this item of the open form, in English or German."""
    return any(load_open(scale).strings(language)[f"{scale}.{number}"] in prompt for language in ("en", "de"))
