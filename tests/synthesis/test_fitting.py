"""Real answers, fitted to rules."""

import json
from collections import Counter
from random import Random

import pytest
from support.endpoint import ScriptedEndpoint
from support.languages import each_language, starter_tasks

import ifforge
from ifforge.constraints.draft import Draft
from ifforge.constraints.draw import Unsuited
from ifforge.constraints.suiting.profile import read_task
from ifforge.errors import UserError
from ifforge.languages import get_language
from ifforge.languages.words import bare_words
from ifforge.llm.request import Reply
from ifforge.pipeline.runner import build
from ifforge.rows import TRAINING_SPLITS, Task
from ifforge.store.records import read_records, read_rows
from ifforge.synthesis.fitting.rows import Fitter
from ifforge.synthesis.sampling import split_menu

TASK = "Explain why leaves change colour in autumn."
ANSWER = (
    "Leaves are green because of chlorophyll, which captures sunlight. When the days shorten, trees stop "
    "making it. Yellow and orange pigments were there all along. Some maples also make red ones from sugar. "
    "Cool nights make the display brighter. Finally the stalk dries and the leaf falls."
)


def fit(recipe, answer=ANSWER, task=TASK, split="single_turn", count=1, truncated=False):
    fitter = Fitter(Task("task", task, "made up", 1), Reply(answer, truncated), recipe)
    return fitter.rows(split, split_menu(recipe, split), count)


def open_task(code):
    tasks = starter_tasks(code)
    return next(task for task in tasks if read_task(task, get_language(code), None).genre == "explanation")


def earns_in_full(turn, task):
    return ifforge.reward(turn.prompt, turn.response, turn.instruction_id_list, turn.kwargs, task=task) == 1


@pytest.mark.parametrize(
    ("rule", "expected"),
    [
        ("change_case:english_lowercase", ANSWER.lower()),
        ("punctuation:no_comma", ANSWER.replace(",", "")),
        ("startend:quotation", f'"{ANSWER}"'),
        ("keywords:existence", ANSWER),
    ],
)
def test_a_rule_is_a_small_edit_or_is_read_off_the_answer(make_recipe, rule, expected):
    (row,) = fit(make_recipe(constraints={"train": [rule], "per_prompt": [1, 1]}))
    assert (row.turns[0].response, row.turns[0].unfitted) == (expected, ANSWER)


@pytest.mark.parametrize(
    ("code", "task", "title"),
    [
        ("en", "Why do leaves fall? Keep it simple.", "Why do leaves fall?"),
        ("en", "Describe the sound of an orchestra.", "The sound of an orchestra"),
        ("en", "Tell me about the moons of Jupiter.", "The moons of Jupiter"),
        ("en", "Lay out a simple workout.", "A simple workout"),
        ("en", "Speak as an old oak tree.", "An old oak tree"),
        ("fr", "Décrivez un marché provençal.", "Un marché provençal"),
        ("da", "Forklar, hvordan en vindmølle virker.", "Hvordan en vindmølle virker"),
        ("es", "Explica el origen del Camino de Santiago.", "El origen del Camino de Santiago"),
        ("de", "Dichte eine Ballade über einen Fährmann.", "Eine Ballade über einen Fährmann"),
    ],
)
def test_a_title_is_the_tasks_question_or_what_it_orders(code, task, title):
    assert Draft(task, [], get_language(code), Random(0)).title() == title


@pytest.mark.parametrize(
    "task", ["Convince me to walk.", "Cancel my gym membership.", "List the verbs in: I ran"]
)
def test_a_task_that_gives_no_readable_title_is_not_fitted_to_one(task):
    with pytest.raises(Unsuited):
        Draft(task, [], get_language("en"), Random(0)).title()


@each_language
@pytest.mark.parametrize("split", TRAINING_SPLITS)
def test_every_row_earns_the_full_reward_with_the_answers_own_words(make_recipe, language, split):
    sizes, sets = (
        {"single_turn": 1, "multi_turn": 1},
        {"train": ["ifeval", "ood_train"], "per_prompt": [1, 3]},
    )
    recipe = make_recipe(language=language, sizes=sizes, constraints=sets)
    answer, task = " ".join(get_language(language).material.filler[:6]), open_task(language)
    rows = fit(recipe, answer, task, split, count=25)
    assert len(rows) >= 20 and len({one for row in rows for one in row.turns[-1].instruction_id_list}) > 10
    for turn in (turn for row in rows for turn in row.turns):
        assert earns_in_full(turn, task)
        assert set(bare_words(get_language(language).material.filler[0])) <= set(bare_words(turn.response))
    assert all(len({turn.response for turn in row.turns}) == len(row.turns) for row in rows)


