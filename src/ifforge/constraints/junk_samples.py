"""Junk that is built to satisfy a row's constraints, to show what the reward would pay for it."""

import json
import random
from collections import defaultdict
from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import Any

from ifforge.constraints.constraint import Constraint
from ifforge.constraints.reward import grade
from ifforge.hashing import seeded

_SENTENCES = {
    "en": "The river runs past the old mill every morning.",
    "fr": "La rivière passe devant le vieux moulin chaque matin.",
    "da": "Åen løber forbi den gamle mølle hver morgen.",
}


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
    """The body among the keywords and markers that the constraints name, wrapped as suits them best."""
    given = {name: value for constraint in constraints for name, value in constraint.kwargs.items()}
    word = next(iter(body.split()), "x")
    lines = [
        given.get("prompt_to_repeat") or given.get("prefix"),
        f"<<{word}>>",
        " ".join([given.get("first_word", ""), body.replace(",", ""), *_keywords(given)]).strip(),
        f"*{word}* [{word}] " * max(given.get("num_highlights", 0), given.get("num_placeholders", 0)),
        *[f"- {word}"] * given.get("num_bullets", 0),
        *(
            f"{given['section_spliter']} {number + 1}\n{word}"
            for number in range(given.get("num_sections", 0))
        ),
        given.get("postscript_marker") and f"{given['postscript_marker']} {word}",
        given.get("end_phrase"),
    ]
    text = "\n".join(filter(None, lines))
    ids = " ".join(constraint.id for constraint in constraints)
    if "json" in ids:
        text = json.dumps({word: text}, ensure_ascii=False)
    elif "quot" in ids:
        text = f'"{text}"'
    return text.lower() if "lowercase" in ids else text.upper() if "_capital " in f"{ids} " else text


def _keywords(given: dict[str, Any]) -> list[str]:
    repeated = [given[name] for name in ("keyword", "w") if name in given] * given.get("frequency", 1)
    return [*given.get("keywords", ()), *given.get("ws", ()), *repeated]
