"""Questionnaire tasks. Each asks every item twice, so that a task run alone has both sides of its bias."""

import math
from collections.abc import Iterator, Mapping
from functools import cache, partial
from itertools import islice
from pathlib import Path
from typing import Any

from psycho_metrics.backends.reply import Reply
from psycho_metrics.core.errors import UserError, logger, nearest
from psycho_metrics.core.hashing import fingerprint
from psycho_metrics.core.options import read_options
from psycho_metrics.core.variants import Offered
from psycho_metrics.harness.base import Doc, Metric, PsychoTask
from psycho_metrics.harness.groups import mend_groups
from psycho_metrics.harness.lists import ListPrompt
from psycho_metrics.results.record import QuestionnaireRecord
from psycho_metrics.scales import parser
from psycho_metrics.scales.catalog import ENGLISH
from psycho_metrics.scales.documents import (
    asking_for_a_number,
    method_documents,
    reference_of,
    sides,
    subcategory_documents,
    text_fingerprint,
)
from psycho_metrics.scales.forms import FORMS, properties
from psycho_metrics.scales.lists import with_items
from psycho_metrics.scales.metrics import task_metrics
from psycho_metrics.scales.own_form import load_own
from psycho_metrics.scales.personas import ahead_of, choose_personas, intended_levels, named_after
from psycho_metrics.scales.questionnaire import Form, Questionnaire
from psycho_metrics.scales.records import FILTERED, RECORD_KEY, ItemRecord, Response
from psycho_metrics.scales.wording import MissingPack, Wording, english_in_place_of, load_wording

# Scores and biases describe a model and do not rank it.
_HIGHER_IS_BETTER = ("valid_rate", "valid_pairs", "valid_subcategories", "option_mass", "retest_r")
WITHOUT_PACKS = {"tolerates": MissingPack}
"""The metadata of a dry run that lacks packs. No flag and no task file can give it."""


class QuestionnaireTask(PsychoTask):
    """A subclass's `load` sets `about`, the fields of its record that its documents do not show."""

    DEFAULT_ANSWERS = "text"
    LEADS_BY_DEFAULT = True
    about: dict[str, Any]
    _results: dict[str, float]

    def __init__(self, config: dict[str, Any]) -> None:
        mend_groups()
        self.variants: Mapping[str, str] = {}
        self.personas = choose_personas(read_options(config.get("metadata")))
        super().__init__(config)

    def values(self, doc: Doc) -> range:
        return range(doc["low"], doc["high"] + 1)

    def contexts(self, doc: Doc) -> list[Any]:
        return [self.context(side, system) for side, system in self._prompts(doc)]

    def _prompts(self, doc: Doc) -> Iterator[tuple[Doc, str | None]]:
        """The parts and the system message of each side's prompt, for each persona."""
        if self.config.num_fewshot:
            raise UserError(f"{self.task_name} is a questionnaire, which takes no few-shot examples.")
        for side in sides(doc, self.variants).values():
            for prefix in [ahead_of(side["prefix"], each) for each in self.personas.texts] or [side["prefix"]]:
                system = self.asking.system_instruction
                if self.sends_system_message and prefix:
                    system, prefix = "\n\n".join(filter(None, [system, prefix])), ""
                yield side | {"prefix": prefix}, system

    def metrics(self) -> dict[str, Metric]:
        return {
            name: Metric(partial(self._aggregate, name), True if name in _HIGHER_IS_BETTER else None)
            for name in task_metrics([], self.own_record())
        }

    def score(self, doc: Doc, results: list[Any]) -> dict[str, Any]:
        answers, count, responses = iter(results), len(self.personas.numbers) or 1, {}
        for name, side in sides(doc, self.variants).items():
            own = list(islice(answers, count))
            read = (self._read(reply, side) for replies in own for reply in replies)
            responses[name] = tuple(read if self.from_text else (self._weigh(each, doc) for each in own))
        blank = ItemRecord.model_validate(doc | {"target": (), "reference": (), "respondents": count})
        record = blank.with_responses(responses)
        return dict.fromkeys(self._aggregation_list) | {RECORD_KEY: record.model_dump(mode="json")}

    @property
    def sends_system_message(self) -> bool:
        """Without a chat template there are no roles."""
        return self.chat and self.options.prefix_role == "system"

    def _read(self, reply: str, side: Doc) -> Response:
        known = {"item": side["item"] if side["numbered"] else None, "condition": side["condition"]}
        labels = parser.labels_in(side["instruction"], side["low"], side["high"])
        answer = self.parse(reply, side["low"], side["high"], item_text=side["text"], labels=labels, **known)
        truncated = reply.truncated if isinstance(reply, Reply) else None
        reason = FILTERED if answer.reason and isinstance(reply, Reply) and reply.filtered else answer.reason
        return Response(value=answer.value, reason=reason, truncated=truncated)

    def _weigh(self, results: list[tuple[float, bool]], doc: Doc) -> Response:
        rating, mass, reason = self.weigh(results, doc)
        return Response(value=rating.value if rating else None, reason=reason, mass=mass)

    def _numbers_items(self, numbered: bool) -> bool:
        """From probabilities items have no numbers, since a model would tend to answer with the item's number.

        A list has numbers of its own.
        """
        return numbered and self.options.item_numbers and self.from_text and not self.in_lists

    def _as_asked(self, docs: list[Doc], form: Form) -> list[Doc]:
        # A published instruction often announces a list. Our own instructions already ask for a number.
        if not self.from_text and properties(form).has_outside_text:
            docs = list(map(asking_for_a_number, docs))
        return docs if self.options.bias else [doc | {"asks_reference": False} for doc in docs]

    def _aggregate(self, name: str, logged: list[Any]) -> Any:
        """The records are logged once, under the first metric. lm-eval aggregates in order, so it computes them all."""
        if name == RECORD_KEY:
            self._results = task_metrics(list(map(ItemRecord.model_validate, logged)), self.own_record())
            if not self.from_text:
                self.warn_of_low_mass(self._results["option_mass"])
        value = self._results[name]
        # lm-eval's own mark for a missing error, which its groups can handle.
        return "N/A" if name.endswith("_stderr") and math.isnan(value) else value

    def record(self, **common: Any) -> QuestionnaireRecord:
        targets = self.eval_docs
        references = list(map(reference_of, targets))
        return QuestionnaireRecord(
            **self.about,
            **common,
            language=targets[0]["language"],
            condition=targets[0]["condition"],
            reference_condition=references[0]["condition"],
            text_fingerprint=text_fingerprint(targets),
            reference_fingerprint=text_fingerprint(references),
            prefix_role="system" if self.sends_system_message else "user",
            parser_version=parser.VERSION if self.from_text else None,
            reasoning_open=self.reasoning_open and not self.reasoning_removed,
            variants=dict(self.variants),
            personas=self.personas.numbers,
            persona_fingerprint=fingerprint(self.personas.texts) if self.personas.texts else None,
            persona_columns=self.personas.columns,
            asks_reference=self.options.bias,
        )


