"""The lm-eval task behind every word feature."""

import math
import re
import statistics
from collections.abc import Mapping, Sequence
from contextlib import nullcontext
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from jinja2 import meta
from lm_eval.api.instance import Instance
from lm_eval.utils import env

from psycho_metrics.backends.lead import LEAD, PROBED_WORDS
from psycho_metrics.backends.work import OptionScore
from psycho_metrics.core.errors import UserError, logger
from psycho_metrics.core.garbage import lasting_objects
from psycho_metrics.core.hashing import fingerprint
from psycho_metrics.core.variants import Offered
from psycho_metrics.harness.asking import Asking
from psycho_metrics.harness.base import Doc, Metric, PsychoTask
from psycho_metrics.harness.examples import Examples
from psycho_metrics.harness.groups import mend_groups
from psycho_metrics.harness.lists import ListPrompt
from psycho_metrics.norms import own
from psycho_metrics.norms.metrics import BY_REPEAT, RatedWord, word_metrics, word_task_metrics
from psycho_metrics.norms.model import WORD, Norms, split_item, split_of
from psycho_metrics.norms.registry import find_study, prompt_language
from psycho_metrics.results.answers import STANDARD
from psycho_metrics.results.record import CUE, WordRecord
from psycho_metrics.results.word_logs import logged_word
from psycho_metrics.scales import parser
from psycho_metrics.scales.answers import key
from psycho_metrics.scales.lists import PLACEHOLDER, words_ending
from psycho_metrics.scales.records import RECORD_KEY
from psycho_metrics.stats.estimate import mean
from psycho_metrics.stats.ratings import LOW_MASS, values_of

_PLAIN_PROMPT = re.compile(r"(?:[^{]|\{\{ *word *\}\})*")
# Chat templates trim text, and act on marks such as /no_think.
_PLAIN_WORD = re.compile(r"\w(?:[\w '()-]*[\w)])?")
_MARK = "Zq 'é語-(xJ)"
"""It stands for a word. A template that escapes text or changes its case would change it too."""


