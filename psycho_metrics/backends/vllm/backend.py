"""`psycho-vllm`: lm-eval's `vllm`, with one request for each prompt, so that the prefix cache does the rest."""

import math
import sys
from collections.abc import Sequence
from functools import cache
from importlib.metadata import version
from itertools import chain, islice
from typing import Any, NamedTuple

from psycho_metrics.backends.base import THINKS_FIRST, Keep, scores_row
from psycho_metrics.backends.local import LocalBackend
from psycho_metrics.backends.reply import Reply
from psycho_metrics.backends.vllm.plan import Ask, Position, Unreadable, add_up, plan, read
from psycho_metrics.backends.work import Chunking, Generation, OptionScore, Prompt, Tokens, paced
from psycho_metrics.core.errors import UserError, logger
from psycho_metrics.models.checkpoints import Checkpoint, local_weights
from psycho_metrics.models.loading import check_installed

check_installed("psycho-vllm")

from lm_eval.models.vllm_causallms import VLLM
from vllm import SamplingParams, TokensPrompt

from psycho_metrics.backends.vllm.engine import (
    check_adapter,
    check_logprobs_mode,
    engine_arguments,
    engine_config,
    float32_head,
    head_dtype,
    stock_reason,
    tokenizer_of_revision,
)

MOST_STOP_STRINGS = 4
"""What vLLM takes by default. `Generation.reply` cuts at the others."""


class Encoded(NamedTuple):
    context: list[int]
    options: tuple[Tokens, ...]


class Chunk(NamedTuple):
    prompts: Sequence[Prompt]
    encoded: list[Encoded]
    plans: list[tuple[Ask, ...]]
    """For each prompt. An empty one stands for a request for each option."""
    requests: list[tuple[list[int], Any]]


