"""Dagster jobs and the nightly schedule."""
