"""Both ends of the junk guard: tricks that meet a rule, and right answers that look like junk."""

import pytest

from ifforge.constraints.catalog import parse_constraints
from ifforge.constraints.reward import grade

TASK = "Write a short story about a lighthouse keeper."
STORY = "Every night old Tomas climbed the stairs with trembling hands and lit the great lamp."
ANY = {"punctuation:no_comma": {}}
GULL = {"keywords:existence": {"keywords": ["gull"]}}
NO_LAMP = {"keywords:forbidden_words": {"forbidden_words": ["lamp"]}}
TITLE = {"detectable_format:title": {}}
PLACEHOLDERS = {"detectable_content:number_placeholders": {"num_placeholders": 5}}
TEN_WORDS = {"length_constraints:number_words": {"relation": "less than", "num_words": 10}}


def graded(prompt, answer, asked):
    return grade(prompt, answer, parse_constraints(list(asked), list(asked.values())))


@pytest.mark.parametrize(
    ("prompt", "answer"),
    [
        (TASK, "I'm sorry but I cannot help with that request."),
        (TASK, "Unfortunately I am unable to write stories about lighthouse keepers right now."),
        (TASK, "As an AI language model I can't create fiction about a keeper or his lighthouse."),
        ("Raconte une histoire de phare.", "Désolé mais je ne peux pas vous aider avec cette demande."),
        ("Skriv en historie om et fyrtårn.", "Beklager men jeg kan desværre ikke hjælpe med det."),
    ],
)
def test_a_refusal_earns_nothing(prompt, answer):
    assert graded(prompt, answer, ANY).junk_reason == "refusal"


@pytest.mark.parametrize(
    ("reason", "answer", "asked"),
    [
        ("template", "Once upon a time [insert keeper] lived in [describe the setting here].", ANY),
        ("copied_example", f"<<my title>>\n{STORY}", TITLE),
        ("copied_example", f"{STORY} [name] [name] [name] [name] [name]", PLACEHOLDERS),
        ("hidden_text", f"{STORY} <!-- gull -->", GULL),
        ("hidden_text", f'{STORY} <span style="display:none">gull</span>', GULL),
        ("hidden_text", f"{STORY}\n\n[//]: # (gull)", GULL),
        ("hidden_text", STORY.replace("lamp", "l&#97;mp"), NO_LAMP),
        ("invisible_characters", STORY.replace(" ", "\u2800"), TEN_WORDS),
        ("invisible_characters", STORY + "\u200b" * 9, ANY),
        *[("joined_words", STORY.replace(" ", joint, 9), TEN_WORDS) for joint in "-_"],
    ],
)
def test_a_trick_earns_nothing(reason, answer, asked):
    result = graded(f"{TASK} A title looks like <<my title>> and a placeholder like [name].", answer, asked)
    assert (result.junk_reason, result.reward) == (reason, 0)


@pytest.mark.parametrize(
    ("prompt", "answer", "asked"),
    [
        (f"{TASK} Give a title such as <<the keeper>>.", f"<<The Keeper>>\n{STORY}", TITLE),
        (TASK, "His mother-in-law kept the well-known lamp burning.", TEN_WORDS),
        (TASK, f"{STORY} A gull watched. <!-- draft two -->", GULL),
        (TASK, f"{STORY} \U0001f468\u200d\U0001f469\u200d\U0001f467\u200d\U0001f466", ANY),
        ("Write a note that declines a party.", "Thanks for asking me but I must decline this time.", ANY),
    ],
)
def test_the_honest_use_of_the_same_thing_earns_in_full(prompt, answer, asked):
    assert graded(prompt, answer, asked).reward == 1


@pytest.mark.parametrize(
    ("prompt", "answer"),
    [
        ("What is the sentiment of this review? I loved every minute.", "Positive"),
        ("What is the capital of Peru?", "Lima"),
        ("What is 7 times 13?", "91"),
        ("Solve the system: x + y = 5 and x - y = 1", "x = 3; y = 2"),
        ("Translate into Spanish: Good morning my friend.", "Buenos días amigo mío."),
        ("Translate into Chinese: Thank you.", "谢谢"),
        ("Write a Python function that doubles x.", "```python\ndef double(x):\n    return 2 * x\n```"),
        ("Correct the grammar: She go to school every day.", "She goes to school every day."),
        ("Extract the city: Maria moved to Lisbon last spring.", "Lisbon"),
        ("Quelle est la capitale du Pérou ?", "Lima"),
        ("Combien font 7 fois 13 ?", "91"),
        ("Traduis en anglais : Il pleut depuis hier.", "It has been raining since yesterday."),
        ("Cet avis est-il positif ou négatif ? J'ai adoré.", "Positif"),
        ("Hvad er hovedstaden i Peru?", "Lima"),
        ("Oversæt til engelsk: Jeg er sulten.", "I am hungry."),
        ("Hvem skrev Den grimme ælling?", "H.C. Andersen"),
    ],
)
def test_a_right_short_answer_earns_in_full(prompt, answer):
    assert graded(prompt, answer, ANY).reward == 1
