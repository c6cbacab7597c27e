"""A figure with its standard error and its interval."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.special import stdtrit

Ends = tuple[float, float]
Floats = NDArray[np.float64]
Z95 = 1.959963984540054
UNBOUNDED = (-math.inf, math.inf)


class _Numbers(NamedTuple):
    value: float
    stderr: float
    n: int


class Estimate(_Numbers):
    """A value, its standard error and its sample size. NaN means that the data cannot give the number.

    It also carries the 95% interval that its formula gave it. A copy made with `_replace` has none, so an interval
    never outlives the numbers that it belongs to.
    """

    low = math.nan
    high = math.nan
    reason = ""
    """Why there is no interval, in a few words."""

    @property
    def interval(self) -> Ends:
        return self.low, self.high

    def between(self, low: float, high: float) -> "Estimate":
        copy = Estimate(*self)
        copy.low, copy.high = float(low), float(high)
        return copy

    def without_interval(self, reason: str) -> "Estimate":
        copy = Estimate(*self)
        copy.reason = reason
        return copy


def margin(stderr: float, df: float) -> float:
    """Half the width of a 95% interval, by Student's t. It is NaN if `df` is under 1."""
    return _critical_t(df) * stderr if df >= 1 else math.nan


@lru_cache(maxsize=1024)
def _critical_t(df: float) -> float:
    return float(stdtrit(df, 0.975))


def with_t(estimate: Estimate, within: Ends = UNBOUNDED, least_error: float = 0, df: float | None = None) -> Estimate:
    """The estimate with the interval of t(n - 1), cut to the values that it can have.

    A few whole-number answers often agree by chance, and then their error of 0 means nothing. `least_error` is the
    error that one answer would give by differing one step.

    >>> [round(end, 1) for end in with_t(mean([7, 7, 7, 7]), within=(1, 7), least_error=1 / 4).interval]
    [6.2, 7.0]
    """
    error = least_error if estimate.stderr < least_error or math.isnan(least_error) else estimate.stderr
    half = margin(error, estimate.n - 1 if df is None else df)
    if not half > 0:
        return estimate.without_interval("too few values for an interval" if math.isnan(half) else "all values agree")
    return estimate.between(max(estimate.value - half, within[0]), min(estimate.value + half, within[1]))


def with_wilson(share: Estimate) -> Estimate:
    """A share with Wilson's interval, which is not empty at 0 or 1.

    >>> [round(end, 2) for end in with_wilson(Estimate(1, 0, 10)).interval]
    [0.72, 1.0]
    """
    if not (share.n and 0 <= share.value <= 1):
        return share
    pull = Z95**2 / share.n
    half = math.sqrt(pull * share.value * (1 - share.value) + pull**2 / 4)
    low, high = ((share.value + pull / 2 + sign * half) / (1 + pull) for sign in (-1, 1))
    return share.between(min(max(low, 0), share.value), max(min(high, 1), share.value))


def standard_error(influence: Floats) -> float:
    """The standard error sqrt(sum(IF^2) / (n (n - 1))), from each observation's influence IF (Hampel 1974)."""
    n = len(influence)
    return math.sqrt(float(influence.dot(influence)) / (n * (n - 1))) if n > 1 else math.nan


def mean(values: ArrayLike | Sequence[float | None]) -> Estimate:
    """The mean and its standard error, ignoring NaN and None.

    >>> mean([1, 3, None])
    Estimate(value=2.0, stderr=1.0, n=2)
    """
    given = np.asarray(values, dtype=float)
    known = given[~np.isnan(given)]
    if not (n := len(known)):
        return Estimate(math.nan, math.nan, 0)
    centre = float(np.add.reduce(known)) / n  # On a few items, `known.mean()` takes five times as long.
    return Estimate(centre, standard_error(known - centre), n)


def mean_known(values: ArrayLike, axis: int = 0) -> Floats:
    """`np.nanmean`, without its warning about a slice that holds only NaN."""
    given = np.asarray(values, dtype=float)
    if given.shape[axis] == 1:
        return given.squeeze(axis).copy()
    counts = np.sum(~np.isnan(given), axis=axis)
    return np.asarray(np.nansum(given, axis=axis) / np.where(counts, counts, math.nan))


def crossed_mean(scores: ArrayLike, halves: ArrayLike | None = None) -> Estimate:
    """The mean of a score for each item (row) and respondent (column), both taken as samples. `n` counts items.

    The variance is that of the items' means, plus the part of the respondents' variance that is not residual
    (Brennan 2001, ch. 2). With `halves`, a flag for each item, the flagged items weigh as much as all the others.

    >>> crossed_mean([[1, 3], [1, 3]])
    Estimate(value=2.0, stderr=1.0, n=2)
    """
    table = np.asarray(scores, dtype=float)
    rows = table if table.ndim == 1 else mean_known(table, axis=1)
    has_respondents = table.size > len(rows)
    if halves is None and not has_respondents:
        return mean(rows)
    flagged = np.ones(len(rows), bool) if halves is None else np.asarray(halves, bool)
    groups = [flagged] if halves is None else [flagged, ~flagged]
    values, errors, sizes = zip(*(mean(rows[group]) for group in groups), strict=True)
    over_items = Estimate(sum(values) / len(groups), math.hypot(*errors) / len(groups), sum(sizes))
    if not has_respondents or math.isnan(over_items.stderr):
        return over_items
    weights = np.select(groups, [1 / (len(groups) * size) for size in sizes]) * ~np.isnan(rows)
    deviations = table - rows[:, None]
    answered = weights @ ~np.isnan(table)
    effects = weights @ np.nan_to_num(deviations) / np.where(answered, answered, math.nan)
    _, respondents_error, respondents = mean(effects)
    if respondents < 2:
        return over_items
    residual = mean((deviations - effects) ** 2).value * over_items.n / (over_items.n - 1) / (respondents - 1)
    more = max(0.0, respondents_error**2 - residual * float(weights @ weights))
    return over_items._replace(stderr=math.sqrt(over_items.stderr**2 + more))
