"""Telling a benchmark prompt's task from the wording of its rules, which any prompt may share."""

import re
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import accumulate, compress, groupby, pairwise

from ifforge.constraints.catalog import task_copy_kwargs
from ifforge.languages import language_or_generic
from ifforge.languages.sentences import sentence_pieces
from ifforge.languages.words import bare_words, stem
from ifforge.rows import EvalPrompt, Turn

_SUBJECT_WORDS = 3
"""A sentence belongs to the task if it has this many words of its own subject, or more than of rules."""
_REFRAIN_USES, _REFRAIN_SHARE = 5, 0.02
_STEM_LETTERS = 6
_SHORTEST_TELLING_WORD = 3
_AFTER_PAUSE = re.compile(r"(?<=[:;,] )")
_LONG_CLAUSE = 8
_MARK = re.compile(r"[\W_]")
_PLACEHOLDER = re.compile(r"\{\w+(?::\w+)?")

Words = tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Passage:
    """One turn of a benchmark prompt. `is_task` and `piece_numbers` have an entry for each word."""

    benchmark: str
    key: str
    text: str
    words: list[str]
    is_task: list[bool]
    piece_numbers: list[int]
    """Where the word stands in `text.split()`."""
    subject: set[str]
    """The words of the task that neither rules nor the benchmark's other prompts account for."""
    distinctive_sentences: list[range]
    first_sentence: range
    verbatim_only: bool = False
    """Only a copy of all of it, or of a distinctive sentence, matches."""

    def is_touched_by(self, positions: set[int]) -> bool:
        """A task's sentence may hold a rule too, and to share only that part of it gives nothing away."""
        return not self.subject or any(self.words[position] in self.subject for position in positions)

    def task_stretches(self) -> Iterator[range]:
        start = 0
        for is_task, group in groupby(self.is_task):
            end = start + len(list(group))
            if is_task:
                yield range(start, end)
            start = end

    def run_together(self) -> "Passage":
        """As it reads once its punctuation is deleted: `l'eau` is then one word, not two."""
        groups = [list(group) for _, group in groupby(range(len(self.words)), self.piece_numbers.__getitem__)]
        pieces = self.text.split()
        joined = [bare_words(_MARK.sub("", pieces[self.piece_numbers[group[0]]])) for group in groups]
        kept = [(word, group) for group, words in zip(groups, joined, strict=True) for word in words]
        moved = partial(bisect_left, [group[-1] for _, group in kept])
        return replace(
            self,
            words=[word for word, _ in kept],
            is_task=[self.is_task[group[0]] for _, group in kept],
            piece_numbers=[self.piece_numbers[group[0]] for _, group in kept],
            subject={word for word, group in kept if any(self.words[old] in self.subject for old in group)},
            distinctive_sentences=[range(moved(s.start), moved(s.stop)) for s in self.distinctive_sentences],
            first_sentence=range(moved(self.first_sentence.stop)),
        )

    def quote(self, positions: set[int]) -> str:
        """These words as the benchmark wrote them."""
        wanted = {self.piece_numbers[position] for position in positions}
        quoted = []
        for number, piece in enumerate(self.text.split()):
            if number in wanted:
                quoted.append(piece)
            elif min(wanted) < number < max(wanted):
                quoted.append("…" if bare_words(piece) else piece)
        return " ".join(piece for piece, _ in groupby(quoted))


def passages_of(prompts: list[EvalPrompt]) -> list[Passage]:
    refrains, frames = _refrains(prompts), _frames(prompts)
    passages = [
        passage
        for prompt in prompts
        for number, turn in enumerate(prompt.turns)
        if bare_words(turn.prompt)
        for passage in _unframed(prompt, turn, refrains[prompt.benchmark], frames, opening=number == 0)
    ]
    return passages + [p.run_together() for p in passages if len(set(p.piece_numbers)) < len(p.words)]


def _unframed(
    prompt: EvalPrompt, turn: Turn, refrains: set[str], frames: set[tuple[str, Words]], opening: bool
) -> Iterator[Passage]:
    """The turn without what it shares with the benchmark's others, and as it stands, for verbatim copies."""
    whole = _passage(prompt, turn, refrains, opening)
    rest, cut_into, start = "", [], 0
    for sentence in sentence_pieces(turn.prompt):
        own = "".join(text for text, words in _clauses(sentence) if (prompt.benchmark, words) not in frames)
        span = range(start, start + len(bare_words(sentence)))
        if bare_words(own) and own != sentence:
            cut_into.append(span)
        rest, start = rest + own, span.stop
    if rest != turn.prompt:
        is_task, spans = [bool(bare_words(rest))] * start, [*cut_into, range(start)]
        whole = replace(whole, is_task=is_task, distinctive_sentences=spans, verbatim_only=True)
        if bare_words(rest):
            yield _passage(prompt, replace(turn, prompt=rest), refrains, opening)
    yield whole


