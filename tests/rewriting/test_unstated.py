import json
import random
import shutil

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.languages import SHIPPED

from ifforge import UserError, unstated
from ifforge.constraints.catalog import parse_constraint, sets_of
from ifforge.constraints.catalog.listing import example
from ifforge.constraints.constraint import Constraint
from ifforge.constraints.rule import Compared
from ifforge.constraints.wording.cues import cues_for
from ifforge.constraints.wording.omissions import claims_lack, claims_of, omissions, read_phrasing
from ifforge.languages import Language, get_language, languages


def words(relation, n):
    return "length_constraints:number_words", {"relation": relation, "num_words": n}


def sentences(relation, n):
    return "length_constraints:number_sentences", {"relation": relation, "num_sentences": n}


def times(word, relation, n):
    return "keywords:frequency", {"keyword": word, "relation": relation, "frequency": n}


def include(*keywords):
    return "keywords:existence", {"keywords": list(keywords)}


def forbid(*keywords):
    return "keywords:forbidden_words", {"forbidden_words": list(keywords)}


def ending(phrase):
    return "startend:end_checker", {"end_phrase": phrase}


def opening(paragraphs, nth, word):
    kwargs = {"num_paragraphs": paragraphs, "nth_paragraph": nth, "first_word": word}
    return "length_constraints:nth_paragraph_first_word", kwargs


NO_COMMA = "punctuation:no_comma", {}
LOWERCASE = "change_case:english_lowercase", {}

# A prompt, a constraint that it states, and a near one that it doesn't.
CASES = [
    ("en", "Use at most 4 sentences.", sentences("less than", 5), sentences("less than", 4)),
    ("en", "Write more than nine sentences.", sentences("at least", 10), sentences("at least", 9)),
    ("en", "Do not go over two hundred and fifty words.", words("at most", 250), words("at least", 251)),
    ("en", "Write 1,200+ words.", words("at least", 1200), words("at least", 200)),
    ("en", "Limit your answer to 40 words.", words("at most", 40), words("exactly", 40)),
    ("en", "MINIMUM WORD COUNT: 80", words("at least", 80), words("at most", 80)),
    ("en", "50 words or fewer, and at least 3 sentences.", words("at most", 50), words("at least", 3)),
    ("en", "Write 100 words.", words("exactly", 100), words("at least", 100)),
    (
        "en",
        "Say 'cat' at least twice and 'dog' at least once.",
        times("cat", "at least", 2),
        times("dog", "at least", 2),
    ),
    ("en", 'Never use the word "very".', times("very", "less than", 1), times("very", "at least", 1)),
    (
        "en",
        "Write about owls, avoiding the words moon, night and tree.",
        forbid("moon", "night", "tree"),
        forbid("owls"),
    ),
    ("en", 'Avoid "sun", but include the word "rain".', include("rain"), include("sun")),
    ("en", 'Don\'t forget to use the word "rain".', include("rain"), forbid("rain")),
    ("en", 'The words "sun" and "sky" must not appear.', forbid("sun", "sky"), include("sky")),
    ("en", 'Include the word "category".', include("category"), include("cat")),
    ("en", 'Start with "Hello there" and end with "Bye now".', ending("Bye now"), ending("Hello there")),
    ("en", 'End with "Use no commas."', ending("Use no commas."), NO_COMMA),
    ("en", "No commas, and don't write in lowercase.", NO_COMMA, LOWERCASE),
    ("en", "Write in lowercase and use plenty of commas.", LOWERCASE, NO_COMMA),
    (
        "en",
        'Three paragraphs; the last paragraph starts with "So".',
        opening(3, 3, "so"),
        opening(3, 2, "so"),
    ),
    ("fr", "Ne dépasse pas quatre-vingt-dix mots.", words("moins de", 91), words("moins de", 90)),
    ("fr", "Vingt et une phrases au minimum.", sentences("au moins", 21), sentences("au moins", 20)),
    (
        "fr",
        "Emploie au moins trois fois le mot « été ».",
        times("été", "au moins", 3),
        times("été", "moins de", 3),
    ),
    ("fr", "N’oublie pas d’inclure « pain », mais évite « sel ».", include("pain"), include("sel")),
    ("fr", "Les virgules sont interdites. Écris en majuscules.", NO_COMMA, LOWERCASE),
    ("da", "Skriv højst femogtyve ord.", words("less than", 26), words("at least", 25)),
    ("da", "Svaret må ikke overstige to hundrede ord.", words("at most", 200), words("at most", 100)),
    (
        "da",
        "Ordet »hav« skal optræde mindst to gange.",
        times("hav", "at least", 2),
        times("hav", "at least", 3),
    ),
    (
        "da",
        'Skriv 4 afsnit, og start det 2. afsnit med ordet "Så".',
        opening(4, 2, "så"),
        opening(4, 4, "så"),
    ),
    ("da", "Undgå kommaer. Use only lowercase letters.", NO_COMMA, LOWERCASE),
]


