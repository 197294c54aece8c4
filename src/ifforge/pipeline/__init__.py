"""The stages of a build and their reuse by content key."""
