import json
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.mined import constraints_of, made_from, mined_recipe, starter_pairs
from support.tasks import table

from ifforge import reward, unstated, verify
from ifforge.constraints.answered_task import AnsweredTask
from ifforge.constraints.catalog import expand, resolve, rule_name
from ifforge.constraints.text import Answer
from ifforge.errors import UserError
from ifforge.hashing import seeded
from ifforge.languages import get_language
from ifforge.pipeline.runner import build
from ifforge.recipes.loading import load_recipe
from ifforge.store.records import read_eval_prompts
from ifforge.synthesis.mining.rules import RuleMiner

MANY = {"per_prompt": [10, 20], "count_distribution": "uniform"}
PAIRS = {
    "en": starter_pairs(40),
    "fr": [
        (
            "Explique à un débutant comment réussir une pâte à crêpes sans grumeaux.",
            "Verse la farine dans un saladier, puis creuse un puits au milieu. Ajoute les œufs et mélange "
            "lentement avec un fouet. Le lait arrive ensuite, par petites quantités, pour que la farine "
            "l'absorbe peu à peu.\n\nLaisse reposer le mélange pendant une heure : tu obtiendras une texture "
            "légère et très régulière. Bon appétit à toute la famille !",
        )
    ],
    "da": [
        (
            "Forklar en nybegynder, hvordan man holder en surdej i live om vinteren.",
            "Stil glasset et lunt sted, for eksempel oven på køleskabet. Du skal fodre dejen med lige dele "
            "mel og vand hver morgen. Når dejen bobler og dufter friskt, er den klar til brug.\n\nHvis du "
            "rejser væk, kan glasset stå koldt i flere uger uden at tage skade. God fornøjelse med det!",
        )
    ],
}
PROSE = "The river runs past the old mill and turns north at the bridge"


def mine(answer, ids, task="Describe the valley for a visitor.", language="en", seed=0):
    answered = AnsweredTask(task, Answer(answer), get_language(language), 400, seeded(seed))
    return RuleMiner(expand(ids, language)).mine(answered, range(20, 21))


@pytest.mark.parametrize("language", PAIRS)
def test_the_answer_earns_the_full_reward_on_ten_rules_or_more(language):
    rows = made_from(PAIRS[language], mined_recipe(MANY, language=language)).rows
    assert len(rows) >= 0.9 * len(PAIRS[language])
    for row in rows:
        (turn,) = row.turns
        ids = turn.instruction_id_list
        assert turn.witness == turn.response == row.task.answer
        assert reward(turn.prompt, turn.witness, ids, turn.kwargs, task=row.task.task) == 1
        assert len(set(map(rule_name, ids))) >= 10 and len(ids) <= 20
        assert all(id_.startswith(f"{language}:") for id_ in ids)
        assert unstated(turn.prompt, ids, turn.kwargs) == []


def test_no_row_is_vacuous_held_out_or_mostly_prohibitions():
    held_out = ["ood_held_out", "length_constraints:number_sentences"]
    rows = made_from(PAIRS["en"], mined_recipe(MANY | {"held_out": held_out})).rows
    assert rows
    for row in rows:
        rules = [constraint.rule for constraint in constraints_of(row)]
        assert not {rule.name for rule in rules} & set(map(rule_name, expand(held_out, "en")))
        assert sum(rule.prohibits for rule in rules) <= 3
        for rule in (rule for rule in rules if hasattr(rule, "bounds")):
            count = rule.count(Answer(row.task.answer))
            assert count >= 1 and count / 2 <= rule.n <= 1.5 * count + 2