def _frames(prompts: list[EvalPrompt]) -> set[tuple[str, Words]]:
    """The sentences that many prompts of a benchmark have beside tasks of their own: a preamble, say."""
    sizes = Counter(prompt.benchmark for prompt in prompts)
    turns = [
        (p, turn, {words for _, words in _clauses(turn.prompt) if words}) for p in prompts for turn in p.turns
    ]
    uses = Counter((prompt.benchmark, words) for prompt, _, clauses in turns for words in clauses)
    beside_a_task = Counter[tuple[str, Words]]()
    for prompt, turn, clauses in turns:
        keys, parameters = [(prompt.benchmark, words) for words in clauses], _parameters(turn)
        many = min(_REFRAIN_USES, max(2, sizes[prompt.benchmark] / 2))
        if shared := [key for key in keys if uses[key] >= many]:
            tasks = [
                k
                for k in keys
                if _is_task(*_subject_and_rule_words(k[1], parameters, set(), prompt.language))
            ]
            # A rule that recurs is left to `_passage`, unless most prompts have it.
            shared = [key for key in shared if key in tasks or 2 * uses[key] > sizes[prompt.benchmark]]
            beside_a_task.update(key for key in shared if any(uses[task] < uses[key] for task in tasks))
    return {key for key, count in beside_a_task.items() if 2 * count > uses[key]}


def _clauses(text: str) -> list[tuple[str, Words]]:
    """Sentences, cut again after a colon, and at the commas after their first few words."""
    clauses = []
    for sentence in sentence_pieces(text):
        clauses.append("")
        length = 0
        for piece in _AFTER_PAUSE.split(sentence):
            clauses[-1] += piece
            length += len(piece.split())
            if piece.endswith(": ") or length >= _LONG_CLAUSE:
                clauses.append("")
    return [(clause, tuple(bare_words(clause))) for clause in clauses]


_task_copies = cache(task_copy_kwargs)


def _parameters(turn: Turn) -> set[str]:
    values = [value for kwargs in turn.kwargs for name, value in kwargs.items() if name not in _task_copies()]
    return set(bare_words(" ".join(_texts(values))))


def _is_task(subject: set[str], rule: set[str]) -> bool:
    return len(subject) > len(rule) or len(subject) >= _SUBJECT_WORDS


def _refrains(prompts: list[EvalPrompt]) -> dict[str, set[str]]:
    """The words that each benchmark uses so often that they can't be what one prompt is about."""
    sizes, uses = Counter[str](), defaultdict[str, Counter[str]](Counter)
    for prompt in prompts:
        sizes[prompt.benchmark] += 1
        uses[prompt.benchmark].update({word for turn in prompt.turns for word in bare_words(turn.prompt)})
    return {
        name: {
            word for word, count in uses[name].items() if count >= max(_REFRAIN_USES, _REFRAIN_SHARE * size)
        }
        for name, size in sizes.items()
    }


def _passage(prompt: EvalPrompt, turn: Turn, refrains: set[str], opening: bool) -> Passage:
    parameters = _parameters(turn)
    sentences = [words for words in map(bare_words, sentence_pieces(turn.prompt)) if words]
    # Keywords are often taken from the task, so in the opening sentence they are no sign of a rule.
    telling = [
        _subject_and_rule_words(
            words, set() if opening and not number else parameters, refrains, prompt.language
        )
        for number, words in enumerate(sentences)
    ]
    is_task = [_is_task(subject, rule) for subject, rule in telling]
    subjects = [subject for subject, _ in telling]
    if opening:
        # A first turn has a task, most often at its start, even if it shares its sentence with a rule.
        is_task[0] |= bool(subjects[0]) or not telling[0][1]
        if len(subjects[0]) <= len(telling[0][1]):
            is_task[subjects.index(max(subjects, key=len))] = True
    spans = pairwise(accumulate(map(len, sentences), initial=0))
    return Passage(
        prompt.benchmark,
        prompt.key,
        turn.prompt,
        [word for words in sentences for word in words],
        [flag for flag, words in zip(is_task, sentences, strict=True) for _ in words],
        [number for number, piece in enumerate(turn.prompt.split()) for _ in bare_words(piece)],
        set().union(*compress(subjects, is_task)),
        [range(*span) for span, own in zip(spans, subjects, strict=True) if len(own) >= _SUBJECT_WORDS],
        range(len(sentences[0])),
    )


def _subject_and_rule_words(
    words: Iterable[str], parameters: set[str], refrains: set[str], language: str
) -> tuple[set[str], set[str]]:
    stopwords, rule_stems = _vocabulary(language)
    telling = {
        word for word in words if len(word) >= _SHORTEST_TELLING_WORD and not word.isdigit()
    } - stopwords
    rule = {word for word in telling if word in parameters or stem(word, _STEM_LETTERS) in rule_stems}
    return telling - rule - refrains, rule


@cache
def _vocabulary(code: str) -> tuple[frozenset[str], frozenset[str]]:
    """A language's stop words, and the stems of the words that it states rules with."""
    language = language_or_generic(code)
    parts = [
        part for name, part in language.read("phrasings.yaml", optional=True).items() if name != "languages"
    ]
    phrasings = _PLACEHOLDER.sub(" ", " ".join(_texts(parts)))
    return (
        frozenset(bare_words(" ".join(language.grammar.stopwords))),
        frozenset(stem(word, _STEM_LETTERS) for word in bare_words(phrasings)),
    )


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _texts(item)
