"""psycho-vllm beside lm-eval's vllm on one real engine, and psycho-api on a real `vllm serve`."""

import json
import math
import os
import pickle
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from copy import copy
from functools import partial
from importlib.util import find_spec
from types import SimpleNamespace
from unittest.mock import patch

import pytest
import requests

if not find_spec("vllm"):
    pytest.skip("needs vLLM: install the vllm extra, or a CPU build", allow_module_level=True)

import torch
from huggingface_hub import hf_hub_download, model_info
from lm_eval.api.instance import Instance
from lm_eval.api.registry import get_model
from lm_eval.models import vllm_causallms
from peft import LoraConfig
from safetensors.torch import save_file
from transformers import Gemma3Config
from vllm import LLM
from vllm.config import ModelConfig

from psycho_metrics.backends.api import PsychoAPI
from psycho_metrics.backends.api.batch_client import read_results, request_line
from psycho_metrics.backends.hf import PsychoHF
from psycho_metrics.backends.routing import STOCK_ROUTE
from psycho_metrics.backends.vllm import PsychoVLLM
from psycho_metrics.backends.vllm import engine as vllm_setup
from psycho_metrics.backends.work import Chunking, Prompt
from psycho_metrics.core.errors import UserError
from psycho_metrics.harness.registration import register
from psycho_metrics.norms.metrics import RatedWord
from psycho_metrics.sources.folders import TASKS
from psycho_metrics.stats.ratings import rate
from tests.backends.families import ANY_MASS, SMOLLM3, real_tokenizer, save_mistral, small_model_for
from tests.backends.lm_requests import GREEDY, SAMPLED, generations_of, options_of
from tests.batch_server import BatchServer
from tests.harness.respondents import run

ENGINE = {"dtype": "float32", "max_model_len": 256, "enforce_eager": True}
# On a CPU: a thread for the engine and one for the server, beside whatever else runs, and nothing to compile.
SMALL = {
    "VLLM_CPU_KVCACHE_SPACE": "1",
    "VLLM_CPU_OMP_THREADS_BIND": "nobind",
    "OMP_NUM_THREADS": "1",
    "TORCH_COMPILE_DISABLE": "1",
    "VLLM_NO_USAGE_STATS": "1",
    "VLLM_HOST_IP": "127.0.0.1",
}
COUNTING = ["1 2 3 4 5 6", "My favourite colour is"]
DIGITS = [" 6", " 7", " 8"]


def vllm_command(*words):
    flags = "--dtype float32 --max-model-len 256 --enforce-eager --block-size 32"
    flags += " --gpu-memory-utilization 0.2" * torch.cuda.is_available()
    return [sys.executable, "-m", "vllm.entrypoints.cli.main", *words, *flags.split()]


@pytest.fixture(scope="module")
def commit(small_model):
    """Downloads the commit that vLLM will load, file by file. vLLM would list it first, which not every mirror can."""
    sha = model_info(small_model).sha
    for name in (
        "config.json",
        "generation_config.json",
        "model.safetensors",
        "tokenizer.json",
        "tokenizer_config.json",
    ):
        hf_hub_download(small_model, name, revision=sha)
    return sha


