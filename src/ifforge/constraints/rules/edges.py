"""How the answer starts and ends."""

import re
from collections.abc import Iterator, Set
from typing import ClassVar

from ifforge.constraints.answered_task import AnsweredTask, mining_words, plain_word
from ifforge.constraints.draft import Draft
from ifforge.constraints.draw import Draw, Unsuited
from ifforge.constraints.plan import NOUN, SENTENCE, STOP, Plan
from ifforge.constraints.rule import Contains, Params, Rule, Telltales
from ifforge.constraints.rule_id import Id
from ifforge.constraints.suiting.kinds import ANY, EXPOSITORY, OPEN
from ifforge.constraints.text import (
    QUOTE_MARKS,
    Answer,
    bare,
    count_whole,
    count_words,
    excerpt,
    fold,
    has_content,
    is_boundary,
    split_words,
)
from ifforge.constraints.wording.claims import (
    MARK_NAMES,
    Claim,
    Either,
    Mentions,
    Quotes,
    Shows,
    named_or_shown,
)
from ifforge.languages.sentences import LIST_MARKER
from ifforge.languages.words import PLAIN_WORD

_WRAPPING = QUOTE_MARKS + "'*_ \n"
"""Quotation and emphasis marks, which a reader looks past at either end."""
_UNSPACED_BREAK = re.compile(r"[—–…;]|,(?!\d)")
_ANY_POSTSCRIPT = re.compile(r"(?im)^P[.-]{0,2}(?:P\.?)?[SD]\b\.?")
_LONGEST_REPEAT = 80
_LONGEST_PHRASE = 14
_PHRASE = re.compile(rf"{PLAIN_WORD.pattern}(?:,? {PLAIN_WORD.pattern})+(?: ?[.!?])?")


def first_word(text: str) -> str:
    marker = LIST_MARKER.match(text)
    run = next(filter(has_content, text[marker.end() if marker else 0 :].split()), "")
    return _UNSPACED_BREAK.split(bare(run))[0]


def opens_with_word(text: str, word: str) -> bool:
    word = fold(word)
    return count_whole(fold(first_word(text)), word) > 0 or _after(fold(text), word) is not None


def _after(folded: str, phrase: str) -> str | None:
    """What follows the phrase, if the text starts with it."""
    text, phrase = folded.lstrip(_WRAPPING + "#>"), phrase.lstrip(_WRAPPING + "#>")
    return text[len(phrase) :] if text.startswith(phrase) and is_boundary(text, len(phrase)) else None


def _whole_phrase(answered: AnsweredTask, phrase: str) -> Iterator[Params]:
    """If it is plain words, and only a small part of the answer."""
    words = count_words(phrase)
    if _PHRASE.fullmatch(phrase) and words <= _LONGEST_PHRASE and 4 * words <= len(answered.answer.words):
        yield {"phrase": phrase}


class _Start(Rule):
    tags = {"start", "own_language", "own_case"}
    excludes = {"start"}
    suited: ClassVar[Set[str]] = {"explanation"}

    def found(self, answer: Answer) -> str:
        return f"it starts {excerpt(answer.text)}"

    def shape(self, plan: Plan) -> None:
        plan.opening = self.dictated[0]

    def claims(self) -> list[Claim]:
        return [Quotes(self.dictated[0], hint="start")]


class _End(Rule):
    tags = {"end"}
    excludes = {"end"}

    def found(self, answer: Answer) -> str:
        return f"it ends {excerpt(answer.text[-60:])}"

    def claims(self) -> list[Claim]:
        return [Quotes(self.dictated[0], hint="end")]


class StartsWith(_Start):
    """Starts with the phrase."""

    name = "starts_with"
    ids = [Id("danish", "starts_with_phrase", s="phrase", place=16)]
    overlaps = {"first_word"}
    implies = {"first_word"}
    fitted_by_shape = True
    drawn = {"phrase": "start_phrases"}
    phrase: str

    def check(self, answer: Answer) -> bool:
        return _after(answer.folded, fold(self.phrase)) is not None

    @classmethod
    def mine(cls, answered: AnsweredTask) -> Iterator[Params]:
        """The first sentence, or what stands before its first comma or colon."""
        for sentence in answered.answer.sentences_in(answered.language)[:1]:
            opening, *rest = re.split(r"[,:;] ", sentence.rstrip(".,:;"))
            # Before two commas there may be only the first item of a list.
            if count_words(opening) <= _LONGEST_PHRASE // 2 and (len(rest) < 2 or count_words(rest[0]) > 3):
                yield from _whole_phrase(answered, opening)


