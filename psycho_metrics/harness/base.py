"""What word and questionnaire tasks share: options, prompts, requests and the record in the results."""

import functools
import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from copy import deepcopy
from itertools import islice
from typing import Any, ClassVar, NamedTuple

from lm_eval import evaluator
from lm_eval.api.instance import Instance
from lm_eval.api.task import ConfigurableTask
from lm_eval.utils import env

import psycho_metrics
from psycho_metrics.backends.reply import Reply, is_truncated, lost_reasoning
from psycho_metrics.backends.work import RatingRequest, Unrated
from psycho_metrics.core.errors import UserError
from psycho_metrics.core.options import FROM_TEXT, Answers, check_examples, how_to_set, read_options
from psycho_metrics.harness.asking import Asking
from psycho_metrics.harness.lists import ListedReply, ListPrompt, Lists
from psycho_metrics.harness.model_checks import check_stock_answers, check_stock_tokens, check_system_message, is_stock
from psycho_metrics.harness.patches import add_evaluation
from psycho_metrics.harness.scale_options import find_overlaps, spell
from psycho_metrics.results.record import CUE, KEY, CommonRecord
from psycho_metrics.scales.parser import Answer, opens_reasoning, parse_answer
from psycho_metrics.scales.records import UNRATED
from psycho_metrics.stats.ratings import LOW_MASS, Rating, rate

add_evaluation(evaluator)  # For a program that runs without the start-up hook, and finds our tasks by their folder.

Doc = dict[str, Any]

_OUR_KEYS = ("class", "answer_cue", "prompt_variants")
_compile = functools.cache(env.from_string)
_version = functools.cache(lambda: psycho_metrics.__version__)


class Metric(NamedTuple):
    aggregate: Callable[[list[Any]], float]
    """From what `score` returned under this metric's name for each document."""
    higher_is_better: bool | None = True


class Weighed(NamedTuple):
    """What the probabilities of one prompt's values come to."""

    rating: Rating | None
    mass: float | None
    reason: str | None = None
    """Why there is no rating."""


class _Docs(list[Doc]):
    """All that lm-eval needs of a dataset, without the time and the type guessing of Arrow."""

    features: ClassVar[dict[str, None]] = {}


