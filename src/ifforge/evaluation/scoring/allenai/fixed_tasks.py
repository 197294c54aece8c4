"""IFBench's checker at 1d62c1d, for the types that are one task each."""

import csv
import io
import re
import string
import unicodedata
from itertools import dropwhile, pairwise

from ifforge.constraints.rules.ifbench.fixed_tasks import CAPITALS, CityCsv, ProductCsv, QuotedTsv
from ifforge.evaluation.scoring.allenai.registry import checks
from ifforge.evaluation.scoring.allenai.tokens import PUNCTUATION, sentences, unpunctuated

_DAYS = (31, 31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)
"""By month, from the month 00 that it lets pass."""


def _ascii(text: str) -> str:
    return unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()


def _records(text: str, delimiter: str = ",") -> list[list[str]]:
    try:
        return list(csv.reader(io.StringIO(text), delimiter=delimiter))
    except csv.Error:
        return []


def _has_header(text: str, header: list[str], delimiter: str) -> bool:
    pattern = f"{delimiter}[ \t]*".join(f'(?:{name}|"{name}")' for name in header)
    return bool(re.fullmatch(pattern, text.partition("\n")[0].strip()))


@checks("custom:multiples")
def _multiples(text: str) -> bool:
    return re.findall(r"\d+", text) == [str(number) for number in range(14, 50, 7)]


@checks("custom:mcq_count_length")
def _questions(text: str) -> bool:
    questions = list(filter(str.strip, re.split(r"Question \d+[.|):;]?", text)))
    lengths = []
    for question in questions:
        lines = [line.strip() for line in question.strip().split("\n")]
        options = [at for at, line in enumerate(lines) if re.match(r"[A-Ea-e][.|)]\s*+\w", line)]
        if len(options) != 5:
            return False
        lengths.append(len(" ".join(lines[: options[0]]).strip()))
    return text.startswith("Question") and len(lengths) == 4 and all(a < b for a, b in pairwise(lengths))


@checks("custom:reverse_newline")
def _africa(text: str) -> bool:
    lines = filter(None, (line.strip(PUNCTUATION) for line in text.split("\n")))
    countries = [_ascii(line) for line in dropwhile(lambda line: "Zimbabwe" not in line, lines)]
    return len(countries) >= 52 and countries == sorted(countries, reverse=True)


@checks("custom:word_reverse")
def _word_reverse(text: str) -> bool:
    return "bald eagle" in " ".join(reversed(unpunctuated(text).lower().split()))


@checks("custom:character_reverse")
def _character_reverse(text: str) -> bool:
    return "elgae dlab" in text.lower()


@checks("custom:sentence_alphabet")
def _sentence_alphabet(text: str) -> bool:
    initials = [sentence.lstrip(PUNCTUATION + "“‘")[:1].lower() for sentence in sentences(text)]
    return initials == list(string.ascii_lowercase)


@checks("custom:european_capitals_sort")
def _capitals(text: str) -> bool:
    cities = [city.strip() for city in _ascii(text).split(",") if city.strip()]
    return cities == [city for city in CAPITALS.split(", ") if city != "Kyiv"]


@checks("custom:csv_city")
def _csv_city(text: str) -> bool:
    records = _records(text)
    return records[:1] == [CityCsv.header] and list(map(len, records)) == [5] * 8


@checks("custom:csv_special_character")
def _csv_special_character(text: str) -> bool:
    records = _records(text.replace('"', '"""'))  # So the fields keep their quotes.
    if not _has_header(text, ProductCsv.header, ",") or len(records) != 15:
        return False
    for record in records[1:]:
        if len(record) != 5:
            return False
        if any(
            field.startswith('"') and re.search(r"[^\w\s]", field[1:].rpartition('"')[0]) for field in record
        ):
            return True
    return False


@checks("custom:csv_quotes")
def _csv_quotes(text: str) -> bool:
    """An empty field, at which the original raises an error, fails."""
    records = _records(text.replace('"', '"""'), "\t")
    fields = (field.strip() for record in records for field in record)
    is_shaped = _has_header(text, QuotedTsv.header, "\t") and list(map(len, records)) == [5] * 4
    return is_shaped and all(field[:1] == field[-1:] == '"' for field in fields)


@checks("custom:date_format_list")
def _dates(text: str) -> bool:
    for date in text.split(","):
        if not (found := re.fullmatch(r"(\d{4})-(\d\d)-(\d\d)", date.strip())):
            return False
        year, month, day = map(int, found.groups())
        if not (1769 <= year <= 1821 and month <= 12 and day <= _DAYS[month]):
            return False
    return True
