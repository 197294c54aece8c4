"""How the published rules agree with the recorded verdicts, and where the corrected rules depart from them.

IFFORGE_REFERENCE_DATA=... python benchmarks/published_rules.py
"""

from collections import Counter

from reference_answers import MODELS, recorded_answers

from ifforge.evaluation.scoring.grading import Sample, grade_samples
from ifforge.evaluation.scoring.result_files import verdict_lines
from ifforge.llm.request import Reply
from ifforge.rows import EvalPrompt


def main() -> None:
    verdicts, gained, lost = Counter(), Counter(), Counter()
    print("Agreement with the recorded verdicts")
    for language in ("en", "fr", "es"):
        for model in MODELS:
            strict, loose = [], []
            for one in recorded_answers(language, model):
                ids = one.turn.instruction_id_list
                sample = Sample(EvalPrompt("ifeval", "", language, (one.turn,)), Reply(one.response or ""))
                (scored,) = verdict_lines(grade_samples(model, [sample]))
                strict += map(bool.__eq__, scored["published"]["strict"], one.strict)
                loose += map(bool.__eq__, scored["published"]["loose"], one.loose)
                for full_id, published, corrected in zip(
                    ids, scored["published"]["strict"], scored["corrected"]["strict"], strict=True
                ):
                    name = full_id.partition(":")[2]
                    verdicts[name] += 1
                    gained[name] += corrected and not published
                    lost[name] += published and not corrected
            shares = f"strict {sum(strict) / len(strict):7.2%}  loose {sum(loose) / len(loose):7.2%}"
            print(f"  {language} {model:14}{shares}  of {len(strict)}")
    print(f"{'Strict verdicts':50}{'all':>6}{'only corrected passes':>23}{'only published passes':>23}")
    for name, _ in (gained + lost).most_common():
        print(f"  {name:48}{verdicts[name]:6}{gained[name]:23}{lost[name]:23}")
    print(f"  {'every type':48}{verdicts.total():6}{gained.total():23}{lost.total():23}")


if __name__ == "__main__":
    main()
