"""Constraints read off real answers."""
