"""How psycho-vllm starts its engine, and whether that engine can score a prompt's options in one request."""

from collections.abc import Mapping
from copy import copy
from pathlib import Path
from typing import Any

from lm_eval.models import vllm_causallms
from safetensors import safe_open
from transformers import PreTrainedConfig
from vllm import EngineArgs, SamplingParams
from vllm.platforms import current_platform

from psycho_metrics.backends.vllm.plan import Ask
from psycho_metrics.core.errors import UserError

CPU_BLOCK_SIZE = 32
"""The smallest cache block that vLLM supports on a CPU. Only whole blocks are reused, and the default of 128 tokens is
longer than our prompts' common prefix. On a GPU the default is usually 16, and is left alone."""


def engine_arguments(given: Mapping[str, Any]) -> dict[str, Any]:
    """The user's model arguments with our defaults added. vLLM turns prefix caching on by itself."""
    check_logprobs_mode(given)
    defaults: dict[str, Any] = {"block_size": CPU_BLOCK_SIZE} if current_platform.is_cpu() else {}
    # lm-eval would take the tokenizer and its chat template from the main branch, whatever the revision.
    if not given.get("tokenizer"):
        defaults["tokenizer_revision"] = given.get("revision")
    arguments = defaults | dict(given)
    # lm-eval ignores enable_thinking inside chat_template_args, so it is moved to the top level.
    if "enable_thinking" in (template_arguments := dict(given.get("chat_template_args") or {})):
        arguments.setdefault("enable_thinking", template_arguments.pop("enable_thinking"))
        arguments["chat_template_args"] = template_arguments
    return arguments


def tokenizer_of_revision(arguments: Mapping[str, Any], add_bos_token: bool | None) -> Any:
    """For an engine that lm-eval's `vllm` has started. None unless that has taken the tokenizer from another branch."""
    if not arguments["revision"] or arguments["tokenizer"] or arguments["tokenizer_revision"]:
        return None
    settings = {name: arguments[name] for name in ("revision", "tokenizer_mode", "trust_remote_code")}
    settings |= {} if add_bos_token is None else {"add_bos_token": add_bos_token}
    return vllm_causallms.get_tokenizer(arguments["model"], **settings)


def check_logprobs_mode(arguments: Mapping[str, Any]) -> None:
    if arguments.get("logprobs_mode", "raw_logprobs") != "raw_logprobs":
        raise UserError("Ratings need the model's own log-probabilities. Leave out logprobs_mode.")


def float32_head(pretrained: str, given: Mapping[str, Any]) -> dict[str, Any]:
    """The argument that has vLLM compute the logits in float32. It refuses that for a quantized head."""
    overrides = given.get("hf_overrides") or {}
    try:
        config, _ = PreTrainedConfig.get_config_dict(pretrained, revision=given.get("revision"))
    except (OSError, ValueError):  # vLLM reads formats that transformers does not.
        return {}
    quantized = given.get("quantization") or any("quantization" in name for name in config)
    if quantized or not config or callable(overrides):
        return {}
    head = {"head_dtype": overrides.get("head_dtype", "float32")}
    # A model that also reads images, such as Gemma 3, builds its language model from `text_config`.
    inner = {"text_config": head | overrides.get("text_config", {})} if config.get("text_config") else {}
    return {"hf_overrides": head | overrides | inner}


def head_dtype(model_config: Any) -> str:
    """The precision in which the language model computes its logits."""
    language_model = copy(model_config)
    language_model.hf_config = model_config.hf_text_config
    return str(getattr(language_model, "head_dtype", model_config.dtype))


def check_adapter(folder: str | None) -> None:
    """Refuses a LoRA adapter that changes the embeddings or the head, which vLLM may skip without a word."""
    path = Path(folder or "", "adapter_model.safetensors")
    if not (folder and path.is_file()):
        return
    with safe_open(path, "pt") as adapter:
        found = sorted({"embed_tokens", "lm_head"} & {part for key in adapter.keys() for part in key.split(".")})  # noqa: SIM118
    if found:
        raise UserError(
            f"The adapter changes {' and '.join(found)}, which vLLM may skip. Merge it into the model, or use "
            "--model hf with peft=."
        )


def engine_config(lm: Any) -> tuple[Any, Any | None]:
    """vLLM's `ModelConfig` and `VllmConfig`. With data parallelism no engine runs yet, and the second is None."""
    if lm.data_parallel_size > 1:
        return EngineArgs(**lm.model_args).create_model_config(), None
    engine = lm.model.llm_engine.vllm_config
    return engine.model_config, engine


def stock_reason(arguments: Mapping[str, Any], engine: Any | None) -> str | None:
    """Why this engine needs a request for each option, if it does."""
    needed = Ask(path=(), stem=(0,), choices=(1,)).sampling_arguments()
    if missing := sorted(needed.keys() - set(SamplingParams.__struct_fields__)):
        return f"this vLLM has no {' or '.join(missing)} (upgrade it)"
    asked_for = any(arguments.get(name) for name in ("speculative_config", "spec_method", "spec_model"))
    if asked_for or (engine and engine.speculative_config):
        return "speculative decoding does not support logprob_token_ids (leave it out)"
    return None
