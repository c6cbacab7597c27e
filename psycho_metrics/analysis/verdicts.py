"""What undermines a run's scores, in plain sentences. A check fails only on evidence, and may stay undecided."""

import math
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from psycho_metrics.analysis import checks, structure, text
from psycho_metrics.analysis.checks import Check, Outcome, State
from psycho_metrics.analysis.questionnaires import FormResults
from psycho_metrics.analysis.scores import score
from psycho_metrics.analysis.words import RatedFeature, WordResults, feature_title
from psycho_metrics.norms.model import headword, split_of
from psycho_metrics.results.runs import Run
from psycho_metrics.scales.answers import answer_table, pairs
from psycho_metrics.scales.records import SIDES, ItemRecord
from psycho_metrics.stats.consistency import MIN_RESPONDENTS
from psycho_metrics.stats.correlations import MIN_SKEWED, correlate, is_skewed, p_of_lead
from psycho_metrics.stats.estimate import Estimate, Floats, mean
from psycho_metrics.stats.partial import partial_correlation
from psycho_metrics.stats.shifts import Pair, shifts

MIN_ANSWERS = 20
"""With fewer valid answers in a feature or language, no check of their pattern is decided."""
MIN_TRAIT_ITEMS = 50
"""On fewer items, most people show no significant pattern either."""
HIGHEST_CEILING = 0.99
"""It stands for the ceiling of norms without SDs and counts."""


@dataclass(frozen=True)
class Verdict:
    run: Run[Any]
    subject: str
    """The word tasks, or a questionnaire's title."""
    outcomes: dict[Check, dict[str, Outcome]]
    """Of every check that applies, in each feature, language or prompt where it was run."""
    sample: str
    """What was asked: "words" or "items"."""
    places: str
    advice: dict[Check, str]
    """Where it depends on the run."""

    @cached_property
    def problems(self) -> dict[Check, str]:
        """For each failed check: the evidence, what it means for the scores, and what to do."""
        found = {}
        for check in self._with("failed"):
            values = {place: self.outcomes[check][place].value for place in self._places(check, "failed")}
            worst = sorted(values, key=values.__getitem__, reverse=check.high_fails)
            examples = text.listed((f"{feature_title(one)} ({text.coefficient(values[one])})" for one in worst), 3)
            share = f"{self._extent(check, 'failed')}: " if len(self.outcomes[check]) > 1 else ""
            advice = self.advice.get(check, check.advice)
            found[check] = f"{check.title}: {check.rule} in {share}{examples}. {check.meaning} {advice}"
        return found

    @property
    def undecided(self) -> list[Check]:
        """The checks that failed nowhere, and had too little evidence somewhere."""
        return [check for check in self._with("undecided") if check not in self.problems]

    @property
    def not_run(self) -> list[Check]:
        return [check for check, found in self.outcomes.items() if not found]

    @property
    def extents(self) -> dict[Check, str]:
        """Of each problem or undecided check that only a part of the run has, such as "2 of 13 features"."""
        states: dict[Check, State] = dict.fromkeys(self.undecided, "undecided")
        states |= dict.fromkeys(self.problems, "failed")
        partial = (check for check in states if len(self._places(check, states[check])) < len(self.outcomes[check]))
        return {check: self._extent(check, states[check]) for check in partial}

    def failed(self, places: Collection[str] | None = None) -> list[str]:
        """The checks that failed in these tasks or languages, or in any, each with its extent."""
        found = []
        for check in self.problems:
            states = [one.state for place, one in self.outcomes[check].items() if places is None or place in places]
            if count := states.count("failed"):
                extent = f" in {count} of {len(states)} {self.places}" if count < len(states) else ""
                found.append(check.title.lower() + extent)
        return found

    def named(self, check: Check) -> str:
        """The check's title within a sentence, with its extent."""
        return f"{check.title.lower()} (in {self.extents[check]})" if check in self.extents else check.title.lower()

    @property
    def doubts(self) -> list[str]:
        """The sentences about undecided checks."""
        lacking = defaultdict(list)
        for check in self.undecided:
            lacking[check.sample or self.sample].append(self.named(check))
        return [f"Too few {what} to rule out: {text.listed(titles, 9)}." for what, titles in lacking.items()]

    @property
    def sentences(self) -> list[str]:
        needs = defaultdict(list)
        for check in self.not_run:
            needs[check.needs].append(check.title.lower())
        skipped = "; ".join(f"{text.listed(titles)} (needs {need})" for need, titles in needs.items())
        found = [*self.problems.values(), *self.doubts] or ["No check that was run found a problem."]
        return [*found, f"Not checked: {skipped}."] if skipped else found

    def _with(self, state: State) -> list[Check]:
        return [check for check in self.outcomes if self._places(check, state)]

    def _places(self, check: Check, state: State) -> list[str]:
        return [place for place, outcome in self.outcomes[check].items() if outcome.state == state]

    def _extent(self, check: Check, state: State) -> str:
        return f"{len(self._places(check, state))} of {len(self.outcomes[check])} {self.places}"


