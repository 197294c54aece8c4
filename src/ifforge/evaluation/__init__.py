"""Generation, metrics, statistics and the report."""
