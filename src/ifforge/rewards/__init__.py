"""How well an answer does its task, and the training reward that pays for it."""
