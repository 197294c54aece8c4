"""Training's reward as the Python of an exported file, with the environment in place of every secret."""

import json
from typing import Any

from ifforge.llm.secrets import HIDDEN, storable_settings
from ifforge.recipes.llm import LlmSettings
from ifforge.recipes.schema import Recipe
from ifforge.rewards.scorers import describe_scorer
from ifforge.rewards.training import reward_arguments


class RewardCode:
    def __init__(self, recipe: Recipe) -> None:
        given = {name: value for name, value in reward_arguments(recipe).items() if value is not None}
        judges = [value for value in given.values() if isinstance(value, dict)]
        settings = recipe.reward_settings
        self.variables: dict[str, str] = {}
        """Those that hold secret settings, each with the setting that it stands for."""
        self.arguments = {name: self._code(name, value) for name, value in given.items()}
        self.keys = sorted({judge["api_key_env"] for judge in judges if judge.get("api_key_env")})
        self.scorer = (
            describe_scorer(settings) if settings.names_a_scorer and settings.quality_weight else None
        )
        self.has_local_model = bool(
            settings.model or settings.reward_model or any(not judge.get("base_url") for judge in judges)
        )

    def _code(self, name: str, value: Any) -> str:
        if not isinstance(value, dict):
            return repr(value)
        judge = LlmSettings.model_validate(value)
        safe, _ = storable_settings(judge)
        fields = []
        for key in judge.model_dump(exclude_defaults=True):
            code, variable = repr(safe[key]), f"IFFORGE_{name}_{key}".upper()
            if HIDDEN in json.dumps(safe[key]):
                self.variables[variable] = f"{name}.{key}"
                code = f"secret({variable!r}, is_json={isinstance(safe[key], dict)})"
            fields.append(f"{key!r}: {code}")
        return f"{{{', '.join(fields)}}}"