class PsychoTask(ConfigurableTask):
    """A task whose answers are values of a scale, read from probabilities or from generated text.

    A subclass gives `load`, `metrics`, `contexts`, `score` and `record`, and for lists `name` and `list_prompts`.
    Its YAML describes the data under `dataset_kwargs`, and gives `generation_kwargs` for text.
    """

    DEFAULT_ANSWERS: ClassVar[Answers]
    LEADS_BY_DEFAULT: ClassVar[bool]
    asking: Asking
    """Set by `prepare`."""
    keeps_prompts_whole = False
    """Set by a caller that writes the samples itself. See `finish_samples`."""

    def __init__(self, config: dict[str, Any]) -> None:
        self.options = read_options(config.get("metadata"))
        self.answers: Answers = self.options.answers or self.DEFAULT_ANSWERS
        self.from_text = self.answers == "text"
        self.repeats = self.options.repeats if self.from_text else 1
        self.in_lists = self.options.list_size > 1
        self._usual_limit = (config.get("generation_kwargs") or {}).get("max_gen_toks")
        self.chat = False
        self.cue: str = config.get("answer_cue") or CUE
        """Ends the prompt where there is no chat template."""
        self.reasoning_open = False
        self.reasoning_removed = False
        """The back end cuts finished reasoning off."""
        self.lead = False
        """The model's reply is begun for it, as `backends.lead` describes."""
        self._thinking_turned_off = self._predict_only = False
        self._spellings: dict[Sequence[float], tuple[tuple[str, ...], dict[int, int]]] = {}
        own: dict[str, Any] = {
            "output_type": "generate_until" if self.from_text else "loglikelihood",
            "generation_kwargs": config.get("generation_kwargs") if self.from_text else None,
            "metadata": dict(config.get("metadata") or {}),
            "metric_list": [],
            "repeats": self.repeats,
            "test_split": "test",
            "fewshot_split": "test",
        }
        super().__init__(config={key: value for key, value in (config | own).items() if key not in _OUR_KEYS})
        for name, metric in self.metrics().items():
            self._aggregation_list[name], self._higher_is_better[name] = metric
            self.config.metric_list.append({"metric": name, "higher_is_better": metric.higher_is_better})

    @property
    def sends_system_message(self) -> bool:
        return False

    def load(self, spec: dict[str, Any]) -> list[Doc]:
        """The documents that the YAML's `dataset_kwargs` describe."""
        raise NotImplementedError

    def metrics(self) -> dict[str, Metric]:
        raise NotImplementedError

    def score(self, doc: Doc, results: list[Any]) -> dict[str, Any]:
        """A value for every metric. `results` has for each prompt its replies, or a score for each value."""
        raise NotImplementedError

    def record(self, **common: Any) -> CommonRecord:
        """What the results record of this task. `common` holds the fields that every record has."""
        raise NotImplementedError

    def values(self, doc: Doc) -> Sequence[float]:
        """Those that an answer to the document may have."""
        raise NotImplementedError

    def contexts(self, doc: Doc) -> list[Any]:
        """All the prompts of a document, each made by `context`."""
        raise NotImplementedError

    def name(self, doc: Doc) -> str:
        """What a document is called in `list_prompts`."""
        raise NotImplementedError

    def list_prompts(self, docs: Mapping[str, Doc]) -> list[ListPrompt]:
        """One for each of a document's `contexts`, in their order. `docs` holds those that are asked, by name."""
        raise NotImplementedError

    def prepare(self, asking: Asking) -> None:
        """Checks that the model can be asked what the task means to ask, before any answer is computed."""
        self.asking, self.chat = asking, asking.chat
        self.reasoning_removed = bool(getattr(asking.model, "think_end_token", None))
        self._thinking_turned_off = not self.from_text and asking.turns_thinking_off
        if is_stock(asking.model):
            check_stock_answers(asking.model, self.from_text)
        template = asking.template(for_rating=not self.from_text)
        if template and (asking.system_instruction or self.sends_system_message):
            check_system_message(template)
        probe = template([{"role": "user", "content": "?"}]) if template else None
        self.reasoning_open = isinstance(probe, str) and opens_reasoning(probe)
        if self.reasoning_open and not self.from_text:
            raise UserError(
                "The chat template leaves a reasoning block open, so the next token is not the answer. Turn thinking "
                f"off (enable_thinking=False), or use {FROM_TEXT}."
            )
        always = self.options.reply_lead == "always" and not self.from_text
        if always and not asking.can_lead:
            raise UserError("The reply of an encoder-decoder cannot be begun for it. Leave out --reply-lead.")
        self.set_lead(always or (self.chooses_lead and self.LEADS_BY_DEFAULT))

    @property
    def has_model(self) -> bool:
        return hasattr(self, "asking") and self.asking.model is not None

    @property
    def chooses_lead(self) -> bool:
        """Whether the lead is left to us. A task's own `gen_prefix` takes its place."""
        is_auto = self.options.reply_lead == "auto" and not self.from_text
        return is_auto and self.asking.can_lead and not self.config.gen_prefix

    def set_lead(self, lead: bool) -> None:
        self.lead = lead
        self._spellings.clear()

    def probes(self) -> list[Instance]:
        """The requests whose scores `choose_lead` needs, if any."""
        return []

    def choose_lead(self, scores: list[Any]) -> None:
        raise NotImplementedError

    def context(self, doc: Doc, system_instruction: str | None) -> Any:
        """One prompt as the model gets it: after any examples, in the chat template, and with the lead."""
        context = self.fewshot_context(
            doc,
            self.config.num_fewshot or 0,
            system_instruction,
            apply_chat_template=self.chat,
            fewshot_as_multiturn=self.asking.fewshot_as_multiturn,
            chat_template=self.asking.template(for_rating=not self.from_text),
            gen_prefix=self.doc_to_prefix(doc),
        )
        return self.asking.with_lead(context) if self.lead else context

    def build_all_requests(
        self,
        *,
        limit: int | None = None,
        samples: list[int] | None = None,
        rank: int = 0,
        world_size: int = 1,
        **_: Any,
    ) -> None:
        """It takes no notice of --cache_requests, which is not keyed by our options."""
        if not self.has_model:
            raise UserError(
                f"{self.task_name} has not met its model. Run it through lm_eval.simple_evaluate or lm_eval.evaluate. "
                "With PSYCHO_METRICS_AUTOLOAD=0, call register() before you import those."
            )
        docs = self.doc_iterator(limit=limit, samples=samples, rank=rank, world_size=world_size)
        if self.in_lists:
            self._instances = self._list_requests({self.name(doc): (doc_id, doc) for doc_id, doc in docs})
        else:
            self._instances = [
                request for doc_id, doc in docs for request in self.requests(doc_id, doc, self.contexts(doc))
            ]

    def _list_requests(self, asked: Mapping[str, tuple[int, Doc]]) -> list[Instance]:
        check_examples(self.options, self.config.num_fewshot)
        self._lists = Lists(self.task_name, asked, self.options.list_size, self.repeats)
        prompts = self.list_prompts({name: doc for name, (_, doc) in asked.items()})
        settings = self.config.generation_kwargs
        # A limit that the user gave stays as it is.
        return self._lists.requests(prompts, settings, grows=settings.get("max_gen_toks", 0) == self._usual_limit)

    def requests(self, doc_id: int, doc: Doc, contexts: Iterable[Any]) -> list[Instance]:
        """One for each prompt."""
        about, requests = (self.config.task, doc_id, self.repeats), []
        for index, context in enumerate(contexts):
            if self.from_text:
                arguments = context, deepcopy(self.config.generation_kwargs)
                request = Instance("generate_until", doc, arguments, index, about)
            else:
                request = RatingRequest("loglikelihood", doc, (context, self._options(doc, context)), index, about)
                request.min_option_mass = self.options.min_option_mass
            requests.append(request)
        return requests

    def _options(self, doc: Doc, context: Any) -> tuple[str, ...]:
        if (values := self.values(doc)) not in self._spellings:
            options, model = spell(values, bare=self.chat or self.lead), self.asking.model
            if is_stock(model):
                check_stock_tokens(model, context, options[0])
            self._spellings[values] = (tuple(options), find_overlaps(options, context, model))
        return self._spellings[values][0]

    def weigh(self, results: Sequence[tuple[float, bool]], doc: Doc) -> Weighed:
        """The rating from the results of one prompt. Too little option mass gives none."""
        values, logprobs = self.values(doc), [logprob for logprob, _ in results]
        reason = results[0].reason if isinstance(results[0], Unrated) else None
        if (rating := rate(logprobs, values, self._spellings[values][1])) is None:
            return Weighed(None, 0.0 if all(logprob == -math.inf for logprob in logprobs) else None, reason or UNRATED)
        if reason or rating.mass < self.options.min_option_mass:
            return Weighed(None, rating.mass, reason or UNRATED)
        return Weighed(rating, rating.mass)

    def parse(self, reply: str, low: int, high: int, **known: Any) -> Answer:
        """The value in a reply. `known` holds what else `parse_answer` may be told about the item."""
        if isinstance(reply, ListedReply):
            reply.answer = reply.said.read(lambda text: parse_answer(text, low, high, **known))
            return reply.answer
        inside = self._starts_in_reasoning(reply)
        return parse_answer(reply, low, high, truncated=is_truncated(reply), reasoning_open=inside, **known)

    def _starts_in_reasoning(self, reply: str) -> bool:
        removed = lost_reasoning(reply) if isinstance(reply, Reply) else self.reasoning_removed
        return self.reasoning_open and not removed

    def warn_of_low_mass(self, mass: float) -> None:
        if mass < LOW_MASS:
            advice = FROM_TEXT if self.lead or not self.asking.can_lead else how_to_set("reply_lead", "always")
            self.asking.warn_once(
                "mass",
                f"{self.task_name}: the range's values got only {mass:.0%} of the probability (option_mass), so the "
                f"model was mostly not answering with a number. Try {advice}.",
            )

    def download(self, dataset_kwargs: dict[str, Any] | None = None, **_: Any) -> None:
        self.dataset = {"test": _Docs(self.load(dataset_kwargs or {}))}

    def doc_to_text(self, doc: Doc, doc_to_text: str | None = None) -> str:
        """lm-eval would compile the template anew for every document."""
        text: str = _compile(doc_to_text or self.config.doc_to_text).render(doc)
        return text if self.chat else f"{text}\n{self.cue}"

    def doc_to_target(self, doc: Doc, doc_to_target: object = None) -> str:
        return ""

    def doc_iterator(
        self, *, rank: int = 0, limit: int | None = None, world_size: int = 1, samples: list[int] | None = None
    ) -> Iterator[tuple[int, Doc]]:
        """Follows the order of --samples. lm-eval does not, and logs an unsorted list under the wrong ids."""
        docs = self.eval_docs
        if samples and (len(set(samples)) < len(samples) or min(samples) < 0 or max(samples) >= len(docs)):
            raise UserError(f"--samples for {self.task_name} must be distinct numbers from 0 to {len(docs) - 1}.")
        chosen = [docs[i] for i in samples] if samples else docs[: int(limit) if limit else None]
        if self.in_lists and world_size > 1:
            raise UserError("Ask lists in one process. psycho-vllm spreads them over GPUs by itself.")
        if len(chosen) < world_size:
            raise UserError(
                f"{self.task_name} has {len(chosen)} items, too few for {world_size} ranks. "
                "Use fewer ranks, or psycho-vllm, which spreads requests over GPUs by itself."
            )
        return islice(enumerate(chosen), rank, None, world_size)

    def apply_filters(self) -> None:
        """Keeps every repeat, but not the copies that pad a rank. lm-eval's default keeps the first."""
        if self.in_lists:
            self._instances = list(self._lists.by_document(self._starts_in_reasoning))
            return
        for request in self.instances:
            request.filtered_resps["none"] = request.resps[: self.repeats] if self.from_text else request.resps[0]

    def finish_samples(self, samples: Iterable[dict[str, Any]]) -> None:
        """Gives them the shape that readers of lm-eval's logs expect: a request for each value of each prompt."""
        for sample in () if self.from_text or self.keeps_prompts_whole else samples:
            sample["arguments"] = [(context, option) for context, options in sample["arguments"] for option in options]
            sample["filtered_resps"] = [score for scores in sample["filtered_resps"] for score in scores]
            sample["resps"] = [[score] for score in sample["filtered_resps"]]

    def override_metric(self, metric_name: str) -> None:
        """lm-eval calls this for --predict_only."""
        super().override_metric(metric_name)
        self._predict_only = True

    def process_results(self, doc: Doc, results: list[Any]) -> dict[str, Any]:
        return dict.fromkeys(self._aggregation_list) if self._predict_only else self.score(doc, results)

    def own_record(self) -> Any:
        return self.record(
            package=_version(),
            answers=self.answers,
            repeats=self.repeats,
            cue=self.cue,
            min_option_mass=0 if self.from_text else self.options.min_option_mass,
            thinking_turned_off=self._thinking_turned_off,
            reply_lead=self.lead,
        )

    def dump_config(self) -> dict[str, Any]:
        self.config.metadata[KEY] = self.own_record().model_dump()
        config: dict[str, Any] = super().dump_config()
        return config
