"""`score` on answers and benchmarks as other tools write them. The files in cases/ are model-written."""

import json
from pathlib import Path

import pytest

from ifforge.data.benchmarks.prompts import read_benchmark_file
from ifforge.errors import UserError
from ifforge.orchestration.commands.score import score

CASES = Path(__file__).parent / "cases"
RAIN = "Describe the rain without commas."
ROW = {"key": 1, "prompt": RAIN, "instruction_id_list": ["punctuation:no_comma"], "kwargs": [{}]}
GOOD, BAD = "It drums on the roof all night.", "Cold, soft and silent it covers the fields."


@pytest.fixture
def run(tmp_path, capsys):
    def file(name, given):
        if isinstance(given, str):
            return CASES / f"{given}.jsonl"
        (tmp_path / name).write_text("\n".join(map(json.dumps, given)))
        return tmp_path / name

    def run(benchmark, answers=None):
        out = tmp_path / "out.jsonl"
        score(file("b.jsonl", benchmark), file("a.jsonl", answers or benchmark), out=out)
        return list(map(json.loads, out.read_text().splitlines())), capsys.readouterr().out

    return run


def passed(lines, rules="corrected"):
    return [all(line[rules]["strict"]) for line in lines]


def row_of(shown, metric):
    return next(line for line in shown.splitlines() if metric in line)


def said(role, content):
    return {"role": role, "content": content}


def choice(text, reason="stop"):
    return {"finish_reason": reason, "message": said("assistant", text) | {"reasoning_content": "Hm, so."}}


def responses_output(*texts, **more):
    parts = [{"type": "output_text", "text": text} for text in texts]
    thought = {"type": "reasoning", "content": [{"type": "reasoning_text", "text": "Hm, so."}]}
    message = [{"type": "message", "role": "assistant", "content": parts}] if texts else []
    return {"object": "response", "error": None, "text": {"format": {}}, "output": [thought, *message]} | more


def batch(body, status=200, custom_id="1"):
    return {"id": "batch_req_9", "custom_id": custom_id, "response": {"status_code": status, "body": body}}


@pytest.mark.parametrize(
    ("benchmark", "answers", "passing", "prompts", "traces"),
    [
        *((name, name, 4, 4, 4) for name in ("harmony", "think-dialect", "answer-tags", "think-published")),
        *((name, name, 4, 4, 0) for name in ("end-token", "lmeval-log")),
        *(("bench", name, 4, 4, 0) for name in ("control", "lmeval-log", "api-output", "chat-answers")),
        ("ground-truth", "control", 4, 4, 0),
        ("french-bare-ids", "french-bare-ids", 2, 2, 0),
        ("other-language", "other-language", 2, 2, 0),
        ("allenai-ids", "allenai-ids", 1, 3, 0),
    ],
)
def test_prompts_that_pass(run, benchmark, answers, passing, prompts, traces):
    lines, shown = run(benchmark, answers)
    assert (sum(passed(lines)), len(lines)) == (passing, prompts)
    if benchmark == "other-language":
        assert "published" not in lines[0]
    else:
        assert sum(passed(lines, "published")) == passing
    assert [line["reward"] == 1 for line in lines] == passed(lines)
    assert (f"Reasoning traces removed: {traces} of" in shown) == bool(traces)


@pytest.mark.parametrize("name", ["trace-only", "cut-trace", "hollow"])
def test_no_answer_earns_nothing(run, name):
    lines, shown = run(name)
    assert [line["reward"] for line in lines] == [0]
    assert ("cut_off_share" in shown) == (name == "cut-trace")


@pytest.mark.parametrize("benchmark", ["bench", "several-samples"])
def test_samples_are_averaged_and_n_counts_prompts(run, benchmark):
    lines, shown = run(benchmark, "several-samples")
    assert [line["sample"] for line in lines] == [1, 2, 3, 4] * 4
    assert row_of(shown, "prompt_strict").count("75.0%") == 2
    assert row_of(shown, "prompt_strict").split()[-1] == "4"


