"""Quality as a language model reads it, given only the bare task.

Plain likelihood pays for bland and repeated text, and gives a person's prose no more than a word salad.
So each word is measured by its gain: how much likelier the model finds it here than in the language at large.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from statistics import fmean

from ifforge.constraints.guards.junk import junk_reason
from ifforge.constraints.guards.markup import prose_of
from ifforge.constraints.guards.prompt import read_prompt
from ifforge.constraints.text import Answer
from ifforge.languages import language_or_generic
from ifforge.languages.guessing import guess_language
from ifforge.languages.words import bare_words, stem, word_spans
from ifforge.rewards.likelihood import Likelihood, Reading

# Gains are in nats a word. A salad has about 1.5, a person's prose 3.5, and the model's own best answers 5.5.
_LEAST_GAIN, _MOST_GAIN = -4.0, 8.0
_INCOHERENT, _COHERENT = 1.5, 6.0
_GAIN_ON_FILLER = 2.5
"""What a model that knows a language gains on its stock sentences. Any shortfall is forgiven."""
_FILLER_SENTENCES = 24
_DENSE = 1.8
"""The gain of the new content words alone, over all words, in an answer that wastes none."""
_LEAST_DENSITY = 0.25
"""An edit or an extract has few new words, and is right to."""
_FULL_CONTENT_WORDS = 16
_RARE_WORD = 2e-7
_NO_TASK = "Write something."
_OPENING_TOKENS = 32
"""Later on, an answer's own text tells more of its next word than the task does."""


@dataclass(frozen=True)
class _Word:
    text: str
    gain: float


class Anchor:
    def __init__(self, model: str) -> None:
        self._likelihood = Likelihood(model)
        self._handicaps: dict[str, float] = {}

    def score(self, tasks: Sequence[str], answers: Sequence[str], *, topic: bool = True) -> list[float]:
        """A score depends on the others by rounding at most. Without `topic`, any task's answer will do."""
        proses, languages = list(map(prose_of, answers)), {}
        for index, (task, prose) in enumerate(zip(tasks, proses, strict=True)):
            asked = read_prompt(task, None).language
            language = guess_language(prose, asked) or asked
            if not junk_reason(task, Answer(prose), [], language=language):
                languages[index] = language
        texts, scores = [proses[index] for index in languages], [0.0] * len(proses)
        given = self._likelihood.read([tasks[index] for index in languages], texts)
        alone = self._likelihood.read([_NO_TASK] * len(texts), texts, _OPENING_TOKENS) if topic else []
        for place, (index, language) in enumerate(languages.items()):
            scores[index] = self._score(tasks[index], proses[index], language, given[place])
            scores[index] *= _relevance(given[place], alone[place]) if topic else 1.0
        return scores

    def _score(self, task: str, prose: str, language: str, tokens: Reading) -> float:
        prompt = read_prompt(task, None)
        words = self._words(prose, tokens, language, self._handicap(language))
        if not words:
            return 0.0
        is_closed = prompt.asks_for_little or prompt.asks_for_a_choice
        return _coherence(words) * (1.0 if is_closed else _substance(words, task, language))

    def _words(self, text: str, tokens: Reading, language: str, handicap: float) -> list[_Word]:
        frequencies, words, position = _frequencies(language), [], 0
        for start, end in word_spans(text):
            if not tokens or end > tokens[-1][0]:
                break
            log_probability = 0.0
            while position < len(tokens) and (not position or tokens[position - 1][0] < end):
                token_end, value = tokens[position]
                log_probability += value if token_end > start else 0.0
                position += 1
            word = text[start:end].casefold()
            gain = log_probability - math.log(frequencies.get(word, _RARE_WORD)) + handicap
            words.append(_Word(word, gain))
        return words

    def _handicap(self, code: str) -> float:
        if code not in self._handicaps:
            language, handicap = language_or_generic(code), 0.0
            if language.has("material.yaml"):
                filler = " ".join(language.material.filler[-_FILLER_SENTENCES:])
                words = self._words(filler, self._likelihood.read([_NO_TASK], [filler])[0], code, 0.0)
                handicap = max(0.0, _GAIN_ON_FILLER - fmean(word.gain for word in words))
            self._handicaps[code] = handicap
        return self._handicaps[code]


def _relevance(tokens: Reading, unprompted: Reading) -> float:
    """Near 0 where the answer would be as likely, or likelier, without its task."""
    surplus = sum(given - alone for (_, given), (_, alone) in zip(tokens, unprompted, strict=False))
    return (1 + math.tanh((surplus + 1) / 4)) / 2


def _bounded(gain: float) -> float:
    return min(max(gain, _LEAST_GAIN), _MOST_GAIN)


def _coherence(words: list[_Word]) -> float:
    """A pair of words that comes again is easy to foresee, and gains nothing."""
    seen: set[tuple[str, str]] = set()
    total, before = 0.0, ""
    for word in words:
        total += 0.0 if (before, word.text) in seen else _bounded(word.gain)
        seen.add((before, word.text))
        before = word.text
    # A ramp with a soft foot, so that poor answers still differ.
    above = math.log1p(math.exp(2 * (total / len(words) - _INCOHERENT))) / 2
    return min(1.0, above / (_COHERENT - _INCOHERENT))


def _substance(words: list[_Word], task: str, language: str) -> float:
    """From the content words that are neither the task's nor said before."""
    stopwords = language_or_generic(language).grammar.stopwords
    said, gains = set(map(stem, bare_words(task, accents=True))), []
    for word in words:
        if word.text not in stopwords and stem(word.text) not in said:
            said.add(stem(word.text))
            gains.append(_bounded(word.gain))
    density = min(max(sum(gains) / len(words) / _DENSE, _LEAST_DENSITY), 1.0)
    return density * math.sqrt(min(max(len(gains), 1) / _FULL_CONTENT_WORDS, 1.0))


@cache
def _frequencies(language: str) -> dict[str, float]:
    import wordfreq

    known = language in wordfreq.available_languages("small")
    return wordfreq.get_frequency_dict(language, "small") if known else {}
