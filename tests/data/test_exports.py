import ast
import csv
import json
from dataclasses import replace

import datasets
import pytest
import yaml
from support.command import STARTER
from support.languages import SHIPPED
from support.mined import mined_recipe

import ifforge
from ifforge.constraints.catalog import parse_constraints
from ifforge.data.benchmarks.prompts import read_benchmark
from ifforge.data.exports import shapes
from ifforge.data.exports.export import export_build
from ifforge.data.exports.formats import FORMATS
from ifforge.data.sources.files import read_file
from ifforge.errors import UserError
from ifforge.evaluation.scoring.published import published_check
from ifforge.languages import get_language
from ifforge.orchestration.commands.export import export
from ifforge.pipeline.runner import build
from ifforge.recipes.data import Benchmark
from ifforge.rows import Row, Task, Turn
from ifforge.store.records import read_rows

SIZES = {"single_turn": 40, "multi_turn": 12, "dev": 3, "test": 5, "multi_turn_test": 4, "held_out": 6}
SINGLE_TURN_FILES = {"train": 40, "dev": 3, "test": 5, "held_out": 6}
ALL_FILES = SINGLE_TURN_FILES | {"train": 52, "multi_turn_test": 4}
LEAKED = "Explain how the old harbour crane lifts heavy timber from the barges onto the quay at low tide."
FORMULAS = ["=SUM(A1:A9) is what I typed, so why is the cell empty?", "@Anna asked me to explain the tides."]


@pytest.fixture(scope="module")
def shared_home(tmp_path_factory):
    return tmp_path_factory.mktemp("exports") / "home"


@pytest.fixture(scope="module")
def builds(shared_home, make_recipe):
    recipes = [
        make_recipe(name="da", language="da", sizes=SIZES, constraints={"train": ["danish", "ifeval"]}),
        mined_recipe({"per_prompt": [3, 12]}, sizes={"single_turn": 8, "test": 3}),
        english_recipe(shared_home.parent, make_recipe),
    ]
    others = set(SHIPPED) - {recipe.name for recipe in recipes}
    recipes += [make_recipe(name=code, language=code, sizes=SIZES) for code in sorted(others)]
    return {recipe.name: build(recipe, shared_home, until="dataset") for recipe in recipes}


def english_recipe(folder, make_recipe):
    """Uses every task but the leaked one, so the formulas are in it."""
    tasks = [record["prompt"] for record in read_file(STARTER / "en/tasks.jsonl")][:68]
    (folder / "my|`tasks`.txt").write_text("\n".join([*tasks, *FORMULAS, LEAKED]))
    leak = {"prompt": LEAKED, "instruction_id_list": ["punctuation:no_comma"], "kwargs": [{}]}
    (folder / "bench.jsonl").write_text(json.dumps(leak))
    return make_recipe(
        name="en",
        sizes=SIZES,
        sources=[{"path": folder / "my|`tasks`.txt", "licence": "<b>MIT</b>\n# really"}],
        benchmarks=[{"name": "bench", "path": folder / "bench.jsonl"}],
        constraints={"train": ["ifeval"]},
    )


def rows_of(made, *splits):
    return [row for row in read_rows(made.artifacts["dataset"] / "rows.parquet") if row.split in splits]


def load(folder, config=None):
    return datasets.load_dataset(str(folder), config, cache_dir=str(folder.parent / "cache"))


def rules_of(turn, language=None):
    return [one.rule for one in parse_constraints(turn.instruction_id_list, turn.kwargs, language)]