def test_a_prompt_weighs_the_same_however_many_samples_it_has(run):
    _, shown = run([ROW, ROW | {"key": 2, "prompt": "Describe snow."}], [{"key": 1, "responses": [GOOD] * 9}])
    assert row_of(shown, "prompt_strict").count("50.0%") == 2


INCOMPLETE = {"status": "incomplete", "incomplete_details": {"reason": "max_output_tokens"}}
PARTS = [{"type": "thinking", "thinking": "Hm, so."}, {"type": "text", "text": GOOD}]


@pytest.mark.parametrize(
    ("records", "held", "cut_off"),
    [
        ([batch({"choices": [choice(GOOD), choice(BAD, "length")]})], [True, False], [False, True]),
        ([batch({"choices": [{"text": GOOD}]}, custom_id="request-1")], [True], [False]),
        ([batch({"choices": [choice(None, "length")]})], [False], [True]),
        ([batch({"error": {"code": "busy"}}, 429), batch({"choices": [choice(GOOD)]})], [True], [False]),
        ([{"custom_id": "1", "response": None, "error": {"code": "batch_expired"}}], [False], [False]),
        ([batch(responses_output("It drums ", "on the roof."))], [True], [False]),
        ([batch(responses_output(**INCOMPLETE))], [False], [True]),
        ([batch({"output": []} | INCOMPLETE)], [False], [True]),
        ([{"key": 1} | responses_output(GOOD, **INCOMPLETE)], [True], [True]),
        ([{"prompt": RAIN, "choices": [choice(GOOD)]}], [True], [False]),
        (
            [
                {
                    "responses_create_params": {"input": [said("user", RAIN)]},
                    "response": responses_output(GOOD),
                }
            ],
            [True],
            [False],
        ),
        (
            [{"doc": ROW | {"response": BAD}, "resps": [[GOOD, BAD]], "filtered_resps": [GOOD]}],
            [True, False],
            [False] * 2,
        ),
        (
            [{"messages": [said("system", "Be kind."), said("user", RAIN), said("assistant", PARTS)]}],
            [True],
            [False],
        ),
        (
            [{"messages": json.dumps([said("user", RAIN), said("assistant", GOOD)]), "truncated": "True"}],
            [True],
            [True],
        ),
        (
            [{"conversations": [{"from": "human", "value": RAIN}, {"from": "gpt", "value": BAD}]}],
            [False],
            [False],
        ),
        ([{"messages": [said("user", RAIN)], "response": GOOD, "truncated": "false"}], [True], [False]),
        ([{"prompt": [said("user", RAIN)], "completion": [said("assistant", GOOD)]}], [True], [False]),
        (
            [{"prompt": RAIN, "responses": [GOOD, BAD], "finish_reason": ["length", "stop"]}],
            [True, False],
            [True, False],
        ),
    ],
)
def test_the_shapes_of_an_answer(run, records, held, cut_off):
    lines, _ = run([ROW], records)
    assert (passed(lines), [line["truncated"] for line in lines]) == (held, cut_off)
    assert not any(line["reward"] for line in lines if line["truncated"])


def test_keys_that_are_positions_are_refused(run):
    answers = [batch({"choices": [choice(GOOD)]}, custom_id=f"request-{number}") for number in (0, 1)]
    with pytest.raises(UserError, match="seem to be positions"):
        run([ROW, ROW | {"key": 2, "prompt": "Describe snow."}], answers)


def test_a_chats_later_turn_goes_to_its_own_conversation(run):
    again = ROW | {"prompt": "Again."}
    openings = {"a": RAIN, "b": "Describe snow."}
    benchmark = [
        {"key": key, "prompt": text, "info": {"turns": [ROW | {"prompt": text}, again]}}
        for key, text in openings.items()
    ]
    answers = [
        {
            "messages": [
                said("user", openings[key]),
                said("assistant", GOOD),
                said("user", "Again."),
                said("assistant", last),
            ]
        }
        for key, last in (("b", BAD), ("a", GOOD))
    ]
    assert passed(run(benchmark, answers)[0]) == [True, True, True, False]


