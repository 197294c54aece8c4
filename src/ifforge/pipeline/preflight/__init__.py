"""Mistakes that are cheap to find at once, and dear to find after the paid stages."""
