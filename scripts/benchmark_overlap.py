"""Measures how much of the host's work hides behind the model's, on a machine that does nothing else.

It runs `psycho-metrics run` on psycho-vllm, with logs, the answer cache and the summary, or with --plain
`lm_eval --model vllm`. A stand-in takes the place of the engine: it needs a fixed time for each request and, like the
real one in its own process, leaves the interpreter free. The run is timed from the moment that the model is loaded.
"""

import argparse
import random
import sys
import tempfile
import time
from functools import cache
from pathlib import Path
from types import SimpleNamespace
from typing import Any
from unittest.mock import patch

from benchmark_host import make_model

DIFFERENT_ANSWERS = 101


class StandIn:
    """Has the methods of vLLM's `LLM` that psycho-vllm scores with."""

    def __init__(self, seconds_a_request: float) -> None:
        self.seconds_a_request = seconds_a_request
        self.requests = 0
        self._queue: list[Any] = []
        self._done_at = 0.0

    def load(self, **arguments: Any) -> "StandIn":
        from vllm import EngineArgs

        config = EngineArgs(**arguments).create_engine_config()
        self.llm_engine = SimpleNamespace(vllm_config=config, model_config=config.model_config)
        self.loaded_at, self.host_at_load = time.perf_counter(), time.process_time()
        return self

    def enqueue(self, prompts: list[Any], settings: list[Any], **_: Any) -> None:
        self._done_at = max(self._done_at, time.perf_counter()) + len(prompts) * self.seconds_a_request
        for each in settings:
            self.requests += 1
            self._queue.append(
                output(tuple(each.logprob_token_ids), each.max_tokens, self.requests % DIFFERENT_ANSWERS)
            )

    def wait_for_completion(self, **_: Any) -> list[Any]:
        time.sleep(max(0.0, self._done_at - time.perf_counter()))
        finished, self._queue = self._queue, []
        return finished

    def generate(self, prompts: list[Any], sampling_params: list[Any], **_: Any) -> list[Any]:
        self.enqueue(prompts, sampling_params)
        return self.wait_for_completion()


@cache
def output(wanted: tuple[int, ...], steps: int, seed: int) -> Any:
    """Random log-probabilities of the wanted tokens, in vLLM's own form."""
    from vllm.logprobs import FlatLogprobs, Logprob

    chance, flat = random.Random(seed), FlatLogprobs()
    for _ in range(steps - 1):  # The white space ahead of the value is certain.
        flat.append({token: Logprob(0.0 if token == wanted[0] else -20.0, rank=1) for token in wanted})
    flat.append({token: Logprob(chance.uniform(-2.4, -2.2), rank=1) for token in wanted})
    completion = SimpleNamespace(token_ids=wanted[:steps], logprobs=flat, finish_reason="length")
    return SimpleNamespace(outputs=[completion], prompt_token_ids=[], num_cached_tokens=0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--tasks", default="word_norms")
    parser.add_argument("--milliseconds", type=float, default=0.5, help="the engine's time for a word")
    parser.add_argument("--plain", action="store_true", help="run lm_eval itself, without logs")
    given = parser.parse_args()
    from lm_eval.__main__ import cli_evaluate

    from psycho_metrics import cli

    command = cli_evaluate if given.plain else cli.main
    engine = StandIn(given.milliseconds / 1000)
    with tempfile.TemporaryDirectory() as folder, patch("lm_eval.models.vllm_causallms.LLM", engine.load):
        model = f"pretrained={make_model(Path(folder, 'model'))},dtype=float32,max_model_len=1024"
        sys.argv[1:] = ["run", "--model", "vllm", "--model_args", model, "--tasks", given.tasks]
        sys.argv += ["--output_path", f"{folder}/results", "--apply_chat_template"]
        try:
            command()
        except SystemExit as end:
            if end.code:
                raise
        whole, host = time.perf_counter() - engine.loaded_at, time.process_time() - engine.host_at_load
    busy = engine.requests * engine.seconds_a_request
    print(f"{engine.requests:,} requests: the engine {busy:.1f} s, the host {host:.1f} s, the run {whole:.1f} s")
    print(f"The run takes {whole / busy:.2f} times the engine's time.")


if __name__ == "__main__":
    main()
