"""Which model object answers our tasks when the user has chosen lm-eval's own `hf` or `vllm`."""

import os
from contextlib import AbstractContextManager
from typing import Any
from unittest.mock import patch

from lm_eval.api import registry
from lm_eval.api.model import CachingLM

from psycho_metrics.backends.local import LocalBackend

STOCK_ROUTE = "PSYCHO_METRICS_STOCK_ROUTE"


def loading_as_ours() -> AbstractContextManager[Any]:
    """While it lasts, `hf` and `vllm` load their model as our back ends do. That could change another benchmark."""
    get_model = registry.get_model
    return patch.object(registry, "get_model", lambda name: _our_class(stock := get_model(name)) or stock)


def model_for_our_tasks(loaded: Any) -> Any:
    """Our own back end over the weights of lm-eval's `hf` or `vllm`, and otherwise the model itself.

    It is never behind --use_cache, which does not tell models apart.
    """
    model = loaded.lm if isinstance(loaded, CachingLM) else loaded
    ours = _our_class(type(model))
    return ours.over(model) if ours else model


def _our_class(stock: type) -> type[LocalBackend] | None:
    """A subclass of `hf` or `vllm` may compute in a way of its own, so it has none."""
    if os.environ.get(STOCK_ROUTE) == "1":
        return None
    # Names are compared because importing either class would import its libraries.
    match stock.__module__, stock.__name__:
        case "lm_eval.models.huggingface", "HFLM":
            from psycho_metrics.backends.hf.backend import PsychoHF

            return PsychoHF
        case "lm_eval.models.vllm_causallms", "VLLM":
            from psycho_metrics.backends.vllm.backend import PsychoVLLM

            return PsychoVLLM
    return None
