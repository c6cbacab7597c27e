"""The distinct pieces of work in a list of lm-eval's requests, in the order and the chunks in which they are done."""

import math
from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import compress, count, islice
from operator import ne
from time import monotonic
from typing import Any, NamedTuple, Self, TypeVar

from lm_eval.api.instance import Instance
from lm_eval.models.utils import normalize_gen_kwargs, postprocess_generated_text

from psycho_metrics.backends.reply import Reply
from psycho_metrics.core.errors import UserError
from psycho_metrics.core.garbage import lasting_objects
from psycho_metrics.core.hashing import digest

T = TypeVar("T")

Tokens = tuple[int, ...]
OptionScore = tuple[float, bool]
"""An option's log-probability, and whether greedy decoding would write it."""

# A killed run should lose at most 15 seconds of work. This leaves room for a chunk that is slower than expected.
CHUNK_SECONDS = 5.0
LARGE_TASK = 256
BYTES_PER_TOKEN = 4
TOKENS_PER_MESSAGE = 7
"""A chat server's marks around a message and before the reply."""


class RatingRequest(Instance):
    """A `loglikelihood` request for all the values of a range. Its response is a list, with a score for each.

    Its arguments are the context and a tuple of the values. Only our own back ends take it as it is.
    """

    min_option_mass: float = 0
    """Our back ends stop a run whose first ratings all have less."""
    when_scored: Callable[[Any, list[OptionScore]], None] | None = None
    """Our back ends call it with the document and the response as soon as they know it."""

    def for_each_value(self) -> list[Instance]:
        context, options = self.args
        return [
            Instance("loglikelihood", self.doc, (context, option), self.idx * len(options) + at, self.metadata)
            for at, option in enumerate(options)
        ]


def value_by_value(loglikelihood: Callable[[list[Instance]], Any], requests: Sequence[RatingRequest]) -> list[Any]:
    """The responses to these requests, from a back end that scores one value in each request."""
    scores = iter(loglikelihood([single for request in requests for single in request.for_each_value()]))
    return [list(islice(scores, len(request.args[1]))) for request in requests]


def response_to(request: Instance, scores: Mapping[str, OptionScore]) -> Any:
    """From the scores of its context, by option."""
    asked = request.args[1]
    return [scores[option] for option in asked] if isinstance(request, RatingRequest) else scores[asked]


def options_of(request: Instance) -> tuple[str, ...]:
    return request.args[1] if isinstance(request, RatingRequest) else (request.args[1],)


class Unrated(tuple[float, bool]):
    """In place of an option's score, where the scores of its prompt do not show what the model would answer."""

    reason: str

    def __new__(cls, logprob: float, reason: str) -> Self:
        score = super().__new__(cls, (logprob, False))
        score.reason = reason
        return score

    def __getnewargs__(self) -> tuple[float, str]:
        return self[0], self.reason


class Prompt(NamedTuple):
    """A context with every continuation that is asked of it, each once."""

    context: str
    options: tuple[str, ...]

    @property
    def key(self) -> str:
        return digest("loglikelihood", self.context, self.options)


@dataclass(frozen=True)
class Generation:
    """One reply to write."""

    key: str
    context: str = field(compare=False)
    settings: dict[str, Any] = field(compare=False)
    """lm-eval's generation arguments, normalised: `until` is a list, `do_sample` a bool, and `max_gen_toks` includes
    the reasoning budget. Generations share this object, so copy it before changing it."""

    @property
    def seed(self) -> int:
        """Seeds a sampled reply. It follows from the run's seed, the request and the repeat number alone."""
        return int(self.key[:8], 16) >> 1

    def reply(self, text: str, *, hit_limit: bool, think_end_token: str | None = None) -> Reply:
        """What the model wrote, without closed reasoning and cut at the first stop sequence, as lm-eval does.

        A reply that reached a stop sequence is finished even if the model then ran on to the token limit.
        """
        if hit_limit and think_end_token and think_end_token not in text:
            return Reply(text, truncated=True)
        answer = text.split(think_end_token)[-1].lstrip() if think_end_token else text
        stopped = postprocess_generated_text(answer, self.settings["until"], None)
        return Reply(stopped, hit_limit and stopped == answer, bool(think_end_token and think_end_token in text))