def contents_of(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.mark.parametrize("name", [name for name, one in FORMATS.items() if not one.needs])
def test_load_dataset_opens_each_format_with_its_splits_apart(builds, tmp_path, name):
    contents = export_build(builds["en" if name == "open-instruct" else "fr"], name, tmp_path / "out")
    expected = {
        **dict.fromkeys(["multi-if", "trl", "verl", "verifiers"], ALL_FILES),
        "open-instruct": {"train": 40, "dev": 3, "test": 5},
    }.get(name, SINGLE_TURN_FILES)
    loaded = load(tmp_path / "out")
    assert loaded.num_rows == expected
    assert loaded["train"].column_names == contents.files[0].columns.names
    assert sum(file.rows for file in contents.files) + contents.left_out.total() == sum(SIZES.values())


def test_luth_has_a_config_for_conversations(builds, tmp_path):
    assert export_build(builds["fr"], "luth", tmp_path / "out").left_out == {}
    assert load(tmp_path / "out", "multi_turn").num_rows == {"train": 12, "multi_turn_test": 4}


def test_ifeval_parameters_load_as_they_were_stored(builds, tmp_path):
    export_build(builds["fr"], "ifeval", tmp_path / "out")
    stored = [row.turns[0].kwargs for row in rows_of(builds["fr"], "single_turn")]
    assert [record["kwargs"] for record in load(tmp_path / "out")["train"]] == stored


@pytest.mark.parametrize("recipe", SHIPPED)
@pytest.mark.parametrize(
    ("name", "file", "splits"),
    [
        ("ifeval", "train.jsonl", ["single_turn"]),
        ("luth", "single_turn-held_out.jsonl", ["held_out"]),
        ("luth", "multi_turn-train.jsonl", ["multi_turn"]),
        ("danish", "train.jsonl", ["single_turn"]),
        ("multi-if", "train.csv", ["single_turn", "multi_turn"]),
        ("recast", "train.json", ["single_turn"]),
    ],
)
def test_an_export_reads_back_as_a_benchmark_with_the_same_rules(
    builds, tmp_path, recipe, name, file, splits
):
    export_build(builds[recipe], name, tmp_path)
    prompts = read_benchmark(Benchmark(name="back", path=tmp_path / file), "en")
    for prompt, row in zip(prompts, rows_of(builds[recipe], *splits), strict=True):
        assert (prompt.fault, prompt.language) == (None, recipe)
        for read, stored in zip(prompt.turns, row.turns, strict=True):
            assert read.prompt == stored.prompt
            assert rules_of(read, prompt.language) == rules_of(stored)
            assert all(ifforge.verify(stored.witness, read.instruction_id_list, read.kwargs, language=recipe))


def test_an_exported_folder_is_a_benchmark_too(builds, tmp_path):
    export_build(builds["fr"], "multi-if", tmp_path)
    prompts = read_benchmark(Benchmark(name="back", hub=str(tmp_path), split="multi_turn_test"), "en")
    stored = rows_of(builds["fr"], "multi_turn_test")
    assert [(one.key, len(one.turns)) for one in prompts] == [(row.row_id, len(row.turns)) for row in stored]


def one_row(ids, kwargs):
    return Row(Task("id", "A task.", "source", 1), "test", (Turn("A prompt.", ids, kwargs),))


PLACE = shapes.Place("recipe", "fr", "test", 0)


def test_multi_if_has_bare_ids_and_english_relations_but_keeps_the_french_title():
    ids = ["fr:length_constraints:number_words", "fr:detectable_format:title"]
    record = shapes.multi_if(one_row(ids, [{"relation": "au moins", "num_words": 9}, {}]), PLACE)
    assert json.loads(record["turn_1_instruction_id_list"]) == ["length_constraints:number_words", ids[1]]
    assert json.loads(record["turn_1_kwargs"]) == ['{"relation": "at least", "num_words": 9}', "{}"]
    assert record["language"] == "French"


@pytest.mark.parametrize(
    ("id_", "answer"),
    [
        ("fr:detectable_format:constrained_response", get_language("fr").grammar.fixed_answers[0]),
        ("fr:change_case:french_lowercase", "la rivière passe devant le vieux moulin et tourne au pont."),
        ("da:change_case:english_lowercase", "åen løber forbi den gamle mølle og drejer mod nord ved broen."),
    ],
)
def test_multi_if_does_not_hold_a_right_answer_to_the_english_rule(tmp_path, id_, answer):
    record = shapes.multi_if(one_row([id_], [{}]), PLACE._replace(language=id_[:2]))
    (tmp_path / "one.json").write_text(json.dumps([record]))
    [prompt] = read_benchmark(Benchmark(name="back", path=tmp_path / "one.json"), "en")
    [stated] = prompt.turns[0].instruction_id_list
    [constraint] = parse_constraints([stated], [{}], prompt.language)
    assert published_check(stated, constraint)(answer)


def test_danish_names_are_those_of_the_published_dataset():
    record = shapes.danish(one_row(["da:no_lists", "da:punctuation:no_comma"], [{}, {}]), PLACE)
    assert record["constraints"] == ["no_lists", "google:punctuation:no_comma"]


def test_recast_keeps_judged_constraints_apart(tmp_path):
    row = one_row(["en:judged:tone", "en:mined:no_commas"], [{"requirement": "Be warm."}, {}])
    record = shapes.recast(row, PLACE)
    assert record["added_constraint_from_LLM"] == {"Tone": ["Be warm."]}
    assert list(record["added_constraint_from_rule"]) == ["No_Commas"]
    (tmp_path / "one.json").write_text(json.dumps([record]))
    [prompt] = read_benchmark(Benchmark(name="back", path=tmp_path / "one.json"), "en")
    assert set(prompt.turns[0].instruction_id_list) == set(row.turns[0].instruction_id_list)


def test_recast_responses_are_real_answers_and_never_built_witnesses(builds, tmp_path):
    export_build(builds["mined"], "recast", tmp_path / "mined")
    export_build(builds["en"], "recast", tmp_path / "sampled")
    answers = [row.task.answer for row in rows_of(builds["mined"], "single_turn")]
    assert list(load(tmp_path / "mined")["train"]["response"]) == answers
    assert {record["response"] for record in read_file(tmp_path / "sampled/train.json")} == {None}


def test_no_csv_cell_is_a_formula(builds, tmp_path):
    export_build(builds["en"], "multi-if", tmp_path)
    tables = [csv.reader(path.read_text().splitlines()) for path in tmp_path.glob("*.csv")]
    cells = [cell for table in tables for line in table for cell in line]
    assert all(any(formula in cell for cell in cells) for formula in FORMULAS)
    assert [cell for cell in cells if cell.startswith(("=", "+", "-", "@", "\t", "\r"))] == []


def test_a_mined_recipe_gives_sft_rows_and_no_pairs(builds, tmp_path):
    export_build(builds["mined"], "sft", tmp_path / "out")
    answers = [record["messages"][-1]["content"] for record in load(tmp_path / "out")["train"]]
    assert answers == [row.task.answer for row in rows_of(builds["mined"], "single_turn")]
    assert "8 rows have an unedited answer: the source's own." in (tmp_path / "out/README.md").read_text()
    with pytest.raises(UserError, match="fitted answer .* has none"):
        export_build(builds["mined"], "preference", tmp_path / "pairs")


def test_built_witnesses_are_no_sft_targets(builds, tmp_path):
    with pytest.raises(UserError, match="a real answer, and this build has none"):
        export_build(builds["en"], "sft", tmp_path / "out")


def test_open_instruct_ground_truth_is_a_python_literal(builds, tmp_path):
    export_build(builds["en"], "open-instruct", tmp_path)
    records = read_file(tmp_path / "train.jsonl")
    for record, row in zip(records, rows_of(builds["en"], "single_turn"), strict=True):
        [truth] = ast.literal_eval(record["ground_truth"])
        assert [f"en:{one}" for one in truth["instruction_id"]] == row.turns[0].instruction_id_list
        assert truth["kwargs"] == row.turns[0].kwargs


def test_open_instruct_takes_its_own_training_rules():
    asked = {"instruction_id": ["first_word:first_word_sent"], "kwargs": [{"first_word": "truly"}]}
    record = shapes.open_instruct(one_row(["en:first_word:first_word_sent"], asked["kwargs"]), PLACE)
    assert ast.literal_eval(record["ground_truth"]) == [asked]


def test_open_instruct_refuses_what_it_cannot_check(builds, tmp_path):
    with pytest.raises(UserError, match="only the English IFEval and IFTrain rules.*`fr:"):
        export_build(builds["fr"], "open-instruct", tmp_path / "out")
    assert not (tmp_path / "out").exists()
    exact = one_row(["en:length_constraints:number_words"], [{"relation": "exactly", "num_words": 9}])
    with pytest.raises(UserError, match="the relation `exactly`"):
        shapes.open_instruct(exact, PLACE)
    with pytest.raises(UserError, match="en:ood:email"):
        shapes.open_instruct(one_row(["en:ood:email"], [{}]), PLACE)


def test_the_card_gives_provenance_and_nothing_private(builds, shared_home, tmp_path):
    llm = {"model": "writer", "base_url": "http://127.0.0.1:9/v1", "extra_body": {"token": "hidden"}}
    made = replace(builds["en"], settings=builds["en"].settings | {"rewrite": {"llm": llm}})
    export_build(made, "danish", tmp_path)
    card = (tmp_path / "README.md").read_text()
    assert yaml.safe_load(card.split("---\n")[1])["language"] == ["en"]
    assert r"| `` my\|`tasks`.txt `` | `<b>MIT</b> # really` | 54 |" in card
    assert "| `bench` | 1 | 1 | 0 |" in card
    assert "multi_turn: 12, multi_turn_test: 4" in card
    assert "model: writer" in card
    assert "Translations and paraphrases were not checked." in card
    assert [text for text in (str(shared_home.parent), "127.0.0.1", "hidden", LEAKED) if text in card] == []


def test_a_new_export_replaces_the_last_and_keeps_the_users_files(builds, tmp_path):
    export_build(builds["fr"], "verl", tmp_path / "used")
    (tmp_path / "used/notes.txt").write_text("mine")
    for folder in ("used", "fresh"):
        export_build(builds["fr"], "luth", tmp_path / folder)
    assert contents_of(tmp_path / "used") == contents_of(tmp_path / "fresh") | {"notes.txt": b"mine"}


@pytest.mark.parametrize("exported_before", [False, True])
def test_a_file_that_the_user_wrote_or_edited_is_never_overwritten(builds, tmp_path, exported_before):
    if exported_before:
        export_build(builds["fr"], "trl", tmp_path)
    (tmp_path / "README.md").write_text("mine")
    before = contents_of(tmp_path)
    with pytest.raises(UserError, match="would overwrite README.md"):
        export_build(builds["fr"], "ifeval", tmp_path)
    assert contents_of(tmp_path) == before


def test_builds_with_nothing_to_export_are_refused(make_recipe, home, tmp_path):
    recipe = make_recipe(language="da", sizes={"multi_turn": 2})
    with pytest.raises(UserError, match="ifforge run small --until dataset"):
        export_build(build(recipe, home, until="splits"), "trl", tmp_path / "out")
    with pytest.raises(UserError, match="none of this build's rows .2 multi_turn"):
        export_build(build(recipe, home, until="dataset"), "ifeval", tmp_path / "out")


def test_the_command_reports_files_and_rows_left_out(builds, shared_home, tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("IFFORGE_HOME", str(shared_home))
    export("da", "danish", tmp_path)
    printed = capsys.readouterr().out
    assert "train.jsonl: 40 rows" in printed
    assert "12 multi_turn, 4 multi_turn_test" in printed
    with pytest.raises(UserError, match="multi-if"):
        export("da", "alpaca", tmp_path)