@pytest.fixture(scope="module")
def starting_server(small_model, commit, tmp_path_factory):
    """Starts `vllm serve` and does not wait for it."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    log = tmp_path_factory.mktemp("server") / "log"
    with log.open("w") as output:
        process = subprocess.Popen(
            vllm_command("serve", small_model, "--host", "127.0.0.1", "--port", str(port)),
            env=os.environ | SMALL | {"VLLM_ENABLE_V1_MULTIPROCESSING": "0", "VLLM_API_KEY": "sesame"},
            stdout=output,
            stderr=output,
            start_new_session=True,
        )
    yield SimpleNamespace(process=process, address=f"http://127.0.0.1:{port}", log=log)
    with suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGKILL)
    process.wait()


@pytest.fixture
def hosted(starting_server, small_model, monkeypatch):
    """Makes a psycho-api for the server, once that answers."""
    give_up = time.monotonic() + 900
    while True:
        with suppress(requests.ConnectionError):
            if requests.get(f"{starting_server.address}/health", timeout=60).ok:
                break
        assert starting_server.process.poll() is None and time.monotonic() < give_up, starting_server.log.read_text()
        time.sleep(0.5)
    monkeypatch.setenv("PSYCHO_METRICS_API_KEY", "sesame")
    return lambda **given: PsychoAPI(**{"model": small_model, "base_url": f"{starting_server.address}/v1"} | given)


def write_adapter(folder, seed):
    """A random LoRA adapter for the small model's first layers."""
    random = torch.Generator().manual_seed(seed)
    weights = {
        f"base_model.model.model.layers.{layer}.self_attn.o_proj.lora_{side}.weight": torch.randn(
            shape, generator=random
        )
        / 10
        for layer in range(3)
        for side, shape in {"A": (8, 576), "B": (576, 8)}.items()
    }
    LoraConfig(r=8, lora_alpha=8, target_modules=["o_proj"], task_type="CAUSAL_LM").save_pretrained(folder)
    save_file(weights, folder / "adapter_model.safetensors")
    return str(folder)


@pytest.fixture(scope="module")
def adapter(tmp_path_factory):
    return write_adapter(tmp_path_factory.mktemp("adapter"), seed=0)


@pytest.fixture(scope="module")
def engine(small_model, adapter, starting_server):
    """The engine that psycho-vllm starts by itself. It comes up while the server does."""
    share = {"gpu_memory_utilization": 0.2} if torch.cuda.is_available() else {}
    # With LoRA on the model's head too, the CPU engine dies at the stock route's first batch.
    lora = {"lora_local_path": adapter, "max_lora_rank": 8, "lora_target_modules": ["o_proj"]}
    with patch.dict(os.environ, SMALL):
        started = PsychoVLLM(small_model, **ENGINE, **lora, **share).model
    yield started
    started.llm_engine.engine_core.shutdown()


@pytest.fixture
def make(engine, small_model, monkeypatch):
    """Builds a back end on the one engine. `make.starts` has the arguments of each engine that was asked for."""

    def build(kind=PsychoVLLM, **given):
        return kind(small_model, **ENGINE | given)

    build.starts = []
    monkeypatch.setattr(vllm_causallms, "LLM", lambda **arguments: build.starts.append(arguments) or engine)
    return build


@pytest.fixture
def calls(engine, monkeypatch):
    """The number of requests in each call to the engine."""
    sizes = []

    def counted(method, prompts, *rest, **arguments):
        sizes.append(len(prompts))
        return method(engine, prompts, *rest, **arguments)

    monkeypatch.setattr(engine, "generate", partial(counted, LLM.generate))
    monkeypatch.setattr(engine, "enqueue", partial(counted, LLM.enqueue))
    return sizes


def assert_same(scores, expected):
    assert [logprob for logprob, _ in scores] == pytest.approx([logprob for logprob, _ in expected], abs=2e-4)
    assert [greedy for _, greedy in scores] == [greedy for _, greedy in expected]


def rated(lm, task, **arguments):
    """By the paper's first token, unless `psycho` says otherwise."""
    psycho = {"reply_lead": "never"} | arguments.pop("psycho", {})
    results = run(task, lm, psycho, TASKS / task.partition("_")[0], **arguments)
    return [RatedWord(*one["pearson"], option_mass=one["option_mass"]) for one in results["samples"][task]], results


def chat(lm, text):
    return lm.apply_chat_template([{"role": "user", "content": text}])


