"""The commands of `ifforge`. Each imports what it needs when called, so that help is quick."""
