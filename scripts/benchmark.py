"""Measures the speed figures of the docs on this machine. Run it while nothing else does.

  hf        lm-eval's hf at its best batch size beside psycho-hf, on the same weights
  vllm      lm-eval's vllm at batch_size=auto beside psycho-vllm, on the same engine
  engine    psycho-vllm beside its own bare engine, which is given ready token ids, on a model of one layer
  startup   the time that our start-up hook adds to an unrelated Python program
  weights   measures nothing, but saves random weights in the shape of Llama 3.1 8B, to give as pretrained=

hf and vllm time the back end alone, on real prompts with the chat template. Beside word tasks, --tasks takes `text`
(the English open form, with replies of up to 16 tokens) and `personas` (the same from probabilities, for 4 personas).
Stock is lm-eval's own code, which our tasks take with PSYCHO_METRICS_STOCK_ROUTE=1. After a warm-up the two sides take
turns, and every round has new items. Stock answers the first of a round's items, and is compared on those.
benchmark_host.py, benchmark_hosted.py and benchmark_overlap.py measure whole commands.
"""

import argparse
import copy
import math
import os
import platform
import statistics
import subprocess
import sys
import sysconfig
import tempfile
import time
from collections.abc import Callable
from contextlib import nullcontext
from functools import partial
from importlib.metadata import version
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

from psycho_metrics.backends.base import CachingBackend
from psycho_metrics.backends.work import RatingRequest, plan_prompts, value_by_value
from psycho_metrics.sources.folders import TASKS

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
# Items in a round on a CPU, for stock and for us: about ten seconds each on two cores.
ITEMS = {
    "hf": {"glasgow": (16, 128), "lancaster": (32, 640), "text": (8, 24), "personas": (2, 32)},
    "vllm": {"glasgow": (8, 320), "lancaster": (16, 1280), "text": (24, 24), "personas": (1, 32)},
}
FORMS: dict[str, dict[str, Any]] = {
    "text": {"answers": "text"},
    "personas": {"answers": "probabilities", "personas": 4},
}
GPU_SCALE = 8
SHAPE_8B = {
    "vocab_size": 128256, "hidden_size": 4096, "intermediate_size": 14336, "num_hidden_layers": 32,
    "num_attention_heads": 32, "num_key_value_heads": 8, "max_position_embeddings": 8192,
}  # fmt: skip


class Round(NamedTuple):
    items: int
    speed: float
    """In items a second."""
    tokens_an_item: float
    answers: list[Any]
    """What `comparable` gives."""


class Workload:
    """The requests for words or for a questionnaire's items, dealt into a warm-up (round 0) and the timed rounds."""

    def __init__(self, name: str, lm: Any, run: argparse.Namespace) -> None:
        from lm_eval.tasks import TaskManager

        from psycho_metrics.harness.asking import Asking

        kind = name.split("_")[0]
        options = {"psycho": {"min_option_mass": 0, **FORMS.get(name, {})}}  # The weights may be random.
        folder = TASKS / ("aipsycho_open" if name in FORMS else kind)
        manager = TaskManager(include_defaults=False, include_path=folder, metadata=options)
        tasks = manager.load("aipsycho_open_en" if name in FORMS else name)["tasks"].values()
        most = sum(len(task.eval_docs) for task in tasks) // (run.rounds + 1)
        self.few, self.many = (min(math.ceil(items * run.scale), most) for items in ITEMS[run.part][kind])
        self._items: list[list[Any]] = []
        for task in tasks:
            if (missing := self.many * (run.rounds + 1) - len(self._items)) > 0:
                if task.from_text:
                    task.config.generation_kwargs["max_gen_toks"] = 16
                task.prepare(Asking(lm, chat=True, system_instruction=None, fewshot_as_multiturn=True))
                task.build_all_requests(limit=missing)
                self._items += [list(own) for _, own in groupby(task.instances, lambda request: request.doc_id)]

    def filling(self, batch: int) -> int:
        """The number of items whose prompts fill a batch of this size."""
        return math.ceil(batch / len({request.args[0] for request in self._items[0]}))

    def requests(self, number: int, items: int) -> list[Any]:
        return [request for item in self._items[number * self.many :][:items] for request in item]

    def answer(self, lm: Any, tokens: list[int], number: int, items: int) -> Round:
        """Times the first items of a round. The model appends to `tokens` what it computes."""
        requests = self.requests(number, items)
        ask = partial(getattr(lm, requests[0].request_type), disable_tqdm=True)
        if isinstance(requests[0], RatingRequest) and not isinstance(lm, CachingBackend):
            ask = partial(value_by_value, ask)
        tokens.clear()
        began = time.perf_counter()
        answers = ask(requests)
        speed = items / (time.perf_counter() - began)
        return Round(items, speed, sum(tokens) / items, comparable(answers))


