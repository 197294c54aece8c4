"""Scores as people read them: the page, the plots and the terminal."""
