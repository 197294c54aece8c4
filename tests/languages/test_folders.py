"""What every language's folder must hold. Rules and their phrasings have their own contract."""

import ast
import re
import shutil
from pathlib import Path

import pytest
from support.languages import SHIPPED, each_language, starter_tasks

import ifforge
from ifforge.languages import Language, get_language
from ifforge.languages.codes import language_code, language_name
from ifforge.languages.guessing import guess_language
from ifforge.languages.identification import plausibly_in
from ifforge.languages.sentences import split_sentences
from ifforge.languages.words import first_listed, split_words

ENGLISH = get_language("en")


@each_language
def test_it_has_every_file_that_english_has(language):
    names = [file.name for file in ENGLISH.folder.glob("*.yaml") if file.name != "prompts.yaml"]
    assert all(get_language(language).read(name) for name in names)
    assert get_language(language).wording.keys() == ENGLISH.wording.keys()
    assert language_name(language) != language == language_code(language_name(language))


@each_language
def test_its_word_lists_can_match(language):
    grammar = get_language(language).grammar
    for word in grammar.first_person | grammar.second_person | grammar.informal_address:
        assert first_listed(word, {word}) == word
    assert len(grammar.stopwords) > 100
    assert all(word.islower() for word in grammar.stopwords)
    assert grammar.own_ids <= {"french", "danish"}


@each_language
def test_its_material_suits_its_grammar(language):
    own = get_language(language)
    grammar, material = own.grammar, own.material
    assert material.task_kinds.keys() == ENGLISH.material.task_kinds.keys()
    assert re.search(grammar.time_pattern, material.examples["time"])
    assert re.search(grammar.phone_pattern, material.examples["phone"])
    assert first_listed(material.examples["second_person"], grammar.second_person)
    assert set(material.answer_languages) <= (set(SHIPPED) - {language}) & own.wording["languages"].keys()
    assert not [phrase for phrase in material.start_phrases + material.end_phrases if "," in phrase]


@each_language
def test_its_filler_breaks_no_rule(language):
    own = get_language(language)
    filler, text = own.material.filler, " ".join(own.material.filler)
    assert split_sentences(text, own.grammar) == filler
    assert sum(len(split_words(sentence)) <= 5 for sentence in filler) >= 30
    assert not re.search(r"[,\d]", text)
    assert first_listed(text, own.grammar.first_person | own.grammar.second_person) is None
    assert plausibly_in(text, language)


@each_language
def test_its_starter_tasks_are_told_to_be_in_it(language):
    guesses = [guess_language(task) for task in starter_tasks(language)]
    assert guesses.count(language) >= 0.98 * len(guesses)


def test_no_module_lists_the_languages():
    def lists_them(node):
        items = getattr(node, "elts", None) or getattr(node, "keys", None) or ()
        return set(SHIPPED) <= {item.value for item in items if isinstance(item, ast.Constant)}

    modules = Path(ifforge.__file__).parent.rglob("*.py")
    assert not [path for path in modules if any(map(lists_them, ast.walk(ast.parse(path.read_bytes()))))]


@pytest.mark.parametrize(
    "content", [b"stopwords: [a", b"stopwords: [a]", b"- a", b"stop_words: a", b"", b"a: \xff", b"just text"]
)
def test_a_faulty_file_is_named(tmp_path, content):
    (tmp_path / "grammar.yaml").write_bytes(content)
    with pytest.raises(ifforge.UserError, match="grammar.yaml must have the form of the English file"):
        _ = Language("xx", tmp_path).grammar


def test_a_file_is_read_once_and_as_text(tmp_path):
    (tmp_path / "more.yaml").write_text("words: [no, on, 1]")
    language = Language("xx", tmp_path)
    assert language.read("more.yaml") == {"words": ["no", "on", "1"]}
    shutil.rmtree(tmp_path)
    assert language.read("more.yaml") == {"words": ["no", "on", "1"]}


def test_a_plugin_cant_replace_a_shipped_language():
    with pytest.raises(ifforge.UserError, match="exists already"):
        ifforge.register_language(ENGLISH.folder)
