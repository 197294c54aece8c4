"""Junk that is built to satisfy a row's constraints, to show what the reward would pay for it."""

import random
from collections import defaultdict
from collections.abc import Iterable, Sequence
from statistics import fmean

from ifforge.constraints.constraint import Constraint, language_of
from ifforge.constraints.plan import plan_for
from ifforge.constraints.reward import grade
from ifforge.constraints.witness.render import render
from ifforge.hashing import seeded


def junk_rewards(rows: Iterable[tuple[str, str | None, Sequence[Constraint]]]) -> dict[str, float]:
    """The mean reward of each kind of junk, over rows of (prompt, task, constraints)."""
    earned = defaultdict(list)
    for prompt, task, constraints in rows:
        for kind, junk in junk_samples(prompt, constraints).items():
            earned[kind].append(grade(prompt, junk, constraints, task=task).reward)
    return {kind: fmean(rewards) for kind, rewards in earned.items()}


def junk_samples(prompt: str, constraints: Sequence[Constraint]) -> dict[str, str]:
    rng = seeded("junk", prompt)
    sentence = rng.choice(language_of(constraints).material.filler)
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
    rules = (constraint.rule for constraint in constraints if not constraint.judged)
    plan, body = plan_for(rules, language_of(constraints), seeded(body)), body.replace(",", "")
    if plan.whole is not None:  # A fixed answer alone would be no junk.
        plan.whole += f"\n{body}"
    return render(plan, body)