class FirstWord(_Start):
    """Its first word is, or holds, the word."""

    name = "first_word"
    ids = [
        Id("mined", "mined:first_word", word="word", place=5),
        Id("iftrain", "first_word:first_word_answer", first_word="word"),
    ]
    implies = {"keywords"}
    fitted_by_shape = True
    drawn = {"word": "openers"}
    word: str

    def check(self, answer: Answer) -> bool:
        return opens_with_word(answer.text, self.word)

    @classmethod
    def mine(cls, answered: AnsweredTask) -> Iterator[Params]:
        """No article, and no word after a list's marker, which a reader would take for the start."""
        text, articles = answered.answer.text, mining_words(answered.language).before_nouns
        for word in plain_word(first_word(text)):
            if word.lower() not in articles and not LIST_MARKER.match(text):
                yield {"word": word}


class RepeatPrompt(_Start):
    """Starts with the `request` word for word, and then answers it."""

    name = "repeat_prompt"
    ids = [
        Id("ifeval", "combination:repeat_prompt", prompt_to_repeat="request", place=2),
        Id("danish", "repeat_prompt_prefix", prefix="request", place=37),
        Id("danish", "ifeval_repeat_prompt", prompt_to_repeat="request", place=44),
    ]
    suited = ANY
    asked_later = False
    excludes = {"start", "length", "sentences"}
    task_copy = "request"
    allows_bare_value = True
    overlaps = {"first_word", "starts_with"}
    implies = {"starts_with"}
    fitted_by_shape = True
    request: str

    def check(self, answer: Answer) -> bool:
        return has_content(_after(answer.folded, fold(self.request)) or "")

    @classmethod
    def draw(cls, draw: Draw) -> Params:
        if not 0 < count_words(draw.task) <= min(_LONGEST_REPEAT, draw.max_words // 2):
            raise Unsuited
        return {"request": draw.task}

    def shape(self, plan: Plan) -> None:
        plan.head.insert(0, self.request)

    def claims(self) -> list[Claim]:
        return [Mentions("repeat"), Shows(self.request)]


class Title(Contains):
    """A title with content, as `<<title>>`; in French as `##title##`."""

    name = "title"
    ids = [Id("ifeval", "detectable_format:title", place=11), Id("danish", "title_wrapped", place=28)]
    tags = {"start"}
    excludes = {"start"}
    suited = OPEN - {"letter"} | {"verse"}
    awkward = {"yes_no"}
    marker_pattern = re.compile(r"(?:<<|##)([^<>#\n]++)(?:>>|##)")
    marker_names_topic = True
    telltales = Telltales(named="angle_brackets title_marks", of_answer="title")

    def find(self, answer: Answer) -> str | None:
        left, right = map(re.escape, self.language.grammar.title_marks)
        titles = re.finditer(rf"{left}(?=([^{left}{right}\n]++){right})", answer.text)
        return next((title[1] for title in titles if has_content(title[1])), None)

    def shape(self, plan: Plan) -> None:
        left, right = self.language.grammar.title_marks
        plan.head.append(f"{left}{NOUN}{right}")

    def claims(self) -> list[Claim]:
        marks = named_or_shown("angle_brackets", self.language.grammar.title_marks[0])
        return [marks, Mentions("title", "title_marks", "angle_brackets", "heading")]

    def fit(self, draft: Draft) -> None:
        draft.plan.head.append(draft.title().join(self.language.grammar.title_marks))


class EndsWith(_End):
    """Ends with the phrase. A phrase that has no final mark may be given a full stop."""

    name = "ends_with"
    ids = [
        Id("ifeval", "startend:end_checker", end_phrase="phrase", place=22),
        Id("danish", "ends_with_phrase", s="phrase", place=17),
    ]
    tags = {"end", "own_language", "own_case"}
    excludes = {"end", "questions"}
    suited = EXPOSITORY | {"code"}
    awkward = {"sized", "grave", "formal", "detailed"}
    overlaps = {"last_word", "final_mark"}
    implies = {"last_word"}
    fitted_by_shape = True
    drawn = {"phrase": "end_phrases"}
    phrase: str

    def check(self, answer: Answer) -> bool:
        text, phrase = answer.folded.rstrip(_WRAPPING), fold(self.phrase).rstrip(_WRAPPING)
        if phrase[-1:].isalnum():
            text = text.removesuffix(".").rstrip(_WRAPPING)
        return text.endswith(phrase) and is_boundary(text, len(text) - len(phrase))

    def shape(self, plan: Plan) -> None:
        plan.closing = self.phrase

    @classmethod
    def mine(cls, answered: AnsweredTask) -> Iterator[Params]:
        """A whole sentence, as nobody would ask for the tail of one."""
        for sentence in answered.answer.sentences_in(answered.language)[-1:]:
            if sentence[0].isupper() and sentence.endswith((".", "!", "?")):
                yield from _whole_phrase(answered, sentence)


class LastWord(_End):
    """Its last word is, or holds, the word."""

    name = "last_word"
    ids = [
        Id("mined", "mined:last_word", word="word", place=6),
        Id("iftrain", "last_word:last_word_answer", last_word="word"),
    ]
    tags = {"end", "keyword"}
    overlaps = {"final_mark"}
    suited = {"explanation", "story", "prose", "verse"}
    implies = {"keywords"}
    drawn = {"word": lambda draw: draw.some_of(draw.profile.topic_words, 1)[0]}
    word: str

    def check(self, answer: Answer) -> bool:
        ending = split_words(_UNSPACED_BREAK.sub(" ", answer.text))
        last = ending[-max(1, len(split_words(self.word))) :]
        return count_whole(fold(" ".join(last)), fold(self.word)) > 0

    def found(self, answer: Answer) -> str:
        return excerpt(bare(answer.words[-1])) if answer.words else "no words"

    def shape(self, plan: Plan) -> None:
        plan.closing = f"{SENTENCE} {plan.language.material.conjunction} {self.word}{STOP}"

    @classmethod
    def mine(cls, answered: AnsweredTask) -> Iterator[Params]:
        """Not that of a placeholder, such as [Your Name]."""
        words = (last for last in answered.answer.words[-1:] if not last.endswith("]"))
        return ({"word": word} for last in words for word in plain_word(last) if answered.may_dictate(word))


class FinalMark(_End):
    """Ends with the punctuation `mark`."""

    name = "final_mark"
    ids = [Id("danish", "ends_with_punctuation", ch="mark", place=20)]
    unsuited = {"code"}
    excludes = {"end", "table", "code_block", "questions"}
    suited = {"explanation", "story", "prose"}
    awkward = {"formal", "grave", "technical"}
    drawn = {"mark": ("!", "?")}
    mark: str

    def check(self, answer: Answer) -> bool:
        endings = (answer.text, answer.text.rstrip(_WRAPPING))
        return any(text.replace("…", "...").endswith(self.mark.replace("…", "...")) for text in endings)

    def shape(self, plan: Plan) -> None:
        plan.closing = f"{SENTENCE}{self.mark}"

    def claims(self) -> list[Claim]:
        quoted, name = Quotes(self.mark, hint="end"), MARK_NAMES.get(self.mark)
        return [Either(quoted, Mentions(name, hint="end")) if name else quoted]

    @classmethod
    def mine(cls, answered: AnsweredTask) -> Iterator[Params]:
        """Not the full stop, which nearly every answer ends with."""
        return ({"mark": mark} for mark in "!?")

    def fit(self, draft: Draft) -> None:
        phrases = [phrase for phrase in self.language.material.end_phrases if phrase.endswith(self.mark)]
        draft.plan.closing = draft.rng.choice(phrases or [""])


class Postscript(Contains):
    """After some text, a line or sentence that opens with the `marker` and has content."""

    name = "postscript"
    ids = [
        Id("ifeval", "detectable_content:postscript", postscript_marker="marker", place=5),
        Id("danish", "ifeval_postscript", marker="marker", place=48),
    ]
    excludes = {"end"}
    unsuited = {"code", "translation"}
    tags = {"own_case"}
    suited = EXPOSITORY | {"letter", "prose", "code"}
    awkward = {"sized", "formal"}
    dictates = ()  # The guards read its marker as part of a label.
    telltales = Telltales(named="postscript")
    drawn = {"marker": "postscript_markers"}
    marker: str

    def marked(self, text: str) -> list[str]:
        return text.split(self.marker.lower())[1:][-1:]

    def find(self, answer: Answer) -> str | None:
        marker = re.escape(self.marker.rstrip(".")).replace(r"\.", r"\. ?")
        opening = r"(?:^|(?<=[.!?\"”»)*])(?<!\bP\.) )[^\w\n]{0,12}+_{0,3}+"
        for match in re.finditer(rf"(?im){opening}{marker}(?![^\W_]|\.\w\b)", answer.text):
            if match.start() and has_content(answer.text[: match.start()]):
                return (
                    answer.text[match.start() :].strip() if has_content(answer.text[match.end() :]) else None
                )
        return None

    def shape(self, plan: Plan) -> None:
        plan.tail.append(f"{self.marker} {SENTENCE}{STOP}")

    def claims(self) -> list[Claim]:
        return [Either(Quotes(self.marker, things=("postscript",)), Quotes(self.marker, hint="add"))]

    @classmethod
    def mine(cls, answered: AnsweredTask) -> Iterator[Params]:
        return ({"marker": marker} for marker in answered.language.material.postscript_markers)

    def fit(self, draft: Draft) -> None:
        draft.plan.tail.append(f"{self.marker} {draft.take_last()}")

    def found(self, answer: Answer) -> str:
        if self.check(answer):
            return super().found(answer)
        if self.marker.rstrip(".").casefold() in answer.folded:
            return f"{excerpt(self.marker)}, but not between text before it and text after it"
        other = _ANY_POSTSCRIPT.search(answer.text)
        return f"{excerpt(other[0])}, not {excerpt(self.marker)}" if other else "none"
