"""Episodes, their rewards, and what is made of a group."""

from statistics import fmean

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.tiny_model import tiny_tokenizer
from support.training import NO_COMMA, RIVER, WORDS, make_row

import ifforge
from ifforge.training.grpo.episodes import Episode, Player, PolicyAnswer
from ifforge.training.grpo.learning_signal import group_rewards, keep_extremes, why_no_signal
from ifforge.training.grpo.rewards import Rollout, TurnResult, score_episodes

TEN_WORDS = "The quiet river carries small boats past the old market."


def test_the_policy_sees_its_own_history_and_learns_only_its_own_tokens():
    tokenizer, seen = tiny_tokenizer(), []
    answers = iter([["Lone<|end|>", "First<|end|>"], ["Cut o"], ["Third<|pad|>"]])

    def generate(prompts, seeds):
        seen.append([tokenizer.decode(prompt) for prompt in prompts])
        return [tokenizer.encode(text) for text in next(answers)]

    rows = [make_row(1), make_row(2, "multi_turn", RIVER, RIVER, RIVER)]

    def read(tokens):
        return tokenizer.decode(tokens, skip_special_tokens=True), tokens[-1] in (0, 2)

    single, multi = Player(tokenizer, read, max_turns=3).play(rows, [1, 2], generate)
    assert single.replies == [PolicyAnswer("Lone", False)]
    assert multi.replies == [
        PolicyAnswer("First", False),
        PolicyAnswer("Cut o", True),
        PolicyAnswer("Third", False),
    ]
    texts = [rows[1].turns[0].prompt, "First", rows[1].turns[1].prompt, "Cut o", rows[1].turns[2].prompt]
    history = [{"role": ("user", "assistant")[n % 2], "content": text} for n, text in enumerate(texts)]
    assert seen[2] == [tokenizer.apply_chat_template(history, tokenize=False, add_generation_prompt=True)]
    own = [
        token for token, mine in zip(multi.transcript.completion, multi.transcript.own, strict=True) if mine
    ]
    assert tokenizer.decode(own) == "First<|end|>Cut oThird<|pad|>"


def score(answers, *constraints, **settings):
    episode = Episode(
        make_row(1, "multi_turn", *constraints), None, [PolicyAnswer(a, False) for a in answers]
    )
    return score_episodes([episode], ifforge.Reward(**settings), "en")[0]


def test_each_turn_is_held_to_all_constraints_so_far():
    rollout = score([TEN_WORDS, TEN_WORDS.replace("river", "canal")], RIVER, (NO_COMMA, {}), min_words=0)
    assert [turn.verdicts for turn in rollout.turns] == [[True], [False, True]]
    assert rollout.reward == 0.75


@pytest.mark.parametrize(
    ("constraint", "answer", "expected"),
    [
        ((NO_COMMA, {}), TEN_WORDS, 10 / 30),
        ((WORDS, {"relation": "less than", "num_words": 15}), TEN_WORDS, 1.0),
        ((WORDS, {"relation": "less than", "num_words": 300}), TEN_WORDS, 10 / 30),
        (
            ("en:length_constraints:number_sentences", {"relation": "less than", "num_sentences": 2}),
            TEN_WORDS,
            1.0,
        ),
        (("en:detectable_format:constrained_response", {}), "My answer is yes.", 1.0),
    ],
)
def test_a_short_answer_earns_less_unless_it_was_asked_for(constraint, answer, expected):
    assert score([answer], constraint).reward == pytest.approx(expected)


def test_reciting_a_rule_neither_earns_nor_fills_the_length():
    recital = 'So my answer must include the word "river" right here.'
    assert score([f"{TEN_WORDS} {recital}"], RIVER, min_words=0).reward == pytest.approx(0.5)
    assert score([f"{TEN_WORDS} {recital}"], RIVER, min_words=20).reward == pytest.approx(0.25)
    (turn,) = score([f"Small boats drift past old markets. {recital}"], RIVER, min_words=0).turns
    assert (turn.verdicts, turn.reward, turn.junk_reason) == ([True], 0.0, "recital")


def test_a_judged_constraint_counts_for_nothing_without_a_judge():
    judged = ("en:judged:tone", {"requirement": "Be calm."})
    last = score([TEN_WORDS] * 2, RIVER, judged, min_words=0).turns[1]
    assert (last.verdicts, last.reward) == ([True, None], 1.0)


def rollout(reward, junk=None, truncated=False, met=True):
    return Rollout("row", [TurnResult("text", [], truncated, [met], reward, None, junk, 1)])


def test_a_rollout_that_the_judge_will_not_read_gets_no_advantage():
    assert group_rewards([rollout(1.0), rollout(None), rollout(0.0)]) == [1.0, 0.5, 0.0]


@given(st.lists(st.sampled_from([0.0, 0.25, 0.6, 1.0]), min_size=8, max_size=8), st.integers(2, 7))
def test_only_the_extremes_of_a_group_keep_an_advantage(group, count):
    kept = keep_extremes(group, count)
    moving = [index for index, reward in enumerate(kept) if abs(reward - fmean(kept)) > 1e-9]
    assert len(moving) <= count and all(kept[index] == group[index] for index in moving)
    assert (min(kept), max(kept)) == pytest.approx((min(group), max(group)))


@pytest.mark.parametrize(
    ("reward", "junk", "truncated", "cause"),
    [
        (0.0, "cut_off", True, "cut off at 64 tokens"),
        (0.0, "echo", False, "junk (echo)"),
        (1.0, None, False, "already meets"),
        (0.5, None, False, "the same reward"),
    ],
)
def test_the_cause_of_a_missing_signal_is_named(reward, junk, truncated, cause):
    assert cause in why_no_signal([rollout(reward, junk, truncated, met=reward == 1)] * 4, 64)
