"""Keeping benchmark prompts out of training."""
