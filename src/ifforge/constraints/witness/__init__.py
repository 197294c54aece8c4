"""Texts that prove a set of constraints satisfiable."""
