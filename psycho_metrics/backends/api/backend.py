"""psycho-api: ratings and replies from any OpenAI-compatible chat server, with one call for each."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import Any, NoReturn

from filelock import FileLock, Timeout
from lm_eval.api.instance import Instance
from lm_eval.models.openai_completions import LocalChatCompletion

from psycho_metrics.backends.api.arguments import read_arguments
from psycho_metrics.backends.api.calls import Server
from psycho_metrics.backends.api.exchange import Exchange, Fields, KeepRows, Work, asking_for_lead, has_lead
from psycho_metrics.backends.api.failures import USE_TEXT
from psycho_metrics.backends.api.ledger import Ledger
from psycho_metrics.backends.api.providers import TEMPLATE
from psycho_metrics.backends.api.reading import spelling, value_of
from psycho_metrics.backends.api.tally import FIRST_REPLIES, Tally
from psycho_metrics.backends.base import CachingBackend, Keep
from psycho_metrics.backends.reply import Reply
from psycho_metrics.backends.work import Generation, Prompt, name_of, plan_generations, plan_prompts
from psycho_metrics.core.errors import UserError, logger
from psycho_metrics.core.hashing import digest
from psycho_metrics.models.addresses import QuietAddress, hidden_parts, shareable
from psycho_metrics.sources.folders import cache_folder

LARGE_BATCH = 100
"""Before more replies than this go into batches, the first few are tried directly."""


class PsychoAPI(CachingBackend, LocalChatCompletion):
    """lm-eval's chat client, with `loglikelihood` read from `top_logprobs` and stricter calls.

    Its arguments are those of `arguments.Arguments`, `answer_cache` and `reasoning_budget`.
    """

    route = "top_logprobs"

    def __init__(self, answer_cache: str | Path | None = None, reasoning_budget: int = 0, **given: Any) -> None:
        self.arguments = read_arguments(given)
        if answer_cache is None:  # Submitted batches must be found again, even by a command without batch=true.
            default = cache_folder() / "answer_cache"
            notes = Ledger.of(default, self.arguments).new_notes()
            if self.arguments.batch or any(not note.reported for note in notes):
                answer_cache = default
        super().__init__(
            answer_cache=answer_cache,
            reasoning_budget=reasoning_budget,
            **self.arguments.model_dump(include={"model", "base_url", "seed", "num_concurrent", "think_end_token"}),
        )
        self.max_gen_toks = self.arguments.max_gen_toks
        self._given = given
        self._tally = Tally(self.arguments)
        self.exchange = Exchange(self.arguments, reasoning_budget, self._create_payload)
        self._sent: dict[str, Fields] = {}
        self._askers: dict[Any, Instance] = {}
        self._providers: dict[Any, list[str]] = defaultdict(list)

    @classmethod
    def create_from_arg_obj(cls, arg_dict: Fields, additional_config: Fields | None = None) -> Any:
        """The lm_eval command prints these same arguments above its table."""
        if isinstance(arg_dict.get("base_url"), str) and hidden_parts(arg_dict["base_url"]):
            arg_dict["base_url"] = QuietAddress(arg_dict["base_url"])
        return super().create_from_arg_obj(arg_dict, additional_config)

    @property
    def MULTIMODAL(self) -> NoReturn:
        """It takes no images. lm-eval searches every sample for some if a model has this attribute, even as False."""
        raise AttributeError("MULTIMODAL")

    @cached_property
    def server(self) -> Server:
        return Server(self.arguments, self.arguments.key())

    def loglikelihood(self, requests: Sequence[Instance], disable_tqdm: bool = False) -> list[Any]:
        with self._answering(requests):
            return super().loglikelihood(requests, disable_tqdm)

    def generate_until(self, requests: Sequence[Instance], disable_tqdm: bool = False) -> list[Reply]:
        with self._answering(requests):
            return super().generate_until(requests, disable_tqdm)

    def with_lead(self, context: Any) -> Any:
        return asking_for_lead(context)

    def probe(self, requests: Sequence[Instance]) -> list[Any]:
        """The run waits for these few answers, so they are asked directly even with batch=true."""
        with self._answering(requests):
            if self.arguments.batch:
                self._try_directly(self._prompts(plan_prompts(requests)))
            return super().probe(requests)

    def submit(self, requests: Iterable[Instance]) -> None:
        """With batch=true, fills the cache from batches of both kinds of request, so that none waits for another."""
        if not self.arguments.batch:
            return
        requests = list(requests)
        prompts = self._prompts(plan_prompts([each for each in requests if each.request_type == "loglikelihood"]))
        planned = plan_generations(
            [each for each in requests if each.request_type == "generate_until"],
            max_gen_toks=self.max_gen_toks,
            budget=self.reasoning_budget,
            seed=self.sampling_seed(),
        )
        generations = list(dict.fromkeys(planned))
        with self._answering(requests):
            if len(generations) > LARGE_BATCH:
                self._try_directly(generations[:FIRST_REPLIES])
            self._fill_cache([*prompts, *generations], batch=True)

    def score_all(self, sections: Sequence[Sequence[Prompt]], keep: Keep[Prompt]) -> None:
        self._ask(self._prompts(sections), lambda rows: keep(list(rows), list(rows.values())), self.arguments.batch)

    def generate_all(self, sections: Sequence[Sequence[Generation]], keep: Keep[Generation]) -> None:
        self._ask([*chain(*sections)], lambda rows: keep(list(rows), list(rows.values())), self.arguments.batch)

    def loglikelihood_rolling(self, requests: Sequence[Instance], disable_tqdm: bool = False) -> list[float]:
        raise UserError("A chat server does not score whole texts. Run this task with psycho-hf or psycho-vllm.")

    def chat_template(self, chat_template: bool | str = False) -> str | None:
        """Stands in the results, where lm-eval's empty string would read as a run without a template."""
        return "(applied by the server)" if chat_template else None

    def identity(self) -> dict[str, Any]:
        """The model's name, the address and the seed are in the key too, as arguments that were handed on."""
        settings = self.arguments.model_dump(include={"top_logprobs", "enable_thinking", "extra_body"})
        # Version 0.1 told every server as vLLM is told, so its answers hold only where that is right.
        if (told := self.arguments.thinking_fields) and told not in TEMPLATE.values():
            settings["thinking_fields"] = told
        return settings | {"reasoning_budget": self.reasoning_budget}

    def still_holds(self, item: Work, row: dict[str, Any]) -> bool:
        return self.exchange.holds(item, row)

    def sampling_seed(self) -> int:
        return self.arguments.seed

    def tally(self, item: Work, row: dict[str, Any]) -> None:
        super().tally(item, row)
        self.exchange.lone.see(row)
        kind = repr(item.settings if isinstance(item, Generation) else (row.get("temperature"), has_lead(item.context)))
        if kind not in self._sent:
            self._sent[kind] = self.exchange.settings(item, row)
        self._tally.add(row, lambda: self._name(item))
        if row.get("provider"):
            self._providers[item.context].append(row["provider"])

    def describe(self) -> dict[str, Any]:
        ours = self.arguments.model_dump(include={"top_logprobs", "batch"}) | self._tally.record()
        ours["sent"] = list({digest(fields): fields for fields in self._sent.values()}.values())
        revision = ", ".join(sorted(ours["answered_by"]))
        described = {"model_dtype": "", "model_revision": revision, "model_sha": "", "psycho_backend": ours}
        if hidden_parts(self.arguments.base_url):  # This takes the place of the arguments that lm-eval would save.
            described["model_args"] = shareable(self._given)
        return described

    @contextmanager
    def _answering(self, requests: Sequence[Instance]) -> Iterator[None]:
        """Knows each prompt's word or item meanwhile. Then notes who served it in its document, which is logged."""
        self._askers = {request.args[0]: request for request in requests}
        self._providers.clear()
        with self._alone():
            yield
        for context, request in self._askers.items():
            if served_by := self._providers.get(context):
                request.doc["providers"] = sorted({*request.doc.get("providers", ()), *served_by})
        self._tally.warn()

    def _alone(self) -> AbstractContextManager[Any]:
        """Makes a second command with the same prompts wait, so that it finds their answers in the cache."""
        if not self.answer_cache:
            return nullcontext()
        contexts = list(self._askers)
        work = digest(self._spec.cache_keys(self.identity())[0], len(contexts), contexts[:: len(contexts) // 100 + 1])
        lock = FileLock(self.answer_cache / f"{work}.lock")
        try:
            return lock.acquire(blocking=False)
        except Timeout:
            logger.warning("Another command is asking this model the same prompts. Waiting for its answers.")
            return lock.acquire()

    def _prompts(self, sections: Sequence[Sequence[Prompt]]) -> list[Prompt]:
        """Raises UserError unless the server can score them."""
        prompts = [*chain(*sections)]
        if prompts and not self.arguments.server.probabilities:
            raise UserError(f"This provider gives no top log-probabilities. {USE_TEXT}")
        for option in {option for prompt in prompts for option in prompt.options}:
            if value_of(option) != spelling(option):
                raise UserError(
                    f"A chat server shows only its top tokens, so psycho-api scores single numbers and words, not "
                    f"{option[:40]!r}. Run this task with psycho-hf or psycho-vllm."
                )
        return prompts

    def _try_directly(self, items: Sequence[Work]) -> None:
        """Puts a few answers into the cache ahead of the batches, and stops if they show that those would be wasted."""
        try:
            rows = self._fill_cache(items, batch=False)
        except UserError:
            if self.arguments.server.batch_only_models:
                return
            raise
        trial = Tally(self.arguments)
        for row in rows:
            trial.add(row | {"filtered": False}, str)
        trial.check()

    def _fill_cache(self, items: Sequence[Work], batch: bool) -> list[Fields]:
        """The items' rows, of which those that were missing are now in the cache."""
        assert self.answer_cache
        store = self._store(self.answer_cache)
        known: dict[Any, Fields] = self.in_cache(self.answer_cache, list[Any](items))
        for row in known.values():
            self.exchange.lone.see(row)

        def keep(rows: dict[Work, Fields]) -> None:
            store.write((item.key, row) for item, row in rows.items())
            known.update(rows)
            self.counts.update(computed=len(rows), from_cache=-len(rows))  # They will be read from the cache next.

        self._ask([item for item in items if item not in known], keep, batch)
        return list(known.values())

    def _ask(self, items: Sequence[Work], keep: KeepRows, batch: bool) -> None:
        """Gets a row for each item: from a batch that was submitted before, else from a new one or a direct call."""

        def keep_sound(rows: dict[Work, Fields]) -> None:
            if sound := self.exchange.lone.release(rows):
                keep(sound)
            self.exchange.lone.check(finished=False)
            self._tally.check()

        self._tally.check()
        if items and self.answer_cache and (batch or Ledger.of(self.answer_cache, self.arguments).has_notes()):
            from psycho_metrics.backends.api.batches import Batches

            batches = Batches(self.arguments, self.answer_cache, items, self.exchange, self._name)
            items = batches.run(keep_sound, submit=batch)
        if items:
            self.server.each(items, self._ask_directly, lambda item, row: keep_sound({item: row}))
        self.exchange.lone.check(finished=True)
        self._tally.check(finished=True)

    def _ask_directly(self, item: Work) -> Fields:
        try:
            return self.exchange.ask(item, self.server.complete)
        except UserError as error:
            raise UserError(f"Asking about {self._name(item)}: {error}") from None

    def _name(self, item: Work) -> str:
        return name_of(self._askers[item.context])
