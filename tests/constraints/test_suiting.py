"""Rules suit their task."""

import random
import re

import pytest
from support.languages import each_language, starter_tasks

from ifforge.constraints.catalog import all_rules, expand, parse_constraints
from ifforge.constraints.drawing import draw_turns
from ifforge.constraints.suiting.kinds import ANY
from ifforge.constraints.suiting.phrases import PhraseLists
from ifforge.constraints.suiting.profile import TaskProfile
from ifforge.constraints.suiting.task_words import task_words
from ifforge.constraints.wording.templates import word_turn
from ifforge.languages import get_language

RIVER = "Describe a walk along the river in autumn."
RETIREMENT = "Rédigez une lettre officielle de départ à la retraite."


def drawn(task, ids, language="en", counts=(1,), rows=20, **options):
    pool, rng = expand(ids, language), random.Random(0)
    draws = (draw_turns(task, [pool], counts, language, 400, rng, **options) for _ in range(rows))
    lasts = (turns[-1] for turns in draws if turns)
    return [parse_constraints(turn.instruction_id_list, turn.kwargs) for turn in lasts]


@pytest.mark.parametrize(
    ("phrase", "holding", "lacking"),
    [
        ("cover letter", "A Cover-Letter!", "cover, letter"),
        ("recet*", "des recettes", "une précette"),
        ("*brev", "et følgebrev", "breve"),
        ("^list", "Please list them", "a list"),
        ("<write> .. poem", "Compose a very short poem", "Write it down. A poem"),
        ("# words $", "in ten words, please", "in 10 words or so"),
        ("écris a|b", "ECRIS B", "écris c"),
    ],
)
def test_a_listed_phrase_is_found_as_documented(phrase, holding, lacking):
    lists = PhraseLists(
        {"it": phrase}, {"number": "ten", "before_command": "please", "write": "write compose"}
    )
    assert (lists.names_in(holding), lists.names_in(lacking)) == ({"it"}, set())


@pytest.mark.parametrize(
    ("language", "task", "genre"),
    [
        ("en", "Convert 85 F to Celsius.", "closed"),
        ("en", "Given a story, classify its mood.\n\nIt rained and she wept.", "closed"),
        ("en", "Translate into Chinese: The shop is shut.", "translation"),
        ("en", "Find the odd one in the following.\n\ncat, dog, spoon", "edit"),
        ("en", "Write a Python function that sorts a list.", "code"),
        ("en", "You are a pirate. Explain how tides work.", "explanation"),
        ("fr", "Peux-tu recommander des albums de rap ?", "items"),
        ("fr", "Raconte une histoire en vers.", "verse"),
        ("fr", RETIREMENT, "letter"),
        ("da", "Skriv et følgebrev til min ansøgning.", "letter"),
        ("da", "Giv mig en opskrift på boller.", "steps"),
        ("da", "Hvilket år vandt Danmark EM?", "closed"),
    ],
)
def test_a_task_has_one_genre(language, task, genre):
    assert TaskProfile(task, get_language(language)).kinds & ANY == {genre}


@pytest.mark.parametrize(
    ("id_", "language", "suited", "unsuited"),
    [
        ("detectable_format:constrained_response", "en", "Is the moon a planet?", "Write a poem about rain."),
        ("detectable_format:constrained_response", "en", "Is tea healthy?", "Is tea or coffee better?"),
        ("answer_only_letter", "da", "Hvad er størst? A) en mus B) en hval", "Hvad er en hval?"),
        ("ood:markdown_table", "en", "Compare trains with buses.", "Write a poem about rain."),
        ("ood:code_block", "fr", "Explique la récursivité en Python.", RETIREMENT),
        ("ood:date_ddmmyyyy", "fr", RETIREMENT, "Comment expliquer l'empathie à un enfant ?"),
        ("ood:email", "en", "Write an invitation to a picnic.", "Convert 85 F to Celsius."),
        ("ood:euro_amount", "en", "How can I save money on heating?", RIVER),
        ("n_placeholders", "da", "Skriv et brev til min udlejer.", "Kan mennesker leve evigt?"),
        ("at_least_n_words", "en", RIVER, "Describe rain in one sentence."),
        ("at_most_n_words", "en", RIVER, "Give a detailed account of the tides."),
        ("bullet_list_n_items", "en", "Why do rivers bend?", "List five rivers."),
        ("keywords:letter_frequency", "en", RIVER, "Translate into Chinese: The shop is shut."),
        ("change_case:english_capital", "en", RIVER, f"{RIVER} Use only lowercase."),
        ("punctuation:no_comma", "en", RIVER, "Name some rivers, separated by commas."),
        ("detectable_format:json_format", "en", "Why do rivers bend?", "Why do rivers bend? Use a table."),
        ("startend:end_checker", "en", "Why do rivers bend?", 'Why do rivers bend? End with "Bye".'),
        ("language:response_language", "fr", "Écris un conte.", "Écris un conte en occitan."),
    ],
)
def test_a_rule_is_drawn_only_for_a_task_that_it_suits(id_, language, suited, unsuited):
    assert drawn(suited, [id_], language, rows=1)
    assert not drawn(unsuited, [id_], language, rows=1)


