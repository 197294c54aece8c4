"""Putting rules into a prompt, and reading them out of one."""
