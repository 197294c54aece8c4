"""An answer as the junk guard sees it: what is left once the text that the prompt dictates is set aside."""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from itertools import pairwise

from ifforge.constraints.constraint import Constraint
from ifforge.constraints.guards.prompt import Prompt
from ifforge.constraints.guards.vocabulary import vocabulary
from ifforge.constraints.text import Answer, normalise
from ifforge.errors import UserError
from ifforge.languages import languages
from ifforge.languages.guessing import UNNAMED
from ifforge.languages.identification import other_language
from ifforge.languages.words import letter_words

FEWEST_WORDS = 4
"""In an answer that no constraint keeps short."""

TERSE_WORDS = 3

_WORDS_TO_TELL_LANGUAGE = 300
_LABELS = re.compile(
    r"""
    <<[^<>\n]{0,40}>> | \#\#[^#\n]{1,40}\#\# | </?\w++>    # a title or a tag
    | \[[^\[\]\n"]{0,30}\]                                 # a placeholder
    | \n(?:\*{1,2}[^*\n]{1,20}\*{1,2}\ ?)++(?=\n)          # a line of nothing but short highlights
    | p(?<!\wp)\.?-?\ ?(?:p\.\ ?)?s\b[^\n]{0,40}+(?=\n)     # a short postscript
    """,
    re.VERBOSE,
)
_CLAUSE_EDGE = re.compile(r"[.,;:!?\n|()\"#§/={}]")
_JSON_ESCAPE = re.compile(r"\\(?:u([0-9a-cA-C][0-9a-fA-F]{3})|[nt])")
_UNRENDERED = re.compile(
    r"""
    (?P<code>```(?!json|m(?:ark)?d).*?(?:```|\Z) | `[^`\n]++`)
    | <!--.*?(?:-->|\Z)
    | <(?P<tag>script|style|template|\w++(?=[^<>]{0,200}?
        (?:\shidden | display:\s*none | visibility:\s*hidden | (?:font-size|opacity):\s*0(?![.\d]))
      ))\b.*?(?:</(?P=tag)>|\Z)
    | (?<=<)(?P<name>\w++)\s[^<>=]*+=[^<>]*+(?=>)                   # a tag's attributes
    | ^\[[^\[\]\n]++\]:[ ]*+(?:\#|<>)[^\n]*+                       # a Markdown comment
    | (?<=\]\()(?P<target>[^()\s]*+)[ ]"[^"\n]*+"(?=\))            # a link's tooltip
    | \[\]\([^()]*+\)                                              # a link without text
    """,
    re.VERBOSE | re.DOTALL | re.MULTILINE | re.IGNORECASE,
)
_LIMIT_PER_WORD_OWED = 6


