"""Turning tasks into rows: sampling, mining, wording, rewriting and voting."""