@dataclass(frozen=True)
class Chunking:
    """How much work a back end gets in one call."""

    step: int = 16
    """Prompts come in multiples of this. One step should take well under 15 seconds."""
    most: int = 4096
    """The most prompts in a chunk. With `most == step` all chunks have one size, as ranks that run in lockstep need."""
    generations: int = 32
    """Generations in a chunk."""


@lasting_objects()
def plan_prompts(requests: Sequence[Instance]) -> list[list[Prompt]]:
    """The distinct prompts in sorted sections: one for each large task, and one for all the small ones."""
    options: dict[str, dict[str, None]] = {}
    by_task: dict[str | None, list[str]] = defaultdict(list)
    for request in requests:
        if (context := request.args[0]) not in options:
            options[context] = {}
            by_task[request.task_name].append(context)
        options[context].update(dict.fromkeys(options_of(request)))
    sections = [contexts for contexts in by_task.values() if len(contexts) >= LARGE_TASK]
    sections.append([context for contexts in by_task.values() if len(contexts) < LARGE_TASK for context in contexts])
    return [[Prompt(context, tuple(options[context])) for context in sorted(section)] for section in sections]


def plan_generations(requests: Sequence[Instance], *, max_gen_toks: int, budget: int, seed: int) -> list[Generation]:
    """A generation for each request. Those that compare equal are made once.

    lm-eval repeats a request by listing the same object again, and pads a rank's list with yet more copies, which
    therefore count as its first repeats again. Greedy requests are equal when prompt, settings and repeat number
    are. Sampled ones must also have the same document number, and a document that asks twice gets two samples.
    """
    copies: Counter[int] = Counter()
    askers: dict[tuple[object, ...], dict[int, int]] = defaultdict(dict)
    generations = []
    for request in requests:
        context, given = request.args[:2]
        if len(request.args) > 2:
            raise UserError(f"{request.task_name} sends images or sound. Use one of lm-eval's multimodal back ends.")
        settings = dict(normalize_gen_kwargs(given, max_gen_toks))
        settings["max_gen_toks"] += budget
        repeat = copies[id(request)] % (request.repeats or len(requests))
        copies[id(request)] += 1
        key = digest("generate_until", context, settings, repeat)
        if settings["do_sample"]:
            asked = askers[request.task_name, request.doc_id, key]
            key = digest(key, seed, request.doc_id, asked.setdefault(id(request), len(asked)))
        generations.append(Generation(key, context, settings))
    return generations


def name_of(request: Instance) -> str:
    """The word or item that a request asks about, for a message."""
    match request.doc:
        case {"word": word}:
            return repr(word)
        case {"scale": scale, "item": item, "language": language}:
            return f"{scale} item {item} ({language})"
    return f"{request.task_name} document {request.doc_id}"


def estimate_tokens(messages: Iterable[Mapping[str, str]]) -> int:
    """From the length of the text, for a model whose tokenizer we do not have."""
    return sum(math.ceil(len(each["content"].encode()) / BYTES_PER_TOKEN) + TOKENS_PER_MESSAGE for each in messages)


def shared_length(first: Sequence[object], second: Sequence[object]) -> int:
    if isinstance(first, str):  # A prompt has hundreds of characters, and comparing slices of text is quick.
        return bisect(range(1, min(len(first), len(second)) + 1), False, key=lambda end: first[:end] != second[:end])
    return next(compress(count(), map(ne, first, second)), min(len(first), len(second)))


def paced(items: Sequence[T], step: int, most: int, ahead: int = 0) -> Iterator[Sequence[T]]:
    """Slices of whole steps, each sized to last CHUNK_SECONDS by how long the caller spent on the one before.

    A caller that works `ahead` slices ahead of the model spends that time waiting for an earlier slice. Its last
    slices shrink, so that each still gives the model enough to do while the one before is read.
    """
    start, size = 0, step
    sizes: list[int] = []
    while start < len(items):
        if ahead:
            size = min(size, max(1, (len(items) - start) * 2 // 3 // step) * step)
        began = monotonic()
        yield items[start : start + size]
        start += size
        sizes.append(size)
        if len(sizes) > ahead:
            growth = CHUNK_SECONDS / max(monotonic() - began, CHUNK_SECONDS / 4)
            size = max(1, int(min(sizes[-1 - ahead] * growth, most)) // step) * step
