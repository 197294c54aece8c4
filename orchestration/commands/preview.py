"""`ifforge preview`."""

from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from rich.console import Console

    from ifforge.recipes.schema import Recipe
    from ifforge.synthesis.preview import Preview
    from ifforge.synthesis.row_batch import RowBatch


def preview(
    recipe: Annotated[str, typer.Argument(help="A shipped recipe's name, or the path of a YAML file.")],
    rows: Annotated[int, typer.Option(min=1, max=200, help="How many rows to make.")] = 6,
) -> None:
    """Check a recipe, and show a few finished rows and the calls, cost and hours that all would take."""
    from ifforge.orchestration.console import SafeConsole
    from ifforge.orchestration.findings import show_findings
    from ifforge.recipes.loading import load_recipe
    from ifforge.store.home import open_home
    from ifforge.store.registry import known_recipes

    home = open_home()
    loaded = load_recipe(recipe, known=known_recipes(home))
    console = SafeConsole(soft_wrap=True)
    with SafeConsole(stderr=True).status("Checking the recipe"):
        from ifforge.pipeline.preview import preflight_preview, preview_recipe

        findings = preflight_preview(loaded, home)
    show_findings(console, findings)
    for problem in findings.problems:
        console.print(f"Would stop `ifforge run`: {problem}", style="bold red")
    with SafeConsole(stderr=True).status("Making the rows"):
        result = preview_recipe(loaded, home, rows)
    _show_rows(console, result.batch)
    _show_estimate(console, loaded, result)
    if loaded.evaluate.llm and loaded.evaluate.llm.base_url:
        console.print("The calls to `evaluate.llm` come on top of this.")
    if loaded.judge and (loaded.train or loaded.evaluate.llm):
        console.print("The judge's calls during training and evaluation come on top of this.")
    if findings.problems:
        console.print("`ifforge run` would stop here: see the first lines above.", style="bold red")


def _show_rows(console: "Console", batch: "RowBatch") -> None:
    from ifforge.synthesis.call_account import NEARLY_ALL, account_of_calls

    for row in batch.rows:
        for number, turn in enumerate(row.turns, start=1):
            console.print(
                f"{row.split}, task {row.task.task_id}, turn {number}, {turn.wording}", style="bold"
            )
            console.print(turn.prompt)
            console.print(f"{', '.join(turn.instruction_id_list)}\n", style="dim")
    for drop in batch.drops:
        console.print(f"Task {drop['task_id']} gave no row ({drop['reason']}); a build takes another.")
    figures, _ = account_of_calls(batch.llm_calls)
    if "rewrite_turns" in figures:
        reasons = ", ".join(f"{kind} {count}" for kind, count in figures["rewrite_rejections"].items())
        accepted = 1 - figures["rewrite_fallback_share"]
        console.print(
            f"Rewritten: {accepted:.0%} of {figures['rewrite_turns']} turns. Rejections: {reasons or 'none'}."
        )
    if figures.get("rewrite_fallback_share", 0) >= NEARLY_ALL:
        console.print(
            "Warning: nearly every rewrite was rejected. Try a stronger model.", style="bold yellow"
        )


def _show_estimate(console: "Console", recipe: "Recipe", result: "Preview") -> None:
    from ifforge.synthesis.preview import Usage

    rows = sum(dict(recipe.sizes).values())
    if not result.estimate:
        console.print(
            f"These rows took no LLM calls: estimate for all {rows:,} rows is 0 calls, 0 tokens, cost 0."
        )
        return
    console.print(f"\nThis preview spent {result.spent}. The build reuses its replies.")
    console.print(f"Estimate for all {rows:,} rows, from {len(result.batch.rows)}:", style="bold")
    total = Usage()
    for (purpose, model), usage in result.estimate.items():
        console.print(f"  {purpose} by {model}: {usage}")
        total.add(usage.calls, usage.tokens, usage.cost)
    console.print(f"  total: {total}", style="bold")
    if not total.cost:
        console.print("No cost was reported. For a paid endpoint, give its `prices` in the recipe.")
    for name, limit in recipe.budget:
        if limit is not None and getattr(total, name) > limit:
            console.print(
                f"That is over `budget.{name}` ({limit:,}), so one run won't finish.", style="bold yellow"
            )