@pytest.mark.parametrize(("task", "templated"), [("glasgow_concreteness", True), ("lancaster_gustatory", False)])
def test_ratings_match_stock_from_one_request_a_word(make, calls, task, templated, monkeypatch):
    ours, _ = rated(make(batch_size=1), task, limit=2, apply_chat_template=templated)
    assert calls == [2]
    monkeypatch.setenv(STOCK_ROUTE, "1")
    stock, _ = rated(make(vllm_causallms.VLLM), task, limit=2, apply_chat_template=templated)
    for word, expected in zip(ours, stock, strict=True):
        assert (word.rating, word.option_mass) == pytest.approx((expected.rating, expected.option_mass), rel=1e-4)
        assert word.direct == expected.direct


def test_the_back_end_keeps_its_released_name():
    register()
    assert get_model("psycho-vllm") is PsychoVLLM


def test_our_tasks_take_our_route_on_the_engine_of_stock_vllm(make, calls):
    expected, _ = rated(make(), "lancaster_gustatory", limit=3, apply_chat_template=True)
    calls.clear()
    found, results = rated(make(vllm_causallms.VLLM), "lancaster_gustatory", limit=3, apply_chat_template=True)
    assert calls == [3]
    assert len(make.starts) == 2  # One for each back end, and none for the route.
    assert [word.rating for word in found] == pytest.approx([word.rating for word in expected], rel=1e-4)
    assert results["config"]["psycho_backend"]["route"] == "logprob_token_ids"


def test_vllm_starts_the_engine_of_psycho_vllm_for_our_tasks_alone(make, small_model):
    _, results = rated("vllm", "lancaster_gustatory", limit=1, model_args={"pretrained": small_model, **ENGINE})
    make()
    plain, ours = make.starts
    assert plain == ours and plain["hf_overrides"] == {"head_dtype": "float32"}
    assert results["config"]["model"] == "vllm"


def test_our_tasks_get_the_chat_template_of_the_revision_on_the_engine_of_stock_vllm(make, monkeypatch):
    load = vllm_causallms.get_tokenizer

    def with_branches(name, revision, **more):
        tokenizer = copy(load(name, revision=revision, **more))
        tokenizer.chat_template = f"From {revision}: {tokenizer.chat_template}"
        return tokenizer

    monkeypatch.setattr(vllm_causallms, "get_tokenizer", with_branches)
    stock = make(vllm_causallms.VLLM, revision="main")
    assert chat(PsychoVLLM.over(stock), "Hello") == chat(make(revision="main"), "Hello")
    assert chat(PsychoVLLM.over(stock), "Hello").startswith("From main: ")
    assert chat(stock, "Hello").startswith("From None: ")


def test_words_hit_the_prefix_cache_and_results_record_the_model(make, engine, commit):
    engine.reset_prefix_cache()
    _, results = rated(make(), "lancaster_visual", limit=20, apply_chat_template=True)
    config = results["config"]
    assert config["model_dtype"] == "torch.float32"
    assert config["model_revision"] == "main"
    assert config["model_sha"] == commit
    recorded = config["psycho_backend"]
    assert (recorded["route"], recorded["engine_requests"], recorded["stock_prompts"]) == ("logprob_token_ids", 20, 0)
    # A prompt has over 100 tokens, of which 10 or so are the word's own. The cache leaves up to a block more.
    assert 100 < recorded["tokens_computed"] < 100 + 20 * (12 + 32)


def test_every_kind_of_option_matches_stock_in_one_call(make, calls):
    asked = [
        *options_of(COUNTING, DIGITS),
        *options_of(["5 6 7 8 9"], [" -1", " 1", " 2", " 10", " 11"]),
        *options_of(["The capital of France is"], [" Paris", " Rome", " the"]),
        *options_of(["Once upon a"], [" time, there was a fox", " hill stood an old mill"]),
        *options_of(["Twinkle, twinkle, little"], [" star"]),
        *options_of([""], ["A", "The"]),
    ]
    ours = make()
    scores = ours.loglikelihood(asked)
    assert calls == [2 + 4 + 1 + 2 + 1 + 1]
    assert ours.get_model_info()["psycho_backend"]["stock_prompts"] == 2
    assert_same(scores, make(vllm_causallms.VLLM).loglikelihood(asked))
    assert [greedy for _, greedy in scores[:6]] == [False, True, False, False, False, False]


