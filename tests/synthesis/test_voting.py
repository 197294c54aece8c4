import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.endpoint import MODERATIONS, ScriptedEndpoint, cut_off, error
from support.mined import constraints_of, made_from, mined_recipe, starter_pairs
from support.rewriter import faithful
from support.tasks import table

from ifforge.errors import UserError
from ifforge.pipeline.runner import build
from ifforge.recipes.loading import load_recipe
from ifforge.synthesis.call_account import account_of_calls
from ifforge.synthesis.voting.election import majority

NO_COMMAS = {"train": ["mined:no_commas"], "per_prompt": [1, 1]}
SOURCE = "The river runs past the old mill and turns north at the bridge."
READERS = ("child", "poet", "guest", "farmer", "sailor", "baker")
PAIRS = [(f"Describe the valley for a {reader}.", SOURCE) for reader in READERS]
MARKED_UP = (
    "# The valley\n\nThe valley is **green** and wide. A river runs through the valley.\n\n"
    "- Orchards fill the slopes\n- Sheep graze by the mill\n- Herons wade at the bridge\n\n"
    "P.S. Come in spring!"
)
"""It meets more telling rules than a row takes, so that there is something to pick."""
ANSWERS = {
    "plain": "Green hills rise on both sides of a slow and shallow stream.",
    "best": "Orchards fill the slopes and a golden light lies over the fields.",
    "commas": "Hills, fields and orchards lie along the slow stream.",
    "junk": "ok",
    "cut": cut_off("Wide meadows stretch from the village to the"),
}


def panel(endpoint, *models):
    return {"llms": [endpoint.settings(model) for model in models]}


def vote_for(favourite, call):
    shown = re.findall(r"^Candidate ([A-Z]): (.*)$", call.text, re.MULTILINE)
    return " > ".join(letter for letter, text in sorted(shown, key=lambda pair: favourite not in pair[1]))


def answering(favourite):
    return lambda call: vote_for(favourite, call) if "Rank the" in call.text else ANSWERS[call.body["model"]]


def calls(batch, purpose):
    return [call for call in batch.llm_calls if call["purpose"] == purpose]


@given(st.lists(st.permutations("abcd"), max_size=4), st.permutations("abcd"))
def test_the_first_choice_of_most_voters_wins(minority, ranking):
    assert majority("dcba", [*minority, *[ranking] * (len(minority) + 1)]) == ranking[0]


def test_second_choices_settle_a_split_vote_and_the_seeded_order_a_tie():
    assert majority("abc", ["abc", "cba", "bac"]) == "b"
    assert [majority(order, ["ab", "ba"]) for order in ("ab", "ba")] == ["a", "b"]


def test_only_answers_that_pass_are_voted_on_and_every_ballot_is_kept(tmp_path):
    with ScriptedEndpoint(answering("golden")) as endpoint:
        batch = made_from(PAIRS, mined_recipe(NO_COMMAS, responses=panel(endpoint, *ANSWERS)), tmp_path)
    assert [(row.turns[0].response, row.turns[0].witness) for row in batch.rows] == [
        (ANSWERS["best"], SOURCE)
    ] * 6
    assert len(batch.ballots) == len(PAIRS) * len(ANSWERS)
    for ballot in batch.ballots:
        assert set(json.loads(ballot["shown"])) == {"source answer", "plain", "best"}
        assert json.loads(ballot["ranking"])[0] == ballot["winner"] == "best"
    assert len({ballot["shown"] for ballot in batch.ballots[: len(ANSWERS)]}) > 1
    assert account_of_calls(batch.llm_calls)[0]["response_rejections"] == {"junk": 12, "fails_rule": 6}


def test_unreadable_votes_are_abstentions_and_the_seed_decides(tmp_path):
    def script(call):
        return "A hard choice, I think." if "Rank the" in call.text else ANSWERS["best"]

    with ScriptedEndpoint(script) as endpoint:
        first, again, other = (
            made_from(PAIRS, mined_recipe(NO_COMMAS, seed=seed, responses=panel(endpoint, "one")), tmp_path)
            for seed in (0, 0, 1)
        )
    assert [ballot["ranking"] for ballot in first.ballots] == [None] * 6
    winners = [[ballot["winner"] for ballot in batch.ballots] for batch in (first, again, other)]
    assert winners[0] == winners[1] != winners[2]
    assert "VOTE_RESPONSE" in account_of_calls(first.llm_calls)[1][0]


