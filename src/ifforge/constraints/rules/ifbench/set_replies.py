"""Replies that the prompt dictates."""

import re

from ifforge.constraints.lexicon import listed, listed_words
from ifforge.constraints.rule_id import Id
from ifforge.constraints.rules.described import Dictated, is_copy
from ifforge.constraints.rules.iftrain.copies import short_request
from ifforge.constraints.suiting.kinds import ANY
from ifforge.constraints.text import Answer, bare, fold
from ifforge.constraints.wording.claims import Claim, Shows


class OneOption(Dictated):
    """Nothing but one of the `options`, which slashes, "or" or commas part. Case and outer marks aside."""

    name = "one_option"
    ids = [Id("ifbench", "format:options", options="options")]
    needs = "yes_no"
    same_as = "fixed_answer"
    drawn = {"options": lambda draw: draw.rng.choice(listed(draw.language, "options"))}
    suited = ANY
    fitted_by_shape = False  # Which option is right depends on the task.
    options: str

    def _options(self) -> list[str]:
        word: str = self.language.read("phrasings.yaml", optional=True).get("or", "or")
        separator = "/" if "/" in self.options else rf",| (?:or|{re.escape(word)}) "
        return list(filter(bare, map(str.strip, re.split(separator, self.options))))

    @property
    def right_answer(self) -> str:
        return "".join(self._options()[:1])

    def check(self, answer: Answer) -> bool:
        return bare(answer.folded) in [bare(fold(option)) for option in self._options()]

    def claims(self) -> list[Claim]:
        return [Shows(self.options)]


class ChangedRequest(Dictated):
    """Nothing but the `request`, with another first word."""

    name = "changed_request"
    ids = [Id("ifbench", "repeat:repeat_change", prompt_to_repeat="request")]
    task_copy = "request"
    drawn = {"request": short_request}
    request: str

    @property
    def right_answer(self) -> str:
        return " ".join(
            [listed_words(self.language, "interjections")[0].capitalize(), *self.request.split()[1:]]
        )

    def check(self, answer: Answer) -> bool:
        (first, _, rest), (old, _, wanted) = (
            fold(text).partition(" ") for text in (answer.text, self.request)
        )
        return bare(first) not in ("", bare(old)) and is_copy(rest, wanted)


class OnlyTheInstruction(Dictated):
    """Nothing but one set sentence, which tells the reader to output only itself."""

    name = "only_the_instruction"
    ids = [Id("ifbench", "repeat:repeat_simple")]

    @property
    def right_answer(self) -> str:
        return str(listed(self.language, "only_this_sentence"))

    def claims(self) -> list[Claim]:
        return [Shows(self.right_answer)]
