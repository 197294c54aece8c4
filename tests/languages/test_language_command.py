"""`ifforge language`, against a translator on loopback that takes each piece from the French folder."""

import json

import pytest
from support.endpoint import ScriptedEndpoint
from typer.testing import CliRunner

from ifforge.errors import UserError
from ifforge.languages import get_language, languages
from ifforge.languages.contract import starter_tasks
from ifforge.orchestration.cli import app
from ifforge.synthesis.contract import aliases_of

ENGLISH, FRENCH = get_language("en"), get_language("fr")


@pytest.fixture
def command(tmp_path, monkeypatch):
    """Each call is as a new process."""
    shipped = dict(languages())
    monkeypatch.setenv("IFFORGE_HOME", str(tmp_path / "home"))
    monkeypatch.setattr("ifforge.plugins._files", set())
    monkeypatch.chdir(tmp_path)

    def call(*arguments):
        monkeypatch.setattr("ifforge.languages._languages", dict(shipped))
        return CliRunner().invoke(app, ["language", *arguments], catch_exceptions=False)

    return call


def in_french(call):
    place, piece = call.body["messages"][1]["content"].split("\n", 1)
    (file, *keys), piece = place.split(), json.loads(piece)
    if file == "tasks.jsonl":
        english, french = starter_tasks(ENGLISH), starter_tasks(FRENCH)
    else:
        english, french = ENGLISH.read(file), FRENCH.read(file)
    for key in keys:
        english, french = english[key], french.get(key, english[key])
    if isinstance(piece, list):
        start = english.index(piece[0])
        return (french * 2)[start : start + len(piece)]
    return same_keys(piece, french)


def same_keys(piece, french):
    """A cue is a pattern or a list of them, and must come back as it went."""
    if type(piece) is not type(french):
        return [french] if isinstance(piece, list) else "|".join(french)
    if not isinstance(piece, dict) or all(str(value).lstrip("-").isdigit() for value in piece.values()):
        return french
    return {key: same_keys(value, french[key]) if key in french else value for key, value in piece.items()}


def test_a_folder_is_translated_and_what_fails_is_listed(command, tmp_path, monkeypatch):
    def translator(call):
        reply = json.dumps(in_french(call), ensure_ascii=False)
        if "judge.yaml" in call.conversation and len(call.body["messages"]) == 2:
            return "Bien sûr !"
        reply = reply.replace("{rules}", "{consignes}")
        return f"```json\n{reply.replace('aucune virgule', 'aucun mouton')}\n```"

    monkeypatch.setattr("ifforge.synthesis.contract.aliases_of", few_rules("no_commas", "bullets"))
    monkeypatch.setattr("ifforge.synthesis.translation._PIECE_CHARACTERS", 5000)
    with ScriptedEndpoint(translator) as endpoint:
        settings = endpoint.settings()
        result = command(
            "qq", "--name", "French", "--model", settings["model"], "--base-url", settings["base_url"]
        )
    assert result.exit_code == 1
    assert "English to French" in endpoint.calls[0].conversation
    assert "left in English, as there is no parameter {consignes}" in result.output
    assert 'no_commas: cues.yaml misreads "N\'utilisez aucun mouton."' in result.output
    assert not [name for name in ("judge.yaml", "tasks.jsonl", "- bullets") if name in result.output]
    written = get_language("qq")
    assert written.folder == tmp_path / "languages/qq"
    assert written.read("judge.yaml")["words"] == FRENCH.read("judge.yaml")["words"]
    assert "palindrome" in written.wording["rules"] and "title_case" not in written.wording["rules"]
    assert written.material.filler[:100] == FRENCH.material.filler[:100]


def few_rules(*names):
    """The whole contract has its own test, and takes seconds."""
    return lambda language, name=None: [
        one for one in aliases_of(language, name) if name or one.rule.name in names
    ]


def test_without_a_model_english_is_copied_and_no_edit_is_overwritten(command, tmp_path, monkeypatch):
    monkeypatch.setattr("ifforge.synthesis.contract.aliases_of", few_rules())
    assert "cues.yaml: still in English: all of it" in command("qz").output
    (tmp_path / "languages/qz/cues.yaml").write_text("things: [")
    assert "cues.yaml must have the form of the English file" in command("qz").output
    monkeypatch.setattr("ifforge.languages._languages", {"en": ENGLISH})
    plugin = tmp_path / "languages/qz.py"
    exec(plugin.read_text(), {"__file__": str(plugin)})
    assert get_language("qz").folder == tmp_path / "languages/qz"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["../nl"], "no language code"),
        (["nl", "--base-url", "http://127.0.0.1:1/v1"], "with --model"),
        (["xx", "--model", "m"], "with --name"),
        (["en", "--model", "m"], "has a folder already"),
    ],
)
def test_a_slip_is_refused_before_anything_is_written(command, tmp_path, arguments, message):
    with pytest.raises(UserError, match=message):
        command(*arguments)
    assert not (tmp_path / "languages").exists()