def test_the_real_answer_tells_what_the_task_does_not():
    task = "Which river runs through Lima?"
    assert drawn(task, ["n_paragraphs"], rows=1)
    assert not drawn(task, ["n_paragraphs"], rows=1, answer="The Rímac.")


def test_a_limit_leaves_room_for_the_real_answer():
    rows = drawn(RIVER, ["at_most_n_words"], answer="Leaves fall. " * 150)
    assert min(row[0].rule.n for row in rows) >= 150


def test_a_counted_keyword_is_the_subject_and_a_required_one_is_new():
    task = "Can you suggest how to write a story about the harbour in winter?"
    assert {row[0].rule.word for row in drawn(task, ["keywords:frequency"])} == {"harbour", "winter"}
    assert not [
        word for row in drawn(task, ["keywords:existence"]) for word in row[0].rule.words if word in task
    ]


@each_language
def test_every_turn_asks_for_something_and_a_later_one_for_nothing_contrived(language):
    for task in starter_tasks(language)[:40]:
        kinds = TaskProfile(task, get_language(language)).kinds
        for row in drawn(task, ["ifeval", "ood_train"], language, (2, 1), rows=2):
            first, later = row[:2], row[2].rule
            assert not all(one.rule.is_idle(kinds) for one in first)
            assert later.asked_later and not later.is_idle(kinds)


def test_no_conversation_grows_from_a_closed_task_or_repeats_its_request():
    assert drawn("Convert 85 F to Celsius.", ["ifeval"], rows=1)
    assert not drawn("Convert 85 F to Celsius.", ["ifeval"], counts=(1, 1), rows=1)
    assert not drawn(RIVER, ["combination:repeat_prompt", "punctuation:no_comma"], counts=(1, 1), rows=1)


def test_french_rules_say_tu_where_the_task_does():
    (row,) = drawn("Pourquoi le ciel est-il bleu ?", ["ifeval"], "fr", (4,), rows=1)
    for seed in range(10):
        for later in (False, True):
            tu, vous = (
                word_turn(task, row, "fr", random.Random(seed), later=later)
                for task in ("Explique le ciel.", "Expliquez le ciel.")
            )
            assert re.search(r"\wez\b|[Vv]otre", vous) and not re.search(r"\wez\b|[Vv]otre", tu)


@pytest.mark.parametrize(
    ("polite", "familiar"),
    [
        ("Répétez la demande, puis répondez-y.", "Répète la demande, puis réponds-y."),
        ("Tout ce que vous écrivez forme votre texte.", "Tout ce que tu écris forme ton texte."),
        ("Employez « avez-vous » dans votre réponse.", "Emploie « avez-vous » dans ta réponse."),
        ("Incluez un titre ; vous pouvez l'omettre.", "Inclus un titre ; tu peux l'omettre."),
    ],
)
def test_the_familiar_form(polite, familiar):
    assert task_words(get_language("fr")).address("Aide-moi.")(polite) == familiar


@pytest.mark.parametrize(
    ("task", "worded"),
    [
        ("Choisis un métier et décris-le.", "Réponds."),
        ("Corrige : « Pouvez-vous venir ? »", "Réponds."),
        ("Écris à un plombier près de chez moi.", "Réponds."),
        ("Imaginez un dialogue. Dis-moi, dit l'un, où vas-tu ?", "Répondez."),
    ],
)
def test_the_first_form_of_address_outside_quotations_counts(task, worded):
    assert task_words(get_language("fr")).address(task)("Répondez.") == worded


def test_a_listed_stem_may_be_long():
    assert "edit" in TaskProfile("Ist das grammatikalisch richtig?", get_language("de")).kinds


@each_language
def test_its_word_lists_know_every_kind_that_a_rule_names(language):
    own = get_language(language)
    listed = own.read("task_words.yaml")
    known = {"any", *ANY, *listed["topics"], *listed["stated"], *own.material.task_kinds}
    known |= {"given", "familiar", "polite"}
    for rule in all_rules():
        assert {
            *rule.suited,
            *rule.awkward,
            *rule.unsuited,
            *rule.idle_for,
            *(rule.needs or "").split(),
        } <= known
