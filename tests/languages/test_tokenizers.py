import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.languages import each_language, starter_tasks
from support.timing import within_cpu_seconds

from ifforge.languages import get_language
from ifforge.languages.sentences import sentence_pieces, split_sentences
from ifforge.languages.words import bare_words, first_listed, inner_words, letter_words, split_words, stem

TEXTS = st.lists(
    st.sampled_from(
        ["Dr.", "word", "Été", "l'eau", "3.", "?!", "…", "。", "猫", "»", "\n", "\r\n", " ", " ", "-"]
    )
).map("".join)


@pytest.mark.parametrize(
    ("text", "counted", "bare", "letters"),
    [
        ("L'été — 14h30 !", ["L'été", "14h30"], ["l", "ete", "14h30"], ["l", "été", "h"]),
        ("Straße, a_b", ["Straße,", "a_b"], ["strasse", "a", "b"], ["strasse", "a", "b"]),
        ("Rødgrød", ["Rødgrød"], ["rødgrød"], ["rødgrød"]),
        ("用Python写诗。", ["用Python写诗。"], ["用", "python", "写", "诗"], ["用", "python", "写", "诗"]),
        ("हिंदी में।", ["हिंदी", "में।"], ["हिंदी", "में"], ["हिंदी", "में"]),
        ("สวัสดี", ["สวัสดี"], ["สวัส", "ดี"], ["สวัส", "ดี"]),
        ("❤️ ***", [], [], []),
    ],
)
def test_words(text, counted, bare, letters):
    assert (split_words(text), bare_words(text), letter_words(text)) == (counted, bare, letters)


@pytest.mark.parametrize("cut", [bare_words, letter_words])
def test_the_quick_way_for_western_text_gives_the_same_words(cut):
    for character in map(chr, range(0x180)):
        text = f"A{character}b {character}"
        assert cut(text) == cut(f"{text} 猫")[:-1], character


def test_an_elided_form_is_found_only_with_its_apostrophe():
    assert first_listed("Le jour J, j'arrive", {"j'"}) == "j'"
    assert first_listed("Le jour J, jamais", {"j'"}) is None
    assert first_listed("I'm here", {"i"}) == "i"


def test_keywords_come_from_inside_sentences():
    text = "Describe l'orage, some well-known rivers. Mail anna@example.org"
    assert inner_words(text) == ["orage", "some", "rivers"]


def test_forms_of_a_word_share_a_stem_and_numbers_keep_whole():
    assert stem("title") == stem("titles") != stem("tide")
    assert stem("1234567") != stem("1234568")


def test_pieces_keep_the_headings_and_markers_that_sentences_leave_out():
    text, grammar = "# Notes\n- Ask Dr. Lee. Then go.\n\n好。行", get_language("en").grammar
    assert split_sentences(text, grammar) == ["Ask Dr. Lee.", "Then go.", "好。", "行"]
    assert sentence_pieces(text, grammar) == [
        "# Notes\n",
        "- Ask Dr. Lee.",
        " Then go.\n",
        "\n",
        "好。",
        "行",
    ]


@given(TEXTS | st.text())
def test_pieces_join_up_to_the_text_and_cut_no_word(text):
    pieces = sentence_pieces(text)
    assert "".join(pieces) == text
    assert [word for piece in pieces for word in bare_words(piece)] == bare_words(text)


@each_language
def test_pieces_and_sentences_agree_on_a_line_of_prose(language):
    grammar = get_language(language).grammar
    for task in (task for task in starter_tasks(language) if "\n" not in task):
        pieces = [piece.strip() for piece in sentence_pieces(task, grammar) if letter_words(piece)]
        assert pieces == split_sentences(task, grammar)


@pytest.mark.parametrize("unit", ["a. ", ".", "a\u0301", "e.g. A", "\n"])
def test_time_is_linear(unit):
    with within_cpu_seconds(3):
        sentence_pieces(unit * 50_000, get_language("en").grammar)
        letter_words(unit * 50_000)
