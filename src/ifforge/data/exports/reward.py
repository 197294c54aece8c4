"""The reward for an exported dataset: the share of a row's rules that an answer meets, and 0 for junk.

It needs the ifforge package. Give `trl_reward` to TRL's `GRPOTrainer`; verl calls `compute_score`.
"""

import json

from ifforge import reward, trl_reward

__all__ = ["compute_score", "trl_reward"]


def compute_score(
    data_source: str, solution_str: str, ground_truth: str, extra_info: object = None, **_: object
) -> float:
    return reward(response=solution_str, **json.loads(ground_truth))
