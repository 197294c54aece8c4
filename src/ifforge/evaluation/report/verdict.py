"""The one plain verdict on two models, which the terminal, the page and Dagster all show."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Literal

from ifforge.evaluation.losses import firm_losses
from ifforge.evaluation.names import (
    ABILITY_KEPT,
    BASE,
    CORRECTED,
    GRPO,
    LM_EVAL,
    PLAIN,
    QUALITY_KEPT,
    SCORING_STAGES,
    SFT,
    is_level,
)
from ifforge.evaluation.report.formatting import (
    TERMS,
    direction,
    doubt,
    final_gains,
    gain_text,
    label,
    value_text,
    where,
)
from ifforge.evaluation.scoring.metrics import BINDING, BOTH, MEDIAN_WORDS, QUALITY, USEFUL_SHARE
from ifforge.store.records import Record
from ifforge.store.stage_run import Check, Outcome

Kind = Literal["better", "worse", "mixed", "unclear", "unknown"]

SCORER = "quality scorer"
"""The figure of a scoring stage that names it."""
NOT_MEASURED = "Quality was not measured."
OPTIMISED = "Training optimised this scorer, so it may flatter the trained model."
_RULES_MET = "instruction_strict"
_HEADLINES = (BOTH, USEFUL_SHARE, QUALITY, _RULES_MET, BINDING)


@dataclass(frozen=True)
class Verdict:
    kind: Kind
    sentence: str
    facts: dict[str, str]
    """The figures behind it, by caption, with the useful-and-obedient share first."""
    scorer: str
    """What scored quality, or that nothing did."""


def verdict(gains: list[Record], scorer: str, before: str, after: str) -> Verdict:
    """On the gains of one model over another."""
    gains = where(gains, instruction_id=None)
    is_true = where(gains, metric=QUALITY) or scorer.startswith(NOT_MEASURED)
    facts = dict(_headlines(gains)) | dict(_plain_length(gains)) | _ability(gains)
    if lost := [one for one in _lost(_qualities(gains)) if one != _first(gains, one["metric"])]:
        facts["Other losses of quality"] = _listed(lost)
    return Verdict(
        *_decide(gains, before, after, OPTIMISED in scorer), facts, scorer if is_true else NOT_MEASURED
    )


def training_verdict(gains: list[Record], scorer: str) -> Verdict:
    """On a build's `gains` table: its last model against its base, and what GRPO added to SFT."""
    final = final_gains(gains)
    found = verdict(final, scorer, f"the {BASE} model", f"the {final[0]['model']} model")
    added = [
        one
        for one in where(gains, model=GRPO, against=SFT, instruction_id=None)
        if one["metric"] in (BOTH, QUALITY, _RULES_MET)
    ]
    found.facts.update({f"From SFT to GRPO, {caption.lower()}": text for caption, text in _headlines(added)})
    return found


def stored_scorer(outcomes: Mapping[str, Outcome]) -> str:
    """What a build says of its scorer; empty if it says nothing."""
    notes = (outcomes[stage].figures.get(SCORER) for stage in reversed(SCORING_STAGES) if stage in outcomes)
    return next(filter(None, notes), "")


def kept_checks(gains: list[Record]) -> dict[str, Check]:
    """A check is left out where nothing was measured for it."""
    checks = {}
    for name, figures in ((QUALITY_KEPT, _qualities(gains)), (ABILITY_KEPT, where(gains, rules=LM_EVAL))):
        if lost := firm_losses(figures):
            checks[name] = Check(False, f"Significantly lower after training: {_listed(lost)}.")
        elif lost := _lost(figures):
            checks[name] = Check(True, f"Lower, but within chance for this many benchmarks: {_listed(lost)}.")
        elif figures:
            checks[name] = Check(True, f"No significant loss: {_listed(figures)}.")
    return checks


