import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.tasks import source_of, table, write_jsonl

from ifforge.data.text import normalise_task
from ifforge.errors import UserError
from ifforge.pipeline.runner import build

LONG = (
    "Plan a three day walking trip along the coast for a family with two young children, a small dog "
    "and a tight budget, and say where they should sleep each night."
)


@pytest.fixture
def pool(home, tmp_path, make_recipe):
    def run(tasks, **settings):
        recipe = make_recipe(**{"sources": [source_of(tmp_path, tasks)], **settings})
        built = build(recipe, home, until="base_prompts")
        return table(built, "base_prompts", "tasks"), table(built, "base_prompts", "drops")

    return run


def test_every_record_is_kept_or_dropped_with_its_reason(pool):
    expected = [
        (LONG, None),
        (f"  {LONG.replace(' ', '  ')}\r\n", "duplicate"),
        (LONG.upper().replace(",", ""), "near_duplicate"),
        (LONG.replace("tight", "modest"), "near_duplicate"),
        ("", "empty"),
        (None, "empty"),
        ("Hi", "too_short"),
        ("word " * 700, "too_long"),
        ("Decode this " + "A" * 20_000, "too_long"),
        (
            "Raconte-moi l'histoire d'un chat qui voulait traverser la mer pour voir sa sœur.",
            "wrong_language",
        ),
    ]
    kept, drops = pool([text for text, _ in expected])
    assert [task["task"] for task in kept] == [LONG]
    reasons = {drop["record"]: drop["reason"] for drop in drops}
    assert [reasons.get(number) for number in range(1, len(expected) + 1)] == [why for _, why in expected]
    assert {drop["detail"] for drop in drops if drop["reason"] == "near_duplicate"} == {
        f"of task {kept[0]['task_id']}"
    }


def test_short_similar_and_mixed_tasks_are_kept(pool):
    tasks = [
        "Define entropy.",
        "Explain photosynthesis.",
        "What is the capital of France?",
        "What is the capital of Spain?",
        "Translate this letter into English.\n\nChère Marie, je t'écris depuis la maison de ma grand-mère, "
        "où nous passons tout l'été avec mes cousins et leurs chiens.",
        "Fix this function:\n\ndef add(a, b):\n    return a - b",
    ]
    kept, _ = pool(tasks)
    assert [task["task"] for task in kept] == tasks


def test_the_first_source_wins_and_filtered_records_are_accounted_for(pool, tmp_path):
    records = [{"prompt": LONG, "ok": True}, {"prompt": "Name a river.", "ok": False}]
    first = {"path": write_jsonl(tmp_path / "first.jsonl", records), "filter": {"ok": True}}
    kept, drops = pool([], sources=[first, source_of(tmp_path, [LONG, "Name a river."], "second.jsonl")])
    assert [(task["source"], task["record"]) for task in kept] == [("first.jsonl", 1), ("second.jsonl", 2)]
    assert [drop["reason"] for drop in drops] == ["filtered", "duplicate"]


@pytest.mark.parametrize(
    ("records", "settings", "cause"),
    [
        ([], {}, "holds no records"),
        ([{"consigne": LONG}], {}, "columns are 'consigne'"),
        ([{"prompt": LONG}], {"column": "promt"}, "column 'promt'"),
        ([{"prompt": LONG}], {"answer_column": "reply"}, "answer_column: reply"),
        ([{"prompt": LONG, "kind": "a"}], {"filter": {"kind": "b"}}, "passes the filter"),
    ],
)
def test_a_source_that_gives_nothing_is_refused(pool, tmp_path, records, settings, cause):
    with pytest.raises(UserError, match=cause):
        pool([], sources=[{"path": write_jsonl(tmp_path / "odd.jsonl", records), **settings}])


@given(st.text(st.characters(codec=None)) | st.text(" \t\n`~'\"a"))
def test_a_normalised_task_can_be_stored_and_is_its_own_normal_form(text):
    task = normalise_task(text)
    assert normalise_task(task.encode().decode()) == task


def test_encoding_and_spacing_leave_a_task_the_same():
    task = "Décris l'été :\n  - à Lyon"
    typed = unicodedata.normalize("NFD", "\ufeffDécris\xa0l'été  : \r\n  - à \x1b[1mLyon\u200b\n")
    assert normalise_task(typed) == task


@pytest.mark.parametrize(
    "task",
    [
        "Fix this:\n```python\na  = 1  # one \n\n\n\nbb = 2\n```\nBe brief.",
        "Fix this:\n~~~\na  = 1",
        "Why does `a  b` differ from ``c  d``?",
        """Count the spaces in print("a   b"), f'c  d' and “e  f”.""",
        "Align this:\n\n    a   = 1\n\tbb  = 2",
    ],
)
def test_spaces_stay_in_code_and_quotations(task):
    assert normalise_task(f"Well,  it's  Tom's.  \n\n\n{task}") == f"Well, it's Tom's.\n\n{task}"


def test_a_request_decides_the_language_of_a_task_with_a_passage(pool, tmp_path):
    passage = "Chère Marie, je t'écris depuis la maison de ma grand-mère, où nous passons tout l'été."
    source = write_jsonl(tmp_path / "p.jsonl", [{"question": "Who is this letter for?", "context": passage}])
    kept, _ = pool([], sources=[{"path": source}])
    assert [task["task"] for task in kept] == [f"{passage}\n\nWho is this letter for?"]


def test_a_reply_is_dropped_with_its_reason(pool, tmp_path):
    rows = [{"role": "prompter", "text": LONG}, {"role": "assistant", "text": "Start in the north."}]
    kept, drops = pool([], sources=[{"path": write_jsonl(tmp_path / "flat.jsonl", rows)}])
    assert [(task["task"], task["answer"]) for task in kept] == [(LONG, "Start in the north.")]
    assert [(drop["record"], drop["reason"]) for drop in drops] == [(2, "reply")]


def test_an_unknown_language_is_refused(pool):
    with pytest.raises(UserError, match="Unknown language `English`"):
        pool([LONG], language="English")


def test_sources_of_one_name_are_told_apart(pool, tmp_path):
    def labels(*folders):
        for folder in folders:
            (tmp_path / folder).mkdir(exist_ok=True)
        sources = [source_of(tmp_path / folder, [f"Describe the {folder[:4]} coast."]) for folder in folders]
        kept, drops = pool([], sources=sources)
        return [record["source"] for record in kept + drops]

    assert labels("east", "west") == ["east/tasks.jsonl", "west/tasks.jsonl"]
    assert labels("east", "western") == ["east/tasks.jsonl", "western/tasks.jsonl"]
    assert labels("east", "east") == ["tasks.jsonl", "tasks.jsonl#2"]
