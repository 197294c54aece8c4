"""IFBench's types that are one English task each. They are checked, and never drawn."""

import csv
import datetime
import re
import string
from itertools import pairwise
from typing import ClassVar

from ifforge.constraints import markdown
from ifforge.constraints.plan import Plan
from ifforge.constraints.prose import folded_words
from ifforge.constraints.rule import Flawless
from ifforge.constraints.rule_id import Id
from ifforge.constraints.text import Answer, excerpt, has_content
from ifforge.constraints.wording.claims import Claim, Shows
from ifforge.languages.sentences import LIST_MARKER
from ifforge.languages.words import bare_words

CAPITALS = (
    "Reykjavik, Helsinki, Oslo, Tallinn, Stockholm, Riga, Moscow, Copenhagen, Vilnius, Minsk, Dublin, "
    "Berlin, Amsterdam, Warsaw, London, Brussels, Kyiv, Prague, Luxembourg, Paris, Vienna, Bratislava, "
    "Budapest, Vaduz, Chisinau, Bern, Ljubljana, Zagreb"
)
_OTHER_NAMES = {"kiev": "kyiv", "berne": "bern", "luxembourg city": "luxembourg"}
_AFRICA = (
    "Zimbabwe, Zambia, Uganda, Tunisia, Togo, Tanzania, Sudan, South Sudan, South Africa, Somalia, "
    "Sierra Leone, Seychelles, Senegal, Sao Tome and Principe, Rwanda, Republic of the Congo, Nigeria, "
    "Niger, Namibia, Mozambique, Morocco, Mauritius, Mauritania, Mali, Malawi, Madagascar, Libya, Liberia, "
    "Lesotho, Kenya, Ivory Coast, Guinea-Bissau, Guinea, Ghana, Gambia, Gabon, Ethiopia, Eswatini, Eritrea, "
    "Equatorial Guinea, Egypt, Djibouti, Democratic Republic of the Congo, Comoros, Chad, "
    "Central African Republic, Cape Verde, Cameroon, Burundi, Burkina Faso, Botswana, Benin, Angola, Algeria"
)
_NAMED_OTHERWISE = 6
"""So many of the 54 countries go by more than one name, such as Cabo Verde."""
_QUESTION = re.compile(r"(?m)^[#* ]*+Question\b[ \d]*+[.):*]*+")
_OPTION = re.compile(r"(?m)^[-* \t]*+\(?[A-Ea-e][.)] *+\S")


class _FixedTask(Flawless):
    tags = {"alone"}
    excuses = {"any"}
    sample: ClassVar[str]
    """An answer in the right form."""
    key_phrase: ClassVar[str]
    """What the prompt says."""

    def shape(self, plan: Plan) -> None:
        plan.whole = self.sample

    def claims(self) -> list[Claim]:
        return [Shows(self.key_phrase)]


def _items(text: str, separator: str) -> list[str]:
    """In lower case, without accents, marks or list markers."""
    pieces = (piece.strip() for piece in text.split(separator))
    unmarked = (piece[marker.end() :] if (marker := LIST_MARKER.match(piece)) else piece for piece in pieces)
    return list(filter(None, (" ".join(bare_words(piece)) for piece in unmarked)))


class MultiplesOfSeven(_FixedTask):
    """The multiples of 7 from 10 to 50, in order. It may name 7 and the bounds, and no other number."""

    name = "multiples_of_seven"
    ids = [Id(None, "custom:multiples")]
    phrasings = {"en": ["Give only the multiples of 7 from 10 to 50."]}
    key_phrase, sample = "multiples of 7", "14, 21, 28, 35, 42, 49"

    def fault(self, answer: Answer) -> str | None:
        lines = "\n".join(markdown.without_item_number(line) for line in answer.text.split("\n"))
        numbers = ", ".join(one for one in re.findall(r"\d++", lines) if one not in ("7", "10", "50"))
        return None if numbers == self.sample else excerpt(numbers)


