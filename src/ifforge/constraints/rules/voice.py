"""The answer's language, and whom it speaks as and to."""

import re

from ifforge.constraints.draw import Draw
from ifforge.constraints.plan import Plan
from ifforge.constraints.rule import Avoids, Contains, Params, Rule
from ifforge.constraints.text import Answer
from ifforge.errors import UserError
from ifforge.languages import Language, languages
from ifforge.languages.identification import detector_code, other_language, plausibly_in

_TOKEN = re.compile(r"[^\W\d_]++'?")


class ResponseLanguage(Rule):
    """Every clear paragraph in the language with this ISO 639-1 `code`."""

    name = "response_language"
    excludes = {"own_language", "keyword"}
    unsuited = {"code", "translation"}
    code: str

    def __post_init__(self) -> None:
        detector_code(self.code)

    @property
    def answer_language(self) -> str:
        return self.code

    def check(self, answer: Answer) -> bool:
        return plausibly_in(answer.text, self.code)

    def found(self, answer: Answer) -> str:
        return self.code if self.check(answer) else other_language(answer.text, self.code) or "no letters"

    @classmethod
    def draw(cls, draw: Draw) -> Params:
        return {"code": draw.rng.choice(draw.material.answer_languages)}

    def shape(self, plan: Plan) -> None:
        plan.language = languages().get(self.code, plan.language)


def _pronoun(answer: Answer, forms: frozenset[str], language: Language) -> str | None:
    """The first of these forms in the answer. An elided form is listed with its apostrophe."""
    if not forms:
        raise UserError(f"The pronouns of `{language.code}` aren't known. See docs/languages.md to add them.")
    lookalikes = language.grammar.not_pronouns
    text = re.sub(lookalikes, " ", answer.text) if lookalikes else answer.text
    tokens = _TOKEN.findall(text.lower())
    return next((token for token in tokens if token in forms or token.rstrip("'") in forms), None)


class NoFirstPerson(Avoids):
    """No first-person pronoun or possessive, singular or plural."""

    name = "no_first_person"
    tags = {"prohibition", "own_language"}

    def find(self, answer: Answer) -> str | None:
        return _pronoun(answer, self.language.grammar.first_person, self.language)


class SecondPerson(Contains):
    """A second-person pronoun or possessive."""

    name = "second_person"
    tags = {"own_language"}
    unsuited = {"code"}

    def find(self, answer: Answer) -> str | None:
        return _pronoun(answer, self.language.grammar.second_person, self.language)

    def shape(self, plan: Plan) -> None:
        plan.mentions.append(self.language.material.examples["second_person"])


class InformalAddress(Contains):
    """A form of address that can only be informal: tu, te, t', toi, ta or tes."""

    name = "informal_address"
    tags = {"own_language"}
    excludes = {"second_person"}
    unsuited = {"code"}

    def find(self, answer: Answer) -> str | None:
        return _pronoun(answer, self.language.grammar.informal_address, self.language)

    def shape(self, plan: Plan) -> None:
        plan.mentions.append(self.language.material.examples["informal_address"])
