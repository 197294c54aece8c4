"""Reading a rule's parameters off an answer. An extractor proposes; the rule's own check decides."""

import re
from collections.abc import Callable, Iterator

from ifforge.constraints import markdown
from ifforge.constraints.catalog.alias import Alias
from ifforge.constraints.rule import Counted, Params
from ifforge.constraints.rules.edges import first_word
from ifforge.constraints.rules.whole import format_of
from ifforge.constraints.text import bare
from ifforge.languages.identification import plausibly_in
from ifforge.synthesis.mining.answered_task import (
    LARGEST_EXACT_COUNT,
    PLAIN_WORD,
    AnsweredTask,
    ceiling,
    counted,
    floor,
    rounded,
)

LONGEST_FIRST_SENTENCE = 25
_PHRASE = re.compile(rf"{PLAIN_WORD.pattern}(?:,? {PLAIN_WORD.pattern})+[.!?]?")


Extractor = Callable[[AnsweredTask, Alias], Iterator[Params]]
_EXTRACTORS: dict[str, Extractor] = {}


def proposals(answered: AnsweredTask, alias: Alias) -> Iterator[Params]:
    """A rule without an extractor of its own, a plugin's too, is read by its shape."""
    if extractor := _EXTRACTORS.get(alias.rule.name):
        yield from extractor(answered, alias)
    elif issubclass(alias.rule, Counted) and set(alias.rule.parameter_names) <= {"n", "relation"}:
        yield from counted(answered, alias)
    else:
        yield alias.rule.draw(answered.from_task)


def _reads(*rules: str) -> Callable[[Extractor], Extractor]:
    def register(extractor: Extractor) -> Extractor:
        _EXTRACTORS.update(dict.fromkeys(rules, extractor))
        return extractor

    return register


