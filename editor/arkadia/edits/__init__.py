"""Pure functions from a board to a board, or from a project to a project."""
