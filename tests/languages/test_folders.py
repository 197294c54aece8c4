"""What every language's folder must hold. Rules and their phrasings have their own contract."""

import ast
import shutil
from pathlib import Path

import pytest
from support.languages import SHIPPED, each_language

import ifforge
from ifforge.languages import Language, get_language, languages
from ifforge.languages.codes import language_code, language_name
from ifforge.languages.contract import folder_faults

ENGLISH = get_language("en")


@each_language
def test_a_shipped_folder_keeps_the_contract(language):
    assert list(folder_faults(get_language(language))) == []
    assert language_name(language) != language == language_code(language_name(language))


@pytest.mark.parametrize(
    ("name", "old", "new", "fault"),
    [
        ("grammar.yaml", "first_person: ", "first_person: Moi ", "the pronoun 'Moi' can't match"),
        ("material.yaml", "14h30", "midi", "the example of `time`"),
        ("material.yaml", "La nuit tombe.", "Ma nuit tombe.", "or a first person"),
        ("material.yaml", "La nuit tombe.", "La nuit tombe", "isn't one whole sentence"),
        ("phrasings.yaml", "lead_ins:", "leads:", "it lacks lead_ins"),
    ],
)
def test_a_slip_in_a_folder_is_named(tmp_path, name, old, new, fault):
    folder = shutil.copytree(get_language("fr").folder, tmp_path / "fr")
    (folder / name).write_text((folder / name).read_text("utf-8").replace(old, new, 1), "utf-8")
    found = next(folder_faults(Language("fr", folder)))
    assert found.startswith(name) and fault in found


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


def test_a_plugin_replaces_a_shipped_folder_but_not_english_nor_another_plugins(tmp_path, monkeypatch):
    monkeypatch.setattr("ifforge.languages._languages", dict(languages()))
    monkeypatch.setattr("ifforge.plugins._files", set())
    own = shutil.copytree(get_language("de").folder, tmp_path / "de")
    ifforge.register_language(own)
    assert get_language("de").folder == own
    for folder in (own, ENGLISH.folder):
        with pytest.raises(ifforge.UserError, match="exists already"):
            ifforge.register_language(folder)
