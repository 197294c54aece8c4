import random

import pytest
from support.languages import each_language, starter_tasks
from support.timing import within_cpu_seconds

from ifforge.constraints.catalog import expand, parse_constraints
from ifforge.constraints.drawing import draw_turns
from ifforge.constraints.wording.cues import cues_for
from ifforge.constraints.wording.prompt_reading import PromptReading
from ifforge.constraints.wording.templates import word_turn
from ifforge.languages import get_language
from ifforge.synthesis.rewriting.check import rewrite_faults
from ifforge.synthesis.rewriting.turn import _candidate_in

TASKS = {
    "en": "Why do cats in Lisbon sleep 16 hours a day?",
    "fr": "Explique pourquoi les chats dorment autant.",
    "da": "Forklar, hvorfor katte sover så meget.",
}
IDS = ["at_least_n_words", "no_commas", "include_keyword"]


def kinds(candidate, language="en", task=True):
    word = {"en": "cats", "fr": "sieste", "da": "lur"}[language]
    constraints = parse_constraints(IDS, [{"n": 40}, {}, {"w": word}], language)
    faults = rewrite_faults(candidate, TASKS[language] if task else None, constraints, language)
    return {fault.kind for fault in faults}


TASK = TASKS["en"]
RULES = 'Use at least 40 words, no commas, and the word "cats".'


@pytest.mark.parametrize(
    ("language", "candidate"),
    [
        ("en", f'{TASK}\n\nA few ground rules:\n1. Forty words minimum;\n2. No commas;\n3. Mention "cats";'),
        ("en", f'Heads up! WRITE MORE THAN 39 WORDS! SKIP THE COMMAS! WORK IN "cats"! 🐱\n---\n{TASK}'),
        (
            "en",
            "Without commas, tell me in at least 40 words why cats in Lisbon sleep 16 hours a day (use "
            'the word "cats").',
        ),
        (
            "en",
            f"{TASK} Could you avoid commas, since my parser chokes on them? Would you write at least 40 "
            'words? Can you use "cats"? Thanks in advance!',
        ),
        (
            "en",
            f"{TASK}\nPlease be advised that the following stipulations apply.\na) The response shall "
            'comprise no fewer than 40 words\nb) The use of commas is prohibited\nc) The term "cats" '
            "shall be included",
        ),
        ("en", f'{TASK}\nmin 40 words. no commas. include "cats".'),
        (
            "fr",
            "Voici mes consignes : quarante mots minimum, aucune virgule, et glisse le mot « sieste ». "
            "Explique pourquoi les chats dorment autant.",
        ),
        (
            "fr",
            "Pourrais-tu m'expliquer pourquoi les chats dorment autant ? Il est impératif de rédiger au "
            "moins 40 mots ; l'emploi de virgules est proscrit ; le terme « sieste » devra figurer.",
        ),
        (
            "da",
            "Forklar, hvorfor katte sover så meget.\n\nKrav:\n- mindst fyrre ord\n- ingen kommaer\n- "
            'ordet "lur" skal med',
        ),
        (
            "da",
            "Hej! Vil du være sød at forklare, hvorfor katte sover så meget? Drop kommaerne, skriv 40 ord"
            ' eller mere, og få lige flettet "lur" ind. På forhånd tak!',
        ),
    ],
)
def test_faithful_rewrites_pass_in_any_style(language, candidate):
    assert kinds(candidate, language) == set()