@pytest.mark.parametrize(
    ("id_", "answer", "kwargs"),
    [
        ("mined:format", json.dumps({"valley": PROSE}), {"format": "json"}),
        ("mined:format", f"<valley>{PROSE}</valley>", {"format": "xml"}),
        ("mined:format", f"<p>{PROSE}</p>", {"format": "html"}),
        ("mined:format", f"# Valley\n{PROSE}", {"format": "markdown"}),
        ("mined:format", PROSE, {"format": "plain"}),
        ("mined:first_word", f'"Look, {PROSE}"', {"word": "Look"}),
        ("mined:last_word", f"{PROSE}!", {"word": "bridge"}),
        ("mined:all_uppercase", PROSE.upper(), {}),
        ("mined:all_lowercase", PROSE.lower(), {}),
        ("mined:no_commas", PROSE, {}),
        ("ood:markdown_table", "| a | b |\n|---|---|\n| c | d |", {"num_columns": 2, "min_rows": 1}),
        ("ood:numbered_list", "1. Mill\n2. Bridge", {"num_items": 2}),
        ("ood:num_questions", "Why? Because. How?", {"num_questions": 2}),
        ("ood:num_emojis", f"{PROSE} 🌊", {"num_emojis": 1}),
        ("ood:percentage", "About 40% is forest.", {}),
        ("detectable_content:postscript", f"{PROSE}.\nP.P.S Bring boots.", {"postscript_marker": "P.P.S"}),
        ("keywords:forbidden_words", f"{PROSE}. {PROSE} in town.", {"forbidden_words": ["to", "of", "with"]}),
        (
            "startend:end_checker",
            f"{PROSE}, and {PROSE}. Is that not grand?",
            {"end_phrase": "Is that not grand?"},
        ),
        ("starts_with_phrase", f"In the spring, {PROSE}.", {"s": "In the spring"}),
        ("section_headers", "## Mill\nOld.\n## Bridge\nNew.", {"headers": ["Mill", "Bridge"]}),
        ("length_constraints:number_paragraphs", "Mill.\n***\nBridge.", {"num_paragraphs": 2}),
        (
            "detectable_format:multiple_sections",
            "Part 1\nA.\nPart 2\nB.",
            {"section_spliter": "Part", "num_sections": 2},
        ),
        ("language:response_language", PAIRS["fr"][0][1], {"language": "fr"}),
    ],
)
def test_what_an_answer_shows_is_read_off_it(id_, answer, kwargs):
    assert [constraint.kwargs for constraint in mine(answer, [id_])] == [kwargs]


@pytest.mark.parametrize(
    "id_",
    [
        "mined:all_uppercase",
        "mined:no_commas",
        "ood:num_emojis",
        "ood:num_questions",
        "change_case:capital_word_frequency",
        "length_constraints:number_paragraphs",
        "language:response_language",
        "ends_with_punctuation",
        "single_paragraph",
    ],
)
def test_what_is_absent_or_goes_without_saying_is_not_mined(id_):
    assert mine(f"{PROSE},\nand then it is gone.", [id_]) == []


def test_a_quoted_sentence_is_not_asked_for_as_json():
    assert mine(json.dumps(PROSE), ["mined:format"]) == []


def test_a_word_of_a_script_without_capitals_is_not_asked_for_in_capitals():
    answer = "It is said that the 아름다운 is by the 골짜기에서 and that we can all go to it"
    assert mine(answer, ["keywords:existence"]) and mine(answer, ["uppercase_keyword"]) == []


@pytest.mark.parametrize(
    "items",
    [
        "1. See the old mill. 2. Cross the bridge. 3. Rest by the river.",
        "Do this: 1) see the old mill; 2) cross the bridge; 3) rest by the river.",
        "You can (a) see the old mill, (b) cross the bridge or (c) rest by the river.",
        "There is much to do: • see the old mill • cross the bridge • rest by the river.",
    ],
)
def test_a_list_that_runs_on_in_one_line_is_taken_for_neither_prose_nor_markdown(items):
    ids = ["no_lists", "mined:format", "single_paragraph", "ood:numbered_list"]
    assert mine(items, ids) == [] != mine(items, ["mined:word_count"])


def test_numbers_and_dashes_in_prose_are_no_list():
    assert mine(f"{PROSE} - or so they say - at mile 2. It opened on May 1. Go.", ["no_lists"])


def test_no_part_of_a_sentence_is_an_end_phrase_and_no_article_a_first_word():
    assert (
        mine(f"{PROSE}. {PROSE}, past the barn and the inn.", ["startend:end_checker", "mined:first_word"])
        == []
    )