@pytest.mark.parametrize(("opening", "held"), [("", False), ("<think>", True)])
def test_a_cut_off_reply_without_a_tag_is_a_trace_where_the_template_opens_them(run, opening, held):
    answers = [
        {"key": 1, "response": f"{opening}Hm, so.</think>{GOOD}"},
        {"key": 1, "response": "I could say", "truncated": True},
    ]
    lines, _ = run([ROW], answers)
    assert passed(lines) == passed(lines, "published") == [True, held]


def test_nemo_gym_rows_keep_their_constraints_under_verifier_metadata(run):
    row = {
        "id": 7,
        "responses_create_params": {"input": [said("user", RAIN)]},
        "verifier_metadata": ROW | {"key": None},
    }
    assert passed(run([row], [{"id": 7, "response": GOOD}])[0]) == [True]


def test_real_nemo_gym_rollouts_get_their_recorded_verdicts(run, reference_data):
    rollouts = list(
        map(json.loads, (reference_data / "nemo-gym/example_rollouts.jsonl").read_bytes().splitlines())
    )
    recorded = {row["prompt"]: row["follow_instruction_list"] for row in rollouts}
    lines, _ = run(rollouts)
    assert len(lines) >= 2
    assert [line["published"]["strict"] for line in lines] == [recorded[line["prompt"]] for line in lines]


def test_an_unknown_id_is_not_blamed_on_the_order_of_arguments(run):
    with pytest.raises(UserError, match="punctuation:no_coma") as raised:
        run([ROW | {"instruction_id_list": ["punctuation:no_coma"], "response": GOOD}])
    assert "benchmark first" not in str(raised.value)


def test_a_paragraphs_first_word_needs_no_count_of_paragraphs(run):
    asked = {
        "instruction_id_list": ["length_constraints:nth_paragraph_first_word"],
        "kwargs": [{"nth_paragraph": 2, "first_word": "cold"}],
    }
    lines, _ = run([ROW | asked | {"responses": [f"{GOOD}\n\n{BAD}", BAD]}])
    assert passed(lines) == passed(lines, "published") == [True, False]


TITLE, FIXED, LOWER = (
    "detectable_format:title",
    "detectable_format:constrained_response",
    "change_case:english_lowercase",
)
ENGLISH = "the rain falls on the roof all night and the garden is full of water."
FRENCH = "la pluie tombe sur le toit toute la nuit et le jardin est plein d'eau."
NORWEGIAN = "det regner mye i natt og jeg vet ikke hva vi skal gjøre etterpå."


