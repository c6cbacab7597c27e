"""The metrics of a word task. The task computes them here, and so does the check of a samples file."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from typing import NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from psycho_metrics.stats.correlations import METHODS, Method, correlate, unless_skewed
from psycho_metrics.stats.estimate import Ends, Estimate, mean
from psycho_metrics.stats.paired import correlation_change, mean_agreement, retest
from psycho_metrics.stats.ratings import round_half_up

BY_REPEAT = "by_repeat"
"""A column of a table of words, beside the fields of `RatedWord`: each repeat's answer to the standard prompt."""


class RatedWord(NamedTuple):
    """What a model made of one word. None is a missing value."""

    human: float | None
    rating: float | None = None
    """The probability-weighted rating. None when the answers are text."""
    direct: float | None = None
    """The most probable value, or the mean of the valid replies."""
    spread: float | None = None
    """The standard deviation of the model's distribution."""
    option_mass: float | None = None
    valid: float = 0.0
    """The share of the word's answers that gave a rating."""
    reversed: float | None = None
    """The rating with the anchors swapped, keyed back."""
    reworded_1: float | None = None
    reworded_2: float | None = None
    over_variants: float | None = None
    """The mean of the standard rating and those of all variants. None if one is missing."""


class WordMetric(NamedTuple):
    fields: tuple[str, ...]
    """The fields of `RatedWord` that `estimate` takes, each as a column over the words."""
    estimate: Callable[..., Estimate]


def _rounded(human: ArrayLike, model: ArrayLike, method: Method) -> Estimate:
    return correlate(round_half_up(human), round_half_up(model), method)


COEFFICIENTS = {
    f"{method}{kind}": WordMetric(("human", field), partial(estimate, method=method))
    for method in ("pearson", "spearman")
    for kind, field, estimate in (
        ("", "rating", correlate),
        ("_rounded", "rating", _rounded),
        ("_direct", "direct", correlate),
    )
}
_MEANS = {f"mean_{field}": WordMetric((field,), mean) for field in ("rating", "direct", "spread")}
_VALID = {"valid_rate": WordMetric(("valid",), mean)}
IMPORTED = {method: COEFFICIENTS[method] for method in METHODS} | _VALID
"""Of ratings that were made elsewhere, we know neither the direct answer nor the option mass."""


def word_task_metrics(metrics: Mapping[str, WordMetric], words: pd.DataFrame) -> dict[str, float]:
    """Each metric and its `<name>_stderr`, from a table with the fields of `RatedWord`."""
    found, column = {}, cache(lambda field: words[field].to_numpy())
    for name, metric in metrics.items():
        found[name], found[f"{name}_stderr"], _ = metric.estimate(*map(column, metric.fields))
    return found


def pearson_estimates(metrics: Mapping[str, WordMetric], words: pd.DataFrame, ends: Ends) -> dict[str, Estimate]:
    """The metrics that rest on Pearson, whose intervals and tests need the words themselves."""
    found = {}
    for name, metric in metrics.items():
        if name.startswith(("pearson", "change_")) or name.endswith(("_agreement", "_r")):
            estimate = metric.estimate(*(words[field] for field in metric.fields))
            skews = not name.startswith("change_") and words["human"].notna().any()
            found[name] = unless_skewed(estimate, words["human"], ends) if skews else estimate
    return found


def word_metrics(from_text: bool, rated: bool, variants: Sequence[str] = (), repeats: int = 1) -> dict[str, WordMetric]:
    """A word list has no human ratings to be correlated with, and text gives direct answers only."""
    every = (COEFFICIENTS if rated else _MEANS) | {"option_mass": WordMetric(("option_mass",), mean)}
    kept = {name: metric for name, metric in every.items() if name.endswith("_direct") or not from_text}
    if repeats > 1:
        kept["retest_r"] = WordMetric((BY_REPEAT,), lambda rows: retest(np.array(list(rows), dtype=float)))
    return kept | _VALID | (_of_variants(from_text, rated, variants) if variants else {})


def _of_variants(from_text: bool, rated: bool, variants: Sequence[str]) -> dict[str, WordMetric]:
    standard, kind = ("direct", "_direct") if from_text else ("rating", "")
    metrics = {"mean_over_variants": WordMetric(("over_variants",), mean)}
    if "reversed" in variants:
        metrics["reversal_agreement"] = WordMetric((standard, "reversed"), mean_agreement)
    if reworded := [variant for variant in variants if variant != "reversed"]:
        metrics["wording_agreement"] = WordMetric((standard, *reworded), mean_agreement)
    for variant in [*variants, "over_variants"] if rated else ():
        for method in METHODS:
            metrics[f"{method}{kind}_{variant}"] = WordMetric(("human", variant), partial(correlate, method=method))
        metrics[f"change_{variant}"] = WordMetric(("human", standard, variant), correlation_change)
    return metrics