def test_keywords_are_nouns_and_never_two_forms_of_one():
    answer = (
        "Many have long since considered the survivors, who played bravely and demonstrate that a survivor "
        "can quickly find the shelter, as it is said by all of them."
    )
    for seed in range(10):
        found = mine(answer, ["keywords:existence", "mined:keyword_count"], seed=seed)
        assert sorted(word[:7] for one in found for word in one.rule.keywords) == ["shelter", "survivo"]


@pytest.mark.parametrize(
    "answer",
    ["July 20, 1969.", "```python\nfor item in a_list:\n    if item is not x and it in y: pass\n```"],
)
def test_a_value_or_code_is_neither_given_away_nor_padded_with_prohibitions(answer):
    assert not [
        one for one in mine(answer, ["all"]) if one.rule.lifts_words or "prohibition" in one.rule.tags
    ]


@pytest.mark.parametrize("per_prompt", [[1, 5], [5, 20]])
def test_another_tasks_answer_meets_a_quarter_of_the_constraints_at_most(per_prompt):
    rows = made_from(PAIRS["en"], mined_recipe({"per_prompt": per_prompt})).rows
    others = [Answer(row.task.answer) for row in rows]
    met = [
        c.check(others[at - step])
        for at, row in enumerate(rows)
        for c in constraints_of(row)
        for step in (1, 2)
    ]
    assert len(rows) > 30 and sum(met) <= 0.25 * len(met)


def test_a_row_that_any_answer_meets_is_dropped():
    batch = made_from([("Describe the valley.", f"{PROSE}.")], mined_recipe({"train": ["no_lists"]}))
    assert [drop["reason"] for drop in batch.drops] == ["met_by_default"]


def test_a_lone_letter_answers_a_multiple_choice_task():
    (found,) = mine("B", ["all"], task="Which is a fish? A) Oak B) Cod C) Fox")
    assert found.kwargs == {"choices": ["A", "B", "C"], "gold_letter": "B"}


PIECES = [
    *PROSE.split(),
    "\n",
    "\n\n",
    "- ",
    "1. ",
    "**",
    "## ",
    "|",
    "?",
    "NASA",
    "été",
    "[x y]",
    '"',
    "***",
    "İ",
]


@settings(max_examples=60)
@given(
    st.lists(st.sampled_from(PIECES) | st.text(max_size=4), min_size=1, max_size=60),
    st.sampled_from([*PAIRS]),
)
def test_whatever_is_mined_holds(pieces, language):
    answer = " ".join(["Word", *pieces])
    found = mine(answer, ["all"], language=language)
    assert all(verify(answer, [c.id for c in found], [c.kwargs for c in found]))


def test_only_the_named_ids_are_mined():
    rows = made_from(PAIRS["en"], mined_recipe({"train": ["mined"], "per_prompt": [4, 9]})).rows
    names = {resolve(id_)[1].name for row in rows for id_ in row.turns[0].instruction_id_list}
    assert {"mined:word_count", "mined:sentence_count", "mined:keyword_count"} <= names
    assert all(name.startswith("mined:") for name in names)


def test_a_row_depends_on_its_own_task_alone():
    recipe = mined_recipe(MANY)
    assert made_from(PAIRS["en"][5:8], recipe).rows == made_from(PAIRS["en"][:8], recipe).rows[5:]


def test_each_unfit_answer_is_dropped_with_its_reason():
    task, answer = PAIRS["en"][0]
    answers = [None, "<think>Hm", f"{answer} {answer}", "🙂", "so very good " * 15]
    recipe = mined_recipe({"per_prompt": [8, 9], "max_answer_words": 70})
    batch = made_from([(task, answer) for answer in answers], recipe)
    reasons = ["no_answer", "no_answer", "answer_too_long", "too_few_constraints", "junk_answer"]
    assert [drop["reason"] for drop in batch.drops] == reasons