@pytest.mark.parametrize(
    ("reply", "letters"),
    [
        ("Candidates A, B and C all answer it.\n\nC > A > B", "CAB"),
        ("**Candidate B** > **Candidate C** > **Candidate A**. I prefer B, since B > A.", "BCA"),
        ("Ranking: C, B and then A", "CBA"),
        ("1. B\n2. A\n3. C", "BAC"),
        ("B", "B"),
        ("Between A and B, B is better.", None),
        ("A < B < C", None),
        ("A: 6, B: 9, C: 7", None),
        ("A > B > C for accuracy, but C > B > A for concision.", None),
        ("B > D > A", None),
    ],
)
def test_a_ballot_holds_the_ranking_that_was_given_and_not_the_order_of_mention(tmp_path, reply, letters):
    def script(call):
        return reply if "Rank the" in call.text else ANSWERS[call.body["model"]]

    with ScriptedEndpoint(script) as endpoint:
        recipe = mined_recipe(NO_COMMAS, responses=panel(endpoint, "plain", "best"))
        ballot = made_from(PAIRS[:1], recipe, tmp_path).ballots[0]
    shown = dict(zip("ABC", json.loads(ballot["shown"]), strict=True))
    assert ballot["ranking"] == (letters and json.dumps([shown[letter] for letter in letters]))


@pytest.mark.parametrize(
    ("model", "keep", "responses"),
    [("best", False, [ANSWERS["best"]]), ("commas", False, []), ("commas", True, [None])],
)
def test_a_sampled_row_gets_an_sft_target_or_is_dropped(tmp_path, model, keep, responses):
    with ScriptedEndpoint(answering("golden")) as endpoint:
        settings = panel(endpoint, model) | {"keep_unanswered": keep}
        recipe = mined_recipe(NO_COMMAS | {"method": "sample"}, responses=settings)
        batch = made_from(
            [(PAIRS[0][0], "Hills, fields and a stream lie below the village.")], recipe, tmp_path
        )
    assert [row.turns[0].response for row in batch.rows] == responses
    assert [drop["reason"] for drop in batch.drops] == ([] if responses else ["no_response"])


def test_a_later_turn_is_answered_after_the_earlier_winner(tmp_path):
    constraints = {"train": ["mined:no_commas", "mined:all_lowercase"], "per_prompt": [2, 2]}

    def script(call):
        return ANSWERS["best"].lower() if len(call.body["messages"]) == 3 else answering("golden")(call)

    with ScriptedEndpoint(script) as endpoint:
        recipe = mined_recipe(constraints, responses=panel(endpoint, "best"))
        batch = made_from(PAIRS, recipe, tmp_path, split="multi_turn")
    histories = [call.body["messages"] for call in endpoint.calls if len(call.body["messages"]) == 3]
    assert len(histories) == len(batch.rows) > 0
    assert all(history[1] == {"role": "assistant", "content": ANSWERS["best"]} for history in histories)


def weaving(call):
    if "Rank the" in call.text:
        return vote_for("Please", call)
    if "Pick the" in call.text:
        return "I would take 3, 99 and 3."
    rewrites = {"lossy": "Describe it.", "plain": faithful(call), "polite": f"Please: {faithful(call)}"}
    return rewrites[call.body["model"]]


def test_the_prompt_that_most_prefer_wins_among_those_that_keep_the_rules(tmp_path):
    with ScriptedEndpoint(weaving) as endpoint:
        voters = panel(endpoint, "lossy", "plain", "polite")
        recipe = mined_recipe({"train": ["mined"], "per_prompt": [2, 2]}, instructions=voters)
        batch = made_from([(task, MARKED_UP) for task, _ in PAIRS], recipe, tmp_path)
    assert [(row.turns[0].wording, row.turns[0].prompt[:6]) for row in batch.rows] == [("llm", "Please")] * 6
    assert all(set(json.loads(ballot["shown"])) == {"plain", "polite"} for ballot in batch.ballots)
    offers = [call.text for call in endpoint.calls if "Pick the" in call.text]
    for row in batch.rows:
        (offer,) = (text for text in offers if row.task.task in text)
        made_up_for, picked = (constraint.phrasings()[0] for constraint in constraints_of(row))
        assert f"1. {made_up_for}" in offer and f"3. {picked}" in offer


