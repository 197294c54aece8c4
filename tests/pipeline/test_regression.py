from support.endpoint import ScriptedEndpoint

from ifforge.pipeline.regression import check_no_drop
from ifforge.pipeline.runner import Runner
from ifforge.pipeline.stages import stages_until

ANSWERS = {
    "good": "The old ferry crosses the harbour twice a day.",
    "bad": "The old ferry crosses the harbour twice a day, weather permitting.",
}


def test_a_drop_fails_the_check_until_the_scores_recover(home, make_recipe):
    def passes(model):
        recipe = make_recipe(
            sizes={"test": 30},
            constraints={"train": ["punctuation:no_comma"], "per_prompt": [1, 1]},
            evaluate={"llm": {"model": model, "base_url": endpoint.base_url}},
        )
        runner = Runner(recipe, home)
        for stage in stages_until("benchmark_scores"):
            runner.run(stage)
        check = check_no_drop(runner)
        runner.finish(["benchmark_scores"])
        return check.passed

    with ScriptedEndpoint(lambda call: ANSWERS.get(call.body["model"])) as endpoint:
        assert [passes(model) for model in ("good", "bad", "bad", "good")] == [True, False, False, True]
