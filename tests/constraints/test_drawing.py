import random
from collections import Counter, defaultdict
from itertools import combinations, cycle
from pathlib import Path
from statistics import mean

import pytest

import ifforge
from ifforge.constraints.catalog import expand, make_constraint, parse_constraints, resolve, rule_name
from ifforge.constraints.drawing import draw_turns
from ifforge.constraints.rule import clash
from ifforge.constraints.suiting.profile import TaskProfile
from ifforge.constraints.text import Answer, count_words
from ifforge.constraints.witness.building import build_witness, is_junk, is_plain_filler
from ifforge.constraints.wording.templates import word_turn
from ifforge.data.sources.files import read_file
from ifforge.languages import get_language

STARTER = Path(ifforge.__file__).parent / "languages"
STATING = {"formatted", "ruled", "dictated"}
RIVER = "Describe a walk along the river in autumn."
SETS = {
    "en": ["ifeval", "ood_train", "ood_held_out"],
    "fr": ["ifeval", "ood_train", "ood_held_out"],
    "da": ["ifeval", "ood_train", "ood_held_out", "danish"],
}


def starter_tasks(language):
    return [record["prompt"] for record in read_file(STARTER / language / "tasks.jsonl")]


def roomy_tasks(language):
    """Those that leave room for any number of rules. The others are tested in test_suiting.py."""
    profiles = (TaskProfile(task, get_language(language)) for task in starter_tasks(language))
    return [one.task for one in profiles if not one.most_rules and one.kinds.isdisjoint(STATING)]


def drawn_ids(task, ids, language="en", count=1, rows=60):
    pool, rng = expand(ids, language), random.Random(0)
    draws = (draw_turns(task, [pool], [count], language, 200, rng) for _ in range(rows))
    return {id for turns in draws if turns for id in turns[-1].instruction_id_list}


@pytest.fixture(scope="module", params=list(SETS))
def sample(request):
    language, rng = request.param, random.Random(0)
    pool = expand(SETS[language], language)
    asked = list(zip(range(2000), cycle(roomy_tasks(language)), cycle([1, 2, 3, 1, 4, 2, 5]), strict=False))
    asked += [(0, task, 1) for task in starter_tasks(language) if " B) " in task]
    rows = [(task, count, draw_turns(task, [pool], [count], language, 400, rng)) for _, task, count in asked]
    return language, pool, rows


def test_every_row_has_the_count_asked_for(sample):
    assert all(len(turns[0].instruction_id_list) == count for _, count, turns in sample[2])


def test_every_type_appears_and_each_that_needs_no_subject_has_a_third_of_an_even_share(sample):
    _, pool, rows = sample
    counts = Counter(id for _, _, turns in rows for id in turns[0].instruction_id_list)
    assert set(counts) == set(pool)
    floor = counts.total() / len(pool) / 3
    # A rule that needs a certain subject is only as common as that subject.
    assert [id for id in pool if counts[id] < floor and not resolve(id)[1].rule.needs] == []


def test_a_witness_that_skipped_the_junk_guard_would_have_passed_it(sample):
    skipped = 0
    for task, _, (turn,) in sample[2][::3]:
        constraints = parse_constraints(turn.instruction_id_list, turn.kwargs)
        skipped += is_plain_filler(constraints, task, turn.witness)
        assert not is_junk(Answer(turn.witness), constraints, task), turn.witness
    assert skipped > 400 or get_language(sample[0]).grammar.neighbours


def test_no_row_has_a_silly_pair_or_one_rule_twice(sample):
    for _, _, turns in sample[2]:
        rules = [resolve(id)[1].rule for id in turns[0].instruction_id_list]
        assert not any(clash(*pair) for pair in combinations(rules, 2))


