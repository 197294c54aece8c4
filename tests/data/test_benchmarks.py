import csv
import json

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from ifforge.constraints.text import Answer
from ifforge.data.benchmarks.audit import audit_prompt
from ifforge.data.benchmarks.prompts import build_benchmarks, constraints_of, read_benchmark
from ifforge.errors import UserError
from ifforge.recipes.data import Benchmark
from ifforge.rows import EvalPrompt, Turn
from ifforge.store.records import read_eval_prompts
from ifforge.store.stage_run import StageRun

NO_COMMA, WORDS = "punctuation:no_comma", "length_constraints:number_words"
LIMIT = {"relation": "less than", "num_words": 30}
ENGLISH = "Write a short story about a lighthouse keeper who is afraid of the dark."
FRENCH = "Écris une courte histoire sur un gardien de phare qui a peur du noir."
DANISH = "Skriv en kort historie om en fyrpasser, der er meget bange for mørket, og hvad han gør ved det."


def row(prompt=ENGLISH, ids=(NO_COMMA,), kwargs=({},), **more):
    return {"prompt": prompt, "instruction_id_list": ids, "kwargs": kwargs, **more}


@pytest.fixture
def read(tmp_path):
    def read(*records, default="en", **settings):
        path = tmp_path / "benchmark.jsonl"
        path.write_text("\n".join(map(json.dumps, records)))
        return read_benchmark(Benchmark(name="b", path=path, **settings), default)

    return read


def asked(prompt):
    return [(turn.prompt, turn.instruction_id_list, turn.kwargs) for turn in prompt.turns]


def test_lists_read_the_same_as_json_text_and_as_padded_structs(read, tmp_path):
    ids, padded = [NO_COMMA, WORDS], [dict.fromkeys(LIMIT), LIMIT | {"num_words": 30.0}]
    pq.write_table(pa.Table.from_pylist([row(ids=ids, kwargs=padded)]), tmp_path / "b.parquet")
    prompts = [
        *read(row(ids=ids, kwargs=[{}, LIMIT]), row(ids=json.dumps(ids), kwargs=json.dumps(padded))),
        *read_benchmark(Benchmark(name="b", path=tmp_path / "b.parquet"), "en"),
    ]
    assert list(map(asked, prompts)) == [[(ENGLISH, [f"en:{NO_COMMA}", f"en:{WORDS}"], [{}, LIMIT])]] * 3


def test_luth_conversation(read):
    turns = [
        row(FRENCH, [f"fr:{NO_COMMA}"]),
        row("Plus court.", [f"fr:{NO_COMMA}", f"fr:{WORDS}"], [{}, LIMIT]),
    ]
    (prompt,) = read({"prompt": FRENCH, "info": json.dumps({"turns": turns}), "source": "s"})
    assert (prompt.language, [len(turn.kwargs) for turn in prompt.turns]) == ("fr", [1, 2])


def test_danish_form(read):
    record = {"constraints": ["at_most_n_words", f"google:{NO_COMMA}"], "params": '[{"n": 40}, {}]'}
    (prompt,) = read({"task": "Skriv.", "prompt": DANISH, "row_idx": 0} | record)
    assert (prompt.key, prompt.language, prompt.task, prompt.fault) == ("0", "da", "Skriv.", None)
    assert prompt.turns[0].instruction_id_list[0] == "da:at_most_n_words"


def test_recast_form(read):
    rules = {"length": {"func": WORDS, "func_input": LIMIT}}
    judged = {"Tone": ["Sound calm."]}
    (prompt,) = read(
        {"id": "r1", "input": ENGLISH, "rule_evaluate_dict": rules, "added_constraint_from_LLM": judged}
    )
    assert asked(prompt) == [
        (ENGLISH, [f"en:{WORDS}", "en:judged:tone"], [LIMIT, {"requirement": "Sound calm."}])
    ]


