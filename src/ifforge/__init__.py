"""Verifiable instruction-following data, training and evaluation."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from ifforge.constraints.catalog import register_rule, verify
    from ifforge.constraints.reward import reward, trl_reward
    from ifforge.constraints.wording.unstated import unstated
    from ifforge.errors import UserError
    from ifforge.languages import register_language
    from ifforge.rewards.scorers import quality
    from ifforge.rewards.training import Reward

__all__ = [
    "Reward",
    "UserError",
    "quality",
    "register_language",
    "register_rule",
    "reward",
    "trl_reward",
    "unstated",
    "verify",
]

_MODULES = {
    "Reward": "rewards.training",
    "UserError": "errors",
    "quality": "rewards.scorers",
    "register_language": "languages",
    "register_rule": "constraints.catalog",
    "reward": "constraints.reward",
    "trl_reward": "constraints.reward",
    "unstated": "constraints.wording.unstated",
    "verify": "constraints.catalog",
}


def __getattr__(name: str) -> Any:
    """Import on first use, so that each function costs only what it needs."""
    if name not in _MODULES:
        raise AttributeError(f"module 'ifforge' has no attribute {name!r}")
    value = globals()[name] = getattr(import_module(f"ifforge.{_MODULES[name]}"), name)
    return value
