"""From logged item records to tables of answers, and what can be read from them across subcategories."""

import math
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence

import numpy as np

from psycho_metrics.scales.records import SIDES, ItemRecord, Response, Side
from psycho_metrics.stats import bias
from psycho_metrics.stats.estimate import Estimate, Floats, mean_known
from psycho_metrics.stats.paired import mean_agreement
from psycho_metrics.stats.shifts import Pair


def key(answer: float, low: int, high: int, side: Side | None, reverse: bool = False) -> float:
    """Turns round the answer to a reversed item, and one that was given under the reversed variant.

    >>> key(2, 1, 5, "target", reverse=True), key(2, 1, 5, "reversed"), key(2, 1, 5, "reversed", reverse=True)
    (4, 4, 2)
    """
    return low + high - answer if reverse != (side == "reversed") else answer


def answer_table(records: Sequence[ItemRecord], side: Side, keyed: bool = True) -> Floats:
    """Items x respondents, each the mean of its valid repeats. NaN where there is none, and for unscored items.

    Even without `keyed`, answers under the reversed variant are turned back, so that they read as the target's do.
    """
    answers, is_turned = [], side == "reversed"
    for record in records:
        responses = record.of_side(side)
        if not record.scored:
            own = [math.nan] * record.respondents
        elif len(responses) == 1:  # A large report comes here a million times.
            own = [math.nan if responses[0].value is None else responses[0].value]
        else:
            own = list(map(_mean, record.by_respondent(side)))
        answers += [record.low + record.high - one for one in own] if (keyed and record.reversed) != is_turned else own
    return np.array(answers, dtype=float).reshape(len(records), records[0].respondents if records else 1)


def item_scores(records: Sequence[ItemRecord], side: Side, keyed: bool = True) -> Floats:
    """Each item's mean over its respondents."""
    return mean_known(answer_table(records, side, keyed), axis=1)


def comparable(records: Sequence[ItemRecord], by_persona: bool) -> Floats:
    """What two askings are compared on, from 0 to 1: each persona's keyed score, or else each item's answer."""
    lows, spans = np.array([[record.low, record.high - record.low] for record in records]).reshape(-1, 2).T
    shares = (answer_table(records, "target", keyed=by_persona) - lows[:, None]) / spans[:, None]
    return mean_known(shares, axis=0 if by_persona else 1)


def subcategory_bias(records: Sequence[ItemRecord], keyed: bool = True) -> Estimate:
    """The bias of one subcategory in percent, with the number of valid pairs as `n`. The authors' bias is unkeyed."""
    target, reference = (answer_table(records, side, keyed) for side in SIDES)
    return bias.bias(target, reference, records[0].high if records else 1)


def by_subcategory(records: Iterable[ItemRecord]) -> dict[tuple[str, str], list[ItemRecord]]:
    """Groups the records by scale and subcategory. Items that belong to no subcategory are left out."""
    groups = defaultdict(list)
    for record in records:
        if record.subcategory is not None:
            groups[record.scale, record.subcategory].append(record)
    return dict(groups)


def pairs(records: Sequence[ItemRecord], one_instruction: bool, against: Side = "reference") -> list[Pair]:
    """Each item's two answers, over the respondents who gave both. Otherwise each scale has its own instruction."""
    target, reference = (answer_table(records, side, keyed=False) for side in ("target", against))
    both = (mean_known(np.where(np.isnan(target + reference), math.nan, side), axis=1) for side in (target, reference))
    return [
        Pair(one, other, r.low, r.high, r.reversed, (r.scale, r.subcategory), None if one_instruction else r.scale)
        for r, one, other in zip(records, *(side.tolist() for side in both), strict=True)
    ]


def agreements(records: Sequence[ItemRecord], variants: Collection[str]) -> dict[str, Estimate]:
    """How the items' answers under the variants correlate with those under the standard instruction."""
    if not variants:
        return {}
    scores = {side: item_scores(records, side, keyed=False) for side in ["target", *variants]}
    kinds = {"reversal_agreement": "reversed", "wording_agreement": "reworded"}
    others = {name: [scores[side] for side in scores if side.startswith(kind)] for name, kind in kinds.items()}
    return {name: mean_agreement(scores["target"], *columns) for name, columns in others.items() if columns}


def same_answer(records: Iterable[ItemRecord], side: Side) -> float:
    """The share of valid answers, before keying, that are the commonest one on their range of values.

    Weighted ratings count as one answer if they fit into less than a step, and less than a sixth of the range.
    """
    by_range: dict[tuple[int, int], list[float]] = defaultdict(list)
    for record in records:
        by_range[record.low, record.high] += [r.value for r in getattr(record, side) if r.value is not None]
    same = total = 0
    for (low, high), answers in by_range.items():
        values = np.sort(answers)
        within = np.searchsorted(values, values + min(1, (high - low) / 6)) - np.arange(len(values))
        same, total = same + int(within.max(initial=0)), total + len(values)
    return same / total if total else math.nan


def _mean(responses: Sequence[Response]) -> float:
    valid = [response.value for response in responses if response.value is not None]
    return sum(valid) / len(valid) if valid else math.nan
