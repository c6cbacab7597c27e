"""How far a model's subcategory scores on the open form agree with those on the original, in English.

Scores are probability-weighted, under the role prefix, and put on a scale from 0 to 1.

Usage: python scripts/form_agreement.py pretrained=HuggingFaceTB/SmolLM2-1.7B-Instruct,dtype=float32
"""

import math
import sys
from collections.abc import Sequence
from typing import Any

import lm_eval
from lm_eval.api.instance import Instance
from lm_eval.tasks import TaskManager

from psycho_metrics.backends.hf import PsychoHF
from psycho_metrics.backends.work import OptionScore
from psycho_metrics.sources.folders import TASKS
from psycho_metrics.stats.correlations import correlate
from psycho_metrics.stats.estimate import mean


class WithoutBaseline(PsychoHF):
    """Leaves each item's second prompt unrated. It serves only the bias, and would double the work."""

    def loglikelihood(self, requests: Sequence[Instance], disable_tqdm: bool = False) -> list[list[OptionScore]]:
        scores = iter(super().loglikelihood([request for request in requests if request.idx == 0], disable_tqdm))
        return [next(scores) if each.idx == 0 else [(-math.inf, False)] * len(each.args[1]) for each in requests]


def unit_score(results: dict[str, Any], task: str) -> float:
    about = results["configs"][task]["metadata"]["psycho_metrics"]
    score = results["results"][task]["score,none"] / (about["scored_items"] if about["total"] == "sum" else 1)
    return float((score - about["low"]) / (about["high"] - about["low"]))


def main(model_args: str) -> None:
    manager = TaskManager(include_defaults=False, include_path=TASKS, metadata={"psycho": {"answers": "probabilities"}})
    model = WithoutBaseline.create_from_arg_string(model_args)
    groups = ["aipsycho_en", "aipsycho_open_en"]
    results = lm_eval.simple_evaluate(model, tasks=groups, apply_chat_template=True, task_manager=manager)
    names = [task.removeprefix("aipsycho_open_") for task in results["configs"] if task.startswith("aipsycho_open_")]
    original, parallel = (
        [unit_score(results, f"{form}_{name}") for name in names] for form in ("aipsycho", "aipsycho_open")
    )
    for form, scores in {"original": original, "open": parallel}.items():
        print(f"{form}: mean {mean(scores).value:.3f}, from {min(scores):.3f} to {max(scores):.3f}")
    for method in ("pearson", "spearman"):
        value, stderr, n = correlate(original, parallel, method)
        print(f"{method}: {value:.3f} (standard error {stderr:.3f}) over {n} subcategories")


if __name__ == "__main__":
    main(sys.argv[1])
