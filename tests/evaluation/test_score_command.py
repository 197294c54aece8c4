import json
import subprocess
import sys

import pytest

from ifforge.errors import UserError
from ifforge.orchestration.commands.score import score

NO_COMMA = {"instruction_id_list": ["punctuation:no_comma"], "kwargs": [{}]}
RAIN, SNOW, WIND = (f"Describe the [bold]{weather} without commas." for weather in ("rain", "snow", "wind"))
PROMPTS = [
    {"key": key, "prompt": prompt} | NO_COMMA for key, prompt in enumerate([RAIN, SNOW, WIND], start=1)
]
PASSES, FAILS = "It drums on the roof all night.", "Cold, soft and silent it covers the fields."


@pytest.fixture
def files(tmp_path):
    def write(answers, prompts=PROMPTS):
        for name, records in (("test", prompts), ("answers", answers)):
            (tmp_path / f"{name}.jsonl").write_text("\n".join(map(json.dumps, records)))
        return tmp_path / "test.jsonl", tmp_path / "answers.jsonl"

    return write


@pytest.fixture
def run(files, tmp_path, capsys):
    def run(*arguments):
        score(*files(*arguments), out=tmp_path / "out.jsonl")
        return list(
            map(json.loads, (tmp_path / "out.jsonl").read_text().splitlines())
        ), capsys.readouterr().out

    return run


def passed(lines):
    return [all(line["published"]["strict"]) for line in lines]


def test_answers_in_any_order_are_scored_under_both_rule_sets(run):
    answers = [(WIND, "ok"), (f" {SNOW}\r\n", FAILS), (RAIN, PASSES)]
    lines, shown = run([{"prompt": prompt, "response": response} for prompt, response in answers])
    assert [(line["prompt"], line["reward"], line["junk_reason"]) for line in lines] == [
        (RAIN, 1.0, None),
        (SNOW, 0.0, None),
        (WIND, 0.0, "too_short"),
    ]
    assert lines[0]["published"] == lines[0]["corrected"] == {"strict": [True], "loose": [True]}
    assert next(line for line in shown.splitlines() if "prompt_strict" in line).count("66.7") == 2


def test_nothing_is_skipped_in_silence(run):
    faulty = {"key": 9, "prompt": "Sing.", "instruction_id_list": ["punctuation:no_comma"], "kwargs": []}
    answers = [(RAIN, PASSES), (SNOW, None), ("Describe fog.", PASSES), ("Sing.", PASSES)]
    lines, shown = run([{"prompt": prompt, "response": text} for prompt, text in answers], [*PROMPTS, faulty])
    assert passed(lines) == [True, False, False]
    assert "left out of n: 1\n  key 9: It has 1 ids and 0 kwargs." in shown
    assert f"counted as failed: 2\n  key 2: {SNOW!r}\n  key 3: {WIND!r}" in shown
    assert "match no prompt, ignored: 1\n  record 3: 'Describe fog.'" in shown


@pytest.mark.parametrize(
    ("answers", "expected"),
    [
        ([{"prompt": RAIN, "response": PASSES}, {"prompt": RAIN, "response": FAILS}], [True, False]),
        (
            [{"key": 2, "prompt": RAIN, "response": PASSES}, {"prompt": RAIN, "response": FAILS}],
            [False, True],
        ),
        ([{"key": 2, "response": PASSES}], [False, True]),
    ],
)
def test_prompts_with_the_same_text_are_told_apart_by_key_or_else_by_order(run, answers, expected):
    lines, _ = run(answers, [PROMPTS[0], PROMPTS[0] | {"key": 2}])
    assert passed(lines) == expected


def test_a_conversation_is_scored_turn_by_turn(run):
    conversation = {"key": "c", "prompt": RAIN, "info": {"turns": [PROMPTS[0], PROMPTS[1]]}}
    lines, shown = run(
        [{"key": "c", "turn": 2, "response": FAILS}, {"key": "c", "response": PASSES}], [conversation]
    )
    assert passed(lines) == [True, False]
    assert "composite_turn_2" in shown


@pytest.mark.parametrize(
    ("answers", "cause"),
    [
        ([], "holds no answers"),
        (PROMPTS, "no `response` column"),
        ([{"prompt": "Describe fog.", "response": PASSES}], "matches a prompt"),
        ([{"prompt": RAIN, "response": {"verse": PASSES}}], "isn't text"),
    ],
)
def test_unusable_answers_are_refused_with_the_cause(run, answers, cause):
    with pytest.raises(UserError, match=cause):
        run(answers)


def test_swapped_arguments_and_an_output_over_an_input_are_refused(files):
    benchmark, answers = files([{"prompt": RAIN, "response": PASSES}])
    with pytest.raises(UserError, match="benchmark first"):
        score(answers, benchmark)
    with pytest.raises(UserError, match="overwrite"):
        score(benchmark, answers, out=answers)


def test_scoring_needs_no_torch_no_dagster_and_no_home(files, tmp_path, monkeypatch):
    monkeypatch.delenv("IFFORGE_HOME", raising=False)
    program = "import sys; sys.modules.update(torch=None, dagster=None)\n"
    program += "from ifforge.orchestration.cli import main; main()"
    inputs = files([{"prompt": RAIN, "response": PASSES}])
    done = subprocess.run(
        [sys.executable, "-c", program, "score", *inputs], cwd=tmp_path, capture_output=True
    )
    assert b"instruction_loose" in done.stdout, done.stderr
    assert set(tmp_path.iterdir()) == set(inputs)
