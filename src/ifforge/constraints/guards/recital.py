"""No reward for talking about the rules. Reciting one supplies its keyword or marker, and adds length."""

import re
from collections.abc import Sequence

from ifforge.constraints.constraint import Constraint
from ifforge.constraints.guards.answer_content import Demands
from ifforge.constraints.guards.junk import excused_kinds, plain_text
from ifforge.constraints.guards.vocabulary import vocabulary
from ifforge.constraints.text import Answer
from ifforge.languages.sentences import sentence_pieces
from ifforge.languages.words import letter_words, stem

_LEAST_RULE_SHARE = 0.25
"""Of a sentence's words, beyond the one that any sentence may share with a rule by chance."""
_PLACEHOLDER = re.compile(r"\[[^\[\]]*+\]")
"""An answer may well use the very ones that its rule gives as examples."""


def recital_share(task: str, answer: str, constraints: Sequence[Constraint]) -> float:
    """The share of the answer's words that stand in sentences about its rules."""
    checked = [constraint for constraint in constraints if not constraint.judged]
    read = Answer(answer)
    if not checked or "any" in excused_kinds(read, checked):
        return 0.0
    asked, grammar = Demands(checked), vocabulary(checked[0].language).grammar

    def stems(text: str) -> set[str]:
        words = set(letter_words(text)) - grammar - asked.keywords
        return {stem(word, letters=6) for word in words if len(word) > 2}

    # The catalog's phrasings and not the prompt's, which an LLM may have woven into the task.
    phrasings = " ".join(phrasing for constraint in checked for phrasing in constraint.phrasings())
    rule_stems = stems(_PLACEHOLDER.sub(" ", asked.without_dictated(phrasings.lower())))
    rule_stems -= stems(task.lower())
    text = asked.without_dictated(plain_text(read.text, checked).lower())
    recited = 0
    for sentence in sentence_pieces(text, checked[0].rule.language.grammar):
        own = stems(sentence)
        if own and len(own & rule_stems) - 1 >= _LEAST_RULE_SHARE * len(own):
            recited += len(letter_words(sentence))
    return recited / len(letter_words(text)) if recited else 0.0
