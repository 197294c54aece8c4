"""What holds of every rule, on any text."""

import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.languages import SHIPPED

from ifforge.constraints.catalog import sets_of
from ifforge.constraints.catalog.listing import example
from ifforge.constraints.text import Answer
from ifforge.languages import get_language

PIECES = [
    *"*_#>|[]()<>\"'«»“”„.,;:!?-`{}\\/@%€ \t\n\x00\ud800",
    *["\n\n", "***", "```", "<think>", "</think>", "1. ", "- ", "P.S. ", "Section 1", "12/03/2024", "👍🏽"],
    *[
        "é",
        "Å",
        "ç",
        "İ",
        "ß",
        "l'été",
        "aujourd'hui",
        "tu",
        "jeg",
        "The river",
        "rivière ",
        "på åen",
        "That's",
    ],
]
texts = st.one_of(st.text(max_size=40), st.lists(st.sampled_from(PIECES), max_size=25).map("".join))


@pytest.fixture(scope="module", params=SHIPPED)
def constraints(request):
    language = get_language(request.param)
    sets = sets_of(language)
    return [example(alias, language) for name in sets if name != "judged" for alias in sets[name]]


def verdicts(constraints, text):
    answer = Answer(text)
    return {constraint.id: constraint.check(answer) for constraint in constraints}


@given(text=texts)
def test_any_text_gets_a_verdict_and_an_explanation(constraints, text):
    answer = Answer(text)
    for constraint in constraints:
        assert isinstance(constraint.check(answer), bool)
        assert all(constraint.explain(answer))


@settings(max_examples=60)
@given(text=texts)
def test_encoding_never_changes_a_verdict(constraints, text):
    text = text.replace("\r", "")
    expected = verdicts(constraints, unicodedata.normalize("NFC", text))
    for variant in (
        unicodedata.normalize("NFD", text),
        text.replace("'", "’"),
        text.replace("\n", "\r\n"),
        text.replace(" ", "\u202f"),
    ):
        assert verdicts(constraints, variant) == expected


@settings(max_examples=30)
@given(text=texts, reasoning=st.text("abc ,.*\n", max_size=20))
def test_reasoning_never_changes_a_verdict(constraints, text, reasoning):
    text = text.replace("think>", "")
    assert verdicts(constraints, f"<think>{reasoning}</think>\n{text}") == verdicts(constraints, text)


@pytest.mark.parametrize("blank", [None, "", " \n\xa0\u200b", "<think>Enough words, and never closed."])
def test_no_answer_fails_every_rule(constraints, blank):
    assert not any(verdicts(constraints, blank).values())
