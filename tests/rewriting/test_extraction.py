import json

import pytest
from support.endpoint import ScriptedEndpoint
from support.languages import each_language, starter_tasks

from ifforge.constraints.catalog.listing import example
from ifforge.languages import get_language
from ifforge.pipeline.runner import build
from ifforge.store.records import read_records, read_rows
from ifforge.synthesis.contract import aliases_of
from ifforge.synthesis.extraction.cutting import cut_rules

WOVEN = "Write a cheerful poem of at least 80 words about lighthouses in winter storms."
BARE = "Write a cheerful poem about lighthouses in winter storms."


@pytest.mark.parametrize(
    ("language", "task", "rules"),
    [
        ("en", "Why is the sky blue?", ["Do not use commas.", 'End with "That is all."']),
        ("en", "Fix this:\n\n    if x:\n        y = 1", ["Answer in at most 3 sentences.", "Add a title."]),
        ("en", 'What does the word "gambit" mean?', []),
        ("en", "Make a table of the planets.", []),
        (
            "fr",
            "Pourquoi le ciel est-il bleu ?",
            ["N'utilise pas le mot « soleil ».", "Écris en minuscules."],
        ),
        ("da", "Hvorfor er himlen blå?", ["Dit svar skal være på mindst 50 ord.", "Brug ingen kommaer."]),
        ("en", "Why is the sky blue?", ["Use only words with lengths that are prime numbers."]),
        ("en", "Explain how pronouns work.", []),
        ("en", "Name three rivers.", ["Use exactly 3 bullet points such as:\n* This is one", "* Another"]),
        ("de", "Schreibe ein Lied über Tomaten.", ["Der Buchstabe q soll mindestens fünfmal vorkommen."]),
        ("es", "Escribe un poema sobre el mar.", ["No debe haber otras palabras después de esta frase."]),
    ],
)
def test_sentences_that_state_rules_are_cut_and_the_task_stays_as_it_was(language, task, rules):
    for separator in ("\n\n", "\n"):
        parts = cut_rules(separator.join([task, *rules]), language)
        assert (parts.task, parts.rules, parts.woven) == (task, rules, [])


@each_language
def test_hardly_a_wording_of_any_rule_is_left_in_the_task(language):
    aliases = {alias.rule: alias for alias in aliases_of(get_language(language))}.values()
    rules = [example(alias, get_language(language)) for alias in aliases if "judged" not in alias.rule.tags]
    task = starter_tasks(language)[0]
    cut = [cut_rules(f"{task} {rule.phrasings()[0]}", language) for rule in rules]
    assert sum(parts.task != task and not parts.woven for parts in cut) <= 0.05 * len(cut)


def test_a_prompt_whose_request_would_be_cut_is_dropped():
    assert cut_rules("Write a poem of 100 words. It should be about love.", "en").woven


@each_language
def test_nearly_all_bare_tasks_are_left_alone(language):
    tasks = starter_tasks(language)
    cut = [cut_rules(task, language) for task in tasks]
    assert sum(bool(parts.rules or parts.woven) for parts in cut) <= 0.02 * len(tasks)


@pytest.fixture
def extract(make_recipe, home, tmp_path):
    def run(prompts, **settings):
        source = tmp_path / "tasks.jsonl"
        source.write_text("\n".join(json.dumps({"prompt": prompt}) for prompt in prompts))
        recipe = make_recipe(
            sources=[{"path": source}], sizes={"single_turn": len(prompts)}, extract=settings
        )
        folder = build(recipe, home, "constraint_sets").artifacts["constraint_sets"]
        tasks = {row.task.task: row.task.old_constraints for row in read_rows(folder / "drafts.parquet")}
        reasons = (
            [one["reason"] for one in read_records(folder / f"{t}.parquet")] for t in ("drops", "llm_calls")
        )
        return tasks, *reasons

    return run


def test_without_an_llm_a_rule_inside_the_task_drops_it(extract):
    tasks, drops, _ = extract(
        ["Why is the sky blue? Do not use commas.", WOVEN, "Do not use any commas at all."]
    )
    assert tasks == {"Why is the sky blue?": '["Do not use commas."]'}
    assert sorted(drops) == ["no_task", "rule_in_task"]


def test_an_llm_takes_a_rule_out_of_the_task(extract):
    with ScriptedEndpoint(
        lambda call: json.dumps({"task": BARE, "rules": ["at least 80 words"]})
    ) as endpoint:
        assert extract([WOVEN], llm=endpoint.settings()) == ({BARE: '["at least 80 words"]'}, [], [None])


@pytest.mark.parametrize(
    ("task", "reason"),
    [
        (WOVEN, "rule_left"),
        ("Compose a gloomy sonnet about harbours.", "changed_task"),
        ("Write a poem.", "lost_task"),
        (None, "unreadable"),
    ],
)
def test_a_wrong_extraction_is_retried_and_never_used(extract, task, reason):
    with ScriptedEndpoint(lambda call: json.dumps({"task": task, "rules": ["80 words"]})) as endpoint:
        tasks, drops, calls = extract([WOVEN], llm=endpoint.settings())
    assert (tasks, drops) == ({}, ["rule_in_task"])
    assert [call.partition(":")[0] for call in calls] == [reason] * 2
    assert reason in endpoint.calls[1].conversation
