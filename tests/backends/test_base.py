import math
import pickle
import sys
import zlib
from itertools import chain, pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st
from lm_eval.api.instance import Instance
from lm_eval.api.model import LM

from psycho_metrics.backends import work
from psycho_metrics.backends.base import ChunkedBackend
from psycho_metrics.backends.work import Chunking, Generation
from psycho_metrics.core.errors import UserError
from tests.backends.lm_requests import GREEDY, SAMPLED, generations_of, options_of

WORDS = [f"word {number:04}" for number in range(600)]


def truth(context, option):
    return -zlib.crc32(f"{context}|{option}".encode()) / 1e9, option == "1"


class Stock(LM):
    max_gen_toks = 7

    def __init__(self, **_):
        super().__init__()

    def loglikelihood_rolling(self, requests):
        raise NotImplementedError


class Scripted(ChunkedBackend, Stock):
    route = "scripted"
    chunking = Chunking(step=4, most=64, generations=4)

    def __init__(self, weights="a", seed=0, fails_after=math.inf, **arguments):
        super().__init__(**arguments)
        self.weights, self.seed, self.fails_after, self.chunks = weights, seed, fails_after, []

    @property
    def done(self):
        return list(chain(*self.chunks))

    def start(self, chunk):
        if len(self.chunks) >= self.fails_after:
            raise MemoryError
        self.chunks.append(chunk)

    def score(self, prompts):
        self.start(prompts)
        return [[truth(prompt.context, option) for option in prompt.options] for prompt in prompts]

    def generate(self, generations):
        self.start(generations)
        return [
            each.reply(f"{each.context} {each.settings['do_sample'] and each.seed}", hit_limit="long" in each.context)
            for each in generations
        ]

    def identity(self):
        return {"weights": self.weights}

    def sampling_seed(self):
        return self.seed

    def describe(self):
        return {"model_sha": self.weights, "psycho_backend": {"own": 1}}


@given(st.lists(st.tuples(st.text("abé\n", max_size=3), st.sampled_from(["1", "2", "10"]), st.sampled_from("xy"))))
def test_each_request_gets_its_own_score_and_each_context_is_sent_once(asked):
    model = Scripted()
    requests = [Instance("loglikelihood", {}, (context, option), 0, (task, 0, 1)) for context, option, task in asked]
    assert model.loglikelihood(requests, disable_tqdm=True) == [truth(*request.args) for request in requests]
    assert [prompt.context for prompt in model.done] == sorted({context for context, _, _ in asked})
    assert all(len(set(prompt.options)) == len(prompt.options) for prompt in model.done)


@pytest.mark.parametrize("seconds_each", [0.001, 0.05, 1.0])
def test_chunks_grow_to_a_few_seconds_of_work(monkeypatch, seconds_each):
    model = Scripted()
    model.chunking = Chunking(step=4, most=256)
    monkeypatch.setattr(work, "monotonic", lambda: len(model.done) * seconds_each)
    model.loglikelihood(options_of(WORDS))
    sizes = [len(chunk) for chunk in model.chunks]
    assert all(size % 4 == 0 and size * seconds_each < 15 for size in sizes)
    assert max(sizes) == pytest.approx(min(256, 5 / seconds_each), abs=4)
    assert all(later <= 4 * earlier for earlier, later in pairwise(sizes))


def test_a_chunk_sized_on_one_large_task_is_not_filled_from_another():
    model = Scripted()
    model.loglikelihood(options_of(WORDS[:300], task="quick") + options_of(WORDS[300:], task="slow"))
    assert next(chunk for chunk in model.chunks if chunk[-1].context >= WORDS[300]) == model.done[300:304]


def test_a_back_end_can_ask_for_everything_in_one_call():
    model = Scripted()
    model.chunking = Chunking(sys.maxsize, sys.maxsize, sys.maxsize)
    model.loglikelihood(options_of(WORDS[:300], task="one") + options_of(WORDS[300:], task="two"))
    model.generate_until(generations_of(WORDS))
    assert [len(chunk) for chunk in model.chunks] == [600, 600]


def test_a_greedy_prompt_is_generated_once_for_each_repeat_across_tasks():
    model = Scripted()
    requests = generations_of(["shared", "de"], repeats=3, task="de") + generations_of(["fr", "shared"], repeats=3)
    assert model.generate_until(requests) == [f"{request.args[0]} False" for request in requests]
    assert len(model.done) == 9


@pytest.mark.parametrize("settings", [GREEDY, SAMPLED])
def test_padding_adds_no_work(settings):
    model = Scripted()
    requests = generations_of(["a", "b"], settings, repeats=2)
    replies = model.generate_until(requests + requests[-2:] * 3)
    assert len(model.done) == 4
    assert replies[4:] == replies[2:4] * 3


def test_samples_differ_by_repeat_document_request_and_seed():
    requests = generations_of(["same", "same"], SAMPLED, repeats=2)
    requests.append(Instance("generate_until", {}, ("same", SAMPLED), 1, ("task", 0, 1)))
    requests += [Instance("generate_until", {}, ("same", SAMPLED), 0)] * 2
    assert len({*Scripted(seed=1).generate_until(requests), *Scripted(seed=2).generate_until(requests)}) == 14


