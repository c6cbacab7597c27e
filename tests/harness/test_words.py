import csv
import gc
import json
import math
import re
import zlib

import numpy as np
import pytest
import yaml
from scipy import stats

from psycho_metrics.core.errors import UserError
from psycho_metrics.harness.examples import Examples
from psycho_metrics.harness.words import WordTask
from psycho_metrics.norms import lancaster
from psycho_metrics.norms.model import Word
from psycho_metrics.norms.registry import studies
from psycho_metrics.sources.folders import TASKS
from tests.backends.test_base import Scripted
from tests.harness.respondents import Respondent, metrics, provenance, run

TASK = "lancaster_visual"
WORDS = studies()["lancaster"].load("visual").words


def word_in(prompt):
    return re.findall("“(.*?)”", prompt)[-1]


def chances(prompt):
    """A distribution over 0 to 5 that depends on the word alone."""
    shares = np.random.default_rng(zlib.crc32(word_in(prompt).encode())).dirichlet([0.4] * 6) * 0.8
    return dict(zip("012345", shares, strict=True))


def rate(respondent=chances, task=TASK, psycho=None, **kwargs):
    return run(task, respondent, psycho, TASKS / task.partition("_")[0], **kwargs)


def test_metrics_are_those_computed_independently():
    results = rate(limit=80)
    human = np.array([entry.human for entry in WORDS[:80]])
    table = np.array([list(chances(f"“{entry.word}”").values()) for entry in WORDS[:80]])
    rating = table @ np.arange(6) / 0.8
    sides = {"": (human, rating), "_rounded": np.int_([human + 0.5, rating + 0.5]), "_direct": (human, table.argmax(1))}
    found = metrics(results)
    for suffix, (x, y) in sides.items():
        for name, oracle in {"pearson": stats.pearsonr, "spearman": stats.spearmanr}.items():
            assert found[name + suffix] == pytest.approx(oracle(x, y).statistic)
            assert 0.07 < found[f"{name}{suffix}_stderr"] < 0.15
    assert (found["option_mass"], found["valid_rate"]) == (pytest.approx(0.8), 1)
    logged = json.loads(json.dumps(results["samples"][TASK][0]))
    assert logged["doc"] == {"word": WORDS[0].word, "human": WORDS[0].human}
    assert logged["pearson"] == pytest.approx([human[0], rating[0]])
    assert logged["spearman_direct"] == [human[0], table[0].argmax()]
    assert (logged["option_mass"], logged["valid_rate"]["valid"]) == (pytest.approx(0.8), 1)
    assert logged["valid_rate"]["spread"] == pytest.approx(np.sqrt(table[0] @ (np.arange(6) - rating[0]) ** 2 / 0.8))
    assert {value for name, value in logged.items() if name.endswith("_stderr")} == {None}


def test_groups_are_unweighted_means_of_the_papers_features(data_folder):
    samples = {"glasgow_arousal": list(range(30)), "glasgow_valence": list(range(10))}
    names = [*samples, *(f"glasgow_{name}" for name in ("dominance", "concreteness", "imageability", "familiarity"))]
    samples = {name: list(range(8)) for name in [*names, "glasgow_gender"]} | samples
    samples |= {f"lancaster_{sense}": list(range(9)) for sense in lancaster.SENSES}
    results = run("word_norms", chances, folder=TASKS, samples=samples)
    assert results["configs"].keys() == samples.keys()
    for group, prefix in {"word_norms": "", "glasgow": "glasgow", "lancaster": "lancaster"}.items():
        members = [metrics(results, task)["spearman"] for task in samples if task.startswith(prefix)]
        assert metrics(results, group)["spearman"] == pytest.approx(np.mean(members))


@pytest.mark.parametrize("task", ["glasgow_arousal", "lancaster_gustatory"])
def test_the_papers_prompts_are_used_to_the_letter(data_folder, task):
    paper = (data_folder.parent / "papers/word-norms.txt").read_text(encoding="utf-8")
    respondent = Respondent(chances)
    rate(respondent, task, limit=1, apply_chat_template=True)
    prompt = json.loads(respondent.requests[0][0])[0]["content"]
    assert f"norms): {prompt.replace(f'“{word_in(prompt)}”', '“X”')}\n" in paper


def test_every_prompt_names_its_own_scale():
    files = [*TASKS.glob("glasgow/glasgow_*.yaml"), *TASKS.glob("lancaster/lancaster_*.yaml")]
    assert len(files) == 20
    for config in (yaml.safe_load(file.read_text(encoding="utf-8")) for file in files):
        spec = config["dataset_kwargs"]
        assert config["task"] == f"{spec['norms']}_{spec['feature']}"
        high = 5 if spec["norms"] == "lancaster" else 9 if spec["feature"] in ("arousal", "valence", "dominance") else 7
        assert f" to {high} (" in config["doc_to_text"]


@pytest.mark.parametrize(("chat", "ending", "option"), [(False, "”\nAnswer:", " 0"), (True, '”"}]', "0")])
def test_the_answer_position(chat, ending, option):
    respondent = Respondent(chances)
    rate(respondent, limit=1, apply_chat_template=chat, system_instruction="Be brief.")
    context, first = respondent.requests[0]
    assert (context.endswith(ending), first, len(respondent.requests)) == (True, option, 16 * 6)
    assert context.startswith('[{"role": "system", "content": "Be brief."}' if chat else "Be brief.\n\nYou will")


def test_words_without_a_rating_are_left_out_and_counted(caplog):
    unrated = {WORDS[0].word: {}, WORDS[1].word: {"1": math.nan}}
    found = metrics(rate(lambda prompt: unrated.get(word_in(prompt), chances(prompt)), limit=20))
    assert found["pearson"] == pytest.approx(metrics(rate(samples={TASK: list(range(2, 20))}))["pearson"])
    assert found["valid_rate"] == 0.9
    assert "2 of 20 words got no rating" in caplog.text