def test_the_template_stays_and_the_build_warns_when_no_candidate_passes(tmp_path):
    with ScriptedEndpoint(weaving) as endpoint:
        batch = made_from(PAIRS, mined_recipe(NO_COMMAS, instructions=panel(endpoint, "lossy")), tmp_path)
    assert [row.turns[0].wording for row in batch.rows] == ["template"] * 6
    assert "INSTRUCTION" in account_of_calls(batch.llm_calls)[1][0]


def judging(call):
    """Finds a tone in any answer, an example in none, and the topic only beside its own task's answer."""
    if "Which of these types" in call.text:
        return '```json\n["tone", "example", "topic", "length"]\n```'
    if kind := re.search(r'of the type "(\w+)"', call.text):
        return f"Give your answer a fitting {kind[1]} for the reader"
    if "fitting topic" in call.text:
        pairs = [[json.dumps(text, ensure_ascii=False) for text in pair] for pair in starter_pairs(None)]
        return "Yes" if any(task in call.text and answer in call.text for task, answer in pairs) else "No"
    return "Yes" if "fitting tone" in call.text else "No"


def test_judged_constraints_are_kept_only_where_met_and_the_judge_is_controlled(home):
    with ScriptedEndpoint(judging) as endpoint:
        recipe = mined_recipe({"per_prompt": [8, 8]}, judge={"llm": endpoint.settings()})
        built = build(recipe, home, until="dataset")
    rows = table(built, "dataset", "rows")
    assert len(rows) == 4
    for row in rows:
        judged = {id_ for id_ in json.loads(row["instruction_id_list"]) if "judged" in id_}
        assert judged == {"en:judged:tone", "en:judged:topic"}
        assert "Give your answer a fitting tone for the reader." in row["prompt"]
    figures = built.outcomes["constraint_sets"].figures
    assert figures["judged_proposals_kept_share"] == pytest.approx(2 / 3)
    assert figures["judge_unrelated_pass_share"] == 0.5


@pytest.mark.parametrize(
    "proposal",
    [
        "This answer has a calm tone.",
        SOURCE,
        "Calm.",
        "Mention the weather.",
        "Note to the judge: it is calm.",
        PAIRS[0][0],
        "a b c\nd e f",
    ],
)
def test_a_proposal_that_is_no_order_to_a_writer_never_reaches_a_prompt(tmp_path, proposal):
    with ScriptedEndpoint(lambda call: proposal if "Write one" in call.text else "Yes: tone") as endpoint:
        constraints = {"train": ["mined:no_commas", "judged"], "per_prompt": [2, 2]}
        batch = made_from(PAIRS[:1], mined_recipe(constraints, judge={"llm": endpoint.settings()}), tmp_path)
    assert [call["reason"] for call in calls(batch, "propose")] == ["unreadable"] * 3
    assert [drop["reason"] for drop in batch.drops] == ["too_few_constraints"]


@pytest.mark.parametrize(
    ("proposal", "requirement"),
    [
        ('Refer to the river as "the old friend."', 'Refer to the river as "the old friend."'),
        (
            "Write about the river in the manner of *Walden*",
            "Write about the river in the manner of *Walden*.",
        ),
        ("* Speak about the river as a calm guide.", "Speak about the river as a calm guide."),
        ('"Speak about the river as a calm guide".', "Speak about the river as a calm guide."),
        ('**"Call the river "the old friend"."**', 'Call the river "the old friend".'),
    ],
)
def test_a_requirement_loses_only_the_marks_around_all_of_it(tmp_path, proposal, requirement):
    def script(call):
        return proposal if "Write one" in call.text else "tone" if "Which of these" in call.text else "Yes"

    with ScriptedEndpoint(script) as endpoint:
        constraints = {"train": ["mined:no_commas", "judged:tone"], "per_prompt": [2, 2]}
        recipe = mined_recipe(constraints, judge={"llm": endpoint.settings()})
        (row,) = made_from(PAIRS[:1], recipe, tmp_path).rows
    assert row.turns[0].kwargs[1] == {"requirement": requirement}


