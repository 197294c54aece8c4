"""Task sources, decontamination, splits and dataset formats."""