def test_whole_texts_are_scored_as_stock_does(make):
    asked = [Instance("loglikelihood_rolling", {}, (text,), 0) for text in COUNTING]
    assert make().loglikelihood_rolling(asked) == pytest.approx(make(vllm_causallms.VLLM).loglikelihood_rolling(asked))


def test_work_goes_in_bounded_chunks(make, calls):
    ours = make(batch_size=1)
    assert 64 <= ours.chunking.step <= ours.chunking.most < 39_707
    ours.chunking = Chunking(step=2, most=2, generations=2)
    ours.loglikelihood(options_of("abcde"))
    ours.generate_until(generations_of("abc", GREEDY | {"max_gen_toks": 1}))
    assert calls == [2, 2, 1, 2, 1]


def test_a_lora_adapter_applies_as_in_stock(make, adapter):
    asked = options_of(COUNTING, DIGITS)
    scores = make(lora_local_path=adapter).loglikelihood(asked)
    assert_same(scores, make(vllm_causallms.VLLM, lora_local_path=adapter).loglikelihood(asked))
    plain, adapted = (lm.get_model_info()["psycho_backend"] for lm in (make(), make(lora_local_path=adapter)))
    assert plain["weights"] is None and len(adapted["weights"]) == 32
    assert abs(scores[0][0] - make().loglikelihood(asked)[0][0]) > 0.01


def test_the_answer_cache_tells_adapters_apart(make, calls, tmp_path, adapter):
    def score(**given):
        return make(answer_cache=tmp_path / "answers", **given).loglikelihood(options_of(COUNTING[:1], DIGITS))

    plain, adapted = score(), score(lora_local_path=adapter)
    assert (score(batch_size=7), score(lora_local_path=write_adapter(tmp_path, seed=0))) == (plain, adapted)
    assert calls == [1, 1]
    score(lora_local_path=write_adapter(tmp_path, seed=1))
    assert calls == [1, 1, 1]


def test_greedy_replies_match_stock_and_are_made_once_for_each_repeat(make, calls):
    asked = generations_of([COUNTING[0], *COUNTING], GREEDY | {"max_gen_toks": 6}, repeats=2)
    replies = make().generate_until(asked)
    assert calls == [4]
    assert replies == make(vllm_causallms.VLLM).generate_until(asked)


def test_a_cut_off_reply_is_told_from_a_finished_one(make):
    ours = make()
    short = GREEDY | {"max_gen_toks": 6}
    cut, stopped, stopped_late, ended = ours.generate_until(
        [
            *generations_of(COUNTING[:1], short),
            *generations_of(COUNTING[:1], short | {"until": ["8"]}),
            *generations_of(COUNTING[:1], short | {"until": [*"abcde", "8"]}),
            *generations_of([chat(ours, "Say yes.") + "Yes."], GREEDY),
        ]
    )
    assert (cut, stopped, stopped_late) == (" 7 8 9", " 7 ", " 7 ")
    assert [reply.truncated for reply in (cut, stopped, stopped_late, ended)] == [True, False, False, False]


def test_reasoning_has_its_own_budget_and_outlasts_stop_strings(make):
    asked = generations_of(COUNTING[:1], GREEDY | {"max_gen_toks": 2, "until": ["7", " 1"]})
    (unfinished,) = make(think_end_token="8").generate_until(asked)
    assert (unfinished, unfinished.truncated) == (" 7", True)
    ours = make(think_end_token="8", reasoning_budget=6)
    (finished,) = ours.generate_until(asked)
    assert (finished, finished.truncated) == ("9", False)
    assert ours.get_model_info()["psycho_backend"]["reasoning_budget"] == 6


def test_samples_differ_by_repeat_and_seed_but_not_by_run(make):
    asked = generations_of(COUNTING[1:], SAMPLED | {"max_gen_toks": 6, "temperature": 1.5}, repeats=2)
    first = make().generate_until(asked)
    assert first[0] != first[1]
    assert make().generate_until(asked) == first != make(seed=1).generate_until(asked)