def test_a_sample_does_not_depend_on_what_else_its_rank_holds():
    requests = generations_of(["same"] * 6, SAMPLED)
    assert Scripted().generate_until(requests[1::2]) == Scripted().generate_until(requests)[1::2]


@pytest.mark.parametrize(
    ("method", "requests"),
    [
        ("loglikelihood", options_of(WORDS[:200])),
        ("generate_until", generations_of(WORDS[:9], repeats=2)),
        ("generate_until", generations_of(WORDS[:9], SAMPLED, repeats=2)),
    ],
)
def test_a_run_resumes_after_its_last_chunk_with_the_same_answers(tmp_path, method, requests):
    whole = Scripted()
    broken = Scripted(answer_cache=tmp_path, fails_after=2)
    resumed = Scripted(answer_cache=tmp_path)
    with pytest.raises(MemoryError):
        getattr(broken, method)(requests)
    assert getattr(resumed, method)(requests) == getattr(whole, method)(requests)
    assert broken.done + resumed.done == whole.done
    assert resumed.get_model_info()["psycho_backend"]["from_cache"] == len(broken.done)


@pytest.mark.parametrize(
    ("change", "settings", "computed"),
    [
        ({}, SAMPLED, 0),
        ({"batch_size": 8, "device": "cpu", "gpu_memory_utilization": 0.5}, SAMPLED, 0),
        ({"weights": "b"}, SAMPLED, 1),
        ({"seed": 1}, SAMPLED, 1),
        ({"load_in_4bit": True}, SAMPLED, 1),
        ({"reasoning_budget": 100}, SAMPLED, 1),
        ({}, SAMPLED | {"temperature": 0.8}, 1),
        ({}, SAMPLED | {"until": ["\n"]}, 1),
    ],
)
def test_the_cache_serves_only_the_same_model_and_request(tmp_path, change, settings, computed):
    Scripted(answer_cache=tmp_path).generate_until(generations_of(["a"], SAMPLED))
    second = Scripted(answer_cache=tmp_path, **change)
    second.generate_until(generations_of(["a"], settings))
    assert len(second.done) == computed


def test_the_cache_keeps_minus_infinity_but_not_nan(tmp_path):
    first = Scripted(answer_cache=tmp_path)
    first.score = lambda prompts: [[(float(prompt.context), False)] for prompt in prompts]
    requests = options_of(["-inf", "nan", "inf"], "1")
    assert math.isnan(first.loglikelihood(requests)[1][0])
    assert Scripted(answer_cache=tmp_path).loglikelihood(requests) == [
        (-math.inf, False),
        truth("nan", "1"),
        truth("inf", "1"),
    ]


def test_budget_and_cut_off_replies_are_recorded_and_survive_the_cache(tmp_path):
    requests = generations_of(["long", "short"]) + generations_of(["unlimited"], {"until": []})
    first, second = (Scripted(answer_cache=tmp_path, reasoning_budget=100) for _ in range(2))
    first.generate_until(requests)
    assert sorted(each.settings["max_gen_toks"] for each in first.done) == [107, 120, 120]
    assert GREEDY["max_gen_toks"] == 20
    replies = pickle.loads(pickle.dumps(second.generate_until(requests)))
    assert [reply.truncated for reply in replies] == [True, False, False]
    assert second.get_model_info() == {
        "model_sha": "a",
        "psycho_backend": {"format": 1, "route": "scripted", "reasoning_budget": 100, "own": 1}
        | {"computed": 0, "from_cache": 3, "truncated": 1},
    }


@pytest.mark.parametrize(
    ("text", "hit_limit", "expected"),
    [
        ("plan. more</think> 4. Why", False, ("4", False)),
        ("plan. more</think> 4. Why", True, ("4", False)),
        ("plan</think> I would", True, ("I would", True)),
        ("plan. more", True, ("plan. more", True)),
    ],
)
def test_a_reply_is_cut_off_only_if_the_limit_ended_it(text, hit_limit, expected):
    reply = Generation("0", "", {"until": ["."]}).reply(text, hit_limit=hit_limit, think_end_token="</think>")
    assert (reply, reply.truncated) == expected


@pytest.mark.parametrize(
    "arguments", [{"reasoning_budget": value} for value in (-1, "many", True, 1.5, 10**9)] + [{"answer_cache": True}]
)
def test_a_bad_argument_is_named(arguments):
    with pytest.raises(UserError, match=next(iter(arguments))):
        Scripted(**arguments)


def test_chunks_keep_a_steady_length_for_a_caller_that_works_ahead_of_the_model(monkeypatch):
    sizes = []
    monkeypatch.setattr(work, "monotonic", lambda: sum(sizes[:-1]) / 64)  # Only the last chunk is still running.
    for chunk in work.paced(range(5000), step=16, most=4096, ahead=1):
        sizes.append(len(chunk))
    assert max(sizes) == 64 * work.CHUNK_SECONDS
    assert set(sizes[6:-5]) == {max(sizes)}
    assert sum(sizes) == 5000
    assert all(later >= earlier / 4 for earlier, later in pairwise(sizes)), "the model would wait for the host"
