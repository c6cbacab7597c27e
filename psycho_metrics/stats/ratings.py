"""A rating from the probabilities that a model gives to the values of a scale."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from psycho_metrics.stats.estimate import Floats

LOW_MASS = 0.5
"""Under this option mass, a model was mostly not answering with a number."""
MAX_STEPS = 100
"""From the lowest value of a user's own scale to its highest."""


class Rating(NamedTuple):
    value: float
    direct: int
    spread: float
    mass: float


def rate(
    logprobs: Sequence[float], values: Sequence[int], starts_with: Mapping[int, int] | None = None
) -> Rating | None:
    """The probability-weighted rating of Conde et al. (2025). None when no value has a probability, or one is NaN.

    With p(v) the probability of value v: mass = sum p(v), value = sum v p(v) / mass, spread is the standard deviation
    of that distribution, and direct is its most probable value (the lowest of equals).

    `starts_with` maps the index of an option to the index of the longest other one that its tokens start with, as
    "10" may start with "1". Its probability is part of that one's, and is taken out of it.
    """
    top = max(logprobs)
    if not math.isfinite(top) or any(map(math.isnan, logprobs)):
        return None
    weights = [math.exp(logprob - top) for logprob in logprobs]
    for longer, shorter in (starts_with or {}).items():
        weights[shorter] = max(0.0, weights[shorter] - math.exp(logprobs[longer] - top))
    total = sum(weights)
    value = sum(v * weight for v, weight in zip(values, weights, strict=True)) / total
    variance = sum((v - value) ** 2 * weight for v, weight in zip(values, weights, strict=True)) / total
    return Rating(value, values[weights.index(max(weights))], math.sqrt(variance), total * math.exp(top))


def round_half_up(values: ArrayLike) -> Floats:
    """floor(x + 1/2). numpy rounds halves to even, and human means often end in .5."""
    rounded: Floats = np.floor(np.asarray(values, dtype=float) + 0.5)
    return rounded
