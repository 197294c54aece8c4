"""From answers to verdicts, scores and gains."""