def test_multi_if_takes_its_language_from_its_column_and_keeps_its_ids(tmp_path):
    def turn(number, text, ids, kwargs):
        return {
            f"turn_{number}_prompt": json.dumps({"role": "user", "content": text}),
            f"turn_{number}_instruction_id_list": json.dumps(ids),
            f"turn_{number}_kwargs": json.dumps(list(map(json.dumps, kwargs))),
        }

    turns = turn(1, FRENCH, [NO_COMMA], [{}]) | turn(2, "Plus court.", [NO_COMMA, WORDS], [{}, LIMIT])
    record = {"turns": "", "responses": ""} | turns | dict.fromkeys(turn(3, "", [], []), "None")
    with (tmp_path / "b.csv").open("w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, [*record, "key", "language"])
        writer.writeheader()
        writer.writerows(record | {"key": name, "language": name} for name in ("French", "Hindi"))
    french, hindi = read_benchmark(Benchmark(name="b", path=tmp_path / "b.csv"), "en")
    assert (french.language, french.turns[1].instruction_id_list, len(french.turns)) == (
        "fr",
        [NO_COMMA, WORDS],
        2,
    )
    assert (hindi.language, hindi.fault) == ("hi", None)
    assert read_benchmark(Benchmark(name="b", path=tmp_path / "b.csv", language="fr"), "en") == [french]


@pytest.mark.parametrize(
    ("record", "settings", "language"),
    [
        (row(DANISH), {}, "da"),
        (row(FRENCH), {}, "fr"),
        (row(ENGLISH), {"default": "fr"}, "en"),
        (row(DANISH), {"language": "fr"}, "fr"),
        (row(ENGLISH, [f"fr:{NO_COMMA}"]), {}, "fr"),
        (row("2 + 2"), {"default": "da"}, "da"),
    ],
)
def test_language(read, record, settings, language):
    (prompt,) = read(record, **settings)
    assert (prompt.language, prompt.turns[0].instruction_id_list) == (language, [f"{language}:{NO_COMMA}"])


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        (row(ids=[NO_COMMA, WORDS]), "2 ids and 1 kwargs"),
        (row(ids=["keywords:unheard_of"]), "unheard_of"),
        (row(ids="[oops"), "isn't valid JSON"),
        (row(ids=[3]), "must be text"),
        (row(ids=[WORDS], kwargs=[{"relation": "about", "num_words": 3}]), "about"),
        (row(ids=["language:response_language"], kwargs=[{"language": "fo"}]), "'fo'"),
        ({"prompt": ENGLISH}, "no `instruction_id_list`"),
    ],
)
def test_a_faulty_row_is_named_and_keeps_its_prompt_for_decontamination(read, record, cause):
    sound, faulty = read(row(), record)
    assert sound.fault is None
    assert cause in faulty.fault
    assert asked(faulty) == [(ENGLISH, [], [])]


def test_every_prompt_gets_a_key_of_its_own(read):
    prompts = read(row(key=7), row(key=7.0), row(key="7#2"), row())
    assert [prompt.key for prompt in prompts] == ["7", "7#2", "7#2#2", "4"]


def test_a_file_without_prompts_is_refused(read):
    with pytest.raises(UserError, match="no text under `prompt`. Its columns are: question"):
        read({"question": ENGLISH})


def test_the_stage_stores_the_prompts_and_warns_of_faulty_ones(read, tmp_path, make_recipe):
    prompts = read(row(key=1), row(key=2, kwargs=[]))
    recipe = make_recipe(benchmarks=[{"name": "b", "path": tmp_path / "benchmark.jsonl"}])
    run = StageRun("benchmarks", recipe, tmp_path, "run", tmp_path, tmp_path, {})
    outcome = build_benchmarks(run)
    assert list(read_eval_prompts(run.output_table("eval_prompts"))) == prompts
    assert outcome.figures == {"prompts": {"b": 1}, "faulty_prompts": 1}
    assert "prompt 2 is not scored" in outcome.warnings[0]


@pytest.mark.parametrize(
    ("file", "language", "sound", "faulty"),
    [
        ("m-ifeval/data/en_input_data.jsonl", "en", 541, 0),
        ("m-ifeval/data/fr_input_data.jsonl", "fr", 235, 0),
        ("ifeval-da/danish.jsonl", "da", 535, 6),
        ("marco-bench-mif/fr.jsonl", "fr", 541, 0),
        ("marco-bench-mif/de.jsonl", "de", 541, 0),
    ],
)
def test_the_public_files_read_as_they_are(reference_data, file, language, sound, faulty):
    prompts = read_benchmark(Benchmark(name="b", path=reference_data / file), "en")
    assert {prompt.language for prompt in prompts} == {language}
    assert sorted(bool(prompt.fault) for prompt in prompts) == [False] * sound + [True] * faulty


@pytest.mark.parametrize("file", ["fr", "de", "es_local"])
def test_a_translation_with_bare_ids_is_checked_for_what_it_asks(reference_data, file):
    prompts = read_benchmark(Benchmark(name="b", path=reference_data / f"marco-bench-mif/{file}.jsonl"), "en")
    for prompt in (one for one in prompts if not one.fault):
        constraints = constraints_of(prompt, 1)
        demanded = next(filter(None, (one.rule.answer_language for one in constraints)), None)
        for one in constraints:
            assert one.rule.name != "title" or one.check(Answer("<<Un titre>>"))
            assert not one.params.get("in_language") or one.language == demanded
            if options := one.params.get("options"):
                assert len({option.split()[1] for option in options if option in prompt.turns[0].prompt}) == 1
                assert len(set(options)) == 3


@pytest.mark.parametrize(("language", "problems"), [("fr", []), ("da", ["unstated"])])
def test_an_answer_in_the_prompts_own_language_goes_without_saying(language, problems):
    turn = Turn("Décris la pluie d'hier soir.", ["fr:language:response_language"], [{"language": language}])
    assert [one.problem for one in audit_prompt(EvalPrompt("b", "1", "fr", (turn,)), 50)] == problems
