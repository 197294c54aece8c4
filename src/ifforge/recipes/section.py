"""What every part of a recipe has in common."""

import os
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationInfo


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, hide_input_in_errors=True)


def operational(default: Any, **bounds: Any) -> Any:
    """A setting that can't change a result, so editing it reruns nothing."""
    return Field(default, json_schema_extra={"operational": True}, **bounds)


def is_operational(section: BaseModel, name: str) -> bool:
    field = type(section).model_fields.get(name)
    return field is not None and field.json_schema_extra == {"operational": True}


def _folder(info: ValidationInfo) -> Path:
    return (info.context or {}).get("folder", Path.cwd())


def _beside_recipe(path: Path, info: ValidationInfo) -> Path:
    # `Path.expanduser` raises on a name such as ~tasks.csv.
    return (_folder(info) / os.path.expanduser(path)).resolve()  # noqa: PTH111


def folder_or_hub_name(name: str, info: ValidationInfo) -> str:
    path = _beside_recipe(Path(name), info)
    return str(path) if path.is_dir() else name


RecipePath = Annotated[Path, AfterValidator(_beside_recipe)]
FolderOrHubName = Annotated[str, AfterValidator(folder_or_hub_name)]
