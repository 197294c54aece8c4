import json
import random
import re

import pytest

import ifforge
from ifforge.constraints.catalog import expand, parse_constraint, resolve
from ifforge.constraints.catalog.listing import example
from ifforge.constraints.wording.templates import word_turn
from ifforge.languages import get_language
from ifforge.languages.identification import plausibly_in
from ifforge.languages.sentences import split_sentences
from ifforge.synthesis.contract import aliases_of

SECTIONS = "es:detectable_format:multiple_sections"
TWO_SECTIONS = "Sección 1\nEl mar.\nSección 2\nLa sal."


@pytest.mark.parametrize(
    ("language", "sentences"),
    [
        ("es", ["¿Vino la Sra. Ruiz?", "¡Sí!", "Vive en EE. UU. desde 2010.", "Mira, p. ej., la pág. 4."]),
        ("es", ["Nació en el 63 a. C. en Roma.", "Trajo pan, vino, etc.", "Luego se fue."]),
        (
            "de",
            [
                "Am 3. Oktober gibt es z. B. Kuchen.",
                "Alle kommen, d. h. Kinder auch.",
                "Es kostet ca. 5 Euro.",
            ],
        ),
        (
            "de",
            ["Das ist die Generation Z.", "Sie braucht Vitamin D.", "Die Zahl war 12.", "Dann kam Dr. Weiß."],
        ),
    ],
)
def test_sentences(language, sentences):
    assert split_sentences(" ".join(sentences), get_language(language).grammar) == sentences


@pytest.mark.parametrize(
    ("id", "kwargs", "passes", "fails"),
    [
        (
            "es:special_character:enie",
            {"let_frequency": 2},
            "El ÑANDÚ es ñoño.",
            "Un año, otro año y más años.",
        ),
        ("es:special_character:dieresis", {"let_frequency": 1}, "Un pingüino.", "Un pinguino."),
        (
            "es:special_character:tildes",
            {"relation": "como máximo", "num_words": 1},
            "Él y su cigüeña.",
            "Él rió.",
        ),
        ("es:punctuation:question_marks", {}, "Bien, ¿y tú?", "Bien, y tú? ¿?"),
        ("es:punctuation:exclamation_marks", {}, "¡Hola!", "Hola!"),
        (
            SECTIONS,
            {"section_spliter": "Sección", "num_sections": 1, "relation": "al menos"},
            TWO_SECTIONS,
            "El mar.",
        ),
        (SECTIONS, {"section_spliter": "Sección", "num_sections": 1}, "Sección 1\nEl mar.", TWO_SECTIONS),
        ("es:detectable_content:number_placeholders", {"num_placeholders": 1}, "[calle] [ciudad]", "Madrid"),
        ("es:no_first_person", {}, "Prefiere el té.", "Para mí sobra."),
        ("de:in_second_person", {}, "Das wissen Sie doch.", "Sie kam, und ihr Hund folgte ihnen."),
        ("de:startend:quotation", {}, "„Er sagte „ja“ dazu.“", "„Ja“ und „nein“"),
        (
            "de:change_case:english_capital",
            {},
            "DIE STRAßE IST NASS UND LEER.",
            "THE STREET IS WET AND EMPTY.",
        ),
        ("de:ood:phone_fr", {}, "Ruf 030 23125123 an.", "Am 03.10.1990 kamen 10 000 Leute."),
    ],
)
def test_verdicts(id, kwargs, passes, fails):
    assert [ifforge.verify(text, [id], [kwargs]) for text in (passes, fails)] == [[True], [False]]


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("O gato não quer comer a sopa.", "pt"),
        ("El gato no quiere comer la sopa.", "es"),
        ("Ik heb geen tijd voor de hond.", "nl"),
    ],
)
def test_close_languages_are_told_apart(text, language):
    assert [code for code in ("es", "pt", "de", "nl") if plausibly_in(text, code)] == [language]


@pytest.mark.parametrize(
    ("prompt", "id", "stated", "other"),
    [
        ("No superes las veinticinco palabras.", "es:at_most_n_words", {"n": 25}, {"n": 20}),
        ("Usa más de doscientas palabras.", "es:at_least_n_words", {"n": 201}, {"n": 200}),
        ("Schreibe fünfundzwanzig Wörter oder weniger.", "de:at_most_n_words", {"n": 25}, {"n": 20}),
        ("Benutze „Hund“ nicht, aber erwähne „Katze“.", "de:exclude_word", {"w": "Hund"}, {"w": "Katze"}),
    ],
)
def test_free_wording_is_read(prompt, id, stated, other):
    assert [ifforge.unstated(prompt, [id], [kwargs]) for kwargs in (stated, other)] == [[], [id]]


@pytest.mark.parametrize(
    ("language", "task", "familiar"),
    [
        (
            "es",
            "Explique por qué el mar es salado.",
            r"\b(?:[Tt]u \w|Usa|Escribe|Incluye|Pon|Haz|Empieza|uses|\w+[aí]ate)\b",
        ),
        (
            "de",
            "Erklären Sie, warum das Meer salzig ist.",
            r"\b(?:[Dd]ein\w* \w+|dich|du \w+|[Ss]chreibe|[Vv]erwende|Gib|Baue)\b",
        ),
        (
            "de",
            "Könnt ihr mir helfen?",
            r"\b(?:[Dd]ein\w* \w+|dich|du \w+|[Ss]chreibe|[Vv]erwende|Gib|Baue)\b",
        ),
    ],
)
def test_rules_take_the_tasks_form_of_address_and_are_still_recognised(language, task, familiar):
    own, rng = get_language(language), random.Random(0)
    for alias in aliases_of(own):
        constraint = example(alias, own)
        for later in (False, True):
            prompt = word_turn(task, [constraint], own, rng, later=later)
            assert constraint.judged or not re.search(
                familiar, re.sub("«.*?»|„.*?“|\\(.*?\\)|:.*", "", prompt)
            )
            assert ifforge.unstated(prompt, [constraint.id], [constraint.kwargs]) == [], prompt


def test_spanish_has_exactly_the_ids_and_parameters_of_m_ifeval(reference_data):
    public = {}
    for row in map(
        json.loads, (reference_data / "m-ifeval/data/es_input_data.jsonl").read_bytes().splitlines()
    ):
        for id, kwargs in zip(row["instruction_id_list"], row["kwargs"], strict=True):
            public.setdefault(id, set()).update(parse_constraint(id, kwargs).kwargs)
    assert len(public) == 30
    assert public == {id: set(resolve(id)[1].shown) for id in expand(["ifeval"], "es")}