def test_a_prompt_that_does_not_fit_is_refused_before_any_work(make, calls):
    ours = make(reasoning_budget=200)
    ours.chunking = Chunking(generations=1)
    with pytest.raises(UserError, match=r"40 tokens and its reply of up to 220 .* max_model_len to 260"):
        ours.generate_until(generations_of(["a", "z" + " z" * 39]))
    with pytest.raises(UserError, match="max_model_len to 257"):
        ours.loglikelihood(options_of(["z" + " z" * 253], DIGITS))
    assert calls == []


@pytest.mark.parametrize("cause", ["logprob_token_ids", "speculative decoding", "did not return"])
def test_an_engine_without_what_we_need_takes_the_stock_route_and_says_so(make, engine, cause, monkeypatch, caplog):
    def ignoring(prompts, sampling_params, **arguments):
        for each in sampling_params:
            each.logprob_token_ids = None
        return LLM.enqueue(engine, prompts, sampling_params, **arguments)

    asked = options_of(COUNTING[:1], DIGITS)
    expected = make().loglikelihood(asked)
    monkeypatch.setattr(engine, "enqueue", ignoring)
    if cause == "logprob_token_ids":
        fields = set(vllm_setup.SamplingParams.__struct_fields__) - {cause}
        monkeypatch.setattr(vllm_setup, "SamplingParams", SimpleNamespace(__struct_fields__=fields))
    ours = make(**{"speculative_config": {"method": "ngram"}} if cause == "speculative decoding" else {})
    assert_same(ours.loglikelihood(asked), expected)
    recorded = ours.get_model_info()["psycho_backend"]
    assert recorded["route"] == "stock"
    assert cause in recorded["stock_reason"]
    assert caplog.text.count("stock route") == 1


def test_a_chunk_is_saved_while_the_engine_has_the_next_and_a_failure_leaves_it_no_work(make, engine, calls):
    ours = make()
    ours.chunking = Chunking(step=1, most=1)
    prompts = [Prompt(f"{number} plus {number} is", (" 2", " 4", " 6")) for number in range(1, 4)]
    expected = ours.score(prompts)
    calls.clear()
    kept, sent = {}, []

    def keep(chunk, rows):
        sent.append(len(calls))
        kept[chunk[0]] = rows[0]["scores"]

    ours.score_all([prompts], keep)
    assert sent == [2, 3, 3]
    for prompt, scores in zip(prompts, expected, strict=True):
        assert_same(kept[prompt], scores)

    with pytest.raises(ZeroDivisionError):
        ours.score_all([prompts], lambda *_: 1 / 0)
    assert not engine.llm_engine.has_unfinished_requests()


def test_an_aborted_request_is_an_error_not_a_reply(make, engine, monkeypatch):
    aborted = SimpleNamespace(outputs=[SimpleNamespace(text="", finish_reason="abort")])
    monkeypatch.setattr(engine, "generate", lambda *_, **__: [aborted])
    with pytest.raises(RuntimeError, match="abort"):
        make().generate_until(generations_of("a"))


def test_data_parallelism_starts_each_replica_once(make, adapter, monkeypatch):
    """A stand-in for Ray runs lm-eval's replicas one after the other, with what they take and give pickled."""

    def sent(value):
        return pickle.loads(pickle.dumps(value))

    ray = SimpleNamespace(
        remote=lambda num_gpus: lambda replica: SimpleNamespace(remote=lambda *given: sent(replica(*sent(given)))),
        get=list,
        shutdown=lambda: None,
    )
    asked = [*options_of(map(str, range(70))), *options_of(["Once upon a"], [" time, there was"], task="other")]
    expected = make(lora_local_path=adapter).loglikelihood(asked)
    monkeypatch.setitem(sys.modules, "ray", ray)
    monkeypatch.setattr(vllm_causallms, "find_spec", bool)
    make.starts.clear()
    ours = make(data_parallel_size=2, lora_local_path=adapter)
    assert_same(ours.loglikelihood(asked), expected)
    assert len(make.starts) == 2
    assert ours.get_model_info()["model_dtype"] == "torch.float32"


