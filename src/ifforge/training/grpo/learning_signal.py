"""Whether a step's answers give GRPO anything to learn from."""

from collections import Counter, defaultdict
from statistics import fmean, median, pvariance

from ifforge.training.grpo.rewards import Rollout

Metrics = dict[str, float]


def answer_metrics(rollouts: list[Rollout]) -> Metrics:
    turns = [turn for rollout in rollouts for turn in rollout.turns]
    return {
        "reward": fmean(rollout.reward for rollout in rollouts),
        "rules_met": fmean([held for turn in turns for held in turn.verdicts if held is not None] or [0]),
        "junk_share": fmean(turn.junk_reason is not None and not turn.truncated for turn in turns),
        "truncated_share": fmean(turn.truncated for turn in turns),
        "median_words": median(turn.words for turn in turns),
    }


def spread_share(rollouts: list[Rollout]) -> float:
    """The share of groups whose rewards differ. The others have no gradient."""
    rewards = defaultdict(set)
    for rollout in rollouts:
        rewards[rollout.row_id].update([] if rollout.dropped else [rollout.reward])
    return fmean(len(group) > 1 for group in rewards.values())


def group_rewards(group: list[Rollout]) -> list[float]:
    """A dropped rollout gets the mean of the others, and so no advantage."""
    mean = fmean([rollout.reward for rollout in group if not rollout.dropped] or [0.0])
    return [mean if rollout.dropped else rollout.reward for rollout in group]


def keep_extremes(rewards: list[float], count: int) -> list[float]:
    """Keeps the best and worst answers that differ most. The rest get their mean, and so no advantage."""
    if count >= len(rewards):
        return rewards
    order = sorted(range(len(rewards)), key=lambda index: rewards[index])
    choices = (order[:worst] + order[worst - count :] for worst in range(1, count))
    kept = max(choices, key=lambda choice: pvariance([rewards[index] for index in choice]))
    mean = fmean(rewards[index] for index in kept)
    return [reward if index in kept else mean for index, reward in enumerate(rewards)]


def why_no_signal(rollouts: list[Rollout], max_new_tokens: int) -> str:
    """The cause and its fix, for answers whose groups all lack spread."""
    turns = [turn for rollout in rollouts for turn in rollout.turns]
    if fmean(turn.truncated for turn in turns) > 0.5:
        return (
            f"the answers are cut off at {max_new_tokens} tokens, and earn nothing. "
            "Raise train.grpo.max_new_tokens, or start from a model that ends its answers."
        )
    junk = Counter(turn.junk_reason for turn in turns if turn.junk_reason)
    if junk.total() > len(turns) / 2:
        return (
            f"the answers are junk ({junk.most_common(1)[0][0]}), and earn nothing. "
            "Start from a stronger model, or from train.sft."
        )
    if fmean(rollout.pass_rate for rollout in rollouts) > 0.9:
        return "the model already meets the constraints. Use harder types, or raise constraints.per_prompt."
    return (
        "all answers to a prompt earn the same reward. "
        "Raise train.grpo.temperature or group_size, or use easier constraint types."
    )
