"""Short answers to short tasks: right ones of any kind earn, and junk earns nothing on the same tasks."""

from pathlib import Path

import pytest
import yaml

from ifforge.constraints.catalog import parse_constraints
from ifforge.constraints.reward import grade

PAIRS = yaml.safe_load((Path(__file__).parents[2] / "benchmarks/short_answers.yaml").read_text("utf-8"))
COURTESIES = {
    "en": ["Sure!", "Here you go.", "I hope this helps.", "Thanks"],
    "fr": ["Bien sûr !", "Voici.", "J'espère que cela aide.", "Merci"],
    "da": ["Selvfølgelig!", "Her er det.", "Håber det hjælper.", "Tak"],
    "es": ["¡Claro!", "Aquí está.", "Espero que te sirva.", "Gracias"],
    "de": ["Gern!", "Bitte sehr.", "Ich hoffe, das hilft.", "Danke"],
}


def passes(task, answer, language="en"):
    return grade(task, answer, [], language=language).junk_reason is None


@pytest.mark.parametrize("language", PAIRS)
def test_few_right_short_answers_get_nothing(language):
    lost = [pair for pair in PAIRS[language] if not passes(*pair, language)]
    assert len(lost) <= 0.03 * len(PAIRS[language]), lost


@pytest.mark.parametrize("language", PAIRS)
def test_short_junk_seldom_passes_on_the_same_tasks(language):
    tasks = [task for task, _ in PAIRS[language]]
    for junk in ("ok", ".", "!", "x", "Kalomi, renvu, tasponel, drasi, vulo, mirzen, kaplo"):
        assert sum(passes(task, junk, language) for task in tasks) <= 0.03 * len(tasks), junk
    for junk in COURTESIES[language]:
        assert sum(passes(task, junk, language) for task in tasks) <= 0.08 * len(tasks), junk
    assert sum(passes(task, task, language) for task in tasks) <= 0.02 * len(tasks)


@pytest.mark.parametrize(
    ("task", "right", "junk"),
    [
        ("Formula of table salt, please.", ["NaCl"], ["table salt", "salt of please table formula", "👍"]),
        ("Fill the gap: She is good ___ maths.", ["at"], ["x", "ok", "the of and a to"]),
        ("What's the opposite of first?", ["Last"], ["Done.", "What's the opposite"]),
        ("Greet your neighbour.", ["Hello!"], ["Okay."]),
        ("What punctuation ends a question?", ["?"], ["."]),
        ("Read this story and name the dog.\nMia walked Biscuit to the park.", ["Biscuit"], ["Read this"]),
        ("I'm writing a story about dragons. Name the villain.", ["Morgrath"], ["blorp snizzle grumbo"]),
        ("Write a story about dragons.", [], ["Morgrath", "Golden wings"]),
        ("Why does ice float?", ["Lower density."], ["Yes.", "golden", "ice float"]),
        ("Write a text to say I'm late.", ["Running late, sorry!"], ["golden"]),
        ("Convert to lowercase: STOP SHOUTING", ["stop shouting"], ["STOP SHOUTING"]),
        ("Repeat after me: blue skies ahead", ["blue skies ahead"], ["Repeat after me: blue skies ahead"]),
        ("Assign a priority, low to critical: the site is down", ["Critical"], ["the site is down"]),
        ("List the prime factors of 24.", ["2, 2, 2, 3"], ["prime, factors, prime, factors"]),
        (
            "Mark as animal or plant: fern, otter, oak",
            ["plant, animal, plant"],
            ["plant, plant, plant, plant"],
        ),
    ],
)
def test_a_short_answer_passes_unless_it_shows_itself_junk(task, right, junk):
    assert [answer for answer in right + junk if passes(task, answer)] == right


def test_a_few_words_among_markers_are_no_prose():
    asked = parse_constraints(["detectable_format:title"], [{}])
    assert grade("Why does ice float?", "<<Ice>>\nGolden apple", asked).reward == 0


def test_the_key_of_a_json_answer_is_no_part_of_it():
    answers = ['{"answer": "Nope"}', '{"answer": "2x"}', '{"answer": "ok"}', '{"answer": ""}']
    assert [passes("Can penguins fly", answer) for answer in answers] == [True, True, False, False]
