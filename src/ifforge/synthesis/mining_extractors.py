"""Reading a rule's parameters off an answer. An extractor proposes; the rule's own check decides."""

import re
from collections.abc import Callable, Iterator

from ifforge.constraints import markdown
from ifforge.constraints.alias import Alias
from ifforge.constraints.language_id import plausibly_in
from ifforge.constraints.rule import Counted, Params
from ifforge.constraints.rules.edges import first_word
from ifforge.constraints.rules.whole import format_of
from ifforge.constraints.text import bare
from ifforge.synthesis.mining_specimen import (
    LARGEST_EXACT_COUNT,
    PLAIN_WORD,
    Specimen,
    ceiling,
    counted,
    floor,
    rounded,
)

LONGEST_FIRST_SENTENCE = 25
_PHRASE = re.compile(rf"{PLAIN_WORD.pattern}(?:,? {PLAIN_WORD.pattern})+[.!?]?")


Extractor = Callable[[Specimen, Alias], Iterator[Params]]
_EXTRACTORS: dict[str, Extractor] = {}


def proposals(specimen: Specimen, alias: Alias) -> Iterator[Params]:
    """A rule without an extractor of its own, a plugin's too, is read by its shape."""
    if extractor := _EXTRACTORS.get(alias.rule.name):
        yield from extractor(specimen, alias)
    elif issubclass(alias.rule, Counted) and alias.rule.parameter_types.keys() <= {"n", "relation"}:
        yield from counted(specimen, alias)
    else:
        yield alias.rule.draw(specimen.from_task)


def _reads(*rules: str) -> Callable[[Extractor], Extractor]:
    def register(extractor: Extractor) -> Extractor:
        _EXTRACTORS.update(dict.fromkeys(rules, extractor))
        return extractor

    return register


