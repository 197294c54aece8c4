"""Bare tasks from prompts that already carry rules."""