@_reads("words")
def _word_count(answered: AnsweredTask, alias: Alias) -> Iterator[Params]:
    count, rng = len(answered.answer.words), answered.rng
    for relation in answered.relations(alias):
        if relation == "at least" and count >= 15:
            yield {"relation": relation, "n": floor(count, rng)}
        elif relation == "exactly" and count >= 20:
            tolerance = max(5, count // 35 * 5)
            yield {"relation": relation, "n": rounded(count, round), "tolerance": tolerance}
        elif relation in ("at most", "less than"):
            cap = ceiling(count + (relation == "less than"), rng)
            yield {"relation": relation, "n": min(cap, answered.max_words)}


@_reads("sentences")
def _sentence_count(answered: AnsweredTask, alias: Alias) -> Iterator[Params]:
    count, rng = answered.count(alias), answered.rng
    for relation in answered.relations(alias) if count else ():
        if relation == "at least" and count >= 3:
            yield {"relation": relation, "n": floor(count, rng)}
        elif relation == "exactly" and count <= LARGEST_EXACT_COUNT:
            yield {"relation": relation, "n": count}
        elif relation in ("at most", "less than"):
            yield {"relation": relation, "n": ceiling(count, rng) + (relation == "less than")}


@_reads("first_sentence_words")
def _first_sentence(answered: AnsweredTask, alias: Alias) -> Iterator[Params]:
    count = answered.count(alias)
    if count <= LONGEST_FIRST_SENTENCE and len(answered.answer.sentences_in(answered.language)) > 1:
        yield {"n": ceiling(count, answered.rng)}


@_reads("format")
def _format(answered: AnsweredTask, alias: Alias) -> Iterator[Params]:
    yield {"kind": format_of(answered.answer)}


@_reads("keywords")
def _keywords(answered: AnsweredTask, alias: Alias) -> Iterator[Params]:
    if words := answered.keywords()[: answered.from_answer.number(1, 3, words_each=25)]:
        yield {"words": words}


@_reads("keyword_count")
def _keyword_count(answered: AnsweredTask, alias: Alias) -> Iterator[Params]:
    for word in answered.keywords()[:8]:
        for params in counted(answered, alias, word=word):
            if params["relation"] == "exactly" or params["n"] > 1:
                yield params


@_reads("forbidden_words")
def _forbidden_words(answered: AnsweredTask, alias: Alias) -> Iterator[Params]:
    """Only the task's own words: those are the ones that an answer is tempted to use."""
    absent = [
        word for word in answered.from_task.task_words if word.casefold()[:5] not in answered.answer.folded
    ]
    if absent:
        yield {"words": answered.rng.sample(absent, min(len(absent), answered.rng.randint(1, 2)))}


@_reads("uppercase_keyword")
def _uppercase_keyword(answered: AnsweredTask, alias: Alias) -> Iterator[Params]:
    """A script without capitals would meet it whatever is written."""
    capitals = (word for word in answered.keywords() if word.upper().isupper())
    return ({"word": word} for word in capitals if word.upper() in answered.answer.text)


@_reads("keyword_in_sentence")
def _keyword_in_sentence(answered: AnsweredTask, alias: Alias) -> Iterator[Params]:
    sentences = answered.answer.sentences_in(answered.language)[1:5]
    for word in answered.keywords():
        yield from ({"word": word, "nth": nth} for nth, text in enumerate(sentences, start=2) if word in text)


@_reads("accents")
def _accents(answered: AnsweredTask, alias: Alias) -> Iterator[Params]:
    yield alias.rule.draw(answered.from_answer)


@_reads("letter_count")
def _letter_count(answered: AnsweredTask, alias: Alias) -> Iterator[Params]:
    """The rarer letters: any text has enough of the common ones."""
    letters = [letter for letter in answered.language.material.rare_letters if letter not in answered.taken]
    for letter in answered.rng.sample(letters, len(letters)):
        yield from (params for params in counted(answered, alias, letter=letter) if params["n"] >= 3)


def _plain(word: str) -> Iterator[str]:
    if PLAIN_WORD.fullmatch(bare(word)):
        yield bare(word)


@_reads("first_word")
def _first_word(answered: AnsweredTask, alias: Alias) -> Iterator[Params]:
    return ({"word": word} for word in _plain(first_word(answered.answer.text)))


@_reads("last_word")
def _last_word(answered: AnsweredTask, alias: Alias) -> Iterator[Params]:
    return ({"word": word} for last in answered.answer.words[-1:] for word in _plain(last))


def _phrases(answered: AnsweredTask, cut: Callable[[list[str], int], str]) -> Iterator[Params]:
    """A few words in one sentence, from an answer of which they are only a small part."""
    words = answered.answer.unquoted.split()
    for length in answered.rng.sample((2, 3, 4), 3):
        if len(words) >= 5 * length and _PHRASE.fullmatch(phrase := cut(words, length)):
            yield {"phrase": phrase}


@_reads("starts_with")
def _starts_with(answered: AnsweredTask, alias: Alias) -> Iterator[Params]:
    return _phrases(answered, lambda words, length: " ".join(words[:length]).rstrip(",:;"))


@_reads("ends_with")
def _ends_with(answered: AnsweredTask, alias: Alias) -> Iterator[Params]:
    return _phrases(answered, lambda words, length: " ".join(words[-length:]))


@_reads("final_mark")
def _final_mark(answered: AnsweredTask, alias: Alias) -> Iterator[Params]:
    """Not the full stop, which nearly every answer ends with."""
    return ({"mark": mark} for mark in "!?")


@_reads("paragraphs")
def _paragraphs(answered: AnsweredTask, alias: Alias) -> Iterator[Params]:
    """A list or a poem without blank lines counts as one paragraph, but nobody would ask for it as one."""
    if len(answered.answer.paragraphs) > 1 or "\n" not in answered.answer.text:
        yield from counted(answered, alias)


@_reads("paragraph_first_word")
def _paragraph_first_word(answered: AnsweredTask, alias: Alias) -> Iterator[Params]:
    paragraphs = answered.answer.paragraphs
    if 1 < len(paragraphs) <= LARGEST_EXACT_COUNT:
        nth = answered.rng.randint(2, len(paragraphs))
        for word in _plain(first_word(paragraphs[nth - 1])):
            yield {"n": len(paragraphs), "nth": nth, "word": word.lower()}


def _several(answered: AnsweredTask, alias: Alias, **params: str) -> Iterator[Params]:
    """Any text is one part."""
    return (found for found in counted(answered, alias, **params) if found["n"] > 1)


@_reads("starred_paragraphs", "bullets", "numbered_list")
def _parts(answered: AnsweredTask, alias: Alias) -> Iterator[Params]:
    return _several(answered, alias)


def _marked(answered: AnsweredTask, alias: Alias, name: str, marks: list[str]) -> Iterator[Params]:
    for mark in marks:
        if mark in answered.answer.text:
            yield from _several(answered, alias, **{name: mark})


@_reads("sections")
def _sections(answered: AnsweredTask, alias: Alias) -> Iterator[Params]:
    return _marked(answered, alias, "marker", answered.language.material.section_markers)


@_reads("divided_parts")
def _divided_parts(answered: AnsweredTask, alias: Alias) -> Iterator[Params]:
    return _marked(answered, alias, "divider", ["---", "===", "+++"])


@_reads("separated_items")
def _separated_items(answered: AnsweredTask, alias: Alias) -> Iterator[Params]:
    return _marked(answered, alias, "separator", ["→", "::", "~"])


@_reads("two_responses")
def _two_responses(answered: AnsweredTask, alias: Alias) -> Iterator[Params]:
    """Spares nearly every answer a slow check."""
    if alias.fixed["separator"] in answered.answer.text:
        yield {}


@_reads("headers")
def _headers(answered: AnsweredTask, alias: Alias) -> Iterator[Params]:
    headings = [line.strip("#*_: ") for line in answered.answer.lines if markdown.HEADING.match(line)]
    if 1 < len(headings) <= 6 and all(0 < len(heading.split()) <= 6 for heading in headings):
        yield {"headers": headings}


@_reads("table")
def _table(answered: AnsweredTask, alias: Alias) -> Iterator[Params]:
    return ({"columns": columns, "rows": rows} for columns, rows in markdown.tables(answered.answer) if rows)


@_reads("postscript")
def _postscript(answered: AnsweredTask, alias: Alias) -> Iterator[Params]:
    return ({"marker": marker} for marker in answered.language.material.postscript_markers)


@_reads("response_language")
def _response_language(answered: AnsweredTask, alias: Alias) -> Iterator[Params]:
    """Asking for the prompt's own language asks for nothing."""
    if not plausibly_in(answered.answer.text, answered.language.code):
        yield from ({"code": code} for code in answered.language.material.answer_languages)


@_reads("letter_answer")
def _letter_answer(answered: AnsweredTask, alias: Alias) -> Iterator[Params]:
    params, letter = alias.rule.draw(answered.from_task), bare(answered.answer.text).upper()
    if letter in params["choices"]:
        yield {**params, "gold_letter": letter}