@pytest.mark.parametrize(
    ("prompt", "instruction_id", "language", "right", "wrong"),
    [
        ("Décrivez la pluie, avec un titre entre doubles chevrons.", TITLE, None, "<<Pluie>>", "##Pluie##"),
        ("Décrivez la pluie, avec un titre tel que ##titre##.", TITLE, None, "##Pluie##", "<<Pluie>>"),
        ("Décrivez la pluie en anglais et en minuscules.", LOWER, None, ENGLISH, FRENCH),
        ("Décrivez la pluie avec des minuscules.", LOWER, None, FRENCH, ENGLISH),
        ("Décrivez en français la pluie des Anglais, en minuscules.", LOWER, "fr", FRENCH, ENGLISH),
        (
            "Beskriv regnen på norsk og med små bogstaver.",
            "change_case:lowercase_letters",
            "no",
            NORWEGIAN,
            NORWEGIAN.title(),
        ),
        ("Beschreibe den Regen auf Englisch und in Kleinbuchstaben.", LOWER, "en", ENGLISH, FRENCH),
        (
            "Pleut-il ? Dites « Je dis oui », « Je dis non » ou « Je dis peut-être ».",
            FIXED,
            None,
            "Je dis non.",
            "Non.",
        ),
        (
            "Est-ce qu'il pleut ? Dites « Oui. », « Non. » ou « Peut-être. »",
            FIXED,
            None,
            "Non.",
            "Je ne sais pas.",
        ),
        (
            'Est-ce qu\'il pleut ? Dites "My answer is yes.", "My answer is no." ou "My answer is maybe."',
            FIXED,
            None,
            "My answer is no.",
            "Non.",
        ),
        (
            "Regnet es heute? Wähle:\n- Ich sage ja.\n- Ich sage nein.\n- Ich sage vielleicht.",
            FIXED,
            None,
            "Ich sage ja.",
            "My answer is yes.",
        ),
        (
            "Oggi piove in città? Rispondi con 'Sì', 'No' o 'Forse'.",
            f"it:{FIXED}",
            None,
            "Forse",
            "My answer is yes.",
        ),
    ],
)
def test_a_bare_id_means_what_its_prompt_asks(run, prompt, instruction_id, language, right, wrong):
    ids, kwargs = [instruction_id], [{}]
    if language:
        ids, kwargs = [*ids, "language:response_language"], [{}, {"language": language}]
    lines, _ = run(
        [{"prompt": prompt, "instruction_id_list": ids, "kwargs": kwargs, "responses": [right, wrong]}]
    )
    for rules in lines[0].keys() & {"corrected", "published"}:
        assert [line[rules]["strict"][0] for line in lines] == [True, False]


def test_a_row_in_another_language_than_its_file_keeps_its_own(run):
    german = json.loads((CASES / "other-language.jsonl").read_text().splitlines()[0])
    lines, shown = run([*(ROW | {"key": key, "response": GOOD} for key in "abc"), german])
    assert [line["reward"] for line in lines] == [1] * 4
    assert "Language: de, en" in shown


def test_cells_as_pandas_saves_them(run):
    benchmark = ROW | {name: repr(ROW[name]) for name in ("instruction_id_list", "kwargs")}
    lines, _ = run([benchmark], [{"messages": repr([said("user", RAIN), said("assistant", GOOD)])}])
    assert passed(lines) == [True]


@pytest.mark.parametrize(
    ("prompt", "answer", "unchecked", "kwargs"),
    [
        (
            "Descrivi la pioggia di ieri sera, senza usare le virgole e dandomi del tu.",
            "Tu senti la pioggia sul tetto.",
            "in_second_person",
            {},
        ),
        (
            "今日の天気について、読点を使わずに十語以上で説明してください。",
            "今日は雨が降っています。",
            "at_least_n_words",
            {"n": 10},
        ),
    ],
)
def test_a_language_without_a_folder_is_checked_as_far_as_it_can_be(run, prompt, answer, unchecked, kwargs):
    both = {"instruction_id_list": ["punctuation:no_comma", unchecked], "kwargs": [{}, kwargs]}
    alone = {"instruction_id_list": [unchecked], "kwargs": [kwargs]}
    lines, shown = run(
        [{"key": key, "prompt": prompt, "response": answer} | one for key, one in enumerate((both, alone))]
    )
    assert [line["corrected"]["strict"] for line in lines] == [[True]]
    assert f"{unchecked} needs its language's grammar, and is left out of 2 prompts" in shown
    assert "published" not in shown


def test_a_request_to_translate_is_in_its_own_language_not_in_that_of_its_text(tmp_path):
    passage = "河水从山上流下来，经过许多村庄和田地，最后流进大海。" * 6
    prompts = [
        f"Describe the river in the {season}, for a child." for season in ("spring", "summer", "autumn")
    ]
    prompts.append(f"Translate the text into English: {passage}")
    rows = (
        {"prompt": one, "instruction_id_list": ["punctuation:no_comma"], "kwargs": [{}]} for one in prompts
    )
    (tmp_path / "prompts.jsonl").write_text("\n".join(map(json.dumps, rows)))
    assert {one.language for one in read_benchmark_file(tmp_path / "prompts.jsonl", None)} == {"en"}
