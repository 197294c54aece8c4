"""A card's `license`, in the ids that the Hugging Face hub takes."""

import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

import yaml

from ifforge.errors import UserError
from ifforge.llm.local.models import pinned

_HUB_ID = re.compile(
    r"mit|apache-2\.0|bsd-[23]-clause|cc0-1\.0|odc-by|odbl|pddl|cdla-(sharing-1|permissive-[12])\.0|unlicense"
    r"|cc-by(-sa|-nc|-nc-sa|-nc-nd)?-[34]\.0|cc-by-nd-4\.0|mpl-2\.0|[al]?gpl-3\.0|gpl-2\.0|etalab-2\.0|openrail"
)
_SPELLINGS = {"cc0": "cc0-1.0", "odc-by-1.0": "odc-by", "odbl-1.0": "odbl", "apache-2": "apache-2.0"}


def chosen_licence(name: str) -> dict[str, Any]:
    """Any id, since the hub's list grows. A push fails on one that it doesn't know."""
    if not re.fullmatch(r"[a-z\d][a-z\d.+-]{0,50}", _spelt(name)):
        raise UserError("`--license` takes one of the hub's ids, such as apache-2.0, cc-by-4.0 or other.")
    return {"license": _spelt(name)}


def sources_licence(stated: Iterable[str | None]) -> dict[str, Any]:
    """All that apply. One that isn't stated is `unknown`, and one that has no id `other`."""
    spelt = (name and _spelt(name) for name in stated)
    ids = sorted({"unknown" if not one else one if _HUB_ID.fullmatch(one) else "other" for one in spelt})
    return {"license": ids[0] if len(ids) == 1 else ids}


def base_model_licence(model: str) -> dict[str, Any]:
    """As its own card gives it, since it holds for the weights that are made from it."""
    from huggingface_hub import hf_hub_download, metadata_load

    stated = None
    with suppress(OSError, ValueError, yaml.YAMLError):
        is_local = Path(model).is_absolute()
        card = Path(model, "README.md") if is_local else hf_hub_download(model, "README.md", **pinned(model))
        stated = metadata_load(card)
    if not stated or not stated.get("license"):
        return {"license": "unknown"}
    found = {key: stated[key] for key in ("license", "license_name") if key in stated}
    link = str(stated.get("license_link"))
    return found | ({"license_link": link} if link.startswith("https://") else {})


def _spelt(name: str) -> str:
    words = (word for word in re.split(r"[\s_-]+", name.lower()) if word not in ("", "license", "licence"))
    joined = "-".join(words)
    return _SPELLINGS.get(joined, joined)
