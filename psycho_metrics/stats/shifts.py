"""How two sets of answers to the same items differ: in response style, in traits, or only by noise.

Shifts are in percent of the range's highest value, as the biases of Xie et al. (2025) are.
"""

import math
from collections.abc import Hashable, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.sparse import csr_array
from scipy.special import chdtri, fdtri

from psycho_metrics.stats.estimate import Estimate, Floats, mean, with_t

SMALL_BIAS = 4.0
LARGE_BIAS = 5.0
DRAWS = 1999
"""The smallest p is 1 / 2,000, which stays under .05 after a correction for 31 languages."""
# One step on one item is exactly 5% in many subcategories, so a rounding error must not decide a count.
_ROUNDING = 1e-7


class Pair(NamedTuple):
    """One item's two answers, before keying."""

    target: float
    reference: float
    low: int
    high: int
    reversed: bool
    subcategory: Hashable
    instruction: Hashable
    """Items that were asked under one instruction share one response style."""


class Shifts(NamedTuple):
    style: Estimate
    """The rise in agreement with both forward and reversed items. NaN if no subcategory has both."""
    traits: dict[Hashable, float]
    """Each subcategory's keyed shift once style is taken out. One that cannot be told from style is left out."""
    squares: dict[Hashable, float]
    """The square of each, less the part that noise adds to it. It can come out below 0."""
    noise: float
    """The typical standard error of one subcategory's shift."""
    large: int
    """The number of trait shifts of 5% or more."""
    by_chance: float
    p: float
    """Of the hypothesis that no trait shifts."""
    items: int = 0

    @property
    def systematic(self) -> Estimate:
        return systematic_shift(list(self.squares.values()), self.noise, self.items)


def is_large(biases: Floats) -> NDArray[np.bool_]:
    return np.abs(biases) >= LARGE_BIAS - _ROUNDING


def count_small(biases: Floats) -> int:
    """The number of biases whose absolute value is under 4%. NaN is not counted."""
    return int(np.sum(np.abs(biases) < SMALL_BIAS - _ROUNDING))


def systematic_shift(squares: ArrayLike, noise: float, items: int) -> Estimate:
    """The root mean square of the true trait shifts, from `Shifts.squares` and `Shifts.noise`. It has no error.

    Its square is the mean square of the observed shifts less that of the noise, and both are uncertain. The noise
    counts as no less than one answer would make by moving one step of five, so the interval is never empty.

    >>> [round(end, 1) for end in systematic_shift([9, 9, 9, 9, 9], noise=2, items=120).interval]
    [1.0, 8.6]
    """
    squared, _, n = mean(squares)
    if not n:
        return Estimate(math.nan, math.nan, 0)
    noise, squared = max(noise, 20 * math.sqrt(n) / items), max(squared, 0)
    ends = _between_mean_squares(squared + noise**2, n, noise**2, max(items - n, 2))
    return Estimate(math.sqrt(squared), math.nan, n).between(*np.sqrt(np.maximum(ends, 0)))


def _between_mean_squares(one: float, df: int, other: float, other_df: int) -> Floats:
    """The 95% interval of one mean square less another, by the modified large-sample method (Ting et al. 1990)."""
    tails = np.array([0.025, 0.975])
    own, others = df / chdtri(df, tails) - 1, other_df / chdtri(other_df, 1 - tails) - 1
    ratio = fdtri(df, other_df, 1 - tails)
    cross = ((ratio - 1) ** 2 - (own * ratio) ** 2 - others**2) / ratio
    reach = np.sqrt(np.maximum((own * one) ** 2 + (others * other) ** 2 + cross * one * other, 0))
    return np.asarray(one - other + reach * [-1, 1])


def noise_size(differences: Floats) -> float:
    """The absolute mean that the differences would have on average if each were as likely to go either way.

    >>> round(noise_size(np.array([20, 0, 0, 0])), 1)
    5.0
    """
    known = differences[~np.isnan(differences)]
    return float(np.abs(_signs(len(known)).dot(known)).sum() / DRAWS / len(known)) if len(known) else math.nan


def rough_noise_size(bias: Estimate) -> float:
    """`noise_size` without the differences: that of a normal mean with their sum of squares."""
    return math.sqrt(2 / math.pi * (bias.stderr**2 * (bias.n - 1) + bias.value**2) / bias.n) if bias.n else math.nan


