"""What our three back ends share: each distinct request is answered once, in chunks, and saved as it is answered."""

import math
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

from lm_eval.api.instance import Instance
from tqdm import tqdm

from psycho_metrics.backends import cache
from psycho_metrics.backends.first_ratings import FirstRatings, NotRating
from psycho_metrics.backends.lead import LEAD
from psycho_metrics.backends.reply import Reply, is_truncated, lost_reasoning
from psycho_metrics.backends.work import (
    Chunking,
    Generation,
    OptionScore,
    Prompt,
    Unrated,
    paced,
    plan_generations,
    plan_prompts,
    response_to,
)
from psycho_metrics.core.errors import UserError
from psycho_metrics.core.garbage import lasting_objects
from psycho_metrics.core.hashing import digest
from psycho_metrics.core.options import FROM_TEXT
from psycho_metrics.models.spec import ModelSpec

Item = TypeVar("Item", Prompt, Generation)
Keep = Callable[[Sequence[Item], Sequence[Any]], None]

MOST_REASONING = 1_000_000
THINKS_FIRST = f"A thinking model does not begin with its rating. Set enable_thinking=False, or use {FROM_TEXT}."


class CachingBackend(ABC):
    """Gives an lm-eval model class `loglikelihood`, `generate_until` and `get_model_info`.

    It takes the model arguments `answer_cache` (a folder) and `reasoning_budget` (tokens on top of each request's
    `max_gen_toks`) and hands the others on. An answer travels as a row (see `scores_row` and `reply_row`).
    """

    route: str
    """How the answers are computed, for the results."""
    answer_cache: Path | None = None
    reasoning_budget = 0

    # From lm-eval's class.
    rank: int
    max_gen_toks: int
    think_end_token: Any = None

    def __init__(
        self,
        *args: Any,
        answer_cache: str | Path | None = None,
        reasoning_budget: int = 0,
        unkeyed: Mapping[str, Any] | None = None,
        **kwargs: Any,
    ) -> None:
        """`unkeyed` holds a subclass's own arguments for lm-eval's class, which stay out of the cache's key."""
        if type(reasoning_budget) is not int or not 0 <= reasoning_budget <= MOST_REASONING:
            raise UserError(f"reasoning_budget is a number of tokens from 0 to {MOST_REASONING:,}, such as 2048.")
        if isinstance(answer_cache, bool) or answer_cache == "":
            raise UserError("answer_cache is the folder to keep answers in, such as answer_cache=answers.")
        self.reasoning_budget = reasoning_budget
        self.answer_cache = None if answer_cache is None else Path(str(answer_cache)).expanduser().absolute()
        if self.answer_cache:
            cache.prepare(self.answer_cache)
        self._spec = ModelSpec(type(self).__name__, dict(kwargs))
        super().__init__(*args, **kwargs | dict(unkeyed or {}))

    @cached_property
    def counts(self) -> Counter[str]:
        """Distinct prompts and generations so far, on this rank."""
        return Counter(computed=0, from_cache=0, truncated=0)

    @abstractmethod
    def score_all(self, sections: Sequence[Sequence[Prompt]], keep: Keep[Prompt]) -> None:
        """Hands `keep` the prompts with their rows, as soon as they are known."""

    @abstractmethod
    def generate_all(self, sections: Sequence[Sequence[Generation]], keep: Keep[Generation]) -> None:
        """The same for generations."""

    @abstractmethod
    def identity(self) -> dict[str, Any]:
        """Fingerprints of the weights, adapter and tokenizer (see `models.checkpoints`), and the dtype in use.

        Asked for at each call of `loglikelihood` or `generate_until`, and only when there is a cache.
        """

    @abstractmethod
    def sampling_seed(self) -> int:
        """The run's seed, from which each sampled generation's own is derived."""

    @abstractmethod
    def describe(self) -> dict[str, Any]:
        """`model_dtype`, `model_revision`, `model_sha` and the like. What is under `psycho_backend` joins ours."""

    def tally(self, item: Prompt | Generation, row: dict[str, Any]) -> None:
        """Counts an answer, computed or from the cache, for the results."""
        self.counts["truncated"] += row.get("truncated", 0)

    def still_holds(self, item: Prompt | Generation, row: dict[str, Any]) -> bool:
        """Whether a cached answer to this item may be used."""
        return True

    def in_cache(self, folder: Path, items: Iterable[Item]) -> dict[Item, Any]:
        """The rows that this answer cache holds for the items."""
        return self._read(self._store(folder), {item: item.key for item in items})

    def preferred(self, context: str) -> str:
        """What the model would write after the context, for a message."""
        request = Instance("generate_until", {}, (context, {"until": [], "max_gen_toks": 8}), 0, ("", 0, 1))
        return f"to begin with {self.generate_until([request], disable_tqdm=True)[0][:80]!r}"

    def with_lead(self, context: Any) -> Any:
        """The context after which the model's reply goes on from the lead."""
        return context + LEAD

    def submit(self, requests: Iterable[Instance]) -> None:  # noqa: B027
        """Gets all of our tasks' requests, of both kinds, before any is asked. A server's batches can start then."""

    def get_model_info(self) -> dict[str, Any]:
        described = self.describe()
        ours = {"format": 1, "route": self.route, "reasoning_budget": self.reasoning_budget, **self.counts}
        return described | {"psycho_backend": ours | described.get("psycho_backend", {})}

    def loglikelihood(self, requests: Sequence[Instance], disable_tqdm: bool = False) -> list[Any]:
        """A score for each of lm-eval's requests, and a list of scores for each `RatingRequest`."""
        try:
            return self._scores(requests, FirstRatings(requests), disable_tqdm)
        except NotRating as stop:
            raise stop.explained(self.preferred) from None

    def probe(self, requests: Sequence[Instance]) -> list[Any]:
        """Scores the first words of each task before a run. It does not stop at a low option mass."""
        return self._scores(requests, FirstRatings([]), quiet=False)

    def _scores(self, requests: Sequence[Instance], first: FirstRatings, quiet: bool) -> list[Any]:
        scores: dict[str, dict[str, OptionScore]] = {}
        waiting = {request.args[0]: request for request in requests if getattr(request, "when_scored", None)}

        def accept(prompt: Prompt, row: Any) -> None:
            scores[prompt.context] = dict(zip(prompt.options, scores_in(row), strict=True))
            first.see(prompt.context, row["scores"])
            if request := waiting.get(prompt.context):
                request.when_scored(request.doc, response_to(request, scores[prompt.context]))

        self._answer(plan_prompts(requests), self.score_all, accept, "prompts", quiet)
        with lasting_objects():
            return [response_to(request, scores[request.args[0]]) for request in requests]

    def generate_until(self, requests: Sequence[Instance], disable_tqdm: bool = False) -> list[Reply]:
        planned = plan_generations(
            requests, max_gen_toks=self.max_gen_toks, budget=self.reasoning_budget, seed=self.sampling_seed()
        )
        replies: dict[Generation, Reply] = {}

        def accept(generation: Generation, row: Any) -> None:
            # Version 0.1 did not save whether the reasoning was removed.
            removed = row.get("reasoning_removed", bool(self.think_end_token) and not row["truncated"])
            replies[generation] = Reply(row["text"], row["truncated"], removed, row.get("filtered", False))

        ordered = sorted(dict.fromkeys(planned), key=lambda each: (digest(each.settings), each.context))
        self._answer([ordered], self.generate_all, accept, "replies", disable_tqdm)
        return [replies[generation] for generation in planned]

    def _store(self, folder: Path) -> cache.AnswerCache:
        return cache.AnswerCache(folder, *self._spec.cache_keys(self.identity()))

    def _read(self, store: cache.AnswerCache, keys: Mapping[Item, str]) -> dict[Item, Any]:
        by_key = {key: item for item, key in keys.items()}
        found = store.read(by_key, lambda key, row: self.still_holds(by_key[key], row))
        return {by_key[key]: row for key, row in found.items()}

    def _answer(
        self,
        sections: Sequence[Sequence[Item]],
        compute: Callable[[Sequence[Sequence[Item]], Keep[Item]], None],
        accept: Callable[[Item, Any], None],
        unit: str,
        quiet: bool,
    ) -> None:
        """Hands `accept` a row for each item: from the cache if it is there, else computed and then saved."""

        def take(item: Item, row: Any) -> None:
            accept(item, row)
            self.tally(item, row)

        store = None
        missing = {item: item.key if self.answer_cache else "" for section in sections for item in section}
        total = len(missing)
        if self.answer_cache and missing:
            store = self._store(self.answer_cache)
            for item, row in self._read(store, missing).items():
                take(item, row)
                del missing[item]
        cached = total - len(missing)
        self.counts["from_cache"] += cached

        with tqdm(
            total=total, initial=cached, desc="Answering", unit=f" {unit}", disable=quiet or self.rank > 0
        ) as bar:

            def keep(items: Sequence[Item], rows: Sequence[Any]) -> None:
                answered = list(zip(items, rows, strict=True))
                if store:
                    store.write((missing[item], row) for item, row in answered if _is_worth_saving(row))
                for item, row in answered:
                    take(item, row)
                self.counts["computed"] += len(items)
                bar.update(len(items))

            compute([[item for item in section if item in missing] for section in sections], keep)