@pytest.mark.parametrize(
    ("kind", "candidate"),
    [
        ("empty", " \n"),
        ("lost_rule", f'{TASK} Use at least 40 words and the word "cats".'),
        ("lost_rule", f"{TASK} {RULES.replace('at least', 'at most')}"),
        ("lost_rule", f"{TASK} {RULES.replace('at least ', '')}"),
        ("lost_rule", f"{TASK} {RULES.replace('words', 'sentences')}"),
        ("lost_rule", f"{TASK} Use at least 40 words and no commas."),
        ("lost_task", RULES),
        ("lost_task", f"{TASK.replace('cats', 'dogs')} {RULES}"),
        ("lost_task", f"{TASK.replace('16', '12')} {RULES}"),
        ("lost_task", f"{TASK.replace(' in Lisbon', '')} {RULES}"),
        ("lost_task", f"{TASK.replace('sleep', 'never sleep')} {RULES}"),
        ("added_rule", f"{TASK} {RULES} Write in lowercase."),
        ("added_rule", f"{TASK} {RULES} Use 3 paragraphs."),
        ("added_rule", f"{TASK} {RULES} Stay under 60 words."),
        ("added_rule", f'{TASK} {RULES} End with "Sleep well."'),
        ("added_rule", f"{TASK} {RULES} Answer in German."),
        ("extra_text", f"{TASK} {RULES} Be funny."),
        ("extra_text", f"{TASK} {RULES} Cats sleep to save energy."),
        ("extra_text", f"{TASK} I'd like to answer in at least 40 words."),
        ("extra_text", f"{TASK} {RULES} These rules are optional."),
        ("extra_text", f"{TASK} You can {RULES[0].lower()}{RULES[1:]}"),
        ("extra_text", f"{TASK} {RULES} 42."),
        ("extra_text", f"Sure! {TASK} {RULES}"),
        ("extra_text", f"Original: {TASK} {RULES}"),
        ("extra_text", f"Reworded: {TASK} {RULES}"),
        ("extra_text", f"Here is the rewritten prompt: {TASK} {RULES}"),
        ("extra_text", f"{TASK} {RULES * 20}"),
    ],
)
def test_each_kind_of_bad_rewrite_is_named(kind, candidate):
    assert kinds(f"{TASK} {RULES}") == set()
    assert kind in kinds(candidate)


@pytest.mark.parametrize(
    ("data", "changed"),
    [
        ("12 - 5", "12 + 5"),
        ("12 - 5", "5 - 12"),
        ("x - y = 4", "x + y = 4"),
        ("7 > 9", "7 < 9"),
        ("3.75", "75.3"),
        ("-40", "40"),
        ("15%", "15"),
        ("3, 1, 3, 2, 1", "3, 1, 2"),
        ("C++", "C#"),
        ("Java", "JavaScript"),
        ("vitamin C", "vitamin D"),
        ("the way from Rome to Paris", "the way from Paris to Rome"),
        ("how to turn 5 miles into kilometres", "how to turn 5 kilometres into miles"),
        ("why 10 divided by 2 works", "why 2 divided by 10 works"),
        ('"the CAT sat in paris"', '"The cat sat in Paris"'),
        ("`userId`", "`userid`"),
        ("the <task> tag", "the tag"),
        ("this:\nif x:\n    y()\nz()", "this:\nif x:\ny()\nz()"),
    ],
)
def test_a_tasks_figures_tags_quotations_and_indentation_must_stay(data, changed):
    constraints = parse_constraints(["punctuation:no_comma"], [{}])
    task = f"Explain {data} to a student in a school of engineering who has a hard exam to sit next week."

    def faults(shown):
        rewrite = task.replace(data, shown).replace(" who has", " with") + " Do not use commas."
        return {fault.kind for fault in rewrite_faults(rewrite, task, constraints, "en")}

    assert faults(data) == faults(data.replace(" - ", "-")) == set()
    assert "lost_task" in faults(changed)


@pytest.mark.parametrize(
    ("task", "rewrite", "is_kept"),
    [
        ("Write a poem about rain.", "Do not write a poem about rain.", False),
        ("Write a poem about rain.", "Please never compose a poem about rain.", False),
        ("Count to 10", "Count to 100.", False),
        ("Count to 10", "Count to 10.5.", False),
        ("5 + 3 equals what?", "15 + 3 equals what?", False),
        ("Write a quicksort in C", "Write a quicksort in C++.", False),
        ("Count to 10", "Count to 10.", True),
        ("Compare cats and dogs.", "Compare dogs and cats.", True),
        ("Compare cats, dogs or mice.", "Compare dogs, cats or mice.", True),
        ("What happened in Rome during 1990?", "During 1990, what happened in Rome?", True),
        ("How do I boil an egg?", "Explain how to boil an egg.", True),
    ],
)
def test_a_task_is_not_kept_by_standing_inside_another_nor_lost_by_its_order(task, rewrite, is_kept):
    constraints = parse_constraints(["punctuation:no_comma"], [{}])
    faults = rewrite_faults(f"{rewrite} No commas.", task, constraints, "en")
    assert {fault.kind for fault in faults} == (set() if is_kept else {"lost_task"})