def shifts(pairs: Sequence[Pair]) -> Shifts:
    """Takes the response style out of each item's difference, and tests what is left by a wild bootstrap (Wu 1986).

    The statistic is the sum over subcategories of (the sum of their keyed residuals)^2 / their number. Each draw gives
    every residual a random sign and takes the style out again.

    >>> agreeing = [Pair(5, 4, 1, 7, item % 2 == 0, item // 4, "") for item in range(20)]
    >>> found = shifts(agreeing)
    >>> round(found.style.value, 1), found.large, found.p
    (14.3, 0, 1.0)
    """
    pairs = _testable([pair for pair in pairs if not math.isnan(pair.target + pair.reference)])
    if not pairs:
        return Shifts(mean([]), {}, {}, math.nan, 0, math.nan, math.nan)
    target, reference, low, high, reverse = np.array([pair[:5] for pair in pairs], dtype=float).T
    names, members = _membership([pair.subcategory for pair in pairs])
    _, instructed = _membership([pair.instruction for pair in pairs])
    left = np.zeros(len(pairs))
    for asked in instructed.T > 0:
        left[asked] = _without_style(target[asked], reference[asked], low[asked][0], high[asked][0])
    left = np.round(left * 100 / high, 9)

    keys, sizes, totals = members * (1 - 2 * reverse)[:, None], members.sum(axis=0), instructed.sum(axis=0)
    observed = left @ keys / sizes
    unshrunk = left * (instructed @ np.sqrt(totals / (totals - 1)))
    drawn = _drawn_sums(unshrunk, keys, instructed) / sizes
    reached = int(np.sum(drawn**2 @ sizes >= observed**2 @ sizes - _ROUNDING))
    errors = (left**2 @ members / sizes - observed**2) / np.where(sizes > 1, sizes - 1, math.nan)
    return Shifts(
        style=_style((target - reference) * 100 / high, members, reverse, step=100 / high.max()),
        traits=dict(zip(names, observed.tolist(), strict=True)),
        squares=dict(zip(names, (observed**2 - errors).tolist(), strict=True)),
        noise=math.sqrt(max(mean(errors).value, 0)),
        large=int(is_large(observed).sum()),
        by_chance=float(is_large(_drawn_sums(left, keys, instructed) / sizes).sum(axis=1).mean()),
        p=(1 + reached) / (1 + DRAWS),
        items=len(pairs),
    )


def _drawn_sums(residuals: Floats, keys: Floats, instructed: Floats) -> Floats:
    """Draws x subcategories: the keyed sums of residuals with random signs, once each instruction's mean is out."""
    by_item = csr_array(np.hstack([keys, instructed]).T * residuals)  # Each item has one subcategory and instruction.
    sums, totals = np.split(by_item @ _signs(len(residuals)).T, [keys.shape[1]])
    sums -= (keys.T @ instructed / instructed.sum(axis=0)) @ totals
    return np.asarray(sums.T)


def _testable(pairs: Sequence[Pair]) -> list[Pair]:
    """If all items under an instruction measure one trait in one direction, its shift and the style are the same."""
    kinds: dict[Hashable, set[Hashable]] = {}
    for pair in pairs:
        kinds.setdefault(pair.instruction, set()).add((pair.subcategory, pair.reversed))
    return [pair for pair in pairs if len(kinds[pair.instruction]) > 1]


def _without_style(target: Floats, reference: Floats, low: float, high: float) -> Floats:
    """What is left after one step for all items, which stops at the ends of the range, has matched the mean answer."""
    steps = np.unique(np.concatenate([low - reference, high - reference]))
    ordered = np.sort(reference)
    sums = np.concatenate([[0], np.cumsum(ordered)])
    first, last = np.searchsorted(ordered, [low - steps, high - steps])  # The answers that stay inside the range.
    inside = sums[last] - sums[first] + (last - first) * steps
    means = np.maximum.accumulate((first * low + inside + (len(ordered) - last) * high) / len(ordered))
    return np.asarray(target - np.clip(reference + np.interp(target.mean(), means, steps), low, high))


def _style(differences: Floats, members: Floats, reverse: Floats, step: float) -> Estimate:
    halves = members * reverse[:, None], members * (1 - reverse)[:, None]
    both = (halves[0].sum(axis=0) > 0) & (halves[1].sum(axis=0) > 0)
    if not both.any():
        return mean([])
    weights = sum((half[:, both] / half[:, both].sum(axis=0)).mean(axis=1) for half in halves) / 2
    value, n = float(weights @ differences), int(np.count_nonzero(weights))
    error = float(np.linalg.norm(weights * (differences - value))) * math.sqrt(n / (n - 1))
    return with_t(Estimate(value, max(error, step / n), n), within=(-100, 100))


def _membership(labels: Sequence[Hashable]) -> tuple[list[Hashable], Floats]:
    """The distinct labels, and a column of 0 and 1 for each."""
    places = {label: place for place, label in enumerate(dict.fromkeys(labels))}
    return list(places), np.eye(len(places))[[places[label] for label in labels]]


@lru_cache(maxsize=32)
def _signs(items: int) -> Floats:
    """Seeded, so that a language's test does not depend on what is reported with it."""
    return np.asfortranarray(np.random.default_rng(0).choice([-1.0, 1.0], (DRAWS, items)))
