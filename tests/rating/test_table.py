import csv
import re
from pathlib import Path

import openpyxl
import pandas as pd
import pytest

from psycho_metrics.core.errors import UserError
from tests.chat_server import ChatServer, rating
from tests.outputs import read_csv
from tests.runs.scripted import api, chance

OWN = "--word word --prompt 'Rate <{word}> from 1 to 5.' --scale 1 5 --name joy"


def truth(word):
    return 1 + 8 * chance(word)


@pytest.fixture
def knowing():
    """It follows people's ratings, which are on a scale of 1 to 9, within a narrow band of its own scale."""

    def answer(request):
        word = re.findall("<(.*?)>", request.body["messages"][-1]["content"])[-1]
        share = (truth(word) + chance(word, 1)) / 11
        return rating({"3": 1 - share, "4": share})

    with ChatServer(answer) as running:
        yield running


def write_rated(rated, total=100):
    rows = [f"w{i},{truth(f'w{i}') if i < rated else ''}" for i in range(total)]
    Path("in.csv").write_text("\n".join(["word,people", *rows]))


def test_the_table_comes_back_whole_and_a_second_run_asks_nothing(command, server):
    rows = [["id", "Word", "note"], ["007", "sun", "1,50"], ["008", "", "a;b"], ["009", "NA", ""], ["1e3", "sun", "x"]]
    with Path("in.csv").open("w", newline="") as file:
        csv.writer(file).writerows(rows)
    line = f"rate in.csv --word word --feature glasgow_valence,lancaster_visual {api(server)}"
    assert "4" in command(f"{line} --out out.csv --dry-run")
    assert not server.requests
    command(f"{line} --out out.csv")
    found, asked = read_csv(Path("out.csv")), len(server.requests)
    assert [list(row.values())[:3] for row in found] == rows[1:]
    assert list(found[0])[3:6] == ["glasgow_valence", "glasgow_valence_spread", "glasgow_valence_mass"]
    assert found[0]["lancaster_visual"] == found[3]["lancaster_visual"] != found[1]["lancaster_visual"] == ""
    command(f"{line} --out out.xlsx")
    assert len(server.requests) == asked
    cells = list(openpyxl.load_workbook("out.xlsx").active.values)
    assert cells[1][:4] == ("007", "sun", "1,50", float(found[0]["glasgow_valence"]))


def test_calibration_puts_unrated_words_on_the_human_scale(command, knowing):
    write_rated(50)
    shown = command(f"rate in.csv {OWN} --human people --human-scale 1 9 {api(knowing)} --out out.csv")
    before, after = (float(line.split()[-1]) for line in shown.splitlines() if re.match(".*(before|after) cal", line))
    assert after < 0.4 < 1.5 < before
    assert "Warning" not in shown
    rest = read_csv(Path("out.csv"))[50:]
    assert sum(float(row["joy_low"]) <= truth(row["word"]) <= float(row["joy_high"]) for row in rest) >= 44


def test_examples_are_left_out_of_the_validation(command, knowing):
    write_rated(50)
    shown = command(f"rate in.csv {OWN} --human people --human-scale 1 9 -f 4 {api(knowing)} --out out.csv")
    assert "45 words that people rated" in shown
    assert {len(request.body["messages"]) for request in knowing.requests[-90:]} == {9}


def test_a_model_that_hardly_correlates_gets_a_warning(command, server):
    shown = command(f"rate {_list()} --feature lancaster_visual --calibrate 100 {api(server)} --out out.csv")
    assert "hardly correlates" in shown
    assert [row["word"] for row in read_csv(Path("out.csv"))] == ["sun", "mud"]


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--out in.csv", "would overwrite"),
        ("--out o.csv --human people --human-scale 1 9", "20 words with a human rating"),
        ("--out o.csv --human people", "off the scale of 1 to 5"),
        ("--out o.csv -f 2", "add --human"),
        ("--out o.pdf", "ends in .csv"),
        ("--out o.csv --encoding russian", "is unknown"),
    ],
)
def test_bad_input_is_refused_before_any_request(command, server, flags, message):
    write_rated(20)
    with pytest.raises(UserError, match=message):
        command(f"rate in.csv {OWN} {flags} {api(server)}")
    assert not server.requests