def comparable(answers: list[Any]) -> list[Any]:
    """Replies, or each option's log-probability less that of its prompt's first option, which is what a rating needs.

    After a reply lead, stock adds to every option the log-probability of the lead's last space, and we do not.
    """
    if isinstance(answers[0], str):
        return list(map(str, answers))
    return [own - scores[0][0] for scores in answers for own, _ in scores]


def show(name: str, batch_size: int | str, stock: list[Round], ours: list[Round]) -> None:
    print(f"\n{name}: items a second in each round; tokens computed an item")
    for label, rounds in ((f"stock, batch size {batch_size}", stock), ("ours", ours)):
        speeds = " ".join(f"{each.speed:8.2f}" for each in rounds)
        tokens = statistics.fmean(each.tokens_an_item for each in rounds)
        print(f"  {label:<24}{rounds[0].items:6} items {speeds}; {tokens:7.1f}")
    ratios = [own.speed / theirs.speed for theirs, own in zip(stock, ours, strict=True)]
    ratio = f"{statistics.median(ratios):.1f}x ({min(ratios):.1f} to {max(ratios):.1f})"
    pairs = [pair for a, b in zip(stock, ours, strict=True) for pair in zip(a.answers, b.answers, strict=False)]
    if isinstance(pairs[0][0], str):
        print(f"  {ratio}; {sum(a == b for a, b in pairs)} of {len(pairs)} replies are the same", flush=True)
    else:
        largest = max(abs(a - b) for a, b in pairs)
        print(f"  {ratio}; largest difference {largest:.0e} in log-probability", flush=True)


def hf(run: argparse.Namespace) -> None:
    from lm_eval.models.huggingface import HFLM

    from psycho_metrics.backends.hf import PsychoHF

    ours = PsychoHF(**model_arguments(run, lambda gpu: {"dtype": "float32", "device": "cuda" if gpu else "cpu"}))
    stock: Any = copy.copy(ours)  # The same weights and arguments, with none of our methods.
    stock.__class__ = HFLM
    tokens: list[int] = []
    ours.model.get_input_embeddings().register_forward_pre_hook(lambda _, inputs: tokens.append(inputs[0].numel()))
    rate = matrix_rate(ours)
    print(f"This machine multiplies large {ours.model.dtype} matrices at {rate / 1e9:,.0f} GFLOPS.")
    for name in run.tasks:
        workload = Workload(name, ours, run)
        workload.answer(ours, tokens, 0, workload.few)
        batch = ours.batch_size_per_gpu = stock.batch_size_per_gpu = best_batch_size(stock, workload)
        few = min(math.ceil(workload.few / workload.filling(batch)) * workload.filling(batch), workload.many)
        pairs = [
            (workload.answer(stock, tokens, number, few), workload.answer(ours, tokens, number, workload.many))
            for number in range(1, run.rounds + 1)
        ]
        show(name, batch, [theirs for theirs, _ in pairs], [own for _, own in pairs])
        shares = [own.speed * operations(ours.model, own.tokens_an_item) / rate for _, own in pairs]
        print(f"  ours reaches {min(shares):.0%} to {max(shares):.0%} of the machine's rate")
    print(f"\nRoute: {ours.route}")


def matrix_rate(lm: Any, size: int = 2048) -> float:
    """The most operations a second in a product of two large matrices, with either of torch's libraries."""
    import torch

    from psycho_metrics.backends.hf.matmul import quick_linear_layers

    matrix = torch.randn(size, size, device=lm.device, dtype=lm.model.dtype)
    seconds = []
    for library in (nullcontext(), quick_linear_layers(lm.device)):
        with library:
            for _ in range(5):
                began = time.perf_counter()
                torch.nn.functional.linear(matrix, matrix)[0, 0].item()  # Reading a number waits for a GPU.
                seconds.append(time.perf_counter() - began)
    return 2 * size**3 / min(seconds)


