"""Verifiable instruction-following data, training and evaluation."""
