"""A system turn on its way to fitting, training, evaluation and the exports."""

import pytest
from support.endpoint import ScriptedEndpoint
from support.mined import starter_pairs
from support.tasks import write_jsonl

from ifforge import unstated
from ifforge.data.exports.export import export_build
from ifforge.data.sources.files import read_file
from ifforge.pipeline.runner import build
from ifforge.rows import Row, Task, Turn
from ifforge.store.records import read_rows
from ifforge.synthesis.system_turns import with_system

SOURCES, RECIPES = (
    "You write for the newsletter of a village library.",
    "You are the voice of Acme's help desk.",
)
PAIRS = starter_pairs(12)
OWN = {task for task, _ in PAIRS[::2]}


@pytest.fixture(scope="module")
def endpoint():
    answers = dict(PAIRS)
    with ScriptedEndpoint(lambda call: answers.get(call.text, PAIRS[0][1])) as served:
        yield served


@pytest.fixture(scope="module")
def made(make_recipe, endpoint, tmp_path_factory):
    folder = tmp_path_factory.mktemp("system")
    records = [{"prompt": task, "system": SOURCES if task in OWN else None} for task, _ in PAIRS]
    recipe = make_recipe(
        sources=[{"path": write_jsonl(folder / "tasks.jsonl", records)}],
        sizes={"single_turn": 7, "multi_turn": 2, "test": 2},
        constraints={"train": ["punctuation:no_comma", "detectable_format:title", "startend:end_checker"]},
        system={"prompt": RECIPES, "rules_share": 0.5},
        fit={"llm": endpoint.settings()},
    )
    return recipe, build(recipe, folder / "home", until="fitted_answers")


def rows_of(made, stage="dataset", table="rows"):
    return list(read_rows(made[1].artifacts[stage] / f"{table}.parquet"))


@pytest.mark.parametrize("table", [("dataset", "rows"), ("fitted_answers", "fitted")])
def test_each_row_has_its_sources_system_turn_or_the_recipes_and_some_their_rules_too(made, table):
    moved = []
    for row in rows_of(made, *table):
        first, request = row.turns[0], row.task.task.removeprefix(f"{SOURCES}\n\n")
        opening = SOURCES if request in OWN else RECIPES
        assert first.system.startswith(opening) and first.prompt == f"{first.system}\n\n{first.request}"
        assert request in first.request and opening not in first.request
        moved.append(first.system != opening)
        assert (first.request == request) == moved[-1]
        assert not unstated(
            first.system if moved[-1] else first.request, first.instruction_id_list, first.kwargs
        )
        assert [turn.system for turn in row.turns[1:]] == [None] * (len(row.turns) - 1)
    assert set(moved) == {True, False}


def test_fitting_and_evaluation_send_it_as_the_system_message(made, endpoint):
    from ifforge.evaluation.generation import _request, recipe_conditions
    from ifforge.evaluation.prompts import recipe_prompts

    recipe, built = made
    asked = [call.body["messages"] for call in endpoint.calls]
    assert {(system["role"], system["content"]) for system, _ in asked} == {
        ("system", SOURCES),
        ("system", RECIPES),
    }
    prompts = recipe_prompts(recipe, built.artifacts)
    assert {prompt.benchmark for prompt in prompts} == {"test", "plain"}
    for prompt in prompts:
        system, user = _request(prompt, 1, [], recipe_conditions(recipe, built.home, "run")).messages
        assert system["role"] == "system" and system["content"].startswith((SOURCES, RECIPES))
        assert f"{system['content']}\n\n{user['content']}" == prompt.turns[0].prompt


def test_training_reads_it_as_the_system_message(made):
    pytest.importorskip("transformers")
    from support.tiny_model import tiny_tokenizer

    from ifforge.training.examples import row_example

    tokenizer, row = tiny_tokenizer(), rows_of(made, "fitted_answers", "fitted")[0]
    first = row.turns[0]
    messages = [{"role": "system", "content": first.system}, {"role": "user", "content": first.request}]
    opening = tokenizer.apply_chat_template(messages, add_generation_prompt=True, tokenize=False)
    assert tokenizer.decode(row_example(row, tokenizer, [tokenizer.eos_token_id])["input_ids"]).startswith(
        opening
    )


@pytest.mark.parametrize(
    ("name", "column"), [("trl", "prompt"), ("verl", "prompt"), ("sft", "messages"), ("preference", "prompt")]
)
def test_an_export_of_messages_opens_with_it(made, tmp_path, name, column):
    contents = export_build(made[1], name, tmp_path)
    for record in read_file(tmp_path / contents.files[0].name):
        assert [message["role"] for message in record[column][:2]] == ["system", "user"]


def test_an_export_of_texts_has_it_above_the_request(made, tmp_path):
    export_build(made[1], "ifeval", tmp_path)
    assert all(one["prompt"].startswith((SOURCES, RECIPES)) for one in read_file(tmp_path / "train.jsonl"))


def test_a_task_that_must_be_repeated_stays_whole_beside_its_rule(make_recipe):
    task = Task("id", f"{SOURCES}\n\nDescribe a lake.", "source", 1, source_system=SOURCES)
    turn = Turn(
        f"{task.task} Repeat it.", ["en:combination:repeat_prompt"], [{"prompt_to_repeat": task.task}]
    )
    row = Row(task, "test", (turn,))
    assert with_system(row, make_recipe(system={"rules_share": 1})) == row


def test_a_bare_text_is_the_recipes_prompt(make_recipe):
    assert make_recipe(system=f"{RECIPES}\n").system.prompt == RECIPES
