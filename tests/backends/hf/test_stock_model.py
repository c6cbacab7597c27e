"""Our tasks under lm-eval's own `hf`, and the settings that a checkpoint brings along."""

import json

import pytest
import torch
from lm_eval.models.huggingface import HFLM
from lm_eval.tasks import TaskManager
from transformers import GenerationConfig

from psycho_metrics.backends.hf import PsychoHF
from psycho_metrics.backends.routing import STOCK_ROUTE
from psycho_metrics.core.errors import UserError
from psycho_metrics.harness.task_index import are_all_ours
from psycho_metrics.sources.folders import TASKS
from tests.backends.families import ANY_MASS
from tests.harness.respondents import Respondent, metrics, run
from tests.tiny_models import save_tiny_model, tiny_model, tiny_tokenizer

TASK = "lancaster_gustatory"
TEXT = {"answers": "text"}


def ask(lm, psycho=ANY_MASS, **more):
    return run(TASK, lm, psycho, TASKS / "lancaster", **{"limit": 3, "apply_chat_template": True} | more)


def answers(results, task=TASK):
    return [sample["filtered_resps"] for sample in results["samples"][task]]


def load(kind, model=None, **more):
    return kind(model or tiny_model(), tokenizer=tiny_tokenizer(), **more)


def test_ratings_are_those_of_psycho_hf_from_the_same_weights_and_the_route_is_recorded(monkeypatch):
    stock = load(HFLM)
    results = ask(stock)
    assert answers(results) == answers(ask(load(PsychoHF)))
    assert results["config"]["psycho_backend"]["route"] == "prefix tree"
    monkeypatch.setenv(STOCK_ROUTE, "1")
    assert "psycho_backend" not in ask(load(HFLM))["config"]


def write_sums(folder):
    """Another benchmark."""
    (folder / "sums.jsonl").write_text(json.dumps({"sum": "1 and 1 is", "answers": ["2", "lemon"]}))
    other = {"task": "sums", "dataset_path": "json", "test_split": "train", "output_type": "multiple_choice"}
    other |= {"dataset_kwargs": {"data_files": str(folder / "sums.jsonl"), "cache_dir": str(folder)}}
    (folder / "sums.yaml").write_text(
        json.dumps(other | {"doc_to_text": "sum", "doc_to_choice": "answers", "doc_to_target": 0})
    )
    return folder


def test_another_benchmark_in_the_same_command_keeps_its_digits(tmp_path):
    folders = [write_sums(tmp_path), TASKS / "lancaster"]
    model = {"model_args": {"pretrained": save_tiny_model(tmp_path / "model"), "dtype": "bfloat16"}, "device": "cpu"}
    alone, beside = (run(tasks, "hf", ANY_MASS, folders, limit=1, **model) for tasks in ("sums", f"sums {TASK}"))
    assert answers(beside, "sums") == answers(alone, "sums")
    assert beside["config"]["psycho_backend"]["route"] == "prefix tree"


@pytest.mark.parametrize(
    ("members", "ours"),
    [
        ([TASK, "lancaster"], True),
        ([TASK, "sums"], False),
        ([TASK, {"task": "sums", "num_fewshot": 1}], False),
        ([TASK, "unknown"], False),
    ],
)
def test_one_other_benchmark_in_a_group_is_found_before_the_model_is_loaded(tmp_path, members, ours):
    (tmp_path / "mine.yaml").write_text(json.dumps({"group": "mine", "task": members}))
    manager = TaskManager(include_defaults=False, include_path=[write_sums(tmp_path), TASKS / "lancaster"])
    assert are_all_ours(manager, ["mine"]) == are_all_ours(manager, members) == ours


@pytest.mark.parametrize(("psycho", "first", "second"), [({}, {"1": 0.9}, {"4": 0.9}), (TEXT, "1", "4")])
def test_use_cache_never_gives_a_model_the_answers_of_another(tmp_path, psycho, first, second):
    cache = {"use_cache": str(tmp_path / "cache")}
    ask(Respondent(lambda _: first), psycho, **cache)
    assert answers(ask(Respondent(lambda _: second), psycho, **cache)) == answers(ask(lambda _: second, psycho))


def test_use_cache_is_passed_over_on_a_real_model_too(tmp_path):
    cache = {"use_cache": str(tmp_path / "cache")}
    one, other = (ask(load(HFLM, tiny_model(seed=seed)), **cache) for seed in (0, 1))
    assert answers(one) != answers(other) == answers(ask(load(HFLM, tiny_model(seed=1))))


@pytest.mark.parametrize(("kind", "stock_route"), [(PsychoHF, "0"), (HFLM, "0"), (HFLM, "1")])
def test_a_checkpoints_own_settings_change_no_reply_and_the_users_do(kind, stock_route, monkeypatch):
    monkeypatch.setenv(STOCK_ROUTE, stock_route)
    penalised = tiny_model()
    penalised.generation_config.update(repetition_penalty=5.0, no_repeat_ngram_size=1)
    short = {"max_gen_toks": 8}
    plain = answers(ask(load(kind), TEXT, gen_kwargs=short))
    assert answers(ask(load(kind, penalised), TEXT, gen_kwargs=short)) == plain
    assert penalised.generation_config.repetition_penalty == 5.0
    assert answers(ask(load(kind), TEXT, gen_kwargs=short | {"repetition_penalty": 5.0})) != plain