@pytest.mark.parametrize(("language", "prompt", "stated", "near"), CASES)
def test_a_prompt_states_its_own_constraint_and_not_a_near_one(language, prompt, stated, near):
    for (name, kwargs), missing in ((stated, False), (near, True)):
        id_ = f"{language}:{name}"
        assert unstated(prompt, [id_], [kwargs]) == [id_] * missing


def test_a_range_states_two_bounds_but_not_one_alone():
    (id_, low), (_, high) = sentences("at least", 5), sentences("less than", 9)
    assert unstated("Write 5 to 8 sentences.", [id_, id_], [low, high]) == []
    assert unstated("Write 5 to 8 sentences.", [id_], [low]) == [id_]


def examples(code):
    language = get_language(code)
    return [example(alias, language) for aliases in sets_of(language).values() for alias in aliases]


@pytest.mark.parametrize("language", SHIPPED)
def test_every_phrasing_states_its_rule_and_a_bare_task_states_none(language):
    for constraint in examples(language):
        for phrasing in [*constraint.phrasings(), constraint.phrase(random.Random(1))]:
            assert unstated(f"Xyz?\n{phrasing}", [constraint.id], [constraint.kwargs]) == []
        assert unstated("Xyz?", [constraint.id], [constraint.kwargs]) == [constraint.id]


@pytest.mark.parametrize("language", SHIPPED)
def test_the_cues_read_every_phrasing_without_knowing_it_by_heart(language):
    checked = [constraint for constraint in examples(language) if not constraint.judged]
    assert all(map(claims_of, checked))
    lacks = {text: claims_lack(read_phrasing(text, one), one) for one in checked for text in one.phrasings()}
    assert {text: lack for text, lack in lacks.items() if lack} == {}


@pytest.mark.parametrize("language", SHIPPED)
def test_no_phrasing_states_its_rule_with_another_number(language):
    for constraint in examples(language):
        for name in [name for name, value in constraint.kwargs.items() if type(value) is int]:
            changed = constraint.kwargs | {name: constraint.kwargs[name] + 1}
            if changed.get("nth_paragraph", 0) <= changed.get("num_paragraphs", 0):
                for phrasing in constraint.phrasings():
                    assert unstated(phrasing, [constraint.id], [changed]), (phrasing, changed)


def test_ids_come_back_as_given_and_unprefixed_ones_are_read_in_the_prompts_language():
    ids, kwargs = json.dumps(["punctuation:no_comma", "detectable_format:title"]), "[{}, {}]"
    assert unstated("Skriv et digt uden kommaer.", ids, kwargs) == ["detectable_format:title"]
    assert len(unstated("Skriv et digt uden kommaer.", ids, kwargs, language="en")) == 2


@pytest.mark.parametrize(
    ("prompt", "id_", "cause"),
    [
        (None, "punctuation:no_comma", "must be text"),
        ("x", "no:such", "Unknown"),
        ("x" * 10**6 + "x", "title_wrapped", "limit"),
    ],
    ids=["no text", "unknown id", "too long"],
)
def test_bad_input_is_an_error(prompt, id_, cause):
    with pytest.raises(UserError, match=cause):
        unstated(prompt, [id_], [{}])


class Metaphors(Compared):
    name = "metaphors"
    phrasings = {"en": ["Work {relation} {n} vivid metaphors into your answer."]}


def test_a_rule_without_cues_goes_by_its_parameters_and_phrasings():
    rule = Metaphors(language=get_language("en"), relation="at least", n=3)
    constraint = Constraint("en:custom:metaphors", {}, rule)
    assert not omissions("Describe rain, and work in more than two vivid metaphors.", [constraint])
    for prompt in (
        "Work in at least 4 vivid metaphors.",
        "Work in at most 3 vivid metaphors.",
        "At least 3 lines.",
    ):
        assert omissions(prompt, [constraint])


def test_a_judged_requirement_may_be_reworded_but_not_turned_round():
    asked = ["judged:tone"], [{"requirement": "Keep a warm, encouraging tone."}]
    assert unstated("Describe rain in a warm and encouraging tone.", *asked) == []
    assert unstated("Describe rain. Avoid a warm, encouraging tone.", *asked) == ["judged:tone"]