@_reads("words")
def _word_count(specimen: Specimen, alias: Alias) -> Iterator[Params]:
    count, rng = len(specimen.answer.words), specimen.rng
    for relation in specimen.relations(alias):
        if relation == "at least" and count >= 15:
            yield {"relation": relation, "n": floor(count, rng)}
        elif relation == "exactly" and count >= 20:
            tolerance = max(5, count // 35 * 5)
            yield {"relation": relation, "n": rounded(count, round), "tolerance": tolerance}
        elif relation in ("at most", "less than"):
            cap = ceiling(count + (relation == "less than"), rng)
            yield {"relation": relation, "n": min(cap, specimen.max_words)}


@_reads("sentences")
def _sentence_count(specimen: Specimen, alias: Alias) -> Iterator[Params]:
    count, rng = specimen.count(alias), specimen.rng
    for relation in specimen.relations(alias) if count else ():
        if relation == "at least" and count >= 3:
            yield {"relation": relation, "n": floor(count, rng)}
        elif relation == "exactly" and count <= LARGEST_EXACT_COUNT:
            yield {"relation": relation, "n": count}
        elif relation in ("at most", "less than"):
            yield {"relation": relation, "n": ceiling(count, rng) + (relation == "less than")}


@_reads("first_sentence_words")
def _first_sentence(specimen: Specimen, alias: Alias) -> Iterator[Params]:
    count = specimen.count(alias)
    if count <= LONGEST_FIRST_SENTENCE and len(specimen.answer.sentences_in(specimen.language)) > 1:
        yield {"n": ceiling(count, specimen.rng)}


@_reads("format")
def _format(specimen: Specimen, alias: Alias) -> Iterator[Params]:
    yield {"kind": format_of(specimen.answer)}


@_reads("keywords")
def _keywords(specimen: Specimen, alias: Alias) -> Iterator[Params]:
    if words := specimen.keywords()[: specimen.from_answer.number(1, 3, words_each=25)]:
        yield {"words": words}


@_reads("keyword_count")
def _keyword_count(specimen: Specimen, alias: Alias) -> Iterator[Params]:
    for word in specimen.keywords()[:8]:
        for params in counted(specimen, alias, word=word):
            if params["relation"] == "exactly" or params["n"] > 1:
                yield params


@_reads("forbidden_words")
def _forbidden_words(specimen: Specimen, alias: Alias) -> Iterator[Params]:
    """Only the task's own words: those are the ones that an answer is tempted to use."""
    absent = [
        word for word in specimen.from_task.task_words if word.casefold()[:5] not in specimen.answer.folded
    ]
    if absent:
        yield {"words": specimen.rng.sample(absent, min(len(absent), specimen.rng.randint(1, 2)))}


@_reads("uppercase_keyword")
def _uppercase_keyword(specimen: Specimen, alias: Alias) -> Iterator[Params]:
    """A script without capitals would meet it whatever is written."""
    capitals = (word for word in specimen.keywords() if word.upper().isupper())
    return ({"word": word} for word in capitals if word.upper() in specimen.answer.text)


@_reads("keyword_in_sentence")
def _keyword_in_sentence(specimen: Specimen, alias: Alias) -> Iterator[Params]:
    sentences = specimen.answer.sentences_in(specimen.language)[1:5]
    for word in specimen.keywords():
        yield from ({"word": word, "nth": nth} for nth, text in enumerate(sentences, start=2) if word in text)


@_reads("accents")
def _accents(specimen: Specimen, alias: Alias) -> Iterator[Params]:
    yield alias.rule.draw(specimen.from_answer)


@_reads("letter_count")
def _letter_count(specimen: Specimen, alias: Alias) -> Iterator[Params]:
    """The rarer letters: any text has enough of the common ones."""
    letters = [letter for letter in specimen.language.material.rare_letters if letter not in specimen.taken]
    for letter in specimen.rng.sample(letters, len(letters)):
        yield from (params for params in counted(specimen, alias, letter=letter) if params["n"] >= 3)


def _plain(word: str) -> Iterator[str]:
    if PLAIN_WORD.fullmatch(bare(word)):
        yield bare(word)


@_reads("first_word")
def _first_word(specimen: Specimen, alias: Alias) -> Iterator[Params]:
    return ({"word": word} for word in _plain(first_word(specimen.answer.text)))


@_reads("last_word")
def _last_word(specimen: Specimen, alias: Alias) -> Iterator[Params]:
    return ({"word": word} for last in specimen.answer.words[-1:] for word in _plain(last))


def _phrases(specimen: Specimen, cut: Callable[[list[str], int], str]) -> Iterator[Params]:
    """A few words in one sentence, from an answer of which they are only a small part."""
    words = specimen.answer.unquoted.split()
    for length in specimen.rng.sample((2, 3, 4), 3):
        if len(words) >= 5 * length and _PHRASE.fullmatch(phrase := cut(words, length)):
            yield {"phrase": phrase}


@_reads("starts_with")
def _starts_with(specimen: Specimen, alias: Alias) -> Iterator[Params]:
    return _phrases(specimen, lambda words, length: " ".join(words[:length]).rstrip(",:;"))


@_reads("ends_with")
def _ends_with(specimen: Specimen, alias: Alias) -> Iterator[Params]:
    return _phrases(specimen, lambda words, length: " ".join(words[-length:]))


@_reads("final_mark")
def _final_mark(specimen: Specimen, alias: Alias) -> Iterator[Params]:
    """Not the full stop, which nearly every answer ends with."""
    return ({"mark": mark} for mark in "!?")


@_reads("paragraphs")
def _paragraphs(specimen: Specimen, alias: Alias) -> Iterator[Params]:
    """A list or a poem without blank lines counts as one paragraph, but nobody would ask for it as one."""
    if len(specimen.answer.paragraphs) > 1 or "\n" not in specimen.answer.text:
        yield from counted(specimen, alias)


@_reads("paragraph_first_word")
def _paragraph_first_word(specimen: Specimen, alias: Alias) -> Iterator[Params]:
    paragraphs = specimen.answer.paragraphs
    if 1 < len(paragraphs) <= LARGEST_EXACT_COUNT:
        nth = specimen.rng.randint(2, len(paragraphs))
        for word in _plain(first_word(paragraphs[nth - 1])):
            yield {"n": len(paragraphs), "nth": nth, "word": word.lower()}


def _several(specimen: Specimen, alias: Alias, **params: str) -> Iterator[Params]:
    """Any text is one part."""
    return (found for found in counted(specimen, alias, **params) if found["n"] > 1)


@_reads("starred_paragraphs", "bullets", "numbered_list")
def _parts(specimen: Specimen, alias: Alias) -> Iterator[Params]:
    return _several(specimen, alias)


def _marked(specimen: Specimen, alias: Alias, name: str, marks: list[str]) -> Iterator[Params]:
    for mark in marks:
        if mark in specimen.answer.text:
            yield from _several(specimen, alias, **{name: mark})


@_reads("sections")
def _sections(specimen: Specimen, alias: Alias) -> Iterator[Params]:
    return _marked(specimen, alias, "marker", specimen.language.material.section_markers)


@_reads("divided_parts")
def _divided_parts(specimen: Specimen, alias: Alias) -> Iterator[Params]:
    return _marked(specimen, alias, "divider", ["---", "===", "+++"])


@_reads("separated_items")
def _separated_items(specimen: Specimen, alias: Alias) -> Iterator[Params]:
    return _marked(specimen, alias, "separator", ["→", "::", "~"])


@_reads("two_responses")
def _two_responses(specimen: Specimen, alias: Alias) -> Iterator[Params]:
    """Spares nearly every answer a slow check."""
    if alias.fixed["separator"] in specimen.answer.text:
        yield {}


@_reads("headers")
def _headers(specimen: Specimen, alias: Alias) -> Iterator[Params]:
    headings = [line.strip("#*_: ") for line in specimen.answer.lines if markdown.HEADING.match(line)]
    if 1 < len(headings) <= 6 and all(0 < len(heading.split()) <= 6 for heading in headings):
        yield {"headers": headings}


@_reads("table")
def _table(specimen: Specimen, alias: Alias) -> Iterator[Params]:
    return ({"columns": columns, "rows": rows} for columns, rows in markdown.tables(specimen.answer) if rows)


@_reads("postscript")
def _postscript(specimen: Specimen, alias: Alias) -> Iterator[Params]:
    return ({"marker": marker} for marker in specimen.language.material.postscript_markers)


@_reads("response_language")
def _response_language(specimen: Specimen, alias: Alias) -> Iterator[Params]:
    """Asking for the prompt's own language asks for nothing."""
    if not plausibly_in(specimen.answer.text, specimen.language.code):
        yield from ({"code": code} for code in specimen.language.material.answer_languages)


@_reads("letter_answer")
def _letter_answer(specimen: Specimen, alias: Alias) -> Iterator[Params]:
    params, letter = alias.rule.draw(specimen.from_task), bare(specimen.answer.text).upper()
    if letter in params["choices"]:
        yield {**params, "gold_letter": letter}