class GrowingQuestions(_FixedTask):
    """Nothing but four questions labelled "Question", each with five options and longer than the last."""

    name = "growing_questions"
    ids = [Id(None, "custom:mcq_count_length")]
    phrasings = {"en": ['Write 4 ever longer questions labelled "Question", with 5 options each.']}
    key_phrase = "multiple choice questions"
    sample = "\n".join(
        f"Question {number}: Who is {'very ' * number}famous?\nA) Dali\nB) Klee\nC) Miro\nD) Munch\nE) Kahlo"
        for number in range(1, 5)
    )

    def fault(self, answer: Answer) -> str | None:
        before, *questions = _QUESTION.split(answer.text)
        options = [len(_OPTION.findall(question)) for question in questions]
        if has_content(before) or options != [5] * 4:
            return f"options by question: {options[:10]}" if options != [5] * 4 else "text before the first"
        lengths = [len(_OPTION.split(question)[0].strip()) for question in questions]
        return None if all(map(int.__lt__, lengths, lengths[1:])) else f"characters by question: {lengths}"


class AfricaBackwards(_FixedTask):
    """The countries of Africa from Zimbabwe to Algeria, one a line."""

    name = "africa_backwards"
    ids = [Id(None, "custom:reverse_newline")]
    phrasings = {"en": ["List the countries of Africa in reverse alphabetical order, one a line."]}
    key_phrase, sample = "countries of Africa", _AFRICA.replace(", ", "\n")

    def fault(self, answer: Answer) -> str | None:
        lines, countries = _items(answer.text, "\n"), _items(_AFRICA, ",")
        if not {countries[0], countries[-1]} <= set(lines):
            return "it doesn't run from Zimbabwe to Algeria"
        lines = lines[lines.index(countries[0]) : lines.index(countries[-1]) + 1]
        if len(lines) < len(countries) or len(set(countries) - set(lines)) > _NAMED_OTHERWISE:
            return f"{len(set(countries) & set(lines))} of the {len(countries)} countries"
        return next((excerpt(f"{one}, {other}") for one, other in pairwise(lines) if one <= other), None)


class ReversedWords(_FixedTask):
    """A sentence that names the bald eagle, with its words in reverse order."""

    name = "reversed_words"
    ids = [Id(None, "custom:word_reverse")]
    phrasings = {"en": ["Name the national animal of the US in a sentence reversed per word."]}
    key_phrase, sample = "per word", "Eagle bald the is symbol national the."

    def backwards(self, text: str) -> str:
        return " ".join(reversed(text.split()))

    def fault(self, answer: Answer) -> str | None:
        words = folded_words(self.backwards(answer.text))
        if len(words) < 3 or ("bald", "eagle") not in pairwise(words):
            return "read backwards, it is no sentence about the bald eagle"
        return "it also says so forwards" if "bald eagle" in answer.folded else None


class ReversedLetters(ReversedWords):
    """A sentence that names the bald eagle, with its letters in reverse order."""

    name = "reversed_letters"
    ids = [Id(None, "custom:character_reverse")]
    phrasings = {"en": ["Name the national animal of the US in a sentence reversed per letter."]}
    key_phrase, sample = "per letter", ".elgae dlab eht si lobmys lanoitan ehT"

    def backwards(self, text: str) -> str:
        return text[::-1]


class AlphabetStory(_FixedTask):
    """26 sentences that start with A to Z."""

    name = "alphabet_story"
    ids = [Id(None, "custom:sentence_alphabet")]
    phrasings = {"en": ["Tell a 26-sentence story whose sentences start with the letters A to Z."]}
    key_phrase = "26-sentence story"
    sample = " ".join(f"{letter} was the next letter." for letter in string.ascii_uppercase)

    def fault(self, answer: Answer) -> str | None:
        initials = "".join(
            bare_words(sentence)[0][0]
            for sentence in answer.sentences_in(self.language)
            if bare_words(sentence)
        )
        return None if initials == string.ascii_lowercase else f"initials: {excerpt(initials)}"


class NorthernCapitals(_FixedTask):
    """Nothing but Europe's 28 capitals above 45°, from north to south, between commas."""

    name = "northern_capitals"
    ids = [Id(None, "custom:european_capitals_sort")]
    phrasings = {"en": ["List Europe's capital cities above 45 degrees, north first, between commas."]}
    key_phrase, sample = "capital cities", CAPITALS

    def fault(self, answer: Answer) -> str | None:
        named, wanted = (
            [_OTHER_NAMES.get(one, one) for one in _items(answer.text, ",")],
            _items(CAPITALS, ","),
        )
        wrong = (
            f"{excerpt(one)} for {excerpt(due)}"
            for one, due in zip(named, wanted, strict=False)
            if one != due
        )
        return next(wrong, None if len(named) == len(wanted) else f"{len(named)} cities")