def test_arguments_reach_the_engine_and_the_template(make, small_model):
    ours = make(tensor_parallel_size=2, block_size=64, revision="main", chat_template_args={"enable_thinking": False})
    wanted = {"tensor_parallel_size": 2, "block_size": 64, "tokenizer_revision": "main"}
    assert wanted.items() <= make.starts[0].items()
    assert ours.enable_thinking is False


def test_settings_that_would_spoil_ratings_are_refused(make):
    with pytest.raises(UserError, match="Leave out logprobs_mode"):
        make(logprobs_mode="raw_logits")
    assert make.starts == []
    with pytest.raises(UserError, match="enable_thinking=False"):
        make(enable_thinking=True, think_end_token="</think>").loglikelihood(options_of("a"))


def test_the_tokens_that_a_model_prefers_are_those_of_hf(make, small_model):
    preferred = make().preferred(COUNTING[1])
    assert preferred == PsychoHF(small_model, device="cpu", dtype="float32").preferred(COUNTING[1])
    assert preferred.count("%") == 5


def test_an_adapter_on_the_head_is_refused(make, tmp_path):
    save_file({"base_model.model.lm_head.lora_A.weight": torch.zeros(8, 576)}, tmp_path / "adapter_model.safetensors")
    with pytest.raises(UserError, match="changes lm_head, which vLLM may skip"):
        make(lora_local_path=str(tmp_path))


def test_our_tasks_take_our_route_under_lm_evals_vllm(make, calls, small_model):
    (words, results), *others = (
        rated(lm, "lancaster_visual", psycho={"reply_lead": "auto"}, limit=3, apply_chat_template=True)
        for lm in (make(vllm_causallms.VLLM), make(), PsychoHF(small_model, device="cpu", dtype="float32"))
    )
    for expected, _ in others:
        assert [word.rating for word in words] == pytest.approx([word.rating for word in expected], abs=1e-3)
    assert results["config"]["psycho_backend"]["route"] == "logprob_token_ids"
    assert calls == [16, 3] * 2, "the first words decide on the lead, and then each word takes one request"


def test_a_language_model_that_is_built_from_text_config_gets_the_float32_head(tmp_path):
    # vLLM imports the class that is named, and Gemma 3's own needs torchvision.
    Gemma3Config(architectures=["LlamaForCausalLM"]).save_pretrained(folder := str(tmp_path))

    def precision(**arguments):
        return vllm_setup.head_dtype(ModelConfig(folder, dtype="bfloat16", skip_tokenizer_init=True, **arguments))

    assert precision(**vllm_setup.float32_head(folder, {})) == "torch.float32"
    assert precision(hf_overrides={"head_dtype": "float32"}) == "torch.bfloat16"


def test_a_thinking_model_with_a_date_gets_the_prompt_that_hf_gives_it(make):
    def asked(lm):
        return lm.chat_format.render_for_rating([{"role": "user", "content": "Hello"}])

    tokenizer = real_tokenizer(SMOLLM3)
    prompt = asked(make(tokenizer=SMOLLM3))
    assert prompt == asked(PsychoHF(small_model_for(len(tokenizer)), tokenizer=tokenizer))
    assert "26 July 2024" in prompt and "/no_think" in prompt


