"""The recipe schema, the shipped recipes and their starter tasks."""
