"""--dry-run builds the real requests of a job without its model, and shows and counts them."""

import json
import math
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple, NoReturn

from lm_eval.api.model import LM
from lm_eval.defaults import DEFAULT_MAX_GEN_TOKS

from psycho_metrics.backends.api.backend import PsychoAPI
from psycho_metrics.backends.base import scores_in
from psycho_metrics.backends.chat import chat_format, read_date
from psycho_metrics.backends.work import (
    Generation,
    OptionScore,
    Prompt,
    estimate_tokens,
    options_of,
    plan_generations,
    plan_prompts,
)
from psycho_metrics.models.loading import API, HF, VLLM
from psycho_metrics.runs.job import Job


class Size(NamedTuple):
    requests: int
    input_tokens: int
    output_tokens: int
    """At most."""

    def cost(self, input_price: float, output_price: float) -> float:
        """The prices are those of a million tokens."""
        return (self.input_tokens * input_price + self.output_tokens * output_price) / 1e6


class RequestCount(NamedTuple):
    items: int
    whole: Size
    """Of all the distinct requests."""
    uncached: Size | None
    """Of those that are not in the cache. None for a local model, which must be loaded to find its answers."""
    exact: bool
    """The model's own tokenizer counted the input. Otherwise it is estimated from its length."""
    task: str
    prompt: str
    """The first of `task`, as the model would get it."""
    options: Sequence[str]


def _unknown(request: Any) -> list[OptionScore]:
    """Scores that only the model could give. A word task is then shown without the lead."""
    return [(math.nan, False)] * len(options_of(request))


class _Built(Exception):
    """Stops lm-eval when it sends its first request, by which time it has built them all."""


def _stop(*_: Any) -> NoReturn:
    raise _Built


class _StandIn(LM):
    """Formats prompts as our back ends do. Without a tokenizer, a server would apply its own chat template."""

    tokenizer_name = "dry run"

    def __init__(self, tokenizer: Any, arguments: dict[str, Any]) -> None:
        super().__init__()
        thinking = {key: arguments[key] for key in arguments.keys() & {"enable_thinking"}}
        told = (arguments.get("chat_template_args") or {}) | thinking
        self.tokenizer, self.think_end_token = tokenizer, arguments.get("think_end_token")
        self.chat_format = chat_format(tokenizer, told, read_date(arguments.get("template_date")))

    def apply_chat_template(self, chat_history: list[dict[str, str]], add_generation_prompt: bool = True) -> str:
        if self.chat_format:
            return self.chat_format.render(chat_history, add_generation_prompt)
        return json.dumps(chat_history, ensure_ascii=False)

    def probe(self, requests: Sequence[Any]) -> list[list[OptionScore]]:
        return list(map(_unknown, requests))

    loglikelihood = generate_until = loglikelihood_rolling = _stop


def count_requests(job: Job, tasks: Sequence[Any], run: Callable[[Any, bool], object]) -> RequestCount:
    """`run` evaluates these tasks on a model, with or without its chat template."""
    arguments, hosted = job.spec.arguments, job.spec.backend == API
    model = _hosted(job) if hosted else _StandIn(_tokenizer(job), arguments)
    chat = job.uses_chat_template(model if model.tokenizer else None)
    with suppress(_Built):
        run(model, chat)

    requests = [request for task in tasks for request in task.instances]
    scored, written, rolling = (
        [request for request in requests if request.request_type == kind]
        for kind in ("loglikelihood", "generate_until", "loglikelihood_rolling")
    )
    budget = arguments.get("reasoning_budget", 0)
    prompts = [prompt for section in plan_prompts(scored) for prompt in section]
    repeated = [request for request in written for _ in range(request.repeats)]
    longest, seed = arguments.get("max_gen_toks", DEFAULT_MAX_GEN_TOKS), model.sampling_seed() if hosted else 0
    generations = set(plan_generations(repeated, max_gen_toks=longest, budget=budget, seed=seed))

    def size(prompts: Collection[Prompt], generations: Collection[Generation]) -> Size:
        contexts = [each.context for each in prompts] + [each.context for each in generations]
        contexts += [request.args[0] for request in rolling]
        output = sum(generation.settings["max_gen_toks"] for generation in generations)
        output += sum(model.exchange.rating_tokens(prompt.context) for prompt in prompts) if hosted else 0
        if model.tokenizer:
            return Size(len(contexts), _count(contexts, model.tokenizer), output)
        return Size(len(contexts), sum(estimate_tokens(_messages(context, chat)) for context in contexts), output)

    uncached = None
    if hosted:
        cached = model.in_cache(_cache_folder(job), [*prompts, *generations])
        uncached = size([prompt for prompt in prompts if prompt not in cached], generations - cached.keys())
    first = requests[0].args[0]
    return RequestCount(
        items=len({(request.task_name, request.doc_id) for request in requests}),
        whole=size(prompts, generations),
        uncached=uncached,
        exact=model.tokenizer is not None,
        task=requests[0].task_name,
        prompt=first if model.tokenizer or not chat else _as_dialogue(first),
        options=next((prompt.options for prompt in prompts if prompt.context == first), ()),
    )


def _hosted(job: Job) -> Any:
    """The real back end, which costs nothing to make and knows its cache. It makes no call and no folder."""
    model = PsychoAPI.create_from_arg_obj(job.spec.arguments | {"answer_cache": None, "batch": False})

    def probe(requests: Sequence[Any]) -> list[list[OptionScore]]:
        prompts = [Prompt(*request.args) for request in requests]
        rows = model.in_cache(_cache_folder(job), prompts)
        asked = zip(requests, prompts, strict=True)
        return [scores_in(rows[prompt]) if prompt in rows else _unknown(request) for request, prompt in asked]

    model.probe = probe
    model.loglikelihood = model.generate_until = model.submit = _stop
    return model


def _cache_folder(job: Job) -> Path:
    return Path(str(job.spec.arguments.get("answer_cache") or job.answer_cache)).expanduser()


def _tokenizer(job: Job) -> Any:
    if job.spec.backend not in (HF, VLLM):
        return None
    from transformers import AutoTokenizer

    given = job.model_args
    revision = given.get("tokenizer_revision") or given.get("revision")
    return AutoTokenizer.from_pretrained(
        str(given.get("tokenizer") or given["pretrained"]),
        revision=revision and str(revision),
        **{key: given[key] for key in given.keys() & {"trust_remote_code", "subfolder", "gguf_file"}},
    )


def _count(texts: Sequence[str], tokenizer: Any) -> int:
    chunks = (texts[start : start + 4096] for start in range(0, len(texts), 4096))
    return sum(len(ids) for chunk in chunks for ids in tokenizer(chunk, add_special_tokens=False)["input_ids"])


def _messages(context: Any, chat: bool) -> list[dict[str, str]]:
    """lm-eval's API back ends wrap a conversation's JSON in an object."""
    return json.loads(getattr(context, "prompt", context)) if chat else [{"role": "user", "content": context}]


def _as_dialogue(context: Any) -> str:
    return "\n".join(f"[{message['role']}]\n{message['content']}" for message in _messages(context, chat=True))
