"""What a language's folder must hold, whatever the rule."""

import json
import re
from collections.abc import Iterator

from ifforge.languages import Language, get_language, languages
from ifforge.languages.guessing import guess_language
from ifforge.languages.identification import plausibly_in
from ifforge.languages.sentences import split_sentences
from ifforge.languages.words import first_listed, split_words

INHERITED = "prompts.yaml"
"""LLMs are asked in English unless a folder says otherwise."""

_LEAST_STOPWORDS = 100
_SHORT_WORDS, _LEAST_SHORT_SENTENCES = 5, 30
_LEAST_TASKS_TOLD = 0.98


def folder_faults(language: Language) -> Iterator[str]:
    english = get_language("en")
    for name in sorted(file.name for file in english.folder.glob("*.yaml") if file.name != INHERITED):
        if not language.read(name, optional=True):
            yield f"{name}: it is missing"
    if missing := english.wording.keys() - language.wording.keys():
        yield f"phrasings.yaml: it lacks {', '.join(sorted(missing))}"
    yield from (f"grammar.yaml: {fault}" for fault in _grammar_faults(language))
    yield from (f"material.yaml: {fault}" for fault in _material_faults(language))
    lines = (
        (language.folder / "tasks.jsonl").read_text("utf-8").splitlines()
        if language.has("tasks.jsonl")
        else []
    )
    guesses = [guess_language(json.loads(line)["prompt"]) for line in lines]
    if not guesses or guesses.count(language.code) < _LEAST_TASKS_TOLD * len(guesses):
        yield f"tasks.jsonl: {guesses.count(language.code)} of {len(guesses)} tasks read as `{language.code}`"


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