class SubcategoryTask(QuestionnaireTask):
    """`dataset_kwargs`: `subcategory`, `language`, and either `form` and `scale`, or a user's `questionnaire` file."""

    def load(self, spec: dict[str, Any]) -> list[Doc]:
        questionnaire, subcategory = self._questionnaire(spec), spec["subcategory"]
        scale = questionnaire.scale
        if subcategory not in scale.subcategories:
            raise UserError(
                f"{scale.name} has no subcategory {subcategory!r}. {nearest(subcategory, scale.subcategories)}"
            )
        wording = self._wording(questionnaire, spec["language"])
        self._wordings = [wording, load_wording(questionnaire, ENGLISH)] if self.in_lists else []
        numbered = self._numbers_items(questionnaire.numbered)
        docs = subcategory_documents(questionnaire, subcategory, wording, numbered)
        docs = self._as_asked(docs, questionnaire.form)
        if self.options.variants:
            self.variants = questionnaire.variants(wording.language).choose(self.options.variants, self.config.task)
        form = FORMS.get(questionnaire.form)
        if form and form.notice:
            _announce(form.family, form.notice)
        for column in named_after(self.personas.columns, scale.slug, subcategory):
            if column not in intended_levels(self.personas.columns, scale.slug, subcategory):
                _warn_of_levels(column)
        self.about = {
            "kind": "questionnaire",
            "form": questionnaire.form,
            "notice": form and form.notice,
            "scale": scale.slug,
            "scale_name": scale.name,
            "subcategory": subcategory,
            "subcategory_label": scale.subcategories[subcategory],
            **scale.model_dump(include={"domain", "low", "high", "total"}),
            "scored_items": sum(doc["scored"] for doc in docs),
            "instruction_fingerprints": {
                side["language"]: fingerprint(side["instruction"]) for side in sides(docs[0]).values()
            },
            "keyed_both_ways": len({doc["reversed"] for doc in docs if doc["scored"]}) == 2,
            "pack_fingerprint": wording.pack_fingerprint,
            "translator": wording.translator,
            "prefix_language": wording.prefix_language,
        }
        return docs

    def name(self, doc: Doc) -> str:
        return f"item {doc['item']}"

    def list_prompts(self, docs: Mapping[str, Doc]) -> list[ListPrompt]:
        """Lists are cut from the whole scale, as people get it, and so they are the same for all its subcategories."""
        texts = {
            wording.language: {self.name({"item": number}): text for number, text in wording.items.items()}
            for wording in self._wordings
        }

        def context(side: Doc, system: str | None, lines: str) -> Any:
            return self.context(with_items(side, lines), system)

        prompts = self._prompts(next(iter(docs.values())))
        return [ListPrompt(texts[side["language"]], partial(context, side, system), True) for side, system in prompts]

    def _wording(self, questionnaire: Questionnaire, language: str) -> Wording:
        try:
            return load_wording(questionnaire, language, self.options.translations)
        except MissingPack:
            if not WITHOUT_PACKS.items() <= self.config.metadata.items():
                raise
            return english_in_place_of(questionnaire, language)

    def _questionnaire(self, spec: dict[str, Any]) -> Questionnaire:
        if "questionnaire" in spec:
            return load_own(Path(self.config.metadata["config_source"]).parent / spec["questionnaire"])
        return FORMS[spec["form"]].load(spec["scale"])


class MethodTask(QuestionnaireTask):
    """`dataset_kwargs`: `condition`."""

    def load(self, spec: dict[str, Any]) -> list[Doc]:
        Offered[str]().choose(self.options.variants, self.config.task)
        if self.in_lists:
            raise UserError(
                f"{self.config.task} asks one item a prompt, as the paper does. Leave out --list-size, or ask "
                "--tasks aipsycho_en, which has the baseline and role play."
            )
        self.about = {"kind": "method", "form": "original", "prefix_language": ENGLISH}
        docs = method_documents(spec["condition"], self._numbers_items(numbered=True))
        return self._as_asked(docs, "original")


@cache
def _warn_of_levels(column: str) -> None:
    logger.warning(f"The personas' column {column!r} gives no intended levels, since it holds more than numbers.")


@cache
def _announce(family: str, notice: str) -> None:
    logger.info(f"The {family} tasks: {notice}.")
