"""The board, with pan and zoom."""
