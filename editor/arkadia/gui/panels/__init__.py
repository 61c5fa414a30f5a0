"""The lists and forms beside the board."""
