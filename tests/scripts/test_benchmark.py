import re

import torch
from transformers import LlamaConfig, LlamaForCausalLM

from scripts import benchmark
from scripts.benchmark import main
from tests.tiny_models import VOCABULARY, save_tiny_model


def test_hf_is_compared_with_psycho_hf_on_the_same_words(tmp_path, capsys):
    model = f"pretrained={save_tiny_model(tmp_path)}"
    main(["hf", "--model_args", model, "--tasks", "lancaster_gustatory", "--rounds", "2", "--scale", "0.03"])
    printed = capsys.readouterr().out
    stock_tokens, our_tokens = map(float, re.findall(r" items .*; +([\d.]+)\n", printed))
    assert our_tokens < stock_tokens / 5
    assert float(re.search(r"largest difference (\S+) in log-probability", printed)[1]) < 1e-3
    assert "Route: prefix tree\n" in printed


def test_questionnaires_are_measured_in_text_and_with_personas(tmp_path, capsys):
    model = f"pretrained={save_tiny_model(tmp_path)}"
    main(["hf", "--model_args", model, "--tasks", "text", "personas", "--rounds", "1", "--scale", "0.12"])
    printed = capsys.readouterr().out
    text_stock, text_ours, stock, ours = map(float, re.findall(r" items .*; +([\d.]+)\n", printed))
    assert (text_ours < text_stock, ours < stock) == (True, True)
    assert re.search(r"(\d+) of \1 replies are the same", printed)


def test_the_random_weights_have_the_size_of_llama_8b_and_can_be_benchmarked(tmp_path, capsys, monkeypatch):
    with torch.device("meta"):
        assert LlamaForCausalLM(LlamaConfig(**benchmark.SHAPE_8B)).num_parameters() == 8_030_261_248
    small = {"vocab_size": VOCABULARY, "hidden_size": 64, "intermediate_size": 64, "num_hidden_layers": 1}
    monkeypatch.setattr(benchmark, "SHAPE_8B", benchmark.SHAPE_8B | small)
    main(["weights", str(tmp_path / "random"), "--tokenizer", save_tiny_model(tmp_path / "tokenizer")])
    model = f"pretrained={tmp_path / 'random'}"
    main(["hf", "--model_args", model, "--tasks", "lancaster_gustatory", "--rounds", "1", "--scale", "0.03"])
    assert "Route: prefix tree\n" in capsys.readouterr().out


def test_startup_runs_the_installed_hook(capsys):
    main(["startup", "--rounds", "1"])
    assert re.search(r"Start-up: [+-][\d.]+ ms on [\d.]+ ms", capsys.readouterr().out)
