"""The answer's language, and whom it speaks as and to."""

import re
from collections.abc import Iterator
from typing import ClassVar

from ifforge.constraints.answered_task import AnsweredTask
from ifforge.constraints.plan import Plan
from ifforge.constraints.rule import Avoids, Contains, Params, Rule, Telltales
from ifforge.constraints.rule_id import Id
from ifforge.constraints.suiting.kinds import EXPOSITORY, OPEN
from ifforge.constraints.text import Answer
from ifforge.constraints.wording.claims import Claim, Mentions
from ifforge.errors import UserError
from ifforge.languages import languages
from ifforge.languages.identification import detector_code, other_language, plausibly_in
from ifforge.languages.words import first_listed


class ResponseLanguage(Rule):
    """Every clear paragraph in the language with this ISO 639-1 `code`."""

    name = "response_language"
    ids = [Id("ifeval", "language:response_language", language="code", place=16)]
    excludes = {"own_language", "keyword"}
    unsuited = {"code", "translation"}
    tags = {"language"}
    suited = OPEN - {"letter"} | {"verse"}
    awkward = {"foreign", "formal", "given"}
    drawn = {"code": "answer_languages"}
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

    def shape(self, plan: Plan) -> None:
        plan.language = languages().get(self.code, plan.language)

    def claims(self) -> list[Claim]:
        return [Mentions(f"language {self.code}")]

    @classmethod
    def mine(cls, answered: AnsweredTask) -> Iterator[Params]:
        """Asking for the prompt's own language asks for nothing."""
        if not plausibly_in(answered.answer.text, answered.language.code):
            yield from ({"code": code} for code in answered.language.material.answer_languages)


class _Pronouns(Contains):
    forms: ClassVar[str]
    """Their list in a language's grammar."""

    def find(self, answer: Answer) -> str | None:
        grammar, code = self.language.grammar, self.language.code
        if not (forms := getattr(grammar, self.forms)):
            raise UserError(f"The pronouns of `{code}` aren't known. See docs/languages.md to add them.")
        text = re.sub(grammar.not_pronouns, " ", answer.text) if grammar.not_pronouns else answer.text
        return first_listed(text, forms)


class NoFirstPerson(Avoids, _Pronouns):
    """No first-person pronoun or possessive, singular or plural."""

    name = "no_first_person"
    ids = [Id("danish", "no_first_person", place=35)]
    tags = {"prohibition", "own_language"}
    suited = OPEN - {"letter"}
    awkward = {"persona", "personal"}
    idle_for = EXPOSITORY | {"story", "prose"}
    excludes = {"repeat_prompt"}
    cue_names = ("first_person",)
    telltales = Telltales(forbidden="first_person")
    forms = "first_person"


class SecondPerson(_Pronouns):
    """A second-person pronoun or possessive."""

    name = forms = "second_person"
    ids = [Id("danish", "in_second_person", place=36)]
    tags = {"own_language"}
    unsuited = {"code"}
    suited = EXPOSITORY | {"prose", "verse"}
    idle_for = {"advice", "steps", "items", "persona"}
    cue_names = ("second_person",)


class InformalAddress(_Pronouns):
    """A form of address that can only be informal: tu, te, t', toi, ta or tes."""

    name = forms = "informal_address"
    ids = [Id("ifeval", "detectable_content:informal_address", place=26, only="french")]
    tags = {"own_language"}
    excludes = {"second_person"}
    unsuited = {"code"}
    suited = EXPOSITORY
    awkward = {"formal", "polite", "familiar", "persona"}
    cue_names = ("informal",)
    telltales = Telltales(named="informal")
    overlaps = {"second_person"}
    implies = {"second_person"}
