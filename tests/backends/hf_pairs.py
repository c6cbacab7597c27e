"""psycho-hf beside lm-eval's hf on the same weights, and requests to compare them on."""

import numpy as np
import torch
from lm_eval.models.huggingface import HFLM

from psycho_metrics.backends.hf import PsychoHF
from tests import tiny_models
from tests.backends.lm_requests import options_of
from tests.tiny_models import tiny_tokenizer

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
QUESTION = "Rate how calm the word {} is on a scale of 1 to 9.\nAnswer:"
WORDS = ["lemon", "lemonade", "apple", "night", "a long river"]
PROMPTS = [QUESTION.format(word) for word in WORDS]
MIXED = [
    *options_of(PROMPTS, [" 7", " 1", " 10", " -3", " seven or so"], task="words"),
    *options_of([f"{PROMPTS[0]} 7\n\n{prompt}" for prompt in PROMPTS[1:3]], [" 7", " 10"], task="few-shot"),
    *options_of([f"<s>user\n{word}</s>\n<s>assistant\n" for word in WORDS[:2]], "123", task="chat"),
    *options_of(["", "The", "The lemon is "], ["sour and the apple", "<s> is"], task="cloze"),
]


def tiny_model(*args, **kwargs):
    """On the GPU, if there is one."""
    return tiny_models.tiny_model(*args, **kwargs).to(DEVICE)


def side_by_side(model, tokenizer=None, **arguments):
    """psycho-hf and hf."""
    return [kind(pretrained=model, tokenizer=tokenizer or tiny_tokenizer(), **arguments) for kind in (PsychoHF, HFLM)]


def scores(lm, requests=MIXED):
    """A row for each request: its log-probability, and 1 if it is greedy."""
    return np.array(lm.loglikelihood(requests, disable_tqdm=True))


def assert_same_scores(ours, stock, requests=MIXED):
    np.testing.assert_allclose(scores(ours, requests), scores(stock, requests), rtol=0, atol=1e-4)


def count_inputs(module):
    """A list that gets the number of tokens in each input of the module."""
    counts = []
    module.register_forward_pre_hook(lambda _, inputs: counts.append(inputs[0].shape[:2].numel()))
    return counts