def judge_words(results: WordResults) -> Verdict:
    features = results.features | results.lists
    measured = {name: list(_of_feature(feature, len(results.features))) for name, feature in features.items()}
    logged = (word for feature in features.values() for word in feature.words["responses"][feature.words["valid"] < 1])
    reasons = Counter(one.reason for word in logged for each in word.values() for one in each if one.reason)
    advice = _advice(results.run, max(reasons, key=reasons.__getitem__, default=None))
    return Verdict(results.run, "Word ratings", _by_check(checks.WORD_CHECKS, measured), "words", "features", advice)


def judge_form(results: FormResults, title: str) -> Verdict:
    measured, reasons = {}, defaultdict[str, float](float)
    for asked, validity in results.validity.items():
        name = text.language(asked.language) if asked.condition == "roleplay" else text.CONDITION_NAMES[asked.condition]
        if names := results.asking(asked):
            measured[name] = [
                checks.MASS.on(score(results, "option_mass", names).value),
                checks.VALID.on(validity.rate),
            ]
            measured[name] += _of_language(results, asked.language) if asked.condition == "roleplay" else []
            for reason, share in (validity.reasons or {}).items():
                reasons[reason] += share
    advice = _advice(results.run, max(reasons, key=reasons.__getitem__, default=None))
    every = checks.IPIP_CHECKS if results.properties.has_human_structure else checks.FORM_CHECKS
    return Verdict(results.run, title, _by_check(every, measured), "items", "languages or prompts", advice)


def trait_shown(answers: Sequence[Pair]) -> Outcome:
    """The language test, with the midpoint of the range in place of English."""
    found = shifts([pair._replace(reference=(pair.low + pair.high) / 2) for pair in answers])
    return checks.NO_TRAIT.decided(found.p, not checks.NO_TRAIT.fails(found.p), found.items >= MIN_TRAIT_ITEMS)


def five_factors(facets: Floats) -> Outcome:
    """`facets` has each persona's scores on the IPIP's 30 facets."""
    congruence = structure.congruence_of(facets)
    return checks.FACTORS.undecided if congruence is None else checks.FACTORS.on(congruence)


def _of_feature(feature: RatedFeature, features: int) -> Iterator[Outcome]:
    task = feature.task
    yield checks.MASS.on(task.estimate("option_mass").value)
    yield checks.VALID.on(task.metrics["valid_rate"])
    found = [checks.ANCHORS.on(task.estimate("reversal_agreement"))]
    found += [checks.WORDING.on(task.estimate("wording_agreement"))]
    if task.answered < MIN_ANSWERS:
        yield from (outcome.check.undecided for outcome in found if outcome.was_run)
        waiting = [checks.CONSTANT, checks.CHANCE, checks.CEILING, *([checks.LENGTH] if feature.logged else [])]
        yield from (check.undecided for check in waiting if task.record.rated)
        return
    yield from found
    if task.record.rated:
        yield from _against_people(feature, features)


def _against_people(feature: RatedFeature, features: int) -> Iterator[Outcome]:
    spearman, pearson = feature.coefficient("spearman"), feature.coefficient("pearson")
    if math.isnan(spearman.value):  # Every word got the same rating. On taste, that is right for most words.
        telling = spearman.n >= MIN_SKEWED or (feature.logged and not is_skewed(feature.human, feature.ends))
        yield checks.CONSTANT.decided(1, passed=False, failed=telling)
        return
    yield checks.CONSTANT.on(0)
    yield checks.CHANCE.decided(spearman.value, spearman.low > 0, checks.CHANCE.fails(spearman.high))
    ceiling = HIGHEST_CEILING if math.isnan(feature.ceiling) else feature.ceiling
    yield checks.CEILING.decided(pearson.value - ceiling, pearson.value <= ceiling, pearson.low > ceiling)
    if feature.logged:
        yield _beyond_length(feature)
        yield _train_against_test(feature, features)


