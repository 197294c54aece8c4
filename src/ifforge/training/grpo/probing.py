"""Finding the rows that the policy sometimes gets right and sometimes not."""

from collections.abc import Iterator
from statistics import fmean

from ifforge.errors import UserError
from ifforge.hashing import digest
from ifforge.recipes.training import GrpoSettings, ProbeSettings
from ifforge.rows import Row
from ifforge.store.records import Record
from ifforge.training.grpo.journal import Journal
from ifforge.training.grpo.rollouts import RolloutRunner
from ifforge.training.policy import processes, show_progress

ROWS_AT_ONCE = 64


def probe_rows(
    rows: list[Row],
    runner: RolloutRunner,
    settings: GrpoSettings,
    probe: ProbeSettings,
    journal: Journal,
    seed: int,
) -> list[Record]:
    """Records of `pass_rates`. It stops once every step has fresh rows."""
    wanted = settings.steps * settings.prompts_per_step
    order = sorted(rows, key=lambda row: digest(seed, "probe", row.row_id))
    earlier = dict(journal.read("probe", until=len(rows)))
    records: list[Record] = []
    kept = 0
    for start in range(0, len(order), ROWS_AT_ONCE):
        show_progress("measuring pass rates", kept, min(wanted, len(rows)))
        batch = order[start : start + ROWS_AT_ONCE]
        measured = earlier.get(start) or list(_measure(batch, runner, settings.temperature, probe, seed))
        if processes().is_main_process:
            journal.write("probe", start, measured)
        records += measured
        kept += sum(record["kept"] for record in measured)
        if kept >= wanted:
            break
    if kept < settings.prompts_per_step:
        raise UserError(_too_few(records, kept, settings.prompts_per_step))
    return records


def _measure(
    rows: list[Row], runner: RolloutRunner, temperature: float, probe: ProbeSettings, seed: int
) -> Iterator[Record]:
    repeated = [row for row in rows for _ in range(probe.answers)]
    seeds = [(seed, "probe", row.row_id, answer) for row in rows for answer in range(probe.answers)]
    rollouts = runner.try_rows(repeated, seeds, runner.decoder(temperature))
    for start in range(0, len(rollouts), probe.answers):
        rate = fmean(rollout.pass_rate for rollout in rollouts[start : start + probe.answers])
        yield {"row_id": rollouts[start].row_id, "pass_rate": rate, "kept": 0 < rate <= probe.max_pass_rate}


def _too_few(records: list[Record], kept: int, needed: int) -> str:
    hard = sum(record["pass_rate"] == 0 for record in records)
    return (
        f"Probing kept {kept} of {len(records)} rows, and a step needs {needed}: the model earned nothing on "
        f"{hard} and already passes {len(records) - kept - hard}. Change the constraint types to suit it, "
        "or raise train.grpo.max_new_tokens if its answers are cut off."
    )