def test_a_constant_is_nan_and_a_low_mass_warns_once(caplog):
    results = rate(lambda _: {"3": 0.1}, "lancaster_visual lancaster_haptic", limit=10)
    assert math.isnan(metrics(results, TASK)["spearman"])
    assert caplog.text.count("undefined (NaN)") == caplog.text.count(" spearman,") == 2, "one warning for each task"
    assert caplog.text.count("mostly not answering with a number") == 1


def test_text_gives_direct_answers_only():
    replies = iter(["2", "4", "I'd say 5.", "I cannot rate that.", "9", "no", "0", "0"])
    results = rate(lambda _: next(replies), psycho={"answers": "text", "repeats": 2}, limit=4)
    found = metrics(results)
    assert found["pearson_direct"] == pytest.approx(stats.pearsonr([WORDS[i].human for i in (0, 1, 3)], [3, 5, 0])[0])
    assert found["valid_rate"] == 5 / 8
    assert set(results["higher_is_better"][TASK]) == {
        name + suffix
        for name in ("pearson_direct", "spearman_direct", "retest_r", "valid_rate")
        for suffix in ("", "_stderr")
    }


def test_samples_are_logged_under_their_own_ids():
    results = rate(samples={TASK: [40, 3, 17]})
    assert {line["doc_id"]: line["doc"]["word"] for line in results["samples"][TASK]} == {
        i: WORDS[i].word for i in (40, 3, 17)
    }
    assert provenance(results)["words_fingerprint"] != provenance(rate(limit=3))["words_fingerprint"]
    with pytest.raises(UserError, match="from 0 to 39706"):
        rate(samples={TASK: [39_707]})


def test_fewshot_examples_are_shared_and_human_rated():
    respondent = Respondent(chances)
    rate(respondent, limit=2, num_fewshot=3, apply_chat_template=True)
    first, second = (json.loads(respondent.requests[i][0]) for i in (0, 6))
    assert (len(first), first[:6]) == (7, second[:6])
    human = {entry.word: entry.human for entry in WORDS}
    assert [turn["content"] for turn in first[1::2]] == [
        str(int(human[word_in(turn["content"])] + 0.5)) for turn in first[:6:2]
    ]


def test_an_example_is_never_the_word_in_any_sense():
    words = [Word(word, 1) for word in ("bank", "Bank (river)", "tree", "sky")]
    assert {doc["word"] for doc in Examples(words).sample(2, {"word": "bank"})} == {"tree", "sky"}
    with pytest.raises(UserError, match="can give 2 human-rated examples, not 3"):
        Examples(words).sample(3, {"word": "Bank (river)"})


def test_predict_only_logs_answers_and_no_metric():
    results = rate(limit=2, predict_only=True)
    line = results["samples"][TASK][0]
    assert (len(line["resps"]), line["metrics"]) == (6, ["bypass"])


def test_an_open_reasoning_block_is_an_error():
    with pytest.raises(UserError, match="reasoning block open"):
        rate(Respondent(chances, opening="<think>\n"), limit=1, apply_chat_template=True)


def test_the_edition_is_recorded(data_folder):
    journal, osf = (
        provenance(rate(task="glasgow_aoa", psycho=psycho, limit=3)) for psycho in ({}, {"glasgow_edition": "osf"})
    )
    assert (journal["edition"], osf["edition"]) == ("journal", "osf")
    assert journal["data_fingerprint"] != osf["data_fingerprint"]


def test_published_gpt4_ratings_give_the_known_correlations(samples_folder):
    rows = csv.DictReader((samples_folder / "ratings/gpt4_glasgow_871_words.csv").read_text().splitlines())
    gpt4 = {row["word"]: row["Arousal"].removesuffix(".0") for row in rows}
    found = metrics(rate(lambda prompt: gpt4.get(word_in(prompt), ""), "glasgow_arousal", {"answers": "text"}))
    assert (found["pearson_direct"], found["spearman_direct"]) == pytest.approx((0.663, 0.661), abs=1e-3)


def test_our_back_ends_score_words_between_chunks_and_log_what_a_stock_one_logs(monkeypatch):
    class Chunked(Scripted):
        def score(self, prompts):
            self.start(prompts)
            return [[(math.log(chances(text)[each.strip()]), False) for each in options] for text, options in prompts]

    stock, ours, chunks_seen = rate(limit=80), Chunked(), []
    score = WordTask.score
    monkeypatch.setattr(WordTask, "score", lambda *given: chunks_seen.append(len(ours.chunks)) or score(*given))
    results = rate(ours, limit=80)
    assert len(chunks_seen) == 80 and min(chunks_seen) < len(ours.chunks)
    assert (results["samples"], metrics(results)) == (stock["samples"], metrics(stock))
    sample = results["samples"][TASK][20]
    assert [option for _, option in sample["arguments"]] == [f" {value}" for value in range(6)]
    assert [np.exp(score) for ((score, _),) in sample["resps"]] == pytest.approx(
        [*chances(sample["arguments"][0][0]).values()]
    )


def test_garbage_is_collected_while_lm_eval_logs_the_words(monkeypatch):
    """It leaves 2 kB of garbage for each word, which is 600 MB on word_norms."""
    collecting = []
    monkeypatch.setattr("lm_eval.evaluator.hash_string", lambda text: collecting.append(gc.isenabled()) or text)
    rate(Scripted(), limit=20)  # More than the first words, which are answered apart.
    assert collecting and all(collecting)
