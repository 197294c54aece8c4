"""The corrected rules, a file per family."""
