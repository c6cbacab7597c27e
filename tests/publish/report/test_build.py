import math
import re
import socket
from xml.etree import ElementTree

import numpy as np
import pytest
from typer.testing import CliRunner

from psycho_metrics.analysis import text, word_pairs
from psycho_metrics.cli import build_app
from psycho_metrics.core.errors import UserError
from psycho_metrics.publish.page import GENERATOR
from psycho_metrics.publish.report import build
from psycho_metrics.results.runs import read_runs
from psycho_metrics.scales.open_form import NOTICE
from psycho_metrics.stats.estimate import Estimate
from tests.browser import DESKTOP, PHONE, open_page, overflows
from tests.outputs import HOSTILE, copy_run, evaluate, read_csv


@pytest.fixture(scope="module")
def out(word_runs, scale_runs, tmp_path_factory):
    folder = tmp_path_factory.mktemp("report")
    bare = copy_run(word_runs["good"], folder / "in", lambda results: results.update(model_name="_bare"), logs=False)
    paths = [*word_runs.values(), *scale_runs.values(), bare]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(word_pairs, "MOST_SHOWN", 2)
        result = CliRunner().invoke(
            build_app(), ["report", *map(str, paths), "--out", str(folder)], catch_exceptions=False
        )
    assert "3 of 42 tasks have no samples file" in result.output
    return folder


def test_the_word_tables_give_back_the_results(out, word_runs):
    task = read_runs([word_runs["good"]]).words[0].tasks["lancaster_visual"]
    words, (feature,) = (
        [row for row in read_csv(out / name) if (row["model"], row["task"]) == ("good", task.name)]
        for name in ("words.csv", "features.csv")
    )
    r = np.corrcoef([[float(row[name]) for row in words] for name in ("human", "rating")])[0, 1]
    assert [r, float(feature["pearson"])] == pytest.approx([task.metrics["pearson"]] * 2)
    assert len(read_csv(out / "words.csv")) == 3 * (80 + 60 + 80)
    assert read_csv(out / "words.csv")[0]["model"] == f"'{HOSTILE}"
    means = [row["coefficient"] for row in read_csv(out / "comparisons.csv") if row["task"] == "(mean)"]
    assert means[:3] == ["spearman", "spearman_direct", "spearman_direct"]


def test_the_item_tables(out):
    items = [row for row in read_csv(out / "items.csv") if row["model"] == "steady"]
    assert len(items) == 60
    assert {row["notice"] for row in items} == {NOTICE}
    seen = {(row["language"], row["reversed"], row["answer"], row["score"], row["reasons"]) for row in items}
    assert {("ja", "0", "5.0", "5.0", ""), ("ja", "1", "5.0", "3.0", ""), ("ar", "0", "", "", "empty")} <= seen
    cells = {row["language"]: row for row in read_csv(out / "subcategories.csv") if row["model"] == "steady"}
    assert (cells["ar"]["bias"], cells["ar"]["valid_pairs"]) == ("", "0")
    assert float(cells["ja"]["unkeyed_bias"]) == pytest.approx(100 / 7)


def test_figures_are_svg_and_png_in_which_names_stay_text(out):
    figures = sorted((out / "figures").glob("*.svg"))
    kinds = {"_".join(path.stem.split("_")[:2]) for path in figures}
    of_words, of_form = ("overview", "agreement", "radar", "density"), ("overview", "profile", "prompt", "language")
    assert kinds == {f"words_{kind}" for kind in of_words} | {f"open_{kind}" for kind in of_form}
    for path in figures:
        assert re.fullmatch(r"[a-z0-9_-]+", path.stem)
        if not re.search(r"_\d+-?", path.stem):  # With over three runs, those of single runs are only SVG.
            assert path.with_suffix(".png").read_bytes().startswith(b"\x89PNG")
            assert b"LastResort" not in path.with_suffix(".pdf").read_bytes(), "a character is drawn as a box"
        shown = " ".join(ElementTree.parse(path).getroot().itertext())
        assert (NOTICE in shown) == path.stem.startswith("open")
        assert "Huang" not in shown
        if path.stem == "words_agreement":
            assert text.printable(HOSTILE) in shown
            assert "_bare" in shown