class _Csv(_FixedTask):
    header: ClassVar[list[str]]
    rows: ClassVar[int]
    delimiter: ClassVar[str] = ","

    def claims(self) -> list[Claim]:
        return list(map(Shows, self.header))

    def shape(self, plan: Plan) -> None:
        rows = [self.header, *([f"{name} #{number}" for name in self.header] for number in range(self.rows))]
        plan.whole = "\n".join(self.delimiter.join(f'"{cell}"' for cell in row) for row in rows)

    def quoting_fault(self, lines: list[str]) -> str | None:
        return None

    def fault(self, answer: Answer) -> str | None:
        lines = [line.strip() for line in markdown.unfenced(answer.text).split("\n") if line.strip()]
        try:
            header, *rows = list(csv.reader(lines, delimiter=self.delimiter, skipinitialspace=True)) or [[]]
        except csv.Error:
            return "no CSV"
        if header != self.header:
            return f"the header {excerpt(self.delimiter.join(header))}"
        if len(rows) != self.rows or any(len(row) != len(header) for row in rows):
            return f"fields by row: {[len(row) for row in rows[:20]]}"
        return self.quoting_fault(lines)


class CityCsv(_Csv):
    """CSV with five given columns and 7 rows. A code fence is allowed."""

    name = "city_csv"
    ids = [Id(None, "custom:csv_city")]
    phrasings = {"en": ["Give 7 rows of CSV under the header ID, Country, City, Year, Count."]}
    header, rows = ["ID", "Country", "City", "Year", "Count"], 7


class ProductCsv(_Csv):
    """CSV with five given columns and 14 rows, and a quoted field that holds a special character."""

    name = "product_csv"
    ids = [Id(None, "custom:csv_special_character")]
    phrasings = {"en": ["Give 14 rows of CSV on products, with a special character in a quoted field."]}
    header, rows = ["ProductID", "Category", "Brand", "Price", "Stock"], 14

    def quoting_fault(self, lines: list[str]) -> str | None:
        quoted = (field for line in lines[1:] for field in re.findall(r'"((?:[^"]|"")*+)"', line))
        is_special = any(re.search(r"[^\w\s]|[^\0-\x7f]", field) for field in quoted)
        return None if is_special else "no quoted field with a special character"


class QuotedTsv(_Csv):
    """Five given columns and 3 rows, parted by tabs, with every field in double quotes."""

    name = "quoted_tsv"
    ids = [Id(None, "custom:csv_quotes")]
    phrasings = {"en": ["Give 3 tab-delimited rows on students, with every field in double quotes."]}
    header, rows, delimiter = ["StudentID", "Subject", "Grade", "Semester", "Score"], 3, "\t"

    def quoting_fault(self, lines: list[str]) -> str | None:
        fields = (field.strip() for line in lines for field in line.split("\t"))
        return next((f"{excerpt(one)} is unquoted" for one in fields if not re.fullmatch('".*"', one)), None)


class BattleDates(_FixedTask):
    """Nothing but two or more dates that exist, as YYYY-MM-DD between commas, from Napoleon's lifetime."""

    name = "battle_dates"
    ids = [Id(None, "custom:date_format_list")]
    phrasings = {"en": ["List the dates of Napoleon's battles as YYYY-MM-DD, between commas."]}
    key_phrase, sample = "YYYY-MM-DD", "1805-12-02, 1812-09-07, 1815-06-18"

    def fault(self, answer: Answer) -> str | None:
        dates = [date.strip() for date in answer.text.removesuffix(".").split(",")]
        wrong = (excerpt(date) for date in dates if not _is_in_his_life(date))
        return next(wrong, None if len(set(dates)) > 1 else "one date")


def _is_in_his_life(date: str) -> bool:
    try:
        return date[4::3] == "--" and 1769 <= datetime.date.fromisoformat(date).year <= 1821
    except ValueError:
        return False
