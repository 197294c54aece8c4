"""Prompts and answers that several LLMs write and vote on."""
