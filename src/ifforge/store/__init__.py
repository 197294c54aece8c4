"""Artifacts, builds, the DuckDB catalog and lineage."""
