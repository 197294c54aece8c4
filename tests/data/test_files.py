import json

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from ifforge.data.sources.files import MAX_NESTING, MAX_RECORD_CHARACTERS, read_file
from ifforge.errors import UserError

RECORDS = [{"prompt": "Décris Lyon, en bref.", "topic": "villes"}, {"prompt": "Deux\nlignes", "topic": "x"}]
JSONL = "".join(json.dumps(record) + "\n" for record in RECORDS)
CSV = 'prompt,topic\n"Décris Lyon, en bref.",villes\n"Deux\nlignes",x\n'
SEMICOLONS = 'prompt;topic\nDécris Lyon, en bref.;villes\n"Deux\nlignes";x\n'


def read(tmp_path, name, content):
    path = tmp_path / name
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return list(read_file(path))


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("plain.jsonl", JSONL),
        ("windows.JSONL", "\ufeff" + JSONL.replace("\n", "\r\n\r\n")),
        ("capitals.jsonl", JSONL.replace("prompt", "Prompt ")),
        ("array.json", json.dumps(RECORDS, indent=2)),
        ("wrapped.json", json.dumps({"version": 2, "data": RECORDS})),
        ("lines.json", JSONL),
        ("plain.csv", CSV),
        ("windows.csv", "\ufeff" + CSV.replace("\n", "\r\n")),
        ("semicolons.csv", SEMICOLONS),
        ("tabs.tsv", SEMICOLONS.replace(";", "\t")),
        ("titled.csv", "Mes tâches, 2026;\n;\n" + SEMICOLONS.replace("prompt", "PROMPT") + ";\n\n"),
    ],
)
def test_a_file_gives_the_same_records_however_it_was_saved(tmp_path, name, content):
    assert read(tmp_path, name, content) == RECORDS


def test_parquet(tmp_path):
    pq.write_table(pa.Table.from_pylist(RECORDS), tmp_path / "tasks.parquet")
    assert list(read_file(tmp_path / "tasks.parquet")) == RECORDS


@pytest.mark.parametrize(
    ("name", "content"), [("a.txt", "One.\r\n\r\n Two. \n"), ("a.json", '["One.", "Two."]')]
)
def test_bare_texts_become_records(tmp_path, name, content):
    assert read(tmp_path, name, content) == [{"text": "One."}, {"text": "Two."}]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("cut.jsonl", JSONL + '{"prompt": "Cut', "line 3 isn't valid JSON"),
        ("array.jsonl", json.dumps(RECORDS), "ends in .json"),
        ("comma.json", '[{"prompt": "a"},\n]', "line 2 isn't valid JSON"),
        ("latin.csv", CSV.encode("cp1252"), "UTF-8"),
        ("wide.txt", "One task.".encode("utf-16-le"), "UTF-8"),
        ("unquoted.csv", "prompt\nFirst this, then that\n", "line 2 has 2 cells"),
        ("open.csv", 'prompt,topic\n"Never closed,x\nNext,y\n', "double quote"),
        ("twice.csv", "prompt,Prompt\na,b\n", "two columns named 'prompt'"),
        ("broken.parquet", "not Parquet at all", "can't be read"),
        ("book.xlsx", "", "isn't a kind of file"),
        ("deep.jsonl", '{"a":' * (MAX_NESTING + 1) + "1" + "}" * (MAX_NESTING + 1), "nested over the limit"),
        ("abyss.json", "[" * 200_000, "nested over the limit"),
        ("huge.txt", "a" * (MAX_RECORD_CHARACTERS + 1), "line 1 is over the limit"),
        ("huge.json", json.dumps(["a" * (MAX_RECORD_CHARACTERS + 1)]), "record 1 is over the limit"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 16 else "",
)
def test_a_bad_file_is_refused_with_its_name_and_the_cause(tmp_path, name, content, cause):
    with pytest.raises(UserError, match=cause) as refusal:
        read(tmp_path, name, content)
    assert name in str(refusal.value)


def test_a_record_at_the_nesting_limit_is_read(tmp_path):
    assert len(read(tmp_path, "deep.jsonl", '{"a":' * MAX_NESTING + "1" + "}" * MAX_NESTING)) == 1


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(UserError, match="gone.csv doesn't exist"):
        list(read_file(tmp_path / "gone.csv"))


@pytest.mark.parametrize("column", ["query", "input", "conversation"])
def test_a_cell_named_like_a_column_is_not_taken_for_the_header(tmp_path, column):
    records = read(tmp_path, "kinds.csv", f"kind,{column}\npoem,Praise the rain.\nquestion,Why is it blue?\n")
    assert [record[column] for record in records] == ["Praise the rain.", "Why is it blue?"]
