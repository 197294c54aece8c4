"""What `evaluate` and `compare` share: the options for quality, and how an exam shows in the terminal."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import TYPE_CHECKING, Annotated, Any

import typer

from ifforge.errors import UserError

if TYPE_CHECKING:
    from ifforge.evaluation.exam import Exam
    from ifforge.recipes.llm import LlmSettings
    from ifforge.recipes.quality import QualitySettings

Quality = Annotated[
    str | None,
    typer.Option(
        help="A local model to score quality with. Default: the recipe's scorer, or the earlier model."
    ),
]
QualityUrl = Annotated[str | None, typer.Option(help="Makes --quality a judge at this endpoint.")]
QualityKey = Annotated[str | None, typer.Option(help="The environment variable that holds the judge's key.")]


def llm_settings(options: dict[str, str] | None = None, **settings: Any) -> "LlmSettings":
    """`options` names the option behind a setting, where the two names differ."""
    from pydantic import ValidationError

    from ifforge.recipes.llm import LlmSettings

    try:
        return LlmSettings(**settings)
    except ValidationError as error:
        problem = error.errors()[0]
        names = ((options or {}).get(str(name), name) for name in problem["loc"])
        option = "".join(f"--{name}: ".replace("_", "-") for name in names)
        raise UserError(option + problem["msg"].removeprefix("Value error, ")) from None


def chosen_scorer(model: str | None, url: str | None, key_env: str | None) -> "QualitySettings | None":
    from ifforge.recipes.quality import QualitySettings

    if model is None and (url or key_env):
        raise UserError("Name the judge's model with --quality.")
    if url is None:
        return None if model is None else QualitySettings(model=model)
    options = {"base_url": "quality_url", "api_key_env": "quality_key_env"}
    return QualitySettings(judge=llm_settings(options, model=model, base_url=url, api_key_env=key_env))


@contextmanager
def shown(exam: "Exam", earlier: str | None) -> Iterator[None]:
    """Shows progress, then the warnings. Without a scorer, the exam takes a local `earlier` model."""
    from rich.progress import Progress

    from ifforge.evaluation.exam import names_a_model
    from ifforge.orchestration.console import SafeConsole

    if exam.conditions.quality is None and earlier and names_a_model(earlier):
        exam.conditions = replace(exam.conditions, quality=chosen_scorer(earlier, None, None))
    notes = SafeConsole(stderr=True)
    with Progress(console=notes, transient=True, disable=not notes.is_terminal) as bar:
        task = bar.add_task("Evaluating", total=None)
        exam.conditions = replace(
            exam.conditions,
            progress=lambda _, done, total: bar.update(task, completed=done, total=total or None),
        )
        yield
    for warning in exam.warnings:
        notes.print(f"Warning: {warning}", style="yellow", soft_wrap=True)