def _decide(gains: list[Record], before: str, after: str, is_optimised: bool) -> tuple[Kind, str]:
    both, met = (_first(gains, metric) for metric in (BOTH, _RULES_MET))
    useful, obedient = (direction(gain) if gain else "unclear" for gain in (both, met))
    often = f"{after} is {'less' if useful == 'worse' else 'more'} often useful and obedient than {before}"
    if loss := _losses(gains, firm_losses):
        if both and both["low"] > 0 and not both["cap_explains"]:
            return "mixed", f"Mixed: {often}, but it lost {loss}."
        although = ", although it meets more rules" if met and met["low"] > 0 else ""
        return "worse", f"Worse: against {before}, {after} lost {loss}{although}."
    if useful == "worse":
        return "worse", f"Worse: {often}."
    if useful == "better" and (loss := _losses(gains, _lost)):
        return "unclear", f"Not shown to be better: {often}, but it may have lost {loss}."
    if useful == "better" and is_optimised:
        return "unknown", f"Unconfirmed: {often}, but only by the scorer that its training optimised."
    if useful == "better":
        return "better", f"Better: {often}, with no significant loss of quality."
    if obedient == "worse":
        return "worse", f"Worse: {after} meets fewer rules than {before}."
    rules = f"{after} {'meets' if obedient == 'better' else 'is not shown to meet'} more rules than {before}"
    if not _qualities(gains):
        return "unknown", f"No verdict: {rules}, and quality was not measured."
    if obedient == "better":
        return "unclear", f"Not shown to be better: {rules}, but isn't clearly more often useful as well."
    return "unclear", f"No clear change: {after} is not shown to be better or worse than {before}."


def _losses(gains: list[Record], find: Callable[[list[Record]], list[Record]]) -> str:
    found = {"quality": find(_qualities(gains)), "general ability": find(where(gains, rules=LM_EVAL))}
    return " and ".join(
        f"{what} on {', '.join(dict.fromkeys(gain['benchmark'] for gain in lost))}"
        for what, lost in found.items()
        if lost
    )


def _first(gains: list[Record], metric: str) -> Record | None:
    """On the first benchmark that has it."""
    return next(iter(where(gains, metric=metric, rules=CORRECTED)), None)


def _headlines(gains: list[Record]) -> Iterator[tuple[str, str]]:
    for metric in _HEADLINES:
        if gain := _first(gains, metric):
            figure = f"{gain_text(gain)} on {gain['benchmark']}, n = {gain['n']}"
            yield TERMS[metric][0].capitalize(), f"{figure}; {doubt(gain)}" if doubt(gain) else figure


def _plain_length(gains: list[Record]) -> Iterator[tuple[str, str]]:
    plain = {gain["metric"]: gain for gain in where(gains, benchmark=PLAIN, rules=CORRECTED)}
    if words := plain.get(MEDIAN_WORDS):
        cut = [plain["cut_off_share"][side] for side in ("before", "after")]
        shares = " → ".join(value_text("cut_off_share", share) for share in cut)
        notes = [f"cut off at the token cap {shares}"] * any(cut)
        notes += ["under half their length"] * (2 * words["after"] < words["before"])
        yield "Words in a plain answer", "; ".join([gain_text(words), *notes])


def _ability(gains: list[Record]) -> dict[str, str]:
    tasks = [f"{one['benchmark']} {gain_text(one)}, n = {one['n']}" for one in where(gains, rules=LM_EVAL)]
    return {"General ability": "; ".join(tasks) or "not measured"}


def _qualities(gains: list[Record]) -> list[Record]:
    return [
        one for one in gains if one["metric"] in (QUALITY, USEFUL_SHARE) and not is_level(one["benchmark"])
    ]


def _lost(gains: list[Record]) -> list[Record]:
    return [gain for gain in gains if direction(gain) == "worse"]


def _listed(gains: list[Record]) -> str:
    return "; ".join(f"{label(gain)} {gain_text(gain)}" for gain in gains)
