from dataclasses import replace

import pytest
from support.endpoint import MODERATIONS, ScriptedEndpoint
from support.mined import constraints_of, made_from, mined_recipe, starter_pairs

from ifforge.pipeline.runner import build

PAIRS = starter_pairs(6)


@pytest.mark.parametrize("method", ["sample", "mine"])
def test_a_task_that_is_turned_down_gets_new_rules_and_the_others_keep_theirs(tmp_path, method):
    plain = made_from(PAIRS, mined_recipe({"method": method})).rows
    first_rules = " ".join(constraint.phrasings()[0] for constraint in constraints_of(plain[1]))

    def script(call):
        is_first = sum(plain[1].task.task in one.text for one in endpoint.calls) == 1
        return "No. Absurd." if plain[1].task.task in call.text and is_first else "Yes"

    with ScriptedEndpoint(script) as endpoint:
        batch = made_from(PAIRS, mined_recipe({"method": method}, vet={"llm": endpoint.settings()}), tmp_path)
    assert [row == before for row, before in zip(batch.rows, plain, strict=True)].count(False) == 1
    assert replace(batch.rows[1], turns=plain[1].turns) == plain[1] != batch.rows[1]
    assert len(endpoint.calls) == len(plain) + 1
    assert any(first_rules in call.text.replace('\\"', '"') for call in endpoint.calls)


@pytest.mark.parametrize(
    ("reply", "drops"),
    [("No: a poem has no table.", ["unsuited"]), (MODERATIONS["Azure"], ["refused"]), ("Hard to say.", [])],
)
def test_only_a_verdict_or_a_refusal_costs_a_task_its_row(tmp_path, reply, drops):
    with ScriptedEndpoint(lambda call: reply if PAIRS[0][0] in call.text else "Yes") as endpoint:
        batch = made_from(PAIRS, mined_recipe(vet={"llm": endpoint.settings()}), tmp_path)
    assert [drop["reason"] for drop in batch.drops] == drops
    assert len(batch.rows) == len(PAIRS) - len(drops)


def test_a_build_replaces_unsuited_tasks_and_shows_later_turns(home):
    with ScriptedEndpoint(lambda call: "No" if call.number < 4 else "Yes") as endpoint:
        vet = {"llm": endpoint.settings(), "attempts": 1}
        built = build(mined_recipe({"method": "sample"}, sizes={"multi_turn": 6}, vet=vet), home, "dataset")
    figures = built.outcomes["constraint_sets"].figures
    assert (figures["vetting_passed_share"], figures["dropped"]) == (0.5, {"unsuited": 3})
    assert built.outcomes["dataset"].figures["rows"] == 6
    assert len(endpoint.calls) == 9 and all("in a later turn" in call.text for call in endpoint.calls)
