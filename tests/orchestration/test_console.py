import io
import json
import unicodedata

from hypothesis import given
from hypothesis import strategies as st
from support.command import call

from ifforge.orchestration.console import SafeConsole, SafeStream, printable

HOSTILE = "a\x1b]0;title\x07\x1b[2J\x1b[8m\x9b31m\u202eb\rc"


def controls(text):
    unsafe = (c for c in text if unicodedata.category(c) in ("Cc", "Cs") or c in "\u202e\u2067")
    return set(unsafe) - {"\n", "\t"}


@given(st.text(st.sampled_from(HOSTILE) | st.characters()))
def test_no_control_is_printed_and_json_keeps_its_value(text):
    assert not controls(printable(text))
    assert json.loads(printable(json.dumps(text, ensure_ascii=False))) == text


def test_the_console_keeps_its_own_styles_only(monkeypatch):
    terminal = io.StringIO()
    monkeypatch.setattr("sys.stdout", SafeStream(terminal))
    SafeConsole(force_terminal=True, color_system="standard").print(HOSTILE, style="bold")
    shown = terminal.getvalue()
    assert shown.startswith("\x1b[1ma\\u001b]0;title")
    assert not controls(shown.replace("\x1b[1m", "").replace("\x1b[0m", ""))


def test_neither_a_table_nor_an_error_carries_controls(home):
    assert not controls(table := call("sql", f"SELECT '{HOSTILE}' AS task"))
    assert "\\u009b" in table
    assert not controls(call("sql", f"SELECT error('{HOSTILE}')", succeeds=False))