class PsychoVLLM(LocalBackend, VLLM):
    """Takes `vllm`'s arguments, and `answer_cache`, `reasoning_budget` and `template_date`. Ignores `batch_size`."""

    route = "logprob_token_ids"
    """Or "stock". Single or long options always go the stock way, and are counted as `stock_prompts`."""
    LENGTH_ARGUMENT = "max_model_len"

    def __init__(self, pretrained: str, **given: Any) -> None:
        check_adapter(given.get("lora_local_path"))
        super().__init__(pretrained, unkeyed=float32_head(pretrained, given), **engine_arguments(given))
        self.set_up()

    def set_up(self) -> None:
        if self.stock is not None:
            check_logprobs_mode(self.model_args)
            check_adapter(self.lora_request and self.lora_request.lora_path)
            if tokenizer := tokenizer_of_revision(self.model_args, self.add_bos_token):
                self.tokenizer, self.hf_chat_template = tokenizer, None
        self._model_config, engine = engine_config(self)
        revision = self._model_config.revision
        self._checkpoints = {"model": Checkpoint(self.model_args["model"], getattr(revision, "resolved", revision))}
        if self.lora_request:
            self._checkpoints["adapter"] = Checkpoint(self.lora_request.lora_path)
        self.prepare_prompts(self.chat_template_args | {"enable_thinking": self.enable_thinking}, self.hf_chat_template)
        self._special = frozenset(self.tokenizer.all_special_ids)
        self.counts.update(engine_requests=0, tokens_computed=0, stock_prompts=0)

        if engine:
            self.chunking = Chunking(step=64, most=8192, generations=512)
            # lm-eval then draws no bar of its own for each chunk, and scores whole texts in chunks too.
            self.batch_size = self.chunking.generations
            if not engine.cache_config.enable_prefix_caching:
                logger.warning("vLLM's prefix cache is off, so every prompt is computed in full.")
        else:
            # With data parallelism each call starts new engines.
            self.chunking = Chunking(sys.maxsize, sys.maxsize, sys.maxsize)
        self.stock_reason: str | None = None
        if reason := stock_reason(self.model_args, engine):
            self._take_stock_route(reason)

    @property
    def max_length(self) -> int:  # type: ignore[override]
        """The engine's own limit, which lm-eval only guesses with data parallelism or `max_model_len=-1`."""
        return int(self._model_config.max_model_len)

    def score_all(self, sections: Sequence[Sequence[Prompt]], keep: Keep[Prompt]) -> None:
        if self.enable_thinking:
            raise UserError(THINKS_FIRST)
        done: set[Prompt] = set()

        def keep_and_note(prompts: Sequence[Prompt], rows: Sequence[Any]) -> None:
            keep(prompts, rows)
            done.update(prompts)

        # Replicas have no engine to queue requests in, and a vLLM that needs the stock route may have no queue.
        in_turns = self.data_parallel_size > 1 or self.stock_reason
        try:
            (super().score_all if in_turns else self._score_ahead)(sections, keep_and_note)
        except Unreadable:
            self._take_stock_route("the engine did not return the log-probabilities that were asked for")
            super().score_all([[prompt for prompt in section if prompt not in done] for section in sections], keep)

    def score(self, prompts: Sequence[Prompt]) -> list[Sequence[OptionScore]]:
        chunk = self._plan(prompts)
        return self._scores_of(chunk, self._run(chunk.requests))

    def _score_ahead(self, sections: Sequence[Sequence[Prompt]], keep: Keep[Prompt]) -> None:
        """While the engine's own process computes a chunk, this one saves the last chunk and tokenises the next."""
        step, most = self.chunking.step, self.chunking.most
        planned = (self._plan(prompts) for section in sections for prompts in paced(section, step, most, ahead=1))
        running: Chunk | None = None
        try:
            for following in chain(planned, [None]):
                requests = following.requests if following else []
                prompts = [TokensPrompt(prompt_token_ids=tokens) for tokens, _ in requests]
                settings = [each for _, each in requests]
                outputs = self.model.wait_for_completion(use_tqdm=False) if running else []
                if following:
                    self.model.enqueue(prompts, settings, lora_request=self.lora_request, use_tqdm=False)
                if running:
                    keep(running.prompts, [scores_row(each) for each in self._scores_of(running, self._count(outputs))])
                running = following
        except Exception:
            self.model.wait_for_completion(use_tqdm=False)  # Otherwise the next call would get these outputs.
            raise

    def top_tokens(self, context: list[int], count: int) -> dict[int, float]:
        (output,) = self._run([(context, SamplingParams(temperature=0, max_tokens=1, logprobs=count))])
        ranked = sorted(output.outputs[0].logprobs[0].items(), key=lambda pair: -pair[1].logprob)
        return {token: math.exp(entry.logprob) for token, entry in ranked}

    def _tokens(self, prompt: Prompt) -> Encoded:
        contexts, options = zip(*self._encode(prompt), strict=True)
        # To score an option the stock way, vLLM has to write a token after it.
        self.check_room(prompt.context, len(contexts[0]), max(map(len, options)) + 1)
        return Encoded(contexts[0], tuple(map(tuple, options)))

    def _plan(self, prompts: Sequence[Prompt]) -> Chunk:
        """Both routes go to the engine in one call."""
        stock = SamplingParams(temperature=0, prompt_logprobs=1, max_tokens=1, detokenize=False)

        @cache
        def parameters(ask: Ask) -> Any:
            return SamplingParams(**ask.sampling_arguments())

        encoded = [self._tokens(prompt) for prompt in prompts]
        plans = [() if self.stock_reason else plan(prompt.options, self._special) for prompt in encoded]
        requests = []
        for (context, options), asks in zip(encoded, plans, strict=True):
            fast = [([*context, *ask.path], parameters(ask)) for ask in asks]
            requests += fast or [([*context, *option], stock) for option in options]
        return Chunk(prompts, encoded, plans, requests)

    def _scores_of(self, chunk: Chunk, answered: Sequence[Any]) -> list[Sequence[OptionScore]]:
        outputs = iter(answered)
        scores: list[Sequence[OptionScore]] = []
        for (context, options), asks in zip(chunk.encoded, chunk.plans, strict=True):
            if asks:
                positions: dict[Tokens, Position] = {}
                for ask in asks:
                    positions |= read(ask, next(outputs).outputs[0])
                scores.append(add_up(options, positions))
            else:
                whole = islice(outputs, len(options))
                scores.append([self._parse_logprobs(each.prompt_token_ids, each, len(context)) for each in whole])
        self.counts["stock_prompts"] += chunk.plans.count(())
        return scores

    def generate_all(self, sections: Sequence[Sequence[Generation]], keep: Keep[Generation]) -> None:
        """Refuses a prompt that is too long before any reply is written."""
        for each in (generation for section in sections for generation in section):
            self.check_room(each.context, len(self.tok_encode(each.context)), each.settings["max_gen_toks"])
        super().generate_all(sections, keep)

    def generate(self, generations: Sequence[Generation]) -> list[Reply]:
        eos = self.tokenizer.decode(self.eot_token_id) or self.tokenizer.eos_token
        requests = []
        for generation in generations:
            settings, until, limit = self.modify_gen_kwargs(generation.settings)
            if generation.settings["do_sample"]:
                settings["seed"] = generation.seed
            # A task's stop strings could end the reasoning.
            stops = [eos] if self.think_end_token else [eos, *until]
            stops = list(dict.fromkeys(filter(None, stops)))[:MOST_STOP_STRINGS]
            tokens = self.tok_encode(generation.context) or [self.prefix_token_id]
            requests.append((tokens, SamplingParams(max_tokens=limit, stop=stops, **settings)))
        written = (output.outputs[0] for output in self._run(requests))
        return [
            generation.reply(each.text, hit_limit=each.finish_reason == "length", think_end_token=self.think_end_token)
            for generation, each in zip(generations, written, strict=True)
        ]

    def _run(self, requests: Sequence[tuple[list[int], Any]]) -> list[Any]:
        """lm-eval's own call, which applies the LoRA adapter and spreads the requests over the replicas."""
        tokens, parameters = zip(*requests, strict=True)
        return self._count(self._model_generate(list(tokens), generate=True, sampling_params=list(parameters)))

    def _count(self, outputs: list[Any]) -> list[Any]:
        """Checks the outputs, and adds them to the counts in the results."""
        for output in outputs:
            completion = output.outputs[0]
            if completion.finish_reason in {"abort", "error"}:
                raise RuntimeError(f"vLLM ended a request with {completion.finish_reason!r}. Its log says why.")
            uncached = len(output.prompt_token_ids) - (output.num_cached_tokens or 0)
            self.counts["tokens_computed"] += uncached + len(completion.token_ids) - 1
        self.counts["engine_requests"] += len(outputs)
        return outputs

    def _take_stock_route(self, reason: str) -> None:
        logger.warning("psycho-vllm scores by the slower stock route, one request for each option: %s.", reason)
        self.route, self.stock_reason = "stock", reason

    def sampling_seed(self) -> int:
        return int(self.model_args["seed"])

    def identity(self) -> dict[str, Any]:
        weights = {part: checkpoint.fingerprint() for part, checkpoint in self._checkpoints.items()}
        return weights | self.tokenizer_identity() | {"dtype": str(self._model_config.dtype)}

    def describe(self) -> dict[str, Any]:
        adapter = self._checkpoints.get("adapter")
        return {
            "model_dtype": str(self._model_config.dtype),
            "model_revision": self.model_args["revision"] or "main",
            "model_sha": self._checkpoints["model"].commit,
            **({"peft_sha": adapter.commit} if adapter else {}),
            "psycho_backend": {
                "stock_reason": self.stock_reason,
                "weights": local_weights(self._checkpoints),
                "vllm": version("vllm"),
                "quantization": self._model_config.quantization,
                "head_dtype": head_dtype(self._model_config),
            },
        }
