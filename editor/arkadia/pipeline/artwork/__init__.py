"""Changes to a board as a whole: its size, its pose, and the next version of its artwork."""