@pytest.mark.parametrize("language", list(SETS))
@pytest.mark.parametrize("max_words", [50, 400])
def test_witnesses_earn_the_full_reward_at_every_turn(language, max_words):
    rng, pool = random.Random(1), expand([*SETS[language], "mined"], language)
    for task in rng.sample(roomy_tasks(language), 100):
        turns = draw_turns(task, [pool], [2, 1, 1], language, max_words, rng)
        assert [turn.instruction_id_list for turn in turns] == [
            turns[-1].instruction_id_list[:end] for end in (2, 3, 4)
        ]
        for turn in turns:
            ids, kwargs, witness = turn.instruction_id_list, turn.kwargs, turn.witness
            prompt = word_turn(task, parse_constraints(ids, kwargs), language, rng)
            assert ifforge.reward(prompt, witness, ids, kwargs, task=task) == 1, witness
            assert count_words(witness) <= max_words


def test_the_same_seed_gives_the_same_row():
    pool = expand(["ifeval"], "en")
    first, second = (draw_turns(RIVER, [pool], [3, 1], "en", 200, random.Random(5)) for _ in range(2))
    assert first == second


def test_pools_are_drawn_evenly_whatever_their_size():
    pools, rng = [expand(["no_commas"], "en"), expand(["ood_train"], "en")], random.Random(0)
    ids = [draw_turns(RIVER, pools, [1], "en", 200, rng)[0].instruction_id_list[0] for _ in range(300)]
    assert 120 < ids.count("en:no_commas") < 180


def test_letters_are_not_counted_in_a_form_too_short_to_hold_them():
    assert drawn_ids("Write a poem about a heron.", ["keywords:letter_frequency"], rows=3)
    assert not drawn_ids("Write a limerick about a heron.", ["keywords:letter_frequency"], rows=3)


def test_a_fixed_answer_stands_alone():
    assert "fixed_answer" not in map(rule_name, drawn_ids("Is the moon a planet?", ["ifeval"], count=2))


@pytest.mark.parametrize(
    "asked",
    [
        [("at_most_n_words", {"n": 10}), ("at_least_n_words", {"n": 20})],
        [("at_least_n_words", {"n": 500})],
        [("bullet_list_n_items", {"n": 10**9})],
        [("include_keyword", {"words": ["fox"]}), ("exclude_word", {"words": ["fox"]})],
        [("detectable_content:no_digits", {}), ("ood:percentage", {})],
        [("ends_with_phrase", {"phrase": "Well, bye."}), ("no_commas", {})],
    ],
)
def test_an_impossible_set_has_no_witness(asked):
    constraints = [make_constraint(id, **params) for id, params in asked]
    assert build_witness(constraints, 400, random.Random(0), RIVER) is None


@pytest.mark.parametrize("language", list(SETS))
def test_no_trained_rule_brings_a_held_out_rule_with_it(language):
    """Chance aside. Only long answers and numbered sections can't help having words and numbers."""
    rng, tasks = random.Random(0), starter_tasks(language)

    def drawn(sets):
        ids = expand(sets, language) * 6
        draws = (draw_turns(rng.choice(tasks), [[id]], [1], language, 400, rng) for id in ids)
        firsts = (turns[0] for turns in draws if turns)
        return [
            (parse_constraints(one.instruction_id_list, one.kwargs)[0], Answer(one.witness)) for one in firsts
        ]

    trained = drawn([name for name in SETS[language] if name != "ood_held_out"])
    verdicts = defaultdict(list)
    for held, _ in drawn(["ood_held_out"]):
        for constraint, witness in trained:
            verdicts[held.rule.name, constraint.rule.name].append(held.check(witness))
    often = {pair for pair, passed in verdicts.items() if mean(passed) > 0.2}
    assert often <= {("unique_words", "words"), ("unique_words", "sentences"), ("numbers", "sections")}


def test_a_prompt_holds_its_task_and_a_later_turn_only_the_new_rule():
    constraints = [make_constraint("no_commas"), make_constraint("at_most_n_words", n=30)]
    prompts = {word_turn(RIVER, constraints, "en", random.Random(seed)) for seed in range(20)}
    assert len(prompts) > 15
    assert all(RIVER in prompt and "30 words" in prompt and "omma" in prompt for prompt in prompts)
    later = word_turn(None, constraints[1:], "en", random.Random(0))
    assert "30 words" in later and "{" not in later
