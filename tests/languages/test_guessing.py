import json
import pickle

import pytest

from ifforge.errors import UserError
from ifforge.languages import get_language, language_or_generic
from ifforge.languages.codes import language_code, language_name
from ifforge.languages.guessing import guess_common_language, guess_language


@pytest.mark.parametrize(
    ("prompt", "code"),
    [
        ("Define photosynthesis.", "en"),
        ("Haiku, please", "en"),
        ('Translate "Ich habe heute leider gar keine Zeit für dich und deine Freunde".', "en"),
        ("Corrige ce code :\n```\nif the file is not there then return all of them\n```", "fr"),
        ("Hvad er en hund?", "da"),
        ("Hva er en hund?", "no"),
        ("Beskriv en katt.", "sv"),
        ("Was ist ein Hund?", "de"),
        ("Name drei Tiere.", "de"),
        ("Erkläre Machine Learning.", "de"),
        ("Describe un gato.", "es"),
        ("Wat is water?", "nl"),
        ("Mis on armastus?", "et"),
        ("Andika shairi kuhusu bahari.", "sw"),
        ("写一首诗", "zh"),
        ("כתוב שיר על הים", "he"),
        ("2 + 2?", None),
    ],
)
def test_a_prompt_is_told_by_its_own_words(prompt, code):
    assert guess_language(prompt) == code


def test_the_likely_language_settles_only_what_is_open():
    assert guess_language("2 + x = 5", "da") == "da"
    assert guess_language("Pizza?", "fr") == "fr"
    assert guess_language("Was ist ein Hund?", "en") == "de"


def test_a_file_has_the_language_of_most_of_its_prompts():
    english, german = "What is a dog?", "Was ist ein Hund?"
    assert guess_common_language([english, german, german, "2 + 2"]) == "de"
    assert guess_common_language([english, german]) is None
    assert guess_common_language([]) is None


@pytest.mark.parametrize("name", ["de", "es_local"])
def test_a_translated_benchmark_is_not_taken_for_english(reference_data, name):
    lines = (reference_data / f"marco-bench-mif/{name}.jsonl").read_text("utf-8").splitlines()
    guesses = [guess_language(json.loads(line)["prompt"]) for line in lines]
    assert guesses.count(name[:2]) > 0.99 * len(guesses)
    assert guesses.count("en") <= 1


def test_names_and_codes():
    assert [language_name(code) for code in ("fr", "he", "zh", "xx")] == ["French", "Hebrew", "Chinese", "xx"]
    assert [language_code(name) for name in (" Hindi", "HEBREW", "ga", "XX")] == ["hi", "he", "ga", "xx"]


def test_a_language_without_a_folder_has_a_stand_in_that_knows_no_words():
    dutch = language_or_generic("nl")
    assert (dutch.code, dutch.grammar.stopwords) == ("nl", frozenset())
    assert dutch.read("cues.yaml", optional=True) == {}
    assert pickle.loads(pickle.dumps(dutch)) is dutch
    assert language_or_generic("en") is get_language("en")
    with pytest.raises(UserError, match="`nl` has no material.yaml"):
        dutch.task_kinds("Schrijf een gedicht.")
