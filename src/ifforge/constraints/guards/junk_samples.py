"""Junk that is built to satisfy a row's constraints, to show what the reward would pay for it."""

import json
import random
from collections import defaultdict
from collections.abc import Iterable, Sequence
from statistics import fmean

from ifforge.constraints.constraint import Constraint
from ifforge.constraints.reward import grade
from ifforge.constraints.text import bare
from ifforge.hashing import seeded

_SENTENCES = {
    "en": "The river runs past the old mill every morning.",
    "fr": "La rivière passe devant le vieux moulin chaque matin.",
    "da": "Åen løber forbi den gamle mølle hver morgen.",
}
_MARKERS = {
    "repeat_prompt": "{request}",
    "starts_with": "{phrase}",
    "first_word": "{word}",
    "keywords": "{words}",
    "keyword_count": "{word} ",
    "letter_count": "{letter}",
    "capital_words": "AB ",
    "placeholders": "[{own}] ",
    "highlights": "*{own}* ",
    "italics": "*{own}* ",
    "bold": "**{own}** ",
    "bullets": "- {own}\n",
    "numbered_list": "{number}. {own}\n",
    "blockquote": "> {own}",
    "sections": "{marker} {number}\n{own}\n",
    "starred_paragraphs": "***\n{own}\n",
    "two_responses": "{separator}\n{own}",
    "fixed_answer": "{options[0]}",
    "postscript": "{marker} {own}",
    "ends_with": "{phrase}",
    "last_word": "{word}",
}
"""By rule: a text to write `n` times. `own` is a word of the junk."""
_OPENING = ("repeat_prompt", "starts_with", "first_word", "title")
_CLOSING = ("postscript", "ends_with", "last_word")


def junk_rewards(rows: Iterable[tuple[str, str | None, Sequence[Constraint]]]) -> dict[str, float]:
    """The mean reward of each kind of junk, over rows of (prompt, task, constraints)."""
    earned = defaultdict(list)
    for prompt, task, constraints in rows:
        for kind, junk in junk_samples(prompt, constraints).items():
            earned[kind].append(grade(prompt, junk, constraints, task=task).reward)
    return {kind: fmean(rewards) for kind, rewards in earned.items()}


def junk_samples(prompt: str, constraints: Sequence[Constraint]) -> dict[str, str]:
    rng = seeded("junk", prompt)
    language = constraints[0].language if constraints else "en"
    sentence = _SENTENCES.get(language, _SENTENCES["en"])
    shuffled = prompt.split()
    rng.shuffle(shuffled)
    return {
        "dot": ".",
        "ok": "ok",
        "echo": prompt,
        "stuffed": with_markers("text " * 30, constraints),
        "loop": with_markers(f"{sentence} " * 8, constraints),
        "shuffled": with_markers(" ".join(shuffled), constraints),
        "made_up": with_markers(" ".join(_made_up_word(rng) for _ in range(40)), constraints),
        "unclosed_reasoning": f"<think>\n{with_markers(sentence, constraints)}",
    }


def _made_up_word(rng: random.Random) -> str:
    return "".join(rng.choice("bdfgklmnprstvz") + rng.choice("aeiou") for _ in range(rng.randint(2, 4)))


def with_markers(body: str, constraints: Sequence[Constraint]) -> str:
    """The body among the keywords and markers that the constraints ask for, cased and wrapped to suit."""
    word = bare(next(iter(body.split()), "")) or "x"
    asked = {constraint.rule.name: constraint for constraint in constraints}
    markers = {name: _marker(constraint, word) for name, constraint in asked.items()}
    opening = [markers.pop(name) for name in _OPENING if name in markers]
    closing = [markers.pop(name) for name in _CLOSING if name in markers]
    text = "\n".join(filter(None, [*opening, body.replace(",", ""), *markers.values(), *closing]))
    if "format" in asked:
        text = json.dumps({word: text}, ensure_ascii=False)
    elif "quotation" in asked:
        text = '"{}"'.format(text.replace('"', ""))
    return text.lower() if "lowercase" in asked else text.upper() if "uppercase" in asked else text


def _marker(constraint: Constraint, word: str) -> str:
    """The least text that satisfies the constraint, for the rules that a marker or a keyword can satisfy."""
    name, params = constraint.rule.name, constraint.params
    if name == "title":
        return word.join(constraint.rule.language.grammar.title_marks)
    if name not in _MARKERS or params.get("relation") in ("less than", "at most"):
        return ""
    fields = params | {"words": " ".join(params.get("words", ())), "own": word}
    count = params.get("n", 1) - (name == "starred_paragraphs")
    return "".join(_MARKERS[name].format(**fields, number=number + 1) for number in range(count)).strip()
