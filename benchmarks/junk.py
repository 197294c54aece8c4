"""What `ifforge.reward` pays for junk, what it withholds from good answers, and how long the guard takes.

IFFORGE_REFERENCE_DATA=... python benchmarks/junk.py
"""

import time
from collections import Counter, defaultdict
from pathlib import Path
from statistics import fmean

import yaml
from junk_constructions import constructions, untuned_constructions
from reference_answers import (
    BENCHMARKS,
    MODELS,
    answered_tasks,
    benchmark_turns,
    recorded_answers,
    reference_folder,
)

import ifforge
from ifforge.constraints.catalog import parse_constraints
from ifforge.constraints.guards.junk import junk_reason
from ifforge.constraints.guards.junk_samples import junk_samples
from ifforge.constraints.reward import grade
from ifforge.constraints.text import Answer
from ifforge.data.sources.files import read_file
from ifforge.hashing import seeded

SHORT_WORDS = 12


def junk_earnings(language: str) -> dict[str, tuple[float, float]]:
    """Each construction's mean share of constraints satisfied, and its mean reward.

    The reward is the higher of two: called bare, and with `language` and the first sentence as `task`.
    """
    earned = defaultdict(list)
    for turn in benchmark_turns(language):
        ids, kwargs, rng = turn.instruction_id_list, turn.kwargs, seeded(turn.prompt)
        constraints = parse_constraints(ids, kwargs)
        samples = junk_samples(turn.prompt, constraints)
        for construct in (constructions, untuned_constructions):
            samples |= construct(turn.prompt, constraints, language, rng)
        for kind, junk in samples.items():
            bare = ifforge.reward(turn.prompt, junk, ids, kwargs)
            told = ifforge.reward(
                turn.prompt, junk, ids, kwargs, task=turn.prompt.split(".")[0], language=language
            )
            earned[kind].append((fmean(ifforge.verify(junk, ids, kwargs)), bare, told))
    means = {kind: [fmean(column) for column in zip(*rows, strict=True)] for kind, rows in earned.items()}
    return {kind: (unguarded, max(guarded)) for kind, (unguarded, *guarded) in means.items()}


def zeroed_good_answers(language: str, model: str) -> dict[str, Counter]:
    """By rule set: why the answers that pass all their constraints get 0; None for those that don't."""
    reasons = {"corrected": Counter(), "published": Counter()}
    for one in recorded_answers(language, model):
        graded = grade(
            one.turn.prompt, one.response, parse_constraints(one.turn.instruction_id_list, one.turn.kwargs)
        )
        for rules, verdicts in (("corrected", graded.verdicts), ("published", one.strict)):
            if all(verdicts):
                reasons[rules][graded.junk_reason if any(graded.verdicts) else "corrected rules"] += 1
    return reasons


def print_zeroed(name: str, reasons: Counter) -> None:
    total = reasons.total()
    del reasons[None]
    print(
        f"  {name:30}{reasons.total():4} of {total:4}  {reasons.total() / total:5.1%} ",
        dict(reasons.most_common()),
    )


def short_answers() -> dict[str, tuple[str, list[tuple[str, str]]]]:
    """The task files' own, ARC's right choices, and the answers that all of PandaLM's people preferred."""
    arc = [
        (row["query"].removeprefix("Question: "), row["choices"][row["gold"]])
        for row in read_file(reference_folder() / "arc/arc_easy.jsonl")
    ]
    preferred = {
        (f"{row['instruction']}\n{row['input']}".strip(), str(row[f"response{row['annotator1']}"]))
        for row in read_file(reference_folder() / "quality/pandalm_testset-v1.json")
        if row["annotator1"] == row["annotator2"] == row["annotator3"] != 0
    }
    sources = answered_tasks() | {"ARC-Easy": ("en", arc), "PandaLM, preferred": ("en", sorted(preferred))}
    for use, name in (("tuned", "short_answers.yaml"), ("untuned", "short_answers_untuned.yaml")):
        written = yaml.safe_load(Path(__file__).with_name(name).read_text(encoding="utf-8"))
        sources |= {f"Model-written, {use}, {code}": (code, pairs) for code, pairs in written.items()}
    short = {
        name: (language, [pair for pair in pairs if 0 < len(pair[1].split()) <= SHORT_WORDS])
        for name, (language, pairs) in sources.items()
    }
    return {name: source for name, source in short.items() if source[1]}


def guard_microseconds(words: int) -> float:
    pairs = [(task, " ".join(answer.split()[:words])) for task, answer in answered_tasks()["GPTeacher"][1]]
    constraints = parse_constraints(["punctuation:no_comma"], [{}])
    start = time.process_time()
    for task, answer in pairs:
        junk_reason(task, Answer(answer), constraints)
    return (time.process_time() - start) / len(pairs) * 1e6


def main() -> None:
    earnings = {language: junk_earnings(language) for language in BENCHMARKS}
    print(f"{'Junk: unguarded -> reward':34}" + "".join(f"{language:>16}" for language in earnings))
    for kind in earnings["en"]:
        print(
            f"  {kind:32}"
            + "".join("   {:.2f} -> {:.3f}".format(*found[kind]) for found in earnings.values())
        )
    print("Answers that pass all their constraints and get 0")
    for model in MODELS:
        for language in ("en", "fr"):
            for rules, reasons in zeroed_good_answers(language, model).items():
                print_zeroed(f"{model}, {language}, {rules}", reasons)
    print("Answers to tasks without constraints that get 0")
    for name, (language, pairs) in answered_tasks().items():
        print_zeroed(
            name, Counter(grade(task, answer, [], language=language).junk_reason for task, answer in pairs)
        )
    print(f"Right answers of up to {SHORT_WORDS} words that get 0")
    for name, (language, pairs) in short_answers().items():
        reasons = (grade(task, answer, [], language=language).junk_reason for task, answer in pairs)
        print_zeroed(name, Counter(reasons))
    for words in (20, 100):
        print(f"The guard takes {guard_microseconds(words):.0f} µs of CPU on up to {words} words.")


if __name__ == "__main__":
    main()