def test_a_sample_is_drawn_from_the_whole_vocabulary():
    """transformers would keep the 50 likeliest tokens."""
    model = tiny_model()
    model.lm_head.weight.data *= 1e-3
    hot = {"do_sample": True, "temperature": 1.0, "max_gen_toks": 1}
    lm = load(PsychoHF, model, batch_size=400)
    lm.tok_decode = lambda tokens, *_: str(tokens)
    ((replies,),) = answers(ask(lm, TEXT | {"repeats": 400}, gen_kwargs=hot, limit=1))
    assert len(set(replies)) > 100


@pytest.mark.parametrize(("penalty", "reused"), [(1.0, 3), (1.1, 0)])
def test_replies_that_were_cached_under_a_penalty_are_written_again(tmp_path, penalty, reused):
    folder = save_tiny_model(tmp_path / "model")
    GenerationConfig(repetition_penalty=penalty, eos_token_id=2).save_pretrained(folder)

    def from_cache():
        lm = PsychoHF(folder, device="cpu", answer_cache=tmp_path / "cache")
        ask(lm, TEXT, gen_kwargs={"max_gen_toks": 2})
        return lm.counts["from_cache"]

    assert (from_cache(), from_cache()) == (0, 3)
    for log in (tmp_path / "cache").rglob("*.jsonl"):  # As the released versions wrote it.
        log.write_text(log.read_text().replace(',"plain":true', ""))
    assert from_cache() == reused


def save_untied_t5(folder):
    model = tiny_model("t5")
    model.lm_head.weight = torch.nn.Parameter(torch.randn_like(model.lm_head.weight))
    model.save_pretrained(folder)
    tiny_tokenizer().save_pretrained(folder)
    return str(folder)


def test_hf_loads_as_psycho_hf_does_unless_another_benchmark_or_the_switch_forbids_it(tmp_path, monkeypatch):
    model = {"model_args": {"pretrained": save_untied_t5(tmp_path / "model")}, "device": "cpu"}
    results = ask("hf", **model)
    assert answers(results) == answers(ask(PsychoHF(str(tmp_path / "model"), device="cpu")))
    assert results["config"]["model"] == "hf"
    with pytest.raises(UserError, match="replaced this model's output layer"):
        run(f"sums {TASK}", "hf", ANY_MASS, [write_sums(tmp_path), TASKS / "lancaster"], limit=1, **model)
    monkeypatch.setenv(STOCK_ROUTE, "1")
    with pytest.raises(UserError, match="replaced this model's output layer"):
        ask("hf", **model)


@pytest.mark.parametrize("stock_route", ["0", "1"])
def test_an_output_layer_that_lm_eval_has_overwritten_stops_the_run(tmp_path, stock_route, monkeypatch):
    monkeypatch.setenv(STOCK_ROUTE, stock_route)
    save_untied_t5(tmp_path)
    with pytest.raises(UserError, match="replaced this model's output layer"):
        ask(HFLM(str(tmp_path), device="cpu"))
    assert metrics(ask(PsychoHF(str(tmp_path), device="cpu")))["valid_rate"] == 1
    assert metrics(ask(HFLM(save_tiny_model(tmp_path / "tied", "t5"), device="cpu")))["valid_rate"] == 1


def test_unfinished_reasoning_is_no_answer_and_a_route_that_cannot_tell_is_refused(monkeypatch):
    def thinker():
        lm = load(HFLM, think_end_token="</think>")
        lm.tok_decode = lambda *_, **__: "Perhaps 3"
        return lm

    assert metrics(ask(thinker(), TEXT, gen_kwargs={"max_gen_toks": 2}))["valid_rate"] == 0
    monkeypatch.setenv(STOCK_ROUTE, "1")
    with pytest.raises(UserError, match="does not show whether the reasoning was finished"):
        ask(thinker(), TEXT)


@pytest.mark.parametrize("kind", [PsychoHF, HFLM])
@pytest.mark.parametrize("psycho", [ANY_MASS, TEXT])
def test_a_prompt_that_is_too_long_is_not_cut(kind, psycho):
    with pytest.raises(UserError, match=r"do not fit in the model's 100.*Raise max_length"):
        ask(load(kind, max_length=100), psycho)


def test_the_stock_route_of_psycho_hf_has_a_float32_head():
    model = tiny_model("bloom").to(torch.bfloat16)
    lm, seen = load(PsychoHF, model), []
    model.lm_head.register_forward_hook(lambda _, __, logits: seen.append(logits.dtype))
    ask(lm, limit=1)
    assert (lm.route, set(seen)) == ("stock", {torch.float32})


def test_the_advice_to_apply_the_chat_template_comes_before_any_scoring(caplog):
    model, advised = tiny_model(), []
    model.register_forward_pre_hook(lambda *_: advised.append("add --apply_chat_template" in caplog.text))
    ask(load(HFLM, model), apply_chat_template=False, limit=1)
    assert advised[0]


def test_a_task_that_has_not_met_its_model_builds_no_requests():
    (task,) = TaskManager(include_defaults=False, include_path=TASKS / "lancaster").load(TASK)["tasks"].values()
    with pytest.raises(UserError, match=r"call register\(\) before"):
        task.build_all_requests(limit=1)