class WordTask(PsychoTask):
    """Beside lm-eval's keys, its YAML may give `answer_cue` and `prompt_variants`.

    Its `dataset_kwargs` may give the `step` between values, and the `columns` of an item that is more than a word. A
    prompt finds those in `item`.
    """

    DEFAULT_ANSWERS = "probabilities"
    LEADS_BY_DEFAULT = False

    def __init__(self, config: dict[str, Any]) -> None:
        mend_groups()
        self._offered = Offered[str].model_validate(config.get("prompt_variants") or {})
        self._frames: list[list[str]] = []
        self._scored: dict[int, dict[str, Any]] = {}
        self._first_token_mass: float | None = None
        super().__init__(config)
        # A model that is tested on held-out words must not see their ratings as examples.
        examples = [entry for entry in self.norms.words if not self.options.split or split_of(entry.word) == "train"]
        self.sampler = Examples(examples)
        self._asked: str | None = None
        self._rated_words: int | None = None

    def load(self, spec: dict[str, Any]) -> list[Doc]:
        if self.options.personas:
            raise UserError(f"{self.config.task} rates words, and --personas is for questionnaires. Run them apart.")
        self.variants = self._offered.choose(self.options.variants, self.config.task)
        if self.in_lists:
            self._check_lists()
        self.norms = self.load_norms(spec)
        self.columns: Sequence[str] = spec.get("columns", [WORD])
        self._step: float = spec.get("step", 1)
        own.check_scale(self.norms.low, self.norms.high, self._step)
        self._values = values_of(self.norms.low, self.norms.high, self._step)
        self.rated = any(entry.human is not None for entry in self.norms.words)
        self._metrics = word_metrics(self.from_text, self.rated, list(self.variants), self.repeats)
        self._results: dict[str, float] = {}
        split = self.options.split
        if not (asked := [entry for entry in self.norms.words if not split or split_of(entry.word) == split]):
            raise UserError(f"None of the words of {self.config.task} is in the {split} split. Give it more words.")
        return [entry.as_document() for entry in asked]

    def _check_lists(self) -> None:
        for template in (self.config.doc_to_text, *self.variants.values()):
            if meta.find_undeclared_variables(env.parse(template)) != {"word"}:
                raise UserError(
                    f"A list holds one word or text a line, and the prompt of {self.config.task} needs more. "
                    "Leave out --list-size."
                )

    def load_norms(self, spec: dict[str, Any]) -> Norms:
        if spec["norms"] == "own":
            return own.load(Path(self.config.metadata.get("config_source", "")).parent / spec["file"])
        return find_study(spec["norms"]).load(spec["feature"], self.options.glasgow_edition)

    def values(self, doc: Doc) -> Sequence[float]:
        return self._values

    def doc_to_text(self, doc: Doc, doc_to_text: str | None = None) -> str:
        if len(self.columns) > 1:
            doc = doc | {"item": split_item(doc["word"], self.columns)}
        template = self.variants.get(doc.get("variant", ""), doc_to_text or self.config.doc_to_text)
        return super().doc_to_text(doc, template + "\n\n{{ list }}" if "list" in doc else template)

    def doc_to_target(self, doc: Doc, doc_to_target: object = None) -> str:
        """The human rating as a value of the range, which is what a few-shot example shows."""
        if doc["human"] is None:
            return ""
        steps = math.floor((doc["human"] - self.norms.low) / self._step + 0.5)
        value = self._values[int(key(steps, 0, len(self._values) - 1, doc.get("variant")))]
        return f"{LEAD}{value}}}" if self.lead else str(value)

    def prepare(self, asking: Asking) -> None:
        super().prepare(asking)
        self._first_token_mass = None
        if self.from_text and not self.chat and not self.config.generation_kwargs["until"]:
            self.config.generation_kwargs["until"] = ["\n\n"]  # A base model would go on to a question of its own.

    def probes(self) -> list[Instance]:
        """The standard prompt of the task's first words, whatever the limit and the rank."""
        docs = enumerate(self.eval_docs[:PROBED_WORDS] if self.chooses_lead else ())
        system = self.asking.system_instruction
        return [request for doc_id, doc in docs for request in self.requests(doc_id, doc, [self.context(doc, system)])]

    def choose_lead(self, scores: list[Any]) -> None:
        """The paper's first token stays the answer unless most of its probability lies outside the range."""
        doc = self.eval_docs[0]
        masses = np.array([self.weigh(each, doc).mass for each in scores], dtype=float)
        mass = self.asking.on_first_rank(mean(masses).value)
        self._first_token_mass = None if math.isnan(mass) else mass
        self.set_lead(mass < LOW_MASS)

    def build_all_requests(self, **run: Any) -> None:
        self._scored.clear()
        asked = self.doc_iterator(limit=run.get("limit"), samples=run.get("samples"))
        self._asked = fingerprint(sorted(doc["word"] for _, doc in asked))
        self._frames = self._find_frames() if self.has_model else []
        with lasting_objects() if self._frames else nullcontext():  # Rendering a template leaves garbage.
            super().build_all_requests(**run)
        if not (self.from_text or self.variants):
            score_early = self._score_early
            for request in self.instances:
                request.when_scored = score_early

    def _score_early(self, doc: Doc, scores: list[OptionScore]) -> None:
        """Scores a word while the model goes on. lm-eval would wait for the last answer."""
        self._scored[id(doc)] = super().process_results(doc, [scores])

    def process_results(self, doc: Doc, results: list[Any]) -> dict[str, Any]:
        return self._scored.pop(id(doc), None) or super().process_results(doc, results)

    def contexts(self, doc: Doc) -> list[Any]:
        """That of the standard prompt, and then those of the variants."""
        if self._frames and _PLAIN_WORD.fullmatch(doc["word"]):
            return [doc["word"].join(frame) for frame in self._frames]
        return self._rendered(doc)

    def name(self, doc: Doc) -> str:
        return str(doc["word"])

    def list_prompts(self, docs: Mapping[str, Doc]) -> list[ListPrompt]:
        """The task's own prompt about X, and then the words that take its place."""
        language = prompt_language(self.task_name)

        def context(variant: str, lines: str) -> Any:
            doc = {"word": PLACEHOLDER, "human": None, "variant": variant, "list": words_ending(language, lines)}
            return self.context(doc, self.asking.system_instruction)

        words = {word: word for word in docs}
        return [ListPrompt(words, partial(context, each), numbered=False) for each in [STANDARD, *self.variants]]

    def _rendered(self, doc: Doc) -> list[Any]:
        docs = [doc, *(doc | {"variant": variant} for variant in self.variants)]
        return [self.context(each, self.asking.system_instruction) for each in docs]

    def _find_frames(self) -> list[list[str]]:
        """The text around the word in each context, which saves rendering two templates for each word.

        It is empty if a context could depend on the word in any other way, as few-shot examples do.
        """
        config, doc = self.config, self.eval_docs[0]
        texts = [config.doc_to_text, *self.variants.values(), config.description or "", config.gen_prefix or ""]
        if config.num_fewshot or not all(isinstance(text, str) and _PLAIN_PROMPT.fullmatch(text) for text in texts):
            return []
        marked = self._rendered(doc | {"word": _MARK})
        frames = [context.split(_MARK) for context in marked if type(context) is str and _MARK in context]
        return frames if [doc["word"].join(frame) for frame in frames] == self._rendered(doc) else []

    def score(self, doc: Doc, results: list[Any]) -> dict[str, Any]:
        return dict.fromkeys(self._aggregation_list) | logged_word(*self._read(doc, results), self._metrics)

    def read(self, doc: Doc, results: list[Any]) -> RatedWord:
        return self._read(doc, results)[0]

    def _read(self, doc: Doc, results: list[Any]) -> tuple[RatedWord, dict[str, list[Doc]]]:
        """The word, and for each variant the fields of its responses."""
        read = self._read_replies if self.from_text else self._read_probabilities
        names = [STANDARD, *self.variants]
        words, responses = zip(*(read(doc, answers) for answers in results), strict=True)
        word = words[0]
        if self.variants:
            given = zip(names, (each.direct if self.from_text else each.rating for each in words), strict=True)
            low, high = self.norms.low, self.norms.high
            ratings = {name: key(value, low, high, name) for name, value in given if value is not None}
            over_variants = statistics.fmean(ratings.values()) if len(ratings) == len(names) else None
            word = word._replace(**{name: ratings.get(name) for name in self.variants}, over_variants=over_variants)
        return word, dict(zip(names, responses, strict=True))

    def _read_probabilities(self, doc: Doc, results: Sequence[tuple[float, bool]]) -> tuple[RatedWord, list[Doc]]:
        rating, mass, reason = self.weigh(results, doc)
        if rating is None:
            return RatedWord(doc["human"], option_mass=mass), [{"value": None, "reason": reason, "mass": mass}]
        word = RatedWord(doc["human"], rating.value, rating.direct, rating.spread, mass, valid=1.0)
        return word, [{"value": rating.value, "mass": mass}]

    def _read_replies(self, doc: Doc, replies: Sequence[str]) -> tuple[RatedWord, list[Doc]]:
        # A reply that repeats a sentence repeats any number in it.
        known = {"item_text": max(split_item(doc["word"], self.columns).values(), key=len), "step": self._step}
        answers = [self.parse(reply, self.norms.low, self.norms.high, **known) for reply in replies]
        values = [answer.value for answer in answers if answer.value is not None]
        direct = statistics.fmean(values) if values else None
        word = RatedWord(doc["human"], direct=direct, valid=len(values) / len(replies))
        return word, [{"value": answer.value, "reason": answer.reason} for answer in answers]

    def metrics(self) -> dict[str, Metric]:
        """lm-eval has no standard error for an aggregation of ours, but shows a metric `<name>_stderr` as one."""
        metrics = {}
        for name in dict.fromkeys([RECORD_KEY, *self._metrics]):
            higher_is_better = None if name.startswith(("mean_", "change_")) else True
            metrics[name] = Metric(partial(self._aggregate, name), higher_is_better)
            metrics[f"{name}_stderr"] = Metric(partial(self._aggregate, f"{name}_stderr"), None)
        return metrics

    def _aggregate(self, name: str, logged: list[Any]) -> float:
        """The records are logged once, under the first metric. lm-eval aggregates in order, so it computes them all."""
        if name == RECORD_KEY:
            words = pd.DataFrame(logged, columns=RatedWord._fields).astype(float)
            if self.repeats > 1:
                words[BY_REPEAT] = [[each["value"] for each in word["responses"][STANDARD]] for word in logged]
            self._results = word_task_metrics(self._metrics, words)
            self._rated_words = int((words["valid"] > 0).sum())
            self._warn(self._rated_words, len(words))
        return self._results[name]

    def _warn(self, rated: int, asked: int) -> None:
        if rated < asked:
            logger.warning(f"{self.task_name}: {asked - rated:,} of {asked:,} words got no rating and are left out.")
        if "option_mass" in self._metrics:
            self.warn_of_low_mass(self._results["option_mass"])
        if undefined := [name for name in self._metrics if name != "option_mass" and math.isnan(self._results[name])]:
            why = "one side gives every word the same value" if rated > 1 else "too few words have a rating"
            if undefined == ["retest_r"]:
                why = "a repeat gives every word the same value, or too few words have two answers"
            logger.warning(f"{self.task_name}: undefined (NaN), since {why}: {', '.join(undefined)}.")

    def record(self, **common: Any) -> WordRecord:
        cue, step = "" if self.cue == CUE else self.cue, "" if self._step == 1 else f" in steps of {self._step:g}"
        return WordRecord(
            **common,
            norms=self.norms.name,
            feature=self.norms.feature,
            edition=self.norms.edition,
            low=self.norms.low,
            high=self.norms.high,
            rated=self.rated,
            data_fingerprint=self.norms.fingerprint,
            words_fingerprint=self._asked,
            prompt_fingerprint=fingerprint(self.config.doc_to_text + cue + step),
            rated_words=self._rated_words,
            variants=dict(self.variants),
            first_token_mass=self._first_token_mass,
            parser=parser.VERSION if self.from_text else None,
        )
