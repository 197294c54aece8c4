"""Why an answer earns less than the rules that it meets."""