def test_a_language_without_cues_goes_by_its_phrasings(tmp_path, monkeypatch):
    shutil.copytree(get_language("da").folder, tmp_path / "nb", ignore=shutil.ignore_patterns("cues.yaml"))
    monkeypatch.setitem(languages(), "nb", Language("nb", tmp_path / "nb"))
    constraint = parse_constraint(*words("at least", 30), "nb")
    prompt = "Beskriv regn: " + constraint.phrasings()[0].upper().rstrip(".") + "!"
    assert not cues_for("nb").things
    assert not omissions(prompt, [constraint])
    for other in (words("at least", 31), words("at most", 30)):
        assert omissions(prompt, [parse_constraint(*other, "nb")])


PIECES = [
    *"\"'«».,:;()\n*-+",
    " ",
    " ",
    "no",
    "not be",
    "3",
    "twice",
    "at least",
    "words",
    "times",
    "x",
    "İ",
    "to",
    "²",
]


@settings(max_examples=150)
@given(st.lists(st.sampled_from(PIECES), max_size=30).map(" ".join), st.sampled_from(SHIPPED))
def test_any_text_can_be_read(text, language):
    ids, kwargs = zip(
        times("x", "at least", 9), opening(7, 2, "x"), ending("x x."), forbid("zebra"), strict=True
    )
    assert set(unstated(text, ids, kwargs, language=language)) >= {ids[0], ids[1], ids[3]}


@pytest.mark.parametrize("language", SHIPPED)
def test_most_public_prompts_pass_and_none_of_them_with_other_keywords(reference_data, language):
    path = "ifeval-da/danish.jsonl" if language == "da" else f"m-ifeval/data/{language}_input_data.jsonl"
    if not (reference_data / path).exists():
        pytest.skip("M-IFEval has no such language")
    rows = [json.loads(line) for line in (reference_data / path).read_text().splitlines()]
    rows = [row for row in rows if len(row["kwargs"]) == len(row["instruction_id_list"])]
    passed = 0
    for row in rows:
        prompt, ids = row["prompt"], row["instruction_id_list"]
        passed += not unstated(prompt, ids, row["kwargs"], language=language)
        changed = [one | {"keyword": "zebra"} if one.get("keyword") else one for one in row["kwargs"]]
        assert changed == row["kwargs"] or unstated(prompt, ids, changed, language=language)
    assert passed / len(rows) >= 0.75


JSON = "detectable_format:json_format", {}


@pytest.mark.parametrize(
    ("language", "asked", "mentions", "requests"),
    [
        (
            "en",
            include("small"),
            [
                'Consider the word "small".',
                'Consider using the word "small".',
                'The word "small" has five letters.',
                'What does the word "small" mean?',
                'Use 40 words and think about the term "small".',
                'Use 40 words, and know that the word "small" is odd.',
                'Write a poem about the word "small".',
            ],
            [
                'Consider rain, and use the word "small".',
                'Write a poem with the word "small".',
                "Keywords: small",
                'The word "small" must be in your answer.',
                'Include the words "big" and "small" in your poem.',
            ],
        ),
        (
            "fr",
            include("petit"),
            ["Considérez le mot « petit ».", "Pense au mot « petit ».", "Le mot « petit » est joli."],
            ["Pense à inclure le mot « petit ».", "Écris un poème avec le mot « petit »."],
        ),
        (
            "da",
            include("lille"),
            ['Overvej ordet "lille".', 'Tænk over at bruge ordet "lille".', 'Ordet "lille" er kort.'],
            ['Skriv et digt med ordet "lille".', 'Ordet "lille" skal stå i teksten.'],
        ),
        ("en", JSON, ["Think about JSON.", "Maybe use JSON."], ["Consider these rules: use JSON."]),
        ("en", NO_COMMA, ["Consider avoiding commas."], ["Consider rain without commas."]),
        ("en", words("at least", 9), ["Consider writing at least 9 words."], ["Ponder love in 9+ words."]),
        ("en", ending("Bye"), ['Consider ending with "Bye".'], ['Consider rain and end with "Bye".']),
    ],
)
def test_a_mention_is_no_request(language, asked, mentions, requests):
    ids, kwargs = [asked[0]], [asked[1]]
    stated = [text for text in mentions + requests if not unstated(text, ids, kwargs, language=language)]
    assert stated == requests