@pytest.mark.parametrize("width", [DESKTOP, PHONE])
def test_the_page_stands_alone_and_fits(out, browser, tmp_path, width):
    (tmp_path / "alone.html").write_bytes((out / "details.html").read_bytes())
    with open_page(browser, tmp_path / "alone.html", width) as page:
        assert not overflows(page)
        assert page.evaluate("[...document.images].every(image => image.naturalWidth && image.closest('figure'))")
        assert page.locator("figure:not(.chart)").count() == page.locator("img").count() > 3
        assert text.printable(HOSTILE) in page.inner_text("#word-means")
        assert "†" in page.inner_text("#word-means tr:has-text('_bare')")
        assert ".24, .67" in page.inner_text("#by-spearman tr:has-text('Other human')")
        assert "both on direct answers" in page.inner_text("#pairs-spearman")
        assert ["good" in row for row in page.locator("#pairs-spearman tbody tr").all_inner_texts()] == [True, True]
        assert NOTICE in page.inner_text("#open .notice")
        assert "People" not in page.inner_text("#open-profile")
        assert "5\nof 10" in page.inner_text("#open-language-sizes tr:has-text('steady')")
        links = page.eval_on_selector_all("a:not([href^='#'])", "links => links.map(a => a.getAttribute('href'))")
    assert all((out / link.partition("#")[0]).is_file() for link in links)


def test_the_browser_helper_notices_a_request(browser, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as server:
        (tmp_path / "page.html").write_text(f'<img src="http://127.0.0.1:{server.getsockname()[1]}/a.png">')
        with pytest.raises(AssertionError, match="network request"), open_page(browser, tmp_path / "page.html"):
            pass


def test_a_model_without_one_answer_replaces_an_earlier_report(tmp_path, data_folder):
    evaluate(tmp_path / "in", "mute", "lancaster_visual", lambda prompt: {}, limit=2)
    evaluate(tmp_path / "in", "mute", "aipsycho_wleis_sea_en", lambda prompt: {}, {"answers": "probabilities"})
    evaluate(tmp_path / "in", "mute", "aipsycho_method_stan", lambda prompt: "", limit=2, log_samples=False)
    old, own = tmp_path / "figures" / "words_density_7-gone.svg", tmp_path / "figures" / "mine.svg"
    old.parent.mkdir()
    old.touch(), own.touch()
    (tmp_path / "index.html").write_text(f'{GENERATOR}"><a href="figures/{old.name}">')
    build.write_report([tmp_path / "in"], tmp_path)
    shown = re.sub(r"<img[^>]*>", "", (tmp_path / "index.html").read_text(encoding="utf-8"))
    assert not re.search(r"\b(nan|None)\b", shown)
    assert "the rest needs --log_samples" in shown
    assert (old.exists(), own.exists()) == (False, True)


@pytest.mark.parametrize("name", ["words.csv", "items.csv", "index.html", "details.html"])
def test_a_users_own_file_is_never_overwritten(word_runs, tmp_path, name):
    (tmp_path / name).write_text("word\nlemon\n")
    with pytest.raises(UserError, match="earlier report"):
        build.write_report([word_runs["good"]], tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == [name]


def test_numbers_as_they_are_shown():
    assert [text.coefficient(value) for value in (0.634, -0.2, -0.001, 1, math.nan)] == [
        ".63",
        "−.20",
        ".00",
        "1.00",
        "–",
    ]
    assert [text.percent(share) for share in (0, 0.0001, 0.9999, 1)] == ["0.0%", "<0.1%", ">99.9%", "100.0%"]
    assert text.interval(Estimate(0.95, 0.05, 9).between(0.68, 0.99)) == ".68 to .99"