def test_a_one_word_answer_gets_a_word_limit_and_is_not_dictated():
    pairs = [("Which sport is played with a hoop and an orange ball?", "basketball")]
    (row,) = made_from(pairs, mined_recipe({"per_prompt": [2, 20], "levels": [1]}), split="test").rows
    assert constraints_of(row)[0].rule.name == "words"
    assert "basketball" not in row.turns[0].prompt


def test_sources_without_answers_and_judged_types_without_an_llm_are_refused():
    with pytest.raises(UserError, match="answer_column"):
        made_from([("Describe the valley.", None)], mined_recipe())
    with pytest.raises(UserError, match="Name a `judge`"):
        made_from(PAIRS["en"], mined_recipe({"train": ["mined", "judged"]}))


def test_each_later_turn_asks_for_what_the_last_answer_lacks_and_has_its_own():
    rows = made_from(PAIRS["en"][:12], mined_recipe(), split="multi_turn").rows
    assert {len(row.turns) for row in rows} == {2, 3}
    for row in rows:
        assert all(reward(t.prompt, t.response, t.instruction_id_list, t.kwargs) == 1 for t in row.turns)
        for earlier, later in pairwise(row.turns):
            assert later.kwargs[: len(earlier.kwargs)] == earlier.kwargs != later.kwargs
            assert not verify(earlier.response, later.instruction_id_list, later.kwargs)[-1]
        assert row.turns[0].response == row.task.answer


def test_the_starter_recipe_builds_four_nested_levels_of_tasks_that_never_train(home):
    built = build(load_recipe("recast-starter"), home, until="dataset")
    prompts = list(read_eval_prompts(built.artifacts["dataset"] / "eval_prompts.parquet"))
    tests = [row for row in table(built, "dataset", "rows") if row["split"] == "test"]
    assert len(prompts) == 4 * len(tests) > 0
    for row in tests:
        levels = {p.benchmark: p.turns[0] for p in prompts if p.key == row["row_id"]}
        everything = json.loads(row["kwargs"])
        assert len(everything) >= 15
        for number, count in enumerate([5, 10, 15, None], start=1):
            turn = levels[f"level_{number}"]
            assert turn.kwargs == everything[:count]
            assert reward(turn.prompt, row["witness"], turn.instruction_id_list, turn.kwargs) == 1


def test_half_of_the_gpteacher_answers_carry_ten_different_rules(reference_data):
    records = json.loads((reference_data / "tasks/en_gpteacher_roleplay.json").read_text())[::10]
    pairs = [(record["instruction"], record["response"]) for record in records]
    rows = made_from(pairs, mined_recipe({"per_prompt": [10, 10]})).rows
    assert sum(len({c.rule.name for c in constraints_of(row)}) == 10 for row in rows) >= len(pairs) / 2


@pytest.mark.parametrize(
    "reply",
    [
        "<think>Well, hm.</think>\n{}",
        "[THINK]Well, hm.[/THINK]{}",
        "<|channel|>analysis<|message|>Well, hm.<|end|><|start|>assistant<|channel|>final<|message|>{}",
    ],
)
def test_a_row_is_mined_from_the_answer_after_a_trace_and_trains_on_that_alone(reply):
    task, answer = PAIRS["en"][0]
    (row,) = made_from([(task, reply.format(answer))], mined_recipe(MANY)).rows
    (turn,) = row.turns
    assert turn.witness == turn.response == answer
    assert all(verify(answer, turn.instruction_id_list, turn.kwargs))


def test_no_incidental_word_and_no_disputed_capital_is_asked_for():
    task = "Explain why the Armada failed."
    answer = Answer(
        "The Armada of Philip II failed since the English ships were quicker. Fire ships broke its formation "
        "near Calais, and the majority of the fleet fled north. Storms then wrecked it at a great rate."
    )
    miner = RuleMiner(expand(["all"], "en"))
    for seed in range(10):
        answered = AnsweredTask(task, answer, get_language("en"), 100, seeded(seed))
        rules = [one.rule for one in miner.mine(answered, range(3, 21))]
        assert len(rules) >= 3 and "capital_words" not in {rule.name for rule in rules}
        assert not {"majority", "rate"} & {word for rule in rules for word in rule.dictated}
