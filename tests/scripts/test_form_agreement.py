import pytest

from psycho_metrics.backends.hf import PsychoHF
from psycho_metrics.sources.folders import TASKS
from scripts.form_agreement import WithoutBaseline
from tests.harness.respondents import metrics, run
from tests.tiny_models import tiny_model, tiny_tokenizer


def test_leaving_out_the_baseline_halves_the_work_and_keeps_the_score():
    whole, half = (kind(tiny_model(), tokenizer=tiny_tokenizer()) for kind in (PsychoHF, WithoutBaseline))
    options = {"answers": "probabilities", "min_option_mass": 0}
    expected, found = (
        metrics(
            run("aipsycho_open_bfi_extraversion_en", lm, options, TASKS / "aipsycho_open", apply_chat_template=True)
        )
        for lm in (whole, half)
    )
    assert found["score"] == pytest.approx(expected["score"])
    assert (half.counts["computed"], whole.counts["computed"]) == (4, 8)
