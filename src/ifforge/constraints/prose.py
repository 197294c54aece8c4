"""Reading and editing running text, word by word and sentence by sentence."""

import re
from collections.abc import Callable

from ifforge.constraints.text import bare
from ifforge.languages import Language
from ifforge.languages.sentences import LIST_MARKER, sentence_pieces
from ifforge.languages.words import LETTER, PLAIN_WORD, split_words

CLOSERS = "\"'”“»«)]*_ "
"""What may follow a sentence's final mark."""


def words_of(text: str) -> list[str]:
    """The words without the marks around them. A dash parts two words even without spaces."""
    return [bare(word) for word in split_words(text.replace("—", " ").replace("–", " "))]


def folded_words(text: str) -> list[str]:
    return words_of(text.casefold())


def spelt_words(text: str) -> list[str]:
    """The words that have a letter. A number has no initial, vowel or syllable."""
    return [word for word in words_of(text) if LETTER.search(word)]


def edit_sentences(text: str, language: Language, edit: Callable[[str], str]) -> str:
    """The edit sees each sentence without the space and the list marker around it."""

    def edited(piece: str) -> str:
        sentence = piece.strip()
        if marker := LIST_MARKER.match(sentence):
            sentence = sentence[marker.end() :]
        return piece.replace(sentence, edit(sentence), 1) if LETTER.search(sentence) else piece

    return "".join(map(edited, sentence_pieces(text, language.grammar)))


def opened_with(word: str, sentence: str, text: str) -> str:
    """The sentence's old first word keeps its capital if the whole text shows it to be a name."""
    first = PLAIN_WORD.match(sentence)
    old = first[0] if first else ""
    is_name = old.partition("'")[0] == "I" or old[1:].isupper() or re.search(rf"[\w,] {old}\b", text)
    return f"{word.capitalize()}, {sentence if is_name else sentence[:1].lower() + sentence[1:]}"


def closed_with(word: str, sentence: str) -> str:
    """The word goes before the final mark."""
    said = sentence.rstrip(".!?…:;, ")
    return f"{said}, {word.lower()}{sentence[len(said) :]}"


def capitalised(text: str) -> str:
    """Every word with a capital, and otherwise as it was."""
    return re.sub(r"(?<![\w'])[^\W\d_]", lambda initial: initial[0].upper(), text)


def as_sentence(words: list[str]) -> str:
    text = " ".join(words)
    return f"{text[:1].upper()}{text[1:]}."
