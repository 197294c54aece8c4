import json
import unicodedata
from functools import partial

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ifforge.constraints.catalog import parse_constraints
from ifforge.constraints.reward import grade, reward, trl_reward
from ifforge.errors import UserError

PROMPT = "Describe a storm at sea. Use no commas and mention the anchor."
IDS = ["punctuation:no_comma", "keywords:existence"]
KWARGS = [{}, {"keywords": ["anchor"]}]
FULL = "Black waves rose over the deck and the anchor dragged along the bottom."
HALF = "Black waves rose over the deck, and the anchor dragged along the bottom."


def test_the_reward_is_the_share_of_constraints_satisfied():
    answers = [FULL, HALF, HALF.replace("anchor", "chain")]
    assert [reward(PROMPT, answer, IDS, KWARGS) for answer in answers] == [1.0, 0.5, 0.0]


def test_junk_keeps_its_verdicts_and_loses_its_reward():
    graded = grade(PROMPT, "anchor", parse_constraints(IDS, KWARGS))
    assert (graded.verdicts, graded.reward, graded.junk_reason, graded.words) == (
        [True, True],
        0,
        "too_short",
        1,
    )


def test_judged_constraints_get_no_verdict_and_stay_out_of_the_share():
    constraints = parse_constraints([*IDS, "judged:tone"], [*KWARGS, {"requirement": "Sound grim."}])
    graded = grade(PROMPT, HALF, constraints)
    assert (graded.verdicts, graded.reward) == ([False, True, None], 0.5)


def test_an_unknown_id_is_an_error_even_for_junk():
    with pytest.raises(UserError, match="no_such_rule"):
        reward(PROMPT, "", ["no_such_rule"], [{}])


@given(st.text())
def test_any_text_gets_a_share_and_each_zero_of_a_passing_answer_has_a_reason(text):
    graded = grade(PROMPT, text, parse_constraints(IDS, KWARGS))
    assert graded.reward == (0 if graded.junk_reason else sum(graded.verdicts) / 2)


@given(
    st.lists(st.sampled_from(["l'été", "est", "déjà", "là", "où", "la", "mer", "\n", "gronde."]), max_size=20)
)
def test_the_encoding_of_an_answer_never_changes_its_reward(words):
    text = " ".join(words)
    other = unicodedata.normalize("NFD", text).replace("'", "’").replace("\n", "\r\n")
    earned = partial(reward, "Décris l'été.", instruction_id_list=["fr:punctuation:no_comma"], kwargs=[{}])
    assert earned(response=text) == earned(response=other)


def as_trl_calls(prompts, completions, **more):
    count = len(completions)
    columns = {"instruction_id_list": [json.dumps(IDS)] * count, "kwargs": [json.dumps(KWARGS)] * count}
    return trl_reward(prompts=prompts, completions=completions, trainer_state=None, **columns, **more)


def test_trl_plain_and_conversational_batches_earn_the_same():
    answers = [FULL, HALF, "ok", PROMPT]
    chat = [
        {"role": "system", "content": FULL},
        {"role": "user", "content": [{"type": "text", "text": PROMPT}]},
    ]
    replies = [[{"role": "assistant", "content": answer}] for answer in answers]
    assert as_trl_calls([PROMPT] * 4, answers) == as_trl_calls([chat] * 4, replies) == [1.0, 0.5, 0.0, 0.0]


def test_trl_completion_without_content_earns_nothing():
    assert as_trl_calls([PROMPT], [[{"role": "assistant", "content": None}]]) == [0.0]


def test_trl_an_echo_of_an_earlier_turn_earns_nothing():
    chat = [
        {"role": "user", "content": PROMPT},
        {"role": "assistant", "content": FULL},
        {"role": "user", "content": "Again."},
    ]
    assert as_trl_calls([chat] * 2, [PROMPT, FULL]) == [0.0, 1.0]


END = 2


@pytest.mark.parametrize(
    ("tokens", "rewards"),
    [
        ([[7] * 19 + [END], [7] * 32], [1.0, 0.0]),
        ([[7] * 19 + [END], [7] * 31 + [END]], [1.0, 1.0]),
        ([[7] * 31 + [END], [8] * 31 + [END]], [1.0, 1.0]),
        ([[7] * 32, [8] * 32], [0.0, 0.0]),
    ],
)
def test_trl_infers_which_completions_hit_the_token_cap(tokens, rewards):
    assert as_trl_calls([PROMPT] * 2, [FULL.rstrip(".")] * 2, completion_ids=tokens) == rewards


def test_trl_with_end_tokens_catches_a_cut_after_a_whole_sentence():
    tokens = [[7, END], [7, 7]]
    assert as_trl_calls([PROMPT] * 2, [FULL] * 2, completion_ids=tokens, end_tokens=[END]) == [1.0, 0.0]


OTHER_END = 3


@pytest.mark.parametrize(
    ("tokens", "rewards"),
    [
        ([[7, OTHER_END], [7, 8, OTHER_END]], [1.0, 1.0]),
        ([[7, END], [7, 8, OTHER_END]], [1.0, 1.0]),
        ([[7, 8, OTHER_END]] * 2, [1.0, 1.0]),
        ([[7, 8, OTHER_END], [7, 8, 7, 8]], [1.0, 0.0]),
    ],
)
def test_trl_a_model_may_have_more_end_tokens_than_were_named(tokens, rewards):
    assert as_trl_calls([PROMPT] * 2, [FULL] * 2, completion_ids=tokens, end_tokens=[END]) == rewards


def test_trl_takes_the_end_tokens_of_the_trainer_that_calls_it():
    class Trainer:
        eos_token_ids = (END, OTHER_END)

        def log_metric(self): ...

    answers, tokens = [FULL.rstrip("."), FULL], [[7, OTHER_END], [7, 8]]
    earned = as_trl_calls([PROMPT] * 2, answers, completion_ids=tokens, log_metric=Trainer().log_metric)
    assert earned == [1.0, 0.0]


@pytest.mark.parametrize("nothing", [None, [], "[]", "null", "", float("nan")])
def test_trl_a_row_without_constraints_gets_none(nothing):
    earned = trl_reward([PROMPT, "What is 12 times 4?"], [FULL, "48"], [IDS, nothing], [KWARGS, nothing])
    assert earned == [1.0, None]


@pytest.mark.parametrize(
    "trace",
    [
        {"type": "reasoning", "text": HALF},
        {"type": "thinking", "thinking": HALF},
        {"type": "reasoning_text", "text": HALF},
        {"text": HALF, "thought": True},
    ],
)
def test_trl_reasoning_in_a_part_or_a_field_is_not_the_answer(trace):
    replies = [
        {"content": [trace, {"type": "text", "text": FULL}]},
        {"content": [trace]},
        {"content": FULL, "reasoning_content": HALF},
        {"content": None, "reasoning_content": FULL},
    ]
    completions = [[{"role": "assistant", **reply}] for reply in replies]
    assert as_trl_calls([PROMPT] * 4, completions) == [1.0, 0.0, 1.0, 0.0]