class ChunkedBackend(CachingBackend):
    """The base of a back end that answers a chunk at a time. List it first: `class PsychoHF(ChunkedBackend, HFLM)`.

    The back end sets `route`, may set `chunking`, and writes `score`, `generate`, `identity`, `sampling_seed` and
    `describe`. These draw no progress bar and call no other rank: ranks get different numbers of chunks, or none.
    """

    chunking = Chunking()
    """`Chunking(sys.maxsize, sys.maxsize, sys.maxsize)` asks for everything in one call."""

    @abstractmethod
    def score(self, prompts: Sequence[Prompt]) -> Sequence[Sequence[OptionScore]]:
        """For each prompt, a score for each of its options.

        Prompts come sorted, so neighbours share a prefix. The size of a chunk depends on the clock, but its steps do
        not: a back end that batches within one `chunking.step` gives the same digits on every run, resumed or not.
        """

    @abstractmethod
    def generate(self, generations: Sequence[Generation]) -> Sequence[Reply]:
        """A reply for each generation (see `Generation.reply` and `.seed`). Their settings may differ."""

    def score_all(self, sections: Sequence[Sequence[Prompt]], keep: Keep[Prompt]) -> None:
        if self.chunking.step >= sum(map(len, sections)):
            sections = [[prompt for section in sections for prompt in section]]
        for section in sections:
            for chunk in paced(section, self.chunking.step, self.chunking.most):
                keep(chunk, [scores_row(scores) for scores in self.score(chunk)])

    def generate_all(self, sections: Sequence[Sequence[Generation]], keep: Keep[Generation]) -> None:
        for section in sections:
            for chunk in paced(section, self.chunking.generations, self.chunking.generations):
                keep(chunk, [reply_row(reply) for reply in self.generate(chunk)])


def scores_row(scores: Sequence[OptionScore]) -> dict[str, Any]:
    return {"scores": [(float(logprob), bool(greedy)) for logprob, greedy in scores]}


def scores_in(row: Mapping[str, Any]) -> list[OptionScore]:
    if reason := row.get("reason"):
        return [Unrated(logprob, reason) for logprob, _ in row["scores"]]
    return [(logprob, greedy) for logprob, greedy in row["scores"]]


def reply_row(reply: Reply) -> dict[str, Any]:
    return {"text": str(reply), "truncated": is_truncated(reply), "reasoning_removed": lost_reasoning(reply)}


def _is_worth_saving(row: dict[str, Any]) -> bool:
    """NaN and +inf come from an overflow or a faulty device, so they are not saved, unless a content filter is why."""
    return bool(row.get("filtered")) or all(logprob < math.inf for logprob, _ in row.get("scores", ()))