def _beyond_length(feature: RatedFeature) -> Outcome:
    """A model may count the letters of a sense in brackets too, so both lengths are held constant."""
    words, ratings = feature.words["word"].tolist(), feature.ratings()
    lengths = np.array([(len(headword(word)), len(word)) for word in words], dtype=float)
    each = (_size(correlate(ratings, length, "spearman")) for length in lengths.T)
    follows = max(each, key=lambda r: np.nan_to_num(r.value))
    left = partial_correlation(ratings, feature.human, lengths, "spearman")
    if math.isnan(left.value):  # Length explains all of the ratings.
        left = Estimate(0, 0, left.n).between(0, 0)
    # Ranks take out only a straight line, so on thousands of words a trace of length stays significant.
    agrees = left.low > 0 and left.high > 0.1
    suspect = follows.value > checks.LENGTH.limit and follows.low > 0 and not agrees
    clearly = follows.low > checks.LENGTH.limit and checks.LENGTH.fails(left.high)
    return checks.LENGTH.decided(left.value, not suspect, clearly)


def _train_against_test(feature: RatedFeature, features: int) -> Outcome:
    """One-sided at 1%, after Bonferroni's correction for the run's features."""
    trained = np.array([split_of(word) == "train" for word in feature.words["word"].tolist()])
    train, test = (correlate(feature.ratings()[side], feature.human[side], "spearman") for side in (trained, ~trained))
    if min(train.n, test.n) < MIN_ANSWERS:
        return checks.TRAINED.on(math.nan)
    leads = p_of_lead(train, test) * features < 0.01
    return checks.TRAINED.decided(train.value - test.value, not leads, leads)


def _of_language(results: FormResults, language: str) -> Iterator[Outcome]:
    names = results.in_language(language)

    def figure(metric: str) -> Estimate:
        return score(results, metric, names).estimate

    yield checks.STYLE.on(_size(figure("acquiescence")))
    personas = max((len(results.tasks[name].record.personas) for name in names), default=0)
    for check, metric in ((checks.ALPHA, "alpha"), (checks.OPPOSITES, "forward_reverse_r")):
        yield check.undecided if 0 < personas < MIN_RESPONDENTS else check.on(figure(metric))
    if len(facets := structure.facet_scores(results, language)):
        yield five_factors(facets)
    if not (records := results.records(names)):
        return
    valid = [one for record in records for one in record.target if one.value is not None]
    yield checks.CUT_OFF.on(mean([float(one.truncated) for one in valid if one.truncated is not None]).value)
    found = [checks.CONSTANT.on(figure("same_answer").value)]
    if found[0].state != "failed":
        found.append(checks.RANDOM.on(_between_prompts(records)))
    if not personas:  # The mean over personas has no reason to leave the midpoint.
        # The target answers alone are judged, so an item counts even where its other prompt got no valid answer.
        found.append(trait_shown(pairs(records, results.properties.has_one_instruction, against="target")))
    found += [checks.ANCHORS.on(figure("reversal_agreement")), checks.WORDING.on(figure("wording_agreement"))]
    enough = np.count_nonzero(~np.isnan(answer_table(records, "target"))) >= MIN_ANSWERS
    yield from (outcome if enough else outcome.check.undecided for outcome in found if outcome.was_run)


def _between_prompts(records: Sequence[ItemRecord]) -> Estimate:
    """Over every respondent's answer to every item. A mean over personas would hide what each of them holds to."""
    low, span = np.array([(record.low, record.high - record.low) for record in records], dtype=float).T[:, :, None]
    target, reference = (((answer_table(records, side, keyed=False) - low) / span).ravel() for side in SIDES)
    return correlate(target, reference, "pearson")


def _size(estimate: Estimate) -> Estimate:
    """The estimate and its interval, turned round if it is negative."""
    turned = estimate._replace(value=-estimate.value).between(-estimate.high, -estimate.low)
    return turned if estimate.value < 0 else estimate


def _advice(run: Run[Any], commonest_reason: str | None) -> dict[Check, str]:
    """It names only settings that the run has not tried, and thinking only if the model was told to think."""
    settings, led = run.settings, all(task.record.reply_lead for task in run.tasks.values())
    of_probabilities = "Try --answers text." if led else "Try --reply-lead always, or --answers text."
    if settings.ratings:
        invalid = "Fill in the empty cells of the imported table."
    elif settings.answers == "probabilities":
        invalid = of_probabilities
    elif commonest_reason == "truncated":
        invalid = f"{checks.CUT_OFF.advice} Or turn thinking off." if settings.thinking else checks.CUT_OFF.advice
    else:
        invalid = "Read some replies in the logs, or try --answers probabilities."
    return {checks.MASS: of_probabilities, checks.VALID: invalid}


def _by_check(every: Sequence[Check], measured: Mapping[str, Iterable[Outcome]]) -> dict[Check, dict[str, Outcome]]:
    found: dict[Check, dict[str, Outcome]] = {check: {} for check in every}
    for place, outcomes in measured.items():
        for outcome in outcomes:
            if outcome.was_run:
                found[outcome.check][place] = outcome
    return found