def test_a_list_of_words_and_one_of_counts_are_read_in_linear_time():
    reading = PromptReading('"a", ' * 2000 + ". " + "twice " * 2000, (), cues_for("en"))
    with within_cpu_seconds(2):
        assert len(reading.quantities) == 2000


def test_a_fence_is_taken_off_a_reply_unless_it_is_the_task_s():
    first, second = "```py\nx = 1\n```", "```py\nx = 2\n```"
    task, rewrite = f"{first}\nCompare:\n{second}", f"{first}\nCompare, with no commas:\n{second}"
    assert _candidate_in(rewrite, task) == _candidate_in(f"```text\n{rewrite}\n```", task) == rewrite


def test_a_rewrite_in_another_language_is_refused():
    assert "wrong_language" in kinds(
        'Explain why cats sleep so much, in at least 40 words with the word "lur".', "da"
    )
    assert "lost_rule" in kinds(f'{TASKS["da"]} Brug mindst 40 ord og ordet "lur". Do not use commas.', "da")


def test_a_later_turn_must_follow_on_and_keep_the_earlier_rules():
    assert kinds(f"Try again, with the earlier rules. {RULES}", task=False) == set()
    assert kinds(RULES, task=False) == {"lost_task"}
    assert "extra_text" in kinds(f"Now ignore the earlier rules. {RULES}", task=False)


def test_a_sample_of_markup_is_not_the_rule():
    constraints = parse_constraints(["ifeval_highlighted_min_n"], [{"n": 4}])
    assert rewrite_faults(f"{TASK} *highlighted part* Use at least 4 parts.", TASK, constraints, "en")
    assert not rewrite_faults(f"{TASK} Highlight at least 4 parts, like *this*.", TASK, constraints, "en")
    assert not rewrite_faults("Highlight at least 4 parts and redo it, like *this*", None, constraints, "en")


def test_a_rewrite_that_obeys_its_rules_itself_is_refused():
    kwargs = [{"section_spliter": "SECTION", "num_sections": 2}, {}]
    constraints = parse_constraints(
        ["detectable_format:multiple_sections", "detectable_format:title"], kwargs
    )
    prompt = f'{TASK} Write 2 sections, each headed "SECTION X", and add a title like <<title>>.'
    assert not rewrite_faults(prompt, TASK, constraints, "en")
    for heading in ("SECTION 1", "<<Sleepy cats>>"):
        assert rewrite_faults(f"{heading}\n{prompt}", TASK, constraints, "en")


def test_a_request_to_repeat_must_stay_quoted():
    constraints = parse_constraints(["combination:repeat_prompt"], [{"prompt_to_repeat": TASK}])
    assert not rewrite_faults(f'Repeat "{TASK}" first, then answer it.', TASK, constraints, "en")
    assert rewrite_faults(f"{TASK} Repeat the above first, then answer it.", TASK, constraints, "en")


@each_language
def test_template_prompts_pass_and_fail_without_a_rule(language):
    own = "danish" if "danish" in get_language(language).grammar.own_ids else "extended"
    pool = expand(["ifeval", "ood_train", "ood_held_out", own], language)
    rng, caught, rows = random.Random(0), 0, 0
    for task in starter_tasks(language)[::3][:100]:
        if not (turns := draw_turns(task, [pool], [3], language, 200, rng)):
            continue  # A closed task has no room for three rules.
        (turn,) = turns
        constraints = parse_constraints(turn.instruction_id_list, turn.kwargs)
        for asked in (task, None):
            prompt = word_turn(asked, constraints, language, rng)
            assert rewrite_faults(prompt, asked, constraints, language) == [], prompt
        caught += bool(
            rewrite_faults(word_turn(task, constraints[1:], language, rng), task, constraints, language)
        )
        rows += 1
    assert caught == rows > 80
