"""GRPO: rollouts, their rewards, and the choice of a checkpoint."""