def _list():
    Path("list.txt").write_text("sun\nmud\n")
    return "list.txt"


def test_rating_another_feature_into_the_same_file_is_refused_before_any_request(command, server):
    line = f"rate {_list()} {api(server)} --out out.csv --feature"
    command(f"{line} lancaster_visual")
    command(f"{line} lancaster_visual")
    asked = len(server.requests)
    with pytest.raises(UserError, match="'lancaster_visual' would be lost"):
        command(f"{line} lancaster_haptic")
    assert len(server.requests) == asked
    command(f"{line} lancaster_haptic --overwrite")
    assert list(read_csv(Path("out.csv"))[0])[1] == "lancaster_haptic"


def test_combining_features_is_what_calibrate_does_with_their_columns(command):
    def answer(request):
        prompt = request.body["messages"][-1]["content"]
        share = (truth(re.search(r"\bw\d+", prompt)[0]) + 6 * chance(prompt)) / 16
        return rating({"2": 1 - share, "4": share})

    write_rated(60, 70)
    flags = "--word word --feature glasgow_valence,glasgow_arousal --variants reworded --prefix m --human people"
    with ChatServer(answer) as server:
        shown = command(f"rate in.csv {flags} --human-scale 1 9 --combine {api(server)} --out out.csv")
    assert "Against the best single column, m_glasgow_" in shown
    command("calibrate out.csv --human people --rating 'm_glasgow*' --scale 1 9 --out again.csv")
    found = pd.read_csv("again.csv")
    assert found["m_people_calibrated"].tolist() == pytest.approx(found["people_calibrated"].tolist(), abs=1e-4)
    assert len(pd.read_csv("out_record/validation.csv")) == 2 * 3 + 1
    assert pd.read_csv("out_record/codebook.csv")["column"].tolist() == list(found.columns[2:-4])
    assert Path("out_record/prompts.md").read_text().count("{{ word }}") == 6
    assert server.url not in Path("out_record/model.json").read_text()
    assert "it rated 70 of 70 items" in Path("out_record/methods.md").read_text()
    for name in ("prompts.md", "model.json"):
        assert Path("again_record/earlier", name).read_text() == Path("out_record", name).read_text()


def test_a_key_in_a_gateways_address_stays_out_of_the_record(command, server):
    flags = api(server).replace(server.url, server.url.replace("/v1", "/sk-Abc123/v1"))
    assert "sk-Abc123" in flags
    command(f"rate {_list()} --feature glasgow_size {flags} --out o.csv")
    assert "/hidden-" in Path("o_record/command.txt").read_text()
    assert not any(b"sk-Abc123" in path.read_bytes() for path in Path("o_record").iterdir())


@pytest.mark.usefixtures("data_folder")
def test_a_sample_of_a_features_own_norms_is_asked_on_every_feature_that_is_combined(command, server):
    shown = command(
        f"rate {_list()} --feature glasgow_size,glasgow_aoa --calibrate 30 --combine {api(server)} --out o.csv"
    )
    assert shown.count("30 words that people rated from 1 to 7") == 2
    assert "raters that the estimates are worth" in shown
    assert pd.read_csv("o.csv").notna().all(axis=None)


def test_peoples_range_is_not_taken_from_the_prompt(command, knowing):
    Path("in.csv").write_text("word,people\n" + "".join(f"w{i},{(1 + truth(f'w{i}')) / 2}\n" for i in range(40)))
    line = f"rate in.csv {OWN.replace('5', '7')} --human people {api(knowing)} --out out.csv"
    assert "from 1 to 7" not in command(line)
    assert pd.read_csv("out.csv")["joy_high"].max() == 5