def operations(model: Any, tokens: float) -> float:
    """Those of the layers' weights for an item's tokens, and of the head once. Attention is not counted."""
    in_layers = sum(weights.numel() for weights in model.get_decoder().layers.parameters())
    return 2 * float(in_layers * tokens + model.get_output_embeddings().weight.numel())


def best_batch_size(stock: Any, workload: Workload) -> int:
    """Doubles the batch size until twice in a row that is no faster, or items or memory run out."""
    import torch

    stock.batch_size_per_gpu = 1
    workload.answer(stock, [], 0, 1)
    speeds, best, size = {}, 1, 1
    while size <= min(4 * best, workload.many):
        stock.batch_size_per_gpu = size
        try:
            speeds[size] = workload.answer(stock, [], 0, max(workload.filling(size), workload.few // 2)).speed
        except torch.OutOfMemoryError:
            break
        best, size = max(speeds, key=speeds.__getitem__), 2 * size
    return best


def vllm(run: argparse.Namespace) -> None:
    from lm_eval.models.vllm_causallms import VLLM

    from psycho_metrics.backends.vllm.backend import PsychoVLLM

    arguments = model_arguments(run, lambda gpu: {"dtype": "bfloat16", "max_model_len": 4096, "enforce_eager": not gpu})
    ours = PsychoVLLM(**arguments)
    stock: Any = copy.copy(ours)  # The same engine, with none of our methods.
    stock.__class__, stock.batch_size = VLLM, "auto"
    tokens: list[int] = []
    step = ours.model.llm_engine.step

    def counted() -> Any:
        outputs = step()
        for each in (output for output in outputs if output.finished):
            uncached = len(each.prompt_token_ids) - (each.num_cached_tokens or 0)
            tokens.append(uncached + len(each.outputs[0].token_ids) - 1)
        return outputs

    def afresh(workload: Workload, lm: Any, number: int, items: int) -> Round:
        ours.model.reset_prefix_cache()  # Neither side may gain from the other's work.
        return workload.answer(lm, tokens, number, items)

    ours.model.llm_engine.step = counted
    for name in run.tasks:
        workload = Workload(name, ours, run)
        afresh(workload, ours, 0, workload.few)
        pairs = [
            (afresh(workload, stock, number, workload.few), afresh(workload, ours, number, workload.many))
            for number in range(1, run.rounds + 1)
        ]
        show(name, "auto", [theirs for theirs, _ in pairs], [own for _, own in pairs])
    ours.model.llm_engine.engine_core.shutdown()


def model_arguments(run: argparse.Namespace, defaults: Callable[[bool], dict[str, Any]]) -> dict[str, Any]:
    """The user's over the defaults for a GPU or a CPU. Also prints what the figures depend on."""
    import torch
    from lm_eval.utils import simple_parse_args_string

    gpu = torch.cuda.is_available()
    run.scale = run.scale or (GPU_SCALE if gpu else 1)
    arguments: dict[str, Any] = {"pretrained": MODEL} | defaults(gpu) | simple_parse_args_string(run.model_args)
    if "answer_cache" in arguments:
        sys.exit("Answers from a cache say nothing of speed. Leave out answer_cache.")
    gpus = [torch.cuda.get_device_name(number) for number in range(torch.cuda.device_count())]
    packages = ["torch", "transformers", *(["vllm"] if run.part == "vllm" else [])]
    print(f"GPUs: {', '.join(gpus) or 'none'}; torch threads: {torch.get_num_threads()}")
    print(", ".join(f"{package} {version(package)}" for package in packages))
    print(",".join(f"{name}={value}" for name, value in arguments.items() if not name.endswith("token")), flush=True)
    return arguments


def engine(run: argparse.Namespace) -> None:
    """The bare engine gets the very requests that psycho-vllm makes, for other words, in one call."""
    from benchmark_host import make_model
    from vllm import SamplingParams, TokensPrompt

    from psycho_metrics.backends.vllm.backend import PsychoVLLM
    from psycho_metrics.backends.vllm.plan import plan

    with tempfile.TemporaryDirectory() as folder:
        lm = PsychoVLLM(str(make_model(Path(folder))), dtype="float32", max_model_len=1024, enforce_eager=True)
        workload = Workload("lancaster_visual", lm, argparse.Namespace(part="vllm", rounds=2 * run.rounds, scale=3))
        workload.answer(lm, [], 0, workload.few)
        ours, bare = [], []
        for number in range(1, 2 * run.rounds, 2):
            ours.append(workload.answer(lm, [], number, workload.many).speed)
            prompts = plan_prompts(workload.requests(number + 1, workload.many))[0]
            asks = [(context, ask) for context, options in map(lm._tokens, prompts) for ask in plan(options)]
            tokens = [TokensPrompt(prompt_token_ids=[*context, *ask.path]) for context, ask in asks]
            settings = [SamplingParams(**ask.sampling_arguments()) for _, ask in asks]
            began = time.perf_counter()
            lm.model.generate(tokens, settings, use_tqdm=False)
            bare.append(len(prompts) / (time.perf_counter() - began))
        lm.model.llm_engine.engine_core.shutdown()
    print(f"Words a second: psycho-vllm {max(ours):.0f}, the bare engine {max(bare):.0f} ({max(ours) / max(bare):.0%})")


def startup(run: argparse.Namespace) -> None:
    """Python without its site set-up, with and without our .pth file, importing some of the standard library."""
    site, package = sysconfig.get_path("purelib"), Path(__file__).parent.parent
    before = f"import site, sys; sys.path += [{site!r}, {str(package)!r}]; "
    hook = f"site.addpackage({site!r}, 'psycho_metrics.pth', set()); assert 'psycho_metrics._autoload' in sys.modules; "

    def milliseconds(setup: str) -> float:
        began = time.perf_counter()
        subprocess.run([sys.executable, "-S", "-c", f"{before}{setup}import argparse, json, logging"], check=True)
        return (time.perf_counter() - began) * 1000

    pairs = [(milliseconds(""), milliseconds(hook)) for _ in range(run.rounds)]
    added = statistics.median(hooked - plain for plain, hooked in pairs)
    print(f"Start-up: {added:+.2f} ms on {statistics.median(plain for plain, _ in pairs):.1f} ms (medians)")


def weights(run: argparse.Namespace) -> None:
    import torch
    from transformers import AutoModelForCausalLM, AutoTokenizer, LlamaConfig

    tokenizer = AutoTokenizer.from_pretrained(run.tokenizer)
    config = LlamaConfig(**SHAPE_8B, bos_token_id=tokenizer.bos_token_id, eos_token_id=tokenizer.eos_token_id)
    torch.manual_seed(0)
    with torch.device("cuda" if torch.cuda.is_available() else "cpu"):
        model = AutoModelForCausalLM.from_config(config, dtype=torch.bfloat16)
    model.save_pretrained(run.folder, max_shard_size="5GB")
    tokenizer.save_pretrained(run.folder)
    print(f"Saved {model.num_parameters():,} random weights in {run.folder}.")


def processor() -> str:
    lines = info.read_text().splitlines() if (info := Path("/proc/cpuinfo")).exists() else []
    return next((line.split(": ")[1] for line in lines if line.startswith("model name")), platform.machine())


def main(arguments: list[str] | None = None) -> None:
    commands: dict[str, Callable[[argparse.Namespace], None]] = {
        one.__name__: one for one in (hf, vllm, engine, startup, weights)
    }
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parts = parser.add_subparsers(dest="part", required=True)
    for name in ITEMS:
        part = parts.add_parser(name)
        part.add_argument("--model_args", default="", help=f"as for lm_eval, for both sides (default: {MODEL})")
        part.add_argument("--tasks", nargs="+", default=["glasgow_arousal", "lancaster_gustatory", *FORMS])
        part.add_argument("--rounds", type=int, default=3)
        part.add_argument("--scale", type=float, help=f"multiplies the items in a round (1; {GPU_SCALE} on a GPU)")
    parts.add_parser("engine").add_argument("--rounds", type=int, default=3)
    parts.add_parser("startup").add_argument("--rounds", type=int, default=100)
    part = parts.add_parser("weights")
    part.add_argument("folder")
    part.add_argument("--tokenizer", default=MODEL, help=f"its name or folder (default: {MODEL})")
    run = parser.parse_args(arguments)
    print(f"{processor()}, {os.cpu_count()} cores; Python {platform.python_version()}, lm-eval {version('lm-eval')}")
    commands[run.part](run)


if __name__ == "__main__":
    main()
