"""What a language's folder must hold, whatever the rule."""

import json
import re
from collections.abc import Iterator

from ifforge.languages import Language, get_language, languages
from ifforge.languages.codes import is_detectable
from ifforge.languages.guessing import guess_language
from ifforge.languages.identification import plausibly_in
from ifforge.languages.sentences import split_sentences
from ifforge.languages.words import first_listed, split_words

TASKS = "tasks.jsonl"

_LONGEST_ALIKE = 200
"""Shorter values, such as a pattern for times, may well be the same in two languages."""
_LEAST_STOPWORDS = 100
_SHORT_WORDS, _LEAST_SHORT_SENTENCES = 5, 30
_LEAST_TASKS_TOLD = 0.98


def needed_files() -> list[str]:
    """Those of English, but for the prompts: LLMs are asked in English unless a folder says otherwise."""
    return sorted(
        file.name for file in get_language("en").folder.glob("*.yaml") if file.name != "prompts.yaml"
    )


def starter_tasks(language: Language) -> list[str]:
    lines = (language.folder / TASKS).read_bytes().splitlines() if language.has(TASKS) else []
    return [json.loads(line)["prompt"] for line in lines if line.strip()]


def folder_faults(language: Language) -> Iterator[str]:
    english = get_language("en")
    for name in needed_files():
        own: object = language.read(name, optional=True)
        if not own:
            yield f"{name}: it is missing"
        elif language is not english and (same := list(_untranslated(own, english.read(name), "all of it"))):
            yield f"{name}: still in English: {', '.join(same)}"
    if missing := english.wording.keys() - language.wording.keys():
        yield f"phrasings.yaml: it lacks {', '.join(sorted(missing))}"
    yield from (f"grammar.yaml: {fault}" for fault in _grammar_faults(language))
    yield from (f"material.yaml: {fault}" for fault in _material_faults(language))
    likely = None if is_detectable(language.code) else language.code
    guesses = [guess_language(task, likely) for task in starter_tasks(language)]
    if not guesses or guesses.count(language.code) < _LEAST_TASKS_TOLD * len(guesses):
        yield f"{TASKS}: {guesses.count(language.code)} of {len(guesses)} tasks read as `{language.code}`"


def _untranslated(own: object, english: object, key: str) -> Iterator[str]:
    if own == english and len(str(own)) > _LONGEST_ALIKE:
        yield key
    elif isinstance(own, dict) and isinstance(english, dict):
        for inner, value in own.items():
            yield from _untranslated(value, english.get(inner), inner)


def _grammar_faults(language: Language) -> Iterator[str]:
    grammar = language.grammar
    for word in sorted(grammar.first_person | grammar.second_person | grammar.informal_address):
        if first_listed(word, {word}) != word:
            yield f"the pronoun {word!r} can't match: it must be one word, in lower case"
    if len(grammar.stopwords) < _LEAST_STOPWORDS or any(word != word.lower() for word in grammar.stopwords):
        yield f"it needs {_LEAST_STOPWORDS} stopwords, in lower case"


def _material_faults(language: Language) -> Iterator[str]:
    grammar, material = language.grammar, language.material
    for name, pattern in {"time": grammar.time_pattern, "phone": grammar.phone_pattern}.items():
        if not re.search(pattern, material.examples[name]):
            yield f"the example of `{name}` doesn't match the grammar's pattern"
    if not first_listed(material.examples["second_person"], grammar.second_person):
        yield "the example of `second_person` isn't among the grammar's"
    for code in material.answer_languages:
        if code == language.code or code not in languages().keys() & language.wording["languages"].keys():
            yield f"the answer language `{code}` must have another folder, and a name in phrasings.yaml"
    phrases = material.start_phrases + material.end_phrases
    yield from (f"{phrase!r} has a comma" for phrase in phrases if "," in phrase)
    for sentence in material.filler:
        if re.search(r"[,\d]", sentence) or first_listed(sentence, grammar.first_person):
            yield f"{sentence!r} has a comma, a digit or a first person"
        elif first_listed(re.sub(grammar.not_pronouns, "", sentence), grammar.second_person):
            yield f"{sentence!r} has a second person"
        elif split_sentences(f"{sentence} {sentence}", grammar) != [sentence, sentence]:
            yield f"{sentence!r} isn't one whole sentence"
    if sum(len(split_words(one)) <= _SHORT_WORDS for one in material.filler) < _LEAST_SHORT_SENTENCES:
        yield f"the filler needs {_LEAST_SHORT_SENTENCES} sentences of at most {_SHORT_WORDS} words"
    if not plausibly_in(" ".join(material.filler), language.code):
        yield f"the filler doesn't read as `{language.code}`"