def test_the_unfinished_end_of_a_cut_answer_is_never_taught(make_recipe):
    recipe = make_recipe(constraints={"train": ["ifeval"]})
    rows = fit(recipe, f"{ANSWER} Meanwhile zeppelins", count=20, truncated=True)
    assert rows and not any("zeppelins" in row.turns[0].response.lower() for row in rows)


def test_an_answer_in_which_the_model_talks_about_itself_is_not_taught(make_recipe):
    answer = Reply(f"As a helpful AI, I'm designed to give guidance. {ANSWER}")
    assert Fitter(Task("task", TASK, "made up", 1), answer, make_recipe()).flaw == (
        "junk_answer",
        "disclaimer",
    )


def test_keywords_are_words_of_the_answer_that_the_task_would_not_call_for(make_recipe):
    rows = fit(make_recipe(constraints={"train": ["keywords:existence"], "per_prompt": [1, 1]}), count=20)
    words = {word.lower() for row in rows for word in row.turns[0].kwargs[0]["keywords"]}
    assert len(words) > 8 and words <= set(bare_words(ANSWER)) - set(bare_words(TASK))


def test_end_phrases_vary_too_much_to_be_learnt_by_heart(make_recipe):
    rows = fit(make_recipe(constraints={"train": ["startend:end_checker"], "per_prompt": [1, 1]}), count=60)
    assert len({row.turns[0].kwargs[0]["end_phrase"] for row in rows}) > 20


@pytest.fixture
def source(tmp_path):
    def write(**more):
        lines = (json.dumps({"prompt": task} | more) for task in starter_tasks("en")[:12])
        (tmp_path / "tasks.jsonl").write_text("\n".join(lines))
        return {"sources": [{"path": tmp_path / "tasks.jsonl"}], "sizes": {"single_turn": 6, "test": 3}}

    return write


def test_the_stage_fits_the_sources_answers_of_training_tasks_only(make_recipe, source, home):
    made = build(make_recipe(**source(response=ANSWER), fit={"rows_per_answer": 3}), home, "fitted_answers")
    rows = list(read_rows(made.artifacts["fitted_answers"] / "fitted.parquet"))
    built = list(read_rows(made.artifacts["dataset"] / "rows.parquet"))
    assert {row.task.task_id for row in rows} <= {row.task.task_id for row in built if row.split != "test"}
    assert len(rows) > 6 and all("chlorophyll" in row.turns[0].response.lower() for row in rows)


def test_fitted_rows_can_carry_more_rules_and_come_in_fractions(make_recipe, source, home):
    fit = {"rows_per_answer": 1.5, "per_prompt": [2, 3]}
    recipe = make_recipe(**source(response=ANSWER), fit=fit, constraints={"per_prompt": [1, 1]})
    rows = list(
        read_rows(build(recipe, home, "fitted_answers").artifacts["fitted_answers"] / "fitted.parquet")
    )
    assert {len(row.turns[0].kwargs) for row in rows} == {2, 3}
    assert set(Counter(row.task.task_id for row in rows).values()) == {1, 2}


def test_a_teacher_answers_the_bare_tasks_and_its_junk_is_not_used(make_recipe, source, home):
    def teach(call):
        return "again " * 50 if call.number == 1 else f"<think>Zeppelins.</think>{ANSWER}"

    with ScriptedEndpoint(teach) as endpoint:
        recipe = make_recipe(**source(response="Unused."), fit={"llm": endpoint.settings()})
        folder = build(recipe, home, "fitted_answers").artifacts["fitted_answers"]
    assert len(endpoint.calls) == 6 and {call.text for call in endpoint.calls} <= set(starter_tasks("en"))
    refused = {call["task_id"] for call in read_records(folder / "llm_calls.parquet") if not call["accepted"]}
    fitted = list(read_records(folder / "fitted.parquet"))
    assert refused and fitted and not refused & {record["task_id"] for record in fitted}
    assert not any("zeppelins" in record["response"].lower() for record in fitted)


def test_keep_leaves_out_the_weakest_answers(make_recipe, source, home):
    with ScriptedEndpoint(lambda call: "3" if call.number % 2 else "1") as judge:
        recipe = make_recipe(**source(response=ANSWER), fit={"keep": 0.5}, reward={"judge": judge.settings()})
        folder = build(recipe, home, "fitted_answers").artifacts["fitted_answers"]
    praised = " ".join(call.text for call in judge.calls if call.number % 2)
    tasks = {record["task"] for record in read_records(folder / "fitted.parquet")}
    assert len(tasks) == 3 and all(json.dumps(task) in praised for task in tasks)


def test_without_any_answers_the_error_names_the_fix(make_recipe, source, home):
    with pytest.raises(UserError, match="needs answers"):
        build(make_recipe(**source(), fit={}), home, "fitted_answers")
