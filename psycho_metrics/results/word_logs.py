"""What a word task logs for each word, and the compact samples file that `run` writes for probabilities.

lm-eval's line repeats the prompt for each value of the range, and the rating for each metric.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from operator import attrgetter
from typing import Any

from pydantic_core import to_json

from psycho_metrics.norms.metrics import BY_REPEAT, RatedWord, WordMetric
from psycho_metrics.scales.records import RECORD_KEY

FORMAT = 1
FORMAT_KEY = "psycho_log"


def logged_word(
    word: RatedWord, responses: Mapping[str, Sequence[Any]], metrics: Mapping[str, WordMetric]
) -> dict[str, Any]:
    """The word's record under `RECORD_KEY`, and under each other metric's name what it takes, such as (human, model).

    The record has `responses` by variant, unless its fields say all: one valid answer from probabilities.
    """
    used = {"spread", *(field for metric in metrics.values() for field in metric.fields)}
    record = {field: value for field, value in word._asdict().items() if field in used}
    if len(responses) > 1 or (responses and word.rating is None):
        record["responses"] = responses
    taken = {name: attrgetter(*each.fields)(word) for name, each in metrics.items() if BY_REPEAT not in each.fields}
    return taken | {RECORD_KEY: record}


def compact_lines(samples: Iterable[Mapping[str, Any]]) -> Iterator[bytes]:
    """From lm-eval's samples, which hold the options and the scores of each prompt together."""
    frames: list[list[str]] = []
    for sample in samples:
        # For a chat API, lm-eval wraps the conversation's JSON in a tuple.
        prompts = [text if isinstance(text, str) else text[0] for text, _ in sample["arguments"]]
        word, rated = sample["doc"]["word"], sample[RECORD_KEY].copy()
        rated.pop("human", None)
        logprobs = [logprob for scores in sample["filtered_resps"] for logprob, _ in scores]
        line = {"doc_id": sample["doc_id"], "doc": sample["doc"], "rated": rated, "logprobs": logprobs}
        if not frames:
            line |= {FORMAT_KEY: FORMAT, "options": sample["arguments"][0][1]}
        if prompts != list(map(word.join, frames)):
            line["prompts"] = frames = [prompt.split(word) for prompt in prompts]
        yield to_json(line, inf_nan_mode="constants") + b"\n"
