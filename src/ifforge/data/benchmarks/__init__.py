"""Benchmarks in their published forms."""
