"""Prompts reworded by an LLM, and verified."""
