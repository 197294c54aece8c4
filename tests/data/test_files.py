import gzip
import json
import random

import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from ifforge.data.sources.files import read_file
from ifforge.data.sources.records import MAX_NESTING, MAX_RECORD_CHARACTERS
from ifforge.errors import UserError
from ifforge.languages import languages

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
        ("lines.txt", JSONL),
        (
            "pandas.json",
            json.dumps({key: dict(enumerate(one[key] for one in RECORDS)) for key in RECORDS[0]}),
        ),
        ("ruled.txt", SEMICOLONS.replace(";", "|").replace("topic\n", "topic\n:--|---\n")),
        ("plain.csv", CSV),
        ("windows.csv", "\ufeff" + CSV.replace("\n", "\r\n")),
        ("semicolons.csv", SEMICOLONS),
        ("tabs.tsv", SEMICOLONS.replace(";", "\t")),
        ("titled.csv", "Mes tâches, 2026;\n;\n" + SEMICOLONS.replace("prompt", "PROMPT") + ";\n\n"),
        ("excel.csv", ("sep=;\n" + SEMICOLONS).encode("cp1252")),
        ("excel.txt", SEMICOLONS.replace(";", "\t").encode("utf-16")),
        ("commas.txt", CSV),
        ("pasted.csv", f"```csv\n{CSV}```\n"),
        ("unmarked.jsonl", JSONL.encode("utf-16-le")),
        ("big-endian.json", ("\ufeff" + json.dumps(RECORDS, ensure_ascii=False)).encode("utf-16-be")),
        ("packed.jsonl.gz", gzip.compress(JSONL.encode())),
        ("packed.json.gz", gzip.compress(json.dumps(RECORDS).encode())),
        ("packed.CSV.GZ", gzip.compress(CSV.encode("cp1252"))),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 20 else "",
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
        ("mixed.csv", CSV.encode("cp1252") + CSV.encode(), "Save it again as UTF-8"),
        ("mac.csv", CSV.encode("mac_roman"), "Save it again as UTF-8"),
        ("cyrillic.txt", "Опишите озеро.".encode("cp1251"), "Save it again as UTF-8"),
        ("nul.txt", "Describe a lake.\nDescribe\0 a hill.\n", "line 2 holds a NUL"),
        ("unquoted.csv", "id,prompt\n1,First this, then that\n", "line 2 has 3 cells"),
        ("trailing.csv", "prompt,\nFirst this, then that,\n", "line 2 has 3 cells"),
        ("quoted.csv", 'prompt\n"First this","then that"\n', "line 2 has 2 cells"),
        ("headless.csv", '"Describe a café.",writing\n"Why does bread rise?",question\n', "header row"),
        ("labelled.csv", "Why does bread rise?,question\nDescribe a café.,writing\n", "header row"),
        ("list.csv", "Describe a café, in winter.\nWhy does bread rise?\n", "header row"),
        ("headless.txt", "1\tDescribe a café.\n2\tWhy does bread rise?\n", "header row"),
        ("cut.jsonl.gz", gzip.compress(JSONL.encode())[:-12], "can't be read"),
        ("book.xls", "", "isn't a kind of file"),
        ("open.csv", 'prompt,topic\n"Never closed,x\nNext,y\n', "double quote"),
        ("twice.csv", "prompt,Prompt\na,b\n", "two columns named 'prompt'"),
        ("broken.parquet", "not Parquet at all", "can't be read"),
        ("book.xlsx", "", "can't be read"),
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
    with pytest.raises(UserError, match="no file .*gone.csv"):
        list(read_file(tmp_path / "gone.csv"))


@pytest.mark.parametrize("column", ["query", "input", "conversation"])
def test_a_cell_named_like_a_column_is_not_taken_for_the_header(tmp_path, column):
    records = read(tmp_path, "kinds.csv", f"kind,{column}\npoem,Praise the rain.\nquestion,Why is it blue?\n")
    assert [record[column] for record in records] == ["Praise the rain.", "Why is it blue?"]


def test_one_column_is_never_split(tmp_path):
    lines = ["Describe a café, in winter; briefly.", '"To be, or not": explain it.', "Tabs\tstay | too"]
    content = "\ufeffprompt\n" + "\n".join(lines) + '\n"Say ""yes"",\nthen stop."\n'
    assert read(tmp_path, "one.csv", content) == [{"prompt": t} for t in [*lines, 'Say "yes",\nthen stop.']]


def test_a_text_file_with_a_stray_tab_or_column_name_is_no_table(tmp_path):
    lines = ["Compare these words, input, output and text.", "Define:\tentropy", "Sort: task, text, query"]
    assert read(tmp_path, "tasks.txt", "\n".join(lines)) == [{"text": line} for line in lines]


def test_a_line_within_a_cell_is_not_taken_for_the_header(tmp_path):
    assert read(tmp_path, "qa.csv", 'q,a\n"Add.\nInput\n1 2",3\n') == [{"q": "Add.\nInput\n1 2", "a": "3"}]


def test_a_header_may_hold_a_question(tmp_path):
    records = read(tmp_path, "form.csv", "prompt,How hard is it?\nDescribe a café.,easy\n")
    assert records == [{"prompt": "Describe a café.", "how hard is it?": "easy"}]


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "utf-16", "utf-16-le", "utf-16-be"])
def test_one_short_task_is_enough_to_tell_the_encoding(tmp_path, encoding):
    starters = [file for language in languages().values() for file in language.folder.glob("tasks.jsonl")]
    tasks = [record["prompt"] for file in starters for record in read_file(file)]
    accented = [task for task in tasks if "\n" not in task and "\x7f" < max(task) <= "\xff"]
    for task in [
        "Où est l’œuf à 5 € ?",
        "Été à Noël ?",
        "Blåbærgrød på øen",
        *random.Random(0).sample(accented, 20),
    ]:
        assert read(tmp_path, "short.txt", task.encode(encoding)) == [{"text": task}]


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "utf-16"])
def test_the_first_accent_may_come_late(tmp_path, encoding):
    content = ("Describe a lake. " * 9000 + "\n") * 16 + "Décris l’été."
    assert read(tmp_path, "late.txt", content.encode(encoding))[-1] == {"text": "Décris l’été."}


def test_a_workbook_gives_the_rows_of_every_sheet_of_tasks(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["These notes are no tasks."])
    for title, record in zip("ab", RECORDS, strict=True):
        sheet = book.create_sheet(title)
        for row in (["Our tasks"], [], ["Prompt", "topic", "level"], [*record.values(), 2]):
            sheet.append(row)
    book.copy_worksheet(sheet).sheet_state = "hidden"
    book.save(tmp_path / "tasks.xlsx")
    assert list(read_file(tmp_path / "tasks.xlsx")) == [record | {"level": "2"} for record in RECORDS]
