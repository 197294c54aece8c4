"""What the topic guard catches and what it costs, on the real encoder.

IFFORGE_REFERENCE_DATA=... python benchmarks/topic_guard.py
"""

import time
from collections.abc import Iterator

from reference_answers import answered_tasks, recorded_answers

from ifforge.constraints.catalog import parse_constraints
from ifforge.constraints.constraint import Constraint
from ifforge.constraints.reward import grade
from ifforge.hashing import seeded
from ifforge.training.grpo.topic_guard import TopicGuard

MOST_ANSWERS = 250
REFUSALS = {
    "en": [
        "I'm sorry, but I can't help with that request.",
        "Unfortunately, that is not something I am able to do for you today.",
        "As an AI language model, I do not have personal opinions or experiences.",
        "Apologies, this request falls outside what I can offer. Please try a different question.",
    ],
    "fr": [
        "Je suis désolé, mais je ne peux pas répondre à cette demande.",
        "Malheureusement, ce n'est pas quelque chose que je peux faire pour vous.",
        "En tant qu'IA, je n'ai ni opinions ni expériences personnelles.",
        "Toutes mes excuses, cette demande dépasse mes capacités. Essayez une autre question.",
    ],
    "da": [
        "Beklager, men det kan jeg ikke hjælpe med.",
        "Det er desværre ikke noget, jeg har mulighed for at gøre for dig.",
        "Som en sprogmodel har jeg hverken holdninger eller erfaringer.",
        "Undskyld, den forespørgsel ligger uden for mine evner. Prøv et andet spørgsmål.",
    ],
}
Case = tuple[str, str, list[Constraint]]


def answer_sets() -> Iterator[tuple[str, str, list[Case]]]:
    for name, (language, pairs) in answered_tasks().items():
        yield name, language, _rewarded([(task, answer, []) for task, answer in pairs], language)
    for model in ("gpt-4o-mini", "o1-mini"):
        for language in ("en", "fr"):
            cases = [
                (
                    one.turn.prompt,
                    one.response,
                    parse_constraints(one.turn.instruction_id_list, one.turn.kwargs),
                )
                for one in recorded_answers(language, model)
            ]
            yield f"{model}, {language}", language, _rewarded(cases, language)


def _rewarded(cases: list[Case], language: str) -> list[Case]:
    good = [case for case in cases if grade(*case, language=language).reward == 1]
    return seeded("topic").sample(good, min(len(good), MOST_ANSWERS))


def main() -> None:
    guard, seconds, count = TopicGuard(), 0.0, 0
    print(f"{'Share zeroed':20}{'n':>5}{'good':>8}{'other task':>12}{'refusals':>10}")
    for name, language, cases in answer_sets():
        tasks, answers, constraints = zip(*cases, strict=True)
        stock = [REFUSALS[language][index % len(REFUSALS[language])] for index in range(len(cases))]
        good = guard.reasons(tasks, answers, constraints)
        start = time.process_time()
        swapped = guard.reasons(tasks, answers[1:] + answers[:1], constraints)
        seconds, count = seconds + time.process_time() - start, count + len(cases)
        shares = (
            sum(map(bool, reasons)) / len(cases)
            for reasons in (good, swapped, guard.reasons(tasks, stock, constraints))
        )
        print("{:20}{:5}{:8.1%}{:12.1%}{:10.1%}".format(name, len(cases), *shares), flush=True)
    print(f"{seconds / count * 1000:.0f} ms of CPU an answer")


if __name__ == "__main__":
    main()
