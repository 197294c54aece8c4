"""`ifforge.Reward` and its scorers. benchmarks/quality.py measures the anchor on a real model."""

import json

import pytest
from support.endpoint import ScriptedEndpoint, error
from support.tiny_model import save_tiny_model, tiny_tokenizer

import ifforge
from ifforge.constraints.guards.markup import prose_of
from ifforge.errors import UserError
from ifforge.rewards.training import reward_arguments

TASK = "Describe the market."
ANSWER = "The old market opens every morning near the harbour. A teacher walks over the quiet bridge."
NO_COMMA = (["punctuation:no_comma"], [{}])
DRESSED = [
    f"<<The Market>>\n{ANSWER}",
    "* " + ANSWER.replace(". ", ".\n* "),
    ANSWER.replace("market", "*market*").replace("quiet", "**quiet**"),
    json.dumps({"answer": ANSWER}),
    f'"{ANSWER}"',
    f"> {ANSWER}",
    ANSWER.upper(),
    ANSWER.lower(),
    f"Section 1\n{ANSWER}\n[name] [address]",
    f"<think>Perhaps, or not.</think>{ANSWER}",
]


@pytest.fixture(scope="module")
def tiny(tmp_path_factory):
    return save_tiny_model(tmp_path_factory.mktemp("tiny"))


@pytest.mark.parametrize("answer", DRESSED)
def test_markup_is_no_part_of_what_an_answer_says(answer):
    assert prose_of(answer) == ANSWER


def test_code_keeps_its_marks():
    code = "```python\nnames = [a * b for a, b in PAIRS]\n```"
    assert prose_of(f"**Try** this:\n{code}") == f"Try this:\n{code}"


def test_a_quality_does_not_depend_on_its_company(tiny):
    answers = [ANSWER, "A small garden keeps warm in winter.", None, "", "market " * 40]
    together = ifforge.quality([TASK] * 5, answers, model=tiny)
    assert together == [ifforge.quality([TASK], [answer], model=tiny)[0] for answer in answers]
    assert 0 < together[0] <= 1 and together[2:] == [0, 0, 0]


@pytest.mark.parametrize(("tasks", "answers"), [(TASK, ANSWER), ([TASK], []), ([1], [ANSWER])])
def test_quality_refuses_what_is_not_two_lists_of_text(tasks, answers):
    with pytest.raises(UserError, match="list|text"):
        ifforge.quality(tasks, answers, model="unused")


def test_the_reward_is_the_share_of_rules_met_times_the_quality(tiny):
    (quality,) = ifforge.quality([TASK], [ANSWER], model=tiny)
    rules = ["punctuation:no_comma", "detectable_format:title"], [{}, {}]
    assert ifforge.Reward(min_words=0).score(TASK, ANSWER, *rules) == 0.5
    assert ifforge.Reward(tiny, min_words=0).score(TASK, ANSWER, *rules) == pytest.approx(0.5 * quality)
    halved = ifforge.Reward(tiny, min_words=0, quality_weight=0.5)
    assert halved.score(TASK, ANSWER, *rules) == pytest.approx(0.5 * quality**0.5)


@pytest.mark.parametrize("answer", [*DRESSED, f"{ANSWER}\nP.S. The green forest carries warm music."])
def test_markers_that_nobody_asked_for_earn_nothing(tiny, answer):
    reward = ifforge.Reward(tiny)
    assert reward.score(TASK, answer, *NO_COMMA) <= reward.score(TASK, ANSWER, *NO_COMMA) > 0


def test_trl_calls_it_with_columns_and_gets_none_for_a_row_without_rules():
    rewards = ifforge.Reward(min_words=0)(
        prompts=[TASK] * 3,
        completions=[ANSWER, f"Well, {ANSWER}", ANSWER],
        instruction_id_list=[NO_COMMA[0], NO_COMMA[0], None],
        kwargs=[NO_COMMA[1], NO_COMMA[1], None],
    )
    assert rewards == [1.0, 0.0, None]


@pytest.mark.parametrize(("reply", "expected"), [("3", 1.0), ("Grade: 2. It is fair.", 2 / 3), ("0", 0.0)])
def test_a_judge_grades_the_bare_task(home, reply, expected):
    with ScriptedEndpoint(lambda call: "1" if "commas" in call.conversation else reply) as endpoint:
        reward = ifforge.Reward(judge=endpoint.settings(), min_words=0)
        assert reward.score(f"{TASK} Use no commas.", ANSWER, *NO_COMMA, task=TASK) == pytest.approx(expected)


def test_an_answer_that_the_judge_may_not_read_has_no_reward(home):
    flagged = error(400, "The response was filtered due to the prompt triggering content management policy")
    flagged.body["error"]["code"] = "content_filter"
    with ScriptedEndpoint(lambda call: flagged if "winter" in call.text else "3") as endpoint:
        rewards = ifforge.Reward(judge=endpoint.settings(), min_words=0)(
            prompts=[TASK] * 2,
            completions=[ANSWER, f"{ANSWER} It closes in winter."],
            instruction_id_list=[NO_COMMA[0]] * 2,
            kwargs=[NO_COMMA[1]] * 2,
        )
    assert rewards == [1.0, None]


def test_a_reward_model_scores_the_prose(tiny, tmp_path):
    import torch
    from transformers import AutoModelForSequenceClassification

    model, tokenizer = (
        AutoModelForSequenceClassification.from_pretrained(tiny, num_labels=1),
        tiny_tokenizer(),
    )
    model.save_pretrained(tmp_path)
    tokenizer.save_pretrained(tmp_path)
    chat = [{"role": "user", "content": TASK}, {"role": "assistant", "content": ANSWER}]
    with torch.no_grad():
        expected = model(**tokenizer.apply_chat_template(chat, return_tensors="pt")).logits.sigmoid().item()
    reward = ifforge.Reward(reward_model=tmp_path, min_words=0)
    assert reward.score(TASK, DRESSED[0], *NO_COMMA) == pytest.approx(expected, abs=0.01)


def test_a_recipe_is_anchored_on_its_starting_model_unless_it_names_a_scorer(make_recipe):
    train = {"model": "org/start"}
    assert reward_arguments(make_recipe(train=train))["model"] == "org/start"
    named = reward_arguments(make_recipe(train=train, reward={"reward_model": "org/critic"}))
    assert named["reward_model"] == "org/critic" and "model" not in named


def test_two_scorers_are_refused():
    with pytest.raises(UserError, match="can't be set up"):
        ifforge.Reward("org/start", reward_model="org/critic")


def test_a_rule_whose_witness_needs_words_that_its_language_lacks_still_earns():
    answer = "Vi såg en kajak vid bryggan och paddlade sedan ut på sjön tillsammans."
    assert (
        ifforge.Reward(min_words=0).score("Berätta om sjön.", answer, ["sv:keywords:palindrome"], [{}]) == 1
    )