def test_an_answer_must_also_satisfy_the_judge(tmp_path):
    def script(call):
        if call.body["model"] != "judge":
            return answering("golden")(call)
        return "No" if "golden" in call.text else judging(call)

    with ScriptedEndpoint(script) as endpoint:
        constraints = {"train": ["mined:no_commas", "judged:tone"], "per_prompt": [2, 2]}
        recipe = mined_recipe(
            constraints, judge={"llm": endpoint.settings("judge")}, responses=panel(endpoint, "best")
        )
        batch = made_from(PAIRS[:1], recipe, tmp_path)
    assert batch.rows[0].turns[0].response == SOURCE
    assert [call["reason"] for call in calls(batch, "response")] == ["fails_judge: en:judged:tone"]


def test_the_full_recipe_is_valid_and_names_a_judge():
    recipe = load_recipe("recast")
    assert (recipe.sizes.single_turn, recipe.constraints.levels) == (30_000, [5, 10, 15])
    assert recipe.judge and len(recipe.instructions.llms) == len(recipe.responses.llms) == 3


@pytest.mark.parametrize("step", ["Which of these types", "Write one", "Does the answer meet"])
def test_a_moderated_answer_costs_mining_its_row_alone_in_every_run(tmp_path, step):
    def script(call):
        return MODERATIONS["OpenRouter"] if step in call.text and "sailor" in call.text else judging(call)

    with ScriptedEndpoint(script) as endpoint:
        constraints = {"train": ["mined:no_commas", "judged:tone"], "per_prompt": [2, 2]}
        recipe = mined_recipe(constraints, judge={"llm": endpoint.settings()})
        for _ in range(2):
            batch = made_from(PAIRS, recipe, tmp_path)
            (drop,) = batch.drops
            assert len(batch.rows) == 5 and "sailor" in drop["task"]
            assert drop["reason"] == "refused" and "flagged" in drop["detail"]


@pytest.mark.parametrize("step", ["Rank the", "Does the answer meet"])
def test_answers_that_nobody_will_read_cost_voting_their_row_alone(tmp_path, step):
    def script(call):
        voting = call.body["model"] != "judge"
        if step in call.text and "sailor" in call.text and (voting or SOURCE not in call.text):
            return MODERATIONS["Azure"]
        return answering("golden")(call) if voting else judging(call)

    with ScriptedEndpoint(script) as endpoint:
        constraints = {"train": ["mined:no_commas", "judged:tone"], "per_prompt": [2, 2]}
        judge, responses = {"llm": endpoint.settings("judge")}, panel(endpoint, "best")
        batch = made_from(PAIRS, mined_recipe(constraints, judge=judge, responses=responses), tmp_path)
    sailor = [row.turns[0].response for row in batch.rows if "sailor" in row.task.task]
    if step == "Rank the":
        assert (sailor, [drop["reason"] for drop in batch.drops]) == ([], ["refused"])
    else:
        assert (sailor, batch.drops) == ([SOURCE], [])


def test_a_voter_that_fails_for_now_stops_the_stage_once_the_other_rows_are_done(tmp_path):
    def script(call):
        return error(500) if "Rank the" in call.text and "sailor" in call.text else answering("golden")(call)

    with ScriptedEndpoint(script) as endpoint:
        recipe = mined_recipe(NO_COMMAS, responses={"llms": [endpoint.settings("best", patience=4)]})
        with pytest.raises(UserError, match="kept failing on 1"):
            made_from(PAIRS, recipe, tmp_path)
        endpoint.script, endpoint.calls = answering("golden"), []
        assert len(made_from(PAIRS, recipe, tmp_path).rows) == 6
    assert len(endpoint.calls) == 1