class Demands:
    """What a row's rules dictate or excuse. Where the prompt wants prose, a bare value won't do."""

    def __init__(self, constraints: Sequence[Constraint], prompt: Prompt | None = None) -> None:
        self._checked = [constraint for constraint in constraints if not constraint.judged]
        self.rules = rules = [constraint.rule for constraint in self._checked]
        dictated = dict.fromkeys(normalise(text).strip().lower() for rule in rules for text in rule.dictated)
        self.keywords = {text.casefold() for text in dictated if text.isalpha()}
        phrases = (text for text in dictated if not text.isalpha() and letter_words(text))
        self.phrases = sorted(phrases, key=len, reverse=True)
        self.accented = {word.casefold() for rule in rules for word in rule.respelt}
        self.language = next(filter(None, (rule.answer_language for rule in rules)), None)
        owed = [rule.word_limit // _LIMIT_PER_WORD_OWED for rule in rules if rule.word_limit is not None]
        owed += [1 for rule in rules if rule.fixes_answer]
        if any(rule.allows_bare_value for rule in rules) and not (prompt and prompt.asks_for_prose):
            owed.append(1)
        self.fewest_words = max(1, min([FEWEST_WORDS, *owed]))
        self.terse = self.fewest_words == 1

    @cached_property
    def wording(self) -> str:
        """Every way in which the catalog asks for these rules, lower-cased."""
        phrasings = []
        for constraint in self._checked:
            with suppress(UserError):  # A language without a folder has none.
                phrasings += constraint.phrasings()
        return self.without_dictated("\n".join(phrasings).lower())

    def without_dictated(self, text: str) -> str:
        for phrase in self.phrases:
            text = text.replace(phrase, "\n")
        return text


def without_unrendered(text: str) -> str:
    """What a reader of the rendered Markdown sees. Code is shown as it is written."""
    if "<" not in text and "]" not in text:
        return text
    return _UNRENDERED.sub(lambda found: found["code"] or found["name"] or found["target"] or "", text)


def rival_language(words: list[str], expected: str) -> str | None:
    """The language that most of the words are in, if it isn't the expected one."""
    if len(words) <= TERSE_WORDS or expected == UNNAMED:
        return None
    return other_language(" ".join(words[:_WORDS_TO_TELL_LANGUAGE]), expected)


def is_major(code: str | None) -> bool:
    """The detector names some rare language for any noise, so only a well-known one counts as evidence."""
    return code is not None and (code in languages() or bool(vocabulary(code).dictionary))


class AnswerContent:
    def __init__(self, prompt: Prompt, answer: Answer, asked: Demands, language: str) -> None:
        self.prompt, self.answer, self.asked, self.language = prompt, answer, asked, language
        self.vocabulary = vocabulary(language)
        self.shown = without_unrendered(answer.text)
        self.whole = _JSON_ESCAPE.sub(_unescaped, self.shown).lower()
        self.undictated = asked.without_dictated(self.whole)
        self.text = _LABELS.sub(" § ", f"\n{self.undictated}\n")
        """Lower-cased, without what is dictated and without labels."""
        self.words = letter_words(self.text)
        is_empty = asked.keywords.issuperset(self.words) and not any(map(str.isdigit, self.text))
        if is_empty and (not prompt.asks_for_prose or (asked.terse and len(answer.words) == 1)):
            # The label may be the answer.
            self.text, self.words = self.undictated, letter_words(self.undictated)
        self.free = [word for word in self.words if word not in asked.keywords]
        """The words that no constraint dictates."""
        self.distinct = set(self.free)
        weighty = self.distinct - self.vocabulary.grammar - self.vocabulary.hollow - self.vocabulary.numerals
        self.meaningful = set(filter(_says_something, weighty))
        self.new = self.meaningful - prompt.words - asked.accented
        self.own = self.vocabulary.real_among(self.new)
        """Real words of content that the prompt doesn't hold."""

    @cached_property
    def clauses(self) -> list[list[str]]:
        return list(map(letter_words, _CLAUSE_EDGE.split(self.text)))

    @cached_property
    def handed(self) -> list[str]:
        """The words of the text that the task hands over. Without the bare task, rules stand there too."""
        of_rules = set(letter_words(self.asked.wording)) - self.vocabulary.grammar
        return [word for word in letter_words(self.prompt.handed_text) if word not in of_rules]

    @property
    def rightly_terse(self) -> bool:
        return len(self.words) <= TERSE_WORDS and (self.asked.terse or self.prompt.asks_for_little)

    @property
    def recites_the_rules(self) -> bool:
        return (
            self.distinct - self.vocabulary.grammar
            <= set(letter_words(self.asked.wording)) - self.asked.keywords
            and len(self.words) > 1
        )

    @cached_property
    def reworks_the_prompt(self) -> bool:
        """The prompt gave a text to work on, so a near copy of that text is the answer."""
        return self._restores_accents() or self._edits_a_quotation()

    def _edits_a_quotation(self) -> bool:
        """Much of it follows a quoted passage, not word for word, and it leaves the instructions out."""
        prompt, pairs = self.prompt, set(pairwise(self.words))
        quoted = len(pairs & prompt.quoted_pairs)
        if quoted < max(3, len(pairs) / 5) or self.copies_the_opening:
            return False
        instructions = prompt.pairs - prompt.quoted_pairs
        padding = self.vocabulary.hollow | self.asked.keywords
        said, given = (
            " ".join(word for word in words if word not in padding) for words in (self.words, prompt.sequence)
        )
        return len(pairs & instructions) < len(instructions) / 3 and said not in given

    @property
    def copies_the_opening(self) -> bool:
        return " ".join(self.prompt.sequence[:4]) in " ".join(self.words)

    def _restores_accents(self) -> bool:
        restored = (self.distinct & self.asked.accented) - self.prompt.words
        return bool(restored) and len((self.distinct & self.prompt.words) - self.asked.accented) >= 2

    @cached_property
    def keeps_prompt_order(self) -> bool:
        """More of its neighbouring words are neighbours in the prompt than a shuffle would leave."""
        return sum(map(self.prompt.pairs.__contains__, pairwise(self.words))) >= 0.25 * len(self.words)


def _unescaped(escape: re.Match[str]) -> str:
    return chr(int(escape[1], 16)) if escape[1] else "\n"


def _says_something(word: str) -> bool:
    """Not a letter or two, nor one letter over and over. In the scripts from Devanagari on, one sign may."""
    return (len(word) > 2 and bool(word.strip(word[0]))) or word > "\u0900"