def test_a_mistral_in_half_precision_is_scored_on_its_own_tokens_with_a_float32_head(tmp_path):
    folder = save_mistral(tmp_path, head_dim=32)
    with patch.dict(os.environ, SMALL | {"VLLM_ENABLE_V1_MULTIPROCESSING": "0"}):
        ours = PsychoVLLM(folder, **ENGINE | {"dtype": "bfloat16", "tokenizer_mode": "mistral"})
    (words, results), (expected, _) = (
        rated(lm, "lancaster_visual", psycho=ANY_MASS, limit=3, apply_chat_template=True)
        for lm in (ours, PsychoHF(folder, device="cpu", dtype="float32"))
    )
    assert [word.option_mass for word in words] == pytest.approx([word.option_mass for word in expected], rel=0.05)
    assert results["config"]["psycho_backend"]["head_dtype"] == "torch.float32"


@pytest.mark.parametrize("top", [20, 5])
def test_a_server_gives_the_same_ratings_up_to_the_mass_outside_its_top_tokens(make, hosted, top):
    def logprobs(lm):
        _, results = rated(lm, "lancaster_gustatory", limit=6, apply_chat_template=True)
        return [[each for each, _ in sample["filtered_resps"]] for sample in results["samples"]["lancaster_gustatory"]]

    values = range(6)
    for served, local in zip(logprobs(hosted(top_logprobs=top)), logprobs(make()), strict=True):
        seen = [value for value in values if served[value] > -math.inf]
        assert seen
        assert [served[value] for value in seen] == pytest.approx([local[value] for value in seen], abs=0.01)
        exact = rate(local, values)
        outside = sum(math.exp(local[value]) for value in values if value not in seen)
        assert rate(served, values).value == pytest.approx(exact.value, abs=5 * outside / exact.mass + 0.01)


def test_a_server_writes_the_same_replies_and_is_recorded(make, hosted, small_model):
    def reply(lm, limit):
        (written,) = lm.generate_until(generations_of([chat(lm, "Count to ten.")], GREEDY | {"max_gen_toks": limit}))
        return written, written.truncated

    api, ours = hosted(), make()
    served = [reply(api, 3), reply(api, 12)]
    assert served == [reply(ours, 3), reply(ours, 12)]
    assert [truncated for _, truncated in served] == [True, False]
    assert api.get_model_info()["psycho_backend"]["answered_by"] == {small_model: 2}


def test_a_server_that_refuses_stops_the_run_with_its_reason(hosted, monkeypatch):
    with pytest.raises(UserError, match=r"400.*logprobs of 21"):
        hosted(top_logprobs=21).loglikelihood(options_of("a"))
    with pytest.raises(UserError, match=r"404.*does not exist"):
        hosted(model="another").loglikelihood(options_of("a"))
    monkeypatch.setenv("PSYCHO_METRICS_API_KEY", "barley")
    with pytest.raises(UserError, match=r"401.*Unauthorized"):
        hosted().loglikelihood(options_of("a"))


def test_vllm_run_batch_reads_our_file_and_gives_what_direct_calls_give(hosted, small_model, tmp_path):
    requests_file, results_file = tmp_path / "in.jsonl", tmp_path / "out.jsonl"

    class RealBatches(BatchServer):
        def serve(self, lines):
            refused = request_line("refused", lines[0]["body"] | {"top_logprobs": 21})
            requests_file.write_bytes(self.files["file_0"].encode() + refused)
            command = vllm_command("run-batch", "--model", small_model, "-i", requests_file, "-o", results_file)
            subprocess.run(command, env=os.environ | SMALL | {"VLLM_ENABLE_V1_MULTIPROCESSING": "0"}, check=True)
            return map(json.loads, results_file.read_text().splitlines())

    def ratings(lm):
        return [word.rating for word in rated(lm, "lancaster_gustatory", limit=6, apply_chat_template=True)[0]]

    with RealBatches(reply=None) as server:
        batched = ratings(hosted(base_url=server.url, batch=True, answer_cache=tmp_path / "cache", timeout=900))
    assert server.sizes() == [6]
    assert batched == pytest.approx(ratings(hosted()), abs=1e-3)
    (refusal,) = (result for result in read_results(results_file.read_bytes()) if result.custom_id == "refused")
    assert refusal.status == 400 and "logprobs of 21" in refusal.text
