"""How the answer starts and ends."""

import re

from ifforge.constraints.draw import Draw, Unsuited
from ifforge.constraints.plan import NOUN, SENTENCE, STOP, Plan
from ifforge.constraints.rule import Contains, Params, Rule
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
from ifforge.languages.sentences import LIST_MARKER

_WRAPPING = QUOTE_MARKS + "'*_ \n"
"""Quotation and emphasis marks, which a reader looks past at either end."""
_UNSPACED_BREAK = re.compile(r"[—–…;]|,(?!\d)")
_LONGEST_REPEAT = 80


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


class _Start(Rule):
    tags = {"start", "own_language"}
    excludes = {"start"}

    def found(self, answer: Answer) -> str:
        return f"it starts {excerpt(answer.text)}"


class _End(Rule):
    tags = {"end"}
    excludes = {"end"}

    def found(self, answer: Answer) -> str:
        return f"it ends {excerpt(answer.text[-60:])}"


class StartsWith(_Start):
    """Starts with the phrase."""

    name = "starts_with"
    phrase: str

    def check(self, answer: Answer) -> bool:
        return _after(answer.folded, fold(self.phrase)) is not None

    @classmethod
    def draw(cls, draw: Draw) -> Params:
        return {"phrase": draw.rng.choice(draw.material.start_phrases)}

    def shape(self, plan: Plan) -> None:
        plan.opening = self.phrase


class FirstWord(_Start):
    """Its first word is, or holds, the word."""

    name = "first_word"
    word: str

    def check(self, answer: Answer) -> bool:
        return opens_with_word(answer.text, self.word)

    @classmethod
    def draw(cls, draw: Draw) -> Params:
        return {"word": draw.rng.choice(draw.material.openers)}

    def shape(self, plan: Plan) -> None:
        plan.opening = self.word


class RepeatPrompt(_Start):
    """Starts with the `request` word for word, and then answers it."""

    name = "repeat_prompt"
    task_copy = "request"
    allows_bare_value = True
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


class Title(Contains):
    """A title with content, as `<<title>>`; in French as `##title##`."""

    name = "title"
    tags = {"start"}
    excludes = {"start"}
    marker_pattern = re.compile(r"(?:<<|##)([^<>#\n]++)(?:>>|##)")
    marker_names_topic = True

    def find(self, answer: Answer) -> str | None:
        left, right = map(re.escape, self.language.grammar.title_marks)
        titles = re.finditer(rf"{left}(?=([^{left}{right}\n]++){right})", answer.text)
        return next((title[1] for title in titles if has_content(title[1])), None)

    def shape(self, plan: Plan) -> None:
        left, right = self.language.grammar.title_marks
        plan.head.append(f"{left}{NOUN}{right}")


class EndsWith(_End):
    """Ends with the phrase. A phrase that has no final mark may be given a full stop."""

    name = "ends_with"
    tags = {"end", "own_language"}
    phrase: str

    def check(self, answer: Answer) -> bool:
        text, phrase = answer.folded.rstrip(_WRAPPING), fold(self.phrase).rstrip(_WRAPPING)
        if phrase[-1:].isalnum():
            text = text.removesuffix(".").rstrip(_WRAPPING)
        return text.endswith(phrase) and is_boundary(text, len(text) - len(phrase))

    @classmethod
    def draw(cls, draw: Draw) -> Params:
        return {"phrase": draw.rng.choice(draw.material.end_phrases)}

    def shape(self, plan: Plan) -> None:
        plan.closing = self.phrase


class LastWord(_End):
    """Its last word is, or holds, the word."""

    name = "last_word"
    tags = {"end", "keyword"}
    word: str

    @property
    def keywords(self) -> tuple[str, ...]:
        return (self.word,)

    def check(self, answer: Answer) -> bool:
        ending = split_words(_UNSPACED_BREAK.sub(" ", answer.text))
        last = ending[-max(1, len(split_words(self.word))) :]
        return count_whole(fold(" ".join(last)), fold(self.word)) > 0

    def found(self, answer: Answer) -> str:
        return excerpt(bare(answer.words[-1])) if answer.words else "no words"

    @classmethod
    def draw(cls, draw: Draw) -> Params:
        return {"word": draw.keyword()}

    def shape(self, plan: Plan) -> None:
        plan.closing = f"{SENTENCE} {plan.language.material.conjunction} {self.word}{STOP}"


class FinalMark(_End):
    """Ends with the punctuation `mark`."""

    name = "final_mark"
    unsuited = {"code"}
    mark: str

    def check(self, answer: Answer) -> bool:
        endings = (answer.text, answer.text.rstrip(_WRAPPING))
        return any(text.replace("…", "...").endswith(self.mark.replace("…", "...")) for text in endings)

    @classmethod
    def draw(cls, draw: Draw) -> Params:
        return {"mark": draw.rng.choice("!?")}

    def shape(self, plan: Plan) -> None:
        plan.closing = f"{SENTENCE}{self.mark}"


class Postscript(Contains):
    """After some text, a line or sentence that opens with the `marker` and has content."""

    name = "postscript"
    excludes = {"ends_with"}
    unsuited = {"code", "translation"}
    dictates = ()  # The guards read its marker as part of a label.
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

    @classmethod
    def draw(cls, draw: Draw) -> Params:
        return {"marker": draw.rng.choice(draw.material.postscript_markers)}

    def shape(self, plan: Plan) -> None:
        plan.tail.append(f"{self.marker} {SENTENCE}{STOP}")
